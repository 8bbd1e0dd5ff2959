//! The page on the language of conjectures and rule files.

use super::{examples, section};
use crate::figure::{Ink, TextStyle};
use crate::widgets;
use egui::Ui;

const FORMULAS: [(&str, &str); 5] = [
    ("+ - * / % ^ xor", "Whole numbers: / rounds down, % is the remainder, and ^ is a power."),
    ("= != < <= > >=  and or not", "Comparisons, and ways to join them."),
    ("abs min max gcd isqrt floor", "Functions, with is_prime, is_square and is_fibonacci."),
    ("y = 2x    y < 1.6x    y = 3x/2", "School algebra, in which a conjecture does not round."),
    ("abs(y - phi*x) < 1    sqrt(2)", "The golden ratio and roots are compared exactly."),
];

const STATEMENTS: [(&str, &str); 6] = [
    ("position a, b", "Names the numbers of a position. None is ever negative."),
    ("param k = 4", "A number that the window shows as a slider."),
    ("take n, 0 for n in 1..k", "A move that takes these amounts away."),
    ("to b, a if a < b", "A move to that position. Any move may have a for and an if."),
    ("wins if a = 0", "Whoever moves to such a position wins."),
    ("misere", "Whoever cannot move wins. After # comes a comment."),
];

fn table(ui: &mut Ui, name: &str, rows: &[(&str, &str)]) {
    egui::Grid::new(name).spacing([24.0, 2.0]).min_col_width(260.0).min_row_height(18.0).show(ui, |ui| {
        for (written, meaning) in rows {
            widgets::label(ui, *written, TextStyle::body().mono().inked(Ink::Indigo));
            widgets::label(ui, *meaning, TextStyle::body());
            ui.end_row();
        }
    });
}

/// Returns the game text of the example that was clicked.
pub fn show(ui: &mut Ui) -> Option<String> {
    section(ui, "Formulas", "A conjecture uses the names of the axes. A rule file uses the names that it declares.");
    table(ui, "formulas", &FORMULAS);
    section(ui, "Rule files", "“Your own rules” takes one statement a line. Click an example to see its rules there.");
    table(ui, "statements", &STATEMENTS);
    examples(ui, ["rule(first-to-21) 0", "rule(take-a-square) 40", "rule(queen) 7,10", "rule(three-piles) 3,5,6"])
}
