//! Position strings: `.` ends a boundary, `}` a region, `]` a land and `!` the position.

use super::rules::code::{self, MOST_LIVES, SHARED};
use super::rules::map::{Map, Spot};
use super::rules::{END_BOUNDARY, END_REGION, Lands, Line, MOST_SPOTS, Sprouts};
use crate::kit::Entry;
use crate::kit::Notation;
use crate::solver::Rules;
use crate::text::{Reader, TextError, counted, is_blank};
use itertools::Itertools;
use std::ops::Range;

const MOST_LANDS: usize = 200;
const LATIN_LETTERS: usize = 26;

/// Past Z come Greek and Cyrillic letters, so that a game of many spots can still be kept.
fn alphabet() -> impl Iterator<Item = char> + Clone {
    ('A'..='Z').chain('Α'..='Ρ').chain('Σ'..='Ω').chain('А'..='Я')
}

pub fn has_letters_enough(at: &Lands) -> bool {
    at.0.iter().all(|&byte| !code::is_shared(byte) || usize::from(byte - SHARED) < LATIN_LETTERS)
}

pub fn write(at: &Lands) -> String {
    let mut text = String::new();
    for land in at.each() {
        for region in code::split(land, END_REGION) {
            for boundary in code::split(region, END_BOUNDARY) {
                let (mut letters, mut unused) = (Vec::new(), alphabet().flat_map(char::to_lowercase));
                for (place, &byte) in boundary.iter().enumerate() {
                    let letter = match byte {
                        0..=2 => char::from_digit(byte.into(), 10),
                        SHARED.. => alphabet().nth((byte - SHARED).into()),
                        _ => letters.get(code::partner(boundary, place)).copied().or_else(|| unused.next()),
                    };
                    letters.extend(letter);
                }
                text.extend(letters.into_iter().chain(['.']));
            }
            text.push('}');
        }
        text.push(']');
    }
    text + "!"
}

pub fn read(reader: &mut Reader) -> Result<Lands, TextError> {
    let (start, mut ahead) = (reader.here(), reader.clone());
    ahead.skip_part();
    let written = &reader.text()[ahead.since(start)];
    if !written.contains(['.', '}', ']', '!']) {
        let is_bracketed = reader.eat('(');
        let spots = reader.number("the number of spots")?;
        if spots > MOST_SPOTS {
            return Err(reader.limit(reader.since(start), format!("Sprouts can have at most {MOST_SPOTS} spots")));
        }
        return if is_bracketed { reader.close_bracket() } else { Ok(()) }.map(|()| Lands::fresh(spots as usize));
    }
    let (mut lands, mut land) = (Vec::new(), Land::default());
    let mut signs = written
        .char_indices()
        .filter(|&(_, sign)| !is_blank(sign))
        .map(|(at, sign)| (start + at..start + at + sign.len_utf8(), sign));
    for (place, sign) in signs.by_ref().take_while(|&(_, sign)| sign != '!') {
        land.take(sign, place.clone()).map_err(|(place, cause)| reader.mistake(place, cause))?;
        if land.lives > MOST_LIVES {
            return Err(reader.limit(place, format!("a land can have at most {MOST_LIVES} lives")));
        } else if sign == ']' && lands.len() == MOST_LANDS {
            return Err(reader.limit(place, format!("a position can have at most {MOST_LANDS} lands")));
        } else if sign == ']' {
            lands.push(Lands::of(&std::mem::take(&mut land).map));
        }
    }
    let end = start + written.trim_end_matches(|sign| sign == '!' || is_blank(sign)).len();
    if let Some((place, _)) = signs.next() {
        return Err(reader.mistake(place, "`!` ends the position, so nothing can follow it"));
    } else if let Some(&last) = land.map.corners.last() {
        let missing = &".}]"[usize::from(last.saturating_sub(END_BOUNDARY - 1))..];
        return Err(reader.mend(end..end, format!("the last land is not closed: `{missing}` is missing"), missing));
    }
    *reader = ahead;
    Ok(Lands::joined(lands.iter().flat_map(Lands::each)))
}

type Fault = (Range<usize>, String);

/// A letter that has been met once.
struct Open {
    letter: char,
    spot: Spot,
    place: Range<usize>,
    region: usize,
}

/// A land as far as it has been read.
#[derive(Default)]
struct Land {
    map: Map,
    spots: Spot,
    lives: usize,
    regions: usize,
    /// The lower-case letters of the boundary, innermost last.
    paired: Vec<Open>,
    shared: Vec<Open>,
    /// Those that have been met twice.
    spent: Vec<char>,
}

impl Land {
    fn new_spot(&mut self, lives: u8) -> Spot {
        self.map.lives[usize::from(self.spots)] = lives;
        (self.spots, self.lives) = (self.spots + 1, self.lives + usize::from(lives));
        self.spots - 1
    }

    fn take(&mut self, sign: char, place: Range<usize>) -> Result<(), Fault> {
        let last = self.map.corners.last().copied();
        let last_spot = last.filter(|&last| last < END_BOUNDARY);
        let fault = |cause: &str| Err((place.clone(), cause.to_owned()));
        let unpaired = |open: Option<&Open>, rule: &str| {
            open.map_or(Ok(()), |open| {
                Err((open.place.clone(), format!("`{}` is written once, but {rule}", open.letter)))
            })
        };
        let corner = match sign {
            '.' if last_spot.is_none() => return fault("a boundary needs a spot before its `.`"),
            '}' if last != Some(END_BOUNDARY) => return fault("a boundary, ended by `.`, must come before `}`"),
            ']' if last != Some(END_REGION) => return fault("a region, ended by `}`, must come before `]`"),
            '.' => {
                self.spent.retain(|letter| letter.is_uppercase());
                unpaired(self.paired.last(), "a small letter stands twice in one boundary").map(|()| END_BOUNDARY)?
            }
            '}' => {
                self.regions += 1;
                END_REGION
            }
            ']' => return unpaired(self.shared.first(), "a capital stands in two regions of one land"),
            _ if last_spot.is_some_and(|last| sign == '0' || self.map.lives[usize::from(last)] == 3) => {
                return fault("`0` is a spot with no line, so it is a boundary by itself");
            }
            '0'..='2' => self.new_spot(3 - (sign as u8 - b'0')),
            _ if self.spent.contains(&sign) => return fault(&format!("`{sign}` is written a third time")),
            _ if alphabet().any(|letter| letter == sign || letter.to_lowercase().eq([sign])) => {
                self.letter(sign, place)?
            }
            _ => return fault(&format!("`{}` is no spot: a spot is 0, 1, 2 or a letter", sign.escape_debug())),
        };
        self.map.corners.push(corner);
        Ok(())
    }

    fn letter(&mut self, letter: char, place: Range<usize>) -> Result<Spot, Fault> {
        let (is_capital, region) = (letter.is_uppercase(), self.regions);
        let open = if is_capital { &mut self.shared } else { &mut self.paired };
        let Some(index) = open.iter().position(|open| open.letter == letter) else {
            open.push(Open { letter, spot: self.spots, place, region });
            return Ok(self.new_spot(1));
        };
        let first = open.remove(index);
        self.spent.push(letter);
        match open.get(index) {
            _ if is_capital && first.region == region => {
                Err((place, format!("`{letter}` stands twice in one region, but a capital lies between two")))
            }
            Some(inner) if !is_capital => {
                Err((place, format!("the pairs `{letter}` and `{}` interleave, which no drawing does", inner.letter)))
            }
            _ => Ok(first.spot),
        }
    }
}

impl Notation for Sprouts {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Lands), TextError> {
        self::read(reader).map(|at| (Self, at))
    }

    fn position_text(&self, at: &Lands) -> String {
        at.as_fresh().map_or_else(|| self::write(at), |spots| spots.to_string())
    }

    fn position_name(&self, at: &Lands) -> String {
        at.as_fresh().map_or_else(|| self::write(at), |spots| counted(spots as u64, "spot", "spots"))
    }

    fn move_text(&self, _: &Lands, line: &Line) -> String {
        line.words.to_string()
    }

    fn how_to_play(&self) -> String {
        "Join two spots, or one to itself, and put a spot on the line. No crossing; at most three lines at a spot."
            .into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Lands) {
        let (mut at, lives) = (Lands::fresh(random.usize(1..=5)), random.usize(3..=7));
        while at.lives() > lives {
            at = random.choice(Self.all_moves(&at).collect_vec()).map_or(at, |line| line.to);
        }
        (Self, at)
    }
}
