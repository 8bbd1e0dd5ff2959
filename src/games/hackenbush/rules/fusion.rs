//! Values drawings with only plain edges. By the fusion principle the edges of a cycle are loops worth 1 each, and by
//! the colon principle a bridge that carries value g is worth g + 1.

use super::adjacency::{Adjacency, DepthFirstWalk};
use super::{Cut, Hackenbush, Position};
use crate::solver::{FastPath, Meter, Nimber, Outcome, Shortcut, Stop};

const STEPS_AN_EDGE: u64 = 12;

pub struct Fusion;

struct Fused {
    walk: DepthFirstWalk,
    /// For the ground and for the top of each bridge, the value of all that stands there.
    carried: Vec<u64>,
}

fn fuse(adjacency: &Adjacency, skipped: Option<usize>, meter: &mut Meter) -> Result<Fused, Stop> {
    meter.spend(STEPS_AN_EDGE * adjacency.ends.len() as u64)?;
    let (walk, mut carried) = (adjacency.walk(skipped), vec![0; adjacency.numbers.len()]);
    for edge in (0..adjacency.ends.len()).filter(|&edge| !walk.is_bridge[edge] && Some(edge) != skipped) {
        carried[adjacency.ends[edge][0] as usize] ^= 1;
    }
    for &(point, edge) in walk.reached.iter().rev() {
        carried[adjacency.across(edge, point) as usize] ^= carried[point as usize] + u64::from(walk.is_bridge[edge]);
    }
    Ok(Fused { walk, carried })
}

fn adjacency_of(at: &Position, meter: &mut Meter) -> Result<Adjacency, Stop> {
    meter.spend(40 * at.edges().len() as u64)?;
    Ok(Adjacency::of(at.edges()))
}

impl FastPath<Hackenbush> for Fusion {
    fn outcome(&mut self, at: &Position, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(self.value(at, meter)?.map(|value| Outcome::green_if(value.0 == 0)))
    }

    fn value(&mut self, at: &Position, meter: &mut Meter) -> Shortcut<Nimber> {
        Ok(Some(Nimber(fuse(&adjacency_of(at, meter)?, None, meter)?.carried[0])))
    }

    /// First a value for each edge: that of its branch, or 1 if it lies on a cycle. Then one for each of
    /// [`Adjacency::plants`].
    fn piece_values(&mut self, at: &Position, meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        let adjacency = adjacency_of(at, meter)?;
        let (Fused { walk, carried }, mut values) =
            (fuse(&adjacency, None, meter)?, vec![Nimber(1); adjacency.ends.len()]);
        walk.reached
            .iter()
            .filter(|&&(_, edge)| walk.is_bridge[edge])
            .for_each(|&(point, edge)| values[edge] = Nimber(carried[point as usize] + 1));
        for plant in adjacency.plants() {
            values.extend(self.value(&at.replanted(plant.into_iter(), super::GROUND), meter)?);
        }
        Ok(Some(values))
    }

    fn winning_moves(&mut self, at: &Position, most: usize, meter: &mut Meter) -> Shortcut<Vec<Cut>> {
        self.moves_to_value(at, Nimber(0), most, meter)
    }

    /// Pushes the target up from the ground: a bridge that would have to be worth 0 is one to cut.
    /// A cut in a cycle can make new bridges, so there the drawing is valued again without it.
    fn moves_to_value(&mut self, at: &Position, target: Nimber, most: usize, meter: &mut Meter) -> Shortcut<Vec<Cut>> {
        let adjacency = adjacency_of(at, meter)?;
        let Fused { walk, carried } = fuse(&adjacency, None, meter)?;
        // The nim-sum by which what is fused with each point must change, if any change there can do.
        let (mut changes, mut found) = (vec![None; carried.len()], Vec::new());
        changes[0] = Some(carried[0] ^ target.0).filter(|&change| change != 0);
        for &(point, edge) in &walk.reached {
            let (change, carried) = (changes[adjacency.across(edge, point) as usize], carried[point as usize]);
            let needed = change.map(|change| change ^ (carried + 1));
            changes[point as usize] = if walk.is_bridge[edge] {
                needed.and_then(|needed| Some(needed.checked_sub(1)? ^ carried))
            } else {
                change
            };
            if walk.is_bridge[edge] && needed == Some(0) {
                found.push(edge);
            }
        }
        let in_cycles = (0..adjacency.ends.len())
            .filter(|&edge| !walk.is_bridge[edge] && changes[adjacency.ends[edge][0] as usize].is_some());
        meter.forecast(STEPS_AN_EDGE * (in_cycles.clone().count() * adjacency.ends.len()) as u64);
        for edge in in_cycles {
            if found.len() < most && fuse(&adjacency, Some(edge), meter)?.carried[0] == target.0 {
                found.push(edge);
            }
        }
        found.sort_unstable();
        Ok(Some(found.into_iter().map(Cut).take(most).collect()))
    }
}
