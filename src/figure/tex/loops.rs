//! Gathering like shapes, and writing each lot as a `\foreach`.

use super::short;
use crate::figure::{Point, Rect, Vec2};
use itertools::Itertools;

/// TeX cannot count or measure beyond 16383.
const LARGEST_COUNTER: f64 = 8000.0;
const LINE_WIDTH: usize = 100;
/// How many lots back a shape looks for its like.
const LOOK_BACK: usize = 40;

/// A statement with a gap for its place, and perhaps one for a number to print.
pub struct Shape {
    pub before: String,
    pub at: Point,
    pub after: String,
    pub number: Option<u64>,
    pub bounds: Rect,
}

/// The centre of the first cell of a lattice, and the distance to the next.
#[derive(Clone, Copy)]
pub struct Cells {
    pub origin: Point,
    pub side: f64,
}

/// Shapes in painting order. One joins an earlier lot only if it covers nothing drawn since.
#[derive(Default)]
pub struct Batches(Vec<Vec<Shape>>);

impl Batches {
    pub fn add(&mut self, shape: Shape) {
        for batch in self.0.iter_mut().rev().take(LOOK_BACK) {
            let first = &batch[0];
            if (&first.before, &first.after, first.number.is_some())
                == (&shape.before, &shape.after, shape.number.is_some())
            {
                return batch.push(shape);
            } else if batch.iter().any(|other| other.bounds.intersect(shape.bounds).area() > 0.5) {
                break;
            }
        }
        self.0.push(vec![shape]);
    }

    pub fn write(&mut self, cells: Option<Cells>, statements: &mut Vec<String>) {
        for batch in self.0.drain(..) {
            let mut rest = &batch[..];
            while !rest.is_empty() {
                let (count, statement) = first_loop(rest, cells);
                statements.push(wrapped(&statement));
                rest = &rest[count..];
            }
        }
    }
}

pub fn place(point: Point) -> String {
    format!("({},{})", short(point.x, 1), short(point.y, 1))
}

/// `start + step * variable`, as briefly as it can be written.
fn linear(start: f64, step: f64, variable: &str) -> String {
    match short(step, 3) {
        0.0 => short(start, 1).to_string(),
        step => format!("{}{step:+}*{variable}", short(start, 2)),
    }
}

impl Cells {
    pub fn place(self) -> String {
        format!("({},{})", linear(self.origin.x, self.side, r"\x"), linear(self.origin.y, self.side, r"\y"))
    }

    fn of(self, point: Point) -> Option<Vec2> {
        let cells = (point - self.origin) / self.side;
        ((cells - cells.round()).hypot() * self.side < 0.05).then(|| cells.round() + Vec2::ZERO)
    }
}

impl Shape {
    pub fn at(&self, place: &str, number: &str) -> String {
        let label = self.number.map(|_| format!(" {{{number}}}")).unwrap_or_default();
        format!("{} {place}{}{label};", self.before, self.after)
    }
}

/// The numbers as a list, with dots for each long run of equal steps.
fn counted(numbers: &[f64]) -> String {
    let (mut entries, mut rest) = (Vec::new(), numbers);
    while let [first, later @ ..] = rest {
        let step = later.first().map_or(0.0, |second| second - first);
        let run = 1 + rest.windows(2).take_while(|pair| step != 0.0 && pair[1] - pair[0] == step).count();
        let taken = if run > 4 { run } else { 1 };
        entries.push(if run > 4 { format!("{first},{},...,{}", rest[1], rest[run - 1]) } else { first.to_string() });
        rest = &rest[taken..];
    }
    entries.join(", ")
}

/// How many of the first shapes stand evenly along a line, by their numbers or else by their order, and their loop.
fn along_a_line(shapes: &[Shape]) -> Option<(usize, String)> {
    let counter = |index: usize| shapes[index].number.map_or(index as f64, |number| number as f64);
    let step_to = |index: usize| (shapes[index].at - shapes[0].at) / (counter(index) - counter(0));
    let step = step_to(Some(1).filter(|_| shapes.len() > 2)?);
    let fits = |&index: &usize| {
        counter(index) * step.hypot().max(1.0) < LARGEST_COUNTER
            && (shapes[0].at + step * (counter(index) - counter(0))).distance(shapes[index].at) < 0.05
    };
    let counters = (0..shapes.len()).take_while(fits).map(counter).collect_vec();
    // Rounding the step must not show at the far end.
    (counters.len() > 2 && counters.iter().all(|&counter| counter <= 400.0)).then(|| {
        let start = shapes[0].at - step * counter(0);
        let place = format!("({},{})", linear(start.x, step.x, r"\n"), linear(start.y, step.y, r"\n"));
        (counters.len(), format!(r"\foreach \n in {{{}}} {}", counted(&counters), shapes[0].at(&place, r"\n")))
    })
}

/// How many of the shapes the first statement draws, and that statement.
fn first_loop(shapes: &[Shape], cells: Option<Cells>) -> (usize, String) {
    let first = &shapes[0];
    let listed = |pairs: Vec<Vec2>, place: &str| {
        let entry = |(pair, shape): (&Vec2, &Shape)| {
            format!(
                "{}/{}{}",
                short(pair.x, 1),
                short(pair.y, 1),
                shape.number.map(|number| format!("/{number}")).unwrap_or_default()
            )
        };
        let (names, entries) = (
            if first.number.is_some() { r"\x/\y/\n" } else { r"\x/\y" },
            pairs.iter().zip(shapes).map(entry).join(", "),
        );
        (pairs.len(), format!(r"\foreach {names} in {{{entries}}} {}", first.at(place, r"\n")))
    };
    let in_cells = cells.map(|cells| (cells, shapes.iter().map_while(|shape| cells.of(shape.at)).collect_vec()));
    match (in_cells, along_a_line(shapes)) {
        (Some((cells, pairs)), line) if pairs.len() > line.as_ref().map_or(1, |line| line.0) => {
            listed(pairs, &cells.place())
        }
        (_, Some(line)) if line.0 == shapes.len() || line.0 > 4 => line,
        _ if shapes.len() > 2 => listed(shapes.iter().map(|shape| shape.at.to_vec2()).collect(), r"(\x,\y)"),
        _ => (1, first.at(&place(first.at), &first.number.unwrap_or(0).to_string())),
    }
}

/// Broken into lines where a list or a path allows it.
pub fn wrapped(statement: &str) -> String {
    let (mut text, mut width) = (String::new(), 0);
    for word in statement.split(' ') {
        let starts_a_piece = text.ends_with(',')
            || word == "--"
            || [r"\path", r"\node", r"\pic"].iter().any(|command| word.starts_with(command));
        let ahead = if word.starts_with('\\') { 60 } else { word.len() };
        if width > 8 && width + ahead > LINE_WIDTH && starts_a_piece {
            text += "\n ";
            width = 1;
        }
        text += if text.is_empty() { "" } else { " " };
        text += word;
        width += word.len() + 1;
    }
    text
}
