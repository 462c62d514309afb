//! Sets of cells as the bits of a word.

use num_traits::PrimInt;

/// The positions of the bits that are set, the lowest first.
#[inline(always)]
pub(crate) fn ones<W: PrimInt>(mut word: W) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (!word.is_zero()).then(|| word.trailing_zeros() as usize)?;
        word = word & (word - W::one());
        Some(lowest)
    })
}
