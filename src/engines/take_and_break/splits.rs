//! Going through many splits of a row quickly: marking their values, or looking for one.

use std::ops::Range;

pub const VALUES: usize = 1 << u16::BITS;
pub const BATCH: usize = 64;
/// Options are read a group at a time and then marked, since a read may have to wait for the marks before it.
const GROUP: usize = 8;
/// Rows whose splits are marked together, while no value is as large as `WIDTH`.
const ROWS: usize = 16;
const WIDTH: usize = 1024;

pub type Seen = [bool; VALUES + 1];
/// A heap with a rare value, and that value.
pub type Rare = (u32, u16);

/// The values on the two sides of each split of some pins, from one pin on the left.
pub struct Splits<'a> {
    pub left: &'a [u16],
    pub right: &'a [u16],
}

impl Splits<'_> {
    /// Returns how many there were.
    #[inline(always)]
    pub fn mark(&self, some: Range<usize>, seen: &mut Seen) -> usize {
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

/// `beside[heap]` is the value of what a split leaves beside that heap.
#[inline(always)]
pub fn mark_rare(rare: &[Rare], beside: &[u16], seen: &mut Seen) {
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

/// The splits with a rare side for the next few rows. The other sides then lie next to each other.
pub struct Ahead {
    sizes: Range<usize>,
    /// Which of the rare heaps are done.
    done: Range<usize>,
    /// A little apart, so that they do not crowd one place in the cache.
    rows: Box<[[bool; WIDTH + 64]; ROWS]>,
}

impl Default for Ahead {
    fn default() -> Self {
        Self { sizes: 0..0, done: 0..0, rows: Box::new([[false; WIDTH + 64]; ROWS]) }
    }
}

impl Ahead {
    /// For when the list of rare heaps is made anew.
    pub fn forget(&mut self) {
        self.sizes = 0..0;
    }

    /// Starts the marks of the next row, all below `span`, and returns which of the rare heaps they cover.
    #[inline(always)]
    pub fn begin(
        &mut self,
        values: &[u16],
        span: usize,
        rare: &[Rare],
        splitting: &[usize],
        seen: &mut Seen,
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
            (self.sizes, self.done) = (size..size + ROWS, first..end);
            self.rows.iter_mut().for_each(|row| row[..span].fill(false));
            splitting.iter().for_each(|taken| mark_rows(&mut self.rows, &rare[first..end], values, size - taken));
        }
        seen[..span].copy_from_slice(&self.rows[size - self.sizes.start][..span]);
        self.done.clone()
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn mark_rows(rows: &mut [[bool; WIDTH + 64]; ROWS], rare: &[Rare], values: &[u16], first_rest: usize) {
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
