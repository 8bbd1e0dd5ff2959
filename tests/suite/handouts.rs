//! What leaves the program is whole and right, and tells no more than was asked for.

use crate::command_line::run;
use crate::export::{AWKWARD, Folder};
use calamine::{Data, Reader, Xlsx};

const HINTED: &str =
    r##"rule(text "# Multiples of 3 lose\nposition n\nparam most = 2\ntake k for k in 1..most # so go to one") 7"##;

#[test]
fn the_students_latex_has_no_answer_and_beamer_has_notes_only_when_asked() {
    let folder = Folder::new();
    let [blank, key] = [&[][..], &["--key"]].map(|key| folder.text(&[&["sheet", "nim 3,5,7"], key].concat(), "s.tex"));
    assert!(
        key.contains("The player to move wins")
            && !blank.contains("The player to move wins")
            && !blank.contains("Red (N)")
    );
    let lesson = folder.lesson("[[scene]]\ngame = 'nim 1'\nnotes = 'Ask the back row'\n");
    assert!(!folder.text(&["export", &lesson], "d.tex").contains("back row"));
    assert!(folder.text(&["export", &lesson, "--notes"], "d.tex").contains("back row"));
}

#[test]
fn comments_of_rules_are_in_no_export() {
    let (folder, sum) = (Folder::new(), format!("{HINTED} + nim 1"));
    let lesson = folder.lesson(&format!("[[scene]]\ngame = '{HINTED}'\n[[scene]]\ngame = '{sum}'\npin = '{sum}'\n"));
    for (arguments, name) in [
        (["sheet", HINTED], "a.tex"),
        (["sheet", &sum], "a.tex"),
        (["export", HINTED], "a.svg"),
        (["export", &sum], "a.svg"),
        (["export", HINTED], "a.tex"),
        (["export", &lesson], "a.tex"),
    ] {
        let text = folder.text(&arguments, name);
        assert!(!text.contains("Mul") && !text.contains("so go"), "{arguments:?}");
    }
    let words = "Here most = 2. A move is to take k from n, for any k from 1 to most.";
    assert!(folder.text(&["sheet", HINTED], "a.tex").contains(words));
    assert!(folder.text(&["sheet", "rule(first-to-21) 0 + nim 1"], "a.tex").contains("only ends that part"));
}

#[test]
fn an_export_that_would_be_wrong_is_refused_and_leaves_no_file() {
    let folder = Folder::new();
    let lesson =
        folder.lesson("[[scene]]\ngame = 'maharaja 1000000000,2000000000'\ncaption = 'It is {colour}.'\nsteps = []\n");
    for (arguments, name) in [
        (["export", "chomp 40x40"], "a.pdf"),
        (["sheet", "chomp 40x40"], "a.pdf"),
        (["export", "graph(кот->пёс)"], "a.tex"),
        (["export", "graph(猫->狗)"], "a.png"),
        (["export", "graph(חתול->כלב)"], "a.pdf"),
        (["export", &lesson], "a.pdf"),
        (["export", "misere poset(a<b)"], "a.dot"),
    ] {
        let ran = folder.attempt(&arguments, name);
        assert!(ran.status == 3 && !folder.path(name).exists(), "{arguments:?}: {}", ran.err);
    }
    let lesson = folder.lesson("[[scene]]\ngame = 'misere nim 3'\ncaption = 'It is worth {value}.'\n");
    assert!(folder.attempt(&["export", &lesson], "a.pdf").err.contains("`{value}` is not known"));
}

#[test]
fn a_worksheet_names_every_node_and_its_key_every_winning_move() {
    let folder = Folder::new();
    let names: Vec<String> = (0..14).map(|node| format!("room{node}")).collect();
    let sheet = folder.text(&["sheet", &format!("graph({})", names.join("->"))], "a.tex");
    assert!(names.iter().all(|name| sheet.contains(&format!("{{{name}}}"))));
    let key = folder.text(&["sheet", "--key", "nim 1,1,1,1,1,1,1,1,1,1,1"], "a.tex");
    assert!((1..=11).all(|heap| key.contains(&format!("from heap {heap}\\"))));
}

#[test]
fn dot_reads_back_with_the_same_winner() {
    let folder = Folder::new();
    let outcome = |game: &str| run(&["solve", "--json", game], b"").objects()[0]["outcome"].clone();
    for game in
        ["misere nim 1", "misere kayles 4", "misere graph(a->b) a", "graph(a->b b->c) b", "rule(last-one-loses) 5"]
    {
        folder.bytes(&["export", game], "g.dot");
        assert_eq!(outcome(folder.path("g.dot").to_str().unwrap()), outcome(game), "{game}");
    }
}

#[test]
fn a_spreadsheet_keeps_values_and_names_as_text() {
    let folder = Folder::new();
    let cells = |game: &str| {
        let bytes = folder.bytes(&["export", game], "t.xlsx");
        assert_eq!(bytes, folder.bytes(&["export", game], "t.xlsx"));
        let sheet = Xlsx::new(std::io::Cursor::new(bytes)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        sheet.cells().map(|(_, _, cell)| cell.clone()).collect::<Vec<_>>()
    };
    let values = cells("hackenbush RRBB");
    assert!(values.contains(&Data::String("-5/4".into())) && values.contains(&Data::Float(-2.0)));
    let names = cells(AWKWARD);
    assert!(["=1+1", "q\"q", "\\{é}<b>$#"].iter().all(|&name| names.contains(&Data::String(name.into()))));
}
