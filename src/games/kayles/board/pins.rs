//! Draws the pins, the marks under them and each row's value.

use super::pin_layout::{PIN_HEIGHT, PinLayout};
use crate::engines::take_and_break::{Break, TakeAndBreak};
use crate::figure::{Ink, Mark, Motion, Point, Rect, TextStyle, square};
use crate::kit::{Area, Intent, InteractiveFigure, View, art, nim_sum};
use crate::solver::{Nimber, Rules};
use crate::text::{LARGEST, counted, joined};
use std::rc::Rc;

const SUM_HEIGHT: f64 = 24.0;

pub fn draw(view: &View<TakeAndBreak>, frame: Rect, picture: &mut InteractiveFigure) {
    let is_alone = view.game.parts.len() == 1;
    let pins_frame = Rect { y1: frame.y1 - if is_alone { SUM_HEIGHT } else { 0.0 }, ..frame };
    let values = view.revealing_summands().piece_values(view.part());
    if is_alone
        && let Some(values) = &values
        && (2..=200).contains(&values.len())
    {
        let text = format!("Nim-sum of the rows: {}", nim_sum::equation(values));
        let ink = nim_sum::ink_of(values.iter().copied().sum());
        let style = TextStyle::new(15.0, ink).bold().centred().fitted(&text, frame.width());
        picture.figure.text(
            (frame.center().x, pins_frame.y1 + SUM_HEIGHT / 2.0),
            style.elide(&text, frame.width()),
            style,
        );
    }
    let Some(pin_layout) = PinLayout::of(view, pins_frame).map(Rc::new) else {
        picture.summary(pins_frame, &joined(view.at.iter().take(100), ", "), "Too many pins to draw here.");
        return;
    };
    picture.abridged |= !pin_layout.has_every_lane;
    for place in pin_layout.first_rows.iter().cloned().flatten() {
        let pin = pin_layout.pin(place);
        picture.figure.pen(Point::new(pin.center().x, pin.y1 - 1.0), pin_layout.pitch).oval(
            (0.0, 0.0),
            (0.22, 0.07),
            0.0,
            Ink::Line,
        );
    }
    for heap in 0..pin_layout.rows.len() {
        draw_row(view, &pin_layout, heap, values.as_ref().map(|values| values[heap]), picture);
    }
    if view.editing() {
        return;
    }
    draw_marks(view, &pin_layout, picture);
    if let Some(chosen) = view.previewed() {
        let first = pin_layout.rows[chosen.heap].start + chosen.left;
        for stretch in pin_layout.stretches(first..first + chosen.taken) {
            picture.figure.rect(stretch.inflate(0.0, 2.0), 8.0, Ink::Indigo.stroke(2.5));
        }
        if chosen.taken == 0 {
            let pin = pin_layout.pin(first - 1);
            picture
                .figure
                .line([Point::new(pin.x1, pin.y0 - 2.0), Point::new(pin.x1, pin.y1 + 6.0)], Ink::Indigo.stroke(3.0));
        }
    }
}

fn draw_row(
    view: &View<TakeAndBreak>,
    pin_layout: &Rc<PinLayout>,
    heap: usize,
    value: Option<Nimber>,
    picture: &mut InteractiveFigure,
) {
    let (row, size) = (pin_layout.rows[heap].clone(), view.at[heap]);
    let stretches = pin_layout.stretches(row.clone());
    for stretch in &stretches {
        picture.figure.rect(stretch.inflate(-2.5, 4.0), 8.0, Ink::Table.edged(Ink::Line, 1.0));
    }
    if let Some((value, widest)) = value.zip(stretches.iter().rev().max_by(|a, b| a.width().total_cmp(&b.width()))) {
        let (long, style) = (format!("value {}", value.0), TextStyle::new(14.0, Ink::Text).bold().centred());
        let text = if style.width(&long) <= widest.width() { long } else { format!("={}", value.0) };
        picture.figure.text((widest.center().x, widest.y0 - 15.0), &text, style.fitted(&text, widest.width()));
    }
    let falling = view
        .previewed()
        .filter(|chosen| chosen.heap == heap)
        .map_or(0..0, |chosen| chosen.left..chosen.left + chosen.taken);
    for (pin, place) in (0..).zip(row.clone()) {
        let (id, rect) = (picture.id(("pin", place)), pin_layout.pin(place));
        if falling.contains(&pin) {
            picture.figure.rect(rect, 6.0, Ink::IndigoTint);
        }
        picture.figure.actor(id, Motion::Fall, rect.center(), |figure| {
            art::pin(&mut figure.pen(rect.center(), pin_layout.pitch * PIN_HEIGHT))
        });
        let name =
            if view.at.len() > 1 { format!("Pin {} of row {}", pin + 1, heap + 1) } else { format!("Pin {}", pin + 1) };
        let (target, choosing) = (picture.target(id, Area::Rect(rect), name).uncoloured(), view.choosing());
        if view.editing() {
            target.click(move |_| choosing(&Break { heap, left: pin, taken: 1 }));
            continue;
        }
        let (rules, pin_layout) = (view.rules.clone(), pin_layout.clone());
        let move_meant = move |at: Point, last: u64| {
            if last == pin {
                return move_at(&rules, heap, size, pin, at.x > rect.center().x);
            }
            let chosen = Break { heap, left: pin.min(last), taken: pin.abs_diff(last) + 1 };
            rules.allows(chosen.taken, chosen.sides(size)).then_some(chosen)
        };
        let (clicked, choosing_too) = (move_meant.clone(), choosing.clone());
        target
            .click(move |at| choosing(&clicked(at, pin)?))
            .drag(move |from, to| choosing_too(&move_meant(from, pin_layout.nearest(heap, to))?));
    }
    if view.editing() {
        let id = picture.id(("add", heap));
        let centre = pin_layout.pin(row.end).center();
        let mut heaps = view.at.clone();
        heaps[heap] = (size + 1).min(LARGEST);
        art::plus(&mut picture.figure.pen(centre, pin_layout.pitch.min(40.0)), view.hovers(id));
        let intent: Option<Intent> = view.setting_up()(heaps);
        let name = format!("Add to the row of {}", counted(size, "pin", "pins"));
        picture.target(id, Area::Rect(square(centre, pin_layout.pitch)), name).click(move |_| intent.clone());
    }
}

/// Returns the move that a click on a pin means: the take most nearly centred on it, or else a split beside it.
fn move_at(rules: &TakeAndBreak, heap: usize, size: u64, pin: u64, on_its_right: bool) -> Option<Break> {
    if *rules == TakeAndBreak::Lasker {
        return Some(Break { heap, left: pin, taken: size - pin });
    }
    let takes = rules.breaks(heap, size).filter(|chosen| (chosen.left..chosen.left + chosen.taken).contains(&pin));
    let split = Break { heap, left: pin + u64::from(on_its_right), taken: 0 };
    let off_centre = |chosen: &Break| {
        let middle = 2 * chosen.left + chosen.taken;
        (middle.abs_diff(2 * pin + 1), (middle > 2 * pin) != on_its_right)
    };
    takes.min_by_key(off_centre).or(Some(split).filter(|split| rules.allows(0, split.sides(size))))
}

fn draw_marks(view: &View<TakeAndBreak>, pin_layout: &PinLayout, picture: &mut InteractiveFigure) {
    let placed: Vec<(Break, Point)> =
        view.rules.all_moves(view.at).filter_map(|chosen| Some((chosen, pin_layout.mark(chosen)?))).collect();
    let marks = view.marks_with_values(|| placed.iter().map(|(chosen, _)| *chosen).collect(), picture);
    let is_blank = view.presenting && placed.iter().all(|(chosen, _)| marks.of(chosen) == Mark::Unknown);
    if !is_blank
        && !placed.is_empty()
        && let Some(end) = pin_layout.names_end
    {
        for line in 0..pin_layout.lines {
            for (index, lane) in pin_layout.lanes.iter().enumerate() {
                picture.figure.text((end, pin_layout.lane_y(line, index)), lane.name(), TextStyle::quiet().right());
            }
        }
    }
    for &(chosen, centre) in &placed {
        let mark = marks.of(&chosen);
        let room = pin_layout.mark_size();
        let choosing = view.choosing();
        if !is_blank {
            picture.figure.mark(centre, if mark == Mark::Red { room * 0.7 } else { room }, mark);
        }
        let cell = Area::Rect(square(centre, (room + 4.0).min(pin_layout.pitch)));
        picture.target(picture.id(chosen), cell, view.move_name(&chosen)).click(move |_| choosing(&chosen));
    }
    for (to, guess) in view.guessed_positions() {
        for (_, centre) in placed.iter().filter(|(chosen, _)| view.rules.after(view.at, chosen) == *to) {
            guess.draw(&mut picture.figure, *centre, pin_layout.mark_size());
        }
    }
}
