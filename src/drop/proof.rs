//! Checks that the last rocks dropped will repeat for ever. Exactness rests on this file alone:
//! the claims that reach it are guesses.
//!
//! The rocks of a period land at one or more fronts, each of which climbs at its own pace. Between
//! two fronts lies a band that rocks only fall through, and that grows as the fronts part. The
//! tower after the period must be the tower before it, raised, with one more copy of a block of
//! rows in each band; and a rock must leave such a block as it entered it. An ordinary cycle is the
//! case of one front and no band.
//!
//! `docs/drop-proof.md` proves that its conditions 1 to 5, named below, are enough.

use std::ops::Range;

use super::pile::Pile;
use super::rows::Rows;
use crate::{Control, Result};

/// A place where rocks land.
#[derive(Clone, Copy, Debug)]
pub(super) struct Front {
    /// Its lowest row. For all but the lowest front, this is where the band under it starts.
    pub base: usize,
    /// The rows that it climbs in a period.
    pub gain: usize,
}

/// A period that repeats for ever: each rock after `start` is followed, `length` rocks later, by
/// one that lands in the same column, higher by the gain of its front.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    start: usize,
    length: usize,
    /// From the lowest, which climbs slowest, to the top of the tower.
    fronts: Vec<Front>,
}

impl Proof {
    /// Tries to prove that the last `length` rocks repeat, landing at these fronts.
    pub fn check(
        pile: &Pile,
        length: usize,
        fronts: Vec<Front>,
        control: &Control,
    ) -> Result<Option<Self>> {
        let claim = Self { start: pile.dropped() - length, length, fronts };
        if !(claim.returns_to_its_phase(pile) && claim.keeps_to_its_fronts(pile)) {
            return Ok(None);
        }
        let before = claim.rows_before(pile);
        let holds = claim.has_periodic_bands(pile)
            && claim.stretches(&before, pile)
            && claim.is_crossed_unchanged(before, pile, control)?;
        Ok(holds.then_some(claim))
    }

    /// The rocks before the period.
    pub fn start(&self) -> usize {
        self.start
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The numbers of the period's rocks.
    pub fn rocks(&self) -> Range<usize> {
        self.start + 1..self.start + self.length + 1
    }

    /// The tower's gain in height in a period.
    pub fn gain(&self) -> usize {
        self.fronts[self.fronts.len() - 1].gain
    }

    /// The gain of the front at which a rock of the period landed.
    pub fn gain_at(&self, row: usize) -> usize {
        self.fronts[self.fronts.partition_point(|front| front.base <= row) - 1].gain
    }

    /// Condition 1: the same rock and jet come next, and the top front's gain is the tower's.
    fn returns_to_its_phase(&self, pile: &Pile) -> bool {
        let (before, after) = (pile.log[self.start], pile.log[self.start + self.length]);
        self.length.is_multiple_of(pile.chamber.kinds())
            && before.jet() == after.jet()
            && before.height() + self.gain() == after.height()
    }

    /// Condition 2: the bands lie in order under the top, and no rock landed in one or touched a
    /// row under the lowest front.
    fn keeps_to_its_fronts(&self, pile: &Pile) -> bool {
        let mut free = self.fronts[0].base;
        for pair in self.fronts.windows(2) {
            if pair[1].base < free || pair[1].gain <= pair[0].gain {
                return false;
            }
            free = band(pair[1], pile).end;
        }
        let avoids = |band: Range<usize>| {
            self.rocks().all(|rock| {
                let row = pile.log[rock].row();
                row >= band.end || row + pile.chamber.mask(rock).height() <= band.start
            })
        };
        free <= pile.log[self.start].height() + 1
            && pile.log[self.rocks()].iter().all(|landing| landing.row() > self.fronts[0].base)
            && self.fronts[1..].iter().all(|&front| avoids(band(front, pile)))
    }

    /// Condition 3: each band repeats its block, whose height is a multiple of the jets' period.
    fn has_periodic_bands(&self, pile: &Pile) -> bool {
        self.blocks().all(|(front, block)| {
            let Range { start, end } = band(front, pile);
            block.is_multiple_of(pile.jets.period())
                && pile.rows.get(start..end - block) == pile.rows.get(start + block..end)
        })
    }

    /// Condition 4: the tower is the one before the period, raised, with each block doubled.
    fn stretches(&self, before: &Rows, pile: &Pile) -> bool {
        let lowest = self.fronts[0].base;
        let ends = self.blocks().map(|(front, block)| front.base + block);
        let ends = ends.chain([pile.log[self.start].height() + 1]);
        self.fronts.iter().zip(ends).all(|(&Front { base, gain }, end)| {
            before.get(base - lowest..end - lowest) == pile.rows.get(base + gain..end + gain)
        })
    }

    /// Condition 5: each rock that fell through a block left it in the column where it entered.
    fn is_crossed_unchanged(&self, mut rows: Rows, pile: &Pile, control: &Control) -> Result<bool> {
        let [Front { base: lowest, .. }, .., top] = self.fronts[..] else {
            return Ok(true);
        };
        rows.extend_to(pile.height() + pile.chamber.gap() + pile.chamber.tallest() + 1 - lowest);
        for rock in self.rocks() {
            let (mask, landing) = (pile.chamber.mask(rock), pile.log[rock]);
            if landing.row() < top.base {
                control.check()?;
                let mut at = pile.appearance(rock);
                at.row -= lowest;
                let crossed = self.blocks().rev().take_while(|(it, _)| it.base > landing.row());
                for (front, block) in crossed {
                    let entry = rows.descend(mask, at, front.base + block - lowest, &pile.jets);
                    at = rows.descend(mask, entry, front.base - lowest, &pile.jets);
                    if at.column != entry.column {
                        return Ok(false);
                    }
                }
            }
            rows.toggle(mask, landing.row() - lowest, landing.column());
        }
        Ok(true)
    }

    /// Each front but the lowest, with the height of the block by which the band under it grows.
    fn blocks(&self) -> impl DoubleEndedIterator<Item = (Front, usize)> {
        self.fronts.windows(2).map(|pair| (pair[1], pair[1].gain - pair[0].gain))
    }

    /// The tower before the period, from the lowest front up to its top.
    fn rows_before(&self, pile: &Pile) -> Rows {
        let (lowest, top) = (self.fronts[0].base, pile.log[self.start].height());
        let mut rows = pile.rows.copy(lowest..top + 1);
        rows.extend_to(top + pile.chamber.tallest() - lowest);
        for (rock, landing) in self.rocks().zip(&pile.log[self.rocks()]) {
            if landing.row() <= top {
                rows.toggle(pile.chamber.mask(rock), landing.row() - lowest, landing.column());
            }
        }
        rows.truncate(top + 1 - lowest);
        rows
    }
}

/// The rows under a front that must be periodic and left alone.
fn band(front: Front, pile: &Pile) -> Range<usize> {
    front.base..front.base + front.gain + pile.chamber.tallest()
}
