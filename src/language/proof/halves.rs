//! Decides the two halves of a proof: from green every move is red, and from red some move is green.
//!
//! They settle a claim only in a game that always ends, so that is proved first.

use super::Obstacle;
use super::automaton::{Automata, Automaton, Built};
use super::sets::{AFTER, Quantity, position, tracks};
use super::terms::Term;
use crate::language::program::{Clause, Verb};
use crate::language::{Ending, MOST_LOOPS, MOST_NUMBERS, Program};
use crate::solver::Stop;
use itertools::Itertools;
use num_bigint::BigUint;

/// Why play ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Every move lowers one of these, and keeps those before it.
    Falls(Vec<Quantity>),
    /// Every move raises the sum, and there is no move once that is above this.
    RisesTo(BigUint),
}

pub enum Finding {
    Holds(Measure),
    /// A position whose true colour differs from the claim, and whether it is green.
    FailsAt(Vec<BigUint>, bool),
}

/// A game's rules as automata.
#[derive(Clone)]
pub struct Relations {
    count: usize,
    /// For each line of moves, the pairs of positions that it joins.
    moves: Vec<Automaton>,
    /// The positions without a move that are green, and all those without a move.
    won: Automaton,
    over: Automaton,
}

impl Automata<'_> {
    /// The pairs of positions that a line of moves joins, whether or not the game is over.
    fn clause(&mut self, clause: &Clause, count: usize) -> Built {
        let (mut slots, mut counters, mut legal) = (position(count), Vec::new(), self.always(true)?);
        slots.resize(MOST_NUMBERS + MOST_LOOPS, Term::default());
        for (slot, range) in (MOST_NUMBERS..).zip(&clause.loops) {
            let first = self.term(&range.first, &slots)?;
            let (counter, tracks, spelling) = self.unknown(first.is_natural())?;
            let mut is_between = |first, last: &Option<_>| -> Built {
                let above = self.term(first, &slots).and_then(|first| self.at_most(&first, &counter))?;
                let Some(last) = last else { return Ok(above) };
                let below = self.term(last, &slots).and_then(|last| self.at_most(&counter, &last))?;
                self.and(&above, &below)
            };
            let in_range = is_between(&range.first, &range.last)?;
            let spans: Vec<_> = range.members.iter().map(|span| is_between(&span.first, &span.last)).try_collect()?;
            let is_a_member = if spans.is_empty() { self.always(true)? } else { self.any(&spans)? };
            legal = [spelling, in_range, is_a_member].iter().try_fold(legal, |legal, more| self.and(&legal, more))?;
            slots[slot] = counter;
            counters.extend(tracks);
        }
        if let Some(condition) = &clause.condition {
            legal = self.condition(condition, &slots).and_then(|holds| self.and(&legal, &holds))?;
        }
        let mut changes_nothing = self.always(!clause.is_pass)?;
        for ((before, amount), after) in slots.iter().zip(&clause.amounts).zip((AFTER..).map(Term::track)) {
            let amount = self.term(amount, &slots)?;
            let left = if clause.verb == Verb::Take { before.plus(-1, &amount)? } else { amount };
            legal = self.equal(&after, &left).and_then(|leaves| self.and(&legal, &leaves))?;
            changes_nothing = self.equal(&after, before).and_then(|is_kept| self.and(&changes_nothing, &is_kept))?;
        }
        let joins = self.exists(&counters, &legal)?;
        self.but_not(&joins, &changes_nothing)
    }
}

impl Relations {
    /// The program must be impartial, on named numbers, and without drawn endings.
    pub fn of(program: &Program, is_misere: bool, automata: &mut Automata) -> Built<Self> {
        let count = program.axes.names.len();
        let (mut won, mut ended) = (automata.always(false)?, automata.always(false)?);
        for end in &program.endings {
            let holds = automata.condition(&end.condition, &position(count))?;
            if end.ending == Ending::Wins {
                won = automata.but_not(&holds, &ended).and_then(|decides| automata.or(&won, &decides))?;
            }
            ended = automata.or(&ended, &holds)?;
        }
        let line = |clause| automata.clause(clause, count).and_then(|joins| automata.but_not(&joins, &ended));
        let moves: Vec<Automaton> = program.clauses.iter().map(line).try_collect()?;
        let mut game = Self { count, moves, won, over: automata.always(true)? };
        game.over = game.moving_into(&game.over, automata).and_then(|can_move| automata.not(&can_move))?;
        if !is_misere {
            game.won = automata.but_not(&game.over, &ended).and_then(|stuck| automata.or(&game.won, &stuck))?;
        }
        Ok(game)
    }

    /// The positions that have a move into the set.
    fn moving_into(&self, set: &Automaton, automata: &mut Automata) -> Built {
        let (after, set) = (tracks(AFTER, self.count), set.moved_by(AFTER));
        let each: Vec<_> = self.moves.iter().map(|joins| automata.exists_with(&after, joins, &set)).try_collect()?;
        automata.any(&each)
    }

    pub fn stays_in(&self, domain: &Automaton, automata: &mut Automata) -> Built<bool> {
        let leaving = automata.not(domain).and_then(|outside| self.moving_into(&outside, automata))?;
        Ok(automata.and(domain, &leaving)?.is_empty())
    }

    /// At most `most` of the positions in `set` that a move from these numbers leaves.
    pub fn options(&self, from: &[u64], set: &Automaton, most: usize, automata: &mut Automata) -> Built<Vec<Vec<u64>>> {
        let start = automata.only(&from.iter().map(|&number| number.into()).collect_vec())?;
        let before = tracks(0, self.count);
        let each: Vec<_> = self.moves.iter().map(|joins| automata.exists_with(&before, joins, &start)).try_collect()?;
        let wanted = automata.any(&each).and_then(|options| automata.and(&options, &set.moved_by(AFTER)))?;
        Ok(wanted.members(automata.numeration, most))
    }

    /// Looks for a quantity that no move raises.
    /// The moves that lower it are set aside, and the same is asked of the rest.
    fn measure(&self, domain: &Automaton, automata: &mut Automata) -> Built<Option<Measure>> {
        let sides =
            |quantity: Quantity| Ok::<_, Obstacle>([quantity.on(0, self.count)?, quantity.on(AFTER, self.count)?]);
        let among = |moves: &[Automaton], these: &Automaton, automata: &mut Automata| -> Built<Vec<Automaton>> {
            moves.iter().map(|joins| automata.and(joins, these)).filter_ok(|left| !left.is_empty()).collect()
        };
        let all = among(&self.moves, domain, automata)?;
        let (mut left, mut order) = (all.clone(), Vec::new());
        let quantities = [Quantity::Sum].into_iter().chain((0..self.count).map(Quantity::Number));
        for quantity in quantities.cycle().take((self.count + 1).pow(2)) {
            let [before, after] = sides(quantity)?;
            let (rises, falls) = (automata.less(&before, &after)?, automata.less(&after, &before)?);
            if among(&left, &rises, automata)?.is_empty() && !among(&left, &falls, automata)?.is_empty() {
                left = among(&left, &automata.not(&falls)?, automata)?;
                order.push(quantity);
            }
            if left.is_empty() {
                return Ok(Some(Measure::Falls(order)));
            }
        }
        let [before, after] = sides(Quantity::Sum)?;
        if !among(&all, &automata.at_most(&after, &before)?, automata)?.is_empty() {
            return Ok(None);
        }
        let in_play = automata.but_not(domain, &self.over)?;
        Ok(automata.largest_sum(&in_play, self.count)?.map(Measure::RisesTo))
    }

    /// Decides whether `claim` is exactly the green positions of a domain that no move leaves.
    pub fn decide(&self, claim: &Automaton, domain: &Automaton, automata: &mut Automata) -> Built<Finding> {
        let measure = self.measure(domain, automata)?;
        // The colour that the two rules give a position, if its options have the colours that are claimed.
        let red_or_over = self.moving_into(claim, automata).and_then(|red| automata.or(&red, &self.over))?;
        let green = automata.joined(&self.won, &red_or_over, |is_won, is_not_green| is_won || !is_not_green)?;
        let differs = automata.joined(claim, &green, |one, other| one != other)?;
        let wrong = automata.and(&differs, domain)?;
        let wrong_ends = automata.and(&wrong, &self.over)?;
        // Where a half fails nearest to the end of play, all the options have their true colours.
        let position = match measure {
            Some(measure) if wrong.is_empty() => return Ok(Finding::Holds(measure)),
            Some(Measure::Falls(order)) => automata.least_position(&wrong, &order, self.count)?,
            _ if !wrong_ends.is_empty() => automata.least_position(&wrong_ends, &[], self.count)?,
            Some(Measure::RisesTo(_)) => {
                let largest = automata.largest_sum(&wrong, self.count)?.ok_or(Stop::Failed)?;
                let has_it = automata.equal_to_number(&Quantity::Sum.on(0, self.count)?, &largest)?;
                automata.and(&wrong, &has_it).and_then(|last| automata.least_position(&last, &[], self.count))?
            }
            None => {
                return Err(Obstacle::beyond("no number was found that falls with every move, so play may never end"));
            }
        };
        let is_green = automata.contains(&green, &position)?;
        Ok(Finding::FailsAt(position, is_green))
    }
}
