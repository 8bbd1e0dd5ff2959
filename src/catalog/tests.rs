//! Game text as people type it, and as they mistype it.

use crate::Game;
use proptest::prelude::*;

#[test]
fn every_spelling_prints_one_way() {
    for (typed, printed) in [
        ("  NIM (4, 5 17) ", "nim 4,5,17"),
        ("\u{feff}nim\u{a0}3", "nim 3"),
        ("Misère TakeAway ( 4,1–3 ) 16", "misere takeaway 16"),
        ("takeaway(7,2,5..6) 9", "takeaway(2,5..7) 9"),
        ("takeaway (3, 5)", "takeaway 3,5"),
        ("puppies 7 10", "wythoff 7,10"),
        ("chomp 4 × 7", "chomp 4x7"),
        ("chomp 3,3,0", "chomp 2x3"),
        ("hackenbush GG", "hackenbush 0-1 1-2"),
        ("hackenbush 2-1G, 1-0-3", "hackenbush 1-2 0-1 0-3"),
        ("chomp 2x2+nim 3", "chomp 2x2 + nim 3"),
        ("Dawson’s Kayles 4", "octal(0.07) 4"),
        ("Dawson's chess 4", "dawson 4"),
        ("Grundy's game 8", "grundy 8"),
        ("octal 0.77 10", "octal(0.77) 10"),
        ("take-away 15", "takeaway 15"),
        ("subtraction(2,5,6) 7", "takeaway(2,5,6) 7"),
        ("nim 3,5,7 misere", "misere nim 3,5,7"),
        ("nim 1..4", "nim 1,2,3,4"),
        ("nim 1,3,...,7", "nim 1,3,5,7"),
        ("chomp 4 by 7", "chomp 4x7"),
        ("hackenbush BR R", "hackenbush 0-1B 1-2R 0-3R"),
        ("graph(a --> b) a", "graph(a->b) a"),
        ("takeaway({1,3,4}) 10^2", "takeaway(1,3,4) 100"),
        ("takeaway(1,2,...,6) 10³", "takeaway(1..6) 1000"),
        ("takeaway(2..) 9", "takeaway(2..) 9"),
        ("takeaway(1,3,5,...) 9", "takeaway(odd) 9"),
        ("takeaway(Powers of 2) 9", "takeaway(powers of 2) 9"),
        ("takeaway(fibonacci) 9", "takeaway(fibonacci) 9"),
        ("graph(a->misere) misere", "graph(a->misere) misere"),
        ("Cat and Mouse(2 by 1; plain)  r1c1,r1c2", "catmouse(2x1; plain) r1c1,r1c2"),
    ] {
        assert_eq!(typed.parse::<Game>().map(|game| game.to_string()).as_deref(), Ok(printed));
    }
}

#[test]
fn a_mistake_is_pointed_at_and_mended() {
    for (typed, at_fault, suggestion) in [
        ("wytoff 7,10", "wytoff", "wythoff 7,10"),
        ("nim 3 chomp 2x2", "chomp", "nim 3 + chomp 2x2"),
        ("nim 1 + misere nim 2", "misere", "misere nim 1 + nim 2"),
        ("takeaway(1,3 10", "", "takeaway(1,3) 10"),
        ("takeaway(prime) 9", "prime", "takeaway(primes) 9"),
        ("takeaway 1,3,4 7", " 1,3,4", "takeaway(1,3,4) 7"),
        ("takeaway 1..3 7", " 1..3", "takeaway(1..3) 7"),
        ("chmop 2x3 misere", "chmop", "misere chomp 2x3"),
        ("catmouse(a-b b-c stay)", " ", "catmouse(a-b b-c; stay) a,c"),
    ] {
        let error = typed.parse::<Game>().unwrap_err();
        assert_eq!(
            (&typed[error.place.clone()], error.suggestion.as_deref(), error.past_limit),
            (at_fault, Some(suggestion), false),
            "{typed}"
        );
    }
}

#[test]
fn too_large_is_a_limit_and_not_a_mistake() {
    let many_heaps = format!("nim {}", "1,".repeat(100_001));
    for typed in ["nim 99999999999999999999999", "chomp 2x100001", "hackenbush 0-4294967296", &many_heaps] {
        assert!(typed.parse::<Game>().unwrap_err().past_limit);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_reads_back_or_is_refused_with_a_place_and_sound_advice(
        text in "(misere |nim|takeaway|wythoff|chomp|hackenbush|[0-9]|[0-9] |[-+,() x×.G♞é]|\\.\\.|none){0,9}"
    ) {
        match text.parse::<Game>() {
            Ok(game) => prop_assert_eq!(game.to_string().parse(), Ok(game)),
            Err(error) => {
                prop_assert!(text.get(error.place.clone()).is_some());
                prop_assert!(error.suggestion.is_none_or(|mended| mended.parse::<Game>().is_ok()));
            }
        }
    }
}

#[test]
fn what_may_mean_several_things_is_refused_with_no_offer() {
    for typed in [
        "nim 3,-4",
        "nim 1.5",
        "nim 3 +",
        "wythoff 1,2,3",
        "chomp 3,5",
        "chomp",
        "takeaway(0,2) 9",
        "takeaway(1,2,4,...,16) 9",
        "hackenbush 0-1 2-3",
        "nimble 3,4",
        "nim 3 and 4",
        "graph(a->b,c b->c)",
        "graph(a,b->c)",
        "catmouse(petersen; stay)",
        "graph(cycle 5)",
        "graph(a<b)",
        "subtraction 10",
        "moore 1,2,3",
        "misere rule(first-to-21) 21 + nim 1",
    ] {
        let error = typed.parse::<Game>().expect_err(typed);
        assert_eq!((error.suggestion, error.past_limit), (None, false), "{typed}");
    }
}
