//! The table of a lattice's green pairs, which follows the part that is in view.

use super::{Latticed, go_to, viewport_of};
use crate::figure::{Ink, Point, Rect, TextStyle, TextTable};
use crate::kit::{Area, Intent, InteractiveFigure, View, ViewKind};
use crate::solver::{Part, Region, RulesExt};
use rustc_hash::FxHashSet;

pub const PAIRS: usize = 14;
const ROW_HEIGHT: f64 = 21.0;
const MOST_BLOCKS: usize = 2;
/// Greens are looked for in a square of this side.
const SEARCHED_SIDE: u64 = 128;
/// A file lists those in view, up to this side.
const LONGEST_LISTED: u64 = 2048;

type Pair = [u64; 2];
/// A row of the table: its name, and its entry for a pair.
pub type PairRow = (String, fn(Pair) -> String);

pub struct PairTable {
    pub pairs: Vec<Pair>,
    /// Those of `pairs` that may be seen.
    pub shown: Vec<Pair>,
    /// The difference, the two piles, and perhaps a formula.
    pub rows: Vec<PairRow>,
    /// What the rows mean, at length and in short.
    pub key: [String; 2],
    /// Whether a pair stands for its mirror image too.
    pub is_symmetric: bool,
    pub highlighted: Vec<Pair>,
    pub highlights_difference: bool,
}

impl PairTable {
    /// The first greens from the corner of the view. `None` while they are hidden or unknown.
    fn of<R: Latticed>(view: &View<R>, side: u64, most: usize) -> Option<Self> {
        let [x, y] = <[String; 2]>::try_from(view.rules.axes().names).ok()?;
        let corner = viewport_of(view).corner;
        // Far from the origin, some games can be coloured only a few cells at a time.
        let is_in_reach = corner.iter().all(|&pile| pile < view.rules.coloured_below(side * side));
        let side = if is_in_reach { side } else { SEARCHED_SIDE };
        let limit = view.rules.coloured_below(side * side);
        let [across, up] = corner.map(|pile| pile.min(limit)..(pile + side).min(limit));
        let greens = view.visible.greens(view.rules, &Region::exact(across, up))?;
        let all: FxHashSet<&Pair> = greens.iter().collect();
        let is_symmetric = greens.iter().all(|&[x, y]| all.contains(&[y, x]));
        let mut pairs: Vec<Pair> = greens.iter().copied().filter(|[x, y]| x <= y || !is_symmetric).collect();
        pairs.sort_unstable_by_key(|&[x, y]| (x + y, x));
        pairs.truncate(most);
        let key = format!("d = {y} − {x}");
        let mut table = Self {
            shown: pairs.clone(),
            pairs,
            key: [if is_symmetric { format!("{x} ≤ {y}, {key}") } else { key.clone() }, key],
            rows: Self::usual_rows([x, y]),
            is_symmetric,
            highlighted: Vec::new(),
            highlights_difference: false,
        };
        table.highlight_play(view);
        Some(table)
    }

    pub fn usual_rows([x, y]: [String; 2]) -> Vec<PairRow> {
        vec![
            ("d".into(), |[x, y]| (i128::from(y) - i128::from(x)).to_string()),
            (x, |[x, _]| x.to_string()),
            (y, |[_, y]| y.to_string()),
        ]
    }

    fn as_listed(&self, [x, y]: Pair) -> Pair {
        if self.is_symmetric { [x.min(y), x.max(y)] } else { [x, y] }
    }

    /// Highlights the token's pair, and those that its winning moves reach.
    pub fn highlight_play<R: Latticed>(&mut self, view: &View<R>) {
        if view.can_drag_token() && !view.presenting {
            let reached = view.marks().winning.into_iter().map(|chosen| view.rules.after(view.at, &chosen));
            self.highlighted =
                reached.chain([view.at.clone()]).map(|at| self.as_listed(view.rules.point(&at))).collect();
        }
    }

    pub fn as_text(&self) -> TextTable {
        let rows = self.pairs.iter().map(|&pair| self.rows.iter().map(|(_, entry)| entry(pair)).collect());
        TextTable {
            is_sideways: true,
            ..TextTable::new(self.rows.iter().map(|(name, _)| name.as_str()), rows.collect())
        }
    }

    pub fn text_style(frame: Rect) -> TextStyle {
        TextStyle::new((frame.width() / 29.0).clamp(13.0, 22.0).floor(), Ink::Text).centred()
    }

    /// Draws from the top of the frame, and returns the height.
    pub fn draw<R: Latticed>(&self, view: &View<R>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let Self { pairs, shown, rows, highlighted, .. } = self;
        if pairs.is_empty() {
            return 0.0;
        }
        let style = Self::text_style(frame);
        let row_height = if view.view_kind == ViewKind::Table {
            (frame.height() / 7.0).clamp(style.size * 2.0, style.size * 2.6)
        } else {
            ROW_HEIGHT
        };
        let names_width =
            rows.iter().map(|(name, _)| style.bold().width(name)).fold(style.size, f64::max).min(frame.width() / 4.0)
                + 14.0;
        let widths =
            pairs.iter().flat_map(|&pair| rows.iter().take(3).map(move |(_, entry)| style.bold().width(&entry(pair))));
        let room = frame.width() - names_width - 4.0;
        let fitting = ((room / (widths.fold(0.0, f64::max) + 6.0)) as usize).max(1);
        let columns = if fitting >= PAIRS { PAIRS } else { fitting.min(PAIRS / 2) };
        // Where long numbers leave room for few pairs, those few end with the one that was looked up.
        let spotlight = view.view_state.spotlight.map(|point| self.as_listed(point));
        let looked_up = spotlight.and_then(|[x, _]| pairs.iter().position(|pair| pair[0] >= x));
        let first = looked_up.map_or(0, |index| (index + 1).saturating_sub(MOST_BLOCKS * columns));
        let blocks = pairs[first..].chunks(columns).take(MOST_BLOCKS);
        let block_height = rows.len() as f64 * row_height + 12.0;
        let card = Rect::new(frame.x0, frame.y0 + 24.0, frame.x1, frame.y0 + 24.0 + blocks.len() as f64 * block_height);
        let (quiet, key_room) = (TextStyle::quiet(), frame.width() - 96.0);
        let key = &self.key[usize::from(quiet.width(&self.key[0]) > key_room)];
        picture.figure.text((frame.x0, frame.y0 + 8.0), "Green pairs", quiet.bold());
        picture.figure.text((frame.x1, frame.y0 + 8.0), quiet.elide(key, key_room), quiet.right());
        picture.figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));
        let pointed = view.pointed_position().map(|at| self.as_listed(view.rules.point(&at))).or(spotlight);
        let first_highlighted = usize::from(!self.highlights_difference);
        for (block, pairs) in blocks.enumerate() {
            let top = card.y0 + block as f64 * block_height;
            let row_y = |row: usize| top + 6.0 + (row as f64 + 0.5) * row_height;
            if block > 0 {
                picture
                    .figure
                    .line([Point::new(card.x0 + 10.0, top), Point::new(card.x1 - 10.0, top)], Ink::Line.stroke(1.0));
            }
            for (row, (name, _)) in rows.iter().enumerate() {
                let style = style.bold().inked(Ink::Quiet);
                picture.figure.text(
                    (card.x0 + names_width / 2.0 + 2.0, row_y(row)),
                    style.elide(name, names_width - 12.0),
                    style,
                );
            }
            for (column, &pair) in pairs.iter().enumerate().filter(|(_, pair)| shown.contains(pair)) {
                let width = room / columns as f64;
                let cell = Rect::from_origin_size(
                    (card.x0 + names_width + column as f64 * width, top + 5.0),
                    (width, 3.0 * row_height + 2.0),
                );
                if highlighted.contains(&pair) {
                    let lit = Rect { y0: cell.y0 + first_highlighted as f64 * row_height, ..cell };
                    picture.figure.rect(lit.inflate(-1.0, 0.0), 6.0, Ink::GreenTint);
                }
                if pointed == Some(pair) {
                    picture.figure.rect(cell, 7.0, Ink::Indigo.stroke(2.0));
                }
                for (row, (_, entry)) in rows.iter().enumerate() {
                    let style = match row {
                        3.. => style.inked(Ink::Indigo).fitted(&entry(pair), width - 3.0),
                        _ if highlighted.contains(&pair) && row >= first_highlighted => style.bold().inked(Ink::Green),
                        0 => style.inked(Ink::Quiet),
                        _ => style,
                    };
                    picture.figure.text((cell.center().x, row_y(row)), entry(pair), style);
                }
                add_link(view, pair, cell, picture);
            }
        }
        card.y1 - frame.y0
    }
}

/// [`crate::kit::Board::table`] for a lattice with no table of its own.
pub fn draw<R: Latticed>(view: &View<R>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
    PairTable::of(view, SEARCHED_SIDE, PAIRS).map_or(0.0, |table| table.draw(view, frame, picture))
}

/// [`crate::kit::Tabulated::PAIRS`] for the same.
pub fn as_text<R: Latticed>(view: &View<R>) -> Option<TextTable> {
    let side = (viewport_of(view).cells as u64).clamp(SEARCHED_SIDE, LONGEST_LISTED);
    Some(PairTable::of(view, side, usize::MAX)?.as_text())
}

/// Makes a pair respond to the pointer. Pointing rings it on the lattice, and a click brings it into view.
fn add_link<R: Latticed>(view: &View<R>, pair: Pair, cell: Rect, picture: &mut InteractiveFigure) {
    let viewport = viewport_of(view);
    let in_view = (0..2).all(|axis| {
        pair[axis].checked_sub(viewport.corner[axis]).is_some_and(|cells| (cells + 1) as f64 <= viewport.cells)
    });
    let (verb, intent) = match view.rules.at_point(pair) {
        Some(at) if in_view => ("See", Intent::Inspect(Part::new(view.rules.clone(), at))),
        _ => ("Go to", Intent::Look(go_to(view.view_state, pair).into())),
    };
    let name = format!("{verb} the pair ({}, {})", pair[0], pair[1]);
    picture.target(picture.id(("pair", pair)), Area::Rect(cell), name).click_for(intent);
}
