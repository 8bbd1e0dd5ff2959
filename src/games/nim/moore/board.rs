//! Draws Moore's Nim. The player drafts a move one heap at a time, and then confirms it.

use super::rules::{Moore, Takes};
use crate::figure::{Mark, Pen, Rect};
use crate::kit::heap_rows::{self, Counters};
use crate::kit::heaps::Take;
use crate::kit::marking::Marks;
use crate::kit::{Board, Intent, InteractiveFigure, Mode, NoState, View, art, nim_sum};
use crate::solver::{Erased, Play};

const BUTTON_ROW_HEIGHT: f64 = 40.0;

/// Returns the takes that the player has chosen so far.
fn draft<'a>(view: &View<'a, Moore>) -> Option<&'a Takes> {
    view.pointed_move.filter(|chosen| chosen.part == view.index && view.mode == Mode::Play)?.within.get()
}

impl Counters for Moore {
    const ART: fn(&mut Pen) = art::berry;

    fn taking(view: &View<Self>, take: Take) -> Option<Takes> {
        let others = draft(view).into_iter().flat_map(|draft| &draft.0).filter(|other| other.heap != take.heap);
        let mut takes: Vec<Take> = others.copied().chain([take]).collect();
        takes.sort_by_key(|take| take.heap);
        (takes.len() as u64 <= view.rules.0).then_some(Takes(takes))
    }

    /// Ticks every choice that is part of some winning move.
    fn mark(marks: &Marks<Self>, chosen: &Takes) -> Mark {
        let leads_to_a_win = marks.winning.iter().any(|winning| chosen.0.iter().all(|take| winning.0.contains(take)));
        if leads_to_a_win { Mark::Winning } else { marks.of(chosen) }
    }

    fn intent(view: &View<Self>, chosen: &Takes) -> Option<Intent> {
        let most = view.rules.0.min(view.at.iter().filter(|&&heap| heap > 0).count() as u64);
        if chosen.0.len() as u64 == most || view.mode != Mode::Play {
            return view.choosing()(chosen);
        }
        view.playable.then(|| Intent::Draft((draft(view) != Some(chosen)).then(|| Erased::new(chosen.clone()))))
    }
}

impl Board for Moore {
    type State = NoState;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        heap_rows::draw(
            view,
            Rect { y1: frame.y1 - if view.editing() { 0.0 } else { BUTTON_ROW_HEIGHT }, ..frame },
            picture,
        );
        if view.playable
            && let Some(draft) = draft(view)
        {
            let place =
                |side: f64| Rect::from_center_size((frame.center().x + side * 56.0, frame.y1 - 17.0), (104.0, 32.0));
            picture
                .button(place(-1.0), "Take these", view.pointing.target)
                .click_for(Intent::Move(Erased::new(draft.clone())));
            picture.button(place(1.0), "Put back", view.pointing.target).click_for(Intent::Draft(None));
        }
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let shows_sums =
            view.game.play == Play::Normal && view.revealing_summands().level() == crate::kit::Level::Values;
        if shows_sums { nim_sum::column_sums(&mut picture.figure, frame, view.at, view.rules.0 + 1) } else { 0.0 }
    }
}
