//! A stage as a page that stands alone: game text, verdict, boards, table and legend.

use crate::catalog;
use crate::figure::{Figure, Ink, Page, Rect, Size, Type};
use crate::kit::{Lens, Level, Mode, legend};
use crate::session::{Action, Showing, Stage, Topic, captions, narration};
use crate::solver::{Answers, Stop};

/// The size of the boards where no window sets one.
pub const USUAL_BOARD: Size = Size::new(860.0, 620.0);
const MARGIN: f64 = 24.0;
const HEADING: f64 = 68.0;
const FOOT: f64 = 64.0;
const TABLE_WIDTH: f64 = 272.0;

fn without_handles(stage: &Stage) -> Stage {
    let mut stage = stage.clone();
    if stage.mode() == Mode::Edit {
        stage.apply(Action::SetMode(Mode::Play));
    }
    stage
}

/// The boards alone, with no room to spare around them.
pub fn bare(stage: &Stage, answers: &Answers, board: Size, as_for_a_room: bool) -> Result<Page, Stop> {
    let (stage, frame) = (without_handles(stage), board.to_rect());
    let figure = Showing::of(&stage, answers, as_for_a_room).boards(frame).figure;
    answers.refusal().map_or(Ok(Page::cropped(figure, frame, catalog::public_text(stage.game()))), Err)
}

/// `answers` must be of the waiting kind. A page is never made with answers missing.
pub fn page(stage: &Stage, answers: &Answers, board: Size) -> Result<Page, Stop> {
    let stage = without_handles(stage);
    let showing = Showing::of(&stage, answers, false);
    let frame =
        Rect::from_origin_size((MARGIN, MARGIN + HEADING), Size::new(board.width.max(640.0), board.height.max(360.0)));
    let boards = showing.boards(frame);
    let (table, table_height) = if stage.lens() != Lens::Board {
        Default::default()
    } else {
        showing.table(Rect { x0: frame.x1 + MARGIN, x1: frame.x1 + MARGIN + TABLE_WIDTH, ..frame })
    };
    let right = if table_height > 0.0 { frame.x1 + MARGIN + TABLE_WIDTH } else { frame.x1 };

    let mut figure = Figure::default();
    let (title, width) = (catalog::public_text(stage.game()), right - MARGIN);
    let (game_text, verdict) = (Type::new(15.0, Ink::Indigo).mono(), Type::new(20.0, Ink::Text).bold());
    let explained = stage.topic().filter(|&topic| topic != Topic::Move).and_then(|topic| captions::on(topic, showing));
    let headline =
        explained.map_or_else(|| narration::headline(&stage, stage.insight(answers)), |caption| caption.text);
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
    let foot = Rect::new(MARGIN, frame.y1 + 12.0, right, frame.y1 + 12.0 + FOOT);
    if stage.level() != Level::Hide {
        let left = legend::draw(&mut figure, foot, &boards, showing.move_word()) + 28.0;
        if let Some(largest) = boards.largest_value {
            legend::scale(
                &mut figure,
                Rect::new(left, foot.center().y - 12.0, foot.x1.min(left + 400.0), foot.center().y + 12.0),
                largest,
            );
        }
    }
    figure.items.extend(boards.figure.items.into_iter().chain(table.figure.items));
    let size = Size::new(right + MARGIN, if stage.level() == Level::Hide { frame.y1 + MARGIN } else { foot.y1 + 8.0 });
    answers.refusal().map_or(Ok(Page { figure, view: size.ceil().to_rect(), title }), Err)
}
