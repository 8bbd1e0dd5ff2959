//! Reading a forest: `0-1 1-2`, a chain `0-1-2`, a stalk `GGG`, or `none`.

use super::forest::NoForest;
use super::{Forest, MOST_EDGES};
use crate::games::text::{Reader, TextError};
use crate::words::{abridged, nearest};
use std::ops::Range;

pub fn read(reader: &mut Reader) -> Result<Forest, TextError> {
    let bracketed = reader.eat('(');
    let start = reader.here();
    let (pairs, places): (Vec<_>, Vec<_>) = match reader.word() {
        Some(word) if word.eq_ignore_ascii_case("none") => Default::default(),
        Some(word) => {
            check_colours(reader, word, reader.since(start))?;
            check_count(reader, word.len(), start)?;
            (0..word.len() as u32).map(|point| ([point, point + 1], reader.since(start))).unzip()
        }
        None => read_edges(reader)?.into_iter().unzip(),
    };
    if bracketed {
        reader.close_bracket()?;
    }
    Forest::join(&pairs).map_err(|fault| match fault {
        NoForest::Cycle(index) => {
            let [a, b] = pairs[index];
            reader.limit(places[index].clone(), format!("edge {a}-{b} closes a cycle, and only trees can be played"))
        }
        NoForest::Floating(index) => {
            let [a, b] = pairs[index];
            let cause = format!("edge {a}-{b} does not reach the ground, which is point 0");
            reader.mistake(places[index].clone(), cause).suggesting(reader.replaced(start..start, &format!("0-{a} ")))
        }
    })
}

type PlacedPair = ([u32; 2], Range<usize>);

fn read_edges(reader: &mut Reader) -> Result<Vec<PlacedPair>, TextError> {
    let mut edges = Vec::new();
    loop {
        let mut start = reader.here();
        let mut from = read_point(reader)?;
        if reader.peek() != Some('-') {
            let place = reader.since(start);
            return Err(reader.mend(
                place,
                "an edge needs two points with `-` between them",
                &format!("{from}-{}", u64::from(from) + 1),
            ));
        }
        while reader.eat('-') {
            let next_start = reader.here();
            let to = read_point(reader)?;
            let colour_start = reader.here();
            if reader.touches()
                && let Some(colour) = reader.word()
            {
                check_colours(reader, colour, reader.since(colour_start))?;
                if colour.len() > 1 {
                    return Err(reader.mend(reader.since(colour_start), "an edge has one colour", ""));
                }
            }
            edges.push(([from, to], reader.since(start)));
            check_count(reader, edges.len(), start)?;
            (from, start) = (to, next_start);
        }
        if !(reader.eat(',') || reader.at_number()) {
            return Ok(edges);
        }
    }
}

fn read_point(reader: &mut Reader) -> Result<u32, TextError> {
    let start = reader.here();
    let point = reader.number("a point's number")?;
    u32::try_from(point)
        .map_err(|_| reader.limit(reader.since(start), format!("a point's number can be at most {}", u32::MAX)))
}

fn check_count(reader: &Reader, edges: usize, start: usize) -> Result<(), TextError> {
    if edges > MOST_EDGES {
        return Err(reader.limit(reader.since(start), format!("a drawing can have at most {MOST_EDGES} edges")));
    }
    Ok(())
}

fn check_colours(reader: &Reader, letters: &str, place: Range<usize>) -> Result<(), TextError> {
    if letters.chars().any(|letter| !"BRGbrg".contains(letter)) {
        let cause = format!("`{}` is no colour: an edge is plain, or marked G", abridged(letters, 24));
        return Err(reader.mend(place, cause, nearest(letters, ["none"]).unwrap_or("G")));
    }
    if letters.contains(['B', 'R', 'b', 'r']) {
        return Err(reader.limit(place, "only edges that either player may cut can be played, not blue or red ones"));
    }
    Ok(())
}
