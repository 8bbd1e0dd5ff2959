//! `lattice(ray 1,0; step 1,2) 7,10`, `wythoff(2) 7,10`, `maharaja 7,10` and `euclid 7,10`.

use super::{Lattice, MOST_OFFSETS, Offset};
use crate::games::text::{Reader, TextError};
use crate::games::wythoff::Piles;

/// Reads the `(2)` of `wythoff(2)`, if it is there. A position in brackets has two numbers.
pub fn wide_diagonal(reader: &mut Reader) -> Option<u64> {
    let mut ahead = reader.clone();
    let width = ahead.eat('(').then(|| ahead.number("").ok())?.filter(|_| ahead.eat(')'))?;
    *reader = ahead;
    Some(width)
}

fn pair(reader: &mut Reader, what: &str, cause: &str) -> Result<Piles, TextError> {
    let start = reader.here();
    let numbers = reader.numbers(what)?;
    Piles::try_from(&numbers[..]).map_err(|_| reader.mistake(reader.since(start), cause))
}

fn read_offsets(reader: &mut Reader) -> Result<Lattice, TextError> {
    let mut offsets = Vec::new();
    if !reader.eat('(') {
        return Err(reader.expected("`(` and the moves, as in `(ray 1,0; step 1,2)`"));
    }
    while reader.peek().is_some_and(|next| next != ')')
        && (offsets.is_empty() || reader.eat(';'))
        && reader.peek() != Some(')')
    {
        let (start, wrong) = (reader.here(), reader.expected("`ray` or `step`"));
        let kind = match reader.word().map(str::to_lowercase).as_deref() {
            Some("ray") => Offset::ray,
            Some("step") => Offset::step,
            _ => return Err(wrong),
        };
        let offset = kind(pair(reader, "an amount", "a move has two amounts: across, then up")?);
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
    reader.close_bracket().map(|()| Lattice::Drawn(offsets.into()))
}

pub fn read(name: &str, reader: &mut Reader) -> Result<(Lattice, Piles), TextError> {
    let rules = match name {
        "lattice" => read_offsets(reader)?,
        "maharaja" | "maharaja nim" => Lattice::Maharaja,
        "euclid" => Lattice::Euclid,
        _ => Lattice::Wide(wide_diagonal(reader).ok_or_else(|| reader.expected("a number in brackets"))?),
    };
    Ok((rules, pair(reader, "a pile size", "a position has two numbers: x, then y")?))
}
