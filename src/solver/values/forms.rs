//! Canonical forms. Each is kept once, so that equal games have equal handles.

use super::Dyadic;
use crate::solver::{Claim, Meter, Side, Stop};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Ordering;
use std::sync::Arc;

/// The recursion here follows a form's depth, and must stay within a thread's stack.
const DEEPEST: u32 = 600;
const TOO_DEEP: Stop = Stop::Limit("a value that is not a number or a nimber can be at most 600 moves deep");

/// A handle to a value. It is valid only in the [`Forms`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(u32);

/// Left's options, then Right's.
pub type Options = [Arc<[Form]>; 2];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum FormData {
    /// A number plus a nimber.
    NumberAndStar(Dyadic, u64),
    /// Any other value, given by its sorted options.
    General(Options),
}

/// The store of canonical forms, with memos of their comparisons and sums.
#[derive(Default)]
pub struct Forms {
    stored: Vec<FormData>,
    handles: FxHashMap<FormData, Form>,
    /// The options of each form. Those of a number plus a nimber are listed only when needed.
    options: Vec<Option<Options>>,
    /// For a pair `[a, b]`, whether a ≤ b.
    order: FxHashMap<[Form; 2], bool>,
    /// The number that play reaches when Left starts, and when Right does, where those fit in fixed point.
    stops: Vec<Option<[i64; 2]>>,
    sums: FxHashMap<[Form; 2], Form>,
    /// The memo of [`Self::on_one_move`].
    ordinal_sums: FxHashMap<(Option<Side>, Form), Form>,
    depth: u32,
    claim: Claim,
}

/// A game given by options that are not yet simplified, with a memo of its comparisons.
struct RawGame<'a> {
    options: &'a [Vec<Form>; 2],
    known: FxHashMap<(Side, Form), bool>,
}

impl Forms {
    /// Returns the handle of a form, storing the form if it is new.
    fn intern(&mut self, data: FormData, meter: &mut Meter) -> Result<Form, Stop> {
        let (bytes, options) = match &data {
            FormData::NumberAndStar(number, _) => (2 * number.weight(), None),
            FormData::General(options) => (4 * (options[0].len() + options[1].len()) as u64, Some(options.clone())),
        };
        meter.spend(40 + bytes / 2)?;
        if let Some(&form) = self.handles.get(&data) {
            return Ok(form);
        }
        meter.grow(&mut self.claim, 300 + bytes)?;
        let form = Form(self.stored.len() as u32);
        self.stops.push(self.stops_of(&data));
        self.stored.push(data.clone());
        self.options.push(options);
        self.handles.insert(data, form);
        Ok(form)
    }

    fn stops_of(&self, data: &FormData) -> Option<[i64; 2]> {
        let after = |options: &[Form], next: Side, best: fn(i64, i64) -> i64| {
            options
                .iter()
                .map(|option| Some(self.stops[option.0 as usize]?[next as usize]))
                .reduce(|one, other| Some(best(one?, other?)))?
        };
        match data {
            FormData::NumberAndStar(number, _) => number.in_fixed_point(40).map(|stop| [stop; 2]),
            FormData::General([left, right]) => {
                Some([after(left, Side::Right, i64::max)?, after(right, Side::Left, i64::min)?])
            }
        }
    }

    pub fn short(&mut self, number: Dyadic, star: u64, meter: &mut Meter) -> Result<Form, Stop> {
        self.intern(FormData::NumberAndStar(number, star), meter)
    }

    pub fn star(&mut self, star: u64, meter: &mut Meter) -> Result<Form, Stop> {
        self.short(Dyadic::default(), star, meter)
    }

    pub(super) fn data(&self, form: Form) -> &FormData {
        &self.stored[form.0 as usize]
    }

    /// The two terms, if the form is a number plus a nimber.
    pub fn as_number_and_star(&self, form: Form) -> Option<(&Dyadic, u64)> {
        if let FormData::NumberAndStar(number, star) = self.data(form) { Some((number, *star)) } else { None }
    }

    pub fn as_number(&self, form: Form) -> Option<&Dyadic> {
        self.as_number_and_star(form).filter(|&(_, star)| star == 0).map(|(number, _)| number)
    }

    fn options(&mut self, form: Form, meter: &mut Meter) -> Result<Options, Stop> {
        if let Some(options) = &self.options[form.0 as usize] {
            return Ok(options.clone());
        }
        let (number, star) =
            self.as_number_and_star(form).map(|(number, star)| (number.clone(), star)).ok_or(Stop::Failed)?;
        meter.expect(star.saturating_mul(star))?;
        meter.grow(&mut self.claim, 4 * star)?;
        let smaller =
            (0..star).map(|star| self.short(number.clone(), star, meter)).collect::<Result<Arc<[Form]>, _>>()?;
        let mut side = |option: Option<Dyadic>| match star {
            0 => option.into_iter().map(|option| self.short(option, 0, meter)).collect(),
            _ => Ok(smaller.clone()),
        };
        let options = [side(number.left_option())?, side(number.right_option())?];
        Ok(self.options[form.0 as usize].insert(options).clone())
    }

    /// Runs one level of a recursion, and fails rather than overflow the stack.
    fn recurse<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Stop>) -> Result<T, Stop> {
        self.depth += 1;
        let result = if self.depth > DEEPEST { Err(TOO_DEEP) } else { work(self) };
        self.depth -= 1;
        result
    }

    /// Whether `side` does at least as well with `better` as with `worse`, in every sum.
    pub fn is_as_good(&mut self, side: Side, better: Form, worse: Form, meter: &mut Meter) -> Result<bool, Stop> {
        let [low, high] = if side == Side::Left { [worse, better] } else { [better, worse] };
        meter.spend(12)?;
        if low == high {
            return Ok(true);
        }
        // The stops settle most comparisons, and need no table.
        match [low, high].map(|form| self.stops[form.0 as usize]) {
            [Some(low), Some(high)] if low[0] > high[0] || low[1] > high[1] => return Ok(false),
            [Some(low), Some(high)] if low[0] < high[1] => return Ok(true),
            _ => {}
        }
        if let Some(&known) = self.order.get(&[low, high]) {
            return Ok(known);
        }
        let holds = match (self.as_number_and_star(low), self.as_number_and_star(high)) {
            (Some((low, _)), Some((high, _))) => low < high,
            _ => self.recurse(|forms| {
                // Against a game that is no number, nobody needs to move in a number.
                for (mover, from, other) in [(Side::Left, low, high), (Side::Right, high, low)] {
                    if forms.as_number(from).is_none() {
                        for &option in forms.options(from, meter)?[mover as usize].iter() {
                            if forms.is_as_good(mover, option, other, meter)? {
                                return Ok(false);
                            }
                        }
                    }
                }
                Ok(true)
            })?,
        };
        meter.spend(100)?;
        meter.grow(&mut self.claim, 36)?;
        Ok(*self.order.entry([low, high]).or_insert(holds))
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

    /// The options that no other is as good as for this side, in order.
    pub fn undominated(&mut self, side: Side, mut options: Vec<Form>, meter: &mut Meter) -> Result<Vec<Form>, Stop> {
        meter.spend(8 * options.len() as u64)?;
        options.sort_unstable();
        options.dedup();
        let mut best: Vec<Form> = Vec::new();
        'options: for option in options {
            let mut place = 0;
            while let Some(&rival) = best.get(place) {
                if self.is_as_good(side, rival, option, meter)? {
                    continue 'options;
                } else if self.is_as_good(side, option, rival, meter)? {
                    best.remove(place);
                } else {
                    place += 1;
                }
            }
            best.push(option);
        }
        Ok(best)
    }

    /// Whether the raw game is at least as good for `side` as `form` is.
    fn raw_is_as_good(&mut self, raw: &mut RawGame, side: Side, form: Form, meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(12)?;
        if let Some(&known) = raw.known.get(&(side, form)) {
            return Ok(known);
        }
        meter.spend(60 + raw.options[side.other() as usize].len() as u64)?;
        let (other, mut holds) = (side.other(), true);
        for &option in &raw.options[other as usize] {
            holds = holds && !self.is_as_good(other, option, form, meter)?;
        }
        for &option in self.options(form, meter)?[side as usize].iter() {
            if !holds {
                break;
            }
            holds = !self.recurse(|forms| forms.raw_is_as_good(raw, other, option, meter))?;
        }
        Ok(*raw.known.entry((side, form)).or_insert(holds))
    }

    /// The number, or the number and nimber, that these undominated options make, if they make one.
    fn number_and_star_of_options(&self, [left, right]: &[Vec<Form>; 2]) -> Option<(Dyadic, u64)> {
        let number = |side: &[Form]| match side {
            [] => Some(None),
            [only] => self.as_number(*only).map(Some),
            _ => None,
        };
        if let (Some(low), Some(high)) = (number(left), number(right))
            && low.zip(high).is_none_or(|(low, high)| low < high)
        {
            return Some((Dyadic::simplest_between(low, high), 0));
        }
        if left != right {
            return None;
        }
        let (base, _) = self.as_number_and_star(*left.first()?)?;
        let stars = left
            .iter()
            .map(|&option| self.as_number_and_star(option).filter(|(number, _)| *number == base).map(|(_, star)| star));
        let mut stars = stars.collect::<Option<Vec<u64>>>()?;
        stars.sort_unstable();
        Some((base.clone(), (0..).zip(stars).take_while(|(wanted, star)| wanted == star).count() as u64))
    }

    /// The game with these options: dominated ones go, and reversible ones are bypassed, until none is left.
    pub fn of_options(&mut self, [left, right]: [Vec<Form>; 2], meter: &mut Meter) -> Result<Form, Stop> {
        let first = [self.undominated(Side::Left, left, meter)?, self.undominated(Side::Right, right, meter)?];
        if let Some((number, star)) = self.number_and_star_of_options(&first) {
            return self.short(number, star, meter);
        }
        let (mut raw, mut options) = (RawGame { options: &first, known: FxHashMap::default() }, first.clone());
        for side in Side::BOTH {
            let (mut waiting, mut seen) = (std::mem::take(&mut options[side as usize]), FxHashSet::default());
            'waiting: while let Some(option) = waiting.pop() {
                meter.spend(15)?;
                if !seen.insert(option) {
                    continue;
                }
                for &reply in self.options(option, meter)?[side.other() as usize].iter() {
                    if self.raw_is_as_good(&mut raw, side, reply, meter)? {
                        waiting.extend(self.options(reply, meter)?[side as usize].iter());
                        continue 'waiting;
                    }
                }
                options[side as usize].push(option);
            }
            options[side as usize] = self.undominated(side, std::mem::take(&mut options[side as usize]), meter)?;
        }
        match self.number_and_star_of_options(&options) {
            Some((number, star)) => self.short(number, star, meter),
            None => self.intern(FormData::General(options.map(Arc::from)), meter),
        }
    }

    /// Applies `change` to each option of each side.
    fn map_options(
        &mut self,
        form: Form,
        meter: &mut Meter,
        change: impl Fn(&mut Self, Form, &mut Meter) -> Result<Form, Stop>,
    ) -> Result<[Vec<Form>; 2], Stop> {
        let [left, right] = self.options(form, meter)?;
        let mut side = |options: Arc<[Form]>| {
            options
                .iter()
                .map(|&option| self.recurse(|forms| change(forms, option, meter)))
                .collect::<Result<Vec<_>, _>>()
        };
        Ok([side(left)?, side(right)?])
    }

    pub fn add(&mut self, first: Form, second: Form, meter: &mut Meter) -> Result<Form, Stop> {
        let pair = [first.min(second), first.max(second)];
        meter.spend(20)?;
        if let Some(&sum) = self.sums.get(&pair) {
            return Ok(sum);
        }
        let sum = match (self.as_number_and_star(first), self.as_number_and_star(second)) {
            (Some((one, star)), Some((other, other_star))) => self.short(one + other, star ^ other_star, meter)?,
            (Some((number, 0)), _) if number.sign().is_eq() => second,
            (_, Some((number, 0))) if number.sign().is_eq() => first,
            _ => {
                let mut options: [Vec<Form>; 2] = Default::default();
                for (moved, other) in [(first, second), (second, first)] {
                    if self.as_number(moved).is_none() {
                        let sums =
                            self.map_options(moved, meter, |forms, option, meter| forms.add(option, other, meter))?;
                        options.iter_mut().zip(sums).for_each(|(options, sums)| options.extend(sums));
                    }
                }
                self.of_options(options, meter)?
            }
        };
        meter.grow(&mut self.claim, 36)?;
        Ok(*self.sums.entry(pair).or_insert(sum))
    }

    pub fn negated(&mut self, form: Form, meter: &mut Meter) -> Result<Form, Stop> {
        self.negated_with(form, &Default::default(), meter)
    }

    fn negated_with(
        &mut self,
        form: Form,
        known: &std::cell::RefCell<FxHashMap<Form, Form>>,
        meter: &mut Meter,
    ) -> Result<Form, Stop> {
        if let Some((number, star)) = self.as_number_and_star(form) {
            return self.short(-number, star, meter);
        }
        if let Some(&negative) = known.borrow().get(&form) {
            return Ok(negative);
        }
        let [mut right, mut left] =
            self.map_options(form, meter, |forms, option, meter| forms.negated_with(option, known, meter))?;
        left.sort_unstable();
        right.sort_unstable();
        let negative = self.intern(FormData::General([left.into(), right.into()]), meter)?;
        Ok(*known.borrow_mut().entry(form).or_insert(negative))
    }

    /// The ordinal sum in which one move, of this side or of either, ends the game and takes `form` with it.
    pub fn on_one_move(&mut self, owner: Option<Side>, form: Form, meter: &mut Meter) -> Result<Form, Stop> {
        meter.spend(20)?;
        if let Some(&known) = self.ordinal_sums.get(&(owner, form)) {
            return Ok(known);
        }
        let whole = match (owner, self.as_number_and_star(form)) {
            (Some(Side::Left), Some((number, star))) => self.short(number.on_one(), star, meter)?,
            (Some(Side::Right), Some((number, star))) => self.short(-&(-number).on_one(), star, meter)?,
            (None, Some((number, star))) if number.sign().is_eq() => self.star(star + 1, meter)?,
            _ => {
                let mut options =
                    self.map_options(form, meter, |forms, option, meter| forms.on_one_move(owner, option, meter))?;
                let zero = self.star(0, meter)?;
                for side in Side::BOTH {
                    if side.may_make(owner) {
                        options[side as usize].push(zero);
                    }
                }
                self.of_options(options, meter)?
            }
        };
        meter.grow(&mut self.claim, 36)?;
        Ok(*self.ordinal_sums.entry((owner, form)).or_insert(whole))
    }
}
