//! The piles, and going to a far point of the lattice.

use crate::app::fields::{entry, stepper};
use crate::boards::{Intent, View, lattice};
use crate::games::Notation;
use crate::games::text::{LARGEST, Reader};
use crate::games::wythoff::{Piles, Wythoff};
use crate::solver::Part;
use egui::Ui;

fn read_point(text: &str) -> Result<Piles, String> {
    let mut reader = Reader::new(text);
    let (_, point) = Wythoff::read(Wythoff.name(), &mut reader).map_err(|error| error.cause)?;
    reader.peek().map_or(Ok(point), |_| Err(reader.expected("nothing more").cause))
}

pub fn controls(ui: &mut Ui, view: &View<Wythoff>) -> Option<Intent> {
    let point = entry(ui, "Go to", "kittens, puppies", read_point);
    if !view.editing() {
        return point.map(|point| Intent::Look(lattice::go_to(view.drawing, point)));
    }
    let [kittens, puppies] = *view.at;
    let new_kittens = stepper(ui, "Kittens", kittens, 0..=LARGEST).map(|kittens| [kittens, puppies]);
    let new_puppies = stepper(ui, "Puppies", puppies, 0..=LARGEST).map(|puppies| [kittens, puppies]);
    let piles = point.or(new_kittens).or(new_puppies)?;
    let drawing = point.map_or_else(|| view.drawing.refitted(), |point| lattice::go_to(view.drawing, point));
    Some(Intent::Edit(Part::new(Wythoff, piles), Some(drawing)))
}
