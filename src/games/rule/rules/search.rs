//! Memoised search of a rule file's game. Unlike plain search, it reports the file's faults, and notices a cycle.

use super::Numbers;
use super::cursor::Cursor;
use crate::language::Program;
use crate::solver::{Claim, Label, Meter, Play, Shortcut, Stop};
use rustc_hash::FxHashMap;

const LONGEST_PLAY: usize = 1_000_000;
const ENDLESS: Stop = Stop::Limit("play under these rules goes on for over a million moves, and may never end");
/// Positions near the origin are looked up in an array with about this many bits of index.
const NEAR_BITS: usize = 21;
/// It is cleared a page at a time, since clearing all of it would take most of a frame.
const PAGE: usize = 512;

#[derive(Clone, Copy)]
enum State<L> {
    Unseen,
    OnThePath,
    Done(L),
}

pub struct Search<L> {
    /// Indices into `states`, whose first is never used.
    near: Vec<Option<Box<[u32; PAGE]>>>,
    far: FxHashMap<Numbers, u32>,
    states: Vec<State<L>>,
    claim: Claim,
}

struct Frame<L: Label> {
    index: usize,
    cursor: Cursor,
    tally: L::Tally,
}

impl<L> Default for Search<L> {
    fn default() -> Self {
        Self { near: Vec::new(), far: FxHashMap::default(), states: vec![State::Unseen], claim: Claim::default() }
    }
}

impl<L: Label> Search<L> {
    #[inline]
    fn index(&mut self, at: &Numbers, meter: &mut Meter) -> Result<usize, Stop> {
        let bits = NEAR_BITS / at.len();
        let index = if at.iter().all(|&number| number >> bits == 0) {
            let place = at.iter().fold(0, |place, &number| place << bits | number as usize);
            if self.near.get(place / PAGE).is_none_or(Option::is_none) {
                meter.spend(PAGE as u64)?;
                meter.grow(&mut self.claim, 4 * PAGE as u64)?;
                self.near.resize(self.near.len().max(place / PAGE + 1), None);
            }
            &mut self.near[place / PAGE].get_or_insert_with(|| Box::new([0; PAGE]))[place % PAGE]
        } else {
            meter.spend(60)?;
            if !self.far.contains_key(at) {
                meter.grow(&mut self.claim, 3 * size_of::<(Numbers, u32)>() as u64)?;
            }
            self.far.entry(*at).or_default()
        };
        if *index == 0 {
            meter.grow(&mut self.claim, 2 * size_of::<State<L>>() as u64)?;
            *index = self.states.len() as u32;
            self.states.push(State::Unseen);
        }
        Ok(*index as usize)
    }

    /// `None` if a cycle stands in the way.
    pub fn label(&mut self, program: &Program, play: Play, at: &Numbers, meter: &mut Meter) -> Shortcut<L> {
        let mut path = Vec::new();
        let found = self.run(program, play, *at, &mut path, meter);
        path.iter().for_each(|frame| self.states[frame.index] = State::Unseen);
        found
    }

    fn run(
        &mut self,
        program: &Program,
        play: Play,
        start: Numbers,
        path: &mut Vec<Frame<L>>,
        meter: &mut Meter,
    ) -> Shortcut<L> {
        let (mut next, mut claim, mut deepest) = (Some(start), Claim::default(), 0);
        loop {
            let label = match next {
                Some(at) => {
                    let index = self.index(&at, meter)?;
                    match self.states[index] {
                        State::OnThePath => return Ok(None),
                        State::Done(label) => Some(label),
                        State::Unseen if path.len() == LONGEST_PLAY && !program.shrinks => return Err(ENDLESS),
                        State::Unseen => self.open(program, index, &at, path, meter)?,
                    }
                }
                None => path.pop().map(|mut frame| {
                    let label = L::conclude(&mut frame.tally, play);
                    self.states[frame.index] = State::Done(label);
                    label
                }),
            };
            if path.len() > deepest {
                deepest += 1;
                meter.grow(&mut claim, 2 * size_of::<Frame<L>>() as u64)?;
            }
            let Some(top) = path.last_mut() else { return Ok(label) };
            let (before, is_settled) =
                (top.cursor.work, label.is_some_and(|label| L::count(&mut top.tally, label).is_break()));
            next = if is_settled { None } else { top.cursor.next(program)? };
            meter.spend(25 + top.cursor.work - before)?;
        }
    }

    /// Returns the label of a position that has been won, which it is under misère play too.
    fn open(
        &mut self,
        program: &Program,
        index: usize,
        at: &Numbers,
        path: &mut Vec<Frame<L>>,
        meter: &mut Meter,
    ) -> Shortcut<L> {
        meter.spend(160)?;
        let Some(cursor) = Cursor::at(program, at)? else {
            return Ok(Some(L::conclude(&mut L::Tally::default(), Play::Normal)));
        };
        self.states[index] = State::OnThePath;
        path.push(Frame { index, cursor, tally: L::Tally::default() });
        Ok(None)
    }
}
