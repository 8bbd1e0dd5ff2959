//! The trait for a game that is played on a graph with named nodes, which can be drawn, opened and saved.

use crate::kit::Board;
use crate::kit::graph_editor::HasLayout;
use crate::kit::notation::Typed;
use crate::network::Network;
use crate::solver::Part;
use std::marker::PhantomData;

pub trait OnGraph: Board<State: HasLayout> {
    /// Whether its edges go one way.
    const IS_DIRECTED: bool = true;

    fn network(&self) -> &Network;

    /// The game on another graph, or why it cannot be played there. The position stays as far as it can.
    fn on_network(&self, at: &Self::Position, network: Network) -> Result<(Self, Self::Position), String>;
}

/// [`OnGraph`] for a part whose type is not known. A part of another game gets `None`.
pub trait DynOnGraph: Sync {
    fn is_directed(&self) -> bool;
    fn network(&self, part: &Part) -> Option<Network>;
    fn on_network(&self, part: &Part, network: Network) -> Option<Result<Part, String>>;
}

pub const fn on_graph<G: OnGraph>() -> Option<&'static dyn DynOnGraph> {
    Some(const { &Typed::<G>(PhantomData) })
}

impl<G: OnGraph> DynOnGraph for Typed<G> {
    fn is_directed(&self) -> bool {
        G::IS_DIRECTED
    }

    fn network(&self, part: &Part) -> Option<Network> {
        part.get::<G>().map(|(rules, _)| rules.network().clone())
    }

    fn on_network(&self, part: &Part, network: Network) -> Option<Result<Part, String>> {
        let (rules, at) = part.get::<G>()?;
        Some(rules.on_network(at, network).map(|(rules, at)| Part::new(rules, at)))
    }
}
