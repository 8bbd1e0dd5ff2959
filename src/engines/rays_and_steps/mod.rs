//! Games on two piles, in which a move subtracts a step or any multiple of a ray.

pub mod bits;
pub mod rows;
pub mod values;

/// Moves that take `first`, and then `then` any number of times more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    pub first: Piles,
    pub then: Option<Piles>,
}

impl Offset {
    pub const fn step(first: Piles) -> Self {
        Self { first, then: None }
    }

    pub const fn ray(first: Piles) -> Self {
        Self { first, then: Some(first) }
    }

    /// Whether it gives a move anywhere in a table of this size.
    pub fn fits_in(self, size: Piles) -> bool {
        self.first[0] < size[0] && self.first[1] < size[1]
    }

    /// Whether one move can take exactly these amounts. The offset must be a plain step or ray.
    pub fn takes(self, taken: Piles) -> bool {
        let times = if self.then.is_some() { reach(taken, self.first) } else { 1 };
        times > 0 && PileTake::along(self.first, times).0 == taken
    }
}

/// The game of these plain steps and rays, in the rule language.
pub fn as_rule_file(offsets: &[Offset]) -> String {
    let line = |&Offset { first: [across, up], then }: &Offset| match then {
        Some(_) => format!("take {across} * k, {up} * k for k in 1..\n"),
        None => format!("take {across}, {up}\n"),
    };
    format!("position x, y\n{}", offsets.iter().map(line).collect::<String>())
}

pub const MOST_OFFSETS: usize = 64;

/// Kittens, then puppies: the lattice point (x, y).
pub type Piles = [u64; 2];

/// How many kittens and how many puppies are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PileTake(pub [u64; 2]);

/// How many steps along a ray the piles allow.
pub fn reach(at: Piles, ray: [u64; 2]) -> u64 {
    (0..2).filter(|&axis| ray[axis] > 0).map(|axis| at[axis] / ray[axis]).min().unwrap_or(0)
}

/// The cells in a table of this size.
pub fn area([across, up]: Piles) -> u64 {
    across.saturating_mul(up)
}

/// Returns the size of table needed to hold `at`, or `None` if `size` already does. It includes a margin, so that
/// panning does not rebuild the table at every step.
pub fn size_to_cover(size: Piles, at: Piles) -> Option<Piles> {
    let with_margin = |pile: u64| {
        (pile + 1).next_multiple_of(if pile < 1024 {
            (pile + 1).next_power_of_two().max(64)
        } else {
            (pile / 8).next_power_of_two()
        })
    };
    (at[0] >= size[0] || at[1] >= size[1]).then(|| {
        let own = at.map(with_margin);
        Some([own[0].max(size[0]), own[1].max(size[1])])
            .filter(|&both| area(both) / 4 <= area(own).saturating_add(area(size)))
            .unwrap_or(own)
    })
}

impl PileTake {
    pub fn along(ray: [u64; 2], steps: u64) -> Self {
        Self(ray.map(|step| step * steps))
    }
}
