//! Values added in binary without carrying, as a table.

use crate::figure::{Figure, Ink, Point, Rect, Type};
use crate::solver::Nimber;

const ROW: f64 = 21.0;
const MOST_ROWS: usize = 12;

/// Draws from the top of the frame, and returns the height. `noun` names a row: "Heap", "Tree".
pub fn table(figure: &mut Figure, frame: Rect, noun: &str, values: &[Nimber]) -> f64 {
    let total: Nimber = values.iter().copied().sum();
    let largest = values.iter().chain([&total]).map(|value| value.0).max().unwrap_or(0);
    let bits = largest.checked_ilog2().unwrap_or(0) + 1;
    let (bold, inner) = (Type::body().bold(), frame.inset(-14.0));
    let numbers_end = inner.x0 + 72.0 + bold.width(&largest.to_string());
    let pitch = ((inner.x1 - numbers_end - 12.0) / f64::from(bits)).min(22.0);
    if values.is_empty() || values.len() > MOST_ROWS || pitch < 10.0 {
        return 0.0;
    }
    let card = Rect::new(frame.x0, frame.y0 + 24.0, frame.x1, frame.y0 + 24.0 + (values.len() + 1) as f64 * ROW + 24.0);
    figure.text((frame.x0, frame.y0 + 8.0), "Nim-sum: binary, without carrying", Type::quiet().bold());
    figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));
    let mut row = |y: f64, name: String, value: Nimber, ink: Ink| {
        figure.text((inner.x0, y), name, Type::body());
        figure.text((numbers_end, y), value.0.to_string(), bold.right().inked(ink));
        for bit in 0..bits {
            let (digit, style) =
                if value.0 >> bit & 1 == 1 { ("1", bold.inked(ink)) } else { ("0", Type::body().inked(Ink::Quiet)) };
            figure.text((inner.x1 - (f64::from(bit) + 0.5) * pitch, y), digit, style.centred());
        }
    };
    for (index, &value) in values.iter().enumerate() {
        row(card.y0 + 8.0 + (index as f64 + 0.5) * ROW, format!("{noun} {}", index + 1), value, Ink::Text);
    }
    row(card.y1 - 8.0 - ROW / 2.0, "Nim-sum".into(), total, ink_of(total));
    let rule = card.y1 - 12.0 - ROW;
    figure.line([Point::new(inner.x0, rule), Point::new(inner.x1, rule)], Ink::Quiet.stroke(1.0));
    card.y1 - frame.y0
}

/// The ink for the value of a whole position.
pub fn ink_of(value: Nimber) -> Ink {
    if value == Nimber(0) { Ink::Green } else { Ink::Red }
}
