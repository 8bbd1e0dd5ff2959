//! Any game's positions and moves as a graph with names, to edit or to save.

use super::{kind_of, position_text};
use crate::games::game_graph::GameGraph;
use crate::games::network::{Network, Node, dot};
use crate::solver::graph::{Extent, Graph};
use crate::solver::{Budget, Game, Outcome, Part, Play, Solver};
use rustc_hash::FxHashMap;

const LARGEST: Extent = Extent { nodes: 20_000, arrows: 200_000, moves_from_a_node: usize::MAX };
/// Little enough to be done between two frames without a progress bar.
const MOST_WORK: u64 = 300_000_000;

fn positions(game: &Game) -> Result<Network, String> {
    let too_large = || {
        format!(
            "a game's graph is written out up to {} positions and {} moves, and this one is larger",
            LARGEST.nodes, LARGEST.arrows
        )
    };
    let meter = &mut Solver::default().meter(Budget { work: MOST_WORK, ..Budget::default() }, Default::default());
    let graph = Graph::explore(game, LARGEST, |_| true, meter).ok().filter(Graph::is_whole).ok_or_else(too_large)?;
    let mut arrows: Vec<[Node; 2]> = graph.arrows().map(|(from, to)| [from as Node, to as Node]).collect();
    let mut names: Vec<String> = graph
        .nodes
        .iter()
        .map(|node| {
            position_text(&node.game)
                + &if node.game.is_partizan() { format!(", {} to move", node.game.turn.name()) } else { String::new() }
        })
        .collect();
    // An end that a game's own rule gives to the mover gets one more move, so that it keeps its colour.
    let is_won = |game: &Game| game.play == Play::Normal && game.outcome_at_end() == Some(Outcome::Next);
    let won: Vec<_> = (0..)
        .zip(&graph.nodes)
        .filter(|(_, node)| is_won(&node.game))
        .map(|(node, _)| [node, names.len() as Node])
        .collect();
    names.extend(won.first().map(|_| "end".into()));
    arrows.extend(won);
    let mut uses = FxHashMap::<String, usize>::default();
    let distinct = |name: String| match uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
        1 => name.into(),
        count => format!("{name} ({count})").into(),
    };
    Ok(Network::new(names.into_iter().map(distinct).collect(), arrows))
}

/// The same game as a token on its graph.
pub fn as_game_graph(game: &Game) -> Result<Game, String> {
    if game.may_cycle() && !game.may_draw() {
        return Err("on a game graph endless play is a draw, and here it is not. Give the game a limit first".into());
    }
    Ok(Game::of(Part::new(GameGraph::new(positions(game)?), 0), game.play))
}

/// The graph that a game is played on, or else that of its positions.
pub fn as_dot(game: &Game) -> Result<String, String> {
    Ok(match game.lone_part().and_then(|part| Some((kind_of(part).network(part)?, kind_of(part).is_directed()))) {
        Some((network, is_directed)) => dot::write(&network, is_directed),
        None => dot::write(&positions(game)?, true),
    })
}
