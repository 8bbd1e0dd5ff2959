//! Reading a whole line of game text: `[misere] part [+ part]...`.

use super::{GAMES, Kind};
use crate::games::text::{Reader, TextError};
use crate::solver::{Game, Part, Play};
use crate::words::{abridged, joined, nearest};

/// In bytes.
pub const LONGEST_TEXT: usize = 8_000_000;
const MOST_PARTS: usize = 1000;
const MISERE: [&str; 3] = ["misere", "misère", "mise\u{300}re"];

pub fn read(text: &str) -> Result<Game, TextError> {
    let mut error = match read_without_checking_advice(text) {
        Ok(game) => return Ok(game),
        Err(error) => error,
    };
    // Advice is only given if it can be followed. A few further mistakes are mended on the way.
    let mut advice = error.suggestion.take();
    for _ in 0..4 {
        let Some(mended) = advice.take() else { break };
        match read_without_checking_advice(&mended) {
            Ok(game) => error.suggestion = Some(super::text(&game)),
            Err(further) => advice = further.suggestion,
        }
    }
    Err(error)
}

fn read_without_checking_advice(text: &str) -> Result<Game, TextError> {
    let mut reader = Reader::new(text);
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
            return Ok(Game { play, parts });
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

fn example(kind: &dyn Kind) -> String {
    kind.presets().swap_remove(0).text
}

fn read_part(reader: &mut Reader) -> Result<Part, TextError> {
    let start = reader.here();
    let kind = read_name(reader)?;
    let mut past_part = reader.clone();
    past_part.skip_part();
    let whole_part = past_part.since(start);
    let fall_back = |reader: &Reader, error: TextError| match error.suggestion.is_some() || error.past_limit {
        true => error,
        false => error.suggesting(reader.replaced(whole_part.clone(), &example(kind))),
    };
    let part = kind.read(reader).map_err(|error| fall_back(reader, error))?;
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

fn read_name(reader: &mut Reader) -> Result<&'static dyn Kind, TextError> {
    let start = reader.here();
    let Some(word) = reader.word().map(str::to_lowercase) else {
        let error = reader.expected("the name of a game");
        return Err(
            error.suggesting(reader.replaced(start..start, if reader.at_number() { "nim " } else { " nim 3,5,7" }))
        );
    };
    if let Some(kind) = GAMES.iter().find(|kind| kind.names().contains(&word.as_str())) {
        return Ok(*kind);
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
    let names = GAMES.iter().flat_map(|kind| kind.names().iter().copied());
    let cause = format!("no game is called `{}`", abridged(&word, 24));
    Err(match nearest(&word, names.chain(Some("misere").filter(|_| reader.peek().is_some_and(char::is_alphabetic)))) {
        Some(name) => reader.mend(place, cause, name),
        None => reader.mistake(
            place,
            format!("{cause}: the games are {}", joined(GAMES.iter().map(|kind| kind.names()[0]), ", ")),
        ),
    })
}
