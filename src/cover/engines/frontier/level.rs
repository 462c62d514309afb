//! The vector work at one level of the sweep: which states to keep, and where their moves lead.

use fearless_simd::{Simd, dispatch};

use super::batch::{Batch, LONGEST_BATCH, Window};
use super::mirrors::Mirrors;
use super::moves::Moves;
use super::pockets::Pockets;
use super::sieve::Sieve;
use crate::cover::engine::Steps;
use crate::cover::engines::vectors::vector_level;
use crate::cover::matrix::Cover;
use crate::cover::symmetry::Fold;
use crate::grid::ones;

/// The sieve is tried on this many states of a part, and goes on if it saves more than it costs.
const SIEVE_TRIAL: usize = 32;
const STEPS_SAVED_BY_THE_SIEVE: usize = 1000;
/// Moves are checked for pockets once there are this many.
const MOVES_AT_A_TIME: usize = 256;
pub(super) const DEAD: u32 = u32::MAX;

pub(super) struct Level<'a, W> {
    cover: &'a Cover,
    moves: Moves<W>,
    pockets: Option<Pockets<'a, W>>,
    sieve: Sieve<'a, W>,
    mirrors: Option<Mirrors<'a, W>>,
}

/// The index of the state that a window grew from, and the number of the placement.
pub(super) type Origin = (u32, u32);

impl<'a, W: Window> Level<'a, W> {
    pub fn new(cover: &'a Cover, fold: Option<&'a Fold>) -> Self {
        let (pockets, sieve) = (Pockets::new(cover), Sieve::new(cover));
        Self { cover, moves: Moves::default(), pockets, sieve, mirrors: fold.map(Mirrors::new) }
    }

    pub fn move_to(&mut self, level: usize) {
        self.moves.move_to(self.cover, level);
        self.sieve.move_to(level);
        self.mirrors.iter_mut().for_each(|mirrors| mirrors.move_to(level));
        self.pockets.iter_mut().for_each(|pockets| pockets.move_to(level));
    }

    /// With many stencils, as in a solid, most of them go to the sieve.
    pub fn steps_for_an_arrival(&self) -> Steps {
        (self.sieve.cost() as Steps / 2).max(60)
    }

    /// Keeps the windows that may yet be finished. Returns where each went, or `DEAD`.
    pub fn sift(&self, windows: &mut Vec<W>) -> Vec<u32> {
        dispatch!(vector_level(), simd => self.sift_with(simd, windows))
    }

    /// Makes each move that fits each window and leaves no bad pocket, and sends the result on.
    pub fn expand(&self, windows: &[W], send: impl FnMut(W, Origin)) {
        dispatch!(vector_level(), simd => self.expand_with(simd, windows, send));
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
    fn expand_with<S: Simd>(&self, simd: S, windows: &[W], mut send: impl FnMut(W, Origin)) {
        let room = MOVES_AT_A_TIME + self.moves.len() + LONGEST_BATCH;
        let (mut grown, mut origins) = (vec![W::zero(); room], vec![(0, 0); room]);
        let mut count = 0;
        for (state, &window) in windows.iter().enumerate() {
            self.moves.for_each_fit(window, |placement, cells| {
                (grown[count], origins[count]) = (window | cells, (state as u32, placement as u32));
                count += 1;
            });
            if count >= MOVES_AT_A_TIME || state + 1 == windows.len() {
                for first in (0..count).step_by(64) {
                    let passed = self.finish(simd, &mut grown[first..], count - first);
                    ones(passed).for_each(|at| send(grown[first + at], origins[first + at]));
                }
                count = 0;
            }
        }
    }

    /// Folds the first `count` windows, or the first 64, and says which have no bad pocket.
    #[inline(always)]
    fn finish<S: Simd>(&self, simd: S, windows: &mut [W], count: usize) -> u64 {
        let count = count.min(64);
        let mut passed = if self.pockets.is_some() { 0 } else { !0 };
        for first in (0..count).step_by(W::Batch::<S>::LENGTH) {
            let batch = Batch::read(simd, &windows[first..]);
            if let Some(pockets) = &self.pockets {
                passed |= pockets.pass(simd, batch) << first;
            }
            if let Some(mirrors) = &self.mirrors {
                mirrors.choose(simd, batch).write(&mut windows[first..]);
            }
        }
        passed & !0 >> (64 - count)
    }
}
