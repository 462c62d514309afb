//! The engine for chambers in which a whole rock fits in one word.
//!
//! A word read from the [rows](super::rows) holds eight rows of a chamber up to 7 wide, or four of
//! one up to 15 wide. With the rock in the same layout and the spare bits taken as walls, a push is
//! a rotation and a test for collision is one `&`:
//!
//! ```text
//!              row 2      row 1      row 0
//! cross     0b00001000_00011100_00001000
//! walls     0b10000000_10000000_10000000
//! ```
//!
//! A rock's first pushes happen above the tower, where only the walls matter, so they come from a
//! table. In the usual chamber that is two pushes in three.

use super::Jets;
use super::pile::Landing;
use super::rows::{Mask, flip, stride, word};

const MOST_TABLED_PUSHES: usize = 4;

pub(super) struct Narrow {
    stride: usize,
    gap: usize,
    walls: u64,
    tabled_pushes: usize,
    rocks: Vec<Rock>,
}

struct Rock {
    /// The rock after the tabled pushes, for each run of jets.
    pushed: [u64; 1 << MOST_TABLED_PUSHES],
    height: usize,
    /// The empty cells to the left of its lowest row.
    indent: u32,
}

impl Narrow {
    pub fn new(width: usize, left: usize, gap: usize, masks: &[Mask]) -> Option<Self> {
        let stride = stride(width);
        if masks.iter().any(|mask| mask.height() * stride > 8) {
            return None;
        }
        let in_word = |rows: &[u64]| {
            (0..).zip(rows).fold(0, |word, (row, bits)| word | bits << (8 * stride * row))
        };
        let walls = !in_word(&[(1 << width) - 1; 8][..8 / stride]);
        let tabled_pushes = MOST_TABLED_PUSHES.min(gap + 1);
        let rock = |mask: &Mask| {
            let start = in_word(&mask.rows) << left;
            let pushed = |jets: usize| {
                (0..tabled_pushes).fold(start, |rock, jet| push(rock, jets as u64 >> jet, walls))
            };
            let indent = mask.rows[0].trailing_zeros();
            Rock { pushed: std::array::from_fn(pushed), height: mask.height(), indent }
        };
        Some(Self { stride, gap, walls, tabled_pushes, rocks: masks.iter().map(rock).collect() })
    }

    /// Drops rocks until `log` reaches rock `last` or the pushes pass `most_pushes`, and returns
    /// the pushes. `rows` must have room for them.
    pub fn drop_rocks(
        &self,
        rows: &mut [u8],
        log: &mut Vec<Landing>,
        jets: &Jets,
        last: usize,
        most_pushes: usize,
    ) -> usize {
        let dropped = log.len() - 1;
        let (mut height, mut jet) = (log[dropped].height(), log[dropped].jet());
        let (mut kind, mut pushes) = (dropped % self.rocks.len(), 0);
        while log.len() <= last && pushes < most_pushes {
            let Rock { pushed, height: rock_height, indent } = &self.rocks[kind];
            kind = if kind + 1 == self.rocks.len() { 0 } else { kind + 1 };

            let mut coming = jets.window(jet);
            let mut rock = pushed[coming as usize % pushed.len()];
            let mut used = self.tabled_pushes;
            let mut row = height + self.gap + 2 - used;
            coming >>= used;
            loop {
                let below = word(rows, (row - 1) * self.stride) | self.walls;
                if rock & below != 0 {
                    break;
                }
                if used.is_multiple_of(32) {
                    coming = jets.window(jets.after(jet, used));
                }
                rock = push(rock, coming, below);
                (row, used, coming) = (row - 1, used + 1, coming >> 1);
            }

            flip(rows, row * self.stride, rock);
            height = height.max(row + rock_height - 1);
            jet = jets.after(jet, used);
            pushes += used;
            log.push(Landing::new(row, (rock.trailing_zeros() - indent) as usize, height, jet));
        }
        pushes
    }
}

/// The rock after the jet in the lowest bit of `jets`. The jets are as good as random, so nothing
/// here branches.
#[inline]
fn push(rock: u64, jets: u64, solid: u64) -> u64 {
    use std::hint::select_unpredictable as select;
    let moved = select(jets & 1 == 1, rock.rotate_left(1), rock.rotate_right(1));
    select(moved & solid == 0, moved, rock)
}
