//! graph6: the upper triangle of the adjacency matrix, six bits to a letter.

use super::NetworkBuilder;
use crate::text::TextError;

const HEADER: &str = ">>graph6<<";

/// Without its header, an ordinary word is not taken for a graph, though a few are valid as one.
pub fn is_graph6(text: &str) -> bool {
    let is_a_word = text.trim().chars().skip(1).all(|letter| letter.is_ascii_lowercase() || letter == '?');
    text.starts_with(HEADER) || !is_a_word && read(text).is_ok()
}

/// Points are numbered from 0, and each edge goes both ways.
pub(super) fn read(text: &str) -> Result<NetworkBuilder, TextError> {
    let mut lines = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.trim().trim_start_matches(HEADER)))
        .filter(|(_, line)| !line.is_empty());
    let (line, letters) = lines.next().ok_or_else(|| TextError::in_line(1, "the graph is missing"))?;
    if let Some(wrong) = letters.chars().find(|letter| !('?'..='~').contains(letter)) {
        let format = if letters.starts_with([':', '&']) { ". sparse6 and digraph6 are not read" } else { "" };
        return Err(TextError::in_line(line, format!("`{}` is no letter of graph6{format}", wrong.escape_debug())));
    }
    if let Some((second, _)) = lines.next() {
        return Err(TextError::in_line(second, "a second graph starts here, but a file can hold only one"));
    }
    let sixes: Vec<u8> = letters.bytes().map(|letter| letter - b'?').collect();
    let (skipped, length) = match sixes[..] {
        [63, 63, ..] => (2, 6),
        [63, ..] => (1, 3),
        _ => (0, 1),
    };
    let size = sixes
        .get(skipped..skipped + length)
        .ok_or_else(|| TextError::in_line(line, "the number of points is cut short"))?;
    let count = size.iter().fold(0u128, |count, &six| count << 6 | u128::from(six));
    let bits = &sixes[skipped + length..];
    let needed = (count * count.saturating_sub(1) / 2).div_ceil(6);
    if needed != bits.len() as u128 {
        return Err(TextError::in_line(
            line,
            format!("{count} points take {needed} letters after the size, not {}", bits.len()),
        ));
    }
    let mut builder = NetworkBuilder::default();
    for point in 0..count {
        builder.node(&point.to_string());
    }
    let pairs = (1..count as u32).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    for (_, (earlier, later)) in pairs.enumerate().filter(|(index, _)| bits[index / 6] >> (5 - index % 6) & 1 == 1) {
        builder.check_size(2).map_err(TextError::too_large)?;
        builder.edge(earlier, later, true);
    }
    Ok(builder)
}
