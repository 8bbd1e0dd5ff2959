//! Search, the budget and the workers.

use crate::solver::questions::{BEST_EFFORT_STEPS, BestEffort, Question, Verdict, WinningMoves};
use crate::solver::values::ValueOf;
use crate::solver::{self, Answer, Answers, Meter, MoveSource, Part, Play, Rules, Side, Solver};
use crate::testing::game;
use crate::testing::winning_positions;
use crate::{Budget, Game, Outcome, Stop};
use std::sync::{Arc, mpsc};

/// Its moves fail at one heap, while the solver holds its tables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Brittle;

impl Rules for Brittle {
    type Position = u64;
    type Move = ();

    fn moves(&self, &at: &u64, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        assert_ne!(at, 100_000, "a fault in the rules");
        (at > 0).then_some(()).into_iter()
    }

    fn after(&self, at: &u64, (): &()) -> u64 {
        at - 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Endless;

impl Question for Endless {
    type Answer = ();

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<(), Stop> {
        loop {
            meter.spend(1000)?;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Faulty;

impl Question for Faulty {
    type Answer = ();

    fn answer(&self, _: &Solver, _: &mut Meter) -> Result<(), Stop> {
        panic!("a fault in a fast path")
    }
}

#[test]
fn moves_that_reach_the_same_position_are_listed_once() {
    assert_eq!(winning_positions("nim 1,1,1"), ["nim 0,1,1"]);
    assert_eq!(winning_positions("nim 2 + nim 2 + nim 2"), ["nim 0 + nim 2 + nim 2"]);
}

#[test]
fn a_long_list_of_moves_is_cut_short_and_says_so() {
    let solution = "takeaway(1000000..9000000) 5000000".parse::<Game>().unwrap().solve(Budget::default()).unwrap();
    assert_eq!((solution.winning_moves.len(), solution.more), (10_000, true));
}

#[test]
fn a_game_far_deeper_than_the_stack_is_searched() {
    let search = || {
        let solver = Solver::plain();
        solver.remoteness(&game("takeaway(1) 200000"), &mut solver.meter(Budget::default(), Arc::default()))
    };
    let length = std::thread::Builder::new().stack_size(128 << 10).spawn(search).unwrap().join().unwrap().unwrap();
    assert_eq!((length.outcome, length.moves), (Outcome::Previous, 200_000));
}

#[test]
fn each_limit_of_the_budget_is_named_when_it_is_passed() {
    let endless: Game = "misere nim 1000000000000 + kayles 9".parse().unwrap();
    let (mut little_memory, mut little_work) = (Budget::default(), Budget::default());
    (little_memory.memory, little_work.work) = (1 << 20, 1_000_000);
    assert_eq!(endless.solve(little_memory).unwrap_err(), Stop::Memory(1 << 20));
    assert_eq!(endless.solve(little_work).unwrap_err(), Stop::Work(1_000_000));
}

#[test]
fn old_tables_make_way_for_new_ones() {
    let (solver, mut budget) = (Solver::default(), Budget::default());
    budget.memory = 400_000;
    for text in ["chomp 10x14", "misere chomp 10x14", "chomp 14x10"] {
        assert!(solver.winning_moves(&game(text), 1, &mut solver.meter(budget, Arc::default())).is_ok(), "{text}");
    }
}

#[test]
fn small_questions_are_answered_on_the_spot_and_large_ones_by_a_worker() {
    let (wake, woken) = mpsc::channel();
    let answers = Answers::in_background(Budget::default(), move || wake.send(()).unwrap());
    assert_eq!(answers.ask(WinningMoves(game("chomp 4x7"))).done().unwrap().len(), 1);
    answers.ask(WinningMoves(game("chomp 10x14")));
    woken.recv().unwrap();
    assert_eq!(answers.ask(WinningMoves(game("chomp 10x14"))).done().unwrap().len(), 2);
}

#[test]
fn work_that_nobody_asks_for_any_more_is_called_off() {
    let (wake, woken) = mpsc::channel();
    let budget = Budget { work: u64::MAX, ..Budget::default() };
    let mut answers = Answers::in_background(budget, move || wake.send(()).unwrap());
    assert_eq!(answers.ask(Endless), Answer::Pending);
    (0..3).for_each(|_| answers.end_frame());
    woken.recv().unwrap();
    assert!(!answers.is_busy());
}

#[test]
fn a_question_with_its_own_limit_is_asked_again_once_longer_work_has_built_its_tables() {
    let (mut answers, far) = (Answers::in_background(Budget::default(), || {}), game("takeaway(squares) 3000000"));
    let mut idle_frames = 0;
    loop {
        let (limited, full) = (answers.ask(BestEffort(ValueOf(far.clone()))), answers.ask(ValueOf(far.clone())));
        idle_frames = if answers.is_busy() { 0 } else { idle_frames + 1 };
        if idle_frames == 2 {
            assert_eq!(
                Answers::waiting(Budget::default()).waited_for(BestEffort(ValueOf(far))).err(),
                Some(Stop::Work(BEST_EFFORT_STEPS))
            );
            return assert!(full.done().is_some() && limited.done().is_some());
        }
        answers.end_frame();
    }
}

#[test]
fn a_second_try_does_not_restart_the_questions_that_follow_from_the_refusal() {
    let (mut answers, mut was_refused, mut idle_frames) = (Answers::in_background(Budget::default(), || {}), false, 0);
    while idle_frames < 3 {
        let is_refused = matches!(answers.ask(BestEffort(Endless)), Answer::Refused(_));
        assert!(is_refused || !was_refused);
        if is_refused {
            answers.ask(Endless);
        }
        (was_refused, idle_frames) = (is_refused, if answers.is_busy() { 0 } else { idle_frames + 1 });
        answers.end_frame();
    }
    assert!(was_refused);
}

#[test]
fn a_panic_costs_one_answer_only() {
    let answers = Answers::waiting(Budget::default());
    assert_eq!(answers.ask(Faulty), Answer::Refused(Stop::Failed));
    assert_eq!(answers.ask(Verdict(game("nim 1"))), Answer::Done(Arc::new(Outcome::Next)));
}

#[test]
fn a_panic_on_a_worker_leaves_the_same_rules_solvable() {
    let mut answers = Answers::in_background(Budget::default(), || {});
    let mut outcome = |heap| loop {
        match answers.ask(Verdict(solver::Game::of(Part::new(Brittle, heap), Play::Normal))) {
            Answer::Pending => answers.end_frame(),
            known => return known.map(|outcome| *outcome),
        }
    };
    assert_eq!([300_000, 99_999].map(&mut outcome), [Answer::Refused(Stop::Failed), Answer::Done(Outcome::Next)]);
}

#[test]
fn a_short_question_does_not_wait_for_a_long_one_under_the_same_rules() {
    let (solver, near) = (Solver::default(), solver::Game::of(Part::new(Brittle, 6), Play::Normal));
    let inner = |_: &mut _, _: &mut Meter| solver.outcome(&near, &mut crate::testing::meter());
    assert_eq!(solver.with_engine(&Brittle, Play::Normal, &mut crate::testing::meter(), inner), Ok(Outcome::Previous));
}

#[test]
fn cancelling_gives_the_memory_back() {
    let (solver, watch) = (Solver::default(), Arc::<solver::Watch>::default());
    let meter = solver.meter(Budget::default(), watch.clone());
    std::thread::scope(|scope| {
        let work = scope.spawn(|| solver.outcome(&game("domineering 9x9"), &mut { meter }));
        while solver.claimed_bytes() < 100 << 20 && !work.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        watch.cancel();
        assert_eq!(work.join().unwrap(), Err(Stop::Cancelled));
    });
    assert!(solver.claimed_bytes() < 1 << 20);
}

#[test]
fn growth_that_is_plain_to_see_is_refused_long_before_the_budget_is_spent() {
    let wheel: String = (1..=18).map(|n| format!(" 0-{n}{} {n}-{}G", ["B", "R"][n % 2], n % 18 + 1)).collect();
    for text in
        ["misere kayles 100", "divisors 720720", "takeaway(squares) 9000000 + nim 1", &format!("hackenbush{wheel}")]
    {
        let (solver, work) = (Solver::default(), if text.starts_with("div") { 5_000_000_000 } else { 2_000_000_000 });
        let mut meter = solver.meter(Budget { work, ..Budget::default() }, Arc::default());
        assert_eq!(solver.outcome(&game(text), &mut meter), Err(Stop::Work(work)), "{text}");
        assert!(meter.spent() < work / 3, "{text}");
    }
}

#[test]
fn a_table_of_values_grows_past_many_that_no_new_heap_has() {
    let (solver, budget) = (Solver::default(), Budget { work: 150_000_000, ..Budget::default() });
    for heap in [20_000, 20_001] {
        let sum = game(&format!("takeaway(1..50000,100003) {heap} + nim {heap}"));
        assert_eq!(solver.outcome(&sum, &mut solver.meter(budget, Arc::default())), Ok(Outcome::Previous));
    }
}

#[test]
fn the_value_of_a_board_far_out_of_reach_is_refused_early_and_one_within_reach_is_not() {
    let (solver, work) = (Solver::default(), 400_000_000);
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let value = |text: &str| {
        let mut meter = solver.meter(Budget { work, ..Budget::default() }, Arc::default());
        (one_thread.install(|| super::values::ValueOf(game(text)).answer(&solver, &mut meter).map(drop)), meter.spent())
    };
    let (refusal, spent) = value("domineering 8x8");
    assert!(refusal == Err(Stop::Work(work)) && spent < work / 2, "{spent}");
    let snake = "......../#######./......../.#######/......../#######./......../.#######";
    let room_and_strip = format!(
        "{}{}",
        format!("......{}/", "#".repeat(26)).repeat(4),
        ["#", "."].map(|cell| cell.repeat(32)).join("/")
    );
    for board in [snake, "4x6", "2x15", &room_and_strip] {
        assert_eq!(value(&format!("domineering {board}")).0, Ok(()), "{board}");
    }
}
