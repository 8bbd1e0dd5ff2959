//! Brussels Sprouts: join two free arms of crosses, and put a bar across the line. However it is played, n crosses
//! last 5n - 2 moves, so a position is only a count.

use crate::solver::{FastPath, Height, Meter, MoveSource, Nimber, Outcome, Play, Remoteness, Rules, Shortcut, Side};
use crate::text::LARGEST;

pub const MOST_CROSSES: u64 = LARGEST / 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Brussels;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crosses {
    pub count: u64,
    pub played: u64,
}

impl Crosses {
    pub fn moves_left(self) -> u64 {
        (5 * self.count).saturating_sub(2) - self.played
    }
}

impl Rules for Brussels {
    type Position = Crosses;
    type Move = ();

    fn moves(&self, at: &Crosses, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        (at.moves_left() > 0).then_some(()).into_iter()
    }

    fn after(&self, at: &Crosses, (): &()) -> Crosses {
        Crosses { played: at.played + 1, ..*at }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(Parity(play)))
    }
}

struct Parity(Play);

impl FastPath<Brussels> for Parity {
    fn outcome(&mut self, at: &Crosses, _: &mut Meter) -> Shortcut<Outcome> {
        Ok(Some(Outcome::green_if(at.moves_left().is_multiple_of(2) == (self.0 == Play::Normal))))
    }

    fn value(&mut self, at: &Crosses, _: &mut Meter) -> Shortcut<Nimber> {
        Ok(Some(Nimber(at.moves_left() % 2)))
    }

    fn remoteness(&mut self, at: &Crosses, meter: &mut Meter) -> Shortcut<Remoteness> {
        Ok(self.outcome(at, meter)?.map(|outcome| Remoteness { outcome, moves: at.moves_left() }))
    }

    fn height(&mut self, at: &Crosses, _: &mut Meter) -> Shortcut<Height> {
        Ok(Some(Height(at.moves_left())))
    }
}
