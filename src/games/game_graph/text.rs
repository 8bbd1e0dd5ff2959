//! Reads and writes a game graph as text, such as `graph(a->b b->a) a`.

use super::rules::GameGraph;
use crate::kit::Entry;
use crate::kit::Notation;
use crate::kit::OnGraph;
use crate::network::notation::{self, Sign};
use crate::network::{Network, Node};
use crate::text::{Reader, TextError, abridged};

impl Notation for GameGraph {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Node), TextError> {
        let network = notation::read_in_brackets(reader, Sign::Arrow)?;
        let token = if reader.at_end_of_part() { 0 } else { notation::read_node(reader, &network, "node")? };
        Ok((Self::new(network), token))
    }

    fn options_text(&self, _: &Node) -> String {
        format!("({})", notation::write(&self.network, Sign::Arrow))
    }

    fn position_text(&self, &at: &Node) -> String {
        notation::written(self.network.name(at)).into()
    }

    fn position_name(&self, &at: &Node) -> String {
        self.network.name(at).into()
    }

    fn move_text(&self, _: &Node, &to: &Node) -> String {
        format!("move to {}", abridged(self.network.name(to), 200))
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        "Move the token along one arrow.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Node) {
        let (count, may_cycle) = (random.u32(1..=8), random.bool());
        let arrows = (0..random.u32(0..=2 * count)).map(|_| [random.u32(..count), random.u32(..count)]);
        let arrows = arrows.filter(|[from, to]| may_cycle || from < to).collect();
        (Self::new(Network::lettered(count as usize, arrows)), random.u32(..count.min(3)))
    }
}

impl OnGraph for GameGraph {
    fn network(&self) -> &Network {
        &self.network
    }

    fn on_network(&self, &at: &Node, network: Network) -> Result<(Self, Node), String> {
        let token = network.find(self.network.name(at)).unwrap_or(0);
        Ok((Self::new(network), token))
    }
}
