//! Which piece some cells of a small grid are, given as the bits of a word.
//!
//! Shifted down to its first cell, a piece is the same word wherever it lies. So a table of a few dozen
//! words, learnt as they are met, stays in the cache. But a word may wrap round the end of a row, so
//! each also has the first cells at which it is known to be that piece.

use super::set::{Pose, Set};
use crate::{Cell, grid};

/// Far more than the 8 ways of 64 kinds, so that two seldom want one slot.
const SLOTS: usize = 4096;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Named {
    pub pose: Pose,
    /// 0 if its name is not one letter.
    pub letter: u8,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// 0 in an empty slot.
    shape: u64,
    starts: u64,
    piece: Named,
}

impl Slot {
    #[inline(always)]
    fn has(&self, cells: u64) -> bool {
        let start = cells.trailing_zeros();
        self.shape == cells >> start && self.starts >> start & 1 == 1
    }
}

pub(super) struct Placements {
    columns: usize,
    slots: [Slot; SLOTS],
}

impl Placements {
    pub fn new(columns: usize) -> Self {
        Self { columns, slots: [Slot::default(); _] }
    }

    /// The piece that at least one cell makes, if it is in the first slot to try.
    #[inline(always)]
    pub fn recall(&self, cells: u64) -> Option<&Named> {
        let slot = &self.slots[probes(cells >> cells.trailing_zeros()).next()?];
        slot.has(cells).then_some(&slot.piece)
    }

    /// The piece that at least one cell makes, which is kept for the next time.
    #[cold]
    pub fn find(&mut self, cells: u64, set: &Set) -> Option<Named> {
        let (start, shape) = (cells.trailing_zeros(), cells >> cells.trailing_zeros());
        let mut taken = probes(shape).take_while(|&at| self.slots[at].shape != 0);
        if let Some(at) = taken.find(|&at| self.slots[at].has(cells)) {
            return Some(self.slots[at].piece);
        }
        (set.smallest..=set.largest).contains(&(cells.count_ones() as usize)).then_some(())?;
        let cell = |rank: usize| Cell::flat(rank / self.columns, rank % self.columns);
        let pose = set.pose(&Vec::from_iter(grid::ones(cells).map(cell)), &mut Vec::new())?;
        let piece = Named { pose, letter: set.kind(pose).letter.unwrap_or(0) };
        let is_free = |slot: &Slot| slot.shape == 0 || slot.shape == shape && slot.piece == piece;
        let at = probes(shape).find(|&at| is_free(&self.slots[at]))?;
        self.slots[at] = Slot { shape, starts: self.slots[at].starts | 1 << start, piece };
        Some(piece)
    }
}

#[inline(always)]
fn probes(shape: u64) -> impl Iterator<Item = usize> {
    let first = shape.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOTS.ilog2());
    (first as usize..).map(|at| at % SLOTS)
}
