//! Shows the Nim heaps that are hidden in Turning Turtles, the sliding coins and Northcott's game.

use super::geometry::Geometry;
use crate::figure::{Figure, Ink, Point, TextStyle};
use crate::games::boards::rules::BoardGame;
use crate::kit::{Explanation, Explanations, View, nim_sum, overlays};
use crate::language::pictures::{Grid, HOLE};
use crate::solver::{Nimber, Play};
use itertools::Itertools;
use std::ops::Range;

overlays! {
    pub enum Overlay {
        Heaps = "heaps", "The hidden Nim heaps";
        Mirror = "mirror", "Copying by a mirror";
    }
}

/// A Nim heap, and the cells in one row that show it.
pub struct Heap {
    pub size: u64,
    cells: Range<usize>,
}

fn gap(cells: Range<usize>) -> Heap {
    Heap { size: cells.len() as u64, cells }
}

fn of_turtles(grid: &Grid) -> Option<Vec<Heap>> {
    let upright = grid.cells().iter().positions(|&piece| piece == b'H');
    (grid.height() == 1).then(|| upright.map(|cell| Heap { size: cell as u64 + 1, cells: cell..cell + 1 }).collect())
}

fn of_coins(grid: &Grid) -> Option<Vec<Heap>> {
    let coins = grid.cells().iter().positions(|&piece| piece == b'C').collect_vec();
    let pairs =
        coins.rchunks(2).rev().map(|pair| gap(if let &[left, right] = pair { left + 1..right } else { 0..pair[0] }));
    (grid.height() == 1).then(|| pairs.collect())
}

fn of_northcott(grid: &Grid) -> Option<Vec<Heap>> {
    let of_row = |(row, cells): (usize, &[u8])| {
        let (left, right) = cells.iter().positions(u8::is_ascii_uppercase).collect_tuple()?;
        (cells[left] != cells[right]).then(|| gap(row * grid.width() + left + 1..row * grid.width() + right))
    };
    grid.cells().chunks(grid.width()).enumerate().map(of_row).collect()
}

/// The heaps, what they are, and why the game is Nim on them. `None` where that theory does not hold.
pub fn heaps(rules: &BoardGame, grid: &Grid) -> Option<(Vec<Heap>, [&'static str; 2])> {
    if grid.cells().contains(&HOLE) {
        return None;
    }
    Some(match rules.named()?.name {
        "turtles" => (
            of_turtles(grid)?,
            [
                "Each turtle on its feet is a Nim heap, as large as its number.",
                "Turning it over, and one to its left, makes that heap smaller. If the second was on its feet, two equal heaps cancel.",
            ],
        ),
        "coins" => (
            of_coins(grid)?,
            [
                "Pair the coins from the right. The gap within each pair is a Nim heap. A coin left over is paired with the end of the strip.",
                "Sliding the right coin of a pair shrinks its heap. If the left coin widens the gap, the right one follows by as much.",
            ],
        ),
        "northcott" => (
            of_northcott(grid)?,
            [
                "The gap in each row is a Nim heap.",
                "Advancing shrinks a heap. If your opponent retreats, advance by as much: the retreats must run out.",
            ],
        ),
        _ => return None,
    })
}

pub fn draw(view: &View<BoardGame>, geometry: &Geometry, figure: &mut Figure) {
    if view.visible.overlay(Overlay::Heaps) == 0 {
        return;
    }
    let size = (geometry.cell * 0.24).clamp(TextStyle::LEAST, 20.0).floor();
    for Heap { size: heap, cells } in heaps(view.rules, view.at).into_iter().flat_map(|(heaps, _)| heaps) {
        let height = |cell: usize| geometry.rect(cell).y1 - size * 0.85;
        for rect in cells.clone().map(|cell| geometry.rect(cell)) {
            figure
                .line([rect.x0, rect.x1].map(|x| Point::new(x, rect.y1 - size * 0.85)), Ink::Indigo.stroke(size / 4.0));
        }
        let middle = cells.start + cells.len() / 2;
        let x = if cells.len() % 2 == 0 { geometry.rect(middle).x0 } else { geometry.centre(middle).x };
        figure.disc(Point::new(x, height(middle)), size * 0.8, Ink::Indigo);
        figure.text((x, height(middle)), heap.to_string(), TextStyle::new(size, Ink::Board).bold().centred());
    }
}

impl Explanations for BoardGame {
    type Overlay = Overlay;

    fn applies(view: &View<Self>, overlay: Overlay) -> bool {
        match overlay {
            Overlay::Heaps => view.game.play == Play::Normal && heaps(view.rules, view.at).is_some(),
            Overlay::Mirror => super::mirror::applies(view),
        }
    }

    fn explain(view: &View<Self>, overlay: Overlay, stage: u64) -> Explanation {
        if overlay == Overlay::Mirror {
            return super::mirror::explain(view, stage);
        }
        let Some((heaps, [what, why])) = heaps(view.rules, view.at).filter(|_| view.game.play == Play::Normal) else {
            return Explanation::only("The heaps decide only normal play, on a board with no holes or extra pieces.");
        };
        let sizes = heaps.iter().map(|heap| Nimber(heap.size)).collect_vec();
        let verdict = match sizes.iter().copied().sum::<Nimber>() {
            Nimber(0) => "So whoever moves next loses.",
            _ => "So whoever moves next wins, by making it 0.",
        };
        let total = if sizes.len() > 1 {
            nim_sum::equation(&sizes)
        } else {
            sizes.first().map_or(0, |size| size.0).to_string()
        };
        Explanation::staged(
            stage,
            [what.into(), why.into(), format!("The nim-sum is {}. {verdict}", crate::text::abridged(&total, 90))],
        )
    }
}
