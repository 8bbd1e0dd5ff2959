//! A graph as JSON or a Python literal: networkx's nodes and links, a dict of lists, or a list of edges.

use super::file::FORMATS;
use super::table::{self, TableRow};
use super::{NetworkBuilder, heading, python};
use crate::text::{TextError, abridged, joined};
use itertools::Itertools;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::{Map, Value};
use std::borrow::Cow;

/// The longest text in bytes. It is parsed into a tree, which takes many times its size.
const LARGEST: usize = 16_000_000;
const END_KEYS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];

pub(super) fn read(text: &str) -> Result<NetworkBuilder, TextError> {
    if text.len() > LARGEST {
        return Err(TextError::too_large(format!("a graph in brackets can have at most {} MB", LARGEST / 1_000_000)));
    }
    let json =
        if serde_json::from_str::<IgnoredAny>(text).is_ok() { Cow::from(text) } else { python::as_json(text).into() };
    let value: Value = serde_json::from_str(&json).map_err(|error| {
        TextError::in_line(
            error.line(),
            format!("this is in brackets, but is neither JSON nor a Python list or dict. {FORMATS}"),
        )
    })?;
    if value.as_object().is_some_and(|keys| Some(keys.len()) != written_keys(&json)) {
        return Err(TextError::in_whole("a key is given twice. Put all of a node's moves into one list"));
    }
    let mut builder = NetworkBuilder::default();
    match &value {
        Value::Object(graph) if let Some(Value::Array(edges)) = graph.get("links").or(graph.get("edges")) => {
            nodes_and_links(graph, edges, &mut builder)
        }
        Value::Object(lists) => dict_of_lists(lists, &mut builder),
        Value::Array(edges) if edges.iter().all(Value::is_array) => return list_of_pairs(edges, text.contains('(')),
        Value::Array(edges) => edges.iter().try_for_each(|edge| add_edge(edge, false, &mut builder)),
        other => Err(unexpected(other, "a graph")),
    }?;
    Ok(builder)
}

/// Counts the keys of an object, including the duplicates that parsing into a map would drop.
fn written_keys(json: &str) -> Option<usize> {
    struct Counter;
    impl<'de> Visitor<'de> for Counter {
        type Value = usize;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<usize, A::Error> {
            std::iter::from_fn(|| map.next_entry::<IgnoredAny, IgnoredAny>().transpose())
                .process_results(|entries| entries.count())
        }
    }
    serde_json::Deserializer::from_str(json).deserialize_map(Counter).ok()
}

fn unexpected(value: &Value, wanted: &str) -> TextError {
    let shapes = "JSON and Python are read as networkx's nodes and links, a dict of lists, or a list of edges";
    TextError::in_whole(format!("`{}` is not {wanted}. {shapes}", abridged(&value.to_string(), 40)))
}

fn name(value: &Value) -> Result<String, TextError> {
    match value {
        Value::String(name) => Ok(name.clone()),
        Value::Number(number) if !number.is_f64() => Ok(number.to_string()),
        _ => Err(unexpected(value, "the name of a node")),
    }
}

/// Where only a node can stand, a list of numbers is one, as networkx writes the points of a grid.
fn name_or_tuple(value: &Value) -> Result<String, TextError> {
    match value {
        Value::Array(items) => Ok(format!("({})", joined(items.iter().map(name).try_collect::<_, Vec<_>, _>()?, ", "))),
        _ => name(value),
    }
}

fn add_edge(edge: &Value, both_ways: bool, builder: &mut NetworkBuilder) -> Result<(), TextError> {
    let ends = match edge.as_array().map(Vec::as_slice) {
        Some([from, to]) => Some([from, to]),
        _ => END_KEYS.iter().find_map(|[from, to]| Some([edge.get(from)?, edge.get(to)?])),
    };
    let [from, to] = ends.ok_or_else(|| unexpected(edge, "an edge"))?;
    let (from, to) = (builder.node(&name_or_tuple(from)?), builder.node(&name_or_tuple(to)?));
    builder.edge(from, to, both_ways);
    Ok(())
}

fn nodes_and_links(graph: &Map<String, Value>, edges: &[Value], builder: &mut NetworkBuilder) -> Result<(), TextError> {
    let is_directed = match graph.get("directed") {
        None => true,
        Some(flag) => flag.as_bool().ok_or_else(|| unexpected(flag, "true or false"))?,
    };
    let nodes = graph.get("nodes").or(graph.get("vertices"));
    if let Some(start) = ["start", "initial", "root"].iter().find_map(|key| graph.get(*key)) {
        builder.node(&name_or_tuple(start)?);
    }
    if let Some(nodes) = nodes {
        let nodes = nodes.as_array().ok_or_else(|| unexpected(nodes, "a list of nodes"))?;
        for node in nodes {
            builder.node(&name_or_tuple(node.get("id").unwrap_or(node))?);
        }
        if builder.node_count() != nodes.len() {
            return Err(TextError::in_whole("two of the nodes have one name, or the start is none of them"));
        }
    }
    let declared = builder.node_count();
    for edge in edges {
        add_edge(edge, !is_directed, builder)?;
        if nodes.is_some() && builder.node_count() > declared {
            return Err(unexpected(edge, "an edge between two of the listed nodes"));
        }
    }
    Ok(())
}

fn dict_of_lists(lists: &Map<String, Value>, builder: &mut NetworkBuilder) -> Result<(), TextError> {
    if END_KEYS.iter().any(|keys| keys.iter().all(|key| lists.contains_key(*key))) || lists.contains_key("nodes") {
        return Err(TextError::in_whole(format!("these look like columns or lists of nodes, not of moves. {FORMATS}")));
    }
    let mut has_a_path = lists.len() == 1;
    for (from, list) in lists {
        let names: Vec<String> = match list {
            Value::Array(names) => names.iter().map(name).try_collect()?,
            // networkx's dict of dicts has the data of each edge under its end.
            Value::Object(edges) if edges.values().all(Value::is_object) => edges.keys().cloned().collect(),
            _ => return Err(unexpected(list, "a list of nodes")),
        };
        let from = builder.node(from);
        for name in names {
            has_a_path |= lists.contains_key(&name);
            let to = builder.node(&name);
            builder.edge(from, to, false);
        }
    }
    if has_a_path {
        return Ok(());
    }
    Err(TextError::in_whole(
        "these look like columns of data, since no listed name is a key. If they are moves, give each node a key, as in \"b\": []",
    ))
}

/// A tuple may have a weight, a label or data after its two ends, as in SageMath. A list is just the two.
fn list_of_pairs(edges: &[Value], are_tuples: bool) -> Result<NetworkBuilder, TextError> {
    let lists = edges.iter().filter_map(Value::as_array).collect_vec();
    let is_edge = |items: &&Vec<Value>| items.len() == 2 || are_tuples && items.len() == 3;
    if !lists.iter().all(is_edge) || !are_tuples && may_be_neighbours(&lists) {
        return Err(TextError::in_whole(
            "this may be a matrix or lists of neighbours. Write those as a dict, such as {0: [1, 2], 1: [2]}, \
             and edges as tuples, such as [(0, 1), (0, 2)]",
        ));
    }
    let rows: Vec<Vec<String>> =
        lists.iter().map(|items| items[..2].iter().map(name_or_tuple).collect()).try_collect()?;
    // A spreadsheet's rows keep their heading when they are turned into JSON.
    if rows.first().is_some_and(|row| heading::is_surely_a_heading(row)) {
        return table::read((1..).zip(rows).map(|(line, cells)| Ok(TableRow { line, cells, suspect_cell: None })));
    }
    let mut builder = NetworkBuilder::default();
    for ends in rows {
        let (from, to) = (builder.node(&ends[0]), builder.node(&ends[1]));
        builder.edge(from, to, false);
    }
    Ok(builder)
}

/// Whether list `i` could be the two neighbours of node `i`, counted from 0 or from 1, or a row of a 2 × 2 matrix.
fn may_be_neighbours(lists: &[&Vec<Value>]) -> bool {
    let number = |value: &Value| name(value).ok()?.parse::<usize>().ok();
    let fits_from = |first: usize| {
        let is_other_node =
            |own: usize, to: usize| (to != own || lists.len() == 2) && (first..first + lists.len()).contains(&to);
        (first..)
            .zip(lists)
            .all(|(own, list)| list.iter().all(|to| number(to).is_some_and(|to| is_other_node(own, to))))
    };
    !lists.is_empty() && (fits_from(0) || lists.len() > 2 && fits_from(1))
}
