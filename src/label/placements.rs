//! Which piece some cells of a small grid are, given as the bits of a word.
//!
//! Shifted down to its first cell, a piece is the same word wherever it lies. So a table of a few dozen
//! words, learnt as they are met, stays in the cache. But a word may wrap round the end of a row, so
//! each also has the first cells at which it is known to be that piece.

use super::set::{Pose, Set};
use crate::{Cell, grid};

/// Far more than the 8 ways of 64 kinds, so that two seldom want one slot.
const SLOTS: usize = 4096;

#[derive(Clone, Copy)]
struct Slot {
    /// 0 in an empty slot.
    shape: u64,
    starts: u64,
    piece: (Pose, u8),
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
    /// Empty until the first grid of this width.
    slots: Vec<Slot>,
}

impl Placements {
    pub fn new(columns: usize) -> Self {
        Self { columns, slots: Vec::new() }
    }

    /// The pose of at least one cell, and the letter that names it, or 0 if no letter does.
    #[inline(always)]
    pub fn get(&mut self, cells: u64, set: &Set) -> Option<(Pose, u8)> {
        let first = probes(cells >> cells.trailing_zeros()).next();
        match first.and_then(|at| self.slots.get(at)) {
            Some(slot) if slot.has(cells) => Some(slot.piece),
            _ => self.find(cells, set),
        }
    }

    #[cold]
    fn find(&mut self, cells: u64, set: &Set) -> Option<(Pose, u8)> {
        let (start, shape) = (cells.trailing_zeros(), cells >> cells.trailing_zeros());
        let mut taken = probes(shape).map_while(|at| self.slots.get(at).filter(|it| it.shape != 0));
        if let Some(slot) = taken.find(|slot| slot.has(cells)) {
            return Some(slot.piece);
        }
        (set.smallest..=set.largest).contains(&(cells.count_ones() as usize)).then_some(())?;
        let cell = |rank: usize| Cell::flat(rank / self.columns, rank % self.columns);
        let pose = set.pose(&Vec::from_iter(grid::ones(cells).map(cell)), &mut Vec::new())?;
        let piece = (pose, set.kind(pose).letter.unwrap_or(0));
        self.slots.resize(SLOTS, Slot { shape: 0, starts: 0, piece });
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
