//! The rules of Poset Chomp: a move removes an element and all that is above it.

mod components;
mod fast;
mod order;

pub use order::{MOST_ELEMENTS, Order};

use crate::network::{Network, Node, notation};
use crate::solver::{FastPath, MoveSource, Play, Properties, Rules, Side};
use crate::text::{Reader, TextError};
use fixedbitset::FixedBitSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The largest number whose divisors are found.
pub const LARGEST_NUMBER: u64 = 1_000_000_000_000;

#[derive(Clone, Debug)]
pub struct Poset {
    /// An edge leads from an element to one above it.
    pub network: Network,
    /// For a poset of divisors, the number that they divide. The divisor 1 is left out.
    pub number: Option<u64>,
    pub order: Arc<Order>,
}

/// The elements that are left.
pub type Remaining = FixedBitSet;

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
    /// Fails with a message for the user if the network has a cycle or too many elements.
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

    /// Makes the poset of the non-empty subsets of this many letters.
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

    pub fn whole(&self) -> Remaining {
        let mut left = Remaining::with_capacity(self.network.count());
        left.insert_range(..);
        left
    }

    pub fn read_remaining(&self, reader: &mut Reader) -> Result<Remaining, TextError> {
        let (mut left, mut ahead) = (Remaining::with_capacity(self.network.count()), reader.clone());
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
            left.insert(notation::read_node(
                reader,
                &self.network,
                self.number.map_or("element", |_| "divisor above 1"),
            )? as usize);
        }
        if is_bracketed { reader.close_bracket().map(|()| left) } else { Ok(left) }
    }

    fn convert_position(&self, other: &Self, at: &Remaining) -> Option<Remaining> {
        let mut left = Remaining::with_capacity(self.network.count());
        for element in at.ones() {
            left.insert(self.network.find(other.network.name(element as Node))? as usize);
        }
        Some(left)
    }
}

impl Rules for Poset {
    type Position = Remaining;
    /// The least element removed.
    type Move = Node;

    fn moves(&self, at: &Remaining, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let (order, at) = (self.order.clone(), at.clone());
        (0..order.top_first.len()).map(move |place| order.top_first[place]).filter(move |&element| at[element as usize])
    }

    fn after(&self, at: &Remaining, &element: &Node) -> Remaining {
        let mut left = at.clone();
        left.difference_with(&self.order.from_here_up[element as usize]);
        left
    }

    fn weight(&self, at: &Remaining) -> u64 {
        32 + at.len() as u64 / 8
    }

    /// Splits the position into groups of elements with nothing comparable between them.
    fn components(&self, at: &Remaining) -> Vec<Remaining> {
        let (mut groups, mut grouped) = (Vec::<Remaining>::new(), Remaining::with_capacity(at.len()));
        for element in self.order.top_first.iter().rev().map(|&element| element as usize) {
            if !at[element] || grouped[element] {
                continue;
            }
            let mut group = at.clone();
            group.intersect_with(&self.order.from_here_up[element]);
            if !group.is_disjoint(&grouped) {
                let touched: Vec<Remaining> = groups.extract_if(.., |other| !other.is_disjoint(&group)).collect();
                for other in &touched {
                    group.union_with(other);
                }
            }
            grouped.union_with(&group);
            groups.push(group);
        }
        groups
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { convert_position: Some(Self::convert_position), hides_components: true, ..Properties::default() }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        if play != Play::Normal {
            return None;
        }
        Some(Box::new(fast::PosetSolving::new(self)))
    }
}
