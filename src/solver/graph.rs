//! A game's graph of positions, with equal positions merged, and labels for many positions at once.

use super::questions::{BEST_EFFORT_STEPS, Question};
use super::search::LOOKUP_STEPS;
use super::sum::Sum;
use super::{Game, Meter, Move, MoveSource, Nimber, Outcome, Part, Region, Rules, RulesExt, Solver, Stop};
use rustc_hash::FxHashMap;
use std::marker::PhantomData;
use std::sync::Arc;

pub struct Node {
    pub game: Game,
    /// The nodes one move away.
    pub options: Vec<usize>,
    /// The node, and the move from it, by which this one was first reached.
    pub reached_by: Option<(usize, Move)>,
    /// Whether `options` holds every move.
    pub open: bool,
}

/// The positions that can be reached from a start, which is node 0.
pub struct Graph {
    pub nodes: Vec<Node>,
    pub arrows: usize,
}

/// How much of a graph to explore.
#[derive(Clone, Copy)]
pub struct Extent {
    pub nodes: usize,
    pub arrows: usize,
    pub moves_from_a_node: usize,
}

impl Graph {
    /// Explores breadth first, following the moves of the positions that `opens` accepts.
    pub fn explore(
        start: &Game,
        extent: Extent,
        opens: impl Fn(&Game) -> bool,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let node = |game, reached_by| Node { game, options: Vec::new(), reached_by, open: false };
        let mut graph = Self { nodes: vec![node(start.clone(), None)], arrows: 0 };
        let mut numbers = FxHashMap::from_iter([(start.key(), 0)]);
        let mut claim = meter.claim(0)?;
        for from in 0.. {
            let Some(game) = graph.nodes.get(from).map(|node| node.game.clone()) else { break };
            let (mut moves, mut options) = (Sum.moves(&game, None), Vec::new());
            let wanted = if opens(&game) { extent.moves_from_a_node } else { 0 };
            while options.len() < wanted
                && graph.nodes.len() < extent.nodes
                && graph.arrows + options.len() < extent.arrows
            {
                let Some(chosen) = moves.next_metered(&Sum, meter)? else { break };
                meter.spend(2 * LOOKUP_STEPS + 2 * game.weight())?;
                let option = game.after(&chosen);
                let number = *numbers.entry(option.key()).or_insert(graph.nodes.len());
                if number == graph.nodes.len() {
                    meter.grow(&mut claim, 3 * size_of::<Node>() as u64 + 2 * option.weight())?;
                    graph.nodes.push(node(option, Some((from, chosen))));
                }
                options.push(number);
            }
            options.sort_unstable();
            options.dedup();
            graph.arrows += options.len();
            graph.nodes[from].options = options;
            graph.nodes[from].open = moves.next_metered(&Sum, meter)?.is_none();
        }
        Ok(graph)
    }

    pub fn arrows(&self) -> impl Iterator<Item = (usize, usize)> {
        self.nodes.iter().enumerate().flat_map(|(from, node)| node.options.iter().map(move |&to| (from, to)))
    }

    pub fn is_whole(&self) -> bool {
        self.nodes.iter().all(|node| node.open)
    }

    /// Moves that lead from the start to a node.
    pub fn path_to(&self, node: usize) -> Vec<Move> {
        let back = std::iter::successors(self.nodes[node].reached_by.as_ref(), |(from, _)| {
            self.nodes[*from].reached_by.as_ref()
        });
        let mut moves: Vec<Move> = back.map(|(_, chosen)| chosen.clone()).collect();
        moves.reverse();
        moves
    }
}

/// How many positions and moves a game has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Census(pub Game);

pub struct Counts {
    pub positions: usize,
    pub moves: usize,
    /// Whether the whole graph was explored. If not, the counts are lower bounds.
    pub complete: bool,
}

impl Question for Census {
    type Answer = Counts;
    const MOST_STEPS: u64 = 4 * BEST_EFFORT_STEPS;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Counts, Stop> {
        let share = (1 + self.0.weight() / 400) as usize;
        let extent = Extent { nodes: 30_000 / share, arrows: 600_000 / share, moves_from_a_node: usize::MAX };
        let graph = Graph::explore(&self.0, extent, |_| true, meter)?;
        Ok(Counts { positions: graph.nodes.len(), moves: graph.arrows, complete: graph.is_whole() })
    }
}

/// What is asked of each position besides its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WantedLabels {
    pub value: bool,
    /// The outcome whoever starts, where the sides differ.
    pub class: bool,
    /// The step of backward labelling at which this position is labelled: its remoteness, or its height if a value is
    /// wanted, since a value needs those of all options. It is [`super::Remoteness::ENDLESS`] for endless play.
    pub rank: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labelled {
    pub outcome: Outcome,
    pub value: Option<Nimber>,
    pub class: Option<Outcome>,
    /// How many steps of labelling backwards come before this position's. An outcome can be told as soon
    /// as best play is known, but a value only after those of all its options. Endless play is
    /// [`super::Remoteness::ENDLESS`].
    pub rank: u64,
}

fn label(game: &Game, wanted: WantedLabels, solver: &Solver, meter: &mut Meter) -> Result<Labelled, Stop> {
    meter.spend(4 * LOOKUP_STEPS)?;
    let value = if wanted.value { solver.grundy(game, meter)? } else { None };
    let rank = match (wanted.rank, value.is_some()) {
        (false, _) => 0,
        (true, false) => solver.remoteness(game, meter)?.moves,
        (true, true) => solver.height(game, meter)?.0,
    };
    let class = (wanted.class && game.is_partizan()).then(|| solver.class(game, meter)).transpose()?;
    Ok(Labelled { outcome: solver.outcome(game, meter)?, value, class, rank })
}

/// The labels of each of several games.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Labels(pub Arc<[Game]>, pub WantedLabels);

impl Question for Labels {
    type Answer = Vec<Labelled>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Labelled>, Stop> {
        self.0.iter().map(|game| label(game, self.1, solver, meter)).collect()
    }
}

/// [`Labels`] for the whole game with one part at each of [`Region::corners`] in turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CellLabels<R> {
    pub game: Game,
    pub part: usize,
    pub region: Region,
    pub wanted: WantedLabels,
    pub rules: PhantomData<R>,
}

impl<R: Rules> Question for CellLabels<R> {
    type Answer = Vec<Labelled>;
    const MOST_STEPS: u64 = 4 * BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Labelled>, Stop> {
        let (rules, _) = self.game.parts[self.part].get::<R>().ok_or(Stop::Failed)?;
        meter.expect(self.region.block_count().saturating_mul(4 * LOOKUP_STEPS))?;
        let cells = self.region.corners().filter_map(|point| rules.at_point(point));
        cells
            .map(|at| label(&self.game.with_part(self.part, Part::new(rules.clone(), at)), self.wanted, solver, meter))
            .collect()
    }
}
