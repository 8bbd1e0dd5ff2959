//! Explanations that can be laid over a board.

use super::VisibleLabel;
use crate::figure::{Class, Ink, Mark};
use crate::solver::Outcome;

/// What an explanation is called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OverlayName {
    /// As a lesson file writes it.
    pub name: &'static str,
    pub title: &'static str,
}

/// An enum of the explanations that a board can draw, each in one or more stages. [`overlays`] makes one.
pub trait OverlayKind: Copy + 'static {
    const ALL: &'static [Self];
    /// In the order of `ALL`.
    const NAMES: &'static [OverlayName];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|overlay| overlay.name() == name)
    }
}

/// Declares an [`OverlayKind`], with a line `Variant = "name", "Title";` for each overlay.
macro_rules! overlays {
    ($(#[$doc:meta])* pub enum $kind:ident { $($(#[$about:meta])* $variant:ident = $name:literal, $title:literal;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($(#[$about])* $variant,)+
        }

        impl $crate::kit::OverlayKind for $kind {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [$crate::kit::OverlayName] = &[$($crate::kit::OverlayName { name: $name, title: $title }),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize].name
            }
        }
    };
}
pub(crate) use overlays;

overlays! {
    /// The overlays that every game has. The last two leave something out of the picture.
    pub enum CommonOverlay {
        Replies = "replies", "The refutations, one at a time";
        Proof = "proof", "The proof of the conjecture";
        NoToken = "no-token", "Without the token";
        NoMoves = "no-moves", "Without the moves";
    }
}

/// What an overlay says at one stage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub text: String,
    pub stages: u64,
}

impl Explanation {
    /// The text for this stage, counted from 1.
    pub fn staged<const N: usize>(stage: u64, texts: [String; N]) -> Self {
        Self { text: texts.into_iter().take(stage.max(1) as usize).next_back().unwrap_or_default(), stages: N as u64 }
    }

    pub fn only(text: impl Into<String>) -> Self {
        Self { text: text.into(), stages: 1 }
    }
}

/// The mark of a position. `largest` ends the scale of values.
pub fn mark_of(label: Option<VisibleLabel>, largest: u64) -> Mark {
    match label {
        None => Mark::Unknown,
        Some(VisibleLabel { class: Some(class), .. }) => class_mark(class),
        Some(VisibleLabel { value: Some(value), .. }) => Mark::Value { value: value.0, largest },
        Some(label) if label.outcome.is_green() && label.is_fresh() => Mark::NewGreen,
        Some(label) => mark_and_ink(label.outcome).0,
    }
}

/// An outcome's mark, and the ink for words about it.
pub fn mark_and_ink(outcome: Outcome) -> (Mark, Ink) {
    match outcome {
        Outcome::Previous => (Mark::Green, Ink::Green),
        Outcome::Next => (Mark::Red, Ink::Red),
        _ => (Mark::Draw, Ink::Draw),
    }
}

/// The mark of an outcome class, where the sides differ.
pub fn class_mark(class: Outcome) -> Mark {
    match class {
        Outcome::Left => Mark::Class(Class::Left),
        Outcome::Right => Mark::Class(Class::Right),
        Outcome::Previous => Mark::Class(Class::Zero),
        Outcome::Next => Mark::Class(Class::Fuzzy),
        Outcome::Draw => Mark::Draw,
    }
}

pub fn largest_value(labels: &[Option<VisibleLabel>]) -> Option<u64> {
    labels.iter().filter_map(|label| Some(label.as_ref()?.value?.0)).max()
}

/// The ink of the arrow from a position to one of its options, if that move is a reason for its label.
pub fn reason(from: VisibleLabel, to: Option<VisibleLabel>) -> Option<Ink> {
    let to = to.filter(|to| to.class.is_none())?;
    if from.value.is_some() && from.age.is_some() {
        Some(Ink::Indigo)
    } else if from.outcome.is_green() {
        Some(Ink::Red)
    } else if from.outcome == Outcome::Draw {
        (to.outcome == Outcome::Draw).then_some(Ink::Draw)
    } else {
        to.outcome.is_green().then_some(Ink::Green)
    }
}
