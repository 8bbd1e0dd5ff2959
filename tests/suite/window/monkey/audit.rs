//! Holding what is on show to a fresh solve of its game text.

use crate::window::Window;
use egui_kittest::kittest::Queryable;
use nochance::Side;
use nochance::internal::catalog;
use nochance::internal::figure::{Figure, Ink, Item};
use nochance::internal::session::{GameState, Renderer};
use nochance::internal::solver::Answers;

fn gather_colours<'a>(figure: &'a Figure, found: &mut Vec<&'a Item>) {
    for item in &figure.items {
        match item {
            Item::Group(group) => gather_colours(&group.figure, found),
            Item::Tiles(_) => found.push(item),
            Item::Rect { style, .. } | Item::Disc { style, .. } | Item::Polygon { style, .. } => {
                use Ink::*;
                let tells = matches!(
                    style.fill,
                    Some(Green | GreenTint | Red | RedTile | RedTileInReach | DrawTile | Unknown | Value(_))
                );
                found.extend(tells.then_some(item));
            }
            _ => {}
        }
    }
}

fn colours(figure: &Figure) -> Vec<&Item> {
    let mut found = Vec::new();
    gather_colours(figure, &mut found);
    found
}

/// Returns whether there was a new picture to check, with all its answers. `last` is the one checked before.
pub fn colouring(window: &mut Window, last: &mut Option<GameState>) -> bool {
    let seen = |window: &Window| {
        window.0.state().renderer().map(|renderer| (renderer.state.clone(), renderer.pointing.clone()))
    };
    let before = loop {
        let (before, was_busy) = (seen(window), window.0.state().is_busy());
        if !was_busy && before.as_ref().map(|(state, _)| state) == last.as_ref() {
            return false;
        }
        if was_busy {
            // Workers give way to the window, which would otherwise leave them no time.
            std::thread::sleep(std::time::Duration::from_millis(4));
        }
        window.0.step();
        if !was_busy && !window.0.state().is_busy() && before == seen(window) {
            break before;
        }
    };
    *last = before.map(|(state, _)| state);
    let is_drawn = ["The board", "Board 1"].iter().any(|name| window.0.query_all_by_label(name).next().is_some());
    let Some(shown) = window.0.state().renderer().filter(|_| is_drawn) else { return false };
    let (game, board) = (shown.state.game(), window.0.state().board());
    let text = catalog::text(game);
    assert_eq!(catalog::read(&text), Ok(game.with_turn(Side::Left)));
    if let Some(line) =
        window.0.query_by_label("Game text").filter(|line| !line.is_focused() && !window.says("Keep the board"))
    {
        let (line, has_others) = (line.value().unwrap(), window.0.state().workspace().live_sessions().len() > 1);
        let is_abridged = line.strip_suffix('…').is_some_and(|start| text.starts_with(start));
        assert!(is_abridged || has_others || catalog::read(&line) == catalog::read(&text), "{line} stands for {text}");
    }

    let answers = Answers::waiting(shown.answers.budget());
    let afresh = Renderer { answers: &answers, ..shown }.boards(board.frame);
    let [kept, fresh] = [shown.answers, &answers].map(|answers| shown.state.visible(answers).outcome(game).done());
    assert!(kept.zip(fresh).is_none_or(|(kept, fresh)| kept == fresh), "the verdict of {text}");
    // Tables that are kept reach further on the same budget, and a clip stands in for part of a picture.
    let is_comparable = answers.has_all() && shown.answers.has_all() && afresh.clips.is_empty();
    let mut figure = afresh.figure;
    figure.items.extend(afresh.controls.items);
    assert!(!is_comparable || colours(&board.figure) == colours(&figure), "the colours of {text}");
    is_comparable
}
