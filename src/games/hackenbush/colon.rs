//! The colon principle: an edge that carries value g is worth g + 1, and branches at a point add.

use super::{Cut, Forest, Hackenbush};
use crate::solver::{FastPath, Meter, Nimber, Outcome, Shortcut, Stop};

pub struct ColonPrinciple;

/// The value of each edge's branch, and of the whole forest.
fn branch_values(forest: &Forest, meter: &mut Meter) -> Result<(Vec<u64>, u64), Stop> {
    let edges = forest.edges();
    meter.spend(30 * edges.len() as u64)?;
    let (mut values, mut total) = (vec![0; edges.len()], 0);
    for index in forest.upwards().into_iter().rev() {
        values[index] += 1;
        let value = values[index];
        *edges[index].parent().map_or(&mut total, |parent| &mut values[parent]) ^= value;
    }
    Ok((values, total))
}

impl FastPath<Hackenbush> for ColonPrinciple {
    fn outcome(&mut self, at: &Forest, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(Some(Outcome::green_if(branch_values(at, meter)?.1 == 0)))
    }

    fn value(&mut self, at: &Forest, meter: &mut Meter) -> Shortcut<Nimber> {
        Ok(Some(Nimber(branch_values(at, meter)?.1)))
    }

    fn piece_values(&mut self, at: &Forest, meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        Ok(Some(branch_values(at, meter)?.0.into_iter().map(Nimber).collect()))
    }

    fn winning_moves(&mut self, at: &Forest, most: usize, meter: &mut Meter) -> Shortcut<Vec<Cut>> {
        self.moves_to_value(at, Nimber(0), most, meter)
    }

    /// Pushes the target up from the ground. A branch that would have to be worth 0 is the one to cut.
    fn moves_to_value(&mut self, at: &Forest, target: Nimber, most: usize, meter: &mut Meter) -> Shortcut<Vec<Cut>> {
        let (values, total) = branch_values(at, meter)?;
        let mut needed: Vec<Option<u64>> = vec![None; values.len()];
        for index in at.upwards() {
            let change = match at.edges()[index].parent() {
                None => Some(total ^ target.0),
                Some(parent) => needed[parent]
                    .and_then(|needed| needed.checked_sub(1))
                    .map(|carried| carried ^ (values[parent] - 1)),
            };
            needed[index] = change.map(|change| values[index] ^ change);
        }
        Ok(Some((0..values.len()).filter(|&index| needed[index] == Some(0)).map(Cut).take(most).collect()))
    }
}
