//! A claim that some rocks repeat, and what a second look at their falls shows.
//!
//! ```text
//! |..##...|  the top front
//! |.####..|
//! |..##...|  ---- its cut: below, only the columns that rocks came near count
//! |.####..|  \
//! |..##...|   its band, which rocks only fall through
//! |.####..|  /
//! |..##..#|  ---- its base
//! |.####.#|  a slower front, in a shaft
//! ```

use std::ops::Range;

use super::pile::Pile;
use super::rows::{Falling, Mask, Rows, stride};
use crate::{Control, Result};

/// A place where rocks land. It takes in the rows from its base up to the next front's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Front {
    pub base: usize,
    /// The row under which the front is [watched](Watched) only in part.
    pub cut: usize,
    /// The rows that it climbs in a period.
    pub gain: usize,
}

impl Front {
    /// The lowest front, which has no band.
    pub fn lowest(base: usize, gain: usize) -> Self {
        Self { base, cut: base, gain }
    }

    /// The rows that must be periodic and left alone.
    pub fn band(self, pile: &Pile) -> Range<usize> {
        self.base..self.base + self.gain + pile.chamber.tallest()
    }
}

/// The claim that the `length` rocks after the first `start` repeat for ever.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub start: usize,
    pub length: usize,
    /// From the lowest, which climbs slowest, to the top of the tower.
    pub fronts: Vec<Front>,
}

/// What the deep falls of a period did on their way.
pub(super) struct Replay {
    pub watched: Watched,
    /// Every rock that fell through a block left it in the column where it entered.
    pub blocks_keep_columns: bool,
}

impl Claim {
    /// The numbers of the period's rocks.
    pub fn rocks(&self) -> Range<usize> {
        self.start + 1..self.start + self.length + 1
    }

    pub fn top(&self) -> Front {
        self.fronts[self.fronts.len() - 1]
    }

    /// The tower's gain in height in a period.
    pub fn gain(&self) -> usize {
        self.top().gain
    }

    /// The gain of the front at which a rock of the period landed.
    pub fn gain_at(&self, row: usize) -> usize {
        self.fronts[self.fronts.partition_point(|front| front.base <= row) - 1].gain
    }

    /// Each front but the lowest, with the height of the block by which its band grows.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = (Front, usize)> + ExactSizeIterator {
        self.fronts.array_windows().map(|[below, above]| (*above, above.gain - below.gain))
    }

    /// The tower before the period, with the base of the lowest front as row 0.
    pub fn rows_before(&self, pile: &Pile) -> Rows {
        let (lowest, top) = (self.fronts[0].base, pile.log[self.start].height());
        let mut rows = pile.rows.copy(lowest..top + 1);
        rows.extend_to(top + pile.chamber.tallest() - lowest);
        for (rock, landing) in self.rocks().zip(pile.landings_down_to(top, self.rocks())) {
            if landing.row() <= top {
                rows.toggle(pile.chamber.mask(rock), landing.row() - lowest, landing.column());
            }
        }
        rows.clear_from(top + 1 - lowest);
        rows
    }

    /// Drops the period's rocks again onto the rows `before` it, following those that go deep. The
    /// claim must keep to its fronts.
    pub fn replay(&self, before: &Rows, pile: &Pile, control: &Control) -> Result<Replay> {
        let none = vec![0; stride(pile.chamber.width())];
        let cuts = self.blocks().map(|(front, _)| (front.cut, none.clone()));
        let mut replay = Replay { watched: Watched(cuts.collect()), blocks_keep_columns: true };
        if self.fronts.len() == 1 {
            return Ok(replay);
        }
        let (mut rows, lowest) = (before.clone(), self.fronts[0].base);
        rows.extend_to(pile.height() + pile.chamber.gap() + pile.chamber.tallest() + 1 - lowest);
        for rock in self.rocks() {
            let (mask, landing) = (pile.chamber.mask(rock), pile.log[rock]);
            if landing.row() <= self.top().cut {
                control.check()?;
                let mut at = pile.appearance(rock);
                at.row -= lowest;
                self.follow(mask, at, &rows, pile, &mut replay);
            }
            rows.toggle(mask, landing.row() - lowest, landing.column());
        }
        Ok(replay)
    }

    fn follow(&self, mask: &Mask, mut at: Falling, rows: &Rows, pile: &Pile, replay: &mut Replay) {
        let lowest = self.fronts[0].base;
        at = rows.descend(mask, at, self.top().cut - lowest, &pile.jets);
        for (index, (front, block)) in self.blocks().enumerate().rev() {
            let (base, next_cut) = (front.base - lowest, self.fronts[index].cut - lowest);
            let (mut least, mut most, mut entry) = (at.column, at.column, at.column);
            let mut falls = true;
            while falls && at.row > next_cut {
                rows.push(mask, &mut at, &pile.jets);
                falls = rows.fall(mask, &mut at);
                (least, most) = (least.min(at.column), most.max(at.column));
                entry = if falls && at.row == base + block { at.column } else { entry };
                replay.blocks_keep_columns &= at.row != base || at.column == entry;
            }
            let near = least.saturating_sub(1)..pile.chamber.width().min(most + mask.width + 1);
            replay.watched.add(index, near);
            if !falls {
                break;
            }
        }
    }
}

/// The cells that can matter to a period: under each cut, the columns that some rock was in or next
/// to down there; and all cells above the highest cut.
pub(super) struct Watched(Vec<(usize, Vec<u8>)>);

impl Watched {
    /// Watches some columns under the cut with this index, and so under all higher cuts.
    fn add(&mut self, index: usize, columns: Range<usize>) {
        for (_, bits) in &mut self.0[index..] {
            columns.clone().for_each(|column| bits[column / 8] |= 1 << (column % 8));
        }
    }

    /// Whether two rows are the same in the columns that are watched at `row`.
    pub fn agree(&self, row: usize, one: &[u8], other: &[u8]) -> bool {
        match self.0.iter().find(|(cut, _)| row < *cut) {
            Some((_, bits)) => (0..bits.len()).all(|at| (one[at] ^ other[at]) & bits[at] == 0),
            None => one == other,
        }
    }
}
