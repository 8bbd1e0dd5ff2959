//! The rules of take-and-break games: Kayles, Dawson's chess, any octal code, Grundy's game and Lasker's Nim.

mod fast;
mod misere;

use crate::engines::take_and_break::{Break, TakeAndBreak};
use crate::kit::heaps::{self, Heaps};
use crate::solver::period::Theorem;
use crate::solver::{Coordinates, Erased, FastPath, MoveSource, Play, Properties, Rules, Side};

fn non_empty(heaps: &[u64]) -> Vec<u64> {
    heaps.iter().copied().filter(|&size| size > 0).collect()
}

impl Rules for TakeAndBreak {
    type Position = Heaps;
    type Move = Break;

    fn moves(&self, at: &Heaps, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let rules = self.clone();
        at.clone().into_iter().enumerate().flat_map(move |(heap, size)| rules.breaks(heap, size))
    }

    /// An emptied row is removed, unless it is the only one.
    fn after(&self, at: &Heaps, chosen: &Break) -> Heaps {
        let sides = chosen.sides(at[chosen.heap]).into_iter().filter(|&side| side > 0);
        let mut heaps = Vec::with_capacity(at.len() + 1);
        heaps.extend(at[..chosen.heap].iter().copied().chain(sides).chain(at[chosen.heap + 1..].iter().copied()));
        heaps.resize(heaps.len().max(1), 0);
        heaps
    }

    fn key(&self, at: Heaps) -> Heaps {
        heaps::key(at)
    }

    fn weight(&self, at: &Heaps) -> u64 {
        heaps::weight(at)
    }

    fn move_between(&self, from: &Heaps, to: &Heaps) -> Option<Break> {
        let (before, wanted) = (non_empty(from), non_empty(to));
        let place = before.iter().zip(&wanted).take_while(|(before, wanted)| before == wanted).count();
        let (heap, &size) = from.iter().enumerate().filter(|&(_, &size)| size > 0).nth(place)?;
        let rows_left = (wanted.len() + 1).checked_sub(before.len()).filter(|&rows| rows <= 2)?;
        let kept = wanted.get(place..place + rows_left)?;
        let taken = size.checked_sub(kept.iter().sum())?;
        let chosen = Break { heap, left: kept.first().copied().unwrap_or(0), taken };
        // If equal rows have an empty row between them, only a move in one of them leaves exactly `to`.
        let earlier =
            Break { heap: from.iter().zip(to).take_while(|(before, wanted)| before == wanted).count(), ..chosen };
        let is_exact = from.get(earlier.heap) == Some(&size) && self.after(from, &earlier) == *to;
        let chosen = if is_exact { earlier } else { chosen };
        (self.allows(taken, chosen.sides(size)) && non_empty(&self.after(from, &chosen)) == wanted).then_some(chosen)
    }

    fn components(&self, at: &Heaps) -> Vec<Heaps> {
        heaps::each_alone(at)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties {
            coordinates: Some(self),
            move_key: Some(|at, chosen| {
                let [left, right] = chosen.sides(at[chosen.heap]);
                Erased::new((chosen.taken, left.min(right), left.max(right)))
            }),
            merge: Some(|at, other| [&at[..], other].concat()),
            ..Properties::default()
        }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(match play {
            Play::Normal => Box::new(fast::RowTables::new(self.clone())),
            Play::Misere => Box::new(misere::MisereSearch::new(self)),
        })
    }
}

impl Coordinates<Self> for TakeAndBreak {
    fn at_point(&self, [heap, _]: [u64; 2]) -> Option<Heaps> {
        Some(vec![heap])
    }

    fn point_of(&self, at: &Heaps) -> Option<[u64; 2]> {
        Some([*at.first()?, 0])
    }

    fn periodicity(&self) -> Option<Theorem> {
        self.digits().map(|digits| Theorem::Splitting(digits.len() as u64 - 1))
    }
}
