//! The trait for a game whose board can draw explanations.

use crate::kit::notation::Typed;
use crate::kit::{Board, DrawContext, Explanation, OverlayKind, OverlayName, View};
use std::marker::PhantomData;

pub trait Explanations: Board {
    /// An enum made by [`crate::kit::overlays`]. The board asks `view.visible.overlay(…)` how much of each to draw.
    type Overlay: OverlayKind;

    /// What an overlay says at a stage, counted from 1.
    fn explain(view: &View<Self>, overlay: Self::Overlay, stage: u64) -> Explanation;
}

pub trait DynExplanations: Sync {
    fn overlays(&self) -> &'static [OverlayName];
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

    fn explain(&self, context: DrawContext, name: &str, stage: u64) -> Option<Explanation> {
        let overlay = G::Overlay::ALL.iter().find(|overlay| overlay.name() == name)?;
        Some(G::explain(&View::new(context)?, *overlay, stage))
    }
}
