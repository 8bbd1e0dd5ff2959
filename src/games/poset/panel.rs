//! Poset Chomp's side panel, which makes the poset of a number's divisors or of a set's subsets.

use super::rules::Poset;
use crate::kit::{Intent, PartState, View, controls};
use crate::solver::Part;
use crate::widgets::fields::entry;
use egui::Ui;

const MOST_LETTERS: u64 = 8;

fn parse_number(text: &str, most: u64) -> Result<u64, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|number| (1..=most).contains(number))
        .ok_or(format!("this takes a whole number from 1 to {most}"))
}

pub fn controls(ui: &mut Ui, view: &View<Poset>) -> Option<Intent> {
    let divisors =
        entry(ui, "Divisors of", "a number", |text| Poset::divisors(parse_number(text, super::rules::LARGEST_NUMBER)?));
    let subsets =
        entry(ui, "Subsets of", "1 to 8 letters", |text| Poset::subsets(parse_number(text, MOST_LETTERS)? as u32));
    let fresh = |poset: Poset| Intent::Edit(Part::new(poset.clone(), poset.whole()), Some(PartState::default().into()));
    controls::graph::buttons(ui, view).or(divisors.or(subsets).map(fresh))
}
