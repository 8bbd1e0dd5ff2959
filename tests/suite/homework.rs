//! Worksheets and handouts: what they ask, what their keys say, and how copies differ.

use crate::export::Folder;
use itertools::Itertools;
use nochance::internal::export::{Copies, Export, Handout, PaperSize, Subject, Worksheet, names_in};
use nochance::internal::lesson::bundled;
use nochance::internal::lesson::file::Lesson;
use nochance::internal::solver::Answers;
use nochance::internal::solver::questions::Verdict;
use nochance::{Budget, Outcome};

/// The lines of text on each page.
fn pages(subject: Subject) -> Vec<Vec<String>> {
    let pages = Export::of(subject).printed_pages(usize::MAX, &mut Answers::waiting(Budget::default())).unwrap();
    let texts = |page: &nochance::internal::export::PrintedPage| {
        page.figures.iter().flat_map(|(figure, _)| figure.texts()).map(|(text, _)| text.to_owned()).collect()
    };
    pages.iter().map(texts).collect()
}

fn sheet(lesson: &Lesson, is_key: bool, copies: Option<Copies>) -> Vec<Vec<String>> {
    let mut sheet = Worksheet::of_lesson(lesson).unwrap();
    (sheet.is_key, sheet.copies) = (is_key, copies);
    pages(Subject::Worksheet(sheet))
}

fn words(scenes: &str, is_key: bool) -> String {
    sheet(&Lesson::parse(scenes).unwrap(), is_key, None).concat().join(" ")
}

#[test]
fn every_question_of_every_bundled_lesson_is_new_is_on_its_page_and_is_answered() {
    for (title, lesson) in bundled::all() {
        let [blank, key] = [false, true].map(|is_key| sheet(lesson, is_key, None));
        let starts = |line: &String| line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
        let lines = blank.concat().into_iter().filter(|line| !line.contains(" of ") || line.len() > 8).collect_vec();
        let exercises = lines.chunk_by(|_, next| !starts(next)).skip(1).collect_vec();
        assert!(exercises.len() > 1, "{title}");
        for exercise in &exercises {
            let asked = exercise.iter().filter_map(|line| line.strip_prefix("Who wins from (")?.split_once(')'));
            for pile in asked.flat_map(|(pair, _)| pair.split(", ")) {
                assert!(exercise.iter().any(|label| label == pile), "{title}: {pile} is not on its grid");
            }
        }
        let named = |exercise: &&[String]| {
            let questions = exercise.iter().filter(|line| line.starts_with("Who wins from") && !line.contains("shown"));
            questions.map(|question| (exercise[1..3].join(" "), question.clone())).collect_vec()
        };
        assert!(exercises.iter().flat_map(named).all_unique(), "{title}");
        let [blank, key] = [blank, key].map(|pages| pages.concat().join(" "));
        let verdicts =
            ["to move wins", "to move loses", "Left wins", "Right wins", "cat wins,", "cat wins.", "mouse wins"];
        let count = |text: &str| verdicts.iter().map(|verdict| text.matches(verdict).count()).sum::<usize>();
        assert!(count(&blank) == 0 && count(&key) >= blank.matches("Who wins").count(), "{title}");
    }
}

#[test]
fn the_first_lecture_takes_four_pages_at_most_as_a_sheet_and_as_a_handout() {
    let lesson = &bundled::all()[0].1;
    let handout =
        |has_notes| pages(Subject::Handout(Handout { lesson: lesson.clone(), paper: PaperSize::A4, has_notes }));
    assert!(sheet(lesson, false, None).len() <= 4 && handout(false).len() <= 4);
    let [bare, noted] = [false, true].map(|has_notes| handout(has_notes).concat().join(" "));
    assert!(lesson.scenes.iter().all(|scene| bare.contains(scene.title.split(' ').next().unwrap())));
    assert!(noted.contains("Set the ground rules") && !bare.contains("Set the ground rules"));
}

#[test]
fn the_pattern_in_a_key_holds_beyond_the_page() {
    for (game, rule) in [
        ("takeaway(1..100) 500", "n mod 101 = 0"),
        ("takeaway(1..255) 900", "n mod 256 = 0"),
        ("takeaway(1..300,1000) 5000", "n mod 301 = 0"),
        ("takeaway(squares) 500", "No short formula"),
    ] {
        let key = words(&format!("[[scene]]\ngame = '{game}'\n"), true);
        assert!(key.contains(rule), "{key}");
    }
}

#[test]
fn each_kind_asks_its_own_question_and_the_key_answers_that() {
    let scene = |keys: &str| format!("[[scene]]\ngame = 'takeaway 16'\n{keys}\n");
    assert!(!words(&scene("sheet = 'colour'"), false).contains("Who wins from"));
    assert!(!words(&scene("sheet = 'who-wins'"), false).contains("Colour each"));
    assert!(words(&scene("sheet = 'pattern'"), true).contains("0, 5, 10 and 15"));
    let played = words(&scene("sheet = 'mistake'\nsteps = [{ play = ['15', '12', '11'] }]"), true);
    assert!(played.contains("Move 3: “take 2” would have won.") && !played.contains("Move 1: "), "{played}");
    assert_eq!(words(&scene("sheet = 'mistake'"), true).matches("would have won.").count(), 1);
    let own = scene("question = 'Is {position} green?'\nanswer = 'It is {colour}.'")
        + "[[scene]]\ngame = 'nim 2'\nsheet = false\n[[scene]]\ntitle = 'T'\nquestion = 'Prove it.'\nspace = 9\n";
    let [blank, key] = [false, true].map(|is_key| words(&own, is_key));
    assert!(blank.contains("Is 16 green?") && blank.contains("Prove it.") && !blank.contains("Nim"));
    assert!(key.contains("It is red (N).") && !blank.contains("It is red"));
    assert!(words(&scene("question = 'Who wins here?'"), false).contains("The position is 16."));
    let record = scene("sheet = 'mistake'\nquestion = 'Which?'\nsteps = [{ play = '14' }, { game = 'nim 1' }]");
    assert!(words(&record, false).contains("Move 1, A: “take 2”") && words(&record, true).contains("“take 1” would"));
    let many = words(&(10..16).map(|heap| format!("[[scene]]\ngame = 'takeaway {heap}'\n")).join(""), false);
    assert!((10..16).all(|heap| many.contains(&format!("Who wins from {heap},"))));
    let far = words("[[scene]]\ngame = 'wythoff 55,89'\n", false);
    assert!(far.contains("pattern") && !far.contains("55"));
}

#[test]
fn copies_keep_the_rules_and_the_size_mix_the_colours_and_are_answered_rightly() {
    let games =
        ["takeaway(1,3,4) 20", "misere nim 3,5,7", "wythoff 7,10", "chomp 3x4", "hackenbush 0-1 1-2 1-3 0-4 4-5"];
    let lesson =
        Lesson::parse(&games.map(|game| format!("[[scene]]\ngame = '{game}'\nsheet = 'who-wins'\n")).concat()).unwrap();
    let names = (1..=20).map(|number| format!("Student {number}")).collect_vec();
    let copies = Some(Copies::named(names.clone(), 7));
    let blank = sheet(&lesson, false, copies.clone());
    let firsts = blank.iter().filter_map(|page| page.iter().find(|line| names.contains(line)));
    assert!(firsts.eq(&names));
    let key = sheet(&lesson, true, copies).concat();
    let (mut dealt, answers) = (Vec::new(), Answers::waiting(Budget::default()));
    for own in games.map(crate::game) {
        let rules = nochance::internal::catalog::rules_text(&own) + " ";
        let found = key.iter().positions(|line| line.starts_with(&rules)).collect_vec();
        let mut greens = 0;
        for &at in &found {
            let game = crate::game(&key[at]);
            let is_green = *answers.waited_for(Verdict(game.clone())).unwrap() == Outcome::Previous;
            let said = key[at..].iter().find(|line| line.starts_with("Green (P).") || line.starts_with("Red (N)."));
            assert_eq!(said.unwrap().starts_with("Green"), is_green, "{}", key[at]);
            assert!(game.moves().count() <= 2 * own.moves().count());
            greens += usize::from(is_green);
        }
        assert!(found.len() == 20 && (4..=12).contains(&greens), "{rules}: {greens}");
        dealt.push(found);
    }
    assert!((0..20).map(|copy| dealt.iter().map(|found| &key[found[copy]]).collect_vec()).all_unique());
}

#[test]
fn the_same_seed_gives_the_same_bytes_and_what_cannot_vary_says_so() {
    let folder = Folder::new();
    let dealt = |seed: &str| folder.bytes(&["sheet", "nim 3,5,7", "--copies", "5", "--seed", seed], "a.pdf");
    assert!(dealt("1") == dealt("1") && dealt("1") != dealt("2"));
    let some = folder.attempt(&["sheet", "nim 3,5,7", "divisors 12", "--copies", "5"], "b.pdf");
    assert!(some.status == 0 && some.err.contains("exercise 2 cannot vary"), "{}", some.err);
    let none = folder.attempt(&["sheet", "divisors 12", "--copies", "5"], "c.pdf");
    assert!(none.status == 2 && none.err.contains("cannot vary") && !folder.path("c.pdf").exists());
    let lesson = folder
        .lesson("[[scene]]\ngame = 'nim 3,5'\nquestion = 'Who wins?'\nanswer = 'The first player, from {position}.'\n");
    assert!(folder.attempt(&["sheet", &lesson, "--copies", "5"], "c.pdf").err.contains("answer is written out"));
}

#[test]
fn names_are_read_as_people_save_them() {
    let both = Ok(vec!["Zoë A".to_owned(), "B, C".to_owned()]);
    assert_eq!(names_in(" Zoe\u{308}\u{a0}A \r\n\r\nB, C\r\n", false), both);
    assert_eq!(names_in("Name\tClass\nZoë A\t5\nB, C\t6", false), both);
    assert_eq!(names_in("Student,Class\nZoë A,5\n\"B, C\",6\n,\n", true), both);
    assert_eq!(names_in("sep=;\nZoë A;5\nB, C;6", true), both);
    assert_eq!(names_in("ID,Name,Notes\n1,Zoë A,a;b\n2,\"B, C\",c", true), both);
    assert_eq!(names_in("Class 5\n\nName, Age\nZoë A, 9\n\"B, C\", 9\nTotal, 18", true), both);
    assert_eq!(names_in("Zoë A,student\n\"B, C\",student", true), both);
    assert_eq!(names_in("Last name;First name\nA;Zoë\nC;B,", true), both);
    assert_eq!(names_in("A\nA\nA (2)", false), Ok(["A", "A (2)", "A (2) (2)"].map(String::from).into()));
    for (text, cause) in
        [("A\nB, C", "line 2, `B, C`, may be"), ("A,5\n,6", "line 2"), ("\"A,5", "quote"), ("Name", "no name")]
    {
        assert!(names_in(text, true).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn figures_in_one_web_page_share_no_name_for_different_shapes() {
    let folder = Folder::new();
    let svgs =
        ["wythoff 7,10", "hackenbush BRRB", "catmouse"].map(|game| folder.text(&["export", game], "a.svg")).concat();
    let clips = svgs.lines().filter(|line| line.starts_with("<clipPath")).unique().collect_vec();
    assert!(clips.len() > 2 && clips.iter().map(|clip| clip.split('>').next()).all_unique());
}
