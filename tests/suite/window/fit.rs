//! No words lie on others, or are cut by the side of their panel, at any size of the window.

use super::Window;
use egui::epaint::{ClippedShape, Shape};
use egui::{Key, Rect};
use egui_kittest::kittest::Queryable;
use itertools::Itertools;
use nochance::internal::catalog::{SUMS, entries};

impl Window {
    fn misfits(&self) -> Vec<String> {
        let words = |shape: &ClippedShape| match &shape.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect(), shape.clip_rect)),
            _ => None,
        };
        let texts = self.0.output().shapes.iter().filter_map(words);
        let seen: Vec<(String, Rect, Rect)> =
            texts.filter(|(text, rect, clip)| !text.is_empty() && rect.intersect(*clip).is_positive()).collect();
        // The line of game text scrolls.
        let is_cut = |(_, rect, clip): &&(String, Rect, Rect)| {
            rect.top() > 52.0 && (rect.left() < clip.left() - 1.0 || rect.right() > clip.right() + 1.0)
        };
        let cut = seen.iter().filter(is_cut).map(|(text, ..)| format!("`{text}` is cut"));
        let pairs = seen.iter().array_combinations().filter(|[(_, one, own), (_, other, clip)]| {
            one.intersect(*own).intersect(other.intersect(*clip)).shrink(1.0).is_positive()
        });
        cut.chain(pairs.map(|[(one, ..), (other, ..)]| format!("`{one}` lies on `{other}`"))).collect()
    }
}

#[test]
fn every_example_fits_every_screen() {
    let examples = entries()
        .flat_map(|entry| (entry.presets)())
        .map(|preset| preset.text)
        .chain(SUMS.map(|(_, text)| text.into()));
    let mut misfits = Vec::new();
    for text in examples {
        let mut window = Window::on(&text);
        for (size, key) in [([1000.0, 600.0], Key::V), ([1024.0, 768.0], Key::E), ([1920.0, 1080.0], Key::P)] {
            window.0.set_size(size.into());
            window.key(key);
            if window.says("more than the memory limit") && window.0.query_by_label("OK").is_some() {
                window.click("OK");
                window.point_at(egui::Pos2::ZERO);
            }
            misfits
                .extend(window.misfits().into_iter().take(3).map(|misfit| format!("{text:.40} at {size:?}: {misfit}")));
        }
    }
    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}
