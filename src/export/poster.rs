//! A state as a page that stands alone: game text, verdict, boards, table and legend.

use crate::catalog;
use crate::figure::{Figure, Ink, Page, Rect, Size, TextStyle};
use crate::kit::{Level, Mode, ViewKind, legend};
use crate::session::{Action, GameState, Renderer, Topic, captions, narration};
use crate::solver::{Answers, Stop};

/// The size of the boards where no window sets one.
pub const USUAL_BOARD: Size = Size::new(860.0, 620.0);
const MARGIN: f64 = 24.0;
const HEADING_HEIGHT: f64 = 68.0;
const FOOT_HEIGHT: f64 = 64.0;
const TABLE_WIDTH: f64 = 272.0;

fn out_of_edit_mode(state: &GameState) -> GameState {
    let mut state = state.clone();
    if state.mode() == Mode::Edit {
        state.apply(Action::SetMode(Mode::Play));
    }
    state
}

/// Draws only the boards, cropped to their contents.
pub fn bare(state: &GameState, answers: &Answers, board: Size, presenting: bool) -> Result<Page, Stop> {
    let (state, frame) = (out_of_edit_mode(state), board.to_rect());
    let figure = Renderer::of(&state, answers, presenting).boards(frame).figure;
    answers.refusal().map_or(Ok(Page::cropped(figure, frame, catalog::public_text(state.game()))), Err)
}

/// Draws the full page, or fails if an answer is missing. `answers` must come from [`Answers::waiting`].
pub fn page(state: &GameState, answers: &Answers, board: Size) -> Result<Page, Stop> {
    let state = out_of_edit_mode(state);
    let renderer = Renderer::of(&state, answers, false);
    let frame = Rect::from_origin_size(
        (MARGIN, MARGIN + HEADING_HEIGHT),
        Size::new(board.width.max(640.0), board.height.max(360.0)),
    );
    let boards = renderer.boards(frame);
    let (table, table_height) = if state.view_kind() != ViewKind::Board {
        Default::default()
    } else {
        renderer.table(Rect { x0: frame.x1 + MARGIN, x1: frame.x1 + MARGIN + TABLE_WIDTH, ..frame })
    };
    let right = if table_height > 0.0 { frame.x1 + MARGIN + TABLE_WIDTH } else { frame.x1 };

    let mut figure = Figure::default();
    let (title, width) = (catalog::public_text(state.game()), right - MARGIN);
    let (game_text, verdict) = (TextStyle::new(15.0, Ink::Indigo).mono(), TextStyle::new(20.0, Ink::Text).bold());
    let explained = state.topic().filter(|&topic| topic != Topic::Move).and_then(|topic| captions::on(topic, renderer));
    let headline =
        explained.map_or_else(|| narration::headline(&state, state.visible(answers)), |caption| caption.text);
    let verdict = verdict.fitted(&headline, width);
    figure.text((MARGIN, MARGIN + 8.0), game_text.elide(&title, width), game_text);
    if verdict.width(&headline) <= width {
        figure.text((MARGIN, MARGIN + 38.0), &headline, verdict);
    } else {
        let first = verdict.wrap(&headline, width).into_iter().next().unwrap_or_default();
        let rest = headline.strip_prefix(&first).unwrap_or_default().trim();
        figure.text((MARGIN, MARGIN + 32.0), &first, verdict);
        figure.text((MARGIN, MARGIN + 48.0), verdict.elide(rest, width), verdict);
    }
    let foot = Rect::new(MARGIN, frame.y1 + 12.0, right, frame.y1 + 12.0 + FOOT_HEIGHT);
    if state.level() != Level::Hide {
        let left = legend::draw(&mut figure, foot, &boards, renderer.move_word()) + 28.0;
        if let Some(largest) = boards.largest_value {
            legend::scale(
                &mut figure,
                Rect::new(left, foot.center().y - 12.0, foot.x1.min(left + 400.0), foot.center().y + 12.0),
                largest,
            );
        }
    }
    figure.items.extend(boards.figure.items.into_iter().chain(table.figure.items));
    let size = Size::new(right + MARGIN, if state.level() == Level::Hide { frame.y1 + MARGIN } else { foot.y1 + 8.0 });
    answers.refusal().map_or(Ok(Page { figure, view: size.ceil().to_rect(), title }), Err)
}
