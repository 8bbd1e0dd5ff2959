//! Numbers added in binary without carrying, as a table.

use super::{InteractiveFigure, Notation, View};
use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use crate::solver::Nimber;
use crate::solver::{Game, Part, Play};
use crate::text::joined;

const ROW_HEIGHT: f64 = 21.0;
const MOST_ROWS: usize = 12;

/// Draws from the top of the frame, and returns the height. `noun` names a row: "Heap", "Tree".
pub fn table(figure: &mut Figure, frame: Rect, noun: &str, values: &[Nimber]) -> f64 {
    let numbers: Vec<u64> = values.iter().map(|value| value.0).collect();
    let table = BinaryTable { title: "Nim-sum: binary, without carrying".into(), noun, total: "Nim-sum", modulus: 2 };
    table.draw(figure, frame, &numbers)
}

/// Like [`table`], for the values of these parts. A click on a row asks why its part has that value.
pub fn table_of_parts(
    picture: &mut InteractiveFigure,
    frame: Rect,
    noun: &str,
    values: &[Nimber],
    parts: impl IntoIterator<Item = Part>,
) -> f64 {
    let height = table(&mut picture.figure, frame, noun, values);
    for (index, part) in parts.into_iter().enumerate().take(if height > 0.0 { values.len() } else { 0 }) {
        let row = Rect::from_origin_size(
            (frame.x0, frame.y0 + 32.0 + index as f64 * ROW_HEIGHT),
            (frame.width(), ROW_HEIGHT),
        );
        picture.offer_why(row, &format!("{} {}", noun.to_lowercase(), index + 1), Game::of(part, Play::Normal));
    }
    height
}

/// The table of a position that has several components, where their values may be seen.
pub fn table_of_components<R: Notation>(
    view: &View<R>,
    frame: Rect,
    noun: &str,
    picture: &mut InteractiveFigure,
) -> f64 {
    let Some(values) =
        view.revealing_summands().piece_values(view.part()).filter(|values| (2..=MOST_ROWS).contains(&values.len()))
    else {
        return 0.0;
    };
    let parts = view.rules.components(view.at).into_iter().map(|at| Part::new(view.rules.clone(), at));
    table_of_parts(picture, frame, noun, &values, parts)
}

/// Like [`table`], but shows each binary column's sum modulo `modulus`.
pub fn column_sums(figure: &mut Figure, frame: Rect, heaps: &[u64], modulus: u64) -> f64 {
    BinaryTable { title: format!("Binary column sums, mod {modulus}"), noun: "Heap", total: "Remainder", modulus }
        .draw(figure, frame, heaps)
}

/// Writes a nim-sum out, as in "2 ⊕ 4 ⊕ 5 = 3".
pub fn equation(values: &[Nimber]) -> String {
    format!("{} = {}", joined(values.iter().map(|value| value.0), " ⊕ "), values.iter().copied().sum::<Nimber>().0)
}

struct BinaryTable<'a> {
    title: String,
    noun: &'a str,
    total: &'a str,
    modulus: u64,
}

impl BinaryTable<'_> {
    fn draw(&self, figure: &mut Figure, frame: Rect, numbers: &[u64]) -> f64 {
        let nim_sum = numbers.iter().fold(0, |sum, number| sum ^ number);
        let largest = numbers.iter().copied().fold(nim_sum, u64::max);
        let bits = largest.checked_ilog2().unwrap_or(0) + 1;
        let (bold, inner) = (TextStyle::body().bold(), frame.inset(-14.0));
        let numbers_end = inner.x0 + 72.0 + bold.width(&largest.to_string());
        let pitch = ((inner.x1 - numbers_end - 12.0) / f64::from(bits)).min(22.0);
        if numbers.is_empty() || numbers.len() > MOST_ROWS || pitch < 10.0 {
            return 0.0;
        }
        let card =
            Rect::new(frame.x0, frame.y0 + 24.0, frame.x1, frame.y0 + 48.0 + (numbers.len() + 1) as f64 * ROW_HEIGHT);
        figure.text(
            (frame.x0, frame.y0 + 8.0),
            TextStyle::quiet().bold().elide(&self.title, frame.width()),
            TextStyle::quiet().bold(),
        );
        figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));

        let digits_of = |numbers: &[u64]| -> Vec<u64> {
            (0..bits).map(|bit| numbers.iter().map(|number| number >> bit & 1).sum::<u64>() % self.modulus).collect()
        };
        let mut row = |y: f64, name: String, number: Option<u64>, digits: Vec<u64>, ink: Ink| {
            figure.text((inner.x0, y), name, TextStyle::body());
            if let Some(number) = number {
                figure.text((numbers_end, y), number.to_string(), bold.right().inked(ink));
            }
            for (bit, digit) in digits.into_iter().enumerate() {
                let style = if digit > 0 { bold.inked(ink) } else { TextStyle::body().inked(Ink::Quiet) };
                figure.text((inner.x1 - (bit as f64 + 0.5) * pitch, y), digit.to_string(), style.centred());
            }
        };
        for (index, &number) in numbers.iter().enumerate() {
            let y = card.y0 + 8.0 + (index as f64 + 0.5) * ROW_HEIGHT;
            row(y, format!("{} {}", self.noun, index + 1), Some(number), digits_of(&[number]), Ink::Text);
        }
        let remainders = digits_of(numbers);
        let ink = ink_of(Nimber(remainders.iter().sum()));
        row(
            card.y1 - 8.0 - ROW_HEIGHT / 2.0,
            self.total.into(),
            (self.modulus == 2).then_some(nim_sum),
            remainders,
            ink,
        );
        let rule = card.y1 - 12.0 - ROW_HEIGHT;
        figure.line([Point::new(inner.x0, rule), Point::new(inner.x1, rule)], Ink::Quiet.stroke(1.0));
        card.y1 - frame.y0
    }
}

/// The ink for the value of a whole position.
pub fn ink_of(value: Nimber) -> Ink {
    if value == Nimber(0) { Ink::Green } else { Ink::Red }
}
