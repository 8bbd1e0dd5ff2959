//! The one gate between the solver's answers and anything a person can see or hear.

use super::OverlayKind;
use crate::solver::graph::{CellLabels, Labelled, Labels, WantedLabels};
use crate::solver::questions::{
    BestEffort, BestLine, CellValues, ClassesLeft, Comparison, DrawingMoves, Greens, Lengths, MovesToEnd,
    OptionsByValue, PieceValues, Question, ValuesLeft, Verdict, WinningMoves,
};
use crate::solver::table::{HeapValues, PeriodReport, Periodicity, Scatter, Table};
use crate::solver::values::{
    Cooled, Dyadic, OptionValue, OptionValues, Thermograph, ThermographOf, Value, ValueOf, ValuesOf,
};
use crate::solver::{
    Answer, Answers, Game, Move, Nimber, Outcome, Part, Play, Region, Remoteness, Rules, RulesExt, Side,
};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;

/// Past this many cells, a table is not labelled a position at a time.
pub const MOST_CELLS: u64 = 40_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Hide,
    #[default]
    Outcome,
    Values,
}

/// The settings that decide which answers are visible.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disclosure {
    pub level: Level,
    /// While colouring step by step, how many steps are done.
    pub step: Option<u64>,
    /// The overlays on show, each with its number of stages shown. They may reveal answers that `level` hides.
    pub overlays: Vec<(&'static str, u64)>,
    /// The position of which "why?" was asked.
    pub why: Option<Game>,
    /// Whether it was asked of a value on show, so that the answer may give values.
    pub why_is_of_value: bool,
    /// The game for which one winning move is visible, even while all other answers are hidden.
    pub hint_for: Option<Game>,
}

impl Disclosure {
    pub fn overlay_stage(&self, name: &str) -> u64 {
        self.overlays.iter().find(|(shown, _)| *shown == name).map_or(0, |(_, stage)| *stage)
    }
}

/// The visible answers about one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisibleLabel {
    pub outcome: Outcome,
    pub value: Option<Nimber>,
    /// The outcome whoever starts, for a cell of a game whose sides differ.
    pub class: Option<Outcome>,
    /// While colouring step by step, how many steps ago it was coloured.
    pub age: Option<u64>,
}

impl VisibleLabel {
    pub fn is_fresh(self) -> bool {
        self.age == Some(0)
    }
}

/// The labels of a list of positions, with `None` for each that is still hidden.
pub struct Colouring {
    pub told: Vec<Option<VisibleLabel>>,
    /// The steps it takes to colour them all, if they were counted.
    pub steps: u64,
}

/// The solver's answers, filtered by a [`Disclosure`]. Boards get their answers only through this.
#[derive(Clone, Copy)]
pub struct VisibleAnswers<'a> {
    answers: &'a Answers,
    disclosure: &'a Disclosure,
    play: Play,
    has_values: bool,
    parts: usize,
    level: Level,
    step: Option<u64>,
    counts_steps: bool,
    /// Whether values are shown without having been asked for, and so must not take long.
    are_values_extra: bool,
}

impl<'a> VisibleAnswers<'a> {
    pub fn new(answers: &'a Answers, disclosure: &'a Disclosure, game: &Game) -> Self {
        Self {
            answers,
            disclosure,
            play: game.play,
            has_values: game.why_no_value().is_none(),
            parts: game.parts.len(),
            level: disclosure.level,
            step: disclosure.step,
            counts_steps: false,
            are_values_extra: false,
        }
    }

    /// Makes all answers visible. Use it only for an explanation or a caption that the user explicitly asked for.
    pub fn revealing(self) -> Self {
        Self { level: Level::Values, step: None, are_values_extra: false, ..self }
    }

    pub fn at_most(self, level: Level) -> Self {
        Self { level: self.level.min(level), ..self }
    }

    /// Switches to another play convention, showing outcomes at most.
    pub fn under(self, play: Play) -> Self {
        Self { play, ..self.at_most(Level::Outcome) }
    }

    /// Makes a [`Colouring`] count its steps even when it is not being stepped through.
    pub fn counting_steps(self) -> Self {
        Self { counts_steps: true, ..self }
    }

    /// The level in force: not every game has values.
    pub fn level(self) -> Level {
        self.level.min(if self.has_values { Level::Values } else { Level::Outcome })
    }

    pub fn step(self) -> Option<u64> {
        if self.level > Level::Hide { self.step } else { None }
    }

    /// How many stages of this overlay are on show.
    pub fn overlay(self, overlay: impl OverlayKind) -> u64 {
        self.overlay_named(overlay.name())
    }

    pub fn overlay_named(self, name: &str) -> u64 {
        self.disclosure.overlay_stage(name)
    }

    /// The game of which "why?" was asked, with its colour, if that can be seen. It may be a single part of a sum.
    pub fn asked_about(self) -> Option<(&'a Game, Outcome)> {
        let game = self.disclosure.why.as_ref()?;
        Some((game, self.outcome(game).done()?))
    }

    /// Like [`Self::asked_about`], if that is a position of the whole game on show.
    pub fn why(self) -> Option<(&'a Game, Outcome)> {
        self.asked_about().filter(|(game, _)| game.parts.len() == self.parts)
    }

    /// Whether a proved pattern can colour this game where no table reaches.
    pub fn knows_a_pattern(self, game: &Game) -> bool {
        self.answers.knows_a_pattern(game)
    }

    pub fn is_asked_about_a_value(self) -> bool {
        self.disclosure.why_is_of_value
    }

    /// Asks whatever the level. Use it only for a question whose answer says nothing of who wins.
    pub fn ask_ungated<Q: Question>(self, question: Q) -> Answer<Arc<Q::Answer>> {
        self.answers.ask(question)
    }

    fn ask<Q: Question>(self, needs: Level, question: impl FnOnce() -> Q) -> Answer<Arc<Q::Answer>> {
        if self.level() >= needs { self.answers.ask(question()) } else { Answer::Hidden }
    }

    /// Asks about a game only once the colouring has reached it.
    fn ask_once_coloured<Q: Question>(
        self,
        game: &Game,
        needs: Level,
        question: impl FnOnce() -> Q,
    ) -> Answer<Arc<Q::Answer>> {
        let reached = || self.positions(&[game.clone()].into()).is_some_and(|colouring| colouring.told[0].is_some());
        if self.step().is_none() || reached() { self.ask(needs, question) } else { Answer::Hidden }
    }

    /// Gives no answer during a stepped colouring, where it would reveal positions that are not yet coloured.
    fn ask_unless_stepping<Q: Question>(self, needs: Level, question: impl FnOnce() -> Q) -> Option<Arc<Q::Answer>> {
        if self.step().is_none() { self.ask(needs, question).done() } else { None }
    }

    pub fn outcome(self, game: &Game) -> Answer<Outcome> {
        self.ask_once_coloured(game, Level::Outcome, || Verdict(game.clone())).map(|outcome| *outcome)
    }

    /// The outcome class, which combines both players moving first. For an impartial game it equals `outcome`.
    pub fn class(self, game: &Game) -> Answer<Outcome> {
        match Side::BOTH.map(|side| self.outcome(&game.with_turn(side))) {
            [Answer::Done(left), right] => right.map(|right| Outcome::of_both([left, right])),
            [unknown, _] => unknown,
        }
    }

    /// Reveals values if outcomes are visible, so that a sum can show how its outcome was worked out.
    pub fn revealing_summands(self) -> Self {
        if self.level() == Level::Outcome && self.step().is_none() {
            Self { are_values_extra: true, ..self.revealing() }
        } else {
            self
        }
    }

    pub fn value(self, game: &Game) -> Option<Value> {
        if game.is_partizan() {
            return self.about_value(game, ValueOf).done()?.as_ref().clone();
        }
        self.ask_once_coloured(game, Level::Values, || ValueOf(game.clone())).done()?.as_ref().clone()
    }

    /// Asks about a canonical form. That can cost far more than the outcome, so an extra one gets only a short try,
    /// once finding the outcome has filled what tables it may.
    fn about_value<Q: Question>(self, game: &Game, question: impl FnOnce(Game) -> Q) -> Answer<Arc<Q::Answer>> {
        let question = question(game.with_turn(Side::Left));
        match self.step() {
            // A colouring in progress finds only Grundy values.
            Some(_) => Answer::Hidden,
            None if !self.are_values_extra => self.ask(Level::Values, || question),
            None if self.outcome(game).done().is_some() => self.ask(Level::Values, || BestEffort(question)),
            None => Answer::Hidden,
        }
    }

    pub fn thermograph(self, game: &Game) -> Answer<Option<Thermograph>> {
        self.about_value(game, ThermographOf).map(|thermograph| thermograph.as_ref().clone())
    }

    pub fn cooled(self, game: &Game, by: &Dyadic) -> Option<Value> {
        self.about_value(game, |game| BestEffort(Cooled(game, by.clone()))).done()?.as_ref().clone()
    }

    /// The Grundy value. For a partizan game it returns `None` without starting any work.
    pub fn grundy(self, game: &Game) -> Option<Nimber> {
        if game.is_partizan() { None } else { self.value(game)?.grundy() }
    }

    pub fn option_values(self, game: &Game, part: usize) -> Option<Arc<Vec<OptionValue>>> {
        self.about_value(game, |game| OptionValues(game, part)).done()
    }

    pub fn classes_left<R: Rules>(
        self,
        game: &Game,
        part: usize,
        moves: &[R::Move],
    ) -> Option<Arc<FxHashMap<R::Move, Outcome>>> {
        // These wait for the winning moves, which matter more and need the same tables.
        self.winning_moves(game).done()?;
        self.about_moves(game, || ClassesLeft::<R> { game: game.clone(), part, moves: moves.into() }).done()
    }

    pub fn moves_to_end(self, game: &Game) -> Option<u64> {
        self.ask_once_coloured(game, Level::Outcome, || MovesToEnd(game.clone())).done()?.ends()
    }

    pub fn winning_moves(self, game: &Game) -> Answer<Arc<Vec<Move>>> {
        self.ask_once_coloured(game, Level::Outcome, || WinningMoves(game.clone()))
    }

    /// Asks a board's own question about which moves win. The answer is hidden whenever `winning_moves` is.
    pub fn about_moves<Q: Question>(self, game: &Game, question: impl FnOnce() -> Q) -> Answer<Arc<Q::Answer>> {
        self.ask_once_coloured(game, Level::Outcome, question)
    }

    /// Asks about the outcomes of a whole table. The answer is hidden during a stepped colouring.
    pub fn about_table<Q: Question>(self, question: Q) -> Answer<Arc<Q::Answer>> {
        if self.step().is_none() { self.ask(Level::Outcome, || question) } else { Answer::Hidden }
    }

    pub fn drawing_moves(self, game: &Game) -> Option<Arc<Vec<Move>>> {
        if game.may_draw() {
            self.ask_once_coloured(game, Level::Outcome, || DrawingMoves(game.clone())).done()
        } else {
            Some(Arc::default())
        }
    }

    pub fn best_line(self, game: &Game, most_moves: usize) -> Option<Arc<Vec<Game>>> {
        self.ask_unless_stepping(Level::Outcome, || BestLine(game.clone(), most_moves))
    }

    pub fn lengths<R: Rules>(
        self,
        rules: &R,
        positions: impl FnOnce() -> Vec<R::Position>,
    ) -> Option<Arc<Vec<Remoteness>>> {
        self.ask_unless_stepping(Level::Outcome, || Lengths(rules.clone(), positions()))
    }

    /// One winning move, or `None` if no move wins. It is hidden unless a hint was asked for this game.
    pub fn hint(self, game: &Game) -> Answer<Option<Move>> {
        if self.disclosure.hint_for.as_ref() != Some(game) {
            return Answer::Hidden;
        }
        self.answers.ask(WinningMoves(game.clone())).map(|moves| moves.first().cloned())
    }

    pub fn values_left<R: Rules>(
        self,
        game: &Game,
        part: usize,
        moves: impl FnOnce() -> Vec<R::Move>,
    ) -> Option<Arc<FxHashMap<R::Move, Nimber>>> {
        let question = || ValuesLeft::<R> { game: game.clone(), part, moves: moves() };
        if game.is_partizan() { None } else { self.ask_once_coloured(game, Level::Values, question).done() }
    }

    pub fn piece_values(self, part: &Part) -> Option<Arc<Vec<Nimber>>> {
        let is_impartial = !Game::of(part.clone(), self.play).is_partizan();
        if is_impartial { self.ask_unless_stepping(Level::Values, || PieceValues(part.clone())) } else { None }
    }

    pub fn greens<R: Rules>(self, rules: &R, region: &Region) -> Option<Arc<Vec<[u64; 2]>>> {
        // Where the sides differ, a point is neither green nor red.
        if rules.properties().partizan.is_some() {
            return None;
        }
        self.ask_unless_stepping(Level::Outcome, || Greens(rules.clone(), self.play, region.clone()))
    }

    pub fn cell_values<R: Rules>(self, rules: &R, region: &Region) -> Option<Arc<Vec<Nimber>>> {
        self.ask_unless_stepping(Level::Values, || CellValues(rules.clone(), region.clone()))
    }

    pub fn comparison(self, game: &Game, other: &Game) -> Answer<Option<Ordering>> {
        self.ask(Level::Values, || Comparison(game.clone(), other.clone())).map(|order| *order)
    }

    pub fn options_by_value(self, game: &Game) -> Answer<Arc<BTreeMap<u64, Vec<Move>>>> {
        self.ask_once_coloured(game, Level::Values, || OptionsByValue(game.clone()))
    }

    fn row_question(self, table: &Table, heaps: Range<u64>) -> HeapValues {
        HeapValues { table: table.clone(), heaps, values: self.level() == Level::Values }
    }

    /// Below the level of values, every red heap counts as 1.
    pub fn row(self, table: &Table, heaps: Range<u64>) -> Option<Arc<Vec<Nimber>>> {
        self.ask_unless_stepping(Level::Outcome, || self.row_question(table, heaps))
    }

    pub fn scatter(self, table: &Table, heaps: Range<u64>, heaps_a_column: u64) -> Option<Arc<Vec<Vec<u64>>>> {
        self.ask_unless_stepping(Level::Outcome, || Scatter { row: self.row_question(table, heaps), heaps_a_column })
    }

    pub fn pattern(self, table: &Table, to: u64) -> Answer<Arc<PeriodReport>> {
        let question = || Periodicity { table: table.clone(), to, effort: u64::MAX };
        if self.step().is_none() { self.ask(Level::Values, question) } else { Answer::Hidden }
    }

    fn wanted(self) -> WantedLabels {
        WantedLabels {
            value: self.level() == Level::Values,
            class: false,
            rank: self.step().is_some() || self.counts_steps,
        }
    }

    /// Hides labels that the stepped colouring has not reached. Draws appear one step after the last finite rank.
    fn hide_unreached(self, labels: &[Labelled]) -> Colouring {
        let finite_steps = labels
            .iter()
            .filter(|label| label.rank != Remoteness::ENDLESS)
            .map(|label| label.rank + 1)
            .max()
            .unwrap_or(0);
        let rank = |label: &Labelled| {
            if labels.len() > 1 { label.rank.min(finite_steps) } else { label.rank }.saturating_add(1)
        };
        let visible_label = |label: &Labelled| {
            let age = match self.step() {
                Some(step) => Some(step.checked_sub(rank(label))?),
                None => None,
            };
            Some(VisibleLabel { outcome: label.outcome, value: label.value, class: label.class, age })
        };
        let steps = labels.iter().map(|label| label.rank.min(finite_steps) + 1).max().unwrap_or(0);
        Colouring { told: labels.iter().map(visible_label).collect(), steps }
    }

    pub fn positions(self, games: &Arc<[Game]>) -> Option<Colouring> {
        Some(self.hide_unreached(&self.ask(Level::Outcome, || Labels(games.clone(), self.wanted())).done()?))
    }

    /// Like [`Self::positions`], for the cells of a table, in which it is nobody's turn.
    pub fn table_cells(self, games: &Arc<[Game]>) -> Option<Colouring> {
        let question = || Labels(games.clone(), WantedLabels { class: true, ..self.wanted() });
        Some(self.hide_unreached(&self.ask(Level::Outcome, question).done()?))
    }

    pub fn values_of(self, games: impl FnOnce() -> Vec<Game>) -> Option<Arc<Vec<Option<Value>>>> {
        self.ask_unless_stepping(Level::Values, || ValuesOf(games()))
    }

    /// Labels the whole game with one part placed at each of [`Region::corners`] in turn.
    pub fn cells<R: Rules>(self, game: &Game, part: usize, region: &Region) -> Option<Colouring> {
        let (rules, _) = game.parts[part].get::<R>()?;
        if region.block_count() > MOST_CELLS {
            return None;
        }
        // The answer does not depend on where the part stands, so neither should the question.
        let game = game.with_part(part, Part::new(rules.clone(), rules.at_point([0, 0])?)).with_turn(Side::Left);
        let wanted = WantedLabels { class: true, ..self.wanted() };
        let question = || CellLabels::<R> { game, part, region: region.clone(), wanted, rules: PhantomData };
        Some(self.hide_unreached(&self.ask(Level::Outcome, question).done()?))
    }
}
