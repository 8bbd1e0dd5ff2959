//! Reading a whole line of game text: `[misere] part [+ part]...`.

use super::{Kind, kind_of, kinds};
use crate::games::language::Axes;
use crate::games::text::{Reader, TextError};

use crate::solver::{Game, Part, Play};
use crate::words::{abridged, joined, nearest};
use std::path::Path;

/// In bytes.
pub const LONGEST_TEXT: usize = 8_000_000;
pub const MOST_PARTS: usize = 1000;
/// A longer one is no help in finding a mistake.
const LONGEST_EXAMPLE: usize = 40;
const MISERE: [&str; 3] = ["misere", "misère", "mise\u{300}re"];

pub fn read(text: &str) -> Result<Game, TextError> {
    let mut error = match read_parts(Reader::new(text), read_part) {
        Ok(game) => return Ok(game),
        Err(error) => error,
    };
    // Advice is only given if it can be followed. A few further mistakes are mended on the way.
    let mut advice = error.suggestion.take();
    for _ in 0..4 {
        let Some(mended) = advice.take() else { break };
        match read_parts(Reader::new(&mended), read_part) {
            Ok(game) => error.suggestion = Some(super::text(&game)),
            Err(further) => advice = further.suggestion,
        }
    }
    Err(error)
}

/// Looks for the files that the text names in a folder.
pub fn read_beside(text: &str, folder: &Path) -> Result<Game, TextError> {
    read_parts(Reader::new(text).in_folder(folder), read_part)
}

/// A game, and the part of it that a table varies.
pub struct Tabled {
    pub game: Game,
    pub part: usize,
    pub axes: Axes,
}

/// Reads a game in which a part needs no position. The table is that part's, or else that of the first that has one.
pub fn read_table(text: &str) -> Result<Tabled, TextError> {
    let mut is_open = Vec::new();
    let game = read_parts(Reader::new(text), |reader| {
        let (start, mut past_part) = (reader.here(), reader.clone());
        let (kind, name) = read_name(&mut past_part)?;
        past_part.skip_part();
        let written = text[past_part.since(start)].trim_end();
        let is_bare = written.ends_with(')') || written.chars().all(char::is_alphabetic);
        let at_origin = format!("{}{written} {}", " ".repeat(start), joined(vec![0; kind.dimensions()], ","));
        let open = is_bare.then(|| read_part(&mut Reader::new(&at_origin).for_a_table()).ok()).flatten();
        let open = open.filter(|part| !kind.axes(part).names.is_empty());
        is_open.push(open.is_some());
        let Some(part) = open else {
            let has_no_table = !written.contains('(') && is_bare && kind.dimensions() == 0;
            let place = past_part.since(start);
            return read_part(reader).map_err(|error| if has_no_table { no_table(reader, place, name) } else { error });
        };
        *reader = past_part;
        Ok(part)
    })?;
    if is_open.iter().filter(|&&is_open| is_open).count() > 1 {
        return Err(Reader::new(text).mistake(0..text.len(), "only one part of a sum can go without a position"));
    }
    let candidates = is_open.iter().position(|&is_open| is_open).into_iter().chain(0..game.parts.len());
    let with_axes =
        |part: usize| Tabled { game: game.clone(), part, axes: kind_of(&game.parts[part]).axes(&game.parts[part]) };
    let found = candidates.map(with_axes).find(|tabled| !tabled.axes.names.is_empty());
    found.ok_or_else(|| no_table(&Reader::new(text), 0..text.len(), kind_of(&game.parts[0]).names()[0]))
}

fn no_table(reader: &Reader, place: std::ops::Range<usize>, name: &str) -> TextError {
    reader.mistake(place, format!("`{name}` has no table: that takes a game on heaps or on a lattice"))
}

fn read_parts(
    mut reader: Reader,
    mut read_part: impl FnMut(&mut Reader) -> Result<Part, TextError>,
) -> Result<Game, TextError> {
    let text = reader.text();
    if text.len() > LONGEST_TEXT {
        return Err(reader.limit(0..0, format!("game text can be at most {} MB long", LONGEST_TEXT / 1_000_000)));
    }
    let mut ahead = reader.clone();
    let mut play = Play::Normal;
    if ahead.word().is_some_and(|word| MISERE.contains(&word.to_lowercase().as_str())) {
        (reader, play) = (ahead, Play::Misere);
    }
    let mut parts = vec![read_part(&mut reader)?];
    loop {
        let plus = reader.since(0).end;
        if !reader.eat('+') {
            let game = Game::of_parts(parts, play);
            let cause = game.stands_alone().filter(|_| game.parts.len() > 1 || play == Play::Misere);
            return cause.map_or(Ok(game), |cause| Err(reader.mistake(0..text.len(), cause.trim_end_matches('.'))));
        }
        if reader.peek().is_none() {
            return Err(reader.expected("a game after `+`").suggesting(text[..plus].into()));
        }
        if parts.len() == MOST_PARTS {
            return Err(reader.limit(reader.upcoming(), format!("a sum can have at most {MOST_PARTS} parts")));
        }
        parts.push(read_part(&mut reader)?);
    }
}

fn example(kind: &dyn Kind, name: &str) -> String {
    let mut presets = kind.presets();
    presets.swap_remove(presets.iter().position(|preset| preset.text.starts_with(name)).unwrap_or(0)).text
}

fn read_part(reader: &mut Reader) -> Result<Part, TextError> {
    let start = reader.here();
    let (kind, name) = read_name(reader)?;
    let mut past_part = reader.clone();
    past_part.skip_part();
    let whole_part = past_part.since(start);
    let fall_back = |reader: &Reader, error: TextError| match error.suggestion.is_some()
        || error.past_limit
        || kind.dimensions() == 0 && reader.text()[whole_part.clone()].contains('(')
        || example(kind, name).len() > LONGEST_EXAMPLE
    {
        true => error,
        false => error.suggesting(reader.replaced(whole_part.clone(), &example(kind, name))),
    };
    let part = kind.read(name, reader).map_err(|error| fall_back(reader, error))?;
    if reader.at_end_of_part() {
        return Ok(part);
    }
    let (here, rest) = (reader.here(), reader.since(0).end..whole_part.end);
    let mended = match read_name(&mut reader.clone()) {
        Ok(_) => reader.replaced(here..here, " + "),
        Err(_) => reader.replaced(rest, ""),
    };
    Err(reader.expected("`+` or the end of the text").suggesting(mended))
}

fn read_name(reader: &mut Reader) -> Result<(&'static dyn Kind, &'static str), TextError> {
    let start = reader.here();
    let Some(word) = reader.word().map(str::to_lowercase) else {
        let error = reader.expected("the name of a game");
        return Err(
            error.suggesting(reader.replaced(start..start, if reader.at_number() { "nim " } else { " nim 3,5,7" }))
        );
    };
    let named = kinds().flat_map(|kind| kind.names().iter().map(move |&name| (kind, name)));
    if let Some(found) = named.clone().find(|(kind, name)| *name == word && kind.answers_to(reader)) {
        return Ok(found);
    }
    let place = reader.since(start);
    if MISERE.contains(&word.as_str()) {
        let error = reader.mistake(place.clone(), "`misere` goes first, once, and covers the whole sum");
        let rest = reader.replaced(place, "");
        return Err(error.suggesting(if rest.trim_start().to_lowercase().starts_with("mis") {
            rest
        } else {
            format!("misere {rest}")
        }));
    }
    let names = itertools::Itertools::unique(named.map(|(_, name)| name));
    let cause = format!("no game is called `{}`", abridged(&word, 24));
    Err(
        match nearest(
            &word,
            names.clone().chain(Some("misere").filter(|_| reader.peek().is_some_and(char::is_alphabetic))),
        ) {
            Some(name) => reader.mend(place, cause, name),
            None => reader.mistake(place, format!("{cause}: the games are {}", joined(names, ", "))),
        },
    )
}
