//! Reads and writes game text such as `rule(race.rule; goal=30) 0`. An example's name, or `text "…"` with the rules
//! themselves, can stand in place of the file.

use super::examples;
use super::rules::{Numbers, RuleGame};
use crate::kit::Commentary;
use crate::kit::Entry;
use crate::kit::Notation;
use crate::language::{Axes, LONGEST_FILE, wording};
use crate::network::notation::read_name;
use crate::text::{Reader, TextError, abridged, counted, files, joined, listed, nearest};
use std::path::Path;

/// Reads a rule file and normalises its line ends. An oversized file becomes blank text just over the limit, so that
/// the parser refuses it with its usual message.
pub fn read_file(path: &Path) -> std::io::Result<String> {
    let text = files::read_text(path, 4 * LONGEST_FILE as u64)?.unwrap_or_else(|| " ".repeat(LONGEST_FILE + 1));
    Ok(files::with_every_break_a_line(&text))
}

fn options(game: &RuleGame) -> String {
    let origin = match game.file_name() {
        None => format!("text \"{}\"", game.source().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n")),
        Some(name) if name.contains([';', '(', ')', '"']) || name.trim() != name => {
            crate::network::notation::written(name).into()
        }
        Some(name) => name.into(),
    };
    let settings = game.settings().into_iter().map(|(name, value)| format!("{name}={value}"));
    format!("({})", joined([origin].into_iter().chain(settings), "; "))
}

fn read_quoted(reader: &mut Reader) -> Result<String, TextError> {
    let (start, mut text, mut letters) = (reader.here(), String::new(), reader.rest().char_indices().skip(1));
    let closers = if reader.rest().starts_with('"') { "\"" } else { "\"”“" };
    while let Some((index, letter)) = letters.next() {
        match letter {
            _ if closers.contains(letter) => {
                reader.advance(index + letter.len_utf8());
                return Ok(text);
            }
            '\\' => text.extend(letters.next().map(|(_, next)| if next == 'n' { '\n' } else { next })),
            _ => text.push(letter),
        }
    }
    Err(reader.mistake(start..start, "the closing quote is missing"))
}

/// Returns the text of the rules, and the name of their file or example if they have one.
fn read_origin(reader: &mut Reader) -> Result<(String, Option<String>), TextError> {
    let (start, mut ahead) = (reader.here(), reader.clone());
    if ahead.word() == Some("text") && ahead.peek() == Some('"') {
        *reader = ahead;
        return Ok((read_quoted(reader)?, None));
    }
    let name = match reader.peek() {
        Some('"') => read_name(reader)?.into_owned(),
        _ => reader.file_name(";").ok_or_else(|| reader.expected("the name of a rule file"))?.into(),
    };
    let place = reader.since(start);
    let shown = abridged(&name, 60);
    let text = match examples::ALL.iter().find(|example| example.name == name) {
        Some(example) => example.text.into(),
        None => read_file(&reader.path_of(&name)).map_err(|error| {
            let cause = format!("cannot read `{shown}`: {error}");
            let is_path = name.contains(['.', '/', '\\']);
            match nearest(&name, examples::ALL.iter().map(|example| example.name)) {
                Some(example) if !is_path => reader.mistake_with_fix(place, cause, example),
                _ => reader.mistake(place, cause),
            }
        })?,
    };
    Ok((text, Some(name)))
}

fn read(reader: &mut Reader) -> Result<(RuleGame, Numbers), TextError> {
    if !reader.eat('(') {
        return Err(reader.expected("`(` and the name of a rule file"));
    }
    let start = reader.here();
    let (text, name) = read_origin(reader)?;
    let origin = reader.since(start);
    let mut game = RuleGame::new(&text, name.as_deref(), &[]).map_err(|mistake| {
        let file = name.as_ref().map_or("the rules".into(), |name| format!("`{}`", abridged(name, 60)));
        TextError { past_limit: mistake.past_limit, ..reader.mistake(origin, format!("in {file}, {mistake}")) }
    })?;
    while reader.eat(';') || reader.eat(',') {
        let (start, params) = (reader.here(), game.program().axes.constants.iter().map(|(name, _)| name.as_str()));
        let name = reader
            .take_while(|letter| letter.is_alphanumeric() || letter == '_')
            .ok_or_else(|| reader.expected("the name of a param"))?;
        if !params.clone().any(|param| param == name) {
            let known = Some(listed(params.clone(), "and")).filter(|known| !known.is_empty()).unwrap_or("none".into());
            let cause = format!("the rules have no param `{}`: they have {known}", abridged(name, 24));
            let error = reader.mistake(reader.since(start), cause);
            return Err(nearest(name, params)
                .map_or(error.clone(), |param| error.suggesting(reader.replaced(reader.since(start), param))));
        } else if !reader.eat('=') {
            return Err(reader.expected("`=`"));
        }
        let sign = if reader.eat('-') { -1 } else { 1 };
        game = game.with_param(name, sign * reader.number("the param's value")? as i64);
    }
    reader.close_bracket()?;
    let (start, names) = (reader.here(), &game.program().axes.names);
    if reader.at_end_of_part() && reader.is_for_a_table() {
        let origin = Numbers::zeros(names.len());
        return Ok((game, origin));
    }
    let numbers = if reader.at_end_of_part() { Vec::new() } else { reader.numbers("a number of the position")? };
    if numbers.len() != names.len() {
        let cause = format!(
            "a position of these rules has {}: {}",
            counted(names.len() as u64, "number", "numbers"),
            listed(names, "and")
        );
        return Err(reader.mistake(reader.since(start), cause));
    }
    Ok((game, Numbers::of(&numbers)))
}

/// The rules that game text holds in full, whether or not they can be read.
pub fn source_in(game_text: &str) -> Option<String> {
    read_quoted(&mut Reader::new(game_text.split_once("rule(text ")?.1)).ok()
}

impl Notation for RuleGame {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Numbers), TextError> {
        self::read(reader)
    }

    fn axes(&self) -> Axes {
        self.program().axes.clone()
    }

    fn options_text(&self, _: &Numbers) -> String {
        self::options(self)
    }

    fn position_text(&self, at: &Numbers) -> String {
        joined(at.iter(), ",")
    }

    fn position_name(&self, at: &Numbers) -> String {
        if let [number] = **at { number.to_string() } else { format!("({})", joined(at.iter(), ", ")) }
    }

    fn move_text(&self, at: &Numbers, to: &Numbers) -> String {
        if at == to { "pass".into() } else { format!("move to {}", self.position_name(to)) }
    }

    /// The comment that the file opens with.
    fn how_to_play(&self, _: &Self::Position) -> String {
        let comment =
            self.source().trim_start().lines().map_while(|line| line.trim_start().strip_prefix('#')).map(str::trim);
        let words = crate::text::abridged(joined(comment, " ").trim().trim_end_matches('.'), 150);
        if words.is_empty() { "Move as the rules say.".into() } else { words + "." }
    }

    /// Includes the opening comment only for a bundled example, since a user's comment might give away the solution.
    fn rules_in_full(&self, at: &Self::Position) -> String {
        let is_example =
            self.settings().is_empty() && examples::ALL.iter().any(|example| example.text == self.source());
        let statements = wording::in_full(self.program(), self.source());
        if is_example { format!("{} {statements}", self.how_to_play(at)) } else { statements }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Numbers) {
        let example = &examples::ALL[random.usize(..examples::ALL.len())];
        let game = Self::new(example.text, Some(example.name), &[]).expect("every example is read by a test");
        let numbers: Vec<u64> =
            (0..game.dimensions()).map(|_| random.u64(0..=[24, 7, 3][game.dimensions() - 1])).collect();
        (game, Numbers::of(&numbers))
    }
}

impl Commentary for RuleGame {
    fn why_over(&self, at: &Numbers) -> Option<&'static str> {
        let is_misere = self.program().is_misere.then_some("No move is left, and the last move loses.");
        self.is_won(at).then_some("The last move reached a position that wins.").or(is_misere)
    }
}

impl RuleGame {
    /// The same rules held inline, so that their game text names no file. Returns `None` if it already names none.
    pub fn without_file(&self) -> Option<Self> {
        self.file_name().and_then(|_| Self::new(self.source(), None, &self.settings()).ok())
    }

    /// The same inline rules with their comments removed. Returns `None` if they come from a file or have no comments.
    pub fn without_comments(&self) -> Option<Self> {
        let has_comments = self.file_name().is_none() && self.source().contains('#');
        if has_comments { Self::new(&wording::statements(self.source()), None, &self.settings()).ok() } else { None }
    }
}
