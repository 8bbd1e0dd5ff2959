//! Sprouts: known answers, its strings, and its drawings held to its rules.

use crate::catalog;
use crate::figure::Point;
use crate::games::sprouts::board::curve_game::CurveGame;
use crate::games::sprouts::board::drafting::{FindPicture, routed};
use crate::games::sprouts::board::net::{PlaneGraph, meet};
use crate::games::sprouts::board::paper::Paper;
use crate::games::sprouts::board::reading::PaperReading;
use crate::games::sprouts::board::relax::{self, Moving};
use crate::games::sprouts::board::route;
use crate::games::sprouts::board::stroke::{StrokeFault, judge};
use crate::games::sprouts::brussels::rules::{Brussels, Crosses};
use crate::games::sprouts::rules::map::{Map, NEW_SPOT};
use crate::games::sprouts::rules::{END_BOUNDARY, END_REGION, Lands, Sprouts};
use crate::solver::questions::Question;
use crate::solver::{Rules, Solver};
use crate::testing::game;
use crate::testing::meter;
use crate::{Game, Outcome, Stop};
use std::collections::{BTreeSet, HashMap};

fn lands(text: &str) -> Lands {
    game(&format!("sprouts {text}")).parts[0].get::<Sprouts>().unwrap().1.clone()
}

/// By spot numbers, up to rotation and order only.
fn by_numbers(map: &Map, new_spot: u8) -> BTreeSet<(Vec<Vec<u8>>, usize)> {
    let boundary = |spots: &[u8]| {
        let live = spots.iter().filter(|&&spot| map.lives[usize::from(spot)] > 0);
        let spots: Vec<u8> = live.map(|&spot| if spot == NEW_SPOT { new_spot } else { spot }).collect();
        (0..spots.len()).map(|turn| [&spots[turn..], &spots[..turn]].concat()).min()
    };
    let region = |spots: &[u8]| {
        itertools::sorted(spots.split(|&spot| spot == END_BOUNDARY).filter_map(boundary)).collect::<Vec<_>>()
    };
    let regions = map.corners.split(|&spot| spot == END_REGION).map(region).filter(|region| !region.is_empty());
    itertools::sorted(regions).zip(0..).collect()
}

fn assert_nothing_crosses(paper: &Paper) {
    let net = PlaneGraph::of(paper);
    for (index, &one) in net.segments.iter().enumerate() {
        for &other in net.segments[..index].iter().filter(|other| !one.iter().any(|end| other.contains(end))) {
            assert!(!meet(net.ends_of(one), net.ends_of(other)));
        }
    }
}

#[test]
fn the_first_player_wins_from_3_4_5_9_10_and_11_spots_and_under_misere_from_1_5_and_6() {
    let solver = Solver::default();
    let won = |play: &str, most| {
        let wins =
            |spots: &u32| solver.outcome(&game(&format!("{play} sprouts {spots}")), &mut meter()) == Ok(Outcome::Next);
        (1..=most).filter(wins).collect::<Vec<_>>()
    };
    assert_eq!(won("", 11), [3, 4, 5, 9, 10, 11]);
    assert_eq!(won("misere", 6), [1, 5, 6]);
}

#[test]
fn two_three_and_four_spots_meet_10_55_and_713_game_trees() {
    fn tree(at: &Lands, known: &mut HashMap<Lands, usize>, trees: &mut HashMap<BTreeSet<usize>, usize>) -> usize {
        if !known.contains_key(at) {
            let options = Sprouts.all_moves(at).map(|line| tree(&line.to, known, trees)).collect();
            let next = trees.len();
            known.insert(at.clone(), *trees.entry(options).or_insert(next));
        }
        known[at]
    }
    for (spots, count) in [(2, 10), (3, 55), (4, 713)] {
        let mut trees = HashMap::new();
        tree(&Lands::fresh(spots), &mut HashMap::new(), &mut trees);
        assert_eq!(trees.len(), count);
    }
}

#[test]
fn a_position_has_one_spelling_but_half_a_mirror_image_is_another_position() {
    assert_eq!(lands("0.0.0.}]"), lands("3"));
    assert_eq!(lands("ZX. 0.} XZ.}] 1b1b.}]!"), lands("a1a1.}]AB.}0.AB.}]!"));
    assert_eq!(lands("1aa.2.}2.}]!"), lands("2.21.}]!"));
    assert_eq!(lands("12A.12B.}AB.}]!"), lands("B21.A21.}AB.}]!"));
    assert_ne!(lands("12A.12B.}AB.}]!"), lands("12A.B21.}AB.}]!"));
}

#[test]
fn a_malformed_string_gets_the_place_and_the_cause() {
    for (text, column, cause) in [
        ("0.AB.}A.}]!", 12, "`B` is written once"),
        ("1a1.}]!", 10, "`a` is written once"),
        ("1A.1A.}]!", 13, "twice in one region"),
        ("abab.}]!", 11, "interleave"),
        ("aaa.}]!", 11, "third time"),
        ("10.}]!", 10, "by itself"),
        ("0.3.}]!", 11, "`3` is no spot"),
        ("0.0.]!", 13, "ended by `}`"),
        ("0.0.}", 14, "`]` is missing"),
        ("0.}]!0", 14, "nothing can follow"),
    ] {
        let error = catalog::read(&format!("sprouts {text}")).unwrap_err();
        assert!(error.column == column && error.cause.contains(cause) && !error.past_limit, "{text}: {error}");
    }
    assert!(catalog::read("brussels 2,9").unwrap_err().cause.contains("over after 8 moves"));
}

#[test]
fn too_many_spots_are_refused_before_any_search() {
    for text in ["sprouts 20", "misere sprouts 12"] {
        let (solver, meter) = (Solver::default(), &mut meter());
        assert!(matches!(solver.outcome(&game(text), meter), Err(Stop::Work(_))) && meter.spent() < 100_000);
    }
    assert!("sprouts 27".parse::<Game>().unwrap_err().past_limit);
}

#[test]
fn random_games_are_drawn_without_a_crossing_and_read_back_as_the_rules_say() {
    let mut random = fastrand::Rng::with_seed(7);
    for spots in (2..=8).flat_map(|spots| [spots; 2]) {
        let (mut reading, mut at) = (PaperReading::of(Paper::fresh(spots, false)), Lands::fresh(spots));
        while let Some(ends) = random.choice(reading.chart.ends(false)) {
            let (way, mut left) =
                (random.choice(reading.chart.ways(ends).collect::<Vec<_>>()).unwrap(), Map::default());
            let mut paper = route::way(&reading, way).unwrap();
            reading.chart.play(way, &mut left);
            // Bare spots are interchangeable, so the curve may take others than the first.
            let bare = (0..spots as u8).filter(|&spot| left.lives[usize::from(spot)] == 3).collect::<Vec<_>>();
            let unnamed = |map: &Map| Map {
                corners: map.corners.iter().map(|spot| if bare.contains(spot) { bare[0] } else { *spot }).collect(),
                ..*map
            };
            for rounds in [0, 40] {
                (0..rounds).for_each(|_| relax::round(&mut paper, Moving::All));
                assert_nothing_crosses(&paper);
                reading = PaperReading::of(paper.clone());
                assert_eq!(
                    by_numbers(&unnamed(&reading.chart.map), 0),
                    by_numbers(&unnamed(&left), paper.spots.len() as u8 - 1)
                );
            }
            let shown = Sprouts::shown_by(&reading);
            assert!(Sprouts.move_between(&at, &shown).is_some() && paper.is_sound());
            at = shown;
        }
        assert_eq!(at, lands("!"));
        assert!((2 * spots..3 * spots).contains(&reading.paper.lines()));
    }
}

#[test]
fn every_move_of_the_rules_has_a_curve() {
    let (mut random, mut paper, mut at) = (fastrand::Rng::with_seed(8), Paper::fresh(5, false), Lands::fresh(5));
    while Sprouts.all_moves(&at).next().is_some() {
        let drawn: Vec<_> = Sprouts
            .all_moves(&at)
            .map(|line| {
                (Sprouts::route(&PaperReading::of(paper.clone()), &line.to, &mut meter()).unwrap().unwrap(), line.to)
            })
            .collect();
        (paper, at) = random.choice(drawn).unwrap();
        (0..40).for_each(|_| relax::round(&mut paper, Moving::All));
    }
}

#[test]
fn a_typed_position_is_drawn_where_play_can_reach_it() {
    for text in ["0.AB.}0.AB.}]!", "1a1a.1a1a.}]!", "0.0.12.}]!", "0.0.}]1AB.}AB.}]!", "!"] {
        let page = FindPicture::<Sprouts>(None, lands(text)).answer(&Solver::default(), &mut meter()).unwrap();
        assert_eq!(Sprouts::shown_by(&page.expect(text).reading), lands(text));
    }
}

#[test]
fn brussels_sprouts_can_be_drawn_for_exactly_five_n_less_two_moves() {
    for count in 1..=4 {
        let mut paper = Paper::fresh(count, true);
        while let Some(next) = routed::<Brussels>(&paper, &Crosses { count: 0, played: 0 }, &mut meter()).unwrap() {
            paper = next;
            assert!(paper.is_sound());
            assert_eq!(PaperReading::of(paper.clone()).free_arms().len(), 4 * count);
        }
        assert_eq!((paper.lines(), PaperReading::of(paper).regions.len()), (5 * count - 2, 4 * count));
    }
}

#[test]
fn a_stroke_is_refused_for_the_rule_that_it_breaks() {
    let spots = [(200.0, 350.0), (800.0, 350.0), (500.0, 100.0), (400.0, 600.0)].map(Point::from).to_vec();
    let paper = Paper { spots, ..Paper::default() };
    let stroke = |paper: &Paper, from: usize, through: &[(f64, f64)]| {
        let samples: Vec<Point> = through.iter().map(|&point| point.into()).collect();
        judge(&PaperReading::of(paper.clone()), from, &samples).result.map_err(|(fault, _)| fault)
    };
    let joined = stroke(&paper, 0, &[(400.0, 350.0), (790.0, 360.0)]).unwrap();
    assert_eq!(Sprouts::shown_by(&PaperReading::of(joined.clone())), lands("0.0.1a1a.}]!"));
    let looped = stroke(&joined, 0, &[(100.0, 300.0), (100.0, 400.0), (195.0, 352.0)]).unwrap();
    assert_eq!(stroke(&joined, 2, &[(400.0, 590.0)]), Err(StrokeFault::Crossing));
    assert_eq!(stroke(&paper, 0, &[(500.0, 102.0), (800.0, 350.0)]), Err(StrokeFault::ThroughSpot));
    assert_eq!(
        stroke(&paper, 0, &[(400.0, 300.0), (300.0, 200.0), (300.0, 450.0), (800.0, 350.0)]),
        Err(StrokeFault::CrossingItself)
    );
    assert_eq!(stroke(&paper, 0, &[(-20.0, 300.0), (500.0, 100.0)]), Err(StrokeFault::OffThePaper));
    assert_eq!(stroke(&paper, 0, &[(300.0, 300.0)]), Err(StrokeFault::Unfinished));
    assert_eq!(stroke(&paper, 0, &[(210.0, 340.0), (200.0, 350.0)]), Err(StrokeFault::Unfinished));
    assert_eq!(stroke(&looped, 2, &[(300.0, 200.0), (200.0, 345.0)]), Err(StrokeFault::NoLife));
    let middle = joined.spots[4];
    assert_eq!(
        stroke(&joined, 4, &[(middle.x - 40.0, 250.0), (middle.x + 40.0, 250.0), (middle.x, 349.0)]),
        Err(StrokeFault::NoLivesForLoop)
    );
}

#[test]
fn a_spot_dragged_against_a_line_stops_short_of_it() {
    let spots = [(300.0, 200.0), (300.0, 500.0), (450.0, 270.0)].map(Point::from).to_vec();
    let mut paper = Paper { spots: spots.clone(), ..Paper::default() }.with_line([0, 1], &spots[..2]).unwrap();
    (0..1500).for_each(|_| relax::round(&mut paper, Moving::Pulling(2, Point::new(0.0, 270.0))));
    assert!(paper.spots[2].x < 300.0 && PlaneGraph::of(&paper).clearance(paper.spots[2], Some(2)) > 2.0);
    assert!(paper.is_sound());
}

#[test]
fn many_empty_loops_are_parted_by_count_and_not_one_by_one() {
    let pairs: Vec<String> = ('A'..='Z').collect::<Vec<_>>().chunks(2).map(String::from_iter).collect();
    let at = lands(&format!("{}.}}{}.}}]!", pairs.join("."), pairs.join(".}")));
    // A join, a line within a loop, and 0 to 6 of the other twelve fenced off.
    assert_eq!(Sprouts.all_moves(&at).count(), 2 + 7);
}

#[test]
fn crowded_curves_that_relax_for_long_neither_touch_nor_change_the_position() {
    for (spots, seed) in [(11, 1), (8, 5)] {
        let (mut random, mut paper, mut at) =
            (fastrand::Rng::with_seed(seed), Paper::fresh(spots, false), Lands::fresh(spots));
        for _ in 0..12 {
            at = random.choice(Sprouts.all_moves(&at).collect::<Vec<_>>()).unwrap().to;
            paper =
                crate::games::sprouts::board::drafting::routed::<Sprouts>(&paper, &at, &mut meter()).unwrap().unwrap();
            (0..80).for_each(|_| relax::round(&mut paper, Moving::All));
            assert!(paper.is_sound() && Sprouts::shown_by(&PaperReading::of(paper.clone())) == at);
        }
    }
}
