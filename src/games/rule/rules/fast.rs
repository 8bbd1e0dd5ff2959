//! Every answer about a rule file's game, short of labelling cycles.

use super::search::Search;
use super::sieve::Sieve;
use super::{Numbers, RuleGame};
use crate::solver::{FastPath, Height, Label, Meter, Nimber, Outcome, Play, Remoteness, Rules, Shortcut, Stop};

pub struct Searches {
    game: RuleGame,
    play: Play,
    sieve: Option<Sieve>,
    outcomes: Search<Outcome>,
    values: Search<Nimber>,
    lengths: Search<Remoteness>,
    heights: Search<Height>,
}

impl Searches {
    pub fn new(game: &RuleGame, play: Play) -> Self {
        Self {
            play: if game.program().is_misere { Play::Misere } else { play },
            sieve: game.program().is_subtraction().then(Sieve::default),
            game: game.clone(),
            outcomes: Search::default(),
            values: Search::default(),
            lengths: Search::default(),
            heights: Search::default(),
        }
    }
}

fn label<L: Label>(
    search: &mut Search<L>,
    game: &RuleGame,
    play: Play,
    at: &Numbers,
    meter: &mut Meter,
) -> Shortcut<L> {
    let label = search.label(game.program(), play, at, meter)?;
    game.cycles().has_met_one |= label.is_none();
    Ok(label)
}

impl FastPath<RuleGame> for Searches {
    #[inline]
    fn outcome(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some(sieve) = &mut self.sieve
            && let Some(outcome) = sieve.outcome(self.game.program(), self.play, at, meter)?
        {
            return Ok(Some(outcome));
        }
        label(&mut self.outcomes, &self.game, self.play, at, meter)
    }

    fn value(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Nimber> {
        label(&mut self.values, &self.game, self.play, at, meter)?.ok_or(Stop::CYCLE).map(Some)
    }

    fn remoteness(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Remoteness> {
        if self.game.may_cycle(at) { Ok(None) } else { label(&mut self.lengths, &self.game, self.play, at, meter) }
    }

    fn height(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Height> {
        label(&mut self.heights, &self.game, self.play, at, meter)
    }
}
