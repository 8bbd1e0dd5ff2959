//! What the audience sees at one click, and where on the screen each part of it goes.

use crate::catalog::{self, lone_entry};
use crate::figure::Prose;
use crate::figure::prose::ProseLine;
use crate::figure::{Figure, Ink, Mark, Omission, Point, Rect, Size, TextStyle};
use crate::kit::{Level, ViewKind, legend};
use crate::session::facts::{self, FilledText};
use crate::session::proof;
use crate::session::{Caption, GameState, Renderer, captions};
use crate::solver::Answers;
use crate::text::abridged;

/// A slide is laid out at least this large and then magnified, so the smallest text is 1/29 of its height.
const LEAST_PAGE: Size = Size::new(457.0, 343.0);
const MARGIN: f64 = 10.0;
const TITLE_HEIGHT: f64 = 24.0;
const BAND_HEIGHT: f64 = 60.0;
const LEGEND_HEIGHT: f64 = 18.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub title: String,
    /// No game, one, or up to three side by side.
    pub states: Vec<GameState>,
    /// The index of the state that the caption is about.
    pub focus: usize,
    /// The lines revealed so far, each with the state from which its `{fact}`s are filled in.
    pub lines: Vec<(String, Option<GameState>)>,
    /// Every line that the scene will reveal, so that space is reserved and nothing shifts.
    pub all_lines: Vec<String>,
    /// Overrides the automatic caption.
    pub caption: Option<String>,
    /// Overrides the name of the rule beside it.
    pub heading: Option<String>,
}

/// The page that fills a screen of this size, and how much it is magnified to do so.
pub fn page_for(screen: Size) -> (Rect, f64) {
    let scale = (screen.width / LEAST_PAGE.width).min(screen.height / LEAST_PAGE.height).max(0.05);
    ((screen / scale).to_rect(), scale)
}

pub struct SlideCaption {
    /// The name of a rule, or empty.
    heading: String,
    ink: Ink,
    pub text: FilledText,
}

pub struct SlideLayout {
    /// Everything on the slide but the boards.
    pub words: Figure,
    /// Where each state's boards go.
    pub frames: Vec<Rect>,
}

impl Slide {
    /// A slide with only the game's title, for presenting a board without a lesson.
    pub fn titled_after(state: &GameState) -> Self {
        Self {
            title: state
                .game()
                .lone_part()
                .map_or("A sum of games", |part| catalog::entry_of(part).notation.title(part))
                .into(),
            ..Self::default()
        }
    }

    /// Whether the class plays the computer, so that moves on the board belong to the scene.
    pub fn is_against_computer(&self) -> bool {
        self.states.iter().any(|state| state.computer().is_some())
    }

    /// The caption to show. `renderers` hold the current states, which a "what if" may have changed.
    pub fn caption(&self, renderers: &[Renderer]) -> SlideCaption {
        let focus = renderers.get(self.focus).copied();
        let automatic = focus.and_then(|renderer| captions::on(renderer.state.topic()?, renderer));
        let is_a_question =
            renderers.iter().all(|renderer| renderer.state.level() == Level::Hide && renderer.state.shown() == 0)
                && renderers.len() == 1;
        let mut automatic =
            automatic.unwrap_or_else(|| Caption::plain(if is_a_question { "Who can force a win?" } else { "" }));
        if let Some(renderer) = focus
            && renderers.len() > 1
            && !automatic.text.is_empty()
        {
            let game = catalog::public_text(renderer.state.game());
            automatic.text = format!("{}: {}", abridged(&game, 30), automatic.text);
        }

        // The answer to an unscripted "why?" takes precedence over the scripted caption.
        let is_asked = focus
            .zip(self.states.get(self.focus))
            .is_some_and(|(now, scripted)| now.state.why() != scripted.why() && !automatic.text.is_empty());
        let text = match &self.caption {
            Some(text) if !is_asked => facts::fill_in(text, focus),
            _ => FilledText { prose: Prose::plain(&automatic.text), unknown: None },
        };
        SlideCaption { heading: self.heading.clone().unwrap_or(automatic.heading), ink: automatic.ink, text }
    }

    /// Draws the whole slide, including its boards.
    pub fn figure(&self, page: Rect, answers: &Answers) -> Figure {
        let renderers: Vec<Renderer> = self.states.iter().map(|state| Renderer::of(state, answers, true)).collect();
        let SlideLayout { mut words, frames } = self.compose(&renderers, page);
        words
            .items
            .extend(renderers.iter().zip(frames).flat_map(|(renderer, frame)| renderer.boards(frame).figure.items));
        words
    }

    pub fn compose(&self, renderers: &[Renderer], page: Rect) -> SlideLayout {
        let (mut words, page) = (Figure::default(), page.inset(-MARGIN));
        let caption = self.caption(renderers);
        let Some(&first) = renderers.first() else {
            self.draw_text_slide(caption.text.prose, page, &mut words);
            return SlideLayout { words, frames: Vec::new() };
        };
        let filled = |(line, state): &(String, Option<GameState>)| {
            facts::fill_in(line, state.as_ref().map(|state| Renderer::of(state, first.answers, true)))
        };
        let texts: Vec<FilledText> = self.lines.iter().map(filled).chain([caption.text.clone()]).collect();
        if let Some(fact) = texts.iter().find_map(|text| text.unknown) {
            words.omit(Omission::Content(format!("`{{{fact}}}` is not known for this game")));
        }
        let text: Vec<Prose> = texts.into_iter().map(|text| text.prose).filter(|prose| !prose.is_empty()).collect();
        let coloured = renderers.iter().any(|renderer| {
            renderer.state.level() > Level::Hide && renderer.state.view_kind() != ViewKind::Table
                || renderer.state.view_kind() == ViewKind::Replies && !renderer.state.overlays().is_empty()
        });
        let is_square = !matches!(first.state.view_kind(), ViewKind::Graph | ViewKind::Replies | ViewKind::Beside)
            && proof::stage(first.state) == 0
            && lone_entry(first.state.game()).is_some_and(|entry| entry.board.is_square(first.context(0)));
        if renderers.len() == 1 && is_square {
            let board = Rect { x1: page.x0 + (page.width() * 0.62).min(page.height() * 1.08), ..page };
            self.draw_side_column(
                first.state,
                &caption,
                &text,
                coloured,
                Rect { x0: board.x1 + 14.0, ..page },
                &mut words,
            );
            return SlideLayout { words, frames: vec![board] };
        }
        // A proof speaks for itself, and needs the room.
        let has_band = proof::stage(first.state) == 0 || self.caption.is_some() || !self.lines.is_empty();
        // A table never gets a legend. Any other view keeps the room for one, so that a reveal moves nothing.
        let foot = page.y1 - if first.state.view_kind() == ViewKind::Table && !coloured { 2.0 } else { LEGEND_HEIGHT };
        let band = Rect { y0: foot - if has_band { BAND_HEIGHT } else { 0.0 }, y1: foot + 2.0, ..page };
        self.draw_title_row(renderers, page, &mut words);
        if has_band {
            draw_caption_band(&caption, &text, band, &mut words);
        }
        if coloured {
            draw_legend_row(Point::new(page.x0, page.y1 - 5.0), page.width(), renderers, &mut words);
        }
        let boards = Rect { y0: page.y0 + TITLE_HEIGHT, y1: band.y0 - 2.0, ..page };
        SlideLayout { frames: side_by_side(renderers, boards, &mut words), words }
    }

    fn draw_title_row(&self, renderers: &[Renderer], page: Rect, words: &mut Figure) {
        let (title, style) = (Prose::read(&self.title), |size: u8| TextStyle::new(size.into(), Ink::Text).bold());
        let fitting = (12..=16).rev().map(|size| title.lines(page.width(), style(size))).find(|lines| lines.len() <= 1);
        let title = fitting.unwrap_or_else(|| {
            Prose::plain(&style(12).elide(&title.to_string().replace('\n', " "), page.width()))
                .lines(f64::MAX, style(12))
        });
        let title_width = title.first().map_or(0.0, ProseLine::width);
        if let Some(line) = title.into_iter().next() {
            let top = page.y0 + 8.0 - line.height(16.0) / 2.0;
            line.draw(Point::new(page.x0, top), 16.0, words);
        }
        if let [renderer] = renderers {
            let (text, style) = (label(renderer.state), TextStyle::new(TextStyle::LEAST, Ink::Indigo).mono().right());
            if style.width(&text) + title_width + 12.0 <= page.width() {
                words.text((page.x1, page.y0 + 9.0), text, style);
            }
        }
    }

    fn draw_side_column(
        &self,
        state: &GameState,
        caption: &SlideCaption,
        text: &[Prose],
        coloured: bool,
        column: Rect,
        words: &mut Figure,
    ) {
        let mut top = column.y0 + 4.0;
        top += words
            .prose(
                Point::new(column.x0, top),
                column.width(),
                &Prose::read(&self.title),
                TextStyle::new(14.0, Ink::Quiet).bold(),
            )
            .min(60.0);
        // The rules must be plain to see, even where the position is too long to write out.
        let (game, style) = (label(state), TextStyle::new(TextStyle::LEAST, Ink::Indigo).mono());
        let rules = catalog::rules_text(&catalog::without_comments(state.game()));
        let name = rules.split('(').next().unwrap_or_default();
        let fitting = [&game, &rules].into_iter().find(|text| style.width(text) <= column.width());
        words.text((column.x0, top + 7.0), style.elide(fitting.map_or(name, String::as_str), column.width()), style);
        top += 18.0;
        let heading = TextStyle::new(26.0, caption.ink).bold().fitted(&caption.heading, column.width());
        words.text((column.x0, top + 14.0), caption.heading.clone(), heading);
        let legend_top = column.y1 - 74.0;
        draw_fitted_text(text, Rect { y0: top + 34.0, y1: legend_top - 4.0, ..column }, 17, words);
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
                    TextStyle::new(TextStyle::LEAST, Ink::Text),
                );
            }
        }
    }

    fn draw_text_slide(&self, caption: Prose, page: Rect, words: &mut Figure) {
        const GAP: f64 = 10.0;
        let (page, title) = (page.inflate(-14.0, -8.0), Prose::read(&self.title));
        words.emblem(Point::new(page.x1 - 16.0, page.y1 - 16.0), 34.0);
        let (large, is_bare) = (|size: u8| TextStyle::new(size.into(), Ink::Indigo).bold(), self.all_lines.is_empty());
        let fits = |style: &TextStyle| title.lines(page.width(), *style).len() <= if is_bare { 2 } else { 1 };
        let style = (if is_bare { 14..=32 } else { 18..=28 }).rev().map(large).find(fits).unwrap_or(large(18));
        let below = page.y0 + if is_bare { page.height() * 0.3 } else { 4.0 };
        let mut top = below + words.prose(Point::new(page.x0, below), page.width(), &title, style) + 12.0;

        let lines: Vec<Prose> = self.all_lines.iter().map(|line| Prose::read(line)).collect();
        let indent = |line: &Prose| if line.has_own_marker() { 0.0 } else { 20.0 };
        let bottom = page.y1 - if is_bare { 0.0 } else { 40.0 };
        let height =
            |style| lines.iter().map(|line| line.height(page.width() - indent(line), style) + GAP).sum::<f64>();
        let body = |size: u8| TextStyle::new(size.into(), Ink::Text);
        let style = (12..=19).rev().map(body).find(|&style| top + height(style) <= bottom + GAP).unwrap_or(body(12));
        let caption_top = if is_bare { top } else { bottom };
        for line in lines.iter().take(self.lines.len()) {
            if !line.has_own_marker() {
                words.disc(Point::new(page.x0 + 5.0, top + style.line_height() / 2.0), 3.5, Ink::Indigo);
            }
            top += words.prose(Point::new(page.x0 + indent(line), top), page.width() - indent(line), line, style) + GAP;
        }
        draw_fitted_text(&[caption], Rect::new(page.x0, caption_top, page.x1 - 44.0, page.y1 + 8.0), 17, words);
    }
}

/// The game text, as the room may see it. A position that is written in a code is left out.
fn label(state: &GameState) -> String {
    let text = catalog::public_text(state.game());
    if text.ends_with('!') { catalog::rules_text(state.game()) } else { text }
}

/// Draws the caption's heading on the left, if there is one, and the text beside it.
fn draw_caption_band(caption: &SlideCaption, text: &[Prose], mut band: Rect, words: &mut Figure) {
    if !caption.heading.is_empty() {
        let (style, width) = (TextStyle::new(21.0, caption.ink).bold(), 86.0);
        let lines = style.wrap(&caption.heading, width + 4.0);
        for (row, line) in lines.iter().enumerate() {
            words.text((band.x0, band.y0 + 15.0 + row as f64 * 24.0), line.clone(), style);
        }
        band.x0 += width + 8.0;
    }
    draw_fitted_text(text, Rect { y0: band.y0 + 3.0, ..band }, 17, words);
}

/// Draws paragraphs as large as fits. If even the smallest size overflows, the earliest lines are left out.
fn draw_fitted_text(paragraphs: &[Prose], frame: Rect, largest: u8, words: &mut Figure) {
    let leading = |style: TextStyle| style.size * 1.22;
    let lines = |style| paragraphs.iter().flat_map(|text| text.lines(frame.width(), style)).collect::<Vec<_>>();
    let fit = |lines: &[ProseLine], style| {
        lines.len() <= 1 || lines.iter().map(|line| line.height(leading(style))).sum::<f64>() <= frame.height()
    };
    let mut styles = (TextStyle::LEAST as u8..=largest).rev().map(|size| TextStyle::new(size.into(), Ink::Text));
    let style = styles.find(|&style| fit(&lines(style), style)).unwrap_or(TextStyle::new(TextStyle::LEAST, Ink::Text));
    let mut lines = lines(style);
    let earlier = lines.len() - paragraphs.last().map_or(0, |text| text.lines(frame.width(), style).len());
    lines.drain(..(0..earlier).find(|&first| fit(&lines[first..], style)).unwrap_or(earlier));
    let shown = (0..=lines.len()).take_while(|&count| fit(&lines[..count], style)).last().unwrap_or(0);
    let (is_cut, mut top) = (shown < lines.len(), frame.y0);
    for line in lines.into_iter().take(shown) {
        top += line.draw(Point::new(frame.x0, top), leading(style), words);
    }
    if is_cut {
        words.omit(Omission::Content("a caption or a line is too long for its slide".into()));
        words.text((frame.x1, top - leading(style) / 2.0), "…", style);
    }
}

fn draw_legend_row(mut at: Point, width: f64, renderers: &[Renderer], words: &mut Figure) {
    let style = TextStyle::new(TextStyle::LEAST, Ink::Quiet);
    let full = [legend::GREEN, legend::RED, legend::DRAW].map(|(name, meaning)| format!("{name} {meaning}"));
    let short = [format!("P: {}", legend::GREEN.1), format!("N: {}", legend::RED.1), "D: draw".into()];
    let shortest = ["P: last mover wins", "N: next mover wins", "D: draw"].map(String::from);
    let count = 2 + usize::from(renderers.iter().any(|renderer| renderer.state.line()[0].may_draw()));
    let fits =
        |texts: &[String; 3]| texts[..count].iter().map(|text| style.width(text) + 30.0).sum::<f64>() <= width + 12.0;
    let texts = [full, short].into_iter().find(fits).unwrap_or(shortest);
    let keys: Vec<(Mark, String)> = if renderers.iter().any(|renderer| renderer.has_class_marks()) {
        legend::CLASSES.map(|(mark, meaning)| (mark, meaning.replace("Whoever starts", "Starter"))).into()
    } else {
        [Mark::Green, Mark::Red, Mark::Draw].into_iter().zip(texts).take(count).collect()
    };
    for (mark, text) in keys {
        words.mark(at + (7.0, 0.0), 15.0, mark);
        let advance = style.width(&text) + 32.0;
        words.text(at + (18.0, 0.0), text, style);
        at.x += advance;
    }
}

/// Returns a frame for each state. If there are several, each is labelled with its game text.
fn side_by_side(renderers: &[Renderer], frame: Rect, words: &mut Figure) -> Vec<Rect> {
    const GAP: f64 = 12.0;
    if renderers.len() == 1 {
        return vec![frame];
    }
    let (pitch, style) = (
        (frame.width() + GAP) / renderers.len() as f64,
        TextStyle::new(TextStyle::LEAST, Ink::Indigo).mono().centred(),
    );
    let place = |(index, renderer): (usize, &Renderer)| {
        let own =
            Rect { x0: frame.x0 + index as f64 * pitch, x1: frame.x0 + (index + 1) as f64 * pitch - GAP, ..frame };
        words.text(
            (own.center().x, own.y0 + 8.0),
            style.elide(&catalog::public_text(renderer.state.game()), own.width()),
            style,
        );
        Rect { y0: own.y0 + 18.0, ..own }
    };
    renderers.iter().enumerate().map(place).collect()
}
