//! Backslashes that TOML reads as something other than their author meant.

use crate::figure::prose::formulas_in;
use toml_edit::Item;

pub const USE_SINGLE_QUOTES: &str = "put the text in single quotes, where a backslash stays as it is";

/// The escapes of control characters, such as `\n`, in a string's source, each with its place.
fn control_escapes(written: &str) -> impl Iterator<Item = (usize, char)> {
    let mut letters = written.char_indices();
    std::iter::from_fn(move || {
        loop {
            let (place, _) = letters.find(|&(_, letter)| letter == '\\')?;
            if let (_, letter @ ('b' | 'e' | 'f' | 'n' | 'r' | 't')) = letters.next()? {
                return Some((place, letter));
            }
        }
    })
}

/// Whether a place is in a word such as `C:\new\table.csv`.
fn is_in_a_path(written: &str, place: usize) -> bool {
    let start = written[..place].rfind([' ', '"', '(']).map_or(0, |gap| gap + 1);
    let word = written[start..].split([' ', '"', ')']).next().unwrap_or_default().trim_end_matches('.');
    word.get(1..3) == Some(":\\") && word[3..].contains(['\\', '.'])
}

/// Whether the text after a backslash is a common command of TeX, as in `2 \times 3`.
fn starts_a_command(text: &str) -> bool {
    const COMMANDS: &str = "beta binom bmod emptyset epsilon equiv exists forall frac neq notin rceil rfloor rho rightarrow textbf theta times to";
    let word = text.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
    COMMANDS.split(' ').any(|command| command == word)
}

/// Describes the mistake if an escape puts a control character into a formula or a path. `source` is the text that the
/// item was parsed from.
pub fn mistake_in(item: &Item, source: &str) -> Option<String> {
    let written = source.get(item.span()?).filter(|written| item.is_str() && written.starts_with('"'))?;
    let formulas = formulas_in(written);
    let (_, letter) = control_escapes(written).take(100).find(|&(at, _)| {
        formulas.iter().any(|formula| formula.contains(&at))
            || is_in_a_path(written, at)
            || starts_a_command(&written[at + 1..])
    })?;
    let meaning = if letter == 'n' { "a line break" } else { "a control character" };
    Some(format!("in double quotes, `\\{letter}` is {meaning}: {USE_SINGLE_QUOTES}"))
}
