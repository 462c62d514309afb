//! The vector kernels of the bitboard: one tilts 128 lanes at once, one transposes a tile.
//!
//! A *line* has a bit for each of 128 lanes, and tokens slide along their lanes from line to line.
//! Each lane has a binary counter, stored across several lines: plane `k` holds bit `k` of all 128.
//! One pass towards the front counts the tokens since the last wall or hole. One pass back deals
//! out, behind each wall, as many as were counted there.
//!
//! ```text
//!    front  # . O . O # . . O  back
//!    count  0 2 2 1 1 0 1 1 1  <--
//!    deal   # O O . . # O . .  -->
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u64x2, u64x8};

pub(super) const LANES: usize = 128;

pub(super) type Line = [u64; 2];

/// The lines of some lanes, from the first to the last.
pub(super) struct Strip<'a> {
    pub tokens: &'a mut [Line],
    pub floor: &'a [Line],
    pub walls: &'a [Line],
    /// Whether a wall stands beyond each end.
    pub closed: bool,
}

impl Strip<'_> {
    /// Slides the tokens towards the last line if `forward`, else towards the first. No stretch of
    /// floor may be longer than `PLANES` bits can count. `counts` is working memory.
    #[inline(always)]
    pub fn tilt<S: Simd, const PLANES: usize>(
        self,
        simd: S,
        forward: bool,
        counts: &mut Vec<Line>,
    ) {
        let length = self.tokens.len();
        if counts.len() < length * PLANES {
            counts.resize(length * PLANES, [0; 2]);
        }
        let counts = &mut counts.as_chunks_mut::<PLANES>().0[..length];
        let (tokens, floor, walls) = (self.tokens, &self.floor[..length], &self.walls[..length]);
        let from_front = |n: usize| if forward { length - 1 - n } else { n };
        let (none, all) = (u64x2::splat(simd, 0), u64x2::splat(simd, !0));

        let mut counter = [none; PLANES];
        for line in (0..length).rev().map(from_front) {
            let floor = u64x2::load_array(simd, floor[line]);
            let mut carry = u64x2::load_array(simd, tokens[line]);
            for (plane, count) in counter.iter_mut().zip(&mut counts[line]) {
                (*plane, carry) = ((*plane & floor) ^ carry, *plane & carry);
                *count = plane.to_array();
            }
        }

        let mut behind_wall = if self.closed { all } else { none };
        let mut dealing = none;
        for line in (0..length).map(from_front) {
            let mut borrow = all;
            for (plane, &count) in counter.iter_mut().zip(&counts[line]) {
                let left = (u64x2::load_array(simd, count) & behind_wall) | (*plane & !behind_wall);
                (*plane, borrow) = (left ^ borrow, borrow & !left);
            }
            // A borrow out of the top plane means that the counter stood at 0.
            dealing = (dealing | behind_wall) & u64x2::load_array(simd, floor[line]) & !borrow;
            tokens[line] = dealing.to_array();
            behind_wall = u64x2::load_array(simd, walls[line]);
        }
    }
}

/// Makes bit `j` of line `i` into bit `i` of line `j`.
///
/// Every square has its upper right quarter swapped with its lower left, for each size of square.
/// The sizes may come in any order, so they are grouped to keep four vectors in registers.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, from: &[Line; LANES], to: &mut [Line; LANES]) {
    for line in 0..64 {
        let (upper, lower) = (from[line], from[line + 64]);
        (to[line], to[line + 64]) = ([upper[0], lower[0]], [upper[1], lower[1]]);
    }
    // A vector holds four lines.
    let vectors = to.as_flattened_mut().as_chunks_mut::<8>().0;
    for first in [0, 1, 2, 3, 16, 17, 18, 19] {
        let at = [first, first + 4, first + 8, first + 12];
        let swapped = swap_two_sizes(simd, at.map(|at| vectors[at]), 16);
        for (at, vector) in at.into_iter().zip(swapped) {
            vectors[at] = vector.to_array();
        }
    }
    for four in vectors.as_chunks_mut::<4>().0 {
        let [a, b, c, d] = swap_two_sizes(simd, *four, 4);
        let ((a, b), (c, d)) = (swap_within(a, b), swap_within(c, d));
        *four = [a.to_array(), b.to_array(), c.to_array(), d.to_array()];
    }
}

/// Swaps quarters of `side` and of twice that, in four vectors that lie `side` lines apart.
#[inline(always)]
fn swap_two_sizes<S: Simd>(simd: S, [a, b, c, d]: [[u64; 8]; 4], side: u32) -> [u64x8<S>; 4] {
    let (a, b) = swap((u64x8::load_array(simd, a), u64x8::load_array(simd, b)), side);
    let (c, d) = swap((u64x8::load_array(simd, c), u64x8::load_array(simd, d)), side);
    let ((a, c), (b, d)) = (swap((a, c), 2 * side), swap((b, d), 2 * side));
    [a, b, c, d]
}

/// Swaps quarters of side 2 and 1, whose lines share a vector. The first interleaving sets lines 2
/// apart against each other, the second sets neighbours so, and the fourth restores the order.
#[inline(always)]
fn swap_within<S: Simd>(a: u64x8<S>, b: u64x8<S>) -> (u64x8<S>, u64x8<S>) {
    let (a, b) = swap(a.interleave(b), 2);
    let (a, b) = swap(a.interleave(b), 1);
    let (a, b) = a.interleave(b);
    a.interleave(b)
}

/// Swaps the odd groups of `side` bits in the upper lines with the even groups in the lower.
#[inline(always)]
fn swap<S: Simd>((upper, lower): (u64x8<S>, u64x8<S>), side: u32) -> (u64x8<S>, u64x8<S>) {
    let even_groups = u64::MAX / ((1 << side) + 1);
    let differing = ((upper >> side) ^ lower) & even_groups;
    (upper ^ (differing << side), lower ^ differing)
}
