//! The spots and curves of a pencil game, as a TOML table.

use super::keys::{integer, list, real, short};
use crate::figure::Point;
use crate::games::sprouts::board::paper::{Curve, Paper};
use toml_edit::{InlineTable, Value};

fn reals(value: &Value) -> Option<Vec<f64>> {
    value.as_array()?.iter().map(real).collect()
}

fn points(numbers: &[f64]) -> Option<Vec<Point>> {
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some(pairs.iter().map(|&[x, y]| Point::new(x, y)).collect())
}

/// `None` unless play could have made it.
pub fn read(value: &Value) -> Option<Paper> {
    let table = value.as_inline_table()?;
    let curve = |row: &Value| {
        let numbers = reals(row)?;
        let (&[from, to, first_arm, last_arm], bends) = numbers.split_first_chunk()?;
        Some(Curve {
            ends: [from as usize, to as usize],
            arms: [first_arm as u8, last_arm as u8],
            bends: points(bends)?,
        })
    };
    let flag = |key| table.get(key).map_or(Some(false), Value::as_bool);
    let curves = table.get("curves").map_or(Some(Vec::new()), |rows| rows.as_array()?.iter().map(curve).collect())?;
    let spots = points(&reals(table.get("spots")?)?)?;
    let paper = Paper { is_rough: flag("rough")? && !curves.is_empty(), spots, curves, has_crosses: flag("crosses")? };
    Some(paper).filter(Paper::is_sound).map(Paper::with_short_segments)
}

pub fn write(paper: &Paper) -> Value {
    let numbers = |points: &[Point]| points.iter().flat_map(|point| [point.x, point.y]).map(short).collect::<Vec<_>>();
    let curve = |curve: &Curve| {
        let head = [curve.ends[0] as u64, curve.ends[1] as u64, curve.arms[0].into(), curve.arms[1].into()];
        list(head.map(integer).into_iter().chain(numbers(&curve.bends)))
    };
    let mut table = InlineTable::from_iter([
        ("spots", list(numbers(&paper.spots))),
        ("curves", list(paper.curves.iter().map(curve))),
    ]);
    table.extend([("crosses", paper.has_crosses), ("rough", paper.is_rough)].into_iter().filter(|&(_, is_set)| is_set));
    table.into()
}
