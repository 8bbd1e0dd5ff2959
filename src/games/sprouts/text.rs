//! Reads and writes Sprouts as text. In a position, `.` ends a boundary, `}` a region, `]` a land and `!` the whole.

use super::rules::code::{self, MOST_LIVES, SHARED};
use super::rules::map::{IndexedMap, Map, Spot, Way};
use super::rules::{END_BOUNDARY, END_REGION, Lands, Line, MOST_SPOTS, Sprouts};
use crate::kit::Entry;
use crate::kit::Notation;
use crate::solver::Rules;
use crate::text::{Reader, TextError, counted, is_blank};
use itertools::Itertools;
use std::ops::Range;

const MOST_LANDS: usize = 200;
const LATIN_LETTERS: usize = 26;

/// The capitals that name spots. Greek and Cyrillic follow Z, so that a game of many spots can still be saved.
fn alphabet() -> impl Iterator<Item = char> + Clone {
    ('A'..='Z').chain('Α'..='Ρ').chain('Σ'..='Ω').chain('А'..='Я')
}

/// Whether A to Z are enough to name the spots that lie between regions.
pub fn has_letters_enough(at: &Lands) -> bool {
    at.0.iter().all(|&byte| !code::is_shared(byte) || usize::from(byte - SHARED) < LATIN_LETTERS)
}

fn write(at: &Lands) -> String {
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

/// Describes a move in words.
pub fn move_words(chart: &IndexedMap, way: Way) -> String {
    let [from, to] = way.ends;
    if chart.boundary_at(from) != chart.boundary_at(to) {
        return match way.ends.iter().filter(|&&end| chart.lives_at(end) == 3).count() {
            2 => "join two fresh spots",
            1 => "join up a fresh spot",
            _ => "join two spots",
        }
        .into();
    }
    let spots =
        |side| chart.sent(way, side).flat_map(|sent| &chart.map.corners[sent.corners.clone()]).unique().count() as u64;
    match (from == to, spots(true).min(spots(false))) {
        (true, 0) => "draw a loop".into(),
        (true, fewer) => format!("loop round {}", counted(fewer, "spot", "spots")),
        (false, 0) => {
            // The line cuts its boundary in two. The empty region is meant, or the smaller if both are empty.
            let (boundary, low, high) =
                (chart.boundaries[chart.boundary_at(from)].corners.clone(), from.min(to), from.max(to));
            let corners = &chart.map.corners;
            let between = corners[low..=high].iter().unique().count();
            let beyond = corners[high..boundary.end].iter().chain(&corners[boundary.start..=low]).unique().count();
            let empty = [(true, between), (false, beyond)].into_iter().filter(|&(side, _)| spots(side) == 0);
            format!("close a region ({} spots)", empty.map(|(_, around)| around).min().unwrap_or(0) + 1)
        }
        (false, fewer) => format!("fence off {}", counted(fewer, "spot", "spots")),
    }
}

fn read(reader: &mut Reader) -> Result<Lands, TextError> {
    let (start, mut ahead) = (reader.here(), reader.clone());
    ahead.skip_part();
    let written = &reader.text()[ahead.since(start)];
    if !written.contains(['.', '}', ']', '!']) {
        let is_bracketed = reader.eat('(');
        let spots = reader.number("the number of spots")?;
        if spots > MOST_SPOTS {
            return Err(reader.limit(reader.since(start), format!("Sprouts can have at most {MOST_SPOTS} spots")));
        }
        if is_bracketed {
            reader.close_bracket()?;
        }
        return Ok(Lands::fresh(spots as usize));
    }
    let (mut lands, mut land) = (Vec::new(), LandReader::default());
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
        return Err(reader.mistake_with_fix(
            end..end,
            format!("the last land is not closed: `{missing}` is missing"),
            missing,
        ));
    }
    *reader = ahead;
    Ok(Lands::joined(lands.iter().flat_map(Lands::each)))
}

/// Where the text is wrong, and why.
type Mistake = (Range<usize>, String);

/// A letter that has been met once.
struct OpenLetter {
    letter: char,
    spot: Spot,
    place: Range<usize>,
    region: usize,
}

/// A land as far as it has been read.
#[derive(Default)]
struct LandReader {
    map: Map,
    spots: Spot,
    lives: usize,
    regions: usize,
    /// The lower-case letters of the boundary, innermost last.
    paired: Vec<OpenLetter>,
    shared: Vec<OpenLetter>,
    /// The letters that have been met twice, and so may not come again.
    spent: Vec<char>,
}

impl LandReader {
    fn new_spot(&mut self, lives: u8) -> Spot {
        self.map.lives[usize::from(self.spots)] = lives;
        self.spots += 1;
        self.lives += usize::from(lives);
        self.spots - 1
    }

    fn take(&mut self, sign: char, place: Range<usize>) -> Result<(), Mistake> {
        let last = self.map.corners.last().copied();
        let last_spot = last.filter(|&last| last < END_BOUNDARY);
        let mistake = |cause: &str| Err((place.clone(), cause.to_owned()));
        let unpaired = |open: Option<&OpenLetter>, rule: &str| {
            open.map_or(Ok(()), |open| {
                Err((open.place.clone(), format!("`{}` is written once, but {rule}", open.letter)))
            })
        };
        let corner = match sign {
            '.' if last_spot.is_none() => return mistake("a boundary needs a spot before its `.`"),
            '}' if last != Some(END_BOUNDARY) => return mistake("a boundary, ended by `.`, must come before `}`"),
            ']' if last != Some(END_REGION) => return mistake("a region, ended by `}`, must come before `]`"),
            '.' => {
                self.spent.retain(|letter| letter.is_uppercase());
                unpaired(self.paired.last(), "a small letter stands twice in one boundary")?;
                END_BOUNDARY
            }
            '}' => {
                self.regions += 1;
                END_REGION
            }
            ']' => return unpaired(self.shared.first(), "a capital stands in two regions of one land"),
            _ if last_spot.is_some_and(|last| sign == '0' || self.map.lives[usize::from(last)] == 3) => {
                return mistake("`0` is a spot with no line, so it is a boundary by itself");
            }
            '0'..='2' => self.new_spot(3 - (sign as u8 - b'0')),
            _ if self.spent.contains(&sign) => return mistake(&format!("`{sign}` is written a third time")),
            _ if alphabet().any(|letter| letter == sign || letter.to_lowercase().eq([sign])) => {
                self.letter(sign, place)?
            }
            _ => return mistake(&format!("`{}` is no spot: a spot is 0, 1, 2 or a letter", sign.escape_debug())),
        };
        self.map.corners.push(corner);
        Ok(())
    }

    fn letter(&mut self, letter: char, place: Range<usize>) -> Result<Spot, Mistake> {
        let (is_capital, region) = (letter.is_uppercase(), self.regions);
        let open = if is_capital { &mut self.shared } else { &mut self.paired };
        let Some(index) = open.iter().position(|open| open.letter == letter) else {
            open.push(OpenLetter { letter, spot: self.spots, place, region });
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

    fn how_to_play(&self, _: &Self::Position) -> String {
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
