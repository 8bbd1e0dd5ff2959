//! The side panel: the grid's size and triangle, staying put, the limit on moves, and whose points are marked.

use super::board::State;
use super::rules::{CatAndMouse, Chase, Grid};
use crate::kit::graph_editor::{HasLayout, Layout};
use crate::kit::{Intent, View, controls};
use crate::solver::Part;
use crate::text::LARGEST;
use crate::widgets::fields::stepper;
use crate::widgets::{self, Segments};
use egui::Ui;

/// Larger grids are typed.
const LONGEST_SIDE: u64 = 100;

pub fn controls(ui: &mut Ui, view: &View<CatAndMouse>) -> Option<Intent> {
    let (rules, start) = (view.rules, *view.sized_for);
    let whose = widgets::choice(
        ui,
        "Colour each point",
        &["with the cat there", "with the mouse there"],
        view.board_state().marks_mouse.into(),
    );
    let mut intent = whose
        .map(|index| Intent::Look(State { marks_mouse: index == 1, layout: view.board_state().layout.clone() }.into()));
    let (mut grid, mut stay, mut chase) = (rules.grid, rules.stay, start);
    if let Some(grid) = &mut grid {
        let advice = "An extra point at the top left, which makes the only triangle of the grid.";
        grid.plain ^= widgets::toggle(ui, "Extra corner point", !grid.plain).on_hover_text(advice).clicked();
    }
    widgets::popover(&widgets::button(ui, "Change the rules…"), "rules of the chase", 272.0, |ui| {
        stay ^= widgets::toggle(ui, "Either may stay put", stay).clicked();
        if widgets::toggle(ui, "The cat's moves are limited", start.limit.is_some()).clicked() {
            chase.limit = start.limit.xor(Some(15));
        }
        if let Some(limit) = start.limit.and_then(|limit| stepper(ui, "Limit at the start", limit, 0..=LARGEST)) {
            chase.limit = Some(limit);
        }
        let first = Segments::new(&[(true, "Cat"), (false, "Mouse")], start.cat_to_move);
        chase.cat_to_move =
            widgets::named_row(ui, "First move", |ui| first.show(ui, 150.0)).unwrap_or(start.cat_to_move);
        match &mut grid {
            Some(grid) => {
                grid.columns = stepper(ui, "Columns", grid.columns.into(), 1..=LONGEST_SIDE)
                    .map_or(grid.columns, |count| count as u32);
                grid.rows =
                    stepper(ui, "Rows", grid.rows.into(), 1..=LONGEST_SIDE).map_or(grid.rows, |count| count as u32);
            }
            None => grid = widgets::button(ui, "Go back to a grid").clicked().then_some(Grid::USUAL),
        }
    });
    if (grid, stay, chase) != (rules.grid, rules.stay, start) {
        intent = Some(changed(view, grid, stay, chase).unwrap_or_else(Intent::Refuse));
    }
    controls::graph::buttons(ui, view).or(intent)
}

fn changed(view: &View<CatAndMouse>, grid: Option<Grid>, stay: bool, chase: Chase) -> Result<Intent, String> {
    let rules = match grid {
        Some(Grid { columns, rows, plain }) => CatAndMouse::on_grid(columns.into(), rows.into(), plain, stay)?,
        None => CatAndMouse::new(view.rules.network.clone(), stay)?,
    };
    let size = |grid: Option<Grid>| grid.map(|grid| (grid.columns, grid.rows));
    let chase = if size(grid) == size(view.rules.grid) {
        rules.carried_over(view.rules, chase)
    } else {
        rules.start(chase.limit)
    };
    let drawing = (grid != view.rules.grid).then(|| view.board_state().with_layout(Layout::default()).into());
    Ok(Intent::Edit(Part::new(rules, chase), drawing))
}
