//! Solves bars of three rows or three columns.
//!
//! For given second and third rows, at most one length of top row makes the bar green: the shortest from which no bite
//! leaves green. A bite in the third row keeps the first two rows, and a bite in the second keeps the first, so that
//! length is the least one missing from two sets.

use super::Bar;
use crate::solver::{Claim, Meter, Outcome, Play, Stop};

const LONGEST: u32 = u16::MAX as u32;
const SECONDS_AT_ONCE: usize = 64;

pub struct ThreeRows {
    /// The longest that each row may be.
    outline: [u32; 3],
    /// `tops[third][second - third]` is the length of top row that makes the bar green, or 0 if there is none.
    tops: Vec<Vec<u16>>,
    _claim: Claim,
}

pub fn rows_of(bar: &Bar) -> Option<[u32; 3]> {
    let transposed = (bar.height() > 3 && bar.width() <= 3).then(|| bar.transposed());
    let bar = transposed.as_ref().unwrap_or(bar);
    (bar.height() <= 3 && bar.width() <= LONGEST).then(|| [0, 1, 2].map(|row| bar.row(row)))
}

/// For each length of the second row, the tops that are green with some shorter third row.
struct UsedTops {
    /// The sets, interleaved as `words[word * seconds + second]`, because neighbouring sets are read at the same word.
    words: Vec<u64>,
    seconds: usize,
}

impl ThreeRows {
    pub fn build(rows: [u32; 3], known: Option<&Self>, play: Play, meter: &mut Meter) -> Result<Self, Stop> {
        // A small table serves its neighbours too, as a bar is resized.
        let outline = rows.map(|row| if row < 512 { row.next_multiple_of(64) } else { row });
        let [top, second, third] = outline.map(|row| row as usize);
        let (width, seconds) = (top / 64 + 2, second + 1);
        let (cells, cell_steps) = ((third + 1) * (seconds - third / 2), 12 + top / 1000);
        let (mut claim, _sets) = (meter.claim(0)?, meter.claim((8 * width * seconds) as u64)?);
        drop(meter.claim(cells as u64 / 2)?);
        meter.expect((cells * cell_steps / 3) as u64)?;
        let mut used = UsedTops { words: vec![0; width * seconds + SECONDS_AT_ONCE], seconds };
        // The top is never shorter than the second row, nor empty.
        for second in 0..seconds {
            (0..second / 64).for_each(|word| used.words[word * seconds + second] = u64::MAX);
            used.words[second / 64 * seconds + second] = (1 << (second % 64)) - 1;
        }
        used.words[0] = if play == Play::Misere { 0b11 } else { 0b01 };
        let mut with_equal_rows = vec![0u64; width];
        let mut beside = Vec::new();
        let mut tops = Vec::new();
        let mut found = vec![0; seconds];
        for third in 0..=third {
            beside.clone_from(&with_equal_rows);
            let known = known.and_then(|known| known.tops.get(third)).map_or(&[][..], Vec::as_slice);
            let count = green_tops(third, top, known, &mut beside, &mut used, &mut found);
            let found = &found[..count];
            meter.spend(
                (50 + width + found.len() * 12 + found.len().saturating_sub(known.len()) * (cell_steps - 12)) as u64,
            )?;
            let kept = found.iter().rposition(|&top| top != 0).map_or(0, |last| last + 1);
            meter.grow(&mut claim, 24 + 2 * kept as u64)?;
            tops.push(found[..kept].to_vec());
            match usize::from(found[0]) {
                0 => {}
                // Every longer third row can be bitten down to this rectangle.
                top if top == third => break,
                top => with_equal_rows[top / 64] |= 1 << (top % 64),
            }
        }
        Ok(Self { outline, tops, _claim: claim })
    }

    pub fn outcome(&self, rows @ [top, second, third]: [u32; 3]) -> Option<Outcome> {
        let green_top = self.tops.get(third as usize).and_then(|tops| tops.get((second - third) as usize));
        rows.iter()
            .zip(self.outline)
            .all(|(&row, longest)| row <= longest)
            .then(|| Outcome::green_if(green_top == Some(&(top as u16))))
    }
}

/// Writes to `found` the green top for this third row and each second row in turn, and returns how many it wrote.
/// `beside` holds the tops from which a bite in the second row leaves green. A top that is `known` from another table
/// is not searched for.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn green_tops(
    third: usize,
    longest: usize,
    known: &[u16],
    beside: &mut [u64],
    used: &mut UsedTops,
    found: &mut [u16],
) -> usize {
    let UsedTops { words, seconds } = used;
    let (seconds, mut open) = (*seconds, third / 64);
    for (first, found) in (third..seconds).step_by(SECONDS_AT_ONCE).zip(found.chunks_mut(SECONDS_AT_ONCE)) {
        open += beside[open..].iter().take_while(|&&word| word == u64::MAX).count();
        // Neighbouring seconds have tops close together, so the words below those are passed for all of them at once.
        let mut least = open.max(first / 64);
        let common = |word: usize| {
            words[word * seconds + first..][..SECONDS_AT_ONCE].iter().fold(u64::MAX, |all, own| all & own)
        };
        while beside[least] | common(least) == u64::MAX {
            least += 1;
        }
        for (second, found) in (first..seconds).zip(found) {
            let mut word = least.max(known.get(second - third).map_or(0, |&top| usize::from(top).min(longest) / 64));
            while beside[word] | words[word * seconds + second] == u64::MAX {
                word += 1;
            }
            let own = &mut words[word * seconds + second];
            let bit = (beside[word] | *own).trailing_ones();
            let top = 64 * word + bit as usize;
            *found = if top > longest { 0 } else { top as u16 };
            if top <= longest {
                beside[word] |= 1 << bit;
                *own |= 1 << bit;
            }
            // Every longer second row can be bitten down to this bar, from the top.
            if top == second {
                return second - third + 1;
            }
        }
    }
    seconds - third
}
