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
use fearless_simd::u64x2;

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

/// Makes bit `j` of line `i` into bit `i` of line `j`, by swapping ever smaller quarters of squares.
#[inline(always)]
pub(super) fn transpose(from: &[Line; LANES], to: &mut [Line; LANES]) {
    for line in 0..64 {
        let (upper, lower) = (from[line], from[line + 64]);
        (to[line], to[line + 64]) = ([upper[0], lower[0]], [upper[1], lower[1]]);
    }
    swap_quarters::<32>(to);
    swap_quarters::<16>(to);
    swap_quarters::<8>(to);
    swap_quarters::<4>(to);
    swap_quarters::<2>(to);
    swap_quarters::<1>(to);
}

/// In each square of twice `SIDE`, swaps the upper right quarter with the lower left.
#[inline(always)]
fn swap_quarters<const SIDE: usize>(tile: &mut [Line; LANES]) {
    let left_halves = u64::MAX / ((1 << SIDE) + 1);
    for squares in tile.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = squares.as_flattened_mut().split_at_mut(2 * SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = ((*upper >> SIDE) ^ *lower) & left_halves;
            *upper ^= differing << SIDE;
            *lower ^= differing;
        }
    }
}
