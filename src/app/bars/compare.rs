//! The row above the board that chooses the game to compare with.

use crate::app::commands::Command;
use crate::app::frame::FrameContext;
use crate::catalog;
use crate::figure::TextStyle;
use crate::kit::{Level, ViewKind};
use crate::lesson::Workspace;
use crate::session::{Action, GameState, narration, pin};
use crate::solver::{Game, Play};
use crate::text::abridged;
use crate::widgets::{self, fields};
use egui::{Rect, Ui};
use itertools::Itertools;

const MOST_OFFERED: usize = 12;

/// Shows the bar if a game is being compared, and returns the area that is left for the board.
pub fn show(ui: &mut Ui, area: Rect, frame: &mut FrameContext) -> Rect {
    let Some(pinned) = frame.game_state().pinned() else { return area };
    super::bar(ui, "compare", area, frame, buttons, |ui, frame| field(ui, pinned, frame))
}

fn rules_name(game: &Game) -> String {
    abridged(&catalog::rules_text(&catalog::without_comments(game)), 40)
}

fn buttons(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    widgets::menu(ui, "Choose", |ui| {
        ui.set_width(320.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, game) in offers(frame.workspace, state.game()) {
            if widgets::menu_row(ui, &name).clicked() {
                frame.act(Action::Pin(Some(game)));
            }
        }
    });
    if let Some(rival) = typed_rival(ui, state)
        && let Ok(difference) = catalog::sum(state.game(), &rival.negated())
        && difference.why_no_value().is_none()
        && widgets::button(ui, "Play the difference")
            .on_hover_text("The two are equal exactly if whoever starts this loses.")
            .clicked()
    {
        frame.command(Command::Open(difference));
    }
    let is_beside = state.view_kind() == ViewKind::Beside;
    if pin::beside(state).is_some() && widgets::toggle(ui, "Side by side", is_beside).clicked() {
        frame.act(Action::SetView(if is_beside { ViewKind::Board } else { ViewKind::Beside }));
    }
}

/// This game, and the other rules at hand that have the same positions.
fn offers(workspace: &Workspace, game: &Game) -> Vec<(String, Game)> {
    let (play, name) = match game.play {
        Play::Normal => (Play::Misere, "This game under misère play"),
        Play::Misere => (Play::Normal, "This game in normal play"),
    };
    let other_play = Some(Game { play, ..game.clone() }).filter(|game| game.why_unplayable().is_none());
    let own = [("This game as it is now", game.clone())].into_iter().chain(other_play.map(|game| (name, game)));
    let examples = (0..workspace.session_count()).flat_map(|session| {
        Workspace::presets(session).into_iter().take(if session == workspace.current() { MOST_OFFERED } else { 1 })
    });
    let others =
        workspace.states().map(|state| state.game().clone()).chain(examples.map(|preset| Workspace::game_of(&preset)));
    let others = others.filter_map(|other| game.under(&other)).filter(|other| other != game).unique();
    own.map(|(name, game)| (name.into(), game))
        .chain(others.map(|other| (rules_name(&other), other)))
        .take(MOST_OFFERED)
        .collect()
}

fn rival_id() -> egui::Id {
    egui::Id::unique("compared position")
}

/// A game that was typed with a position is compared by value too. At Hide, only the position asked about is.
fn typed_rival(ui: &Ui, state: &GameState) -> Option<Game> {
    let (asked, rival) = ui.data(|data| data.get_temp::<Option<(Game, Game)>>(rival_id()))??;
    let is_visible = asked == *state.game() || state.level() > Level::Hide && state.step().is_none();
    (state.pinned() == Some(&rival) && is_visible).then_some(rival)
}

fn field(ui: &mut Ui, pinned: &Game, frame: &mut FrameContext) {
    let state = frame.game_state();
    let read = |text: &str| match catalog::read(text) {
        Ok(game) => Ok((game, true)),
        Err(error) => catalog::read_table(text).map(|request| (request.game, false)).map_err(|_| error.cause),
    };
    if let Some((game, has_position)) =
        fields::entry(ui, "Compare with", &format!("{}, or type a game", rules_name(pinned)), read)
    {
        ui.data_mut(|data| data.insert_temp(rival_id(), has_position.then(|| (state.game().clone(), game.clone()))));
        frame.act(Action::Pin(Some(game)));
    }
    if let Some(rival) = typed_rival(ui, state) {
        let words = narration::comparison(state.game(), &rival, frame.visible());
        widgets::label(
            ui,
            format!("Against {}. {words}", abridged(&catalog::public_text(&rival), 32)),
            TextStyle::body(),
        );
    }
}
