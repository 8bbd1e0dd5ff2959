//! The trait for a game whose board can draw explanations.

use crate::kit::notation::Typed;
use crate::kit::{Board, DrawContext, Explanation, OverlayKind, OverlayName, View};
use std::marker::PhantomData;

pub trait Explanations: Board {
    /// An enum made by [`crate::kit::overlays`]. The board asks `view.visible.overlay(…)` how much of each to draw.
    type Overlay: OverlayKind;

    /// Whether the overlay has something to say of this game. Only then is it offered.
    fn applies(_view: &View<Self>, _overlay: Self::Overlay) -> bool {
        true
    }

    /// What an overlay says at a stage, counted from 1.
    fn explain(view: &View<Self>, overlay: Self::Overlay, stage: u64) -> Explanation;
}

pub trait DynExplanations: Sync {
    fn overlays(&self) -> &'static [OverlayName];
    fn applies(&self, context: DrawContext, name: &str) -> bool;
    /// `None` if the game has no overlay of that name.
    fn explain(&self, context: DrawContext, name: &str, stage: u64) -> Option<Explanation>;
}

pub const fn explanations<G: Explanations>() -> Option<&'static dyn DynExplanations> {
    Some(const { &Typed::<G>(PhantomData) })
}

impl<G: Explanations> DynExplanations for Typed<G> {
    fn overlays(&self) -> &'static [OverlayName] {
        G::Overlay::NAMES
    }

    fn applies(&self, context: DrawContext, name: &str) -> bool {
        View::new(context).zip(G::Overlay::named(name)).is_some_and(|(view, overlay)| G::applies(&view, overlay))
    }

    fn explain(&self, context: DrawContext, name: &str, stage: u64) -> Option<Explanation> {
        Some(G::explain(&View::new(context)?, G::Overlay::named(name)?, stage))
    }
}
