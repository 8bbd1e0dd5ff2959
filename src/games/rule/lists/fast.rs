//! Adds up the values of a list's items where it can, and keeps a search of whole lists from growing without end.

use super::pieces::PieceTable;
use super::rules::{List, ListGame};
use crate::games::rule::rules::table::SearchOrTable;
use crate::solver::{FastPath, Meter, Nimber, Outcome, Play, Rules, SearchInTurn, Shortcut, Side, Stop};

pub struct ListSolver {
    rules: ListGame,
    play: Play,
    /// Whether some move lengthens the list, and no list has yet been found to stay short.
    can_grow: bool,
    /// For an impartial list that is the sum of its items, under normal play.
    pieces: Option<SearchOrTable<PieceTable>>,
    in_turn: SearchInTurn<ListGame>,
}

impl ListSolver {
    pub fn new(rules: &ListGame, play: Play) -> Self {
        let has_nimbers = rules.is_a_sum() && play == Play::Normal && !rules.program().is_partizan;
        Self {
            rules: rules.clone(),
            play,
            can_grow: rules.program().clauses.iter().any(|clause| clause.amounts.len() > clause.picked),
            pieces: if has_nimbers { PieceTable::beside_search(rules) } else { None },
            in_turn: SearchInTurn::new(rules, play),
        }
    }

    /// Whether this list is searched whole. Fails if it would grow without end.
    fn is_searched_whole(&mut self, at: &List, meter: &mut Meter) -> Result<bool, Stop> {
        let is_whole = !self.rules.is_a_sum() || self.play == Play::Misere || self.rules.properties().may_cycle(at);
        if is_whole && self.can_grow {
            self.rules.refuse_endless_growth(at, meter)?;
            self.can_grow = self.rules.all_moves(at).next().is_none();
        }
        Ok(is_whole)
    }
}

impl FastPath<ListGame> for ListSolver {
    fn outcome(&mut self, at: &List, meter: &mut Meter) -> Shortcut<Outcome> {
        match self.value(at, meter) {
            Err(Stop::Cycle) => Ok(None),
            value => Ok(value?.map(|value| Outcome::green_if(value == Nimber(0)))),
        }
    }

    fn value(&mut self, at: &List, meter: &mut Meter) -> Shortcut<Nimber> {
        let items = at.chunks(self.rules.item_size());
        meter.spend(10 * at.len() as u64)?;
        if let Some(pieces) = &self.pieces
            && let Some(value) = items.clone().map(|item| pieces.known(item)).sum()
        {
            return Ok(Some(value));
        }
        match (self.is_searched_whole(at, meter)?, &mut self.pieces) {
            (false, Some(pieces)) => {
                items.map(|item| pieces.label(&item.into(), meter)).sum::<Result<_, _>>().map(Some)
            }
            _ => Ok(None),
        }
    }

    fn outcome_in_turn(&mut self, at: &List, mover: Side, meter: &mut Meter) -> Shortcut<Outcome> {
        if self.is_searched_whole(at, meter)? { self.in_turn.outcome_in_turn(at, mover, meter) } else { Ok(None) }
    }
}
