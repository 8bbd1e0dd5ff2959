//! From the parser's events to a tree, with the spaces round its operators.

use super::{Class, Lettering, Node};
use pulldown_latex::event::{
    Content, DelimiterType, DimensionUnit, Event, Font, Grouping, ScriptPosition, ScriptType, StateChange, Visual,
};
use pulldown_latex::{Parser, Storage};

const LONGEST: usize = 500;
const MOST_EVENTS: usize = 1000;
const DEEPEST: usize = 20;
const OWN_COMMANDS: &str = r"\def\mex{\operatorname{mex}}\def\gcd{\operatorname{gcd}}";

/// Reads what stands between two dollar signs. The error says why it cannot be set.
pub fn read(source: &str) -> Result<Vec<Node>, String> {
    if source.len() > LONGEST {
        return Err(format!("a formula can have at most {LONGEST} characters"));
    }
    if source.replace(r"\%", "").contains('%') {
        return Err(r"TeX would skip all after `%`: write `\%`".into());
    }
    // The parser panics on some of this command's arguments.
    if source.contains(r"\char") {
        return Err(r"`\char` is not a known command".into());
    }
    let (whole, storage) = (format!("{OWN_COMMANDS}{source}"), Storage::new());
    let events: Vec<Event> =
        Parser::new(&whole, &storage).take(MOST_EVENTS).collect::<Result<_, _>>().map_err(|error| {
            unknown_command(source).map_or_else(|| cause(&error), |name| format!("`{name}` is not a known command"))
        })?;
    if events.len() == MOST_EVENTS {
        return Err("the formula is too long".into());
    }
    Reader { events: events.into_iter().peekable(), depth: 0 }.row(Lettering::Usual)
}

fn cause(error: &pulldown_latex::ParserError) -> String {
    error.to_string().lines().next().unwrap_or_default().trim_start_matches("parsing error: ").into()
}

fn unknown_command(source: &str) -> Option<String> {
    let source = source.replace(r"\\", " ");
    let names = source.split('\\').skip(1).filter_map(|rest| rest.split(|sign: char| !sign.is_alphabetic()).next());
    names.filter(|name| !name.is_empty()).map(|name| format!("\\{name}")).find(|command| {
        let (text, storage) = (format!("{OWN_COMMANDS}{command}"), Storage::new());
        let first = Parser::new(&text, &storage).next();
        first.is_some_and(|event| event.is_err_and(|error| cause(&error).contains("unknown")))
    })
}

struct Reader<'a> {
    events: std::iter::Peekable<std::vec::IntoIter<Event<'a>>>,
    depth: usize,
}

impl Reader<'_> {
    /// Reads up to the end of the group.
    fn row(&mut self, mut lettering: Lettering) -> Result<Vec<Node>, String> {
        let mut nodes = Vec::new();
        while self.events.peek().is_some_and(|event| *event != Event::End) {
            match self.events.next_if(|event| matches!(event, Event::StateChange(_))) {
                Some(Event::StateChange(StateChange::Font(font))) => lettering = lettering_of(font),
                Some(Event::StateChange(StateChange::Color(_))) => {
                    return Err("a formula takes the colour of its line".into());
                }
                Some(_) => {}
                None => nodes.push(self.element(lettering)?),
            }
        }
        self.events.next();
        Ok(spaced(nodes))
    }

    fn element(&mut self, lettering: Lettering) -> Result<Node, String> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(format!("a formula can be nested at most {DEEPEST} deep"));
        }
        let event = self.events.next().ok_or("something is missing at the end")?;
        let mut next = || self.element(lettering).map(Box::new);
        let node = match event {
            Event::Content(content) => leaf(content, lettering),
            Event::Begin(Grouping::Normal) => Node::Row(self.row(lettering)?),
            Event::Begin(Grouping::LeftRight(open, close)) => {
                Node::Fenced([open, close], Node::Row(self.row(lettering)?).into())
            }
            Event::Visual(Visual::SquareRoot) => Node::Root { inner: next()?, index: None },
            Event::Visual(Visual::Root) => Node::Root { inner: next()?, index: Some(next()?) },
            Event::Visual(Visual::Fraction(bar)) => {
                Node::Fraction { parts: [*next()?, *next()?].into(), has_bar: bar.is_none_or(|bar| bar.value > 0.0) }
            }
            Event::Visual(Visual::Negation) => Node::Struck(next()?),
            Event::Script { ty, position } => {
                let base = next()?;
                let below = (ty != ScriptType::Superscript).then(&mut next).transpose()?;
                let above = (ty != ScriptType::Subscript).then(&mut next).transpose()?;
                match (&*base, above.as_deref()) {
                    (_, Some(Node::Sign('‾', ..))) if below.is_none() => Node::Overline(base),
                    (Node::Sign(_, Class::Large, _) | Node::Function(_), _) => Node::Scripts { base, below, above },
                    _ if position == ScriptPosition::AboveBelow => {
                        return Err("of the marks above or below a letter, only `\\overline` can be set".into());
                    }
                    _ => Node::Scripts { base, below, above },
                }
            }
            Event::Space { width, .. } => Node::Space(width.map_or(0.0, |width| {
                let per_em = match width.unit {
                    DimensionUnit::Em => 1.0,
                    DimensionUnit::Mu => 18.0,
                    _ => 10.0,
                };
                (f64::from(width.value) / per_em).clamp(-0.3, 4.0)
            })),
            Event::StateChange(_) => Node::Row(Vec::new()),
            Event::Begin(_) | Event::End | Event::EnvironmentFlow(_) => {
                return Err("a formula has one line, and no environment".into());
            }
        };
        self.depth -= 1;
        Ok(node)
    }
}

fn lettering_of(font: Option<Font>) -> Lettering {
    match font {
        None | Some(Font::Italic | Font::SansSerifItalic) => Lettering::Usual,
        Some(Font::UpRight | Font::SansSerif | Font::Monospace | Font::Fraktur) => Lettering::Upright,
        Some(Font::Script | Font::BoldScript) => Lettering::Calligraphic,
        Some(Font::DoubleStruck | Font::DoubleStruckItalic) => Lettering::Blackboard,
        Some(_) => Lettering::Bold,
    }
}

fn leaf(content: Content, lettering: Lettering) -> Node {
    let sign = |sign: char, class: Class| {
        let printed = "*∗ -− '′".split(' ').find_map(|pair| pair.strip_prefix(sign)?.chars().next());
        Node::Sign(printed.unwrap_or(sign), class, lettering)
    };
    match content {
        Content::Text(text) => Node::Text(
            "%$&#_{} ".chars().fold(text.into(), |text, sign| text.replace(&format!("\\{sign}"), &sign.to_string())),
        ),
        Content::Function(name) => Node::Function(name.into()),
        Content::Number(digits) => Node::Row(digits.chars().map(|digit| sign(digit, Class::Ordinary)).collect()),
        Content::Ordinary { content, .. } | Content::BinaryOp { content: content @ ('/' | '?'), .. } => {
            sign(content, Class::Ordinary)
        }
        Content::LargeOp { content, .. } => sign(content, Class::Large),
        Content::BinaryOp { content, .. } => sign(content, Class::Binary),
        Content::Relation { content, .. } => {
            let mut buffer = [0; 8];
            match &String::from_utf8_lossy(content.encode_utf8_to_buf(&mut buffer)).chars().collect::<Vec<_>>()[..] {
                &[first, '\u{338}'] => Node::Struck(sign(first, Class::Relation).into()),
                &[only] => sign(only, Class::Relation),
                both => Node::Row(both.iter().map(|&one| sign(one, Class::Relation)).collect()),
            }
        }
        Content::Delimiter { content, ty: DelimiterType::Open, .. } => sign(content, Class::Opening),
        Content::Delimiter { content, ty: DelimiterType::Close, .. } => sign(content, Class::Closing),
        Content::Delimiter { content, .. } | Content::Punctuation(content @ '.') => sign(content, Class::Ordinary),
        Content::Punctuation(content) => sign(content, Class::Punctuation),
    }
}

fn class_of(node: &Node) -> Class {
    match node {
        Node::Sign(_, class, _) => *class,
        Node::Function(name) if name == "mod" => Class::Binary,
        Node::Function(_) => Class::Large,
        Node::Scripts { base: inner, .. } | Node::Struck(inner) => class_of(inner),
        Node::Row(nodes) if !nodes.is_empty() && nodes.iter().all(|node| class_of(node) == Class::Relation) => {
            Class::Relation
        }
        _ => Class::Ordinary,
    }
}

/// Puts in TeX's spaces. An operator with nothing to work on, as in −1 or {0 | ∗}, is an ordinary sign.
fn spaced(nodes: Vec<Node>) -> Vec<Node> {
    use Class::{Binary, Closing, Large, Opening, Ordinary, Punctuation, Relation};
    let mut classes: Vec<Class> = nodes.iter().map(class_of).collect();
    for index in 0..classes.len() {
        let has_left = index > 0 && matches!(classes[index - 1], Ordinary | Closing);
        let has_right = classes.get(index + 1).is_some_and(|next| !matches!(next, Relation | Closing | Punctuation));
        if classes[index] == Binary && !(has_left && has_right) {
            classes[index] = if matches!(nodes[index], Node::Function(_)) { Large } else { Ordinary };
        }
    }
    let mut spaced = Vec::new();
    for (index, node) in nodes.into_iter().enumerate() {
        let gap = match (index.checked_sub(1).map(|before| classes[before]), classes[index]) {
            (None | Some(Opening), _) | (_, Closing | Punctuation) | (Some(Relation), Relation) => None,
            (Some(Relation), _) | (_, Relation) => Some(5.0),
            (Some(Binary), _) | (_, Binary) => Some(4.0),
            (Some(Punctuation), _) | (Some(Large), Ordinary) | (_, Large) => Some(3.0),
            _ => None,
        };
        spaced.extend(gap.map(|eighteenths| Node::Gap(eighteenths / 18.0)));
        spaced.push(node);
    }
    spaced
}
