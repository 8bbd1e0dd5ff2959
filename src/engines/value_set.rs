//! A set of Grundy values, with a bit for each, and the least value that several such sets lack.

#[derive(Clone, Default)]
pub struct ValueSet {
    blocks: Vec<Block>,
    /// The first block that can hold the least missing value.
    open: usize,
}

/// 4096 values. Along a line they come in dense bands, so most words are full in one set or another, and are skipped.
#[derive(Clone)]
struct Block {
    full_words: u64,
    words: [u64; 64],
}

impl Block {
    const EMPTY: Self = Self { full_words: 0, words: [0; 64] };
    const VALUES: usize = 64 * 64;
}

impl ValueSet {
    pub fn bytes_for(largest: u64) -> u64 {
        ((largest + 1) / Block::VALUES as u64 + 1) * size_of::<Block>() as u64 + 2 * size_of::<Self>() as u64
    }

    pub fn up_to(largest: usize) -> Self {
        let mut set = Self::default();
        set.make_room_for(largest);
        set
    }

    pub fn make_room_for(&mut self, largest: usize) {
        self.blocks.resize((largest + 1) / Block::VALUES + 1, Block::EMPTY);
    }

    /// Empties the set for values from `lowest` to `highest`, the only ones it will meet. Its least missing value is
    /// then not far below `lowest`.
    pub fn restart(&mut self, lowest: usize, highest: usize) {
        self.open = lowest / Block::VALUES;
        let end = self.blocks.len().min(highest / Block::VALUES + 1);
        self.blocks[self.open..end].fill(Block::EMPTY);
        self.blocks[self.open].full_words = (1 << (lowest / 64 % 64)) - 1;
    }

    #[inline(always)]
    pub fn insert(&mut self, value: u32) {
        let (block, word) = (&mut self.blocks[value as usize / Block::VALUES], value as usize / 64 % 64);
        block.words[word] |= 1 << (value % 64);
        if block.words[word] == u64::MAX {
            block.full_words |= 1 << word;
            self.open += self.blocks[self.open..].iter().take_while(|block| block.full_words == u64::MAX).count();
        }
    }

    /// The least value that is in none of the sets, and not among `others`.
    #[inline(always)]
    pub fn least_missing<'a>(
        sets: impl Iterator<Item = &'a Self> + Clone,
        others: impl Iterator<Item = u32> + Clone,
    ) -> u32 {
        let mut block = sets.clone().fold(0, |first, set| first.max(set.open));
        loop {
            let mut open = !sets.clone().fold(0, |full, set| full | set.blocks[block].full_words);
            // Most of the first few words are full between the sets. Testing them together saves a branch for each.
            let mut rest = open;
            for _ in 0..4 {
                let index = rest.trailing_zeros() as usize % 64;
                let seen = sets.clone().fold(0, |seen, set| seen | set.blocks[block].words[index]);
                open &= !(u64::from(seen == u64::MAX) << index);
                rest &= rest.wrapping_sub(1);
            }
            while open != 0 {
                let index = open.trailing_zeros() as usize % 64;
                let seen = sets.clone().fold(0, |seen, set| seen | set.blocks[block].words[index]);
                let word = (64 * block + index) as u32;
                let bit = |value: u32| u64::from(value / 64 == word) << (value % 64);
                match others.clone().fold(seen, |seen, value| seen | bit(value)) {
                    u64::MAX => open &= open - 1,
                    seen => return 64 * word + seen.trailing_ones(),
                }
            }
            block += 1;
        }
    }
}
