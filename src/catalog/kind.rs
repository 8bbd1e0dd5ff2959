//! A game of the list, with its types erased.

use crate::figure::{Data, Figure, Ink, Pen, Rect};
use crate::kit::{
    Board, Colouring, DrawContext, Drawing, Explanation, InteractiveFigure, MOST_CELLS, Mode, Overlay, Preset, View,
    ViewKind, VisibleAnswers,
};
use crate::language::Axes;
use crate::network::Network;
use crate::solver::{Erased, Game, Meter, Part, Play, Solver, Stop};
use crate::text::{Reader, TextError};
use std::marker::PhantomData;

pub type CellPosition = Box<dyn Fn(usize) -> Option<Part>>;

/// [`Board`] and its supertraits for any game. A part of another game gets an empty answer.
pub trait Kind: Sync {
    fn names(&self) -> &'static [&'static str];
    fn title(&self) -> &'static str;
    /// The title of the variant that this part is of.
    fn title_of(&self, part: &Part) -> &'static str;
    fn answers_to(&self, options: &Reader) -> bool;
    /// How many coordinates its table has, where that does not depend on the options.
    fn dimensions(&self) -> usize;
    fn axes(&self, part: &Part) -> Axes;
    fn without_files(&self, part: &Part) -> Option<Part>;
    fn without_comments(&self, part: &Part) -> Option<Part>;
    fn is_sliced(&self, context: DrawContext) -> bool;
    fn carry_over(&self, drawing: &Drawing, from: &Part, to: &Part) -> Option<Drawing>;
    fn is_directed(&self) -> bool;
    fn move_word(&self) -> &'static str;
    fn marks(&self) -> &'static str;
    fn task(&self) -> &'static str;
    fn gestures(&self, mode: Mode) -> &'static str;
    fn icon(&self, pen: &mut Pen, ink: Ink);
    fn presets(&self) -> Vec<Preset>;
    fn sample(&self, random: &mut fastrand::Rng) -> Part;
    fn read(&self, name: &str, reader: &mut Reader) -> Result<Part, TextError>;
    fn owns(&self, part: &Part) -> bool;
    /// The name with its options.
    fn rules_text(&self, part: &Part) -> String;
    fn position_text(&self, part: &Part) -> String;
    fn position_name(&self, part: &Part) -> String;
    fn move_text(&self, part: &Part, chosen: &Erased) -> String;
    fn how_to_play(&self, part: &Part) -> String;
    fn rules_in_full(&self, part: &Part) -> String;
    fn draw(&self, context: DrawContext, frame: Rect, picture: &mut InteractiveFigure);
    fn table(&self, context: DrawContext, frame: Rect, picture: &mut InteractiveFigure) -> f64;
    fn has_pairs(&self) -> bool;
    fn pairs(&self, context: DrawContext) -> Option<Data>;
    fn overlays(&self) -> &'static [Overlay];
    fn view_kinds(&self) -> &'static [(ViewKind, &'static str)];
    fn explain(&self, context: DrawContext, overlay: &str, stage: u64) -> Explanation;
    fn has_stepped_region(&self, context: DrawContext) -> bool;
    /// The colouring of [`Board::stepped_region`], and the position of the cell at an index.
    fn stepped_cells(&self, context: DrawContext) -> Option<(Colouring, CellPosition)>;
    fn is_square(&self, context: DrawContext) -> bool;
    fn thumbnail(&self, part: &Part, start: &Part, visible: VisibleAnswers, frame: Rect, figure: &mut Figure) -> bool;

    fn text(&self, part: &Part) -> String;
    fn network(&self, part: &Part) -> Option<Network>;
    fn on_network(&self, part: &Part, network: Network) -> Option<Result<Part, String>>;
    fn sides(&self, part: &Part) -> Option<[&'static str; 2]>;
    fn why_over(&self, part: &Part) -> Option<&'static str>;
    fn facts(
        &self,
        part: &Part,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Vec<(&'static str, serde_json::Value)>, Stop>;
    fn status_line(&self, part: &Part, visible: VisibleAnswers) -> Option<String>;
}

pub(super) struct Listed<B>(PhantomData<B>);

pub(super) const fn listed<B: Board>() -> Listed<B> {
    Listed(PhantomData)
}

fn with<B: Board, T: Default>(part: &Part, answer: impl FnOnce(&B, &B::Position) -> T) -> T {
    part.get::<B>().map(|(rules, at)| answer(rules, at)).unwrap_or_default()
}

impl<B: Board> Kind for Listed<B> {
    fn names(&self) -> &'static [&'static str] {
        B::NAMES
    }

    fn title(&self) -> &'static str {
        B::TITLE
    }

    fn title_of(&self, part: &Part) -> &'static str {
        with(part, |rules: &B, _| rules.title())
    }

    fn is_directed(&self) -> bool {
        B::IS_DIRECTED
    }

    fn answers_to(&self, options: &Reader) -> bool {
        B::answers_to(options)
    }

    fn dimensions(&self) -> usize {
        B::AXES.len()
    }

    fn axes(&self, part: &Part) -> Axes {
        with(part, |rules: &B, _| rules.axes())
    }

    fn without_files(&self, part: &Part) -> Option<Part> {
        with(part, |rules: &B, at| match rules.network().filter(|network| network.file().is_some()) {
            Some(network) => self.on_network(part, network.clone().embedded())?.ok(),
            None => Some(Part::new(rules.without_files()?, at.clone())),
        })
    }

    fn without_comments(&self, part: &Part) -> Option<Part> {
        with(part, |rules: &B, at| Some(Part::new(rules.without_comments()?, at.clone())))
    }

    fn carry_over(&self, drawing: &Drawing, from: &Part, to: &Part) -> Option<Drawing> {
        B::carry_over(drawing, from.get()?, to.get()?)
    }

    fn is_sliced(&self, context: DrawContext) -> bool {
        View::new(context).is_some_and(|view| B::is_sliced(&view))
    }

    fn move_word(&self) -> &'static str {
        B::MOVE
    }

    fn marks(&self) -> &'static str {
        B::MARKS
    }

    fn task(&self) -> &'static str {
        B::TASK
    }

    fn gestures(&self, mode: Mode) -> &'static str {
        B::gestures(mode)
    }

    fn icon(&self, pen: &mut Pen, ink: Ink) {
        B::icon(pen, ink);
    }

    fn presets(&self) -> Vec<Preset> {
        B::presets()
    }

    fn sample(&self, random: &mut fastrand::Rng) -> Part {
        let (rules, at) = B::sample(random);
        Part::new(rules, at)
    }

    fn read(&self, name: &str, reader: &mut Reader) -> Result<Part, TextError> {
        B::read(name, reader).map(|(rules, at)| Part::new(rules, at))
    }

    fn owns(&self, part: &Part) -> bool {
        part.get::<B>().is_some()
    }

    fn rules_text(&self, part: &Part) -> String {
        with(part, |rules: &B, at| format!("{}{}", rules.name(), rules.options_text(at)))
    }

    fn text(&self, part: &Part) -> String {
        with(part, B::text)
    }

    fn network(&self, part: &Part) -> Option<Network> {
        with(part, |rules: &B, _| rules.network().cloned())
    }

    fn on_network(&self, part: &Part, network: Network) -> Option<Result<Part, String>> {
        with(part, |rules: &B, at| Some(rules.on_network(at, network)?.map(|(rules, at)| Part::new(rules, at))))
    }

    fn sides(&self, part: &Part) -> Option<[&'static str; 2]> {
        with(part, B::sides)
    }

    fn why_over(&self, part: &Part) -> Option<&'static str> {
        with(part, B::why_over)
    }

    fn facts(
        &self,
        part: &Part,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Vec<(&'static str, serde_json::Value)>, Stop> {
        let Some((rules, at)) = part.get::<B>() else { return Ok(Vec::new()) };
        rules.facts(at, &mut |at| {
            solver.remoteness(&Game::of(Part::new(rules.clone(), at.clone()), Play::Normal), meter)
        })
    }

    fn status_line(&self, part: &Part, visible: VisibleAnswers) -> Option<String> {
        with(part, |rules: &B, at| rules.status_line(at, visible))
    }

    fn position_text(&self, part: &Part) -> String {
        with(part, B::position_text)
    }

    fn position_name(&self, part: &Part) -> String {
        with(part, B::position_name)
    }

    fn move_text(&self, part: &Part, chosen: &Erased) -> String {
        with(part, |rules: &B, at| chosen.get().map(|chosen| rules.move_text(at, chosen)).unwrap_or_default())
    }

    fn how_to_play(&self, part: &Part) -> String {
        with(part, |rules: &B, _| rules.how_to_play())
    }

    fn rules_in_full(&self, part: &Part) -> String {
        with(part, |rules: &B, _| rules.rules_in_full())
    }

    fn draw(&self, context: DrawContext, frame: Rect, picture: &mut InteractiveFigure) {
        if let Some(view) = View::new(context) {
            B::draw(&view, frame, picture);
        }
    }

    fn table(&self, context: DrawContext, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        View::new(context).map_or(0.0, |view| B::table(&view, frame, picture))
    }

    fn has_pairs(&self) -> bool {
        B::PAIRS.is_some()
    }

    fn pairs(&self, context: DrawContext) -> Option<Data> {
        B::PAIRS?(&View::new(context)?)
    }

    fn overlays(&self) -> &'static [Overlay] {
        B::OVERLAYS
    }

    fn view_kinds(&self) -> &'static [(ViewKind, &'static str)] {
        B::VIEWS
    }

    fn explain(&self, context: DrawContext, overlay: &str, stage: u64) -> Explanation {
        View::new(context).map(|view| B::explain(&view, overlay, stage)).unwrap_or_default()
    }

    fn has_stepped_region(&self, context: DrawContext) -> bool {
        View::new(context)
            .and_then(|view| B::stepped_region(&view))
            .is_some_and(|region| region.block_count() <= MOST_CELLS)
    }

    fn stepped_cells(&self, context: DrawContext) -> Option<(Colouring, CellPosition)> {
        let view = View::<B>::new(context)?;
        let (region, rules) = (B::stepped_region(&view)?, view.rules.clone());
        let colouring = view.cells(&region)?;
        let position = move |index: usize| {
            let (index, across) = (index as u64, region.blocks()[0]);
            Some(Part::new(
                rules.clone(),
                rules.at_point([region.x.start + index % across, region.y.start + index / across])?,
            ))
        };
        Some((colouring, Box::new(position)))
    }

    fn is_square(&self, context: DrawContext) -> bool {
        View::new(context).is_some_and(|view| B::is_square(&view))
    }

    fn thumbnail(&self, part: &Part, start: &Part, visible: VisibleAnswers, frame: Rect, figure: &mut Figure) -> bool {
        with(part, |_: &B, at| with(start, |_: &B, start| B::thumbnail(at, start, visible, frame, figure)))
    }
}
