//! Formulas in TeX's notation, as trees that can be set in the bundled font or written back as safe TeX.

mod layout;
mod read;

pub use layout::Laid;
pub use read::read;

use itertools::Itertools;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Sign(char, Class, Lettering),
    /// Words, as in `\text{if }`.
    Text(String),
    /// The name of a function, such as `mex`.
    Function(String),
    Row(Vec<Self>),
    /// Without its bar, it is the inside of a binomial coefficient.
    Fraction {
        parts: Box<[Self; 2]>,
        has_bar: bool,
    },
    Root {
        inner: Box<Self>,
        index: Option<Box<Self>>,
    },
    Scripts {
        base: Box<Self>,
        below: Option<Box<Self>>,
        above: Option<Box<Self>>,
    },
    /// Brackets that grow with what they hold.
    Fenced([Option<char>; 2], Box<Self>),
    Overline(Box<Self>),
    Struck(Box<Self>),
    /// A space that was asked for, in ems.
    Space(f64),
    /// The space round an operator, in ems, which TeX adds by itself.
    Gap(f64),
}

/// What decides the space round a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Ordinary,
    Large,
    Binary,
    Relation,
    Opening,
    Closing,
    Punctuation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lettering {
    /// Letters slant, and all else is upright.
    #[default]
    Usual,
    Upright,
    Bold,
    Calligraphic,
    Blackboard,
}

impl Node {
    /// The formula on one line, for a list, a bookmark or a screen reader.
    pub fn in_line(&self) -> String {
        let bracketed = |node: &Self| match node.in_line() {
            text if text.chars().all(char::is_alphanumeric) => text,
            text => format!("({text})"),
        };
        match self {
            Self::Sign(sign, ..) => sign.to_string(),
            Self::Text(text) | Self::Function(text) => text.clone(),
            Self::Row(nodes) => nodes.iter().map(Self::in_line).collect(),
            Self::Fraction { parts, has_bar } => {
                parts.iter().map(bracketed).join(if *has_bar { "/" } else { " choose " })
            }
            Self::Root { inner, index } => {
                format!("{}√{}", index.as_deref().map(bracketed).unwrap_or_default(), bracketed(inner))
            }
            Self::Scripts { base, below, above } => {
                let script = |sign, node: &Option<Box<Self>>| {
                    node.as_deref().map(|node| format!("{sign}{}", bracketed(node))).unwrap_or_default()
                };
                base.in_line() + &script('_', below) + &script('^', above)
            }
            Self::Fenced([open, close], inner) => {
                open.iter().copied().chain(inner.in_line().chars()).chain(*close).collect()
            }
            Self::Overline(inner) => inner.in_line() + "\u{305}",
            Self::Struck(inner) => inner.in_line() + "\u{338}",
            Self::Space(_) | Self::Gap(_) => " ".into(),
        }
    }
}
