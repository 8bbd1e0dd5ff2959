//! Marking the positions whose colours differ from those under pinned rules.

use super::{GameState, Renderer};
use crate::catalog;
use crate::figure::{Ink, Point, Rect, TextStyle};
use crate::kit::{Area, DrawContext, Intent, InteractiveFigure, Level, Pointing, Target, ViewKind};
use crate::solver::Game;
use std::sync::Arc;

const NOTE_HEIGHT: f64 = 20.0;
/// The most memory, in bytes, that the positions compared in one figure may take.
const MOST_WEIGHT: u64 = 4 << 20;

pub fn frame_above_note(state: &GameState, frame: Rect) -> Rect {
    Rect { y1: frame.y1 - if state.pinned().is_some() { NOTE_HEIGHT } else { 0.0 }, ..frame }
}

/// The position on the board under the pinned rules, if the two can stand side by side.
pub fn beside(state: &GameState) -> Option<Game> {
    state.game().under(state.pinned()?).filter(|game| game.parts.len() == 1)
}

/// Draws the pinned game beside the current one. They pan and zoom together, but only the current one is playable.
pub fn draw_beside(renderer: Renderer, before: &Game, frame: Rect, picture: &mut InteractiveFigure) {
    let own = DrawContext { view_kind: ViewKind::Positions, ..renderer.context(0) };
    let (start, visible) = (
        renderer.start.under(before).unwrap_or_else(|| before.clone()),
        renderer.state.visible_for(renderer.answers, before),
    );
    let (path, pointing) = (std::slice::from_ref(before), Pointing::NOTHING);
    let pinned = DrawContext {
        game: before,
        start: &start,
        path,
        played: &[],
        pinned: None,
        played_next: None,
        pointed_move: None,
        visible,
        pointing,
        ..own
    };
    let (width, style) = (frame.width() / 2.0 - 8.0, TextStyle::body().mono().inked(Ink::Indigo));
    for (context, left, title) in [(pinned, frame.x0, "Pinned: "), (own, frame.x1 - width, "")] {
        let (first_target, first_canvas) = (picture.targets.len(), picture.canvases.len());
        picture.figure.text(
            (left, frame.y0 + 10.0),
            style.elide(&format!("{title}{}", catalog::rules_text(&catalog::without_comments(context.game))), width),
            style,
        );
        // Drawing the pinned board as another part keeps the two boards' animations apart.
        picture.part = usize::from(!title.is_empty());
        picture.chart = None;
        catalog::entry_of(&context.game.parts[0]).board.draw(
            context,
            Rect::new(left, frame.y0 + 22.0, left + width, frame.y1),
            picture,
        );
        picture.canvases[first_canvas..].iter_mut().for_each(|canvas| canvas.part = 0);
        picture.targets.truncate(if title.is_empty() { usize::MAX } else { first_target });
    }
}

/// Marks the positions whose colour has changed. They are found through the click targets, so this works on every
/// board.
pub fn mark_changes(renderer: Renderer, frame: Rect, picture: &mut InteractiveFigure) {
    let (state, visible) = (renderer.state, renderer.state.visible(renderer.answers).at_most(Level::Outcome));
    let Some(pinned) = state.pinned() else { return };
    let compared_at = |target: &Target| {
        let centre = target.area.bounds().center();
        let is_wanted = target.is_coloured && !picture.compared.iter().any(|area| area.contains(centre));
        if !is_wanted {
            return None;
        }
        let intent = target.click.as_ref()?(centre).filter(|intent| !matches!(intent, Intent::Edit(..)))?;
        let intent = if let Intent::Draft(Some(chosen)) = intent { Intent::Move(chosen) } else { intent };
        let game = state.position_meant(target.part, &intent)?;
        Some((target.area, game.under(pinned)?, game))
    };
    let most = (MOST_WEIGHT / state.game().weight()) as usize;
    let positions: Vec<_> = picture.targets.iter().filter_map(compared_at).take(most).collect();
    let now: Arc<[Game]> = positions.iter().map(|(_, _, now)| now.clone()).collect();
    let before = || positions.iter().map(|(_, before, _)| before.clone()).collect();
    let both = visible
        .positions(&now)
        .and_then(|now| Some((now, visible.revealing().under(pinned.play).positions(&before())?)));
    picture.is_uncompared |= both.is_none();
    if let Some((now, before)) = both {
        for ((area, ..), (now, before)) in positions.iter().zip(now.told.iter().zip(before.told)) {
            match area {
                _ if now.zip(before).is_none_or(|(now, before)| now.outcome == before.outcome) => {}
                Area::Along(wire, _) => picture.figure.changed(wire.at(0.25), 14.0),
                area => picture.figure.changed_cell(area.bounds()),
            }
        }
    }

    let is_normal_now_misere = pinned.play < state.game().play;
    let rules = catalog::rules_text(&catalog::without_comments(pinned))
        + if is_normal_now_misere { " in normal play" } else { "" };
    let note = match state.game().under(pinned) {
        None => format!("The pinned game, {rules}, has other positions than this one."),
        Some(same) if same == *state.game() => {
            "Pinned. Change the rules, or switch misère, to see which colours change.".into()
        }
        Some(_) if picture.is_uncompared && state.level() > Level::Hide => {
            format!("Which colours differ from {rules} is not known yet.")
        }
        Some(_) if positions.len() == most => {
            format!("Marks a colour that differs from {rules}, as far as it is compared")
        }
        Some(_) => format!("Marks a colour that differs from {rules}"),
    };
    let (style, y) = (TextStyle::quiet(), frame.y1 - NOTE_HEIGHT / 2.0);
    picture.figure.changed(Point::new(frame.x0 + 7.0, y), 14.0);
    picture.figure.text((frame.x0 + 20.0, y), style.elide(&note, frame.width() - 20.0), style);
}
