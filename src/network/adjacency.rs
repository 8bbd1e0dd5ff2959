//! An adjacency list: each line is a node, and then the nodes that it leads to.

use super::NetworkBuilder;
use super::columns::split;
use super::file::FORMATS;
use super::lines::{non_empty_lines, sample};
use super::table::{TableRow, is_a_placeholder, placeholder_error};
use crate::text::{TextError, abridged};
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// Reads an adjacency list as networkx writes it, with spaces between the names.
pub(super) fn read(text: &str) -> Result<NetworkBuilder, TextError> {
    let mut builder = NetworkBuilder::default();
    for row in split(&text.replace(['\t', ','], " "), b' ') {
        let TableRow { cells, .. } = row?;
        builder.check_size(cells.len()).map_err(TextError::too_large)?;
        let nodes = cells.iter().map(|name| builder.node(name)).collect_vec();
        for &to in nodes.iter().skip(1) {
            builder.edge(nodes[0], to, false);
        }
    }
    Ok(builder)
}

/// The node and the rest of a line such as `a: b c`.
fn at_colon(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(':')?;
    (!name.contains([' ', '\t', ',', '"']) && rest.chars().next().is_none_or(char::is_whitespace))
        .then_some((name, rest))
}

pub fn has_colons(text: &str) -> bool {
    sample(text).next().is_some() && sample(text).all(|line| at_colon(line).is_some())
}

/// Reads lines such as `a: b c`. Notes look like that too, so names must be plain and some line must lead to another.
pub(super) fn read_with_colons(text: &str) -> Result<NetworkBuilder, TextError> {
    let mut builder = NetworkBuilder::default();
    let mut heads = FxHashSet::default();
    let mut listed = FxHashSet::default();
    for (number, line) in non_empty_lines(text) {
        let (head, rest) =
            at_colon(line).ok_or_else(|| TextError::in_line(number, "this line lacks the `:` of the others"))?;
        if head.eq_ignore_ascii_case("start") && rest.split_whitespace().count() == 1 {
            let advice =
                "If it names the start, delete it and put that node first. If it is a move, write the edges with `->`";
            return Err(TextError::in_line(
                number,
                format!("this may name the start, or be a move from `{head}`. {advice}"),
            ));
        }
        let from = builder.node(head);
        heads.insert(from);
        for name in rest.split([' ', '\t', ',']).filter(|name| !name.is_empty()) {
            if !name.chars().all(|letter| letter.is_alphanumeric() || "_-'".contains(letter)) {
                return Err(TextError::in_line(
                    number,
                    format!("`{}` is no plain name. {FORMATS}", abridged(name, 24)),
                ));
            }
            builder.check_size(1).map_err(TextError::too_large)?;
            let to = builder.node(name);
            if listed.insert(to)
                && is_a_placeholder(name)
                && !non_empty_lines(text).any(|(_, line)| at_colon(line).is_some_and(|(head, _)| head == name))
            {
                return Err(placeholder_error(number, name));
            }
            builder.edge(from, to, false);
        }
    }
    if heads.is_disjoint(&listed) {
        return Err(TextError::in_whole(
            "this looks like notes or settings, since no name after a colon has a line of its own. \
             If it is an adjacency list, give each node a line, as in `b:`",
        ));
    }
    Ok(builder)
}
