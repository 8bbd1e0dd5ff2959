//! Dealing each student their own positions, under the teacher's rules.

use super::task::{Task, has_a_pattern, is_far};
use crate::catalog::{self, entry_of};
use crate::export::ExportError;
use crate::lesson::ExerciseKind;
use crate::session::facts;
use crate::solver::Part;
use crate::solver::grid::Grid;
use crate::solver::questions::Verdict;
use crate::solver::{Answers, Game, Stop};
use crate::text::joined;
use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

pub const MOST_COPIES: usize = 1000;
/// How many positions are drawn for each exercise, and how often a sheet is dealt again to make it unlike the others.
const DRAWS: usize = 300;
const REDEALS: usize = 200;
/// Positions with more moves than this count as being of one size.
const MOST_MOVES_COUNTED: usize = 400;

/// A question with one of these is taken to be about the teacher's own position.
const NUMBER_WORDS: &str =
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen twenty";

#[derive(Clone, Debug, PartialEq)]
pub struct Copies {
    /// Empty if the copies are numbered.
    names: Vec<String>,
    count: usize,
    pub seed: u64,
}

pub(super) struct Deal {
    /// For each copy and each task, its position, or `None` for the teacher's own.
    pub positions: Vec<Vec<Option<Game>>>,
    pub remarks: Vec<String>,
}

/// The positions that a task can be moved to: those that are not green, and those that are.
type Pools = [Vec<Game>; 2];

impl Copies {
    pub fn numbered(count: usize, seed: u64) -> Self {
        Self { names: Vec::new(), count, seed }
    }

    pub fn named(names: Vec<String>, seed: u64) -> Self {
        Self { count: names.len(), names, seed }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn are_named(&self) -> bool {
        !self.names.is_empty()
    }

    pub(super) fn names(&self) -> Vec<String> {
        if self.are_named() {
            self.names.clone()
        } else {
            (1..=self.count).map(|number| format!("Copy {number}")).collect()
        }
    }

    pub(super) fn deal(&self, tasks: &[Task], answers: &Answers) -> Result<Deal, ExportError> {
        let (mut random, mut remarks, mut all_pools) = (Rng::with_seed(self.seed), Vec::new(), Vec::new());
        for (number, task) in (1..).zip(tasks) {
            let pools = pools(task, &mut random.fork(), answers)?;
            remarks.extend(pools.as_ref().err().map(|cause| format!("exercise {number} cannot vary, since {cause}")));
            all_pools.push(pools.unwrap_or_default());
        }
        if remarks.len() == tasks.len() {
            return Err(ExportError::NotApplicable(format!(
                "the copies would all be alike: {}",
                joined(remarks, "; ")
            )));
        }
        // Two copies in five get a green position, where there is one.
        let mut shuffled_colours = |_| {
            let mut are_green = (0..self.count).map(|copy| [0, 2].contains(&(copy % 5))).collect_vec();
            random.shuffle(&mut are_green);
            are_green
        };
        let colours = (0..tasks.len()).map(&mut shuffled_colours).collect_vec();
        let (mut dealt, mut positions) = (FxHashSet::default(), Vec::<Vec<Option<Game>>>::new());
        for copy in 0..self.count {
            let mut deal = |attempt: usize| -> Vec<Option<Game>> {
                let pick = |(task, pools): (usize, &Pools)| {
                    let keeps_colours = attempt < REDEALS / 2 || attempt == REDEALS;
                    let is_green = if keeps_colours { colours[task][copy] } else { random.bool() };
                    let pool = &pools[usize::from(is_green != pools[usize::from(is_green)].is_empty())];
                    // The pool is in random order, so going through it in turn repeats a position as late as can be.
                    let shares_pool = |&&earlier: &&bool| earlier == is_green || pools.iter().any(Vec::is_empty);
                    let turn = || colours[task][..copy].iter().filter(shares_pool).count() % pool.len().max(1);
                    if attempt == 0 { pool.get(turn()).cloned() } else { random.choice(pool).cloned() }
                };
                all_pools.iter().enumerate().map(pick).collect()
            };
            let new = (0..REDEALS).map(&mut deal).find(|sheet| !dealt.contains(sheet));
            let sheet = new.unwrap_or_else(|| deal(REDEALS));
            dealt.insert(sheet.clone());
            positions.push(sheet);
        }
        if dealt.len() < self.count {
            remarks.push(format!(
                "only {} of the {} sheets differ: more exercises, or larger ones, give more",
                dealt.len(),
                self.count
            ));
        }
        Ok(Deal { positions, remarks })
    }
}

fn numbers(part: &Part) -> Option<Vec<u64>> {
    let axes = entry_of(part).notation.axes(part).names.len();
    part.numbers().or_else(|| Some(part.point()?.get(..axes)?.to_vec()))
}

/// A position near this one. A game may have its own way to draw one; otherwise its numbers move by up to a third.
fn nearby(game: &Game, random: &mut Rng) -> Game {
    (0..game.parts.len()).fold(game.clone(), |game, index| {
        let part = &game.parts[index];
        let varied = match entry_of(part).nearby {
            Some(nearby) => nearby(part, random).map(|part| game.with_part(index, part)),
            None => numbers(part).and_then(|numbers| {
                let moved = numbers.iter().map(|&number| {
                    let spread = (number / 3).max(2);
                    random.u64(
                        number.saturating_sub(spread).max(number.min(1))..=(number + spread).min(crate::text::LARGEST),
                    )
                });
                Grid::new(&game, index, numbers.len()).game_at(&moved.collect_vec())
            }),
        };
        varied.unwrap_or(game)
    })
}

/// The inner error says why the task must stay as it is.
fn pools(task: &Task, random: &mut Rng, answers: &Answers) -> Result<Result<Pools, &'static str>, Stop> {
    let (homework, Some(own)) = (&task.homework, task.game()) else { return Ok(Err("it has no game")) };
    let has_numbers = |text: &str| {
        let is_a_number = |word: &str| NUMBER_WORDS.split(' ').any(|number| word.eq_ignore_ascii_case(number));
        text.contains(|sign: char| sign.is_ascii_digit())
            || text.split(|sign: char| !sign.is_alphabetic()).any(is_a_number)
    };
    let is_answered = !homework.question.is_empty() && !homework.answer.is_empty();
    if is_answered && (!facts::asks_who_wins(&homework.answer) || has_numbers(&homework.answer)) {
        return Ok(Err("its answer is written out, where {verdict} would fit any position"));
    } else if has_numbers(&homework.question) {
        return Ok(Err("its question has numbers of its own"));
    } else if homework.question.is_empty()
        && matches!(homework.kind, ExerciseKind::Pattern | ExerciseKind::Colour)
        && has_a_pattern(own)
    {
        return Ok(Err("it is about the whole table, and not one position"));
    }
    let size = |game: &Game| game.moves().take(MOST_MOVES_COUNTED).count();
    let is_won_at_once = |game: &Game| {
        let wins = |left: Game| left.is_over() && left.outcome_at_end().is_some_and(|outcome| outcome.is_green());
        game.moves().take(MOST_MOVES_COUNTED).any(|chosen| wins(game.after(&chosen)))
    };
    let (own_size, rules, may_be_easy, may_be_far) =
        (size(own), catalog::rules_text(own), is_won_at_once(own), is_far(own));
    let is_alike = |game: &Game| {
        (own_size / 2..=own_size * 2).contains(&size(game))
            && !game.is_over()
            && game.is_partizan() == own.is_partizan()
            && catalog::rules_text(game) == rules
            && (may_be_far || !is_far(game))
            && (may_be_easy || !is_won_at_once(game))
    };
    let mut pools = Pools::default();
    for game in (0..DRAWS).map(|_| nearby(own, random)).unique().filter(is_alike) {
        let is_green = answers.waited_for(Verdict(game.clone()))?.is_green();
        pools[usize::from(is_green)].push(game);
    }
    Ok(if pools.iter().flatten().count() < 2 { Err("its game has no other position of that size") } else { Ok(pools) })
}
