//! The store of canonical forms, and their order. Each is kept once, so that equal games have equal handles.

use super::portable::Copies;
use super::{Dyadic, NumberUpStar};
use crate::solver::memo::uncached_steps;
use crate::solver::{Claim, Meter, Outcome, Side, Stop};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::cmp::Ordering;
use std::ops::Range;

/// The recursion here follows a form's depth.
const DEEPEST: u32 = 2000;
const TOO_DEEP: Stop = Stop::Limit("a value that has no short name can be at most 2000 moves deep");
/// Stops are kept in fixed point, with this many binary places.
const STOP_PLACES: u64 = 30;
/// The bytes charged for one entry of a memo.
pub(super) const MEMO_BYTES: u64 = 36;

/// A handle to a value. It is valid only in the [`Forms`] that made it, and is greater than those of its options unless
/// it has a short name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(u32);

/// The number that play reaches when Left starts, and when Right does, if those fit in fixed point.
pub(super) type Stops = Option<[i64; 2]>;

/// The count of Left's options, then the sorted options of Left and of Right.
pub(super) type OptionsKey = SmallVec<[u32; 6]>;

pub(super) struct Stored {
    short: Option<Box<NumberUpStar>>,
    pub is_number: bool,
    pub stops: Stops,
    /// Where Left's options start in [`Forms::lists`], where Right's start, and where those end. A form with a short
    /// name lists them only when they are needed.
    options: Option<[u32; 3]>,
    pub negative: Option<Form>,
    /// For each side, the last simplification that compared its game with this form, and the result.
    pub compared: [(u32, bool); 2],
}

#[derive(Default)]
pub struct Forms {
    stored: Vec<Stored>,
    lists: Vec<Form>,
    by_short_name: FxHashMap<NumberUpStar, Form>,
    /// The form that undominated options make, whether or not they are its own.
    pub(super) by_options: FxHashMap<OptionsKey, Form>,
    /// For a pair `[a, b]`, whether a ≤ b.
    order: FxHashMap<[Form; 2], bool>,
    pub(super) sums: FxHashMap<[Form; 2], Form>,
    pub(super) ordinal_sums: FxHashMap<(Option<Side>, Form), Form>,
    pub(super) simplifications: u32,
    pub(super) copies: Copies,
    depth: u32,
    pub(super) claim: Claim,
}

pub(super) fn key_of([left, right]: &[Vec<Form>; 2]) -> OptionsKey {
    std::iter::once(left.len() as u32).chain(left.iter().chain(right).map(|form| form.0)).collect()
}

/// Whether a game with the first stops is at most one with the second, if the stops decide that.
#[inline]
pub(super) fn at_most_by_stops(low: Stops, high: Stops) -> Option<bool> {
    let (low, high) = (low?, high?);
    if low[0] > high[0] || low[1] > high[1] { Some(false) } else { (low[0] < high[1]).then_some(true) }
}

impl Forms {
    #[inline]
    pub(super) fn stored(&self, form: Form) -> &Stored {
        &self.stored[form.0 as usize]
    }

    pub(super) fn stored_mut(&mut self, form: Form) -> &mut Stored {
        &mut self.stored[form.0 as usize]
    }

    fn store(&mut self, short: Option<Box<NumberUpStar>>, stops: Stops) -> Form {
        let is_number = short.as_ref().is_some_and(|short| short.is_number());
        self.stored.push(Stored { short, is_number, stops, options: None, negative: None, compared: [(0, false); 2] });
        Form(self.stored.len() as u32 - 1)
    }

    fn list_options(&mut self, form: Form, [left, right]: &[Vec<Form>; 2]) -> [u32; 3] {
        let start = self.lists.len();
        self.lists.extend(left.iter().chain(right));
        let bounds = [start, start + left.len(), self.lists.len()].map(|bound| bound as u32);
        *self.stored_mut(form).options.insert(bounds)
    }

    pub fn of_short_name(&mut self, short: NumberUpStar, meter: &mut Meter) -> Result<Form, Stop> {
        meter.spend(40 + short.number.weight())?;
        if let Some(&form) = self.by_short_name.get(&short) {
            return Ok(form);
        }
        meter.grow(&mut self.claim, 300 + 2 * short.number.weight())?;
        let stops = short.number.in_fixed_point(STOP_PLACES).map(|stop| [stop; 2]);
        let form = self.store(Some(short.clone().into()), stops);
        self.by_short_name.insert(short, form);
        Ok(form)
    }

    /// The form with these options, which must be sorted and canonical, and must make no value with a short name.
    pub(super) fn of_canonical_options(&mut self, options: &[Vec<Form>; 2], meter: &mut Meter) -> Result<Form, Stop> {
        let key = key_of(options);
        meter.spend(60 + 2 * key.len() as u64)?;
        if let Some(&form) = self.by_options.get(&key) {
            return Ok(form);
        }
        meter.grow(&mut self.claim, 220 + 12 * key.len() as u64)?;
        let form = self.store(None, self.stops_after(options));
        self.list_options(form, options);
        self.by_options.insert(key, form);
        Ok(form)
    }

    /// The best stop that each side can reach by one of these options.
    pub(super) fn stops_after(&self, [left, right]: &[Vec<Form>; 2]) -> Stops {
        let after = |options: &[Form], next: Side, best: fn(i64, i64) -> i64| {
            let stops = options.iter().map(|&option| Some(self.stored(option).stops?[next as usize]));
            stops.reduce(|one, other| Some(best(one?, other?)))?
        };
        Some([after(left, Side::Right, i64::max)?, after(right, Side::Left, i64::min)?])
    }

    pub fn short(&mut self, number: Dyadic, star: u64, meter: &mut Meter) -> Result<Form, Stop> {
        self.of_short_name(NumberUpStar { number, ups: 0, star }, meter)
    }

    pub fn star(&mut self, star: u64, meter: &mut Meter) -> Result<Form, Stop> {
        self.short(Dyadic::default(), star, meter)
    }

    pub fn short_name(&self, form: Form) -> Option<&NumberUpStar> {
        self.stored(form).short.as_deref()
    }

    /// The two terms, if the form is a number plus a nimber.
    pub fn as_number_and_star(&self, form: Form) -> Option<(&Dyadic, u64)> {
        self.short_name(form).filter(|short| short.ups == 0).map(|short| (&short.number, short.star))
    }

    pub fn as_number(&self, form: Form) -> Option<&Dyadic> {
        self.short_name(form).filter(|short| short.is_number()).map(|short| &short.number)
    }

    /// The places of one side's options, to be read with [`Self::listed`] while more forms are made.
    #[inline]
    pub(super) fn option_places(&mut self, form: Form, side: Side, meter: &mut Meter) -> Result<Range<u32>, Stop> {
        let bounds = match self.stored(form).options {
            Some(bounds) => bounds,
            None => self.list_options_of_short_name(form, meter)?,
        };
        Ok(bounds[side as usize]..bounds[side as usize + 1])
    }

    #[cold]
    fn list_options_of_short_name(&mut self, form: Form, meter: &mut Meter) -> Result<[u32; 3], Stop> {
        let short = self.short_name(form).ok_or(Stop::Failed)?.clone();
        let count = if short.ups == 0 { short.star } else { 2 };
        meter.expect(count.saturating_mul(count))?;
        meter.grow(&mut self.claim, 8 * count)?;
        let mut of =
            |side| short.options(side).map(|option| self.of_short_name(option, meter)).collect::<Result<_, _>>();
        let options = [of(Side::Left)?, of(Side::Right)?];
        Ok(self.list_options(form, &options))
    }

    #[inline]
    pub(super) fn listed(&self, place: u32) -> Form {
        self.lists[place as usize]
    }

    pub fn options(&mut self, form: Form, side: Side, meter: &mut Meter) -> Result<Vec<Form>, Stop> {
        Ok(self.option_places(form, side, meter)?.map(|place| self.listed(place)).collect())
    }

    /// The options of a form that has no short name. One that has counts here as having none.
    pub(super) fn written_options(&self, form: Form) -> [&[Form]; 2] {
        match self.stored(form) {
            Stored { short: None, options: Some([left, right, end]), .. } => {
                [&self.lists[*left as usize..*right as usize], &self.lists[*right as usize..*end as usize]]
            }
            _ => [&[], &[]],
        }
    }

    /// The form and all that its name mentions, each after its options. `None` if they are more than `most`.
    pub(super) fn written_within(&self, form: Form, most: usize) -> Option<Vec<Form>> {
        let (mut found, mut seen) = (vec![form], FxHashSet::default());
        for done in 0..=most {
            let Some(&next) = found.get(done) else {
                found.sort_unstable();
                return Some(found);
            };
            found.extend(self.written_options(next).into_iter().flatten().filter(|&&option| seen.insert(option)));
        }
        None
    }

    /// Runs one level of a recursion, and fails rather than overflow the stack.
    #[inline]
    pub(super) fn recurse<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Stop>) -> Result<T, Stop> {
        self.depth += 1;
        let result = match self.depth {
            DEEPEST.. => Err(TOO_DEEP),
            depth if depth % 32 == 0 => crate::solver::with_stack(|| work(self)),
            _ => work(self),
        };
        self.depth -= 1;
        result
    }

    /// Whether `side` does at least as well with `better` as with `worse`, in every sum.
    #[inline]
    pub fn is_as_good(&mut self, side: Side, better: Form, worse: Form, meter: &mut Meter) -> Result<bool, Stop> {
        let [low, high] = if side == Side::Left { [worse, better] } else { [better, worse] };
        // The stops settle most comparisons, and need no table.
        match at_most_by_stops(self.stored(low).stops, self.stored(high).stops) {
            _ if low == high => Ok(true),
            Some(holds) => Ok(holds),
            None => self.is_at_most(low, high, meter),
        }
    }

    fn is_at_most(&mut self, low: Form, high: Form, meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(25 + uncached_steps(self.order.len()))?;
        if let (Some(low), Some(high)) = (self.short_name(low), self.short_name(high)) {
            return Ok(high.is_at_least(low));
        } else if let Some(&known) = self.order.get(&[low, high]) {
            return Ok(known);
        }
        let holds = self.recurse(|forms| {
            // Against a game that is no number, nobody needs to move in a number.
            for (mover, from, other) in [(Side::Left, low, high), (Side::Right, high, low)] {
                if !forms.stored(from).is_number {
                    let places = forms.option_places(from, mover, meter)?;
                    meter.spend(40 + 4 * places.len() as u64)?;
                    for place in places {
                        if forms.is_as_good(mover, forms.listed(place), other, meter)? {
                            return Ok(false);
                        }
                    }
                }
            }
            Ok(true)
        })?;
        meter.grow(&mut self.claim, MEMO_BYTES)?;
        self.order.insert([low, high], holds);
        Ok(holds)
    }

    /// `None` where neither is at least the other.
    pub fn compare(&mut self, first: Form, second: Form, meter: &mut Meter) -> Result<Option<Ordering>, Stop> {
        let at_least = self.is_as_good(Side::Left, first, second, meter)?;
        let at_most = self.is_as_good(Side::Right, first, second, meter)?;
        Ok(match (at_least, at_most) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        })
    }

    /// The outcome class of a game that has this value.
    pub fn class(&mut self, form: Form, meter: &mut Meter) -> Result<Outcome, Stop> {
        let zero = self.star(0, meter)?;
        Ok(match self.compare(form, zero, meter)? {
            Some(Ordering::Equal) => Outcome::Previous,
            Some(Ordering::Greater) => Outcome::Left,
            Some(Ordering::Less) => Outcome::Right,
            None => Outcome::Next,
        })
    }
}
