//! Values coloured drawings piece by piece: pieces on one point add, and a stem with its load is an ordinal sum.
//!
//! Only cyclic components are searched. Each keeps its table, so that an edit elsewhere costs nothing.

use super::adjacency::{Adjacency, Piece, PieceKind};
use super::cyclic_component::CyclicComponent;
use super::red_blue::RedBlue;
use super::three_colours::ThreeColours;
use super::{Cut, Hackenbush, Position};
use crate::solver::values::{Dyadic, Form, Forms, Valuer};
use crate::solver::{Claim, FastPath, Meter, Shortcut, Side, Stop};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;

#[derive(Default)]
pub struct PieceValuer {
    red_blue: FxHashMap<CyclicComponent, RedBlue>,
    three_colours: FxHashMap<CyclicComponent, ThreeColours>,
}

/// A drawing taken apart.
struct Pieces<'a> {
    position: &'a Position,
    adjacency: Adjacency,
    all: Vec<Piece>,
}

impl<'a> Pieces<'a> {
    fn of(position: &'a Position, meter: &mut Meter) -> Result<Self, Stop> {
        meter.spend(100 * position.edges().len() as u64)?;
        let adjacency = Adjacency::of(position.edges());
        Ok(Self { position, all: adjacency.pieces(), adjacency })
    }

    fn alone(&self, piece: &Piece) -> Position {
        self.position.replanted(piece.edges().iter().copied(), self.adjacency.numbers[piece.root as usize])
    }

    fn owner(&self, edge: usize) -> Option<Side> {
        self.position.edges()[edge].owner
    }

    /// The pieces on the ground, and then those on each piece.
    fn carried(&self) -> Vec<Vec<usize>> {
        let mut carried = vec![Vec::new(); self.all.len() + 1];
        self.all.iter().enumerate().for_each(|(index, piece)| carried[slot(piece.parent)].push(index));
        carried
    }
}

/// The index, in a list laid out like [`Pieces::carried`], for a piece or for the ground.
fn slot(piece: Option<usize>) -> usize {
    piece.map_or(0, |piece| piece + 1)
}

/// Negates a number for Right, so that what is good for `side` is positive.
fn seen_by(side: Option<Side>, number: Dyadic) -> Dyadic {
    if side == Some(Side::Right) { -&number } else { number }
}

fn is_red_blue(position: &Position) -> bool {
    position.edges().iter().all(|edge| edge.owner.is_some())
}

impl PieceValuer {
    fn red_blue(&mut self, component: &Position, meter: &mut Meter) -> Result<&mut RedBlue, Stop> {
        meter.spend(60 * component.edges().len() as u64)?;
        Ok(self.red_blue.entry(CyclicComponent::of(component.edges())?).or_insert_with_key(RedBlue::new))
    }

    fn number(&mut self, component: &Position, cut: Option<usize>, meter: &mut Meter) -> Result<Dyadic, Stop> {
        self.red_blue(component, meter)?.value(cut, meter)
    }

    fn component_form(
        &mut self,
        component: &Position,
        cut: Option<usize>,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Result<Form, Stop> {
        if !component.is_partizan() {
            let left = cut.map_or_else(|| component.clone(), |edge| component.cut(edge).0);
            return forms.star(super::fusion::Fusion.value(&left, meter)?.ok_or(Stop::Failed)?.0, meter);
        } else if is_red_blue(component) {
            return forms.short(self.number(component, cut, meter)?, 0, meter);
        }
        self.three_colours
            .entry(CyclicComponent::of(component.edges())?)
            .or_insert_with_key(|component| ThreeColours::new(component.clone()))
            .form(cut, forms, meter)
    }

    /// The value of a red-blue drawing, and for each piece that of the others on its point.
    ///
    /// The numbers along a long stalk would fill the memory, so none is kept that is not needed.
    fn numbers(
        &mut self,
        pieces: &Pieces,
        claim: &mut Claim,
        meter: &mut Meter,
    ) -> Result<(Dyadic, Vec<Dyadic>), Stop> {
        let (carried, mut own) = (pieces.carried(), vec![Dyadic::default(); pieces.all.len()]);
        let mut add_up = |on: &[usize], own: &mut [Dyadic], meter: &mut Meter| {
            let total = on.iter().fold(Dyadic::default(), |total, &piece| &own[piece] + &total);
            meter.spend(4 * total.weight() * (on.len() as u64 + 1) / 8 + 200)?;
            meter.grow(claim, total.weight() * on.len().saturating_sub(1) as u64)?;
            on.iter()
                .for_each(|&piece| own[piece] = if on.len() == 1 { Dyadic::default() } else { &total - &own[piece] });
            Ok(total)
        };
        for (index, piece) in pieces.all.iter().enumerate().rev() {
            own[index] = match piece.kind {
                PieceKind::Stem(edge) => seen_by(
                    pieces.owner(edge),
                    seen_by(pieces.owner(edge), add_up(&carried[index + 1], &mut own, meter)?).on_one(),
                ),
                PieceKind::CyclicComponent(_) => self.number(&pieces.alone(piece), None, meter)?,
            };
        }
        Ok((add_up(&carried[0], &mut own, meter)?, own))
    }

    /// The form of each piece, and of the whole.
    fn piece_forms(
        &mut self,
        pieces: &Pieces,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Result<(Form, Vec<Form>), Stop> {
        let zero = forms.star(0, meter)?;
        let (mut sums, mut own) = (vec![zero; pieces.all.len() + 1], vec![zero; pieces.all.len()]);
        for (index, piece) in pieces.all.iter().enumerate().rev() {
            own[index] = match piece.kind {
                PieceKind::Stem(edge) => forms.on_one_move(pieces.owner(edge), sums[index + 1], meter)?,
                PieceKind::CyclicComponent(_) => self.component_form(&pieces.alone(piece), None, forms, meter)?,
            };
            sums[slot(piece.parent)] = forms.add(sums[slot(piece.parent)], own[index], meter)?;
        }
        Ok((sums[0], own))
    }
}

/// For each piece, the sum of the others on its point.
fn others(pieces: &Pieces, own: &[Form], forms: &mut Forms, meter: &mut Meter) -> Result<Vec<Form>, Stop> {
    let zero = forms.star(0, meter)?;
    let mut others = vec![zero; own.len()];
    for mut on in pieces.carried() {
        // The first pass adds the pieces before each one, and the second those after it.
        for _ in 0..2 {
            let mut sum = zero;
            for pair in on.windows(2) {
                sum = forms.add(sum, own[pair[0]], meter)?;
                others[pair[1]] = forms.add(others[pair[1]], sum, meter)?;
            }
            on.reverse();
        }
    }
    Ok(others)
}

impl Valuer<Hackenbush> for PieceValuer {
    fn form(&mut self, at: &Position, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        let pieces = Pieces::of(at, meter)?;
        if is_red_blue(at) {
            forms.short(self.numbers(&pieces, &mut Claim::default(), meter)?.0, 0, meter)
        } else {
            Ok(self.piece_forms(&pieces, forms, meter)?.0)
        }
    }

    fn option_forms(&mut self, at: &Position, forms: &mut Forms, meter: &mut Meter) -> Result<Vec<(Cut, Form)>, Stop> {
        let pieces = Pieces::of(at, meter)?;
        let (_, own) = self.piece_forms(&pieces, forms, meter)?;
        let (others, mut left) = (others(&pieces, &own, forms, meter)?, Vec::new());
        for (index, piece) in pieces.all.iter().enumerate() {
            let component = matches!(piece.kind, PieceKind::CyclicComponent(_)).then(|| pieces.alone(piece));
            for (place, &edge) in piece.edges().iter().enumerate() {
                let rest = match &component {
                    Some(component) => self.component_form(component, Some(place), forms, meter)?,
                    None => forms.star(0, meter)?,
                };
                let mut form = forms.add(rest, others[index], meter)?;
                for stem in std::iter::successors(piece.parent, |&stem| pieces.all[stem].parent) {
                    let carrying = forms.on_one_move(pieces.owner(pieces.all[stem].edges()[0]), form, meter)?;
                    form = forms.add(carrying, others[stem], meter)?;
                }
                left.push((Cut(edge), form));
            }
        }
        left.sort_unstable_by_key(|(cut, _)| cut.0);
        Ok(left)
    }

    /// Pushes the bound up from the ground.
    /// A stem's value rises with what it carries, so each piece gets a bound of its own.
    fn moves_reaching(
        &mut self,
        at: &Position,
        side: Side,
        (bound, star): (&Dyadic, u64),
        meter: &mut Meter,
    ) -> Shortcut<Vec<Cut>> {
        if !is_red_blue(at) {
            return Ok(None);
        }
        let (pieces, mut claim) = (Pieces::of(at, meter)?, Claim::default());
        let (_, others) = self.numbers(&pieces, &mut claim, meter)?;
        let (mut waiting, mut found) = (pieces.carried(), Vec::new());
        // For what is on each point: the bound, or how every value there compares with it.
        let mut bounds: Vec<Result<Dyadic, Ordering>> = vec![Err(Ordering::Equal); pieces.all.len() + 1];
        bounds[0] = Ok(bound.clone());
        let losing = if side == Side::Left { Ordering::Less } else { Ordering::Greater };
        for (index, piece) in pieces.all.iter().enumerate() {
            let own = bounds[slot(piece.parent)].as_ref().map(|bound| bound - &others[index]).map_err(|&order| order);
            meter.spend(200 + own.as_ref().map_or(0, Dyadic::weight))?;
            if waiting[slot(piece.parent)].pop().is_some() && waiting[slot(piece.parent)].is_empty() {
                bounds[slot(piece.parent)] = Err(Ordering::Equal);
            }
            let component = matches!(piece.kind, PieceKind::CyclicComponent(_)).then(|| pieces.alone(piece));
            for (place, &edge) in
                piece.edges().iter().enumerate().filter(|&(_, &edge)| pieces.owner(edge) == Some(side))
            {
                let reaches = |order: Ordering| order != losing && (star == 0 || order.is_ne());
                let wins = match (&own, &component) {
                    (Ok(own), Some(component)) => {
                        self.red_blue(component, meter)?.cut_reaches(place, side, own, star == 0, meter)?
                    }
                    (Ok(own), None) => reaches(own.sign().reverse()),
                    (Err(order), _) => reaches(*order),
                };
                if wins {
                    found.push(edge);
                }
            }
            if let PieceKind::Stem(edge) = piece.kind
                && !waiting[index + 1].is_empty()
            {
                let owner = pieces.owner(edge);
                let beyond = if owner == Some(Side::Left) { Ordering::Greater } else { Ordering::Less };
                bounds[index + 1] = own
                    .and_then(|own| seen_by(owner, own).off_one().map(|carried| seen_by(owner, carried)).ok_or(beyond));
            }
        }
        found.sort_unstable();
        Ok(Some(found.into_iter().map(Cut).collect()))
    }
}
