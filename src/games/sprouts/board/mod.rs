//! The boards of Sprouts and Brussels Sprouts, on which moves are drawn with a pen.

mod arms;
pub mod curve_game;
pub mod drafting;
mod drawing;
mod gestures;
mod line_of_play;
pub mod net;
pub mod paper;
mod picture;
mod prepared;
mod prospects;
pub mod reading;
mod refused;
pub mod relax;
pub mod route;
pub mod state;
pub mod stroke;

use super::brussels::rules::Brussels;
use super::rules::{Lands, MOST_SPOTS, Sprouts};
use crate::figure::{Figure, Ink, Mark, Rect, TextStyle};
use crate::kit::Explanations;
use crate::kit::{Board, Explanation, InteractiveFigure, Level, View, VisibleAnswers, nim_sum, overlays};
use crate::solver::{Game, Nimber, Part};
use picture::ToScreen;
use prepared::PreparedPaper;
use state::State;

/// A game that starts with more lives than this gets names instead of thumbnails.
const MOST_LIVES_IN_THUMBNAILS: usize = 12;
overlays! {
    pub enum BrusselsOverlay {
        Count = "count", "Why no move matters";
    }
}

/// The most spots or crosses that a paper starts with.
pub fn most_placed(has_crosses: bool) -> usize {
    if has_crosses { 8 } else { MOST_SPOTS as usize }
}

/// Writes each land's value inside it, and returns their sum in words.
fn draw_values(
    view: &View<Sprouts>,
    prepared: &PreparedPaper,
    to_screen: ToScreen,
    figure: &mut Figure,
) -> Option<String> {
    let alone = |position: &Lands| Game::of(Part::new(Sprouts, position.clone()), view.game.play);
    let values: Vec<Nimber> =
        prepared.lands.iter().map(|land| view.visible.grundy(&alone(&land.position))).collect::<Option<_>>()?;
    if values.len() > 1 {
        for (index, (land, value)) in prepared.lands.iter().zip(&values).enumerate() {
            let centre = to_screen.at(land.middle);
            let plate = Rect::from_center_size(centre, (28.0, 22.0));
            figure.rect(plate, 6.0, Ink::Card.edged(picture::tint(prepared, index), 2.0));
            figure.text(centre, format!("*{}", value.0), TextStyle::new(14.0, Ink::Text).bold().centred());
        }
    }
    match values[..] {
        [] => None,
        [value] => Some(format!("Worth a Nim heap of {}", value.0)),
        _ => Some(format!("Nim-sum of the {} parts: {}", values.len(), nim_sum::equation(&values))),
    }
}

impl Board for Sprouts {
    type State = State;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        drawing::draw(view, frame, picture, |prepared, to_screen, figure| {
            let (drawn_from, size) = (view.stroke().map(|stroke| stroke.from), (to_screen.radius() * 1.4).max(12.0));
            for (spot, can_win) in prospects::of_spots(view, prepared, drawn_from)
                .into_iter()
                .filter(|&(_, can_win)| can_win || drawn_from.is_some())
            {
                let centre = to_screen.at(prepared.paper().spots[spot])
                    + (to_screen.radius() * 1.15, to_screen.radius() * -1.15);
                figure.mark(
                    centre,
                    if can_win { size } else { size * 0.8 },
                    if can_win { Mark::Winning } else { Mark::Red },
                );
            }
            let stage = view.visible.overlay(refused::Overlay::Refused);
            if stage > 0
                && let Some(example) = refused::example(&prepared.reading, stage)
            {
                to_screen.line(figure, example.points, Ink::Blunder.stroke(to_screen.width()).dashed(6.0));
                drawing::draw_fault(figure, to_screen, example.result.err().map(|(_, place)| place));
            }
            draw_values(view, prepared, to_screen, figure)
        });
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let values = view.visible.piece_values(view.part()).filter(|values| values.len() > 1);
        values.map_or(0.0, |values| nim_sum::table(&mut picture.figure, frame, "Part", &values))
    }

    fn thumbnail(&self, at: &Lands, start: &Lands, visible: VisibleAnswers, frame: Rect, figure: &mut Figure) -> bool {
        if start.lives() <= MOST_LIVES_IN_THUMBNAILS
            && let Some(pictures) = visible.ask_ungated(drafting::PositionPictures::<Self>(start.clone())).done()
            && let Some(paper) = pictures.get(at)
        {
            picture::draw_small(paper, frame, figure);
            return true;
        }
        false
    }
}

impl Explanations for Sprouts {
    type Overlay = refused::Overlay;

    fn explain(_: &View<Self>, _: Self::Overlay, stage: u64) -> Explanation {
        refused::explain(stage)
    }
}

impl Board for Brussels {
    type State = State;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        drawing::draw(view, frame, picture, |prepared, _, _| {
            if view.visible.level() <= Level::Hide && view.visible.overlay(BrusselsOverlay::Count) == 0 {
                return None;
            }
            let joins = prepared.reading.pieces.checked_sub(1)? as u64;
            let splits = 4 * view.at.count - prepared.reading.regions.len() as u64;

            Some(format!("Moves left: {joins} that join up + {splits} that split a region = {}", joins + splits))
        });
    }
}

impl Explanations for Brussels {
    type Overlay = BrusselsOverlay;

    fn explain(view: &View<Self>, _: Self::Overlay, stage: u64) -> Explanation {
        let (crosses, arms) = (view.at.count, 4 * view.at.count);
        let (joins, splits) = (crosses.saturating_sub(1), arms.saturating_sub(1));
        Explanation::staged(
            stage,
            [
                format!("A move uses two free arms and makes two, so there are always {arms}."),
                format!(
                    "Every region keeps a free arm, and play goes on while one has two. So it ends with {arms} regions, in one piece."
                ),
                format!(
                    "Each move joins up two parts or splits a region. So n crosses last (n − 1) + (4n − 1) = 5n − 2 moves: here {joins} + {splits} = {}.",
                    joins + splits
                ),
            ],
        )
    }
}
