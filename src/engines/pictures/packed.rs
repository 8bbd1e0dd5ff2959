//! Picture rules on bit planes, where one picture is tried at every cell at once.

use super::compiled::{Compiled, CompiledMove, Probe};
use crate::engines::regions::planes::{Bits, ON_BOARD, at_origin, union};
use crate::engines::regions::{Packed, Regions};
use crate::language::Ending;
use crate::language::pictures::Grid;
use crate::solver::Side;

#[derive(Clone)]
pub struct PackedPictures<B, const N: usize> {
    rules: Compiled,
    /// For each move made at cell 0, the cells that it clears in each plane, and those that it sets.
    masks: Vec<[[B; N]; 2]>,
    has_vetoes: bool,
    /// Whether some move puts down a piece that a picture asks about.
    has_writes: bool,
    steps: [u64; 2],
    /// Scratch space: where each move may yet be made, where it is forbidden for good, and where each link holds.
    live: Vec<B>,
    forbidden: Vec<B>,
    linked: Vec<B>,
}

/// The cells at which all of these probes find their pieces.
#[inline]
fn matches<B: Bits, const N: usize>(planes: &[B; N], probes: &[Probe]) -> B {
    probes.iter().fold(!B::zero(), |cells, probe| cells & planes[probe.plane % N].shifted(-probe.offset))
}

/// The cells at these offsets from any of `corners`. No offset may be negative.
#[inline]
fn covered<B: Bits>(corners: B, offsets: &[i32]) -> B {
    offsets.iter().fold(B::zero(), |cells, &offset| cells | corners << offset as usize)
}

/// The cells at which a move is legal.
#[inline]
fn legal<B: Bits, const N: usize>(planes: &[B; N], rule: &CompiledMove) -> B {
    rule.vetoes.iter().fold(matches(planes, &rule.reads), |cells, veto| cells & !matches(planes, &veto.reads))
}

impl<B: Bits, const N: usize> PackedPictures<B, N> {
    pub fn new(rules: Compiled) -> Self {
        let masks_of = |rule: &CompiledMove| {
            let is_piece = |plane: usize| rules.layout.pieces.get(plane) != Some(&ON_BOARD);
            let cleared =
                std::array::from_fn(|plane| if is_piece(plane) { covered(B::one(), &rule.changed) } else { B::zero() });
            let mut set = [B::zero(); N];
            rule.writes.iter().for_each(|write| set[write.plane] = set[write.plane] | B::cell(write.offset as usize));
            [cleared, set]
        };
        let probes = |rule: &CompiledMove| {
            rule.reads.len() + rule.vetoes.iter().map(|veto| veto.reads.len() + 1).sum::<usize>() + 1
        };
        let probes =
            rules.moves.iter().map(probes).chain(rules.endings.iter().map(|(reads, _)| reads.len())).sum::<usize>();
        let (has_writes, words) = (rules.moves.iter().any(|rule| !rule.writes.is_empty()), size_of::<B>() / 8);
        let splitting = if rules.endings.is_empty() { 6 + 6 * usize::from(has_writes) } else { 1 };
        Self {
            masks: rules.moves.iter().map(masks_of).collect(),
            has_vetoes: rules.moves.iter().any(|rule| !rule.vetoes.is_empty()),
            has_writes,
            steps: [10 + probes * words, 30 + splitting * probes * words].map(|steps| steps as u64),
            live: vec![B::zero(); rules.moves.len()],
            forbidden: vec![B::zero(); rules.moves.len()],
            linked: vec![B::zero(); rules.links.len()],
            rules,
        }
    }

    /// Finds where each move may yet be made, and the links that those make. Returns the cells that may ever hold each
    /// piece, and those that may ever change. It errs only towards too many.
    #[inline]
    fn survey(&mut self, at: &[B; N]) -> ([B; N], B) {
        if self.has_vetoes {
            for (rule, forbidden) in self.rules.moves.iter().zip(&mut self.forbidden) {
                let permanent = rule.vetoes.iter().filter(|veto| veto.is_permanent);
                *forbidden = permanent.fold(B::zero(), |cells, veto| cells | matches(at, &veto.reads));
            }
        }
        let mut possible = *at;
        loop {
            let before = possible;
            for ((rule, live), &forbidden) in self.rules.moves.iter().zip(&mut self.live).zip(&self.forbidden) {
                *live = matches(&possible, &rule.reads) & !forbidden;
                for write in &rule.writes {
                    possible[write.plane % N] = possible[write.plane % N] | *live << write.offset as usize;
                }
            }
            if !self.has_writes || possible == before {
                break;
            }
        }
        self.linked.fill(B::zero());
        let mut changeable = B::zero();
        for (rule, &live) in self.rules.moves.iter().zip(&self.live).filter(|(_, live)| !live.is_zero()) {
            changeable = changeable | covered(live, &rule.changed);
            self.linked[rule.link] = self.linked[rule.link] | live;
            for veto in &rule.vetoes {
                let (link, offset) = veto.link;
                self.linked[link] = self.linked[link] | (live & matches(&possible, &veto.reads)).shifted(offset);
            }
        }
        (possible, changeable)
    }

    /// The first of `unplaced` with all that is linked to it, and the fixed cells that those links read.
    #[inline]
    fn flood(&self, unplaced: B, may_read_fixed_cells: bool) -> B {
        let mut reached = B::cell(unplaced.trailing_zeros() as usize);
        loop {
            let before = reached;
            for (offsets, &linked) in self.rules.links.iter().zip(&self.linked) {
                let region = reached & unplaced;
                let touching = offsets.iter().fold(B::zero(), |corners, &offset| corners | region >> offset as usize);
                reached = reached | covered(touching & linked, offsets);
            }
            if reached == before || reached == unplaced && !may_read_fixed_cells {
                return reached;
            }
        }
    }

    /// The pieces on these cells, and those that forbid a move among them, lest it become legal in the region alone.
    fn with_forbidders(&self, at: &[B; N], possible: &[B; N], cells: B) -> [B; N] {
        // A cell that is needed only for being on the board must not bring its piece, which another region may own.
        let mut kept = [cells; N];
        loop {
            let before = kept;
            let within = std::array::from_fn::<_, N, _>(|plane| possible[plane] & kept[plane]);
            for (rule, &forbidden) in self.rules.moves.iter().zip(&self.forbidden) {
                let tempting = matches(&within, &rule.reads) & forbidden;
                for veto in rule.vetoes.iter().filter(|veto| veto.is_permanent && !tempting.is_zero()) {
                    let stopped = tempting & matches(at, &veto.reads);
                    for read in &veto.reads {
                        kept[read.plane] = kept[read.plane] | stopped.shifted(read.offset);
                    }
                }
            }
            if kept == before {
                return std::array::from_fn(|plane| at[plane] & kept[plane]);
            }
        }
    }
}

impl<B: Bits, const N: usize> Packed for PackedPictures<B, N> {
    type Position = [B; N];

    fn packed(&self, grid: &Grid) -> [B; N] {
        self.rules.layout.packed(grid)
    }

    fn options(&self, at: &[B; N], side: Side) -> Vec<[B; N]> {
        let mut options = Vec::with_capacity(24);
        for (rule, [cleared, set]) in
            self.rules.moves.iter().zip(&self.masks).filter(|(rule, _)| rule.sides[side as usize])
        {
            let after =
                |cell: usize| std::array::from_fn(|plane| at[plane] & !(cleared[plane] << cell) | set[plane] << cell);
            options.extend(legal(at, rule).cells().map(after));
        }
        options
    }

    fn mobility(&self, at: &[B; N], side: Side) -> u32 {
        self.rules.moves.iter().filter(|rule| rule.sides[side as usize]).map(|rule| legal(at, rule).count_ones()).sum()
    }

    fn regions(&mut self, at: &[B; N]) -> Regions<[B; N]> {
        let mut regions = Regions::new();
        if !self.rules.endings.is_empty() {
            regions.extend(self.ending(at).is_none().then_some(*at));
            return regions;
        }
        let (possible, mut unplaced) = self.survey(at);
        let may_read_fixed_cells =
            self.has_vetoes || self.rules.moves.iter().any(|rule| rule.reads.len() > rule.changed.len());
        while !unplaced.is_zero() {
            let cells = self.flood(unplaced, may_read_fixed_cells);
            unplaced = unplaced & !cells;
            regions.push(if self.has_vetoes {
                self.with_forbidders(at, &possible, cells)
            } else {
                at.map(|plane| plane & cells)
            });
        }
        regions
    }

    fn live_cells(&mut self, region: &[B; N]) -> Vec<usize> {
        let (_, changeable) = self.survey(region);
        self.rules.layout.grid_cells(changeable)
    }

    #[inline]
    fn key(&self, region: &[B; N]) -> [B; N] {
        at_origin(region)
    }

    fn images(&self, region: &[B; N], visit: impl FnMut([B; N], bool)) {
        self.rules.layout.images(region, visit);
    }

    fn size(&self, region: &[B; N]) -> u32 {
        union(region).count_ones()
    }

    fn ending(&self, at: &[B; N]) -> Option<Ending> {
        self.rules.endings.iter().find(|(reads, _)| !matches(at, reads).is_zero()).map(|&(_, ending)| ending)
    }

    fn steps(&self) -> [u64; 2] {
        self.steps
    }
}
