//! The examples of the README, of `docs` and of `--help`, run as they are written.

use nochance::internal::lesson::file::Lesson;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths =
        docs.filter(|path| path.is_file()).chain(["README.md", "CONTRIBUTING.md"].map(|name| root().join(name)));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn page(name: &str) -> String {
    pages().into_iter().find(|(path, _)| path.ends_with(name)).unwrap().1
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

fn spans(text: &str) -> impl Iterator<Item = &str> {
    text.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2))
}

/// With the files that the examples name, each as the manual gives it.
struct GameSession(tempfile::TempDir);

impl GameSession {
    fn new() -> Self {
        let (session, rules, lessons) =
            (Self(tempfile::tempdir().unwrap()), page("own-rules.md"), page("lesson-file.md"));
        for (name, text) in
            [("jump.rule", blocks(&rules, "text").next()), ("lecture.toml", blocks(&lessons, "toml").next())]
        {
            std::fs::write(session.0.path().join(name), text.unwrap()).unwrap();
        }
        std::fs::write(session.0.path().join("my.rule"), "position n\ntake 1").unwrap();
        std::fs::write(session.0.path().join("games.txt"), "nim 1\n").unwrap();
        session
    }

    fn run(&self, arguments: &[String]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nochance"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap()
    }
}

#[test]
fn every_command_runs() {
    let (session, pages) = (GameSession::new(), pages());
    let help = String::from_utf8(session.run(&["--help".into()]).stdout).unwrap();
    let in_help = help.lines().filter_map(|line| line.strip_prefix("  ")?.split("   ").next());
    let in_pages = pages.iter().flat_map(|(_, page)| blocks(page, "sh").flat_map(str::lines).chain(spans(page)));
    let is_a_pattern = |word: &String| word.starts_with('[') || word.len() > 3 && word.starts_with(char::is_uppercase);
    let mut count = 0;
    for line in in_pages.chain(in_help).filter_map(|line| line.strip_prefix("nochance ")) {
        let words: Vec<String> =
            shlex::split(line).unwrap().into_iter().take_while(|word| !["<", ">"].contains(&word.as_str())).collect();
        let names_a_command = words.first().is_some_and(|word| help.contains(&format!("\n  {word}  ")));
        // Elsewhere the window would open.
        if words.len() > 1 && !words.iter().any(is_a_pattern) && (names_a_command || cfg!(target_os = "linux")) {
            let ran = session.run(&words);
            let said = String::from_utf8_lossy(&ran.stderr);
            assert!(ran.status.success() || !names_a_command && said.contains("without a window"), "{line}: {said}");
            count += 1;
        }
    }
    assert!(count > 25, "only {count} were found");
}

#[test]
fn every_game_in_the_tables_of_game_text_is_solved() {
    let (session, games, rules) = (GameSession::new(), page("games.md"), page("own-rules.md"));
    let tables = [(&games, "| Text |"), (&rules, "| Game text |")]
        .map(|(page, head)| page.split(head).nth(1).unwrap().split("\n\n").next().unwrap());
    let first_cells = tables.iter().flat_map(|table| table.lines()).filter_map(|row| row.split('|').nth(1));
    let texts: Vec<&str> = first_cells.flat_map(spans).filter(|text| !text.starts_with('(')).collect();
    assert!(texts.len() > 30);
    for text in texts {
        let ran = session.run(&["solve".into(), text.into()]);
        assert!(ran.status.success(), "{text}: {}", String::from_utf8_lossy(&ran.stderr));
    }
}

#[test]
fn every_lesson_reads_without_a_remark() {
    let lessons: Vec<_> =
        pages().iter().flat_map(|(_, page)| blocks(page, "toml").map(|text| Lesson::parse(text).unwrap())).collect();
    assert!(!lessons.is_empty());
    lessons.iter().for_each(|lesson| assert_eq!(lesson.problems(), []));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| heading.to_lowercase().replace(',', "").replace(' ', "-");
    for (path, page) in pages() {
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text =
                String::from_utf8_lossy(&std::fs::read(target).unwrap_or_else(|_| panic!("{link}"))).into_owned();
            assert!(
                heading.is_empty()
                    || text.lines().any(|line| line.strip_prefix("## ").is_some_and(|own| anchor(own) == heading)),
                "{link}"
            );
        }
    }
}
