//! Draws a rule file's game: a number line for one number, a lattice for two, and slices for more.

use super::rules::{Numbers, RuleGame};
use crate::figure::{Figure, Ink, Rect};
use crate::kit::Explanations;
use crate::kit::Tabulate;
use crate::kit::Tabulated;
use crate::kit::VisibleAnswers;
use crate::kit::explanation::mark_of;
use crate::kit::heap_rows::HeapList;
use crate::kit::heaps::Heaps;
use crate::kit::lattice::{self, Latticed, pairs, slices, slopes, token};
use crate::kit::rule_file::{self, State};
use crate::kit::{Board, Explanation, InteractiveFigure, MOST_MOVES_TRIED, Notation, View, number_line};
use crate::language::Line;
use crate::solver::{Game, Part, Play, Region, Rules};
use rustc_hash::FxHashSet;

const LONGEST_LINE: u64 = 120;

impl HeapList for Numbers {
    fn heaps(&self) -> &[u64] {
        self
    }

    fn of_heaps(heaps: Heaps) -> Self {
        Self::of(&heaps)
    }
}

impl Latticed for RuleGame {
    fn coloured_below(&self, _: u64) -> u64 {
        if self.program().is_subtraction() { 2048 } else { 256 }
    }

    fn valued_below(&self) -> u64 {
        if self.is_of_rays_and_steps() { 2048 } else { 256 }
    }

    fn options_in(&self, at: &Numbers, region: &Region) -> Vec<[u64; 2]> {
        self.all_moves(at).take(MOST_MOVES_TRIED).map(|to| self.point(&to)).filter(|&to| region.contains(to)).collect()
    }
}

/// The corner of the colouring: of the lattice, or of the number line wrapped into rows.
pub fn draw_portrait(rules: &RuleGame, at: &Numbers, visible: VisibleAnswers, frame: Rect, figure: &mut Figure) {
    const COLUMNS: u64 = 8;
    const ROWS: u64 = 5;
    let numbers = |cell: u64| match rules.dimensions() {
        1 => Numbers::of(&[cell]),
        _ => Numbers::of(&[&[cell % COLUMNS, ROWS - 1 - cell / COLUMNS], &at[2..]].concat()),
    };
    let games = (0..COLUMNS * ROWS).map(|cell| Game::of(Part::new(rules.clone(), numbers(cell)), Play::Normal));
    let labels = visible.table_cells(&games.collect()).map(|colouring| colouring.told).unwrap_or_default();
    let size = (frame.width() / COLUMNS as f64).min(frame.height() / ROWS as f64);
    for cell in 0..COLUMNS * ROWS {
        let offset = [(cell % COLUMNS, COLUMNS), (cell / COLUMNS, ROWS)]
            .map(|(place, all)| (place as f64 - (all - 1) as f64 / 2.0) * size);
        figure.mark(
            frame.center() + (offset[0], offset[1]),
            size,
            mark_of(labels.get(cell as usize).copied().flatten(), 1),
        );
    }
}

impl Board for RuleGame {
    type State = State;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        rule_file::draw_unless_stale(&view.board_state(), frame, picture, |picture| {
            match &view.rules.program().axes.names[..] {
                [name] => drop(number_line::draw(view, frame, name, true, picture)),
                [across, up] => {
                    let (plane, stepped) = lattice::draw(view, frame, [across, up], picture);
                    slopes::draw(view, &plane, &mut picture.figure);
                    token::draw(view, plane, &stepped, picture);
                }
                _ => _ = slices::draw(view, |_| view.rules.axes(), |_, name| name.into(), frame, picture),
            }
        });
        if let Some((line, chart)) = view.pointed_line().zip(picture.chart.clone()) {
            for to in view.rules.moves_of_line(view.at, line) {
                if chart.shown.iter().zip(to.iter()).all(|(shown, number)| shown.contains(number)) {
                    let cell = (chart.cell)(&to);
                    for stroke in [Ink::Highlight.stroke(5.0), Ink::Indigo.stroke(2.0)] {
                        picture.figure.rect(cell, 4.0, stroke);
                    }
                }
            }
        }
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        if view.game.is_partizan() { 0.0 } else { pairs::draw(view, frame, picture) }
    }

    fn is_square(view: &View<Self>) -> bool {
        view.rules.dimensions() > 1
    }
}

impl Explanations for RuleGame {
    type Overlay = slopes::Overlay;

    fn applies(view: &View<Self>, _: Self::Overlay) -> bool {
        view.rules.dimensions() == 2 && !view.game.is_partizan()
    }

    fn explain(view: &View<Self>, _: Self::Overlay, _: u64) -> Explanation {
        if view.rules.dimensions() == 2 {
            slopes::explain(view)
        } else {
            Explanation::only("Slopes are for positions of two numbers.")
        }
    }
}

impl Tabulated for RuleGame {
    const PAIRS: Option<Tabulate<Self>> = Some(pairs::as_text);
    const FITTED_LINE: fn(&View<Self>) -> Option<Line> = lattice::fitted_line;

    fn stepped_region(view: &View<Self>) -> Option<Region> {
        match view.rules.dimensions() {
            _ if view.game.is_partizan() => None,
            1 => Some(Region::exact(0..number_line::last_heap(view) + 1, 0..1)),
            2 => Some(lattice::stepped_region(lattice::viewport_of(view))),
            _ => None,
        }
    }

    fn is_sliced(view: &View<Self>) -> bool {
        view.rules.dimensions() > 2 && !view.game.is_partizan()
    }

    fn line_reach(&self, start: &Numbers) -> u64 {
        let mut reached = FxHashSet::from_iter([start[0]]);
        let mut waiting = vec![*start];
        let mut tries = 0..2 * MOST_MOVES_TRIED;
        while let Some(at) = waiting.pop()
            && !self.program().shrinks
        {
            let options = self.all_moves(&at).zip(&mut tries).map(|(to, _)| to);
            waiting.extend(options.filter(|to| reached.insert(to[0].min(LONGEST_LINE)) && to[0] < LONGEST_LINE));
        }
        reached.into_iter().max().unwrap_or(0)
    }
}
