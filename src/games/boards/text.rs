//! Reads and writes board games as text, such as `domineering 4x4` or `rule(kings.rule) K../.../...`.

use super::board::Look;
use super::named;
use super::rules::BoardGame;
use crate::engines::pictures::Changes;
use crate::figure::{Figure, Rect};
use crate::kit::rule_file::RuleText;
use crate::kit::{Commentary, Entry, FromRuleFile, Notation, VisibleAnswers};
use crate::language::pictures::{EMPTY, Grid, HOLE};
use crate::language::{Ending, RuleKind, wording};
use crate::text::{Reader, TextError, listed};
use itertools::Itertools;

/// `a` to `z`, then `aa`, `ab` and so on.
pub fn column_name(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    (column / 26).checked_sub(1).into_iter().chain([column]).map(letter).collect()
}

/// A cell of a strip is a number. Elsewhere it is a column's letter and a row's number, from the top left.
pub fn cell_name(grid: &Grid, cell: usize) -> String {
    let [row, column] = grid.place_of(cell);
    if grid.height() == 1 { (column + 1).to_string() } else { format!("{}{}", column_name(column as usize), row + 1) }
}

/// The cell that a move takes a piece from, and the cell that it puts it on, if it does move one.
pub fn slide(grid: &Grid, changes: &Changes) -> Option<[usize; 2]> {
    let vacated = changes.iter().filter(|(_, after)| !after.is_ascii_uppercase()).map(|&(cell, _)| usize::from(cell));
    vacated.filter(|&from| grid.cells()[from].is_ascii_uppercase()).find_map(|from| {
        changes.iter().find(|&&(_, after)| after == grid.cells()[from]).map(|&(to, _)| [from, to.into()])
    })
}

impl BoardGame {
    fn read_position(&self, reader: &mut Reader) -> Result<Grid, TextError> {
        let (start, mut ahead) = (reader.here(), reader.clone());
        let is_bracketed = ahead.eat('(');
        *reader = ahead;
        let grid = if reader.at_end_of_part() || reader.peek() == Some('-') {
            self.pictures().start.clone()
        } else if reader.at_number() {
            let [height, width] = Grid::read_size(reader)?;
            self.pictures().tile.tiled(height, width)
        } else {
            Grid::read_picture(reader, Some(self.pieces()))?
        };
        if is_bracketed {
            reader.close_bracket()?;
        }
        match self.why_no_position(&grid) {
            Some((cause, past_limit)) => Err(TextError { past_limit, ..reader.mistake(reader.since(start), cause) }),
            None => Ok(grid),
        }
    }

    /// Whether the board is as its size alone gives it.
    pub(super) fn is_untouched(&self, at: &Grid) -> bool {
        self.pictures().tile.tiled(at.height(), at.width()) == *at
    }

    /// Says what some cells become, as in "put X on a1 and a2".
    fn changes_in_words(&self, grid: &Grid, changes: impl Iterator<Item = (u16, u8)>) -> Vec<String> {
        let by_piece = changes.map(|(cell, piece)| (piece, cell_name(grid, cell.into()))).into_group_map();
        let words = |(piece, cells): (u8, Vec<String>)| match piece {
            EMPTY => format!("clear {}", listed(cells, "and")),
            HOLE => format!("shoot at {}", listed(cells, "and")),
            _ if self.named().is_some() && self.look() != Look::Crosses => {
                format!("{} {}", if self.look() == Look::Paint { "paint" } else { "cover" }, listed(cells, "and"))
            }
            _ => format!("put {} on {}", piece as char, listed(cells, "and")),
        };
        by_piece.into_iter().sorted().map(words).collect()
    }
}

impl Notation for BoardGame {
    fn entry(&self) -> &'static Entry {
        if self.named().is_some() { &super::ENTRY } else { &super::OWN_RULES }
    }

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Grid), TextError> {
        let game = match named::index_of(name) {
            Some(index) => Self::of_named(index),
            None => RuleText::read(reader, Self::of_file).and_then(|game| reader.close_bracket().map(|()| game))?,
        };
        game.read_position(reader).map(|at| (game, at))
    }

    fn name(&self) -> &'static str {
        self.named().map_or("rule", |game| game.name)
    }

    fn title(&self) -> &'static str {
        self.named().map_or(self.entry().title, |game| game.title)
    }

    fn is_negated(&self) -> bool {
        self.is_negated
    }

    fn options_text(&self, _: &Grid) -> String {
        if self.named().is_some() { String::new() } else { format!("({})", self.origin().written()) }
    }

    /// A size is printed only for a board that no move can have led to.
    fn position_text(&self, at: &Grid) -> String {
        let is_in_tile = |(_, after): (u8, u8)| self.pictures().tile.cells().contains(&after);
        let may_follow_a_move = || self.pictures().moves.iter().any(|rule| rule.pattern.changes().all(is_in_tile));
        if self.is_untouched(at) && !may_follow_a_move() {
            format!("{}x{}", at.height(), at.width())
        } else {
            at.to_string()
        }
    }

    fn move_text(&self, at: &Grid, changes: &Changes) -> String {
        let name = |cell: usize| cell_name(at, cell);
        if self.named().is_some() && self.look() == Look::Turtles {
            return format!("turn over {}", listed(changes.iter().map(|&(cell, _)| name(cell.into())), "and"));
        }
        let Some([from, to]) = slide(at, changes) else {
            return listed(self.changes_in_words(at, changes.iter().copied()), "and");
        };
        // In a named game, what a move captures follows from where it goes.
        let is_news =
            |&(cell, piece): &(u16, u8)| piece == HOLE || self.named().is_none() && ![from, to].contains(&cell.into());
        let others = self.changes_in_words(at, changes.iter().copied().filter(is_news));
        listed([format!("move {} to {}", name(from), name(to))].into_iter().chain(others), "and")
    }

    fn how_to_play(&self, _: &Grid) -> String {
        let own = || wording::opening_comment(&self.origin().text).unwrap_or("Move as the rules say.".into());
        self.with_note_on_sides(self.named().map_or_else(own, named::Named::how_to_play))
    }

    /// A user's comment is left out, since it might give away the solution.
    fn rules_in_full(&self, at: &Grid) -> String {
        match self.named() {
            Some(_) => self.how_to_play(at),
            None if self.origin().is_an_example() => self.how_to_play(at),
            None => self.with_note_on_sides(self.pictures().in_words()),
        }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Grid) {
        let game = Self::of_named(random.usize(..named::ALL.len()));
        let [height, width] = [[1, 5], [2, 2], [2, 3], [3, 2]][random.usize(..4)];
        let cells = [game.pieces(), game.pieces(), &[EMPTY, EMPTY, EMPTY, HOLE]].concat();
        loop {
            let at = Grid::from_fn(height, width, |_, _| cells[random.usize(..cells.len())]);
            if game.allows(&at) {
                return (game, at);
            }
        }
    }
}

impl BoardGame {
    fn with_note_on_sides(&self, words: String) -> String {
        if self.is_negated { format!("With Left and Right swapped: {words}") } else { words }
    }
}

impl Commentary for BoardGame {
    fn why_over(&self, at: &Grid) -> Option<&'static str> {
        let stuck = Ending::why_stuck_is_over(self.pictures().draws_if_stuck, self.pictures().is_misere);
        self.picture_ending(at).map(Ending::why_over).or(stuck)
    }
}

impl FromRuleFile for BoardGame {
    const KIND: RuleKind = RuleKind::Board;

    fn of_text(text: &str, before: Option<&Self>) -> Result<Self, TextError> {
        let mut game = Self::of_file(RuleText::inline(text))?;
        game.is_negated = before.is_some_and(|before| before.is_negated) && game.pictures().is_partizan();
        Ok(game)
    }

    fn rule_text(&self) -> &RuleText {
        self.origin()
    }

    fn usual_start(&self) -> Grid {
        self.pictures().start.clone()
    }

    fn draw_portrait(&self, at: &Grid, _: VisibleAnswers, frame: Rect, figure: &mut Figure) {
        self.draw_small(&self.under_way(at), frame, figure);
    }

    /// Editing the `board` line is a wish to see that board.
    fn position_after_edit(&self, before: &Self, at: &Grid) -> Option<Grid> {
        (self.pictures().start == before.pictures().start && self.allows(at)).then(|| at.clone())
    }
}
