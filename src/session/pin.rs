//! Marking the positions whose colours differ from those under pinned rules.

use super::{Showing, Stage};
use crate::catalog;
use crate::figure::{Ink, Point, Rect, Type};
use crate::kit::{Area, Intent, Lens, Level, Pointing, Setting, Sketch, Target};
use crate::solver::Game;
use std::sync::Arc;

const NOTE_HEIGHT: f64 = 20.0;
/// The positions that one figure compares may weigh this many bytes together.
const MOST_WEIGHT: u64 = 4 << 20;

pub fn room_beside_note(stage: &Stage, frame: Rect) -> Rect {
    Rect { y1: frame.y1 - if stage.pinned().is_some() { NOTE_HEIGHT } else { 0.0 }, ..frame }
}

/// The position on the board under the pinned rules, if the two can stand side by side.
pub fn beside(stage: &Stage) -> Option<Game> {
    stage.game().under(stage.pinned()?).filter(|game| game.parts.len() == 1)
}

/// Both boards have the one drawing, so they pan and zoom together. Only the present one can be played on.
pub fn draw_beside(showing: Showing, before: &Game, frame: Rect, sketch: &mut Sketch) {
    let own = Setting { lens: Lens::Positions, ..showing.setting(0) };
    let (start, insight) = (
        showing.start.under(before).unwrap_or_else(|| before.clone()),
        showing.stage.insight_on(showing.answers, before),
    );
    let (path, pointing) = (std::slice::from_ref(before), Pointing::NOTHING);
    let pinned = Setting {
        game: before,
        start: &start,
        path,
        played: &[],
        pinned: None,
        played_next: None,
        pointed_move: None,
        insight,
        pointing,
        ..own
    };
    let (width, style) = (frame.width() / 2.0 - 8.0, Type::body().mono().inked(Ink::Indigo));
    for (setting, left, title) in [(pinned, frame.x0, "Pinned: "), (own, frame.x1 - width, "")] {
        let (first_target, first_canvas) = (sketch.targets.len(), sketch.canvases.len());
        sketch.figure.text(
            (left, frame.y0 + 10.0),
            style.elide(&format!("{title}{}", catalog::rules_text(&catalog::without_comments(setting.game))), width),
            style,
        );
        // Another part's ids keep the two boards' animations apart.
        (sketch.part, sketch.chart) = (usize::from(!title.is_empty()), None);
        catalog::kind_of(&setting.game.parts[0]).draw(
            setting,
            Rect::new(left, frame.y0 + 22.0, left + width, frame.y1),
            sketch,
        );
        sketch.canvases[first_canvas..].iter_mut().for_each(|canvas| canvas.part = 0);
        sketch.targets.truncate(if title.is_empty() { usize::MAX } else { first_target });
    }
}

/// Marks whatever can be clicked to reach or ask about a changed position, so that every board has it.
pub fn mark_changes(showing: Showing, frame: Rect, sketch: &mut Sketch) {
    let (stage, insight) = (showing.stage, showing.stage.insight(showing.answers).at_most(Level::Outcome));
    let Some(pinned) = stage.pinned() else { return };
    let meant = |target: &Target| {
        let centre = target.area.bounds().center();
        let is_wanted = target.is_coloured && !sketch.compared.iter().any(|area| area.contains(centre));
        let intent = target.click.as_ref().filter(|_| is_wanted)?(centre)
            .filter(|intent| !matches!(intent, Intent::Edit(..)))?;
        let intent = if let Intent::Draft(Some(chosen)) = intent { Intent::Move(chosen) } else { intent };
        let game = stage.position_meant(target.part, &intent)?;
        Some((target.area, game.under(pinned)?, game))
    };
    let most = (MOST_WEIGHT / stage.game().weight()) as usize;
    let positions: Vec<_> = sketch.targets.iter().filter_map(meant).take(most).collect();
    let now: Arc<[Game]> = positions.iter().map(|(_, _, now)| now.clone()).collect();
    let before = || positions.iter().map(|(_, before, _)| before.clone()).collect();
    let both = insight
        .positions(&now)
        .and_then(|now| Some((now, insight.revealing().under(pinned.play).positions(&before())?)));
    sketch.is_uncompared |= both.is_none();
    if let Some((now, before)) = both {
        for ((area, ..), (now, before)) in positions.iter().zip(now.told.iter().zip(before.told)) {
            match area {
                _ if now.zip(before).is_none_or(|(now, before)| now.outcome == before.outcome) => {}
                Area::Along(wire, _) => sketch.figure.changed(wire.at(0.25), 14.0),
                area => sketch.figure.changed_cell(area.bounds()),
            }
        }
    }

    let is_normal_now_misere = pinned.play < stage.game().play;
    let rules = catalog::rules_text(&catalog::without_comments(pinned))
        + if is_normal_now_misere { " in normal play" } else { "" };
    let note = match stage.game().under(pinned) {
        None => format!("The pinned game, {rules}, has other positions than this one."),
        Some(same) if same == *stage.game() => {
            "Pinned. Change the rules, or switch misère, to see which colours change.".into()
        }
        Some(_) if sketch.is_uncompared && stage.level() > Level::Hide => {
            format!("Which colours differ from {rules} is not known yet.")
        }
        Some(_) if positions.len() == most => {
            format!("Marks a colour that differs from {rules}, as far as it is compared")
        }
        Some(_) => format!("Marks a colour that differs from {rules}"),
    };
    let (style, y) = (Type::quiet(), frame.y1 - NOTE_HEIGHT / 2.0);
    sketch.figure.changed(Point::new(frame.x0 + 7.0, y), 14.0);
    sketch.figure.text((frame.x0 + 20.0, y), style.elide(&note, frame.width() - 20.0), style);
}
