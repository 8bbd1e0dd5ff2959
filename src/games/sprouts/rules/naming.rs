//! Names the shared spots by the structure of their land alone, so that a position read off a picture is encoded
//! exactly like the same position reached by the rules.
//!
//! This is colour refinement: each spot is repeatedly hashed with the boundaries round its corners. Spots that still
//! tie are assumed to be symmetric. If they were not, a position would have two encodings, both correct.

use super::code::{self, SHARED};
use super::{END_BOUNDARY, END_REGION};
use itertools::Itertools;

fn mixed(hash: u64, more: u64) -> u64 {
    let product = (hash.rotate_left(23) ^ more).wrapping_add(0x632b_e59b_d9b4_e019).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// The land's names must run from the first without a gap.
pub fn name_by_shape(land: &mut [u8]) {
    let count = land.iter().filter(|&&byte| code::is_shared(byte)).count() / 2;
    let (mut colours, mut classes) = (vec![0u64; count], 1);
    while classes < count {
        colours = refined(land, &colours);
        let sorted = colours.iter().copied().sorted_unstable().collect_vec();
        let before = std::mem::replace(&mut classes, sorted.iter().dedup().count());
        if classes <= before
            && let Some((tied, _)) = sorted.iter().tuple_windows().find(|(one, next)| one == next)
        {
            if let Some(colour) = colours.iter_mut().find(|colour| *colour == tied) {
                *colour = mixed(*colour, 1);
            }
            classes += 1;
        }
    }
    for byte in land.iter_mut().filter(|byte| code::is_shared(**byte)) {
        let own = usize::from(*byte - SHARED);
        *byte = SHARED + (0..count).filter(|&other| (colours[other], other) < (colours[own], own)).count() as u8;
    }
}

fn refined(land: &[u8], colours: &[u64]) -> Vec<u64> {
    let mut refined = colours.to_vec();
    let seen_from = |boundary: &[u8], place: usize, backwards: bool| {
        let length = boundary.len();
        (0..length).fold(0, |hash, step| {
            match boundary[(place + if backwards { length - step } else { step }) % length] {
                byte if code::is_shared(byte) => mixed(hash, !colours[usize::from(byte - SHARED)]),
                byte => mixed(hash, if backwards { code::mirrored(byte, length) } else { byte }.into()),
            }
        })
    };
    for boundaries in code::split(land, END_REGION).map(|region| code::split(region, END_BOUNDARY)) {
        let corners = boundaries.flat_map(|boundary| (0..boundary.len()).map(move |place| (boundary, place)));
        let views = corners
            .map(|(boundary, place)| (boundary[place], [false, true].map(|way| seen_from(boundary, place, way))))
            .collect_vec();
        let whole = [0, 1].map(|way| views.iter().fold(0u64, |sum, (_, view)| sum.wrapping_add(view[way])));
        for (byte, view) in views.into_iter().filter(|(byte, _)| code::is_shared(*byte)) {
            let colour = &mut refined[usize::from(byte - SHARED)];
            *colour = colour.wrapping_add(mixed(whole[0], view[0]).min(mixed(whole[1], view[1])));
        }
    }
    refined
}
