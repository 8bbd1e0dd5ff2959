//! The [`Rules`] of a game on a board.

use super::amazons;
use super::board::Look;
use super::mirror::{MOST_CELLS_SEARCHED, MirrorFirst};
use super::named::{self, Named, Source};
use super::solving::{GridSolving, OnGrid};
use crate::engines::pictures::{self, Changes};
use crate::engines::regions::{BoardSolver, Convention};
use crate::kit::rule_file::RuleText;
use crate::language::Ending;
use crate::language::pictures::{BoardRules, EMPTY, Grid};
use crate::solver::values::{Partizan, Valuer};
use crate::solver::{CycleGuess, FastPath, Loopy, MoveSource, Outcome, Play, Properties, Rules, SearchInTurn, Side};
use crate::text::TextError;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

#[derive(Debug)]
struct Definition {
    named: Option<&'static Named>,
    origin: RuleText,
    rules: Arc<BoardRules>,
    pieces: Vec<u8>,
    look: Look,
    is_partizan: bool,
    fingerprint: u64,
    /// `None` if the game always ends.
    cycles: Option<CycleGuess<Grid>>,
}

#[derive(Clone, Debug)]
pub struct BoardGame {
    definition: Arc<Definition>,
    /// Whether Left has the moves that the rules give to Right, and Right those of Left.
    pub(super) is_negated: bool,
}

impl BoardGame {
    fn new(named: Option<&'static Named>, origin: RuleText, rules: BoardRules) -> Self {
        // Rules that were copied from a named game keep its look for as long as they keep its title.
        let is_copied_from = |game: &&Named| origin.text.starts_with(&format!("# {}:", game.title));
        let has_own_moves = named.is_some_and(|game| !matches!(game.source, Source::File(_)));
        let definition = Definition {
            look: named.or_else(|| named::ALL.iter().find(is_copied_from)).map_or(Look::Letters, |game| game.look),
            pieces: rules.pieces(),
            is_partizan: has_own_moves || rules.is_partizan(),
            fingerprint: FxBuildHasher.hash_one((named.map(|game| game.name), &origin.text)),
            cycles: (!has_own_moves && !pictures::always_ends(&rules)).then(CycleGuess::default),
            rules: rules.into(),
            named,
            origin,
        };
        Self { definition: definition.into(), is_negated: false }
    }

    /// The game at this place in [`named::ALL`].
    pub(super) fn of_named(index: usize) -> Self {
        static GAMES: [OnceLock<BoardGame>; named::ALL.len()] = [const { OnceLock::new() }; _];
        let game = &named::ALL[index];
        let text = if let Source::File(text) = game.source { text } else { "" };
        GAMES[index].get_or_init(|| Self::new(Some(game), RuleText::inline(text), game.rules())).clone()
    }

    pub(super) fn of_file(origin: RuleText) -> Result<Self, TextError> {
        let rules = BoardRules::read(&origin.text)?;
        let game = Self::new(None, origin, rules);
        let Some((cause, past_limit)) = game.why_no_position(&game.pictures().start) else { return Ok(game) };
        let text = &game.origin().text;
        let lines = text.split_inclusive('\n').take_while(|line| !crate::text::Reader::new(line).eat_word("board"));
        let start = lines.map(str::len).sum::<usize>();
        let place = start..start + text[start..].lines().next().map_or(0, str::len);
        Err(TextError { past_limit, ..TextError::new(place, cause).located(text) })
    }

    pub(super) fn named(&self) -> Option<&'static Named> {
        self.definition.named
    }

    pub(super) fn origin(&self) -> &RuleText {
        &self.definition.origin
    }

    pub(super) fn pictures(&self) -> &BoardRules {
        &self.definition.rules
    }

    /// The letters that its cells may hold.
    pub(super) fn pieces(&self) -> &[u8] {
        &self.definition.pieces
    }

    pub(super) fn look(&self) -> Look {
        self.definition.look
    }

    fn is_amazons(&self) -> bool {
        self.named().is_some_and(|game| matches!(game.source, Source::Amazons))
    }

    /// Whether its moves are all pictures, play always ends, and the last move wins.
    pub(super) fn may_have_a_mirror(&self) -> bool {
        let rules = self.pictures();
        !self.is_amazons()
            && self.definition.cycles.is_none()
            && rules.endings.is_empty()
            && !rules.ends_in_its_own_way()
    }

    /// Why play cannot start from this board, and whether that is for its size.
    pub(super) fn why_no_position(&self, grid: &Grid) -> Option<(String, bool)> {
        if pictures::is_too_slow(self.pictures(), grid) {
            return Some(("these pictures have too many runs for a board this large: they may lie on it in at most 30 million ways".into(), true));
        }
        self.pictures().never.iter().find_map(|pattern| {
            let place = super::text::cell_name(grid, pictures::shown(pattern, grid)?);
            Some((format!("the rules never allow `{}`, which this board has at {place}", pattern.pictures()[0]), false))
        })
    }

    pub(super) fn picture_ending(&self, at: &Grid) -> Option<Ending> {
        pictures::ending(self.pictures(), at)
    }

    pub(super) fn allows(&self, at: &Grid) -> bool {
        at.cells().iter().all(|piece| !piece.is_ascii_uppercase() || self.pieces().contains(piece))
            && self.why_no_position(at).is_none()
    }

    /// The moves that one line of the file gives, to either side.
    pub(super) fn moves_of_line(&self, at: &Grid, line: usize) -> impl Iterator<Item = Changes> + use<> {
        let mut rules = self.pictures().clone();
        rules.moves.retain(|rule| rule.line == line);
        pictures::moves(&rules.into(), at, None)
    }
}

/// Rules are equal if their text is. The name of their file is ignored.
impl PartialEq for BoardGame {
    fn eq(&self, other: &Self) -> bool {
        let identity =
            |game: &Self| (game.is_negated, game.definition.fingerprint, game.named().map(|named| named.name));
        identity(self) == identity(other)
            && (Arc::ptr_eq(&self.definition, &other.definition) || self.origin().text == other.origin().text)
    }
}

impl Eq for BoardGame {}

impl Hash for BoardGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.definition.fingerprint, self.is_negated).hash(state);
    }
}

impl Rules for BoardGame {
    type Position = Grid;
    type Move = Changes;

    fn moves(&self, at: &Grid, side: Option<Side>) -> impl MoveSource<Self> + use<> {
        let side = side.map(|side| self.side_in_rules(side));
        if self.is_amazons() {
            itertools::Either::Left(amazons::moves(at, side))
        } else {
            itertools::Either::Right(pictures::moves(&self.definition.rules, at, side))
        }
    }

    fn after(&self, at: &Grid, changes: &Changes) -> Grid {
        at.with(changes.iter().map(|&(cell, piece)| (cell.into(), piece)))
    }

    fn move_between(&self, from: &Grid, to: &Grid) -> Option<Changes> {
        let differing = (0..).zip(from.cells().iter().zip(to.cells())).filter(|(_, (was, is))| was != is);
        let changes: Changes = differing.map(|(cell, (_, &piece))| (cell, piece)).collect();
        let has_same_size = (from.width(), from.height()) == (to.width(), to.height());
        self.all_moves(from).find(|chosen| has_same_size && *chosen == changes)
    }

    fn weight(&self, at: &Grid) -> u64 {
        100 + 4 * at.cells().len() as u64
    }

    fn ending(&self, at: &Grid, play: Play, mover: Side) -> Outcome {
        self.picture_ending(at)
            .map_or(self.convention(play).when_stuck, |ending| ending.outcome(self.side_in_rules(mover)))
    }

    fn properties(&self) -> Properties<'_, Self> {
        let (rules, may_never_end) = (self.pictures(), self.definition.cycles.is_some());
        Properties {
            partizan: self.definition.is_partizan.then_some(self),
            loopy: may_never_end.then_some(self),
            may_never_end,
            why_not_summable: rules.ends_in_its_own_way().then_some(
                "These rules say for themselves who wins at the end, so they are neither summed nor played misère.",
            ),
            has_winning_positions: !rules.endings.is_empty(),
            may_end_in_a_draw: rules.may_end_in_a_draw(),
            convert_position: Some(|rules, _, at| rules.allows(at).then(|| at.clone())),
            steps_a_move: 300,
            winning_moves_are_costly: |at| {
                at.height() > 1 && at.cells().iter().filter(|&&piece| piece == EMPTY).count() > MOST_CELLS_SEARCHED
            },
            ..Properties::default()
        }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(match &self.definition.cycles {
            Some(_) => Box::new(SearchInTurn::new(self, play)),
            None if play == Play::Normal => Box::new(MirrorFirst::new(self)),
            None => Box::new(GridSolving::new(self, play)),
        })
    }
}

impl OnGrid for BoardGame {
    fn side_in_rules(&self, side: Side) -> Side {
        if self.is_negated { side.other() } else { side }
    }

    fn convention(&self, play: Play) -> Convention {
        let rules = self.pictures();
        let stuck = if rules.is_misere { Play::Misere } else { play }.when_stuck();
        Convention {
            when_stuck: if rules.draws_if_stuck { Outcome::Draw } else { stuck },
            has_values: play == Play::Normal && !rules.ends_in_its_own_way(),
            is_partizan: self.definition.is_partizan,
        }
    }

    fn solver(&self, size: [usize; 2], play: Play) -> Option<Box<dyn BoardSolver>> {
        match &self.definition.cycles {
            Some(_) => None,
            None if self.is_amazons() => Some(amazons::solver(size, self.convention(play))),
            None => pictures::solver(self.pictures(), size, self.convention(play)),
        }
    }
}

impl Partizan<Self> for BoardGame {
    fn is_partizan(&self, _: &Grid) -> bool {
        true
    }

    fn negative(&self, at: &Grid) -> (Self, Grid) {
        (Self { is_negated: !self.is_negated, ..self.clone() }, at.clone())
    }

    fn valuer(&self) -> Option<Box<dyn Valuer<Self>>> {
        Some(Box::new(GridSolving::new(self, Play::Normal)))
    }
}

impl Loopy<Self> for BoardGame {
    fn may_cycle(&self, at: &Grid) -> bool {
        self.definition.cycles.as_ref().is_some_and(|cycles| cycles.may_cycle(self, at))
    }

    fn note_cycle(&self) {
        if let Some(cycles) = &self.definition.cycles {
            cycles.note_cycle();
        }
    }
}
