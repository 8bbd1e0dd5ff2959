//! Numbers the regions that a search meets. All turns and mirror images of a region share its number.

use super::nimbers::Bounded;
use super::team::Team;
use super::{Packed, Regions};
use crate::solver::memo::uncached_steps;
use crate::solver::values::{Form, PortableForm};
use crate::solver::{Claim, Growth, Meter, Side, Stop};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Steps charged for using a hash table that is too large for the cache.
pub const REGION_LOOKUP_STEPS: u64 = 45;
/// Memory is claimed in blocks of this many bytes, since a claim costs as much as a lookup.
const CLAIMED_AT_ONCE: u64 = 1 << 14;

/// A region, or with the last bit set its negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionId(u32);

impl RegionId {
    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn without_sign(self) -> Self {
        Self(self.0 & !1)
    }

    pub fn index(self) -> usize {
        self.0 as usize / 2
    }
}

/// What is known of a region's value.
#[derive(Clone, Copy)]
pub enum Known {
    /// Its Grundy value is at least this. A region of which nothing is known has 0 here.
    AtLeast(u32),
    Nimber(u32),
    Form(Form),
}

pub struct RegionTable<G: Packed> {
    pub game: G,
    ids: FxHashMap<G::Position, RegionId>,
    /// Each region as it was first met, and whether it is its own negative.
    positions: Vec<(G::Position, bool)>,
    pub known: Vec<Known>,
    /// Shares whether a region has at most a given Grundy value, and then which.
    pub team: Team<(G::Position, u32), Bounded>,
    pub form_team: Team<G::Position, PortableForm>,
    pub growth: Growth,
    latest_goal: Option<G::Position>,
    deepest: u32,
    bytes_used: u64,
    claim: Claim,
}

impl<G: Packed> RegionTable<G> {
    pub fn new(game: G) -> Self {
        let (positions, known) = (Vec::new(), Vec::new());
        Self {
            game,
            ids: FxHashMap::default(),
            positions,
            known,
            team: Team::default(),
            form_team: Team::default(),
            growth: Growth::default(),
            latest_goal: None,
            deepest: 0,
            bytes_used: 0,
            claim: Claim::default(),
        }
    }

    /// Starts a question. Only a single region is judged by its growth, since one region tells nothing of another.
    pub fn aim_at(&mut self, at: &G::Position, meter: &Meter) {
        if self.latest_goal.replace(*at) != Some(*at) {
            self.growth.forget_sizes();
        }
        let size = if let [region] = &self.game.regions(at)[..] { Some(self.game.size(region).into()) } else { None };
        self.growth.aim_at(size, meter);
    }

    /// Charges memory to the table.
    pub fn reserve(&mut self, bytes: u64, meter: &Meter) -> Result<(), Stop> {
        if self.bytes_used + bytes > self.claim.bytes() {
            meter.grow(&mut self.claim, bytes + CLAIMED_AT_ONCE)?;
        }
        self.bytes_used += bytes;
        Ok(())
    }

    pub fn find(&self, region: &G::Position) -> Option<RegionId> {
        self.ids.get(&self.game.key(region)).copied()
    }

    pub fn id(&mut self, region: &G::Position, meter: &mut Meter) -> Result<RegionId, Stop> {
        if let Some(id) = self.find(region) {
            return Ok(id);
        }
        let (id, before) = (RegionId(2 * self.positions.len() as u32), self.ids.len());
        let mut is_own_negative = false;
        self.ids.insert(self.game.key(region), id);
        self.game.images(region, |image, is_negative| match self.ids.entry(image) {
            Entry::Occupied(known) => is_own_negative |= known.get().is_negated() != is_negative,
            Entry::Vacant(place) => _ = place.insert(RegionId(id.0 + u32::from(is_negative))),
        });
        self.positions.push((*region, is_own_negative));
        self.known.push(Known::AtLeast(0));
        let (added, bytes) = ((self.ids.len() - before) as u64, size_of::<(G::Position, RegionId)>() as u64);
        self.reserve((3 * added + 3) * bytes, meter)?;
        meter.spend(added * (2 * REGION_LOOKUP_STEPS + bytes + 3 * u64::from(self.game.size(region))))?;
        Ok(id)
    }

    /// The region itself, even if `id` stands for its negative.
    pub fn position(&self, id: RegionId) -> G::Position {
        self.positions[id.index()].0
    }

    /// A name for the region that is the same in every table: its least image, and whether that is its negative.
    pub fn name(&self, id: RegionId) -> (G::Position, bool) {
        let region = self.position(id);
        let mut least = (self.game.key(&region), id.is_negated());
        self.game.images(&region, |image, is_negative| least = least.min((image, is_negative != id.is_negated())));
        least
    }

    /// The id of the region or of its negative, in one form even where the two are the same.
    pub fn signed(&self, id: RegionId, is_negated: bool) -> RegionId {
        if self.positions[id.index()].1 { id.without_sign() } else { RegionId(id.0 ^ u32::from(is_negated)) }
    }

    /// The options of a region that is this many moves from the start. Depth costs memory, as the search recurses.
    pub fn options(
        &mut self,
        id: RegionId,
        side: Side,
        depth: u32,
        meter: &mut Meter,
    ) -> Result<Vec<G::Position>, Stop> {
        let options = self.game.options(&self.position(id), side);
        let bytes = size_of::<G::Position>() as u64;
        meter.spend(self.game.steps()[0] + options.len() as u64 * (4 + bytes / 4))?;
        if depth > self.deepest {
            self.deepest = depth;
            self.reserve(4000 + (40 + 6 * options.len() as u64) * bytes, meter)?;
        }
        Ok(options)
    }

    /// The regions of a position, with a lookup of each paid for. One that a rule has ended has none.
    pub fn regions(&mut self, at: &G::Position, meter: &mut Meter) -> Result<Regions<G::Position>, Stop> {
        let regions = self.game.regions(at);
        meter.spend(
            self.game.steps()[1] + regions.len() as u64 * (REGION_LOOKUP_STEPS + 2 * uncached_steps(self.ids.len())),
        )?;
        Ok(regions)
    }
}
