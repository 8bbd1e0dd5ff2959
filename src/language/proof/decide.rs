//! Chooses the argument for a claim: the two halves, or a comparison with greens that are known for all positions.

use super::automaton::{Automata, Automaton, Built, Numeration};
use super::cases::Cases;
use super::halves::{Finding, Measure, Relations};
use super::pattern::Pattern;
use super::sets::{automata, position};
use super::terms::Term;
use super::{Argument, Obstacle, Proof, Prove, STEPS_FOR_A_TABLE, Verdict, if_feasible};
use crate::language::Program;
use crate::language::conjecture::Direction;
use crate::solver::questions::Question;
use crate::solver::table::{HeapValues, Periodicity, Table};
use crate::solver::{Meter, Play, ProvedPattern, Solver, Stop};
use std::sync::Arc;

/// A period is looked for up to this heap.
const FARTHEST_HEAP: u64 = 1 << 21;
const STEPS_BEFORE_A_LEMMA: u64 = 300_000_000;

/// A game whose rules the automata can follow.
struct LinearGame {
    relations: Relations,
    is_subtraction: bool,
    is_misere: bool,
}

impl Prove {
    /// Settles the claim by automata, or says why they cannot. They leave some of the budget for a table.
    pub(super) fn decide(&self, claim: &str, solver: &Solver, meter: &mut Meter) -> Result<Verdict, Stop> {
        let mut reason = "no automaton can follow both `xor` and the golden ratio".to_owned();
        for numeration in [Numeration::Binary, Numeration::Fibonacci] {
            let attempt = |meter: &mut Meter| {
                Obstacle::stops_apart(self.decide_in(claim, solver, &mut automata(numeration, meter)))
            };
            reason = match if_feasible(u64::MAX, meter, attempt)? {
                Some(Ok(verdict)) => return Ok(verdict),
                Some(Err(Obstacle::Beyond(reason))) => reason,
                Some(Err(_)) => continue,
                None => "the automata grow past the limits of work and memory".into(),
            };
            break;
        }
        Ok(Verdict::Open { reason, checked_to: None })
    }

    fn set_of(&self, condition: &str, automata: &mut Automata) -> Built {
        automata.condition(&self.read(condition)?.expression, &position(self.axes.names.len()))
    }

    fn decide_in(&self, claim: &str, solver: &Solver, automata: &mut Automata) -> Built<Verdict> {
        let ((direction, condition), count) = (Direction::split(claim), self.axes.names.len());
        let (game, claimed) = (self.linear_game(automata), self.set_of(condition, automata)?);
        let mut domain = self.set_of(self.within.as_deref().unwrap_or("0 = 0"), automata)?;
        for number in position(count) {
            domain = automata
                .at_most(&Term::constant(self.from), &number)
                .and_then(|is_in| automata.and(&domain, &is_in))?;
        }
        if domain.is_empty() {
            return Err(Obstacle::beyond("it is about no position at all"));
        }
        let (greens, proof) = match game {
            Ok(game) if direction == Direction::Exactly && game.relations.stays_in(&domain, automata)? => {
                let directly = |automata: &mut Automata| self.directly(&game, &claimed, &domain, automata);
                if let Some(verdict) = automata.within(STEPS_BEFORE_A_LEMMA, directly)? {
                    return Ok(verdict);
                }
                // Large constants make the halves costly, but a claim is cheap to compare with a simpler one.
                match self.by_a_lemma(&game, None, solver, automata) {
                    Ok(Some(known)) => known,
                    Err(Obstacle::Stopped(stop)) => return Err(stop.into()),
                    _ => return directly(automata),
                }
            }
            Ok(game) => match self.by_a_lemma(&game, Some(condition), solver, automata)? {
                Some(known) => known,
                None => self.by_the_period(solver, automata)?.ok_or_else(|| {
                    Obstacle::beyond("it needs a formula for all the green positions, and none was found")
                })?,
            },
            Err(obstacle @ Obstacle::Beyond(_)) => self.by_the_period(solver, automata)?.ok_or(obstacle)?,
            Err(obstacle) => return Err(obstacle),
        };
        let disagrees: fn(bool, bool) -> bool = match direction {
            Direction::Exactly => |is_green, holds| is_green != holds,
            Direction::OnlyIf => |is_green, holds| is_green && !holds,
            Direction::If => |is_green, holds| holds && !is_green,
        };
        let wrong = automata.joined(&greens, &claimed, disagrees).and_then(|wrong| automata.and(&wrong, &domain))?;
        if wrong.is_empty() {
            return Ok(Verdict::Proved(proof));
        }
        let position = automata.least_position(&wrong, &[], count)?;
        Ok(Verdict::Refuted { is_green: automata.contains(&greens, &position)?, position })
    }

    /// Decides the halves of the claim itself, on a domain that no move leaves.
    fn directly(
        &self,
        game: &LinearGame,
        claimed: &Automaton,
        domain: &Automaton,
        automata: &mut Automata,
    ) -> Built<Verdict> {
        Ok(match game.relations.decide(claimed, domain, automata)? {
            Finding::FailsAt(position, is_green) => Verdict::Refuted { position, is_green },
            Finding::Holds(measure) => {
                let is_everywhere = automata.not(domain)?.is_empty();
                let argument = self.by_halves(game, measure, is_everywhere.then_some(claimed), automata)?;
                Verdict::Proved(Proof { argument, lemma: None })
            }
        })
    }

    fn linear_game(&self, automata: &mut Automata) -> Built<LinearGame> {
        let game = self.grid.game();
        if game.parts.len() > 1 {
            return Err(Obstacle::beyond("this is a sum of games"));
        }
        let rules =
            self.rules.as_ref().ok_or(Obstacle::beyond("its moves are not sums and multiples of a few numbers"))?;
        let program = Program::read(rules, &[]).map_err(|_| Obstacle::beyond("it has too many kinds of move"))?;
        if program.is_partizan {
            return Err(Obstacle::beyond("the two sides have different moves or aims"));
        } else if program.may_end_in_a_draw() {
            return Err(Obstacle::beyond("the game can end in a draw"));
        } else if program.axes.names.len() != self.axes.names.len() {
            return Err(Stop::Failed.into());
        }
        let is_misere = program.is_misere || game.play == Play::Misere;
        Ok(LinearGame {
            relations: Relations::of(&program, is_misere, automata)?,
            is_subtraction: program.is_subtraction(),
            is_misere,
        })
    }

    /// `greens` are given if the halves hold for all positions.
    fn by_halves(
        &self,
        game: &LinearGame,
        measure: Measure,
        greens: Option<&Automaton>,
        automata: &mut Automata,
    ) -> Built<Argument> {
        let (count, numeration) = (self.axes.names.len(), automata.numeration);
        let cases = match greens {
            Some(greens) if game.is_subtraction => Cases::of(&game.relations, greens, count, game.is_misere, automata)?,
            _ => None,
        };
        let pattern = |greens: &Automaton| -> Arc<dyn ProvedPattern> {
            Arc::new(Pattern { count, numeration, greens: greens.clone(), game: game.relations.clone() })
        };
        Ok(Argument::Halves { measure, cases, pattern: greens.map(pattern) })
    }

    /// Finds and proves a formula for all the green positions. It tries `last_resort` after its own guesses.
    fn by_a_lemma(
        &self,
        game: &LinearGame,
        last_resort: Option<&str>,
        solver: &Solver,
        automata: &mut Automata,
    ) -> Built<Option<(Automaton, Proof)>> {
        let (everywhere, mut wants_other_digits) = (automata.always(true)?, false);
        for lemma in self.guesses(0, None, solver, automata.meter)?.into_iter().chain(last_resort.map(String::from)) {
            let decided = self
                .set_of(&lemma, automata)
                .and_then(|greens| Ok((game.relations.decide(&greens, &everywhere, automata)?, greens)));
            match decided {
                Ok((Finding::Holds(measure), greens)) => {
                    let argument = self.by_halves(game, measure, Some(&greens), automata)?;
                    return Ok(Some((greens, Proof { argument, lemma: Some(lemma) })));
                }
                Err(Obstacle::Stopped(stop)) => return Err(stop.into()),
                Err(Obstacle::OtherNumeration) => wants_other_digits = true,
                Ok(_) | Err(Obstacle::Beyond(_)) => {}
            }
        }
        if wants_other_digits { Err(Obstacle::OtherNumeration) } else { Ok(None) }
    }

    /// The green heaps, if a theorem of periodicity proves that the values repeat.
    fn by_the_period(&self, solver: &Solver, automata: &mut Automata) -> Built<Option<(Automaton, Proof)>> {
        let Some(table) = Table::of(self.grid.game(), self.grid.part()).filter(|_| self.may_have_a_period()) else {
            return Ok(None);
        };
        let report = Periodicity { table: table.clone(), to: FARTHEST_HEAP, effort: STEPS_FOR_A_TABLE }
            .answer(solver, automata.meter)?;
        let Some(period) = report.period.filter(|_| report.proved) else { return Ok(None) };
        let values = HeapValues { table, heaps: 0..period.start + period.length, values: true }
            .answer(solver, automata.meter)?;
        let greens = automata.periodic(0, period, &values.iter().map(|value| value.0 == 0).collect::<Vec<_>>())?;
        Ok(Some((greens, Proof { argument: Argument::Period(period), lemma: None })))
    }

    /// Whether the table is a line of values for which there is a theorem of periodicity.
    pub fn may_have_a_period(&self) -> bool {
        let game = self.grid.game();
        self.axes.names.len() == 1
            && self.grid.is_plain()
            && game.why_no_value().is_none()
            && game.parts[self.grid.part()].has_a_periodicity_theorem()
    }
}
