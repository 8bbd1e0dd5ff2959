//! Parses a rule file into a [`Program`].

use super::tokens::{self, TokenKind};
use super::{Axes, Expression, MOST_LOOPS, MOST_NUMBERS, Parser, Scope, Slots};
use crate::text::{TextError, abridged, counted, listed, nearest};
use std::ops::Range;

pub const LONGEST_FILE: usize = 64_000;
const MOST_LINES_OF_MOVES: usize = 200;
const MOST_PARAMS: usize = 16;
const STATEMENTS: [&str; 6] = ["position", "param", "take", "to", "wins", "misere"];

#[derive(Debug)]
pub struct Loop {
    pub first: Expression,
    /// With `None`, the loop runs until no later value can give a move.
    pub last: Option<Expression>,
}

/// A line that gives moves.
#[derive(Debug)]
pub struct Clause {
    pub line: usize,
    /// Whether the amounts are taken away, rather than being where the move goes.
    pub takes: bool,
    pub amounts: Vec<Expression>,
    pub loops: Vec<Loop>,
    pub condition: Option<Expression>,
    /// Roughly how many steps it takes to try one move.
    pub cost: u64,
    /// Whether it is written as a pass. On any other line, a move that changes nothing is no move.
    pub is_pass: bool,
    pub places: ClausePlaces,
}

/// Where the pieces of a clause stand in the text.
#[derive(Debug, Default)]
pub struct ClausePlaces {
    pub amounts: Vec<Range<usize>>,
    pub loops: Vec<LoopPlaces>,
    pub condition: Option<Range<usize>>,
}

#[derive(Debug)]
pub struct LoopPlaces {
    pub name: Range<usize>,
    pub first: Range<usize>,
    pub last: Option<Range<usize>>,
}

/// A `wins if` line.
#[derive(Debug)]
pub struct WinCondition {
    pub line: usize,
    pub condition: Expression,
    pub place: Range<usize>,
}

impl Clause {
    fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let bounds = self.loops.iter().flat_map(|range| [&range.first].into_iter().chain(&range.last));
        self.amounts.iter().chain(bounds).chain(&self.condition)
    }

    /// Whether every move plainly takes something and adds nothing, and takes no less as a loop goes on.
    fn shrinks(&self) -> bool {
        let mut least = Slots::default();
        for (slot, range) in (MOST_NUMBERS..).zip(&self.loops) {
            let Some(first) = range.first.least(&least) else { return false };
            least[slot] = first;
        }
        let amounts: Option<Vec<i64>> = self.amounts.iter().map(|amount| amount.least(&least)).collect();
        self.takes && amounts.is_some_and(|amounts| amounts.iter().any(|&amount| amount > 0))
    }
}

#[derive(Debug, Default)]
pub struct Program {
    /// The names of the position's numbers, and the params with their current values.
    pub axes: Axes,
    /// The values that the file gives the params.
    pub defaults: Vec<i64>,
    /// Where in the text each of those stands.
    pub default_places: Vec<Range<usize>>,
    pub clauses: Vec<Clause>,
    pub wins: Vec<WinCondition>,
    pub is_misere: bool,
    /// Whether every move evidently makes the position smaller, so that play must end.
    pub shrinks: bool,
}

impl Program {
    /// `settings` override the values of params. A setting for a param that the text lacks is ignored.
    pub fn read(text: &str, settings: &[(String, i64)]) -> Result<Self, TextError> {
        Self::parse(text, settings).map_err(|error| error.located(text))
    }

    fn parse(text: &str, settings: &[(String, i64)]) -> Result<Self, TextError> {
        if text.len() > LONGEST_FILE {
            return Err(TextError::limit(0..0, format!("rules can be at most {} kB long", LONGEST_FILE / 1000)));
        }
        let tokens = tokens::of(text);
        let mut program = Self::default();
        let mut later = Vec::new();
        // Names are declared first, wherever their lines stand.
        for (number, line) in (1..).zip(tokens.split(|token| token.kind == TokenKind::EndOfLine)) {
            let mut parser = Parser::new(text, line, text.len())?;
            if !parser.is_at_end() && !program.declare(&mut parser, settings)? {
                later.push((number, parser));
            }
        }
        if program.axes.names.is_empty() {
            let place = later.first().map_or(text.len()..text.len(), |(_, parser)| parser.place());
            return Err(TextError::new(
                place,
                "the rules need a line such as `position n`, which names the numbers of a position",
            ));
        }
        let scope = Scope::of(&program.axes);
        for (line, mut parser) in later {
            if program.clauses.len() + program.wins.len() == MOST_LINES_OF_MOVES {
                return Err(TextError::limit(
                    parser.place(),
                    format!("rules can have at most {MOST_LINES_OF_MOVES} lines of moves"),
                ));
            } else if parser.eat("wins") {
                parser.expect("if")?;
                let (condition, place) = with_place(&mut parser, |parser| parser.condition(&scope))?;
                program.wins.push(WinCondition { line, condition, place });
            } else {
                program.clauses.push(read_clause(&mut parser, line, &scope, &program.axes)?);
            }
            parser.end()?;
        }
        Ok(Self { shrinks: program.clauses.iter().all(Clause::shrinks), ..program })
    }

    /// Returns `false`, and reads nothing, if the line is about moves.
    fn declare(&mut self, parser: &mut Parser, settings: &[(String, i64)]) -> Result<bool, TextError> {
        let place = parser.place();
        if parser.eat("position") {
            if !self.axes.names.is_empty() {
                return Err(TextError::new(place, "the position is named once, with commas between its numbers"));
            }
            while self.axes.names.is_empty() || parser.eat(",") {
                if self.axes.names.len() == MOST_NUMBERS {
                    return Err(TextError::new(
                        parser.place(),
                        format!("a position has at most {MOST_NUMBERS} numbers"),
                    ));
                }
                self.axes.names.push(parser.new_name(&Scope::of(&self.axes))?);
            }
            return if parser.is_at_end() { Ok(true) } else { Err(parser.expected("`,` or the end of the line")) };
        } else if parser.eat("param") {
            if self.defaults.len() == MOST_PARAMS {
                return Err(TextError::limit(place, format!("rules can have at most {MOST_PARAMS} params")));
            }
            let name = parser.new_name(&Scope::of(&self.axes))?;
            parser.expect("=")?;
            let start = parser.place().start;
            let value = parser.number(&Scope::default())?.value(&Slots::default());
            let value = value.map_err(|fault| TextError::new(parser.since(start), fault.to_string()))?;
            let set = settings.iter().rfind(|(known, _)| *known == name).map_or(value, |&(_, set)| set);
            self.defaults.push(value);
            self.default_places.push(parser.since(start));
            self.axes.constants.push((name, set));
        } else if parser.eat("misere") || parser.eat("misère") {
            self.is_misere = true;
        } else if ["take", "to", "wins"].iter().any(|word| parser.sees(word)) {
            return Ok(false);
        } else {
            let word = parser.skip();
            let advice = nearest(word, STATEMENTS).map_or_else(
                || format!("it starts with {}", listed(STATEMENTS, "or")),
                |known| format!("try `{known}`"),
            );
            return Err(TextError::new(
                place,
                format!("no line starts with `{}`: {advice}", abridged(word, 24).escape_debug()),
            ));
        }
        parser.end().map(|()| true)
    }

    /// Whether the same amounts can be taken wherever there is enough, and nothing else happens.
    pub fn is_subtraction(&self) -> bool {
        self.shrinks
            && self.wins.is_empty()
            && !self.clauses.iter().flat_map(Clause::expressions).any(Expression::reads_the_position)
    }
}

fn read_clause(parser: &mut Parser, line: usize, outer: &Scope, axes: &Axes) -> Result<Clause, TextError> {
    let takes = parser.sees("take");
    parser.skip();
    // The amounts use the names of the loops that follow them.
    let mut scope = outer.clone();
    let mut ahead = parser.clone();
    while !ahead.is_at_end() {
        if ahead.skip().eq_ignore_ascii_case("for") {
            let slot = MOST_NUMBERS + scope.0.len() - outer.0.len();
            if slot == MOST_NUMBERS + MOST_LOOPS {
                return Err(TextError::limit(ahead.place(), format!("a line can have at most {MOST_LOOPS} loops")));
            }
            scope.0.push((ahead.new_name(&scope)?, Expression::Slot(slot)));
        }
    }
    let start = parser.place().start;
    let mut amounts = Vec::new();
    let mut loops = Vec::new();
    let mut places = ClausePlaces::default();
    let mut is_pass = true;
    while amounts.is_empty() || parser.eat(",") {
        let is_zero = parser.peek_constant() == Some(0);
        let (amount, place) = with_place(parser, |parser| parser.number(&scope))?;
        is_pass &= if takes { is_zero } else { matches!(amount, Expression::Slot(slot) if slot == amounts.len()) };
        amounts.push(amount);
        places.amounts.push(place);
    }
    if !(parser.is_at_end() || parser.sees("for") || parser.sees("if")) {
        return Err(parser.expected("an operator, `,`, `for`, `if` or the end of the line"));
    } else if amounts.len() != axes.names.len() {
        let [given, needed] = [amounts.len(), axes.names.len()].map(|count| counted(count as u64, "number", "numbers"));
        return Err(TextError::new(
            parser.since(start),
            format!("this gives {given}, but the position has {needed}: {}", listed(&axes.names, "and")),
        ));
    }
    while parser.eat("for") {
        let so_far = Scope(scope.0[..outer.0.len() + loops.len()].to_vec());
        loops.push(read_loop(parser, &so_far, takes, &mut places)?);
    }
    let mut condition = None;
    if parser.eat("if") {
        let (expression, place) = with_place(parser, |parser| parser.condition(&scope))?;
        condition = Some(expression);
        places.condition = Some(place);
    }
    let clause = Clause { line, takes, amounts, loops, condition, cost: 0, is_pass, places };
    let is_endless = |&level: &usize| clause.loops[level].last.is_none() && (is_pass || !clause.can_run_out(level));
    if let Some(LoopPlaces { name, first, .. }) =
        (0..clause.loops.len()).find(is_endless).map(|level| &clause.places.loops[level])
    {
        let cause = "these amounts cannot be shown to grow, so the range needs an end, as in `1..100`";
        return Err(TextError::new(name.start..first.end, cause));
    }
    Ok(Clause { cost: 10 + clause.expressions().map(Expression::cost).sum::<u64>(), ..clause })
}

/// Reads what follows `for`.
fn read_loop(
    parser: &mut Parser,
    scope: &Scope,
    may_be_open: bool,
    places: &mut ClausePlaces,
) -> Result<Loop, TextError> {
    let name = parser.place();
    parser.skip();
    parser.expect("in")?;
    let low = parser.peek_constant();
    let (first, first_place) = with_place(parser, |parser| parser.number(scope))?;
    parser.expect("..")?;
    let is_open = parser.is_at_end() || parser.sees("for") || parser.sees("if");
    if is_open && !may_be_open {
        return Err(TextError::new(parser.place(), "the end of the range is missing: only `take` can leave it open"));
    }
    let high = parser.peek_constant();
    let (last, last_place) = (!is_open).then(|| with_place(parser, |parser| parser.number(scope))).transpose()?.unzip();
    if let (Some(low), Some(high)) = (low, high)
        && low > high
    {
        let cause = format!("a range goes from low to high: write `{high}..{low}`");
        return Err(TextError::new(parser.since(first_place.start), cause));
    }
    places.loops.push(LoopPlaces { name, first: first_place, last: last_place });
    Ok(Loop { first, last })
}

/// Reads an expression, and says where it stood.
fn with_place(
    parser: &mut Parser,
    read: impl FnOnce(&mut Parser) -> Result<Expression, TextError>,
) -> Result<(Expression, Range<usize>), TextError> {
    let start = parser.place().start;
    Ok((read(parser)?, parser.since(start)))
}
