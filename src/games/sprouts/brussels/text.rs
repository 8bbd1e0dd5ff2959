//! Reads and writes Brussels Sprouts as text.

use super::rules::{Brussels, Crosses, MOST_CROSSES};
use crate::kit::Entry;
use crate::kit::Notation;
use crate::text::{Reader, TextError, counted};

impl Notation for Brussels {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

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

    fn how_to_play(&self, _: &Self::Position) -> String {
        "Join two free arms without crossing a line, and put a bar across it: a new arm on each side.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Crosses) {
        (Self, Crosses { count: random.u64(1..=4), played: random.u64(0..=3) })
    }
}
