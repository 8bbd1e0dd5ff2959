//! What must hold of each parser, whatever the text. The targets in `fuzz` call these too.
//!
//! Each returns whether the text was read, for most of what it checks is only reached then.

use nochance::internal::catalog;
use nochance::internal::games::game_graph::rules::GameGraph;
use nochance::internal::games::rule::rules::RuleGame;
use nochance::internal::language::proof::Verdict;
use nochance::internal::language::{Axes, Condition, RuleKind};
use nochance::internal::lesson::file::Lesson;
use nochance::internal::network::{dot, file};
use nochance::internal::session::proof;
use nochance::internal::solver::Coordinates;
use nochance::internal::solver::questions::Question;
use nochance::internal::solver::{Budget, Game, Part, Play, Rules, Solver, Stop};

fn reads_back(game: &Game) {
    let text = catalog::text(game);
    assert_eq!(catalog::read(&text).map(|again| catalog::text(&again)).as_ref(), Ok(&text));
}

pub fn game_text(text: &str) -> bool {
    let read = catalog::read(text);
    match &read {
        Ok(game) => reads_back(game),
        Err(error) => assert!(text.get(error.place.clone()).is_some(), "the place of the mistake is in the text"),
    }
    if let Ok(tabled) = catalog::read_table(text) {
        reads_back(&tabled.game);
    }
    read.is_ok()
}

pub fn sprouts(position: &str) -> bool {
    let Ok(game) = catalog::read(&format!("sprouts {position}")) else { return false };
    reads_back(&game);
    game.moves().take(3).for_each(|chosen| assert_ne!(game.after(&chosen), game));
    true
}

/// A rule file of numbers. The last line is also tried as a condition.
pub fn rules(text: &str) -> bool {
    let (file, condition) = text.rsplit_once('\n').unwrap_or((text, ""));
    if RuleKind::of(file) != RuleKind::Numbers {
        return false;
    }
    match RuleGame::new(file, None, &[]) {
        Ok(rules) => {
            let at = rules.at_numbers(&vec![7; rules.dimensions()]).expect("any numbers are a position");
            if let Ok(condition) = Condition::read(condition, &rules.program().axes) {
                // A fault, as of dividing by zero, is an answer too.
                let _ = condition.holds(&at);
            }
            rules.all_moves(&at).take(3).for_each(|to| assert_eq!(to.len(), at.len()));
            reads_back(&Game::of(Part::new(rules, at), Play::Normal));
            true
        }
        Err(mistake) => {
            assert!(file.get(mistake.place.clone()).is_some(), "{}", mistake.cause);
            false
        }
    }
}

/// Any kind of rule file: of numbers, of lists or of pictures.
pub fn rule_file(text: &str) -> bool {
    let quoted = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let Ok(game) = catalog::read(&format!("rule(text \"{quoted}\")")) else { return false };
    reads_back(&game);
    game.moves().take(3).for_each(|chosen| drop(game.after(&chosen)));
    true
}

/// A claim about a game whose greens are known. Whatever is proved must hold of them, and a refutation must be right.
pub fn claim(text: &str) -> bool {
    let axes = Axes::named(&["n"]);
    let Ok(condition) = Condition::read(text, &axes) else { return false };
    let claim = format!("n < 1100 and n % 5 = 0 or n >= 1100 and ({text})");
    let question = proof::question(&catalog::read("takeaway 0").expect("game text"), 0, axes, Some(claim));
    let (solver, mut budget) = (Solver::default(), Budget::default());
    budget.work = 40_000_000;
    let is_right = |heap: u64| condition.holds(&[heap]).map(|holds| holds == heap.is_multiple_of(5));
    match question.answer(&solver, &mut solver.meter(budget, Default::default())).map(|result| result.verdict) {
        Ok(Verdict::Proved(_)) => assert!((1100..3000).all(|heap| is_right(heap) != Ok(false))),
        Ok(Verdict::Refuted { position, .. }) if let Ok(heap @ ..=1_000_000_000_000) = u64::try_from(&position[0]) => {
            assert_ne!(is_right(heap), Ok(true))
        }
        other => assert!(!matches!(other, Err(Stop::Failed))),
    }
    true
}

fn graph_file(text: &str, extension: &str) -> bool {
    match file::read(text, extension) {
        Ok(network) => {
            let saved = file::read(&dot::write(&network, true), "dot").expect("our own DOT is read");
            assert_eq!(saved.edges().len(), network.edges().len());
            reads_back(&Game::of(Part::new(GameGraph::new(network), 0), Play::Normal));
            true
        }
        Err(error) => {
            assert!(error.line.is_none_or(|line| (1..=1 + text.len()).contains(&line)), "{error}");
            false
        }
    }
}

pub fn edge_list(text: &str) -> bool {
    graph_file(text, "txt") | graph_file(text, "adjlist")
}

pub fn dot(text: &str) -> bool {
    graph_file(text, "dot")
}

pub fn graph6(text: &str) -> bool {
    graph_file(text, "g6")
}

pub fn lesson(text: &str) -> bool {
    let Ok(lesson) = Lesson::parse(text) else { return false };
    lesson.scenes.iter().for_each(|scene| drop(scene.slide(scene.steps.len())));
    assert!(lesson.problems().iter().all(|problem| problem.line > 0));
    let saved = Lesson::parse(&lesson.text()).expect("a saved lesson opens");
    assert_eq!(saved.scenes.len(), lesson.scenes.len());
    lesson.problems().is_empty()
}
