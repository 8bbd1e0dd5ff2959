//! A lesson on the command line.

use crate::command_line::run;

#[test]
fn solve_answers_each_scene_and_reports_a_mistake_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    let scenes =
        ["takeaway 16", "nim 3,x", "takeaway 16", "chomp 2x2"].map(|game| format!("[[scene]]\ngame = '{game}'\n"));
    std::fs::write(&path, scenes.concat()).unwrap();
    let ran = run(&["solve", "--json", path.to_str().unwrap()], b"");
    let lines: Vec<_> =
        ran.objects().iter().map(|line| line["game"].as_str().or(line["error"].as_str()).unwrap().to_owned()).collect();
    assert_eq!(
        (ran.status, [&lines[0], &lines[2], &lines[3]].map(String::as_str)),
        (2, ["takeaway 16", "takeaway 16", "chomp 2x2"])
    );
    assert!(lines[1].starts_with("line 4 (scene 2): in `nim 3,x`, column 7"), "{}", lines[1]);
}
