//! The vector work at one level of the sweep: which states to keep, and where their moves lead.

use fearless_simd::{Simd, dispatch};

use super::batch::{Batch, LONGEST_BATCH, Window};
use super::pockets::Pockets;
use super::sieve::{Sieve, window_of};
use crate::pack::cover::Cover;

/// The sieve is tried on this many states of a part, and goes on if it saves more than it costs.
const SIEVE_TRIAL: usize = 32;
const STEPS_SAVED_BY_THE_SIEVE: usize = 1000;
/// Moves are checked for pockets once there are this many.
const MOVES_AT_A_TIME: usize = 256;
pub(super) const DEAD: u32 = u32::MAX;

/// Takes some grown windows, and their [`origin`]s.
type Sink<'a, W> = &'a mut dyn FnMut(&[W], &[W]);

pub(super) struct Level<'a, W> {
    cover: &'a Cover,
    /// The placements that start at this level, as windows, and the number of the first of them.
    moves: Vec<W>,
    first_move: usize,
    pockets: Option<Pockets<W>>,
    sieve: Sieve<'a, W>,
}

/// The index of the state that a window grew from, and the number of the placement.
#[inline(always)]
pub(super) fn origin<W: Window>(packed: W) -> (usize, usize) {
    ((packed.wide() >> 32) as usize, packed.wide() as u32 as usize)
}

impl<'a, W: Window> Level<'a, W> {
    pub fn new(cover: &'a Cover) -> Self {
        Self {
            cover,
            moves: Vec::new(),
            first_move: 0,
            pockets: Pockets::new(cover),
            sieve: Sieve::new(cover),
        }
    }

    pub fn move_to(&mut self, level: usize) {
        let cover = self.cover;
        self.first_move =
            cover.placements.partition_point(|it| (cover.cells(it)[0] as usize) < level);
        let later = cover.placements[self.first_move..].iter().map(|it| cover.cells(it));
        self.moves.clear();
        self.moves.extend(later.take_while(|it| it[0] as usize == level).map(window_of::<W>));
        self.sieve.move_to(level);
        self.pockets.iter_mut().for_each(|pockets| pockets.move_to(level));
    }

    /// Keeps the windows that may yet be finished. Returns where each went, or `DEAD`.
    pub fn sift(&self, windows: &mut Vec<W>) -> Vec<u32> {
        dispatch!(fearless_simd::Level::new(), simd => self.sift_with(simd, windows))
    }

    /// Makes each move that fits each window and leaves no bad pocket.
    pub fn expand(&self, windows: &[W], send: Sink<W>) {
        dispatch!(fearless_simd::Level::new(), simd => self.expand_with(simd, windows, send));
    }

    #[inline(always)]
    fn sift_with<S: Simd>(&self, simd: S, windows: &mut Vec<W>) -> Vec<u32> {
        let (length, cost) = (windows.len(), self.sieve.cost());
        windows.extend([W::zero(); LONGEST_BATCH]);
        let mut states = Vec::with_capacity(length);
        let mut count = 0;
        for first in (0..length).step_by(W::Batch::<S>::LENGTH) {
            let pays =
                first < SIEVE_TRIAL || (first - count) * STEPS_SAVED_BY_THE_SIEVE > first * cost;
            let passed =
                if pays { self.sieve.pass(simd, Batch::read(simd, &windows[first..])) } else { !0 };
            for lane in 0..W::Batch::<S>::LENGTH.min(length - first) {
                windows[count] = windows[first + lane];
                states.push(if passed >> lane & 1 == 1 { count as u32 } else { DEAD });
                count += (passed >> lane & 1) as usize;
            }
        }
        windows.truncate(count);
        states
    }

    #[inline(always)]
    fn expand_with<S: Simd>(&self, simd: S, windows: &[W], send: Sink<W>) {
        let lanes = W::Batch::<S>::LENGTH;
        // The padding is no move, as it lacks the first cell.
        let padded = self.moves.len().next_multiple_of(lanes);
        let moves: Vec<W> =
            (0..padded).map(|rank| *self.moves.get(rank).unwrap_or(&W::zero())).collect();
        let numbers: Vec<W> =
            (0..padded).map(|rank| W::low((self.first_move + rank) as u128)).collect();
        let mut grown = vec![W::zero(); MOVES_AT_A_TIME + padded + LONGEST_BATCH];
        let mut origins = grown.clone();
        let mut count = 0;
        for (state, &window) in windows.iter().enumerate() {
            let window = W::Batch::<S>::all(simd, window);
            let origin = W::Batch::<S>::all(simd, W::low((state as u128) << 32));
            let first_cell = W::Batch::<S>::all(simd, W::one());
            for (moves, numbers) in moves.chunks_exact(lanes).zip(numbers.chunks_exact(lanes)) {
                let cells = W::Batch::<S>::read(simd, moves);
                let fit = (cells & window | !cells & first_cell).zeros();
                (cells | window).write_some(simd, fit, &mut grown[count..]);
                (origin | Batch::read(simd, numbers)).write_some(simd, fit, &mut origins[count..]);
                count += fit.count_ones() as usize;
            }
            if count >= MOVES_AT_A_TIME || state + 1 == windows.len() {
                let kept =
                    self.drop_pockets(simd, &mut grown, &mut origins, std::mem::take(&mut count));
                send(&grown[..kept], &origins[..kept]);
            }
        }
    }

    /// Moves those of the first `count` windows that have no bad pocket to the front.
    #[inline(always)]
    fn drop_pockets<S: Simd>(
        &self,
        simd: S,
        windows: &mut [W],
        origins: &mut [W],
        count: usize,
    ) -> usize {
        let Some(pockets) = &self.pockets else { return count };
        let mut kept = 0;
        for first in (0..count).step_by(W::Batch::<S>::LENGTH) {
            let batch = W::Batch::<S>::read(simd, &windows[first..]);
            let passed = pockets.pass(simd, batch) & !(!0 << (count - first).min(LONGEST_BATCH));
            batch.write_some(simd, passed, &mut windows[kept..]);
            W::Batch::<S>::read(simd, &origins[first..]).write_some(
                simd,
                passed,
                &mut origins[kept..],
            );
            kept += passed.count_ones() as usize;
        }
        kept
    }
}
