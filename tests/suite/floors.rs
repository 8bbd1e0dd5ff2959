//! Which module may import which, held over every path in the source. `docs/architecture.md` gives the reasons.

use std::path::{Path, PathBuf};

/// A module imports only from earlier floors.
const FLOORS: [&[&str]; 11] = [
    &["text"],
    &["solver", "figure"],
    &["language", "network", "widgets"],
    &["engines", "kit"],
    &["games"],
    &["catalog"],
    &["session", "api"],
    &["lesson"],
    &["export"],
    &["app"],
    &["cli"],
];

fn floor(module: &str) -> Option<usize> {
    FLOORS.iter().position(|floor| floor.contains(&module))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// What is wrong with each path in a module's code.
fn breaches(module: &[&str], code: &str) -> Vec<String> {
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let ungrouped = |line: &str| {
        if line.contains("crate::{") {
            line.replace("crate::{", "crate::").replace(", ", " crate::")
        } else {
            line.into()
        }
    };
    let code = code.map(ungrouped).collect::<Vec<_>>().join("\n");
    let paths = code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    let is_gui =
        matches!(module, ["app" | "widgets", ..] | ["kit", "controls", ..] | ["games", .., "panel" | "editor"]);
    let breach = |path: &str| {
        let mut names: Vec<&str> = path.split("::").collect();
        let ups = names.iter().take_while(|name| **name == "super").count();
        if ups > 0 {
            names = [&["crate"], &module[..module.len().saturating_sub(ups)], &names[ups..]].concat();
        }
        let is_allowed = match names[..] {
            ["egui" | "eframe" | "egui_plot", _, ..] => is_gui,
            ["clap", _, ..] => module[0] == "cli",
            ["crate", "games", game, ..] if module[0] == "games" => module.get(1).is_none_or(|own| *own == game),
            ["crate", "games", ..] => module[0] == "catalog",
            ["crate", other, ..] => {
                other == module[0] || floor(other).is_some_and(|other| Some(other) < floor(module[0]))
            }
            _ => true,
        };
        (!is_allowed).then(|| format!("{} imports {path}", module.join("::")))
    };
    paths.filter_map(breach).collect()
}

#[test]
fn every_module_imports_only_from_the_floors_below() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in files_in(&source) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let module: Vec<&str> = path.iter().map(|name| name.to_str().unwrap()).filter(|name| *name != "mod").collect();
        // A test may use the whole program to try one module.
        if !matches!(module[..], ["lib" | "main" | "testing"]) && !module.contains(&"tests") {
            assert!(floor(module[0]).is_some(), "{} is on no floor", module[0]);
            found.extend(breaches(&module, &std::fs::read_to_string(&file).unwrap()));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn each_kind_of_breach_is_noticed() {
    for (module, code) in [
        ("solver search", "use crate::kit::View;"),
        ("solver search", "use crate::{text, kit};"),
        ("kit view", "let sieve = super::super::engines::sieve();"),
        ("games nim rules", "use crate::games::kayles::Kayles;"),
        ("games nim", "use super::kayles::Kayles;"),
        ("session action", "use crate::games::nim;"),
        ("games nim board", "fn draw(ui: &egui::Ui)"),
        ("export deck", "#[derive(clap::ValueEnum)]"),
    ] {
        assert_eq!(breaches(&module.split(' ').collect::<Vec<_>>(), code).len(), 1, "{module}: {code}");
    }
}
