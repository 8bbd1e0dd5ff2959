//! A game's entry in the list of games: its names, its help texts and the traits that it implements.

use super::board::DynBoard;
use super::notation::{DynNotation, Typed};
use super::optional::{DynCommentary, DynExplanations, DynFromRuleFile, DynOnGraph, DynTabulated};
use super::{Board, Mode, PartState, ViewKind};
use crate::figure::{Ink, Pen};
use crate::solver::Part;
use crate::text::Reader;
use std::marker::PhantomData;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Heaps,
    Boards,
    Drawings,
    Own,
}

impl Group {
    pub const ALL: [(Self, &str); 4] =
        [(Self::Heaps, "Heaps"), (Self::Boards, "Boards"), (Self::Drawings, "Drawings"), (Self::Own, "Make your own")];
}

/// Each game's `mod.rs` has one, made as `Entry { title: …, ..Entry::of::<Nim>() }`.
pub struct Entry {
    pub title: &'static str,
    /// The name that books give it, where the title is another.
    pub also_known_as: Option<&'static str>,
    /// The heading that it stands under in the list of games.
    pub group: Group,
    /// The names that game text knows it by, the usual one first. A name may have several words.
    pub names: &'static [&'static str],
    /// Where two entries share a name: whether what follows the name is meant for this one.
    pub answers_to: Option<fn(&Reader) -> bool>,
    /// For a game whose name may be left out: whether what comes next is a position of it.
    pub starts_unnamed: Option<fn(&Reader) -> bool>,
    /// How its game text is written, for the help.
    pub text_help: &'static str,
    /// Short game texts, for `--help` and for a name that is typed alone.
    pub examples: &'static [&'static str],
    /// The names of the coordinates of its table, if it has one whatever its options.
    pub axes: &'static [&'static str],
    /// Positions to start from. The first is the one shown at launch.
    pub presets: fn() -> Vec<Preset>,
    /// Draws the game's icon, within a unit square about the origin.
    pub icon: fn(&mut Pen, Ink),

    /// What a move is called, as in "winning bite".
    pub move_word: &'static str,
    /// A sentence that explains the marks on the board.
    pub marks: &'static str,
    /// Whether its board marks each move by the outcome class that it leaves, where the sides differ.
    pub has_class_marks: bool,
    /// What to do after the first click of a move that takes several.
    pub after_a_draft: &'static str,
    /// What a worksheet asks to be done to the blank figure.
    pub task: &'static str,
    /// One line on what the pointer can do.
    pub gestures: fn(Mode) -> &'static str,
    /// A second picture that has a button of its own, with its title.
    pub featured_view: Option<(ViewKind, &'static str)>,
    /// The other pictures, and the parts of the board that can be shown alone.
    pub views: &'static [(ViewKind, &'static str)],

    pub notation: &'static dyn DynNotation,
    pub board: &'static dyn DynBoard,
    pub explanations: Option<&'static dyn DynExplanations>,
    /// The overlays that "Why?" opens, where they say more than a list of the moves would.
    pub why_overlays: &'static [&'static str],
    pub tabulated: Option<&'static dyn DynTabulated>,
    pub on_graph: Option<&'static dyn DynOnGraph>,
    pub rule_file: Option<&'static dyn DynFromRuleFile>,
    pub commentary: Option<&'static dyn DynCommentary>,
    /// Draws a position of about the same size for a worksheet, where changing its numbers would not do.
    pub nearby: Option<fn(&Part, &mut fastrand::Rng) -> Option<Part>>,
    /// Writes its moves as a rule file on this many numbers, in the order of its table's, so that claims can be proved.
    pub as_rule_file: fn(&Part, usize) -> Option<String>,
    /// Its controls in the side panel.
    #[cfg(feature = "gui")]
    pub panel: super::controls::Panel,
}

impl Entry {
    /// The game's notation and board, with no optional trait. An entry sets at least its title, names and presets.
    pub const fn of<G: Board>() -> Self {
        Self {
            title: "",
            also_known_as: None,
            group: Group::Boards,
            text_help: "",
            names: &[],
            answers_to: None,
            starts_unnamed: None,
            examples: &[],
            axes: &[],
            presets: Vec::new,
            icon: |_, _| {},
            move_word: "move",
            marks: "A mark says what that move leaves.",
            task: "Mark the moves that leave green.",
            gestures: |_| "Click to make a move.",
            featured_view: None,
            views: &[],
            notation: const { &Typed::<G>(PhantomData) },
            board: const { &Typed::<G>(PhantomData) },
            explanations: None,
            why_overlays: &[],
            tabulated: None,
            on_graph: None,
            rule_file: None,
            commentary: None,
            has_class_marks: false,
            after_a_draft: "Then choose in another heap, or take just these.",
            nearby: None,
            as_rule_file: |_, _| None,
            #[cfg(feature = "gui")]
            panel: |_, _| None,
        }
    }

    pub fn overlays(&self) -> &'static [super::OverlayName] {
        self.explanations.map_or(&[], |explanations| explanations.overlays())
    }
}

pub struct Preset {
    pub name: &'static str,
    pub text: String,
    pub state: PartState,
}

impl Preset {
    pub fn new(name: &'static str, text: &str) -> Self {
        Self { name, text: text.into(), state: PartState::default() }
    }
}
