//! The inner loops over the splits of a row: marking their values, or searching for one value.

use std::ops::Range;

pub const VALUE_COUNT: usize = 1 << u16::BITS;
pub const BATCH: usize = 64;
/// Options are read a group at a time and then marked, since a read may have to wait for the marks before it.
const GROUP: usize = 8;
/// The number of rows whose splits are marked together, as long as every value is below `WIDTH`.
const ROWS: usize = 16;
const WIDTH: usize = 1024;

/// For each value, whether an option has it.
pub type ValueMarks = [bool; VALUE_COUNT + 1];
/// A heap with a rare value, and that value.
pub type RareHeap = (u32, u16);

/// The values on the two sides of each split of a row, starting with the split that has one pin on the left.
pub struct Splits<'a> {
    pub left: &'a [u16],
    pub right: &'a [u16],
}

impl Splits<'_> {
    /// Marks the values of a range of the splits, and returns how many splits that was.
    #[inline(always)]
    pub fn mark(&self, some: Range<usize>, seen: &mut ValueMarks) -> usize {
        let some = some.start.min(self.left.len())..some.end.min(self.left.len());
        let ((left, last_left), (right, last_right)) =
            (self.left[some.clone()].as_chunks::<GROUP>(), self.right[some.clone()].as_chunks::<GROUP>());
        for (&(mut options), right) in left.iter().zip(right) {
            options.iter_mut().zip(right).for_each(|(option, right)| *option ^= right);
            for option in options {
                seen[usize::from(option)] = true;
            }
        }
        last_left.iter().zip(last_right).for_each(|(left, right)| seen[usize::from(left ^ right)] = true);
        some.len()
    }

    /// Whether a split from `first` on has this value, and how many were tried.
    #[inline(always)]
    pub fn find(&self, value: u16, first: usize) -> (bool, usize) {
        let first = first.min(self.left.len());
        let ((left, last_left), (right, last_right)) =
            (self.left[first..].as_chunks::<BATCH>(), self.right[first..].as_chunks::<BATCH>());
        for (batch, (left, right)) in left.iter().zip(right).enumerate() {
            let mut is_there = false;
            for split in 0..BATCH {
                is_there |= left[split] ^ right[split] == value;
            }
            if is_there {
                return (true, (batch + 1) * BATCH);
            }
        }
        (last_left.iter().zip(last_right).any(|(left, right)| left ^ right == value), self.left.len() - first)
    }
}

/// Marks the value of each split with a rare side. `beside[heap]` is the value of the side opposite `heap`.
#[inline(always)]
pub fn mark_rare(rare: &[RareHeap], beside: &[u16], seen: &mut ValueMarks) {
    let (groups, rest) = rare.as_chunks::<GROUP>();
    for group in groups {
        let mut options = [0; GROUP];
        for (option, &(heap, value)) in options.iter_mut().zip(group) {
            *option = value ^ beside[heap as usize];
        }
        for option in options {
            seen[usize::from(option)] = true;
        }
    }
    rest.iter().for_each(|&(heap, value)| seen[usize::from(value ^ beside[heap as usize])] = true);
}

/// Marks the splits with a rare side for several rows at once, which is faster because their other sides are adjacent
/// in memory.
pub struct Lookahead {
    sizes: Range<usize>,
    /// The indices of the rare heaps that `rows` accounts for.
    done: Range<usize>,
    /// The marks of each row, padded so that the rows do not compete for the same cache lines.
    rows: Box<[[bool; WIDTH + 64]; ROWS]>,
}

impl Default for Lookahead {
    fn default() -> Self {
        Self { sizes: 0..0, done: 0..0, rows: Box::new([[false; WIDTH + 64]; ROWS]) }
    }
}

impl Lookahead {
    /// Discards the marks. It must be called whenever the list of rare heaps is rebuilt.
    pub fn forget(&mut self) {
        self.sizes = 0..0;
    }

    /// Starts the marks of the next row, all below `span`, and returns which of the rare heaps they cover.
    #[inline(always)]
    pub fn begin(
        &mut self,
        values: &[u16],
        span: usize,
        rare: &[RareHeap],
        splitting: &[usize],
        seen: &mut ValueMarks,
    ) -> Range<usize> {
        let size = values.len();
        if span > WIDTH || rare.len() < 2 * ROWS || size < 16 * ROWS + 2 * splitting.last().unwrap_or(&0) {
            seen[..span].fill(false);
            return 0..0;
        } else if !self.sizes.contains(&size) {
            // A smaller heap would leave a row that is not known yet, and from the middle on a split may be barred.
            let middle = (size - splitting.last().unwrap_or(&0)) / 2;
            let [first, end] =
                [ROWS, middle.max(ROWS)].map(|limit| rare.partition_point(|&(heap, _)| (heap as usize) < limit));
            self.sizes = size..size + ROWS;
            self.done = first..end;
            self.rows.iter_mut().for_each(|row| row[..span].fill(false));
            splitting.iter().for_each(|taken| mark_rows(&mut self.rows, &rare[first..end], values, size - taken));
        }
        seen[..span].copy_from_slice(&self.rows[size - self.sizes.start][..span]);
        self.done.clone()
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn mark_rows(rows: &mut [[bool; WIDTH + 64]; ROWS], rare: &[RareHeap], values: &[u16], first_rest: usize) {
    for &(heap, value) in rare {
        let others = &values[first_rest - heap as usize..][..ROWS];
        // Four values to a word, so that all are read before any is marked.
        let mut words = [u64::from(value) * 0x0001_0001_0001_0001; ROWS / 4];
        for (word, four) in words.iter_mut().zip(others.as_chunks::<4>().0) {
            *word ^=
                u64::from(four[0]) | u64::from(four[1]) << 16 | u64::from(four[2]) << 32 | u64::from(four[3]) << 48;
        }
        for (index, row) in rows.iter_mut().enumerate() {
            row[(words[index / 4] >> (16 * (index % 4))) as usize % WIDTH] = true;
        }
    }
}
