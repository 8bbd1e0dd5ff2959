//! Marking the positions whose colours differ from those under pinned rules.

use super::{GameState, Renderer};
use crate::catalog;
use crate::figure::Change;
use crate::figure::{Ink, Point, Rect, TextStyle};
use crate::kit::Differences;
use crate::kit::{Area, DrawContext, Intent, InteractiveFigure, Level, Pointing, Target, ViewKind};
use crate::solver::Game;
use crate::solver::Outcome;
use crate::text::abridged;
use rustc_hash::FxHashSet;
use std::sync::Arc;

const NOTE_HEIGHT: f64 = 24.0;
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
    for (context, left, is_pinned) in [(pinned, frame.x0, true), (own, frame.x1 - width, false)] {
        let (first_target, first_canvas) = (picture.targets.len(), picture.canvases.len());
        picture.figure.text(
            (left, frame.y0 + 10.0),
            style.elide(&catalog::rules_text(&catalog::without_comments(context.game)), width),
            style,
        );
        // Drawing the pinned board as another part keeps the two boards' animations apart.
        picture.part = usize::from(is_pinned);
        picture.chart = None;
        catalog::entry_of(&context.game.parts[0]).board.draw(
            context,
            Rect::new(left, frame.y0 + 22.0, left + width, frame.y1),
            picture,
        );
        picture.canvases[first_canvas..].iter_mut().for_each(|canvas| canvas.part = 0);
        picture.targets.truncate(if is_pinned { first_target } else { usize::MAX });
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
    picture.differences.is_unknown |= both.is_none();
    if let Some((now, before)) = both {
        let mut seen = FxHashSet::default();
        for ((area, _, game), (now, before)) in positions.iter().zip(now.told.iter().zip(before.told)) {
            let change = match now.zip(before).map(|(now, before)| (now.outcome, before.outcome)) {
                Some((now, before)) if now == before => continue,
                None => continue,
                Some((Outcome::Previous, _)) => Change::Gained,
                Some((_, Outcome::Previous)) => Change::Lost,
                Some(_) => Change::Other,
            };
            // A board may show one position twice, as a penny and as a number, or beside a lattice that counts it.
            picture.differences.counts[change as usize] += u64::from(picture.compared.is_empty() && seen.insert(game));
            match area {
                Area::Along(wire, _) => picture.figure.change(wire.at(0.25), 16.0, change),
                area => picture.figure.change_on_corner(area.bounds(), change),
            }
        }
    }
    picture.differences.is_partial |=
        positions.is_empty() && picture.compared.is_empty() && picture.differences.among.is_none();
    if positions.len() == most {
        picture.differences.among = Some("as far as compared".into());
    }
    draw_note(state, pinned, Rect { y0: frame.y1 - NOTE_HEIGHT, ..frame }, picture);
}

/// Says how many positions differ, with a key to their marks.
fn draw_note(state: &GameState, pinned: &Game, row: Rect, picture: &mut InteractiveFigure) {
    let is_normal_now_misere = pinned.play < state.game().play;
    let rules = abridged(&catalog::rules_text(&catalog::without_comments(pinned)), 34)
        + if is_normal_now_misere { " in normal play" } else { "" };
    let Differences { counts, among, is_unknown, is_partial } = &picture.differences;
    let (among, total) = (among.as_deref().unwrap_or("in view"), counts.iter().sum::<u64>());
    let words = match state.game().under(pinned) {
        None => format!("No colours are compared: {rules} has other positions."),
        Some(same) if same == *state.game() => {
            "Change the rules, or switch to misère, to see which colours change.".into()
        }
        Some(_) if state.level() == Level::Hide => format!("Show the colours to compare them with {rules}."),
        Some(_) if *is_unknown => format!("Which colours differ from {rules} is not known yet."),
        Some(_) if *is_partial => format!("In this picture, not every position is compared with {rules}."),
        Some(_) if total == 0 => format!("No green {among} differs from {rules}."),
        Some(_) => format!("{total} {among} {} from {rules}:", if total == 1 { "differs" } else { "differ" }),
    };
    let keys = [(Change::Gained, "gained"), (Change::Lost, "lost"), (Change::Other, "other")].into_iter().zip(counts);
    let keys: Vec<_> = keys
        .filter(|(_, count)| **count > 0 && !is_unknown && !is_partial)
        .map(|((change, name), count)| (change, format!("{count} {name}")))
        .collect();
    let (style, y) = (TextStyle::body(), row.center().y);
    let room = row.width() - keys.iter().map(|(_, text)| style.width(text) + 32.0).sum::<f64>();
    let fitted = style.fitted(&words, room);
    let words = fitted.elide(&words, room);
    let mut left = row.x0 + fitted.width(&words);
    picture.figure.text((row.x0, y), words, fitted);
    for (change, text) in keys {
        picture.figure.change(Point::new(left + 18.0, y), 16.0, change);
        picture.figure.text((left + 31.0, y), &text, style);
        left += style.width(&text) + 32.0;
    }
}
