//! The language of conjectures and rule files: its page of the help, and the reminder under the editor.

use super::{examples, section};
use crate::figure::{Ink, TextStyle};
use crate::language::RuleKind;
use crate::widgets;
use egui::Ui;

/// What to write, and what it means.
type Rows = &'static [(&'static str, &'static str)];

const FORMULAS: Rows = &[
    ("+ - * / % ^ xor", "Whole numbers: / rounds down, % is the remainder, and ^ is a power."),
    ("= != < <= > >=  and or not", "Comparisons, and ways to join them."),
    ("k divides n    n is odd    n in {0, 2}", "Conditions in words. Also is even, is prime, is square, and in 2..5."),
    ("abs min max gcd isqrt", "Functions, with floor, ceil, digit_sum and is_fibonacci."),
];

const ALGEBRA: Rows = &[
    ("y = 2x    y < 1.6x    y = 3x/2", "School algebra, in which a conjecture does not round."),
    ("abs(y - phi*x) < 1    sqrt(2)", "The golden ratio and roots are compared exactly."),
    ("x = y where x > 2", "A conjecture about only some of the positions."),
];

const NUMBERS: Rows = &[
    ("position a = 5, b = 8", "Names one to eight numbers, and their start. None is ever negative."),
    ("take k, 0 for k in 1..3", "A move that takes these amounts away. With one number: take 1, 3, 4."),
    ("to b, a if a < b", "A move to that position. Any move may have a for and an if."),
];

const SPLITS: Rows =
    &[("split k, b; a - k, b for k in 1..a-1", "A move that leaves several pieces. Later moves are made in any one.")];

const LISTS: Rows = &[
    ("numbers 1..10    row 2, 4, 5", "Any count of numbers: in no order, or in a row."),
    (
        "replace a, b with a + b if a < b",
        "Picks up to four numbers, which in a row are neighbours. Also: with nothing.",
    ),
    ("count  sum  least  most", "What a condition knows of the whole list."),
];

const ANY_NUMBERS: Rows = &[
    ("left take 1    right take 2", "Only that player has the move. Left starts."),
    ("wins if C    loses if C    draw if C", "Where C holds the game is over, for whoever moved there."),
    ("left wins if C    right wins if C", "Over, whoever moved there. The first ending that holds decides."),
    ("misere    draw if stuck", "A player who cannot move wins, or draws. Without these, that player loses."),
    ("param k = 4    # a comment", "A number that the window shows as a slider."),
];

const BOARDS: Rows = &[
    ("board 4x4    board LL..#.RR", "The start. A dot is empty, # is a hole, a letter is a piece, and / starts a row."),
    ("move .. -> XX straight", "Where the first picture lies on the board, either player may put the second."),
    ("left L. -> .L    right .R -> R.", "Only that player has the move."),
    ("never Q*Q anyway", "No move may leave this. ? is any cell, ~ a run of empty cells, * a run of any."),
    ("across    straight", "With across, the picture may be mirrored. With straight, it may also be turned."),
    ("diagonal    anyway", "A picture of one row lies on the diagonals, or with anyway in all eight directions."),
    ("wins if XXX    loses if XXX", "The picture ends the game. Also draw if, left wins if, misere, draw if stuck."),
];

fn table(ui: &mut Ui, name: &str, rows: &[Rows]) {
    egui::Grid::new(name).spacing([20.0, 2.0]).min_col_width(310.0).min_row_height(18.0).show(ui, |ui| {
        for (written, meaning) in rows.concat() {
            widgets::label(ui, written, TextStyle::body().mono().inked(Ink::Indigo));
            widgets::label(ui, meaning, TextStyle::body());
            ui.end_row();
        }
    });
}

/// Returns the game text of the example that was clicked.
pub fn show(ui: &mut Ui) -> Option<String> {
    egui::ScrollArea::vertical().id_salt("language").max_height(388.0).auto_shrink(false).show(ui, |ui| {
        section(
            ui,
            "Formulas",
            "A conjecture uses the names of the axes. A rule file uses the names that it declares.",
        );
        table(ui, "formulas", &[FORMULAS, ALGEBRA]);
        section(
            ui,
            "Rule files",
            "“Your own rules” takes one statement a line. Click an example to see its rules there.",
        );
        table(ui, "statements", &[NUMBERS, SPLITS, LISTS, ANY_NUMBERS]);
        section(ui, "Rules for a board", "Each move is drawn as the picture before it and the picture after it.");
        table(ui, "pictures", &[BOARDS]);
    });
    examples(ui, ["rule(first-to-21) 0", "rule(queen) 7,10", "rule(cutcake) 4,7", "rule(stairs)", "rule(kings) 5x5"])
}

/// The statements that suit the text of a rule file, in a narrow column.
pub fn reminder(ui: &mut Ui, text: &str) {
    let rows = match RuleKind::of(text) {
        RuleKind::Numbers => [NUMBERS, SPLITS, ANY_NUMBERS, FORMULAS, LISTS].concat(),
        RuleKind::Lists if text.lines().any(|line| line.starts_with("position")) => {
            [SPLITS, NUMBERS, ANY_NUMBERS, FORMULAS, LISTS].concat()
        }
        RuleKind::Lists => [LISTS, NUMBERS, SPLITS, ANY_NUMBERS, FORMULAS].concat(),
        RuleKind::Board => BOARDS.to_vec(),
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    for (written, meaning) in rows {
        ui.add_space(6.0);
        widgets::label(ui, written.replace("    ", "\n"), TextStyle::quiet().mono().inked(Ink::Indigo));
        widgets::label(ui, meaning, TextStyle::quiet());
    }
}
