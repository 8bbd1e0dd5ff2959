//! A lesson on the command line.

use crate::command_line::run;

const HAND_WRITTEN: &str = r#"# For Tuesday
format = 1
title = "Pennies"
course = "MA101"

# The opener
[[scene]]
game = "takeaway 16"   # the classic
mood = "calm"
notes = """
[[scene]]
is only a note here"""

[[scene]]
title = "Broken"
game = "nim 3,4
[[scene]]
title = "Cheating"
game = "takeaway 16"
steps = [
  # a fair move
  { play = 15 }, # take one
  { play = "9" },
]

[[scene]]
game = "chomp 2x2"
[[scene.steps]]
play = "2,1"  # the only win
[[scene.steps]]
show = "outcome"
"#;

fn sound() -> String {
    HAND_WRITTEN.replace("3,4\n", "3,4\"\n").replace("\"9\"", "\"11\"")
}

#[test]
fn solve_answers_each_scene_and_reports_a_mistake_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    std::fs::write(&path, sound().replace("nim 3,4", "nim 3,x")).unwrap();
    let ran = run(&["solve", "--json", path.to_str().unwrap()], b"");
    let lines: Vec<_> =
        ran.objects().iter().map(|line| line["game"].as_str().or(line["error"].as_str()).unwrap().to_owned()).collect();
    assert_eq!(
        (ran.status, [&lines[0], &lines[2], &lines[3]].map(String::as_str)),
        (2, ["takeaway 16", "takeaway 16", "chomp 2x2"])
    );
    assert!(lines[1].starts_with("line 16 (scene 2): in `nim 3,x`, column 7"), "{}", lines[1]);
}
