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
