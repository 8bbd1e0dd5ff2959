//! Reading game text as people type it, and saying where it goes wrong.

use crate::words::abridged;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The largest heap, pile or coordinate. Wythoff's formula is exact in 128 bits to twice this.
pub const LARGEST: u64 = 4_000_000_000_000_000_000;
/// The most numbers in one list: heaps, rows or amounts.
pub const LONGEST_LIST: usize = 100_000;

/// Game text that cannot be read.
///
/// ```
/// let error = "chmop 4x7".parse::<nochance::Game>().unwrap_err();
/// assert_eq!((error.place, error.suggestion.as_deref()), (0..5, Some("chomp 4x7")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {cause}{}", suggestion.as_ref().map(|text| format!("; try `{text}`")).unwrap_or_default())]
#[non_exhaustive]
pub struct TextError {
    /// The bytes of the text at fault; empty where something is missing.
    pub place: Range<usize>,
    /// Where `place` starts, in characters from 1.
    pub column: usize,
    /// What is wrong, in words.
    pub cause: String,
    /// The nearest text that can be read.
    pub suggestion: Option<String>,
    /// The text is well formed, but past a stated limit.
    pub past_limit: bool,
}

impl TextError {
    pub(crate) fn suggesting(self, text: String) -> Self {
        Self { suggestion: Some(text), ..self }
    }
}

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// Where the last thing read ends.
    read_to: usize,
    /// Where files are looked for.
    folder: &'a Path,
    is_for_a_table: bool,
}

/// Word processors swap some of these in unasked, and mathematicians others.
fn plain(letter: char) -> char {
    match letter {
        '×' | 'X' => 'x',
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '“' | '”' | '„' => '"',
        '{' | '[' => '(',
        '}' | ']' => ')',
        _ => letter,
    }
}

/// A space of any kind, or a mark that editors and word processors leave and nobody sees.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}')
}

/// Without the quotes that a spreadsheet puts round it, or that a shell took for letters.
pub fn unquoted(text: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('„', '“'), ('”', '”'), ('‘', '’')];
    pairs.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)).unwrap_or(text)
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Self { text, at: 0, read_to: 0, folder: Path::new(""), is_for_a_table: false };
        reader.advance(0);
        reader
    }

    pub fn in_folder(self, folder: &'a Path) -> Self {
        Self { folder, ..self }
    }

    /// For text in which a part may go without a position.
    pub fn for_a_table(self) -> Self {
        Self { is_for_a_table: true, ..self }
    }

    pub fn is_for_a_table(&self) -> bool {
        self.is_for_a_table
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let read = &self.rest()[..bytes];
        self.read_to = self.at + bytes;
        self.at = self.text.len() - self.text[self.read_to..].trim_start_matches(is_blank).len();
        read
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> Option<&'a str> {
        let bytes = self.rest().find(|letter| !wanted(letter)).unwrap_or(self.rest().len());
        (bytes > 0).then(|| self.advance(bytes))
    }

    /// To the first of `ends`, or the first `)` that the name did not open, as `edges (1).csv` does.
    pub fn file_name(&mut self, ends: &str) -> Option<&'a str> {
        let mut open = 0;
        let end = self.rest().find(|letter| {
            open += i64::from(letter == '(') - i64::from(letter == ')');
            open < 0 || ends.contains(letter)
        });
        Some(end.unwrap_or(self.rest().len())).filter(|&bytes| bytes > 0).map(|bytes| self.advance(bytes).trim_end())
    }

    /// Where the next thing starts.
    pub fn here(&self) -> usize {
        self.at
    }

    /// From `start` to the end of the last thing read.
    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.read_to.max(start)
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(plain)
    }

    pub fn at_number(&self) -> bool {
        self.peek().is_some_and(|letter| letter.is_ascii_digit())
    }

    /// Whether the next thing follows the last with no space between.
    pub fn touches(&self) -> bool {
        self.at == self.read_to
    }

    pub fn at_end_of_part(&self) -> bool {
        matches!(self.peek(), None | Some('+'))
    }

    /// To the next `+` that is not in quotes.
    pub fn skip_part(&mut self) {
        let (mut is_quoted, mut is_escaped) = (false, false);
        let end = self.rest().find(|letter| {
            is_quoted ^= letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            letter == '+' && !is_quoted
        });
        if let bytes @ 1.. = end.unwrap_or(self.rest().len()) {
            self.advance(bytes);
        }
    }

    pub fn eat(&mut self, sign: char) -> bool {
        let found = self.rest().chars().next().filter(|&letter| plain(letter) == sign);
        found.map(|letter| self.advance(letter.len_utf8())).is_some()
    }

    /// Eats `..`, `-` or an ellipsis.
    pub fn eat_range_sign(&mut self) -> bool {
        let dots = ["..=", "...", "..", "…"].into_iter().find(|dots| self.rest().starts_with(dots));
        dots.map(|dots| self.advance(dots.len())).is_some() || self.eat('-')
    }

    pub fn word(&mut self) -> Option<&'a str> {
        // A Mac may send the accent of "misère" as a character of its own.
        self.take_while(|letter| letter.is_alphabetic() || letter == '\u{300}')
    }

    pub fn digits(&mut self) -> Option<&'a str> {
        self.take_while(|letter| letter.is_ascii_digit())
    }

    /// Reads a whole number; `what` names it, as in "a heap size".
    pub fn number(&mut self, what: &str) -> Result<u64, TextError> {
        let start = self.at;
        if self.peek() == Some('-') && self.rest().chars().nth(1).is_some_and(|next| next.is_ascii_digit()) {
            self.eat('-');
            let digits = self.digits().unwrap_or_default();
            return Err(self.mend(self.since(start), format!("{what} cannot be negative"), digits));
        }
        let Some(digits) = self.digits() else {
            return Err(self.expected(what));
        };
        let fraction =
            self.rest().strip_prefix('.').filter(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
        if self.touches() && fraction.is_some() {
            self.eat('.');
            self.digits();
            return Err(self.mend(self.since(start), format!("{what} must be a whole number"), digits));
        }
        let number = digits.parse().ok().filter(|&number| number <= LARGEST);
        number.ok_or_else(|| self.limit(self.since(start), format!("{what} can be at most {LARGEST}")))
    }

    /// Reads one or more numbers with commas or spaces between them, in brackets or not.
    pub fn numbers(&mut self, what: &str) -> Result<Vec<u64>, TextError> {
        let start = self.at;
        let bracketed = self.eat('(');
        let mut numbers = vec![self.number(what)?];
        while self.eat(',') || self.at_number() {
            let group = self.upcoming();
            if self.text[..group.start].ends_with(',') && group.len() == 3 && self.rest().starts_with('0') {
                return Err(self.mend(
                    group.start - 1..group.start,
                    "a comma starts the next number: write thousands without one",
                    "",
                ));
            }
            let gap = self.read_to..group.start;
            let is_unbroken = self.text[gap.clone()].contains(['\u{a0}', '\u{202f}', '\u{2009}']);
            if !self.text[..gap.start].ends_with(',')
                && group.len() == 3
                && self.at_number()
                && (is_unbroken || self.rest().starts_with('0'))
            {
                return Err(self.mend(gap, "a space starts the next number: write thousands without one", ""));
            }
            numbers.push(self.number(what)?);
            if numbers.len() > LONGEST_LIST {
                return Err(self.limit(self.since(start), format!("a list can hold at most {LONGEST_LIST} numbers")));
            }
        }
        if bracketed {
            self.close_bracket()?;
        }
        Ok(numbers)
    }

    pub fn close_bracket(&mut self) -> Result<(), TextError> {
        if self.eat(')') {
            return Ok(());
        }
        Err(self.expected("`)`").suggesting(self.replaced(self.read_to..self.read_to, ")")))
    }

    /// The next word, number or sign, without reading it.
    pub fn upcoming(&self) -> Range<usize> {
        let rest = self.rest();
        let word = rest.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(rest.len());
        self.at..self.at + word.max(rest.chars().next().map_or(0, char::len_utf8))
    }

    pub fn expected(&self, what: &str) -> TextError {
        let place = self.upcoming();
        let cause = match &self.text[place.clone()] {
            "" => format!("{what} is missing"),
            found => format!("expected {what}, found `{}`", abridged(found, 24).escape_debug()),
        };
        self.mistake(place, cause)
    }

    pub fn mistake(&self, place: Range<usize>, cause: impl Into<String>) -> TextError {
        let column = self.text[..place.start].chars().count() + 1;
        TextError { place, column, cause: cause.into(), suggestion: None, past_limit: false }
    }

    /// A mistake that writing `instead` in its place would mend.
    pub fn mend(&self, place: Range<usize>, cause: impl Into<String>, instead: &str) -> TextError {
        self.mistake(place.clone(), cause).suggesting(self.replaced(place, instead))
    }

    pub fn limit(&self, place: Range<usize>, cause: impl Into<String>) -> TextError {
        TextError { past_limit: true, ..self.mistake(place, cause) }
    }

    pub fn replaced(&self, place: Range<usize>, instead: &str) -> String {
        format!("{}{instead}{}", &self.text[..place.start], &self.text[place.end..])
    }
}
