//! Gathers shapes that differ only in position into batches, and writes each batch as a `\foreach`.

use super::rounded;
use crate::figure::{Point, Rect, Vec2};
use itertools::Itertools;

/// TeX cannot count or measure beyond 16383.
const LARGEST_COUNTER: f64 = 8000.0;
const LINE_WIDTH: usize = 100;
/// How many of the latest batches are searched for one that a new shape can join.
const LOOK_BACK: usize = 40;

/// A TikZ statement, split where its position goes. `number` is its label, if that is a whole number.
pub struct TikzShape {
    pub before: String,
    pub at: Point,
    pub after: String,
    pub number: Option<u64>,
    pub bounds: Rect,
}

/// The centre of the first cell of a lattice, and the distance to the next.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub origin: Point,
    pub side: f64,
}

/// Batches of shapes in painting order. A shape joins an earlier batch only if it overlaps nothing drawn since.
#[derive(Default)]
pub struct Batches(Vec<Vec<TikzShape>>);

impl Batches {
    pub fn add(&mut self, shape: TikzShape) {
        for batch in self.0.iter_mut().rev().take(LOOK_BACK) {
            let first = &batch[0];
            if (&first.before, &first.after, first.number.is_some())
                == (&shape.before, &shape.after, shape.number.is_some())
            {
                batch.push(shape);
                return;
            } else if batch.iter().any(|other| other.bounds.intersect(shape.bounds).area() > 0.5) {
                break;
            }
        }
        self.0.push(vec![shape]);
    }

    pub fn write(&mut self, lattice: Option<Lattice>, statements: &mut Vec<String>) {
        for batch in self.0.drain(..) {
            let mut rest = &batch[..];
            while !rest.is_empty() {
                let (count, statement) = first_loop(rest, lattice);
                statements.push(wrapped(&statement));
                rest = &rest[count..];
            }
        }
    }
}

pub fn place(point: Point) -> String {
    format!("({},{})", rounded(point.x, 1), rounded(point.y, 1))
}

/// `start + step * variable`, as briefly as it can be written.
fn linear(start: f64, step: f64, variable: &str) -> String {
    match rounded(step, 3) {
        0.0 => rounded(start, 1).to_string(),
        step => format!("{}{step:+}*{variable}", rounded(start, 2)),
    }
}

impl Lattice {
    pub fn place(self) -> String {
        format!("({},{})", linear(self.origin.x, self.side, r"\x"), linear(self.origin.y, self.side, r"\y"))
    }

    fn cell_at(self, point: Point) -> Option<Vec2> {
        let cell = (point - self.origin) / self.side;
        ((cell - cell.round()).hypot() * self.side < 0.05).then(|| cell.round() + Vec2::ZERO)
    }
}

impl TikzShape {
    pub fn at(&self, place: &str, number: &str) -> String {
        let label = self.number.map(|_| format!(" {{{number}}}")).unwrap_or_default();
        format!("{} {place}{}{label};", self.before, self.after)
    }
}

/// The numbers as a list, with dots for each long run of equal steps.
fn foreach_list(numbers: &[f64]) -> String {
    let mut entries = Vec::new();
    let mut rest = numbers;
    while let [first, later @ ..] = rest {
        let step = later.first().map_or(0.0, |second| second - first);
        let run = 1 + rest.windows(2).take_while(|pair| step != 0.0 && pair[1] - pair[0] == step).count();
        let taken = if run > 4 { run } else { 1 };
        entries.push(if run > 4 { format!("{first},{},...,{}", rest[1], rest[run - 1]) } else { first.to_string() });
        rest = &rest[taken..];
    }
    entries.join(", ")
}

/// A loop over the first shapes, if they lie along a line in step with their labels or their order. Also returns how
/// many shapes it draws.
fn along_a_line(shapes: &[TikzShape]) -> Option<(usize, String)> {
    if shapes.len() <= 2 {
        return None;
    }
    let counter = |index: usize| shapes[index].number.map_or(index as f64, |number| number as f64);
    let step = (shapes[1].at - shapes[0].at) / (counter(1) - counter(0));
    let fits = |&index: &usize| {
        counter(index) * step.hypot().max(1.0) < LARGEST_COUNTER
            && (shapes[0].at + step * (counter(index) - counter(0))).distance(shapes[index].at) < 0.05
    };
    let counters = (0..shapes.len()).take_while(fits).map(counter).collect_vec();
    // Rounding the step must not show at the far end.
    (counters.len() > 2 && counters.iter().all(|&counter| counter <= 400.0)).then(|| {
        let start = shapes[0].at - step * counter(0);
        let place = format!("({},{})", linear(start.x, step.x, r"\n"), linear(start.y, step.y, r"\n"));
        (counters.len(), format!(r"\foreach \n in {{{}}} {}", foreach_list(&counters), shapes[0].at(&place, r"\n")))
    })
}

/// How many of the shapes the first statement draws, and that statement.
fn first_loop(shapes: &[TikzShape], lattice: Option<Lattice>) -> (usize, String) {
    let first = &shapes[0];
    let listed = |pairs: Vec<Vec2>, place: &str| {
        let entry = |(pair, shape): (&Vec2, &TikzShape)| {
            format!(
                "{}/{}{}",
                rounded(pair.x, 1),
                rounded(pair.y, 1),
                shape.number.map(|number| format!("/{number}")).unwrap_or_default()
            )
        };
        let names = if first.number.is_some() { r"\x/\y/\n" } else { r"\x/\y" };
        let entries = pairs.iter().zip(shapes).map(entry).join(", ");
        (pairs.len(), format!(r"\foreach {names} in {{{entries}}} {}", first.at(place, r"\n")))
    };
    let on_lattice =
        lattice.map(|lattice| (lattice, shapes.iter().map_while(|shape| lattice.cell_at(shape.at)).collect_vec()));
    match (on_lattice, along_a_line(shapes)) {
        (Some((lattice, pairs)), line) if pairs.len() > line.as_ref().map_or(1, |line| line.0) => {
            listed(pairs, &lattice.place())
        }
        (_, Some(line)) if line.0 == shapes.len() || line.0 > 4 => line,
        _ if shapes.len() > 2 => listed(shapes.iter().map(|shape| shape.at.to_vec2()).collect(), r"(\x,\y)"),
        _ => (1, first.at(&place(first.at), &first.number.unwrap_or(0).to_string())),
    }
}

/// Breaks a statement into lines where a list or a path allows it.
pub fn wrapped(statement: &str) -> String {
    let mut text = String::new();
    let mut width = 0;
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
