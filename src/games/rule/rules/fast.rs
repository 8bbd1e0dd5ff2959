//! The fast paths of impartial rule files in which no move raises a number.

use super::cursor::Cursor;
use super::sieve::Sieve;
use super::table::SearchOrTable;
use super::{Numbers, RuleGame};
use crate::engines::subtraction::Amounts;
use crate::engines::subtraction::sequence::Sequence;
use crate::engines::subtraction::values::ValueSequence;
use crate::solver::{FastPath, Genus, Meter, Nimber, Outcome, Play, Shortcut};
use crate::text::LARGEST;

/// The most work spent on listing the amounts of a subtraction game.
const MOST_WORK_FOR_AMOUNTS: u64 = 100_000;
/// With larger amounts, play reaches too few heaps for a table of all heaps to pay.
const LARGEST_AMOUNT: u64 = 1_000_000;

pub struct RuleTables {
    game: RuleGame,
    play: Play,
    /// For a subtraction game on one heap with few amounts, tables that end once they are proved periodic.
    periodic: Option<(Sequence<bool>, ValueSequence)>,
    /// For any subtraction game.
    sieve: Option<Sieve>,
    outcomes: SearchOrTable<Outcome>,
    values: SearchOrTable<Nimber>,
}

fn amounts_of(game: &RuleGame) -> Option<Amounts> {
    let (program, mut amounts) = (game.program(), Vec::new());
    let mut cursor = Cursor::at(program, &[LARGEST], None).ok()??;
    while let Some(to) = cursor.next(program).ok()? {
        let amount =
            Some(LARGEST - to[0]).filter(|&amount| amount <= LARGEST_AMOUNT && cursor.work < MOST_WORK_FOR_AMOUNTS)?;
        amounts.push((amount, amount));
    }
    Amounts::listed(amounts)
}

impl RuleTables {
    pub fn new(game: &RuleGame, play: Play) -> Self {
        let (program, play) = (game.program(), if game.program().is_misere { Play::Misere } else { play });
        let is_subtraction = program.is_subtraction();
        let amounts = (is_subtraction && game.dimensions() == 1).then(|| amounts_of(game)).flatten();
        Self {
            periodic: amounts.map(|amounts| (Sequence::new(amounts.clone(), play), ValueSequence::new(amounts))),
            sieve: is_subtraction.then(Sieve::default),
            outcomes: SearchOrTable::new(game, play),
            values: SearchOrTable::new(game, play),
            game: game.clone(),
            play,
        }
    }
}

impl FastPath<RuleGame> for RuleTables {
    #[inline]
    fn outcome(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some((greens, _)) = &mut self.periodic {
            return Ok(Some(Outcome::green_if(greens.term(at[0], meter)?)));
        } else if let Some(sieve) = &mut self.sieve
            && let Some(outcome) = sieve.outcome(self.game.program(), self.play, at, meter)?
        {
            return Ok(Some(outcome));
        }
        self.outcomes.label(at, meter).map(Some)
    }

    fn value(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Nimber> {
        match &mut self.periodic {
            Some((_, values)) => values.of(at[0], meter).map(Nimber).map(Some),
            None => self.values.label(at, meter).map(Some),
        }
    }

    fn genus(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Genus> {
        self.periodic.as_mut().map(|(_, values)| values.of(at[0], meter).map(Genus::of_heap)).transpose()
    }
}
