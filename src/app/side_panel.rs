//! The panel on the right: the verdict, the winning moves, the rules and the game's own table.

use super::commands::Command;
use super::figure_view::FigureView;
use super::frame::FrameContext;
use super::welcome::Welcome;
use super::{caption_card, play_row};
use crate::catalog;
use crate::figure::{Ink, Mark, TextStyle};
use crate::kit::VisibleAnswers;
use crate::kit::explanation::{class_mark, mark_and_ink};
use crate::kit::{Intent, Mode, Pointing, ViewKind};
use crate::lesson::Workspace;
use crate::session::{Action, narration};
use crate::solver::{Answer, Game, Move, Outcome};
use crate::text::capitalised;
use crate::widgets::placement::to_figure;
use crate::widgets::style::{CONTROL_HEIGHT, PADDING};
use crate::widgets::{self, Placement, fields, note};
use egui::{Align, Layout, Rect, ScrollArea, Ui, vec2};

/// The verdict and the moves keep their heights, so that the controls below never jump under the pointer.
const VERDICT_HEIGHT: f32 = 124.0;
const MOVES_HEIGHT: f32 = 3.0 * CONTROL_HEIGHT + 8.0;
const SECTION_GAP: f32 = 8.0;

pub fn show(
    ui: &mut Ui,
    area: Rect,
    table: &mut FigureView,
    needs_typing: bool,
    welcome: &mut Welcome,
    frame: &mut FrameContext,
) {
    widgets::within(ui, "side", area.shrink(1.0), Layout::top_down(Align::Min), |ui| {
        ScrollArea::vertical().id_salt(frame.workspace.current()).auto_shrink(false).show(ui, |ui| {
            egui::Frame::NONE.inner_margin(vec2(PADDING - 1.0, 12.0)).show(ui, |ui| {
                ui.set_width(area.width() - 2.0 * PADDING);
                ui.scope(|ui| {
                    // While the rules have a mistake, the answers are those of the last rules that had none.
                    ui.multiply_opacity(if frame.game_state().part_states()[0].board.has_mistake() {
                        0.45
                    } else {
                        1.0
                    });
                    verdict(ui, frame);
                    winning_moves(ui, frame);
                });

                // An explanation may be about the table, so the table moves up to sit below it.
                let explaining = caption_card::show(ui, frame);
                if explaining {
                    game_table(ui, table, frame);
                    ui.add_space(SECTION_GAP);
                } else {
                    welcome.show(ui, frame);
                }
                rules(ui, frame);
                play_row::show(ui, frame);
                if needs_typing && frame.game_state().is_playable() {
                    typed_move(ui, frame);
                }

                ui.add_space(SECTION_GAP);
                if !explaining {
                    game_table(ui, table, frame);
                }
            });
        });
    });
}

fn game_table(ui: &mut Ui, table: &mut FigureView, frame: &mut FrameContext) {
    let (picture, height) = frame.renderer.table(to_figure(ui.available_rect_before_wrap()));
    if height > 0.0 && frame.game_state().view_kind() != ViewKind::Table {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height as f32));
        table.show(ui, rect.expand(2.0), Placement::default(), "The table", picture, frame);
    }
}

fn verdict(ui: &mut Ui, frame: &mut FrameContext) {
    let (state, visible) = (frame.game_state(), frame.visible());
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), VERDICT_HEIGHT));
    widgets::card_background(ui, card, Ink::Card, Ink::Line);
    let (tag, mark, ink) = match visible.outcome(state.game()) {
        Answer::Done(outcome) => (
            narration::tag(state.game(), outcome),
            mark_and_ink(outcome).0,
            if state.game().is_partizan() { Ink::Text } else { mark_and_ink(outcome).1 },
        ),
        Answer::Hidden => ("hidden".into(), Mark::Unknown, Ink::Quiet),
        Answer::Pending | Answer::Refused(_) => ("unknown".into(), Mark::Unknown, Ink::Quiet),
    };
    let inner = card.shrink2(vec2(14.0, 11.0));
    widgets::picture(ui, inner.min + vec2(7.0, 8.0), |figure, centre| {
        match (mark, state.game().side_to_move()) {
            (Mark::Unknown, _) => figure.mark(centre, 40.0, mark),
            // Red is Right's colour here, so the class is shown in place of the outcome.
            (_, Some(_)) => {
                figure.mark(centre, 16.0, visible.class(state.game()).done().map_or(Mark::Unknown, class_mark))
            }
            _ => figure.mark(centre, 16.0, mark),
        }
    });
    widgets::within(ui, "tag", inner.with_min_x(inner.left() + 22.0), Layout::top_down(Align::Min), |ui| {
        widgets::label(ui, capitalised(&tag), TextStyle::body().bold().inked(ink))
    });
    if mark != Mark::Unknown && widgets::link(ui, inner.with_max_y(inner.top() + 18.0), "Why?").clicked() {
        super::toolbar::ask_why(frame);
    }
    widgets::within(ui, "verdict", inner.with_min_y(inner.top() + 22.0), Layout::top_down(Align::Min), |ui| {
        ui.shrink_clip_rect(card.shrink(2.0));
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().extra_text_line_spacing = 1.0;
        let headline = narration::headline(state, visible);
        let style = |size: i32| TextStyle::new(size.into(), Ink::Text).bold();
        let fitting = (14..=20).rev().map(style).find(|style| style.wrap(&headline, inner.width().into()).len() <= 2);
        widgets::paragraph(ui, &headline, fitting.unwrap_or(style(13)));
        widgets::label(ui, narration::detail(state, visible), TextStyle::body().inked(Ink::Quiet));
    });
}

fn winning_moves(ui: &mut Ui, frame: &mut FrameContext) {
    let (game, visible) = (frame.game_state().game(), frame.visible());
    let (word, answer) = (frame.renderer.move_word(), visible.winning_moves(game));
    let whose = game.side_to_move().map(|side| format!(" for {}", side.name())).unwrap_or_default();
    let heading = if game.is_over() { "The game is over".into() } else { format!("Winning {word}s{whose}") };
    let title = widgets::label(ui, heading, TextStyle::quiet().bold());
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), MOVES_HEIGHT));

    widgets::within(ui, "moves", area, Layout::top_down(Align::Min), |ui| match answer {
        _ if game.is_over() => ending(ui, frame),
        Answer::Done(_) if visible.outcome(game) == Answer::Done(Outcome::Draw) => {
            note(ui, &format!("None, but a {word} can keep the draw."))
        }
        Answer::Done(moves) if moves.is_empty() => {
            note(ui, &format!("None. After any {word}, the other player can win."))
        }
        Answer::Done(moves) => {
            let more = if moves.len() == crate::solver::questions::WinningMoves::most(game) { " or more" } else { "" };
            widgets::write(
                ui,
                title.rect.with_max_x(area.right()),
                &format!("{}{more}", moves.len()),
                TextStyle::quiet().right(),
            );
            ui.spacing_mut().item_spacing.y = 4.0;
            ScrollArea::vertical().show_rows(ui, CONTROL_HEIGHT, moves.len(), |ui, rows| {
                // Only a short list is searched for moves that read alike.
                let searched = if moves.len() <= 100 && game.weight() < 1000 { &moves[..] } else { &[] };
                let words: Vec<String> = searched.iter().map(|chosen| catalog::move_text(game, chosen)).collect();
                for row in rows {
                    let alike = |words_before: &[String]| {
                        words_before.iter().filter(|other| Some(*other) == words.get(row)).count()
                    };
                    let way = (alike(&words) > 1).then(|| alike(&words[..=row]));
                    move_row(ui, &moves[row], way, frame);
                }
            });
        }
        Answer::Pending => note(ui, "Looking for them…"),
        Answer::Refused(stop) => note(ui, &format!("Not known: {stop}.")),
        Answer::Hidden => match visible.hint(game) {
            Answer::Hidden => {
                note(ui, "Hidden, so that you can find one yourself.");
                if widgets::clicked_if_enabled(ui, frame.game_state().is_playable(), |ui| {
                    widgets::button(ui, "Give me a hint")
                }) {
                    frame.act(Action::Hint);
                }
            }
            Answer::Done(Some(chosen)) => move_row(ui, &chosen, None, frame),
            Answer::Done(None) => {
                note(ui, &format!("No {word} wins by force here. Make a small one, and hope for a slip."))
            }
            Answer::Pending => note(ui, "Looking for a hint…"),
            Answer::Refused(stop) => note(ui, &format!("No hint: {stop}.")),
        },
    });
}

fn ending(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    if state.shown() > 0 {
        widgets::label(ui, narration::turn(state), TextStyle::new(20.0, Ink::Indigo).bold());
    }
    note(ui, narration::why_over(state.game()));
    if state.winner().is_some_and(|winner| state.is_computer(winner))
        && widgets::button(ui, "Where did I go wrong?").clicked()
    {
        frame.command(Command::Review);
    }
}

fn shows_lengths(game: &Game) -> bool {
    game.may_cycle() || narration::names_its_mover(game)
}

/// What is written after a winning move: where play can go round, how soon it wins, and otherwise what it leaves.
fn consequence(game: &Game, chosen: &Move, visible: VisibleAnswers) -> Option<String> {
    if game.weight() >= 1000 {
        return None;
    }
    let left = game.after(chosen);
    if shows_lengths(game) {
        // As in the verdict, only the cat's moves are counted in a chase, and elsewhere those of both players.
        let per_move = if narration::names_its_mover(game) { 2 } else { 1 };
        return visible.moves_to_end(&left).map(|moves| format!("wins in {}", moves / per_move + 1));
    }
    Some(catalog::position_text(&left)).filter(|text| text != "none").map(|text| format!("→ {text}"))
}

/// `way` numbers a move among those that have the same words.
fn move_row(ui: &mut Ui, chosen: &Move, way: Option<usize>, frame: &mut FrameContext) {
    let game = frame.game_state().game();
    let words =
        capitalised(&catalog::move_text(game, chosen)) + &way.map(|way| format!(", way {way}")).unwrap_or_default();
    let response =
        widgets::next_pressable(ui, vec2(ui.available_width(), CONTROL_HEIGHT), &format!("Winning: {words}"), None);
    let intent = Some((chosen.part, Intent::Move(chosen.within.clone())));
    let (fill, edge) =
        if frame.renderer.pointing.intent == intent { (Ink::GreenTint, Ink::Green) } else { (Ink::Card, Ink::Line) };
    widgets::card_background(ui, response.rect, fill, edge);
    widgets::picture(ui, response.rect.left_center() + vec2(19.0, 0.0), |figure, centre| {
        figure.mark(centre, 19.0, Mark::Winning)
    });
    let text = Rect::from_min_max(response.rect.min + vec2(37.0, 0.0), response.rect.max - vec2(10.0, 0.0));
    let (mut room, words_width) = (text, TextStyle::body().width(&words) as f32);
    if let Some(leaves) = consequence(game, chosen, frame.visible()) {
        let style = TextStyle::body().bold().inked(Ink::Green).right();
        let beside = text.with_max_x(text.right() - style.width(&leaves) as f32 - 6.0);
        if shows_lengths(game) || words_width <= beside.width() {
            widgets::write(ui, text, &leaves, style);
            room = beside;
        }
    }
    widgets::write(ui, room, &words, TextStyle::body());
    if response.hovered() || response.has_focus() {
        frame.point(Pointing { target: None, intent });
    }
    let response = if words_width > room.width() { response.on_hover_text(words) } else { response };
    if response.clicked() && !frame.game_state().is_computer(frame.game_state().to_move()) {
        frame.act(Action::SetMode(Mode::Play));
        frame.act(Action::Play(chosen.clone()));
    }
}

fn examples(ui: &mut Ui, frame: &mut FrameContext) {
    ui.set_width(220.0);
    for preset in Workspace::presets(frame.workspace.current()) {
        if widgets::list_row(ui, None, preset.name, false).clicked() {
            let game = Workspace::game_of(&preset).with_play_if_allowed(frame.game_state().game().play);
            frame.act(Action::SetUp(game, vec![preset.state]));
        }
    }
}

fn rules(ui: &mut Ui, frame: &mut FrameContext) {
    let game = frame.game_state().game();
    let (_, title) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    widgets::write(ui, title, "How to play", TextStyle::quiet().bold());
    if catalog::lone_entry(game).is_some_and(|entry| entry.rule_file.is_some()) {
        if widgets::link(ui, title, "Examples…").clicked() {
            frame.act(Action::SetView(ViewKind::Gallery));
        }
    } else {
        widgets::menu_of(&widgets::link(ui, title, "Examples ▾"), |ui| examples(ui, frame));
    }
    ui.scope(|ui| {
        ui.set_min_height(52.0);
        widgets::label(ui, catalog::how_to_play(&frame.game_state().line()[0]), TextStyle::body());
    });
    if frame.workspace.current() == Workspace::SUM_SESSION {
        super::sum_panel::controls(ui, frame);
    } else if let Some(intent) =
        (catalog::entry_of(&frame.game_state().game().parts[0]).panel)(ui, frame.renderer.context(0))
    {
        frame.act(Action::Board(0, intent));
    }
}

/// A field for typing a move, for boards that are too large to show every move.
fn typed_move(ui: &mut Ui, frame: &mut FrameContext) {
    const NAME: &str = "Move to";
    let game = frame.game_state().game();
    if let Some(chosen) = fields::entry(ui, NAME, "type the next position", |typed| {
        catalog::typed_move(game, typed).map_err(|error| error.to_string())
    }) {
        frame.act(Action::Play(chosen));
        // Otherwise the digits of the next move would be taken for shortcuts.
        fields::stay_in_entry(ui, NAME);
    }
}
