//! Sprouts and Brussels Sprouts, drawn with a pen.

pub mod arms;
pub mod curve_game;
pub mod drafting;
pub mod drawing;
pub mod gestures;
pub mod line_of_play;
pub mod net;
pub mod page;
pub mod paper;
pub mod picture;
pub mod prospects;
pub mod reading;
pub mod refused;
pub mod relax;
pub mod route;
pub mod stroke;

use super::brussels::rules::Brussels;
use super::rules::{Lands, MOST_SPOTS, Sprouts};
use crate::figure::{Figure, Ink, Mark, Pen, Rect, TextStyle};
use crate::kit::{Board, Explanation, InteractiveFigure, Level, Mode, Overlay, Preset, View, VisibleAnswers, nim_sum};
use crate::solver::{Game, Nimber, Part};
use page::Page;
use picture::ToScreen;
use refused::REFUSED;

/// The positions after a start with more lives than this are named, and not drawn.
const MOST_LIVES_IN_THUMBNAILS: usize = 12;
const COUNT: Overlay = Overlay { name: "count", title: "Why no move matters" };

/// The most spots or crosses that a paper starts with.
pub fn most_placed(has_crosses: bool) -> usize {
    if has_crosses { 8 } else { MOST_SPOTS as usize }
}

/// Puts each land's value in it, and returns their sum in words.
fn draw_values(view: &View<Sprouts>, page: &Page, to_screen: ToScreen, figure: &mut Figure) -> Option<String> {
    let alone = |position: &Lands| Game::of(Part::new(Sprouts, position.clone()), view.game.play);
    let values: Vec<Nimber> =
        page.lands.iter().map(|land| view.visible.value(&alone(&land.position))).collect::<Option<_>>()?;
    for (index, (land, value)) in page.lands.iter().zip(&values).enumerate().filter(|_| values.len() > 1) {
        let (centre, style) = (to_screen.at(land.middle), TextStyle::new(14.0, Ink::Text).bold().centred());
        figure.rect(
            Rect::from_center_size(centre, (28.0, 22.0)),
            6.0,
            Ink::Card.edged(picture::tint(page, index), 2.0),
        );
        figure.text(centre, format!("*{}", value.0), style);
    }
    match values[..] {
        [] => None,
        [value] => Some(format!("Worth a Nim heap of {}", value.0)),
        _ => Some(format!("Nim-sum of the {} parts: {}", values.len(), nim_sum::equation(&values))),
    }
}

impl Board for Sprouts {
    const TITLE: &'static str = "Sprouts";
    const TASK: &'static str =
        "Tick each spot at which a winning line can start. A number is the lines that a spot can still take.";
    const MARKS: &'static str = "A tick is on each spot that a winning line can use.";
    const OVERLAYS: &'static [Overlay] = &[REFUSED];

    fn presets() -> Vec<Preset> {
        [
            ("Three spots", "sprouts 3"),
            ("Two spots", "sprouts 2"),
            ("Four spots", "sprouts 4"),
            ("Six spots", "sprouts 6"),
            ("Two parts", "sprouts 0.0.}]1AB.}AB.}]!"),
        ]
        .map(|(name, text)| Preset::new(name, text))
        .into()
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        drawing::draw(view, frame, picture, |page, to_screen, figure| {
            let (drawn_from, size) = (view.stroke().map(|stroke| stroke.from), (to_screen.radius() * 1.4).max(12.0));
            for (spot, can_win) in prospects::of_spots(view, page, drawn_from)
                .into_iter()
                .filter(|&(_, can_win)| can_win || drawn_from.is_some())
            {
                let centre =
                    to_screen.at(page.paper().spots[spot]) + (to_screen.radius() * 1.15, to_screen.radius() * -1.15);
                figure.mark(
                    centre,
                    if can_win { size } else { size * 0.8 },
                    if can_win { Mark::Winning } else { Mark::Red },
                );
            }
            let stage = view.visible.overlay(REFUSED.name);
            if let Some(example) = (stage > 0).then(|| refused::example(&page.reading, stage)).flatten() {
                to_screen.line(figure, example.points, Ink::Blunder.stroke(to_screen.width()).dashed(6.0));
                drawing::draw_fault(figure, to_screen, example.result.err().map(|(_, place)| place));
            }
            draw_values(view, page, to_screen, figure)
        });
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let values = view.visible.piece_values(view.part()).filter(|values| values.len() > 1);
        values.map_or(0.0, |values| nim_sum::table(&mut picture.figure, frame, "Part", &values))
    }

    fn explain(_: &View<Self>, _: &str, stage: u64) -> Explanation {
        refused::explain(stage)
    }

    fn is_square(_: &View<Self>) -> bool {
        true
    }

    fn thumbnail(at: &Lands, start: &Lands, visible: VisibleAnswers, frame: Rect, figure: &mut Figure) -> bool {
        let is_small = start.lives() <= MOST_LIVES_IN_THUMBNAILS;
        let pictures =
            is_small.then(|| visible.ask_ungated(drafting::PositionPictures::<Self>(start.clone())).done()).flatten();
        pictures
            .is_some_and(|pictures| pictures.get(at).map(|paper| picture::draw_small(paper, frame, figure)).is_some())
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Drag from a spot to a spot. The number on a spot is its lives.",
            Mode::Edit => "Click to add a spot or remove a bare one. Drag any spot.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        pen.arc((0.1, 0.0), 0.32, (0.0, 1.0), 0.08, ink).line(&[(-0.22, 0.0), (-0.42, 0.32)], 0.08, ink);
        for spot in [(-0.22, 0.0), (0.42, 0.0), (-0.42, 0.32)] {
            pen.disc(spot, 0.12, ink);
        }
    }
}

impl Board for Brussels {
    const TITLE: &'static str = "Brussels Sprouts";
    const TASK: &'static str = "Play the game out, and count its moves.";
    const MARKS: &'static str = "Every move leaves the same colour.";
    const OVERLAYS: &'static [Overlay] = &[COUNT];

    fn presets() -> Vec<Preset> {
        vec![Preset::new("Brussels Sprouts", "brussels 2")]
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        drawing::draw(view, frame, picture, |page, _, _| {
            let is_told = view.visible.level() > Level::Hide || view.visible.overlay(COUNT.name) > 0;
            let joins = page.reading.pieces.checked_sub(1).filter(|_| is_told)? as u64;
            let splits = 4 * view.at.count - page.reading.regions.len() as u64;

            Some(format!("Moves left: {joins} that join up + {splits} that split a region = {}", joins + splits))
        });
    }

    fn explain(view: &View<Self>, _: &str, stage: u64) -> Explanation {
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

    fn is_square(_: &View<Self>) -> bool {
        true
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Drag from a free arm to a free arm.",
            Mode::Edit => "Click to add a cross or remove a bare one. Drag any cross.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        Sprouts::icon(pen, ink);
    }
}
