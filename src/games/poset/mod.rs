//! Poset Chomp: remove an element, and all that is above it.

mod components;
mod order;

pub use order::{MOST_ELEMENTS, Order};

use super::Notation;
use super::network::text::{self, Sign};
use super::network::{Network, Node};
use super::text::{Reader, TextError};
use crate::solver::{FastPath, Moves, Play, Rules};
use crate::words::{abridged, joined};
use fixedbitset::FixedBitSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The largest number whose divisors are found.
pub const LARGEST_NUMBER: u64 = 1_000_000_000_000;

#[derive(Clone, Debug)]
pub struct Poset {
    /// An edge leads from an element to one above it.
    pub network: Network,
    /// The number whose divisors above 1 these are.
    pub number: Option<u64>,
    pub order: Arc<Order>,
}

/// The elements that are left.
pub type Left = FixedBitSet;

impl PartialEq for Poset {
    fn eq(&self, other: &Self) -> bool {
        (self.number, &self.network) == (other.number, &other.network)
    }
}

impl Eq for Poset {}

impl Hash for Poset {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.network.hash(state);
    }
}

impl Poset {
    /// Names a cycle, or the limit, where there is no such poset.
    pub fn new(network: Network) -> Result<Self, String> {
        Ok(Self { order: Arc::new(Order::of(&network)?), network, number: None })
    }

    pub fn divisors(number: u64) -> Result<Self, String> {
        if number > LARGEST_NUMBER {
            return Err(format!("divisors are found for numbers up to {LARGEST_NUMBER}"));
        }
        let small = (1..=number.isqrt()).filter(|&divisor| number.is_multiple_of(divisor));
        let mut divisors: Vec<u64> =
            small.flat_map(|divisor| [divisor, number / divisor]).filter(|&divisor| divisor > 1).collect();
        divisors.sort_unstable();
        divisors.dedup();
        let primes: Vec<u64> =
            divisors.iter().copied().filter(|&divisor| primal_check::miller_rabin(divisor)).collect();
        let covers = (0..).zip(&divisors).flat_map(|(lower, &divisor)| {
            let divisors = &divisors;
            primes.iter().filter_map(move |prime| {
                Some([lower, divisors.binary_search(&divisor.checked_mul(*prime)?).ok()? as Node])
            })
        });
        let network =
            Network::new(divisors.iter().map(|divisor| divisor.to_string().into()).collect(), covers.collect());
        Ok(Self { number: Some(number), ..Self::new(network)? })
    }

    /// The subsets of so many letters, but for the empty one.
    pub fn subsets(letters: u32) -> Result<Self, String> {
        let name = |set: u32| {
            (0..letters)
                .filter(|letter| set >> letter & 1 == 1)
                .map(|letter| char::from(b'a' + letter as u8))
                .collect::<String>()
                .into()
        };
        let larger = |set: u32| {
            (0..letters)
                .filter(move |letter| set >> letter & 1 == 0)
                .map(move |letter| [set - 1, (set | 1 << letter) - 1])
        };
        Self::new(Network::new((1..1 << letters).map(name).collect(), (1..1 << letters).flat_map(larger).collect()))
    }

    pub fn whole(&self) -> Left {
        let mut left = Left::with_capacity(self.network.count());
        left.insert_range(..);
        left
    }

    fn read_left(&self, reader: &mut Reader) -> Result<Left, TextError> {
        let (mut left, mut ahead) = (Left::with_capacity(self.network.count()), reader.clone());
        if reader.at_end_of_part() {
            return Ok(self.whole());
        }
        if ahead.word().is_some_and(|word| word.eq_ignore_ascii_case("none")) && ahead.at_end_of_part() {
            *reader = ahead;
            return Ok(left);
        }
        if self.network.count() == 0 {
            return Err(reader.expected("`none`, since 1 has no divisor above 1"));
        }
        let is_bracketed = reader.eat('(');
        while left.is_clear() || reader.eat(',') || !matches!(reader.peek(), None | Some('+' | ')')) {
            left.insert(
                text::read_node(reader, &self.network, self.number.map_or("element", |_| "divisor above 1"))? as usize
            );
        }
        if is_bracketed { reader.close_bracket().map(|()| left) } else { Ok(left) }
    }
}

impl Rules for Poset {
    type Position = Left;
    /// The least element removed.
    type Move = Node;

    fn moves(&self, at: &Left) -> Moves<Node> {
        let (order, at) = (self.order.clone(), at.clone());
        Box::new(
            (0..order.top_first.len())
                .map(move |place| order.top_first[place])
                .filter(move |&element| at[element as usize]),
        )
    }

    fn after(&self, at: &Left, &element: &Node) -> Left {
        let mut left = at.clone();
        left.difference_with(&self.order.from_here_up[element as usize]);
        left
    }

    fn weight(&self, at: &Left) -> u64 {
        32 + at.len() as u64 / 8
    }

    fn adopted(&self, other: &Self, at: &Left) -> Option<Left> {
        let mut left = Left::with_capacity(self.network.count());
        for element in at.ones() {
            left.insert(self.network.find(other.network.name(element as Node))? as usize);
        }
        Some(left)
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(components::Components::new(&self.order).filter(|_| play == Play::Normal)?))
    }
}

impl Notation for Poset {
    const NAMES: &'static [&'static str] = &["poset", "divisors"];

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Left), TextError> {
        let start = reader.here();
        if name == "poset" {
            let network = text::read_in_brackets(reader, Sign::Below)?;
            let past_limit = network.count() > MOST_ELEMENTS;
            let poset = Self::new(network)
                .map_err(|cause| TextError { past_limit, ..reader.mistake(reader.since(start), cause) })?;
            return poset.read_left(reader).map(|left| (poset, left));
        }
        let is_bracketed = reader.eat('(');
        let digits = reader.here();
        let number = reader.number("a number")?;
        if number == 0 {
            return Err(reader.mistake(reader.since(digits), "every number divides 0"));
        }
        let poset = Self::divisors(number).map_err(|limit| reader.limit(reader.since(digits), limit))?;
        let left =
            if is_bracketed { reader.close_bracket().and_then(|()| poset.read_left(reader))? } else { poset.whole() };
        Ok((poset, left))
    }

    fn name(&self) -> &'static str {
        Self::NAMES[usize::from(self.number.is_some())]
    }

    fn options_text(&self, _: &Left) -> String {
        format!(
            "({})",
            self.number.map_or_else(|| text::write(&self.network, Sign::Below), |number| number.to_string())
        )
    }

    fn text(&self, at: &Left) -> String {
        match (self.number, at.is_full()) {
            (Some(number), true) => format!("divisors {number}"),
            // One name alone, with no position, would be refused as the name of a poset.
            (None, true) if self.network.count() > 1 => format!("poset{}", self.options_text(at)),
            _ => format!("{}{} {}", self.name(), self.options_text(at), self.position_text(at)),
        }
    }

    fn position_text(&self, at: &Left) -> String {
        if at.is_clear() {
            "none".into()
        } else {
            joined(at.ones().map(|element| text::written(self.network.name(element as Node))), ",")
        }
    }

    fn position_name(&self, at: &Left) -> String {
        if at.is_clear() {
            "none".into()
        } else {
            joined(at.ones().map(|element| self.network.name(element as Node)), ",")
        }
    }

    fn network(&self) -> Option<&Network> {
        Some(&self.network)
    }

    fn on_network(&self, at: &Left, network: Network) -> Option<Result<(Self, Left), String>> {
        let is_same = network == self.network;
        Some(Self::new(network).map(|poset| (poset.clone(), if is_same { at.clone() } else { poset.whole() })))
    }

    fn move_text(&self, _: &Left, &element: &Node) -> String {
        format!("take {}", abridged(self.network.name(element), 200))
    }

    fn how_to_play(&self) -> String {
        match self.number {
            Some(_) => "Take a divisor above 1, and all its multiples with it.".into(),
            None => "Take an element, and with it all that is above it.".into(),
        }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Left) {
        let count = random.u32(1..=8);
        let pairs = (0..2 * count)
            .map(|_| [random.u32(..count), random.u32(..count)])
            .filter(|[lower, upper]| lower < upper)
            .collect();
        let poset = if random.bool() {
            Self::divisors(random.u64(1..=72))
        } else {
            Self::new(Network::lettered(count as usize, pairs))
        };
        let poset = poset.expect("pairs that only go upwards make no cycle");
        let mut left = poset.whole();
        poset.network.nodes().filter(|_| random.u8(..8) == 0).for_each(|element| left.remove(element as usize));
        (poset, left)
    }
}
