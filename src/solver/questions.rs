//! The questions that can be put to the solver. Each is the key of its own answer.

use super::search::LOOKUP_STEPS;
use super::{
    Erased, Game, Meter, Move, Nimber, Outcome, Part, Play, Region, Remoteness, Rules, RulesExt, Solver, Stop,
};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::Hash;

/// Lists of moves stop here.
pub const MOST_MOVES: usize = 200_000;

pub trait Question: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    type Answer: Send + Sync + 'static;

    /// The most steps that this question may take. The budget applies too.
    const MOST_STEPS: u64 = u64::MAX;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop>;
}

/// Who wins the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Verdict(pub Game);

impl Question for Verdict {
    type Answer = Outcome;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Outcome, Stop> {
        solver.outcome(&self.0, meter)
    }
}

/// How the first game compares with the second in normal play. `None` if neither is at least the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Comparison(pub Game, pub Game);

impl Question for Comparison {
    type Answer = Option<Ordering>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        solver.order(&self.0, &self.1, meter)
    }
}

/// Each value that a move leaves, with the first few moves that leave it. Normal play only.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OptionsByValue(pub Game);

impl Question for OptionsByValue {
    type Answer = BTreeMap<u64, Vec<Move>>;
    const MOST_STEPS: u64 = 8 * BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        const EXAMPLES: usize = 8;
        let (mut reached, mut claim) = (Self::Answer::new(), meter.claim(0)?);
        for chosen in self.0.moves() {
            meter.spend(4 * LOOKUP_STEPS + self.0.weight())?;
            let option = self.0.after(&chosen);
            let examples = reached.entry(solver.grundy(&option, meter)?.ok_or(Stop::Failed)?.0).or_default();
            if examples.len() < EXAMPLES
                && examples.iter().all(|example| self.0.move_key(example) != self.0.move_key(&chosen))
            {
                meter.grow(&mut claim, 200)?;
                examples.push(chosen);
            }
        }
        Ok(reached)
    }
}

/// Every winning move, up to [`WinningMoves::most`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WinningMoves(pub Game);

impl WinningMoves {
    /// A list of this length may be cut short.
    pub fn most(game: &Game) -> usize {
        if game.winning_moves_are_costly() { 1 } else { MOST_MOVES }
    }
}

impl Question for WinningMoves {
    type Answer = Vec<Move>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        solver.winning_moves(&self.0, Self::most(&self.0), meter)
    }
}

/// Every winning move, up to [`MOST_MOVES`], however costly they are to find.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AllWinningMoves(pub Game);

impl Question for AllWinningMoves {
    type Answer = Vec<Move>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        solver.winning_moves(&self.0, MOST_MOVES, meter)
    }
}

/// The move of a winning strategy that needs no search, such as a mirror.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StrategyMove(pub Game);

impl Question for StrategyMove {
    type Answer = Option<Move>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Option<Move>, Stop> {
        solver.strategy_move(&self.0, meter)
    }
}

/// The moves that leave a draw, among the first [`MOST_MOVES`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawingMoves(pub Game);

impl Question for DrawingMoves {
    type Answer = Vec<Move>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        // Solving the game itself first labels every option in one pass.
        solver.outcome(&self.0, meter)?;
        let mut found = Vec::new();
        for chosen in self.0.moves().take(MOST_MOVES) {
            meter.spend(4 * LOOKUP_STEPS)?;
            if solver.outcome(&self.0.after(&chosen), meter)? == Outcome::Draw {
                found.push(chosen);
            }
        }
        Ok(found)
    }
}

/// The games that best play goes through, for up to this many moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BestLine(pub Game, pub usize);

impl Question for BestLine {
    type Answer = Vec<Game>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Game>, Stop> {
        let (mut game, mut line) = (self.0.clone(), vec![self.0.clone()]);
        while line.len() <= self.1
            && let Some(chosen) = solver.best_move(&game, meter)?
        {
            game = game.after(&chosen);
            line.push(game.clone());
        }
        Ok(line)
    }
}

/// Who wins each of some positions in normal play, and how soon.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lengths<R: Rules>(pub R, pub Vec<R::Position>);

impl<R: Rules> Question for Lengths<R> {
    type Answer = Vec<Remoteness>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        solver.with_engine(&self.0, Play::Normal, meter, |engine, meter| {
            self.1.iter().map(|at| engine.remoteness(at, meter)).collect()
        })
    }
}

/// About 0.3 seconds of work, which still lets a reply to a move feel prompt.
pub const BEST_EFFORT_STEPS: u64 = 300_000_000;

/// The number of moves to the end under best play. It is refused after [`BEST_EFFORT_STEPS`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MovesToEnd(pub Game);

impl Question for MovesToEnd {
    type Answer = Remoteness;
    const MOST_STEPS: u64 = BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Remoteness, Stop> {
        solver.remoteness(&self.0, meter)
    }
}

/// The fastest win or the longest defence. It is refused after [`BEST_EFFORT_STEPS`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BestMove(pub Game);

impl Question for BestMove {
    type Answer = Option<Move>;
    const MOST_STEPS: u64 = BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Option<Move>, Stop> {
        solver.best_move(&self.0, meter)
    }
}

/// The value of the whole game after each of some moves in one part. Normal play only.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ValuesLeft<R: Rules> {
    pub game: Game,
    pub part: usize,
    pub moves: Vec<R::Move>,
}

impl<R: Rules> Question for ValuesLeft<R> {
    type Answer = FxHashMap<R::Move, Nimber>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        let (rules, at) = self.game.parts[self.part].get::<R>().ok_or(Stop::Failed)?;
        let values = solver.part_values(&self.game, meter)?;
        let others = values.iter().copied().sum::<Nimber>() ^ values[self.part];
        solver.with_engine(rules, Play::Normal, meter, |engine, meter| {
            let value_left = |chosen: &R::Move| {
                meter.spend(LOOKUP_STEPS + rules.weight(at))?;
                Ok((chosen.clone(), engine.value(&rules.after(at, chosen), meter)? ^ others))
            };
            self.moves.iter().map(value_left).collect()
        })
    }
}

/// The values of a part's [`Rules::components`]. See [`super::FastPath::piece_values`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PieceValues(pub Part);

impl Question for PieceValues {
    type Answer = Vec<Nimber>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        self.0.inner.piece_values(solver, meter)
    }
}

/// Green points of a table: at least one from every block that has one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Greens<R>(pub R, pub Play, pub Region);

impl<R: Rules> Question for Greens<R> {
    type Answer = Vec<[u64; 2]>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        match self.0.at_point([0, 0]) {
            // A part can also answer from a proved pattern.
            Some(origin) => Part::new(self.0.clone(), origin).greens(solver, self.1, &self.2, meter),
            None => solver.with_engine(&self.0, self.1, meter, |engine, meter| engine.greens(&self.2, meter)),
        }
    }
}

/// Like [`Greens`], for a type-erased game of one part.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GreensOf(pub Game, pub Region);

impl Question for GreensOf {
    type Answer = Vec<[u64; 2]>;
    const MOST_STEPS: u64 = 8 * BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        self.0.lone_part().ok_or(Stop::Failed)?.greens(solver, self.0.play, &self.1, meter)
    }
}

/// The value at each of [`Region::corners`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CellValues<R>(pub R, pub Region);

impl<R: Rules> Question for CellValues<R> {
    type Answer = Vec<Nimber>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        solver.with_engine(&self.0, Play::Normal, meter, |engine, meter| engine.cell_values(&self.1, meter))
    }
}

/// Wraps a question so that it is refused after [`BEST_EFFORT_STEPS`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BestEffort<Q>(pub Q);

impl<Q: Question> Question for BestEffort<Q> {
    type Answer = Q::Answer;
    const MOST_STEPS: u64 = BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Q::Answer, Stop> {
        self.0.answer(solver, meter)
    }
}

/// The outcome class of the whole game after each of some moves in one part.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClassesLeft<R: Rules> {
    pub game: Game,
    pub part: usize,
    pub moves: Vec<R::Move>,
}

impl<R: Rules> Question for ClassesLeft<R> {
    type Answer = FxHashMap<R::Move, Outcome>;
    const MOST_STEPS: u64 = 16 * BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        // Where play can cycle, solving the game itself first labels every option in one pass.
        solver.class(&self.game, meter)?;
        let class_left = |chosen: &R::Move| {
            meter.spend(4 * LOOKUP_STEPS + self.game.weight())?;
            let left = self.game.after(&Move { part: self.part, within: Erased::new(chosen.clone()) });
            Ok((chosen.clone(), solver.class(&left, meter)?))
        };
        self.moves.iter().map(class_left).collect()
    }
}
