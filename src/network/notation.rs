//! A network in game text: `a->b->c d`, or the name of a file.

use super::{Network, NetworkBuilder, Node, file};
use crate::text::{Reader, TextError, abridged, is_blank};
use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

/// What stands between the two ends of an edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Arrow,
    Line,
    Below,
}

impl Sign {
    pub fn text(self) -> &'static str {
        match self {
            Self::Arrow => "->",
            Self::Line => "-",
            Self::Below => "<",
        }
    }
}

/// Words that have a meaning of their own where a name could stand.
const RESERVED: [&str; 4] = ["none", "plain", "stay", "limit"];

/// The arrows that are one character. The last is what Word turns `-->` into.
pub(super) const ARROWS: [char; 7] = ['→', '⇒', '⟶', '⟹', '➔', '↦', '\u{f0e0}'];
/// These signs are refused, so that an edge written with one is not taken for a name.
const OTHER_RELATIONS: [char; 7] = ['↔', '⇔', '⟷', '⇐', '≤', '≥', '≺'];

/// Whether the text has any sign of an edge other than a dash.
pub(super) fn has_arrow(text: &str) -> bool {
    text.contains(['←', '<', '>']) || !text.is_ascii() && (text.contains(ARROWS) || text.contains(OTHER_RELATIONS))
}

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric()
        || "_'".contains(letter)
        || !letter.is_ascii()
            && !is_blank(letter)
            && !"“”„←−–—‐‑×".contains(letter)
            && !ARROWS.contains(&letter)
            && !OTHER_RELATIONS.contains(&letter)
}

/// A name as game text writes it.
pub fn written(name: &str) -> Cow<'_, str> {
    let is_size = name
        .split_once(['x', 'X'])
        .is_some_and(|(across, up)| [across, up].iter().all(|side| side.parse::<u128>().is_ok()));
    if !name.is_empty()
        && name.chars().all(is_plain)
        && !is_size
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(name))
    {
        return name.into();
    }
    let escaped = |letter: char| if "\\\"“”„".contains(letter) { format!("\\{letter}") } else { letter.into() };
    format!("\"{}\"", name.chars().map(escaped).collect::<String>()).into()
}

pub fn read_name<'a>(reader: &mut Reader<'a>) -> Result<Cow<'a, str>, TextError> {
    if reader.peek() != Some('"') {
        return reader
            .take_while(|letter| is_plain(letter) || letter == '.')
            .map(Cow::from)
            .ok_or_else(|| reader.expected("a name"));
    }
    let start = reader.here();
    let mut name = String::new();
    let mut letters = reader.rest().char_indices().skip(1);
    while let Some((index, letter)) = letters.next() {
        match letter {
            '"' | '”' | '“' => {
                reader.advance(index + letter.len_utf8());
                return Ok(name.into());
            }
            '\\' if letters.clone().next().is_some_and(|(_, next)| "\\\"“”„".contains(next)) => {
                name.extend(letters.next().map(|(_, next)| next))
            }
            _ => name.push(letter),
        }
    }
    Err(reader.mistake(start..start, "the closing quote is missing"))
}

/// Reads the name of one of a network's nodes; `noun` is what the game calls them.
pub fn read_node(reader: &mut Reader, network: &Network, noun: &str) -> Result<Node, TextError> {
    let start = reader.here();
    let name = read_name(reader)?;
    network.find_by_name_or_alias(&name).ok_or_else(|| {
        let nearest = written(network.nearest_name(&name));
        let cause =
            format!("no {noun} is called `{}`: the nearest name is `{}`", abridged(&name, 24), abridged(&nearest, 24));
        let error = reader.mistake(reader.since(start), cause);
        // Only letter case is surely a slip: any other near name is another position.
        if nearest.to_lowercase() == name.to_lowercase() {
            error.suggesting(reader.replaced(reader.since(start), &nearest))
        } else {
            error
        }
    })
}

/// The sign that comes next, and whether it points backwards.
fn read_sign(reader: &mut Reader) -> Option<(Sign, bool)> {
    const SIGNS: [(&str, Sign, bool); 11] = [
        ("-->", Sign::Arrow, false),
        ("<--", Sign::Arrow, true),
        ("—>", Sign::Arrow, false),
        ("->", Sign::Arrow, false),
        ("–>", Sign::Arrow, false),
        ("−>", Sign::Arrow, false),
        ("<-", Sign::Arrow, true),
        ("←", Sign::Arrow, true),
        ("--", Sign::Line, false),
        ("<", Sign::Below, false),
        (">", Sign::Below, true),
    ];
    let Some((text, sign, is_backwards)) = SIGNS.into_iter().find(|(text, ..)| reader.rest().starts_with(text)) else {
        let is_arrow = ARROWS.into_iter().any(|arrow| reader.eat(arrow));
        return if is_arrow { Some((Sign::Arrow, false)) } else { reader.eat('-').then_some((Sign::Line, false)) };
    };
    reader.advance(text.len());
    Some((sign, is_backwards))
}

/// Reads one name or a chain of edges, and returns the number of edges. If no sign is `wanted`, any sign will do, and a
/// line goes both ways.
pub(super) fn read_chain(
    reader: &mut Reader,
    wanted: Option<Sign>,
    builder: &mut NetworkBuilder,
) -> Result<usize, TextError> {
    let mut last = builder.node(&read_name(reader)?);
    let mut edges = 0;
    loop {
        let start = reader.here();
        builder.check_size(0).map_err(|limit| reader.limit(start..start, limit))?;
        let Some((sign, is_backwards)) = read_sign(reader) else { return Ok(edges) };
        if let Some(wanted) = wanted
            && wanted != sign
        {
            let cause = format!("in this game, `{}` joins two names", wanted.text());
            // A line has no direction to keep, and a sign that points backwards would be turned round.
            return Err(if wanted == Sign::Line || sign != Sign::Line && !is_backwards && sign != Sign::Below {
                reader.mistake_with_fix(reader.since(start), cause, wanted.text())
            } else {
                reader.mistake(reader.since(start), cause)
            });
        }
        let next = builder.node(&read_name(reader)?);
        let (from, to) = if is_backwards { (next, last) } else { (last, next) };
        builder.edge(from, to, wanted.is_none() && sign == Sign::Line);
        last = next;
        edges += 1;
    }
}

/// Reads the name of a file, if that is what comes next.
fn read_file_name(reader: &mut Reader) -> Option<String> {
    let mut ahead = reader.clone();
    let is_quoted = ahead.peek() == Some('"');
    let name =
        if is_quoted { read_name(&mut ahead).ok()?.into_owned() } else { ahead.file_name(";\"<>→")?.to_owned() };
    let extension = name.rsplit_once('.').map(|(_, extension)| extension);
    let has_extension =
        extension.is_some_and(|text| text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric));
    let is_file = if is_quoted {
        reader.path_of(&name).is_file() || file::has_usual_extension(&name)
    } else {
        has_extension || name.contains(['/', '\\'])
    };
    if !is_file || !matches!(ahead.peek(), None | Some(';' | ')')) {
        return None;
    }
    *reader = ahead;
    Some(name)
}

/// Reads edges or a file, up to the `)` that closes them or, for lines, up to a `;`.
pub fn read(reader: &mut Reader, sign: Sign) -> Result<Network, TextError> {
    let start = reader.here();
    if let Some(name) = read_file_name(reader) {
        let path = reader.path_of(&name);
        return file::open(&path).map(|network| network.in_file(&name, &path)).map_err(|error| TextError {
            past_limit: error.past_limit,
            ..reader.mistake(reader.since(start), format!("in `{}`: {error}", abridged(&name, 60)))
        });
    }
    let mut builder = NetworkBuilder::default();
    let mut before = None::<(bool, Range<usize>)>;
    while builder.is_empty() || !matches!(reader.peek(), None | Some(')' | ';')) {
        let start = reader.here();
        let is_lone = read_chain(reader, Some(sign), &mut builder)? == 0;
        let place = reader.since(start);
        let word = &reader.text()[place.clone()];
        if is_lone && sign == Sign::Line && RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(word)) {
            let gap = reader.text()[..start].trim_end_matches(|letter| is_blank(letter) || letter == ',').len()..start;
            return Err(reader.mistake_with_fix(gap, format!("`;` goes between the board and `{word}`"), "; "));
        } else if let Some((was_lone, comma)) = before.take()
            && was_lone != is_lone
        {
            let advice = "write each edge in full, and put only a space before a node that has none";
            return Err(
                reader.mistake(comma, format!("this comma may or may not list more ends of one edge: {advice}"))
            );
        }
        let comma = reader.upcoming();
        if reader.eat(',') {
            before = Some((is_lone, comma));
        } else if sign != Sign::Line {
            reader.eat(';');
        }
    }
    Ok(builder.finish())
}

/// Refuses text such as `petersen` or `cycle 5`, which was meant as a known graph or a file rather than as lone points.
pub fn refuse_a_graphs_name(reader: &Reader, network: &Network, place: Range<usize>) -> Result<(), TextError> {
    let is_a_name = reader.at_end_of_part()
        && network.edges().is_empty()
        && network.file().is_none()
        && network.name(0).chars().count() > 1
        && !reader.text()[place.clone()].contains('"');
    if !is_a_name {
        return Ok(());
    }
    let advice = "give its edges, or a file with its extension. For a point alone, put the name in quotes";
    Err(reader.mistake(place, format!("no graph is called `{}`: {advice}", abridged(network.name(0), 24))))
}

/// Reads edges or a file, in brackets.
pub fn read_in_brackets(reader: &mut Reader, sign: Sign) -> Result<Network, TextError> {
    if !reader.eat('(') {
        return Err(reader.expected("`(` and the edges or a file"));
    }
    let start = reader.here();
    let network = read(reader, sign)?;
    let place = reader.since(start);
    reader.close_bracket()?;
    // Several elements with no order between them are a common poset.
    if sign != Sign::Below || network.count() == 1 {
        refuse_a_graphs_name(reader, &network, place)?;
    }
    Ok(network)
}

/// Writes the network as game text that reads back with its nodes in the same order.
pub fn write(network: &Network, sign: Sign) -> String {
    if let Some(file) = network.file() {
        let is_odd = file.contains([';', '(', ')', '"', '<', '>', '→', '+']) || !file.contains(['.', '/']);
        return if is_odd { format!("\"{}\"", file.replace('\\', "\\\\").replace('"', "\\\"")) } else { file.into() };
    }
    let mut text = String::new();
    let mut named = 0;
    let name = |node: Node| written(network.name(node));
    for &[from, to] in network.edges() {
        let highest = from.max(to);
        let after_from = named + Node::from(from == named);
        if from > named || to > after_from {
            (named..=highest).for_each(|node| _ = write!(text, "{} ", name(node)));
        }
        named = named.max(highest + 1);
        let _ = write!(text, "{}{}{} ", name(from), sign.text(), name(to));
    }
    (named..network.nodes().end).for_each(|node| _ = write!(text, "{} ", name(node)));
    text.pop();
    if network.count() == 1 && network.edges().is_empty() && text.contains('.') {
        // Written only once, the name would be read as the name of a file.
        text = format!("{text} {text}");
    }
    text
}
