//! A figure with all that a file needs besides.

use super::{Figure, Rect};
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Page {
    pub figure: Figure,
    /// The part of the figure's plane that is shown.
    pub view: Rect,
    pub title: String,
}

impl Page {
    /// Just large enough for what is drawn within the frame.
    pub fn cropped(figure: Figure, frame: Rect, title: String) -> Self {
        let view =
            figure.bounds().map_or(frame, |all| all.intersect(frame.inflate(16.0, 16.0))).inflate(6.0, 6.0).expand();
        Self { figure, view, title }
    }
}

impl Figure {
    /// The characters that the bundled font lacks, or that cannot be set one after another from the left.
    pub fn outside_the_font(&self) -> BTreeSet<char> {
        let needs_shaping = |letter| matches!(letter, '\u{590}'..='\u{109f}');
        let lacking = self.texts().into_iter().flat_map(|(text, style)| {
            text.chars().filter(move |&letter| needs_shaping(letter) || !style.face.has(letter))
        });
        lacking.filter(|letter| !letter.is_control()).collect()
    }
}
