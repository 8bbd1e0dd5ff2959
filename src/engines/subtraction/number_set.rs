//! Sets of numbers, and the sums of a member of one set and a member of another.

use std::ops::Range;

pub const WORDS: usize = 32;
/// How many sums are marked together. Their bits fit in the vector registers.
pub const BLOCK: usize = 64 * WORDS;

/// A bit for each of `BLOCK` consecutive numbers.
pub type Block = [u64; WORDS];

/// A set that is held twice, as lists and as bits, so that it can be either term of a sum.
pub struct NumberSet {
    /// The members by their remainder on division by 8, ascending.
    lists: [Vec<u32>; 8],
    /// The bits of the members, with an empty block before them and after them.
    bytes: Vec<u8>,
    /// One more than the largest member.
    end: usize,
}

impl NumberSet {
    /// An empty set with room for the numbers below `limit`, which must fit in 32 bits.
    pub fn below(limit: usize) -> Self {
        Self { lists: Default::default(), bytes: vec![0; (limit + 2 * BLOCK) / 8 + 1], end: 0 }
    }

    /// Adds a number that is above all the members.
    #[inline(always)]
    pub fn push(&mut self, number: usize) {
        self.lists[number % 8].push(number as u32);
        self.bytes[(BLOCK + number) / 8] |= 1 << (number % 8);
        self.end = number + 1;
    }

    pub fn end(&self) -> usize {
        self.end
    }

    /// The members in a range, in no particular order.
    pub fn members(&self, within: Range<usize>) -> impl Iterator<Item = usize> {
        self.lists.iter().flat_map(move |list| part(list, &within)).map(|&member| member as usize)
    }

    pub fn size(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }

    pub fn count(&self, within: Range<usize>) -> usize {
        self.lists.iter().map(|list| part(list, &within).len()).sum()
    }
}

#[inline(always)]
fn part<'a>(list: &'a [u32], within: &Range<usize>) -> &'a [u32] {
    let list = &list[list.partition_point(|&member| (member as usize) < within.start)..];
    &list[..list.partition_point(|&member| (member as usize) < within.end)]
}

/// Which numbers of the block from `first` on are the sum of a member of `listed` in a range and a member of `other`.
///
/// Each listed member costs one pass over the block. Members with the same remainder need the bits of `other` shifted
/// alike, so whole bytes are gathered first and shifted once.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn sums(first: usize, listed: &NumberSet, within: Range<usize>, other: &NumberSet) -> Block {
    let mut marks = [0; WORDS];
    // No other member has a sum in the block, and these read no further than the empty blocks round `other`.
    let within = within.start.max((first + 1).saturating_sub(other.end))..within.end.min(first + BLOCK);
    for (remainder, list) in listed.lists.iter().enumerate() {
        let members = part(list, &within);
        if members.is_empty() {
            continue;
        }
        let start = BLOCK + first - remainder;
        let (mut gathered, mut last) = ([0u64; WORDS], 0);
        for &member in members {
            let bytes = &other.bytes[start / 8 - member as usize / 8..][..=BLOCK / 8];
            gathered.iter_mut().zip(bytes.as_chunks().0).for_each(|(word, &bytes)| *word |= u64::from_le_bytes(bytes));
            last |= bytes[BLOCK / 8];
        }
        let mut words = [last.into(); WORDS + 1];
        words[..WORDS].copy_from_slice(&gathered);
        for (index, marks) in marks.iter_mut().enumerate() {
            *marks |= words[index] >> (start % 8) | words[index + 1] << 1 << (63 - start % 8);
        }
    }
    marks
}
