//! Reads and writes `lattice(ray 1,0; step 1,2) 7,10`, `wythoff(2) 7,10`, `maharaja 7,10` and `euclid 7,10`.

use super::rules::LatticeGame;
use crate::engines::rays_and_steps::{MOST_OFFSETS, Offset, PileTake, Piles};
use crate::games::wythoff::text::read_diagonal_width;
use crate::kit::{Entry, Notation};
use crate::text::{Reader, TextError, joined, listed};

fn read_pair(reader: &mut Reader, what: &str, cause: &str) -> Result<Piles, TextError> {
    let start = reader.here();
    let numbers = reader.numbers(what)?;
    Piles::try_from(&numbers[..]).map_err(|_| reader.mistake(reader.since(start), cause))
}

fn read_offsets(reader: &mut Reader) -> Result<LatticeGame, TextError> {
    let mut offsets = Vec::new();
    if !reader.eat('(') {
        return Err(reader.expected("`(` and the moves, as in `(ray 1,0; step 1,2)`"));
    }
    while reader.peek().is_some_and(|next| next != ')')
        && (offsets.is_empty() || reader.eat(';'))
        && reader.peek() != Some(')')
    {
        let (start, unknown_word) = (reader.here(), reader.expected("`ray` or `step`"));
        let new_offset = match reader.word().map(str::to_lowercase).as_deref() {
            Some("ray") => Offset::ray,
            Some("step") => Offset::step,
            _ => return Err(unknown_word),
        };
        let offset = new_offset(read_pair(reader, "an amount", "a move has two amounts: across, then up")?);
        if offset.first == [0, 0] {
            return Err(reader.mistake(reader.since(start), "a move must take something"));
        } else if offsets.len() == MOST_OFFSETS {
            return Err(
                reader.limit(reader.since(start), format!("there can be at most {MOST_OFFSETS} rays and steps"))
            );
        } else if !offsets.contains(&offset) {
            offsets.push(offset);
        }
    }
    reader.close_bracket().map(|()| LatticeGame::Drawn(offsets.into()))
}

impl Notation for LatticeGame {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Piles), TextError> {
        let rules = match name {
            "lattice" => read_offsets(reader)?,
            "maharaja" | "maharaja nim" => Self::Maharaja,
            "euclid" => Self::Euclid,
            _ => Self::Wide(read_diagonal_width(reader).ok_or_else(|| reader.expected("a number in brackets"))?),
        };
        Ok((rules, read_pair(reader, "a pile size", "a position has two numbers: x, then y")?))
    }

    fn name(&self) -> &'static str {
        self.entry().names[match self {
            Self::Drawn(_) => 0,
            Self::Maharaja => 1,
            Self::Euclid => 2,
            Self::Wide(_) => 3,
        }]
    }

    fn options_text(&self, _: &Piles) -> String {
        let written = |offset: &Offset| {
            format!("{} {}", if offset.then.is_some() { "ray" } else { "step" }, joined(offset.first, ","))
        };
        match self {
            Self::Drawn(offsets) => format!("({})", joined(offsets.iter().map(written), "; ")),
            Self::Wide(width) => format!("({width})"),
            Self::Maharaja | Self::Euclid => String::new(),
        }
    }

    fn position_text(&self, at: &Piles) -> String {
        joined(at, ",")
    }

    fn position_name(&self, at: &Piles) -> String {
        format!("({}, {})", at[0], at[1])
    }

    fn move_text(&self, _: &Piles, taken: &PileTake) -> String {
        match taken.0 {
            [across, 0] => format!("go {across} left"),
            [0, up] => format!("go {up} down"),
            [across, up] => format!("go {across} left, {up} down"),
        }
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        let named = |offsets: &[Offset], are_rays: bool, words: &str| {
            let chosen = offsets
                .iter()
                .filter(|offset| offset.then.is_some() == are_rays)
                .map(|offset| self.position_name(&offset.first));
            Some(listed(chosen, "or")).filter(|list| !list.is_empty()).map(|list| format!("{words} {list}"))
        };
        match self {
            Self::Drawn(offsets) if offsets.is_empty() => "No move is allowed yet.".into(),
            Self::Drawn(offsets) => {
                let ways = [named(offsets, true, "any multiple of"), named(offsets, false, "just")];
                format!("Subtract {}.", joined(ways.into_iter().flatten(), "; or "))
            }
            Self::Maharaja => "Move towards the corner like a queen, or like a knight.".into(),
            Self::Wide(width) => {
                format!("Take from one pile, or from both, if the two takes differ by less than {width}.")
            }
            Self::Euclid => "Take a multiple of the smaller number from the larger, until one is 0.".into(),
        }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Piles) {
        let offset = |random: &mut fastrand::Rng| {
            let first = Some([random.u64(0..4), random.u64(0..4)]).filter(|&first| first != [0, 0]).unwrap_or([1, 0]);
            if random.bool() { Offset::ray(first) } else { Offset::step(first) }
        };
        let rules = match random.u8(0..8) {
            0 => Self::Maharaja,
            1 => Self::Euclid,
            2 | 3 => Self::Wide([0, 2, 3, 6][random.usize(0..4)]),
            count => Self::Drawn(itertools::Itertools::unique((3..count).map(|_| offset(random))).collect()),
        };
        let largest = if random.bool() { 4 } else { 14 };
        (rules, [random.u64(0..=largest), random.u64(0..=largest)])
    }

    fn title(&self) -> &'static str {
        match self {
            Self::Drawn(_) => self.entry().title,
            Self::Maharaja => "Maharaja Nim",
            Self::Wide(_) => "Wythoff's game, widened",
            Self::Euclid => "Euclid",
        }
    }
}
