//! Chomp by theorem where there is one, else from tables that also serve every smaller bar.

use super::shapes::{Labelled, Packed};
use super::sieve::Sieve;
use super::three_rows::{self, ThreeRows};
use super::{Bar, Bite, Chomp};
use crate::solver::{FastPath, Meter, Nimber, Outcome, Play, Remoteness, Shortcut, Stop};

/// The parts of a sum may be bars of which neither fits inside another.
const TABLES_KEPT: usize = 6;

pub struct Tables {
    play: Play,
    outcomes: Vec<Sieve>,
    thin: Vec<ThreeRows>,
    values: Vec<Labelled<Nimber>>,
    lengths: Vec<Labelled<Remoteness>>,
}

impl Tables {
    pub fn new(play: Play) -> Self {
        Self { play, outcomes: Vec::new(), thin: Vec::new(), values: Vec::new(), lengths: Vec::new() }
    }

    fn sieved(&mut self, bar: &Bar, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some(outcome) = self.outcomes.iter().find_map(|sieve| sieve.outcome(bar)) {
            return Ok(Some(outcome));
        } else if let Some(rows) = three_rows::rows_of(bar) {
            return look_up(
                &mut self.thin,
                |table| table.outcome(rows),
                |known| ThreeRows::build(rows, known.first(), self.play, meter),
            );
        }
        look_up(&mut self.outcomes, |sieve| sieve.outcome(bar), |known| Sieve::build(bar, known, self.play, meter))
    }
}

fn labelled<L: Packed>(tables: &mut Vec<Labelled<L>>, bar: &Bar, play: Play, meter: &mut Meter) -> Shortcut<L> {
    look_up(tables, |table| table.get(bar), |known| Labelled::build(bar, known, play, meter))
}

/// Reads from the first table that has the answer, or else from a new one, which starts from what they know.
fn look_up<T, L>(
    tables: &mut Vec<T>,
    read: impl Fn(&T) -> Option<L>,
    build: impl FnOnce(&[T]) -> Result<T, Stop>,
) -> Shortcut<L> {
    if let Some(label) = tables.iter().find_map(&read) {
        return Ok(Some(label));
    }
    tables.insert(0, build(tables)?);
    tables.truncate(TABLES_KEPT);
    Ok(read(&tables[0]))
}

/// The two arms of a bar that is only its first row and column. They are two Nim heaps.
fn arms(bar: &Bar) -> Option<(u32, u32)> {
    (bar.row(1) <= 1).then(|| (bar.width() - 1, bar.height() - 1))
}

/// Every winning bite in normal play, for the bars whose strategy is known.
fn known_bites(bar: &Bar) -> Option<Vec<Bite>> {
    let bite = |row, column| Some(vec![Bite { row, column }]);
    let (top, second) = (bar.width(), bar.row(1));
    match arms(bar) {
        Some((across, down)) if across > down => bite(0, down + 1),
        Some((across, down)) if across < down => bite(across + 1, 0),
        Some(_) => Some(Vec::new()),
        // Any other bite in a square leaves a rectangle, or this bite to the opponent.
        None if bar.is_rectangle() && top == bar.height() => bite(1, 1),
        // Two rows are green when the top is longer by one.
        None if bar.height() == 2 && top == second => bite(1, top - 1),
        None if bar.height() == 2 && top > second + 1 => bite(0, second + 1),
        None if bar.height() == 2 => Some(Vec::new()),
        None if top == 2 => {
            let turned = known_bites(&bar.transposed())?;
            Some(turned.into_iter().map(|bite| Bite { row: bite.column, column: bite.row }).collect())
        }
        None => None,
    }
}

impl FastPath<Chomp> for Tables {
    fn outcome(&mut self, bar: &Bar, meter: &mut Meter) -> Shortcut<Outcome> {
        if self.play == Play::Normal {
            if let Some(bites) = known_bites(bar) {
                return Ok(Some(Outcome::green_if(bites.is_empty())));
            }
            // Strategy stealing, which names no bite.
            if bar.is_rectangle() {
                return Ok(Some(Outcome::Next));
            }
        }
        self.sieved(bar, meter)
    }

    fn value(&mut self, bar: &Bar, meter: &mut Meter) -> Shortcut<Nimber> {
        match arms(bar) {
            Some((across, down)) => Ok(Some(Nimber((across ^ down).into()))),
            None => labelled(&mut self.values, bar, self.play, meter),
        }
    }

    fn remoteness(&mut self, bar: &Bar, meter: &mut Meter) -> Shortcut<Remoteness> {
        labelled(&mut self.lengths, bar, self.play, meter)
    }

    fn winning_moves(&mut self, bar: &Bar, _: usize, meter: &mut Meter) -> Shortcut<Vec<Bite>> {
        if self.play == Play::Normal
            && let Some(bites) = known_bites(bar)
        {
            return Ok(Some(bites));
        }
        // One table for the whole bar, from which the solver reads each bite.
        self.sieved(bar, meter)?;
        Ok(None)
    }
}
