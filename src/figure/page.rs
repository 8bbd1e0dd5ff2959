//! A figure with the view and title that a file needs, and checks of what the file would lack.

use super::Group;
use super::Theme;
use super::{Figure, Item, Rect};
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Page {
    pub figure: Figure,
    /// The part of the figure's plane that is shown.
    pub view: Rect,
    pub title: String,
}

impl Page {
    /// A page just large enough for the part of the figure that lies within `frame`.
    pub fn cropped(figure: Figure, frame: Rect, title: String) -> Self {
        let view =
            figure.bounds().map_or(frame, |all| all.intersect(frame.inflate(16.0, 16.0))).inflate(6.0, 6.0).expand();
        Self { figure, view, title }
    }
}

impl Figure {
    pub fn omit(&mut self, omission: Omission) {
        self.items.push(Item::Omitted(omission));
    }

    pub fn omissions(&self) -> Vec<&Omission> {
        fn within(item: &Item) -> Vec<&Omission> {
            match item {
                Item::Omitted(omission) => vec![omission],
                Item::Group(group) => group.figure.omissions(),
                _ => Vec::new(),
            }
        }
        self.items.iter().flat_map(within).collect()
    }

    /// Spells out the outlines that only the writers of files add, so that the screen can show a printed page.
    pub fn outline_as_printed(&mut self, theme: Theme) {
        for item in &mut self.items {
            if let Item::Tiles(tiles) = item
                && tiles.is_drawn_as_shapes()
            {
                let figure = Self { items: tiles.shapes().map(|(rect, ink)| tiles.item(rect, ink)).collect() };
                *item = Item::Group(Group { figure, opacity: 1.0, clip: None, actor: None, stamp: None, line: None });
            }
            match item {
                Item::Rect { style, .. } | Item::Disc { style, .. } | Item::Polygon { style, .. } => {
                    *style = theme.with_needed_outline(*style)
                }
                Item::Group(group) => group.figure.outline_as_printed(theme),
                _ => {}
            }
        }
    }

    /// The characters that the bundled font lacks, or that cannot be set one after another from the left.
    pub fn outside_the_font(&self) -> BTreeSet<char> {
        let needs_shaping = |letter| matches!(letter, '\u{590}'..='\u{109f}');
        let lacking = self.texts().into_iter().flat_map(|(text, style)| {
            text.chars().filter(move |&letter| needs_shaping(letter) || !style.face.has(letter))
        });
        lacking.filter(|letter| !letter.is_control()).collect()
    }
}

/// What a figure leaves out for lack of room or of an answer. The screen tolerates this, but a file must be whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Omission {
    /// Part of the picture is missing. The string is a sentence that says why.
    Content(String),
    /// Some points are not labelled, which matters only if a text refers to them by name.
    Names,
    /// Cells are gathered into blocks, and a finer picture could show more of them.
    Cells,
}
