//! Drops the states in which some open cell can no longer be covered.
//!
//! Placements with the same offsets between their cells share a stencil. A few shifts find every
//! spot where a stencil fits, and a few more the cells that it would cover. The loops run over a
//! batch of states, which the compiler turns into vector code.

use rustc_hash::FxHashMap;

use super::numbers::Word;
use crate::pack::cover::Cover;
use crate::pack::scan;

pub(super) const BATCH: usize = 32;

/// The stencils of the placements that start in a window, which slides along the cells.
pub(super) struct Sieve<W> {
    /// Each placement's first cell and stencil, those that have not entered the window last.
    waiting: Vec<(usize, usize)>,
    stencils: Vec<Stencil<W>>,
    /// The stencils that have a spot in the window.
    active: Vec<usize>,
    start: usize,
    area: usize,
}

struct Stencil<W> {
    /// Of the cells after the first.
    offsets: Vec<u8>,
    /// The cells of the window at which it may start.
    spots: W,
}

impl<W: Word> Sieve<W> {
    /// A sieve that tries every placement.
    pub fn thorough(cover: &Cover) -> Self {
        Self::new(cover.area(), cover.placements.iter().map(|it| cover.cells(it)))
    }

    /// A sieve that only finds pockets of one or two cells, but with very few stencils.
    pub fn quick(cover: &Cover) -> Option<Self> {
        let mut clumps: Vec<Vec<u32>> = Vec::new();
        for (cell, beside) in (0..).zip(scan::neighbours(&cover.places)) {
            for (rank, &one) in beside.iter().enumerate() {
                match cover.clump {
                    2 => clumps.push(vec![cell, one]),
                    3 => clumps.extend(beside[..rank].iter().map(|&other| vec![cell, one, other])),
                    _ => return None,
                }
            }
        }
        clumps.iter_mut().for_each(|clump| clump.sort_unstable());
        // No placement is longer than a window, so none holds a clump that is.
        clumps.retain(|clump| ((clump[clump.len() - 1] - clump[0]) as usize) < W::BITS);
        Some(Self::new(cover.area(), clumps.iter().map(Vec::as_slice)))
    }

    fn new<'a>(area: usize, shapes: impl Iterator<Item = &'a [u32]>) -> Self {
        let (mut stencils, mut known) = (Vec::new(), FxHashMap::default());
        let stencil_of = |cells: &[u32]| {
            let stencil = *known.entry(window_of::<W>(cells)).or_insert_with(|| {
                let offsets = cells[1..].iter().map(|cell| (cell - cells[0]) as u8).collect();
                stencils.push(Stencil { offsets, spots: W::zero() });
                stencils.len() - 1
            });
            (cells[0] as usize, stencil)
        };
        let mut waiting: Vec<(usize, usize)> = shapes.map(stencil_of).collect();
        waiting.sort_by_key(|&(first, _)| first);
        waiting.reverse();
        let mut sieve = Self { waiting, stencils, active: Vec::new(), start: 0, area };
        sieve.admit();
        sieve
    }

    /// Moves the window on by one cell.
    pub fn advance(&mut self) {
        self.start += 1;
        self.active.retain(|&stencil| {
            let spots = &mut self.stencils[stencil].spots;
            *spots = *spots >> 1;
            !spots.is_zero()
        });
        self.admit();
    }

    fn admit(&mut self) {
        while let Some((first, stencil)) = self.waiting.pop_if(|it| it.0 < self.start + W::BITS) {
            let spots = &mut self.stencils[stencil].spots;
            if spots.is_zero() {
                self.active.push(stencil);
            }
            *spots = *spots | W::bit(first - self.start);
        }
    }

    /// For each state, its open cells that nothing can cover. All beyond the window counts as open.
    #[inline(always)]
    pub fn stranded(&self, filled: &[W; BATCH]) -> [W; BATCH] {
        let mut covered = *filled;
        for &stencil in &self.active {
            let Stencil { offsets, spots } = &self.stencils[stencil];
            let mut fits = *filled;
            for &offset in offsets {
                let offset = usize::from(offset) % W::BITS;
                (0..BATCH).for_each(|i| fits[i] = fits[i] | filled[i] >> offset);
            }
            for i in 0..BATCH {
                fits[i] = !fits[i] & *spots;
                covered[i] = covered[i] | fits[i];
            }
            for &offset in offsets {
                let offset = usize::from(offset) % W::BITS;
                (0..BATCH).for_each(|i| covered[i] = covered[i] | fits[i] << offset);
            }
        }
        let cells = self.area - self.start;
        let board = if cells < W::BITS { W::bit(cells) - W::one() } else { !W::zero() };
        (0..BATCH).for_each(|i| covered[i] = !covered[i] & board);
        covered
    }
}

/// Sorted cells as bits, the first of them lowest.
pub(super) fn window_of<W: Word>(cells: &[u32]) -> W {
    cells.iter().fold(W::zero(), |window, &cell| window | W::bit((cell - cells[0]) as usize))
}

/// The values in batches, the last filled up with zeros, each with its true length.
#[inline(always)]
pub(super) fn batches<W: Word>(values: &[W]) -> impl Iterator<Item = ([W; BATCH], usize)> {
    values.chunks(BATCH).map(
        #[inline(always)]
        |chunk| {
            let batch = <[W; BATCH]>::try_from(chunk).unwrap_or_else(|_| {
                std::array::from_fn(|i| chunk.get(i).copied().unwrap_or_default())
            });
            (batch, chunk.len())
        },
    )
}
