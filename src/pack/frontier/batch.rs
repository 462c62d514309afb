//! Several windows at a time: in vectors if they are 64 bits wide, and one by one if wider.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use fearless_simd::prelude::*;
use fearless_simd::{mask64x8, u64x8};

use super::numbers::Word;

/// The most windows in a batch. Slices are padded by this much.
pub(super) const LONGEST_BATCH: usize = 8;

/// The cells from the first open one on, a set bit for each that is filled.
pub(super) trait Window: Word {
    type Batch<S: Simd>: Batch<S, Self>;
}

pub(super) trait Batch<S, W>:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LENGTH: usize;

    fn all(simd: S, window: W) -> Self;

    /// The first windows of a slice.
    fn read(simd: S, windows: &[W]) -> Self;

    fn write(self, windows: &mut [W]);

    /// Writes the `chosen` windows to the front of a slice, and anything after them.
    fn write_some(self, simd: S, chosen: u64, windows: &mut [W]);

    /// Which windows are zero.
    fn zeros(self) -> u64;

    /// Which windows have a number of bits that is in the set `counts`, where 63 stands for more.
    fn count_is_in(self, simd: S, counts: u64) -> u64;
}

impl Window for u64 {
    type Batch<S: Simd> = u64x8<S>;
}

impl<S: Simd> Batch<S, u64> for u64x8<S> {
    const LENGTH: usize = 8;

    #[inline(always)]
    fn all(simd: S, window: u64) -> Self {
        Self::splat(simd, window)
    }

    #[inline(always)]
    fn read(simd: S, windows: &[u64]) -> Self {
        Self::from_slice(simd, &windows[..8])
    }

    #[inline(always)]
    fn write(self, windows: &mut [u64]) {
        self.store_slice(&mut windows[..8]);
    }

    #[inline(always)]
    fn write_some(self, simd: S, chosen: u64, windows: &mut [u64]) {
        self.compress(mask64x8::from_bitmask(simd, chosen)).write(windows);
    }

    #[inline(always)]
    fn zeros(self) -> u64 {
        self.simd_eq(0).to_bitmask()
    }

    #[inline(always)]
    fn count_is_in(self, simd: S, counts: u64) -> u64 {
        (Self::splat(simd, !counts) >> self.count_ones().min(63) & 1).zeros()
    }
}

impl Window for u128 {
    type Batch<S: Simd> = Self;
}

impl<S: Simd> Batch<S, u128> for u128 {
    const LENGTH: usize = 1;

    fn all(_: S, window: u128) -> Self {
        window
    }

    fn read(_: S, windows: &[u128]) -> Self {
        windows[0]
    }

    fn write(self, windows: &mut [u128]) {
        windows[0] = self;
    }

    fn write_some(self, _: S, _: u64, windows: &mut [u128]) {
        windows[0] = self;
    }

    fn zeros(self) -> u64 {
        u64::from(self == 0)
    }

    fn count_is_in(self, _: S, counts: u64) -> u64 {
        counts >> self.count_ones().min(63) & 1
    }
}
