//! The numbered axes that lattices and plots of values share.

use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use std::ops::{Range, RangeInclusive};

/// Whole numbers laid along the bottom or the left edge of a plot. It stays exact however large they are.
pub struct Axis {
    pub is_horizontal: bool,
    /// The numbers in view.
    pub numbers: Range<u64>,
    /// Where the first of them lies, in the figure's x or y.
    pub start: f64,
    /// The distance from each to the next, rightwards or upwards.
    pub pitch: f64,
    /// The stretch of x or y in which a label may be centred.
    pub room: RangeInclusive<f64>,
}

impl Axis {
    pub fn place(&self, number: u64) -> f64 {
        let distance = (i128::from(number) - i128::from(self.numbers.start)) as f64 * self.pitch;
        if self.is_horizontal { self.start + distance } else { self.start - distance }
    }

    pub fn shows(&self, number: u64) -> bool {
        self.numbers.contains(&number) && self.room.contains(&self.place(number))
    }

    /// The multiples of 1, 2, 5, 10, 20 or the like that lie at least `gap` apart.
    pub fn ticks(&self, gap: f64) -> impl Iterator<Item = u64> {
        let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.find(|&step| step as f64 * self.pitch >= gap).unwrap_or(10u64.pow(18));
        (self.numbers.start.next_multiple_of(step)..self.numbers.end)
            .step_by(step as usize)
            .filter(|&tick| self.shows(tick))
    }

    /// Writes a tick's label outside `plot`.
    pub fn label(&self, figure: &mut Figure, plot: Rect, number: u64, text: String) {
        if self.is_horizontal {
            figure.text((self.place(number), plot.y1 + BELOW), text, TextStyle::quiet().centred());
        } else {
            figure.text((plot.x0 - BESIDE, self.place(number)), text, TextStyle::quiet().right());
        }
    }

    /// A label that stands out, on a plate with room for a label of `width`.
    pub fn highlight(&self, figure: &mut Figure, plot: Rect, number: u64, text: String, width: f64) {
        let place = self.place(number);
        let centre = if self.is_horizontal {
            Point::new(place, plot.y1 + BELOW)
        } else {
            Point::new(plot.x0 - BESIDE + 1.0 - width / 2.0, place)
        };
        figure.rect(Rect::from_center_size(centre, (width + 7.0, 18.0)), 6.0, Ink::Indigo);
        figure.text(centre, text, TextStyle::quiet().bold().inked(Ink::Board).centred());
    }
}

/// How far labels stand from the plot.
pub const BELOW: f64 = 13.0;
const BESIDE: f64 = 7.0;
