//! Reads and writes Poset Chomp as text, and puts its moves into words.

use super::rules::{MOST_ELEMENTS, Poset, Remaining};
use crate::kit::{Entry, Notation, OnGraph};
use crate::network::notation::{self, Sign};
use crate::network::{Network, Node};
use crate::text::{Reader, TextError, abridged, joined};

impl Notation for Poset {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Remaining), TextError> {
        let start = reader.here();
        if name == "poset" {
            let network = notation::read_in_brackets(reader, Sign::Below)?;
            let past_limit = network.count() > MOST_ELEMENTS;
            let poset = Self::new(network)
                .map_err(|cause| TextError { past_limit, ..reader.mistake(reader.since(start), cause) })?;
            return poset.read_remaining(reader).map(|left| (poset, left));
        }
        let is_bracketed = reader.eat('(');
        let digits = reader.here();
        let number = reader.number("a number")?;
        if number == 0 {
            return Err(reader.mistake(reader.since(digits), "every number divides 0"));
        }
        let poset = Self::divisors(number).map_err(|limit| reader.limit(reader.since(digits), limit))?;
        let left = if is_bracketed {
            reader.close_bracket().and_then(|()| poset.read_remaining(reader))?
        } else {
            poset.whole()
        };
        Ok((poset, left))
    }

    fn name(&self) -> &'static str {
        self.entry().names[usize::from(self.number.is_some())]
    }

    fn options_text(&self, _: &Remaining) -> String {
        format!(
            "({})",
            self.number.map_or_else(|| notation::write(&self.network, Sign::Below), |number| number.to_string())
        )
    }

    fn text(&self, at: &Remaining) -> String {
        match (self.number, at.is_full()) {
            (Some(number), true) => format!("divisors {number}"),
            // A poset of one element is written with its position, since `poset(a)` alone would be refused.
            (None, true) if self.network.count() > 1 => format!("poset{}", self.options_text(at)),
            _ => format!("{}{} {}", self.name(), self.options_text(at), self.position_text(at)),
        }
    }

    fn position_text(&self, at: &Remaining) -> String {
        if at.is_clear() {
            "none".into()
        } else {
            joined(at.ones().map(|element| notation::written(self.network.name(element as Node))), ",")
        }
    }

    fn position_name(&self, at: &Remaining) -> String {
        if at.is_clear() {
            "none".into()
        } else {
            joined(at.ones().map(|element| self.network.name(element as Node)), ",")
        }
    }

    fn move_text(&self, _: &Remaining, &element: &Node) -> String {
        format!("take {}", abridged(self.network.name(element), 200))
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        match self.number {
            Some(_) => "Take a divisor above 1, and all its multiples with it.".into(),
            None => "Take an element, and with it all that is above it.".into(),
        }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Remaining) {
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
        for element in poset.network.nodes() {
            if random.u8(..8) == 0 {
                left.remove(element as usize);
            }
        }
        (poset, left)
    }
}

impl OnGraph for Poset {
    fn network(&self) -> &Network {
        &self.network
    }

    fn on_network(&self, at: &Remaining, network: Network) -> Result<(Self, Remaining), String> {
        let is_same = network == self.network;
        Self::new(network).map(|poset| (poset.clone(), if is_same { at.clone() } else { poset.whole() }))
    }
}
