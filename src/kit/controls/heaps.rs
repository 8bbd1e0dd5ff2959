//! The controls that games on heaps share.

use crate::kit::heaps::Heaps;
use crate::text::{LARGEST, LONGEST_LIST};
use crate::widgets::fields::stepper;
use egui::Ui;

/// Shows a stepper for the size of a lone heap, and in Edit one for the number of heaps.
/// Returns the heaps if they changed.
pub fn controls(ui: &mut Ui, is_editing: bool, heaps: &[u64], size_name: &str, count_name: &str) -> Option<Heaps> {
    let resized = match *heaps {
        [size] => stepper(ui, size_name, size, 0..=LARGEST).map(|size| vec![size]),
        _ => None,
    };
    resized.or(count(ui, is_editing, heaps, count_name))
}

pub fn count(ui: &mut Ui, is_editing: bool, heaps: &[u64], name: &str) -> Option<Heaps> {
    if !is_editing {
        return None;
    }
    let count = stepper(ui, name, heaps.len() as u64, 1..=LONGEST_LIST as u64)?;
    Some(heaps.iter().copied().chain(std::iter::repeat(3)).take(count as usize).collect())
}
