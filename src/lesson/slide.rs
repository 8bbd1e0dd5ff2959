//! What the room sees at one click, and where on the screen each part of it goes.

use crate::catalog::{self, lone_kind};
use crate::figure::{Figure, Ink, Mark, Omission, Point, Rect, Size, Type};
use crate::kit::{Lens, Level, legend};
use crate::session::facts;
use crate::session::{Caption, Showing, Stage, captions};
use crate::solver::Answers;
use crate::text::abridged;

/// A slide is laid out at least this large and then magnified, which makes the least type 1/29 of the height.
const LEAST_PAGE: Size = Size::new(457.0, 343.0);
const MARGIN: f64 = 10.0;
const TITLE_HEIGHT: f64 = 24.0;
const BAND_HEIGHT: f64 = 60.0;
const LEGEND_HEIGHT: f64 = 18.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub title: String,
    /// No game, one, or up to three side by side.
    pub stages: Vec<Stage>,
    /// The stage that the caption is about.
    pub focus: usize,
    /// The lines revealed so far, each with the stage whose facts it tells.
    pub lines: Vec<(String, Option<Stage>)>,
    /// All that the scene will reveal, so that room is kept and nothing shifts.
    pub all_lines: Vec<String>,
    /// Takes the place of the caption that the last step would get by itself.
    pub caption: Option<String>,
}

/// The page that fills a screen of this size, and how much it is magnified to do so.
pub fn page_for(screen: Size) -> (Rect, f64) {
    let scale = (screen.width / LEAST_PAGE.width).min(screen.height / LEAST_PAGE.height).max(0.05);
    ((screen / scale).to_rect(), scale)
}

pub struct Composition {
    /// All but the boards.
    pub words: Figure,
    /// Where each stage's boards go.
    pub frames: Vec<Rect>,
}

impl Slide {
    /// For presenting one board, with no lesson.
    pub fn titled_after(stage: &Stage) -> Self {
        Self {
            title: stage
                .game()
                .lone_part()
                .map_or("A sum of games", |part| catalog::kind_of(part).title_of(part))
                .into(),
            ..Self::default()
        }
    }

    /// `showings` are the stages as they now stand, which a "what if" may have changed.
    pub fn caption(&self, showings: &[Showing]) -> Caption {
        let focus = showings.get(self.focus).copied();
        let own = focus.and_then(|showing| captions::on(showing.stage.topic()?, showing));
        let is_a_question =
            showings.iter().all(|showing| showing.stage.level() == Level::Hide && showing.stage.shown() == 0)
                && showings.len() == 1;
        let own = own.unwrap_or_else(|| Caption::plain(if is_a_question { "Who can force a win?" } else { "" }));
        let whose = focus
            .filter(|_| showings.len() > 1 && !own.text.is_empty())
            .map(|showing| catalog::public_text(showing.stage.game()));
        let own = Caption {
            text: whose.map_or(own.text.clone(), |game| format!("{}: {}", abridged(&game, 30), own.text)),
            ..own
        };
        let filled =
            |text: &String| focus.map_or_else(|| Caption::plain(text), |showing| facts::fill_in(text, showing));
        // A question from the floor is answered before the script goes on.
        let is_asked = focus
            .zip(self.stages.get(self.focus))
            .is_some_and(|(now, scripted)| now.stage.why() != scripted.why() && !own.text.is_empty());
        match &self.caption {
            Some(text) if !is_asked => Caption { heading: own.heading, ink: own.ink, ..filled(text) },
            _ => own,
        }
    }

    /// The whole of it, boards and all.
    pub fn figure(&self, page: Rect, answers: &Answers) -> Figure {
        let showings: Vec<Showing> = self.stages.iter().map(|stage| Showing::of(stage, answers, true)).collect();
        let Composition { mut words, frames } = self.compose(&showings, page);
        words.items.extend(showings.iter().zip(frames).flat_map(|(showing, frame)| showing.boards(frame).figure.items));
        words
    }

    pub fn compose(&self, showings: &[Showing], page: Rect) -> Composition {
        let (mut words, page) = (Figure::default(), page.inset(-MARGIN));
        let caption = self.caption(showings);
        let Some(&first) = showings.first() else {
            self.set_text_alone(&caption.text, page, &mut words);
            return Composition { words, frames: Vec::new() };
        };
        let filled = |(line, stage): &(String, Option<Stage>)| match stage {
            Some(stage) => facts::fill_in(line, Showing::of(stage, first.answers, true)),
            None => Caption::plain(line),
        };
        let said: Vec<Caption> = self.lines.iter().map(filled).chain([caption.clone()]).collect();
        if let Some(fact) = said.iter().find_map(|said| said.unknown) {
            words.omit(Omission::Content(format!("`{{{fact}}}` is not known for this game")));
        }
        let text: Vec<String> = said.into_iter().map(|said| said.text).filter(|text| !text.is_empty()).collect();
        let coloured = showings.iter().any(|showing| {
            showing.stage.level() > Level::Hide && showing.stage.lens() != Lens::Table
                || showing.stage.lens() == Lens::Replies && !showing.stage.overlays().is_empty()
        });
        let is_square = !matches!(first.stage.lens(), Lens::Graph | Lens::Replies | Lens::Beside)
            && lone_kind(first.stage.game()).is_some_and(|kind| kind.is_square(first.setting(0)));
        if showings.len() == 1 && is_square {
            let board = Rect { x1: page.x0 + (page.width() * 0.62).min(page.height() * 1.08), ..page };
            self.set_beside(first.stage, &caption, &text, coloured, Rect { x0: board.x1 + 14.0, ..page }, &mut words);
            return Composition { words, frames: vec![board] };
        }
        let band = Rect { y0: page.y1 - LEGEND_HEIGHT - BAND_HEIGHT, y1: page.y1 - LEGEND_HEIGHT + 2.0, ..page };
        self.set_title_row(showings, page, &mut words);
        set_band(&caption, &text, band, &mut words);
        if coloured {
            let may_draw = showings.iter().any(|showing| showing.stage.line()[0].may_draw());
            set_legend_in_a_row(Point::new(page.x0, page.y1 - 5.0), page.width(), may_draw, &mut words);
        }
        let boards = Rect { y0: page.y0 + TITLE_HEIGHT, y1: band.y0 - 2.0, ..page };
        Composition { frames: side_by_side(showings, boards, &mut words), words }
    }

    fn set_title_row(&self, showings: &[Showing], page: Rect, words: &mut Figure) {
        let title = Type::new(16.0, Ink::Text).bold().fitted(&self.title, page.width());
        words.text((page.x0, page.y0 + 8.0), title.elide(&self.title, page.width()), title);
        if let [showing] = showings {
            let (text, style) =
                (catalog::public_text(showing.stage.game()), Type::new(Type::LEAST, Ink::Indigo).mono().right());
            if style.width(&text) + title.width(&self.title) + 12.0 <= page.width() {
                words.text((page.x1, page.y0 + 9.0), text, style);
            }
        }
    }

    fn set_beside(
        &self,
        stage: &Stage,
        caption: &Caption,
        text: &[String],
        coloured: bool,
        column: Rect,
        words: &mut Figure,
    ) {
        let mut top = column.y0 + 4.0;
        top += words
            .paragraph(Point::new(column.x0, top), column.width(), &self.title, Type::new(14.0, Ink::Quiet).bold())
            .min(60.0);
        // The rules must be plain to see, even where the position is too long to write out.
        let (game, style) = (catalog::public_text(stage.game()), Type::new(Type::LEAST, Ink::Indigo).mono());
        let rules = catalog::rules_text(&catalog::without_comments(stage.game()));
        let name = rules.split('(').next().unwrap_or_default();
        let fitting = [&game, &rules].into_iter().find(|text| style.width(text) <= column.width());
        words.text((column.x0, top + 7.0), style.elide(fitting.map_or(name, String::as_str), column.width()), style);
        top += 18.0;
        let heading = Type::new(26.0, caption.ink).bold().fitted(&caption.heading, column.width());
        words.text((column.x0, top + 14.0), caption.heading.clone(), heading);
        let legend_top = column.y1 - 74.0;
        set_fitted(text, Rect { y0: top + 34.0, y1: legend_top - 4.0, ..column }, 17, words);
        if coloured {
            words.line([Point::new(column.x0, legend_top), Point::new(column.x1, legend_top)], Ink::Line.stroke(1.0));
            for (row, (mark, (name, meaning))) in
                [(Mark::Green, legend::GREEN), (Mark::Red, legend::RED)].into_iter().enumerate()
            {
                let top = legend_top + 5.0 + 35.0 * row as f64;
                words.mark(Point::new(column.x0 + 8.0, top + 9.0), 17.0, mark);
                words.paragraph(
                    Point::new(column.x0 + 21.0, top),
                    column.width() - 21.0,
                    &format!("{name} {meaning}"),
                    Type::new(Type::LEAST, Ink::Text),
                );
            }
        }
    }

    fn set_text_alone(&self, caption: &str, page: Rect, words: &mut Figure) {
        let page = page.inflate(-14.0, -8.0);
        words.emblem(Point::new(page.x1 - 16.0, page.y1 - 16.0), 34.0);
        let fits = |style: &Type| style.wrap(&self.title, page.width()).len() <= 2;
        let title = (14..=32)
            .rev()
            .map(|size| Type::new(size.into(), Ink::Indigo).bold())
            .find(fits)
            .unwrap_or(Type::new(14.0, Ink::Indigo).bold());
        let below = page.y0 + if self.all_lines.is_empty() { page.height() * 0.3 } else { 10.0 };
        let mut top = below + words.paragraph(Point::new(page.x0, below), page.width(), &self.title, title) + 14.0;
        let (width, bottom) = (page.width() - 20.0, page.y1 - if self.all_lines.is_empty() { 0.0 } else { 40.0 });
        let height = |style: Type| {
            self.all_lines
                .iter()
                .map(|line| style.wrap(line, width).len() as f64 * style.line_height() + 10.0)
                .sum::<f64>()
        };
        let style = (12..=19)
            .rev()
            .map(|size| Type::new(size.into(), Ink::Text))
            .find(|&style| top + height(style) <= bottom)
            .unwrap_or(Type::new(Type::LEAST, Ink::Text));
        let caption_top = if self.all_lines.is_empty() { top } else { bottom };
        for (line, _) in &self.lines {
            words.disc(Point::new(page.x0 + 5.0, top + style.line_height() / 2.0), 3.5, Ink::Indigo);
            top += words.paragraph(Point::new(page.x0 + 20.0, top), width, line, style) + 10.0;
        }
        set_fitted(&[caption.into()], Rect::new(page.x0, caption_top, page.x1 - 44.0, page.y1 + 8.0), 17, words);
    }
}

/// The name of the rule on the left, if there is one, and the text beside it.
fn set_band(caption: &Caption, text: &[String], mut band: Rect, words: &mut Figure) {
    if !caption.heading.is_empty() {
        let (style, width) = (Type::new(21.0, caption.ink).bold(), 86.0);
        let lines = style.wrap(&caption.heading, width + 4.0);
        for (row, line) in lines.iter().enumerate() {
            words.text((band.x0, band.y0 + 15.0 + row as f64 * 24.0), line.clone(), style);
        }
        band.x0 += width + 8.0;
    }
    set_fitted(text, Rect { y0: band.y0 + 3.0, ..band }, 17, words);
}

/// Sets paragraphs as large as fits. If even the least type is too large, the earliest are left out.
fn set_fitted(paragraphs: &[String], frame: Rect, largest: u8, words: &mut Figure) {
    let lines = |style: Type| paragraphs.iter().flat_map(|text| style.wrap(text, frame.width())).collect::<Vec<_>>();
    let room = |style: Type| ((frame.height() / (style.size * 1.22)) as usize).max(1);
    let styles = (Type::LEAST as u8..=largest).rev().map(|size| Type::new(size.into(), Ink::Text));
    let style =
        styles.clone().find(|&style| lines(style).len() <= room(style)).unwrap_or(Type::new(Type::LEAST, Ink::Text));
    let mut lines = lines(style);
    let last_paragraph = paragraphs.last().map_or(0, |text| style.wrap(text, frame.width()).len());
    lines.drain(..lines.len().saturating_sub(room(style).max(last_paragraph)));
    let is_cut = lines.len() > room(style);
    if is_cut {
        words.omit(Omission::Content("a caption or a line is too long for its slide".into()));
    }
    for (row, line) in lines.into_iter().take(room(style)).enumerate() {
        let line =
            if is_cut && row + 1 == room(style) { style.elide(&format!("{line} …"), frame.width()) } else { line };
        words.text((frame.x0, frame.y0 + (row as f64 + 0.5) * style.size * 1.22), line, style);
    }
}

fn set_legend_in_a_row(mut at: Point, width: f64, may_draw: bool, words: &mut Figure) {
    let style = Type::new(Type::LEAST, Ink::Quiet);
    let full = [legend::GREEN, legend::RED, legend::DRAW].map(|(name, meaning)| format!("{name} {meaning}"));
    let short = [format!("P: {}", legend::GREEN.1), format!("N: {}", legend::RED.1), "D: draw".into()];
    let shortest = ["P: last mover wins", "N: next mover wins", "D: draw"].map(String::from);
    let count = 2 + usize::from(may_draw);
    let fits =
        |texts: &[String; 3]| texts[..count].iter().map(|text| style.width(text) + 30.0).sum::<f64>() <= width + 12.0;
    let texts = [full, short].into_iter().find(fits).unwrap_or(shortest);
    for (mark, text) in [Mark::Green, Mark::Red, Mark::Draw].into_iter().zip(texts).take(count) {
        words.mark(at + (7.0, 0.0), 15.0, mark);
        let advance = style.width(&text) + 32.0;
        words.text(at + (18.0, 0.0), text, style);
        at.x += advance;
    }
}

/// A frame for each stage. Several are each named by their game text.
fn side_by_side(showings: &[Showing], frame: Rect, words: &mut Figure) -> Vec<Rect> {
    const GAP: f64 = 12.0;
    if showings.len() == 1 {
        return vec![frame];
    }
    let (pitch, style) =
        ((frame.width() + GAP) / showings.len() as f64, Type::new(Type::LEAST, Ink::Indigo).mono().centred());
    let place = |(index, showing): (usize, &Showing)| {
        let own =
            Rect { x0: frame.x0 + index as f64 * pitch, x1: frame.x0 + (index + 1) as f64 * pitch - GAP, ..frame };
        words.text(
            (own.center().x, own.y0 + 8.0),
            style.elide(&catalog::public_text(showing.stage.game()), own.width()),
            style,
        );
        Rect { y0: own.y0 + 18.0, ..own }
    };
    showings.iter().enumerate().map(place).collect()
}
