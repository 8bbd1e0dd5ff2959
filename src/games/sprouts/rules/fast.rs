//! The fast path of Sprouts, which hands each of the solver's questions to the search that suits it.

use super::code::{self, END_LAND};
use super::couples::Couples;
use super::options::{effort, expect_work};
use super::whole::WholeSearch;
use super::{Lands, Line, Sprouts};
use crate::games::sprouts::text;
use crate::solver::{FastPath, Height, Meter, Nimber, Outcome, Play, Remoteness, Rules, Shortcut, Stop};

/// Larger misère positions are refused at once under the default budget. This is 8 spots.
const MOST_LIVES_UNDER_MISERE: usize = 24;
const OUT_OF_LETTERS: Stop = Stop::Limit("a land is written with at most 26 letters");

#[derive(Default)]
pub struct Searches {
    play: Play,
    couples: Couples,
    outcomes: WholeSearch<Outcome>,
    lengths: WholeSearch<Remoteness>,
    heights: WholeSearch<Height>,
}

impl Searches {
    pub fn new(play: Play) -> Self {
        Self { play, ..Self::default() }
    }

    fn keys(&mut self, at: &Lands, meter: &mut Meter) -> Result<Vec<u8>, Stop> {
        meter.spend(300 + 40 * at.0.len() as u64)?;
        Ok(self.couples.keys.of_lands(&at.0))
    }

    /// Like `keys`, for a search that visits every position. Refuses at once if there would be too many.
    fn keys_for_all(&mut self, at: &Lands, meter: &mut Meter) -> Result<Vec<u8>, Stop> {
        meter.expect(2.3f64.powi(at.lives().min(100) as i32 + 8) as u64)?;
        self.keys(at, meter)
    }

    fn is_lost(&mut self, keys: &[u8], heap: u8, meter: &mut Meter) -> Result<bool, Stop> {
        match self.play {
            Play::Normal => self.couples.is_lost(keys, heap, meter),
            Play::Misere => {
                expect_work(code::lives(keys), MOST_LIVES_UNDER_MISERE, meter)?;
                Ok(self.outcomes.label(keys, self.play, &mut self.couples.keys, meter)?.is_green())
            }
        }
    }

    /// Finds up to `most` moves to a position that is lost beside `heap`. Moves known to win come first. The rest are
    /// tried in the order of the search, which has probably solved them already.
    fn moves_to(&mut self, at: &Lands, heap: u8, most: usize, meter: &mut Meter) -> Result<Vec<Line>, Stop> {
        let (mut candidates, mut claim) = (Vec::new(), meter.claim(0)?);
        for line in Sprouts.all_moves(at) {
            meter.spend(4 * Sprouts.weight(at))?;
            meter.grow(&mut claim, 200 + 2 * line.to.0.len() as u64)?;
            let keys = self.keys(&line.to, meter)?;
            let is_lost = if self.play == Play::Normal { self.couples.is_lost_if_known(&keys, heap) } else { None };
            if is_lost != Some(false) {
                candidates.push(((is_lost.is_none(), effort(&keys, 0)), keys, line));
            }
        }
        candidates.sort_by(|one, other| (one.0, &one.1).cmp(&(other.0, &other.1)));
        let mut found = Vec::new();
        for (_, keys, line) in candidates {
            if found.len() < most && self.is_lost(&keys, heap, meter)? {
                if !text::has_letters_enough(&line.to) {
                    return Err(OUT_OF_LETTERS);
                }
                found.push(line);
            }
        }
        Ok(found)
    }
}

impl FastPath<Sprouts> for Searches {
    fn outcome(&mut self, at: &Lands, meter: &mut Meter) -> Shortcut<Outcome> {
        let keys = self.keys(at, meter)?;
        Ok(Some(Outcome::green_if(self.is_lost(&keys, 0, meter)?)))
    }

    fn value(&mut self, at: &Lands, meter: &mut Meter) -> Shortcut<Nimber> {
        let keys = self.keys(at, meter)?;
        let values = code::split(&keys, END_LAND).map(|land| Ok(Nimber(self.couples.value(land, meter)?.into())));
        values.sum::<Result<_, _>>().map(Some)
    }

    fn remoteness(&mut self, at: &Lands, meter: &mut Meter) -> Shortcut<Remoteness> {
        let keys = self.keys_for_all(at, meter)?;
        self.lengths.label(&keys, self.play, &mut self.couples.keys, meter).map(Some)
    }

    fn height(&mut self, at: &Lands, meter: &mut Meter) -> Shortcut<Height> {
        let keys = self.keys_for_all(at, meter)?;
        self.heights.label(&keys, self.play, &mut self.couples.keys, meter).map(Some)
    }

    fn winning_moves(&mut self, at: &Lands, most: usize, meter: &mut Meter) -> Shortcut<Vec<Line>> {
        if self.outcome(at, meter)? == Some(Outcome::Previous) {
            return Ok(Some(Vec::new()));
        }
        self.moves_to(at, 0, most, meter).map(Some)
    }

    fn moves_to_value(&mut self, at: &Lands, target: Nimber, most: usize, meter: &mut Meter) -> Shortcut<Vec<Line>> {
        // No value reaches the number of lives.
        match u8::try_from(target.0).ok().filter(|&heap| usize::from(heap) < at.lives()) {
            Some(heap) => self.moves_to(at, heap, most, meter).map(Some),
            None => Ok(Some(Vec::new())),
        }
    }
}
