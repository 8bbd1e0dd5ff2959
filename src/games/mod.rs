//! The list of games. Each has a folder with its rules, text, board and panel.

pub mod cat_and_mouse;
pub mod chomp;
pub mod game_graph;
pub mod hackenbush;
pub mod kayles;
pub mod nim;
pub mod poset;
pub mod rule;
pub mod sprouts;
pub mod takeaway;
pub mod wythoff;

use crate::kit::Entry;

/// A line of the window's list each: the game that the line is named for, and then its variants.
pub static FAMILIES: &[&[&Entry]] = &[
    &[&takeaway::ENTRY],
    &[&nim::ENTRY, &nim::moore::ENTRY, &nim::fibonacci::ENTRY],
    &[&kayles::ENTRY],
    &[&wythoff::ENTRY, &wythoff::lattice::ENTRY],
    &[&chomp::ENTRY],
    &[&poset::ENTRY],
    &[&hackenbush::ENTRY],
    &[&sprouts::ENTRY, &sprouts::brussels::ENTRY],
    &[&cat_and_mouse::ENTRY],
    &[&game_graph::ENTRY],
    &[&rule::ENTRY],
];
