//! The board of a list: its items, the moves of those that are picked, and for a sum the table of one item.

use super::items;
use super::rules::{List, ListGame, Replacement};
use crate::figure::{Ink, Mark, Point, Rect, TextStyle};
use crate::kit::heap_rows::HeapList;
use crate::kit::heaps::Heaps;
use crate::kit::lattice::{self, Latticed};
use crate::kit::marking::Marks;
use crate::kit::rule_file::{self, State};
use crate::kit::{
    Area, Board, Intent, InteractiveFigure, MOST_MOVES_TRIED, Notation, Tabulated, View, ViewKind, ViewState,
    number_line,
};
use crate::language::program::{Arrangement, LONGEST_LIST};
use crate::solver::{Game, Part, RulesExt};
use crate::text::{LARGEST, abridged, joined};
use itertools::Itertools;

const CHIP_HEIGHT: f64 = 30.0;
const CHIP_GAP: f64 = 5.0;
const MORE_WIDTH: f64 = 84.0;
/// More items than this are not drawn.
const MOST_ITEMS: usize = 400;

impl HeapList for List {
    fn heaps(&self) -> &[u64] {
        self
    }

    fn of_heaps(heaps: Heaps) -> Self {
        heaps.into()
    }
}

impl Latticed for ListGame {
    const IS_SNUG: bool = true;

    fn coloured_below(&self, _: u64) -> u64 {
        128
    }

    fn valued_below(&self) -> u64 {
        128
    }

    /// A split leaves the lattice.
    fn options_in(&self, _: &List, _: &crate::solver::Region) -> Vec<[u64; 2]> {
        Vec::new()
    }
}

impl Tabulated for ListGame {}

impl Board for ListGame {
    type State = State;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        rule_file::draw_unless_stale(&view.board_state(), frame, picture, |picture| {
            let has_table = view.rules.is_a_sum() && view.rules.item_size() <= 2 && view.game.parts.len() == 1;
            let (table, rest) = match view.rules.item_size() {
                _ if !has_table || view.view_kind == ViewKind::Pieces => return draw_list(view, frame, picture),
                _ if view.view_kind == ViewKind::Positions => return draw_table(view, frame, picture),
                1 => (Rect { y0: frame.y1 - 130.0, ..frame }, Rect { y1: frame.y1 - 130.0, ..frame }),
                _ if frame.width() > 1.15 * frame.height() => {
                    (Rect { x1: frame.center().x, ..frame }, Rect { x0: frame.center().x + 16.0, ..frame })
                }
                _ => {
                    let divide = frame.y0 + frame.height() * 0.56;
                    (Rect { y1: divide, ..frame }, Rect { y0: divide, ..frame })
                }
            };
            draw_table(view, table, picture);
            draw_list(view, rest, picture);
        });
    }
}

/// The outcome or the value of each item on its own.
fn draw_table(view: &View<ListGame>, frame: Rect, picture: &mut InteractiveFigure) {
    let axes = view.rules.axes();
    let [across, up] = &axes.names[..] else {
        return number_line::draw_for_reference(view, frame, "One number on its own", picture);
    };
    let ((plane, _), rules, is_editing) =
        (lattice::draw(view, frame, [across, up], picture), view.rules.clone(), view.editing());
    let rings =
        view.at.chunks(2).map(|piece| [piece[0], piece[1]]).filter(|&point| plane.shows(point) && view.shows_token());
    rings.unique().for_each(|point| lattice::token::ring(&mut picture.figure, &plane, point));
    picture.target(picture.id("lattice"), Area::Rect(plane.rect), "").click(move |pointer| {
        let part = Part::new(rules.clone(), rules.at_point(plane.cell_at(pointer))?);
        Some(if is_editing { Intent::Edit(part, None) } else { Intent::Inspect(part) })
    });
}

/// Whether a move picks all the selected items. Equal `numbers` stand for each other.
fn picks_all(view: &View<ListGame>, chosen: &Replacement, selected: &[usize]) -> bool {
    let is_unordered = view.rules.program().arrangement == Arrangement::Unordered;
    let identity = |place: usize| if is_unordered { view.at[place] } else { place as u64 };
    let times = |places: &mut dyn Iterator<Item = usize>, wanted: u64| {
        places.filter(|&place| identity(place) == wanted).count()
    };
    selected.iter().map(|&place| identity(place)).all(|wanted| {
        times(&mut selected.iter().copied(), wanted)
            <= times(&mut chosen.picked.iter().map(|&place| place.into()), wanted)
    })
}

fn selecting(view: &View<ListGame>, selected: Vec<usize>) -> ViewState {
    ViewState { selected, first_offered: 0, ..view.view_state.clone() }
}

fn draw_list(view: &View<ListGame>, frame: Rect, picture: &mut InteractiveFigure) {
    let count = view.at.len() / view.rules.item_size();
    if count > MOST_ITEMS {
        return picture.summary(frame, &format!("A list of {count}"), &format!("Up to {MOST_ITEMS} are drawn."));
    }
    let rows = ((frame.height() * 0.46 / (CHIP_HEIGHT + CHIP_GAP)) as usize).clamp(1, 5);
    let tray = Rect { y0: frame.y1 - rows as f64 * (CHIP_HEIGHT + CHIP_GAP), ..frame };
    let above = Rect { y0: frame.y0 + 2.0, y1: (tray.y0 - 8.0).max(frame.y0 + 12.0), ..frame };
    let (cells, selected) = (
        items::cells(view.rules, view.at, above),
        view.view_state.selected.iter().copied().filter(|&place| place < count).collect_vec(),
    );
    items::draw(view.rules, view.at, &cells, above, &mut picture.figure);

    let alone = Game { parts: vec![view.part().clone()], ..*view.game };
    let moves = alone
        .moves()
        .take(MOST_MOVES_TRIED)
        .filter_map(|chosen| chosen.within.get::<Replacement>().cloned())
        .collect_vec();
    let offered = match view.pointed_line() {
        Some(line) => view.rules.moves_of_line(view.at, line).take(MOST_MOVES_TRIED).collect(),
        None => moves.iter().filter(|chosen| picks_all(view, chosen, &selected)).cloned().collect_vec(),
    };
    let marks = view.marks_with_classes(&moves[..moves.len().min(200)], picture);
    picture.abridged |= moves.len() == MOST_MOVES_TRIED;
    let lit = view.previewed().into_iter().flat_map(|chosen| chosen.picked.iter().map(|&place| usize::from(place)));
    for place in lit.chain(selected.iter().copied()).filter(|&place| place < count) {
        picture.figure.rect(cells[place].inset(-2.0), 10.0, Ink::Highlight.stroke(5.0));
        picture.figure.rect(cells[place].inset(-2.0), 10.0, Ink::Indigo.stroke(2.5));
    }
    for (place, &cell) in cells.iter().enumerate() {
        let wider = selected.iter().copied().chain([place]).collect_vec();
        let fitting = moves.iter().filter(|chosen| picks_all(view, chosen, &wider)).take(2).collect_vec();
        let name = crate::games::rule::text::position_name(
            &view.at[place * view.rules.item_size()..][..view.rules.item_size()],
        );
        let intent = match &fitting[..] {
            _ if selected.contains(&place) => Some(Intent::Look(
                selecting(view, selected.iter().copied().filter(|&other| other != place).collect()).into(),
            )),
            [only] if !view.editing() && only.picked.len() == wider.len() => view.choosing()(only),
            [_, ..] if !view.editing() => Some(Intent::Look(selecting(view, wider.clone()).into())),
            _ => Some(Intent::Look(selecting(view, vec![place]).into())),
        };
        if !selected.contains(&place)
            && !view.editing()
            && marks.winning.iter().take(MOST_MOVES_TRIED).any(|chosen| picks_all(view, chosen, &wider))
        {
            let size = (cell.size().min_side() * 0.3).clamp(8.0, 22.0);
            picture.figure.mark(Point::new(cell.x1 - size * 0.6, cell.y0 + size * 0.6), size, Mark::Winning);
        }
        picture
            .target(picture.id(place), Area::Rect(cell), format!("Pick {name}, at place {}", place + 1))
            .uncoloured()
            .click(move |_| intent.clone());
    }
    if view.editing() {
        picture.button_rows(editing_buttons(view, selected.last().copied()), tray, view.pointing.target);
    } else {
        draw_chips(view, &offered, &marks, tray, picture);
    }
}

/// Draws as many of the moves as fit, each with its mark.
fn draw_chips(
    view: &View<ListGame>,
    moves: &[Replacement],
    marks: &Marks<ListGame>,
    tray: Rect,
    picture: &mut InteractiveFigure,
) {
    let (style, mut corner) = (TextStyle::new(14.0, Ink::Text), tray.origin());
    let (values, guesses, choosing) = (view.value_labels(), view.guessed_moves(), view.choosing());
    let has_one_item = moves.iter().map(|chosen| &chosen.picked).all_equal() && view.rules.item_size() > 1;
    let first = Some(view.view_state.first_offered).filter(|&first| first < moves.len()).unwrap_or(0);
    let turn_to = |first_offered: usize, words: &str, picture: &mut InteractiveFigure| {
        let rect = Rect::new(tray.x1 - MORE_WIDTH, tray.y1 - CHIP_HEIGHT - CHIP_GAP, tray.x1, tray.y1 - CHIP_GAP);
        let state = ViewState { first_offered, ..view.view_state.clone() };
        picture.button(rect, words, view.pointing.target).click_for(Intent::Look(state.into()));
    };
    for (index, chosen) in moves.iter().enumerate().skip(first) {
        let [picked, put] = view
            .rules
            .picked_and_put(view.at, chosen)
            .map(|side| joined(side, if view.rules.item_size() > 1 { " + " } else { ", " }));
        let words =
            if has_one_item { put } else { format!("{picked} → {}", if put.is_empty() { "nothing" } else { &put }) };
        let words = values.get(chosen).map_or(words.clone(), |value| format!("{words} = {}", abridged(value, 12)));
        let mut width = (style.width(&words) + 42.0).min(tray.width());
        if corner.x + width > tray.x1 {
            corner = Point::new(tray.x0, corner.y + CHIP_HEIGHT + CHIP_GAP);
        }
        let is_last_row = corner.y + 2.0 * CHIP_HEIGHT + CHIP_GAP > tray.y1;
        let end =
            tray.x1 - if is_last_row && (first > 0 || index + 1 < moves.len()) { MORE_WIDTH + CHIP_GAP } else { 0.0 };
        if corner.x == tray.x0 {
            width = width.min(end - tray.x0).max(40.0);
        }
        if index > first && (corner.y + CHIP_HEIGHT > tray.y1 || corner.x + width > end) {
            // Four digits do not fit the button, and the count of a list that was cut short would be wrong.
            let words = if moves.len() < 1000 && !picture.abridged {
                format!("{} more", moves.len() - index)
            } else {
                "More".into()
            };
            return turn_to(index, &words, picture);
        }
        let (chip, is_lit) = (
            Rect::from_origin_size(corner, (width, CHIP_HEIGHT)),
            view.previewed() == Some(chosen) || view.pointed_line().is_some(),
        );
        let mark_centre = Point::new(chip.x0 + 17.0, chip.center().y);
        picture.figure.rect(
            chip,
            8.0,
            if is_lit { Ink::IndigoTint.edged(Ink::Indigo, 1.5) } else { Ink::Card.edged(Ink::Line, 1.0) },
        );
        picture.figure.text((chip.x0 + 33.0, chip.center().y), style.elide(&words, width - 38.0), style);
        let mark_size = marks.of(chosen).room_for_digits().clamp(Mark::NUMBERED_FROM, CHIP_HEIGHT - 2.0);
        marks.draw(chosen, mark_centre, mark_size, &mut picture.figure);
        guesses
            .iter()
            .filter(|(guessed, _)| guessed == chosen)
            .for_each(|(_, guess)| guess.draw(&mut picture.figure, mark_centre, 22.0));
        let intent = choosing(chosen).filter(|_| view.pointed_line().is_none());
        picture.target(picture.id(chosen), Area::Rect(chip), view.move_name(chosen)).click(move |_| intent.clone());
        corner.x += width + CHIP_GAP;
    }
    if first > 0 {
        turn_to(0, "Back", picture);
    }
}

fn editing_buttons(view: &View<ListGame>, selected: Option<usize>) -> Vec<(&'static str, Intent)> {
    const NAMES: [[[&str; 2]; 2]; 2] = [[["Add 1", "Take 1"]; 2], [["Taller", "Shorter"], ["Wider", "Narrower"]]];
    let (size, mut buttons) = (view.rules.item_size(), Vec::new());
    let setting_up = |list: List, item: Option<&[u64]>| {
        let list = view.rules.in_order(list);
        // In `numbers`, the one that was changed may have moved along.
        let is_it = |place: usize| Some(&list[place * size..][..size]) == item;
        let place = selected
            .filter(|&place| place < list.len() / size && is_it(place))
            .or_else(|| (0..list.len() / size).rfind(|&place| is_it(place)));
        Intent::Edit(
            Part::new(view.rules.clone(), list.clone()),
            Some(selecting(view, place.into_iter().collect()).into()),
        )
    };
    if let Some(first) = selected.map(|place| place * size) {
        for (axis, names) in
            NAMES[usize::from(size == 2)].into_iter().enumerate().take(if size <= 2 { size } else { 0 })
        {
            for (name, change) in names.into_iter().zip([1, -1]) {
                let mut list = view.at.clone();
                list[first + axis] = list[first + axis].saturating_add_signed(change).min(LARGEST);
                buttons.push((name, setting_up(list.clone(), Some(&list[first..][..size]))));
            }
        }
        let without: List = [&view.at[..first], &view.at[first + size..]].concat().into();
        if !without.is_empty() || view.rules.program().arrangement != Arrangement::Named {
            buttons.push(("Remove it", setting_up(without, None)));
        }
    }
    if view.at.len() < LONGEST_LIST * size {
        let new = view.at.rchunks(size).next().map_or(vec![1; size], <[u64]>::to_vec);
        buttons.push(("Add another", setting_up([&view.at[..], &new].concat().into(), Some(&new))));
    }
    buttons
}
