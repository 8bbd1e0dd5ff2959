//! The card on which a proof is written.

use super::PADDING;
use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use crate::language::conjecture::Direction;
use crate::language::proof::{Paragraph, ProofResult, Verdict};
use crate::text::abridged;
use itertools::Itertools;

/// Draws as many of the latest paragraphs as fit, under the claim if that fits too, on a card no taller than they need.
pub fn draw(result: Option<&ProofResult>, shown: &[Paragraph], notice: &str, frame: Rect, figure: &mut Figure) {
    let inner = frame.inset(-PADDING);
    let write = |size: f64, first: usize| {
        let has_claim = first < shown.len().max(1);
        let first = first.min(shown.len().saturating_sub(1));
        let (mut words, mut y) = (Figure::default(), inner.y0);
        let mut paragraph = |words: &mut Figure, text: &str, style: TextStyle, gap: f64| {
            y += gap + words.paragraph(Point::new(inner.x0, y + gap), inner.width(), text, style);
            y
        };
        let mut bottom = inner.y0;
        if let Some((direction, condition)) =
            result.and_then(|result| result.claim.as_deref()).filter(|_| has_claim).map(Direction::split)
        {
            let claim = abridged(&format!("Green {} {}", direction.words(), condition.trim()), 240);
            bottom = paragraph(&mut words, &claim, TextStyle::new(size, Ink::Indigo).mono(), 0.0);
        } else if !notice.is_empty() {
            bottom = paragraph(&mut words, notice, TextStyle::new(size, Ink::Quiet), 0.0);
        }
        for (index, step) in shown.iter().enumerate().skip(first) {
            let (heading, ink) = match result.map(|result| &result.verdict) {
                _ if index > 0 => (format!("{index}. {}", step.heading), Ink::Text),
                Some(Verdict::Proved(_)) => (step.heading.into(), Ink::Green),
                Some(Verdict::Refuted { .. }) => (step.heading.into(), Ink::Blunder),
                _ => (step.heading.into(), Ink::Text),
            };
            paragraph(
                &mut words,
                &heading,
                TextStyle::new(size + 1.0, ink).bold(),
                if has_claim { size * 0.5 } else { 0.0 },
            );
            bottom = paragraph(&mut words, &step.text, TextStyle::new(size, Ink::Text), 1.0);
            for row in rows_of_cases(&step.cases, TextStyle::new(size, Ink::Text).mono(), inner.width()) {
                bottom = paragraph(&mut words, &row, TextStyle::new(size, Ink::Indigo).mono(), 2.0);
            }
        }
        (words, bottom)
    };
    let tries = itertools::iproduct!(0..=shown.len(), [15.0, 14.0, 13.0, TextStyle::LEAST]);
    let fitting = tries.map(|(first, size)| write(size, first)).find_or_last(|(_, bottom)| *bottom <= inner.y1);
    let Some((words, bottom)) = fitting else { return };
    let card = Rect { y1: (bottom + PADDING).min(frame.y1), ..frame };
    figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));
    figure.clipped(card, |figure| figure.items.extend(words.items));
}

/// Sets the cases in columns, padded with spaces at which no line breaks.
fn rows_of_cases(cases: &[String], style: TextStyle, width: f64) -> Vec<String> {
    let length = cases.iter().map(|case| case.chars().count()).max().unwrap_or(0) + 3;
    let columns = (((width / style.width("0")) as usize + 3) / length).max(1);
    let row = |cases: &[String]| {
        cases.iter().map(|case| format!("{case:length$}")).join("").trim_end().replace(' ', "\u{a0}")
    };
    cases.chunks(columns).map(row).collect()
}
