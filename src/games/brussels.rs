//! Brussels Sprouts: join two free arms of crosses, and put a bar across the line. However it is played, n crosses
//! last 5n - 2 moves, so a position is only a count.

use super::Notation;
use super::text::{LARGEST, Reader, TextError};
use crate::solver::{FastPath, Height, Meter, Moves, Nimber, Outcome, Play, Remoteness, Rules, Shortcut};
use crate::words::counted;

const MOST_CROSSES: u64 = LARGEST / 4;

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

    fn moves(&self, at: &Crosses) -> Moves<()> {
        Box::new((at.moves_left() > 0).then_some(()).into_iter())
    }

    fn after(&self, at: &Crosses, (): &()) -> Crosses {
        Crosses { played: at.played + 1, ..*at }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(Parity(play)))
    }
}

impl Notation for Brussels {
    const NAMES: &'static [&'static str] = &["brussels", "brussels sprouts"];

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Crosses), TextError> {
        let start = reader.here();
        let (count, played) = match reader.numbers("a number of crosses")?[..] {
            [count] => (count, 0),
            [count, played] => (count, played),
            _ => {
                return Err(
                    reader.mistake(reader.since(start), "there are the crosses, and after them the moves played")
                );
            }
        };
        if count > MOST_CROSSES {
            return Err(reader.limit(reader.since(start), format!("there can be at most {MOST_CROSSES} crosses")));
        }
        let length = Crosses { count, played: 0 }.moves_left();
        if played > length {
            let cause = format!("a game from {} is over after {length} moves", counted(count, "cross", "crosses"));
            return Err(reader.mistake(reader.since(start), cause));
        }
        Ok((Self, Crosses { count, played }))
    }

    fn position_text(&self, at: &Crosses) -> String {
        if at.played == 0 { at.count.to_string() } else { format!("{},{}", at.count, at.played) }
    }

    fn move_text(&self, _: &Crosses, (): &()) -> String {
        "join two free arms".into()
    }

    fn how_to_play(&self) -> String {
        "Join two free arms without crossing a line, and put a bar across it: a new arm on each side.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Crosses) {
        (Self, Crosses { count: random.u64(1..=4), played: random.u64(0..=3) })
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
