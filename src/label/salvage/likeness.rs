//! Tells a faulty solution from text that was never meant as one.

use std::ops::RangeInclusive;

use super::patch::Patch;
use crate::label::survey::{Region, Survey};

/// Whether three fifths of the cells lie in clumps of one label and at least `least` cells, or a
/// piece's, which are of as many labels and are no stripes. A clump far larger than any piece is background.
pub(super) fn is_likely(patch: &Patch, survey: &Survey, least: usize) -> bool {
    let regions = survey.pieces().filter(|region| region.area() <= 3 * survey.set.largest.max(5));
    let clumps = regions.clone().filter(|it| it.area() >= least.min(survey.set.smallest.max(2)));
    let area: usize = regions.map(Region::area).sum();
    let mut labels: Vec<u32> = clumps.clone().map(|region| region.label).collect();
    labels.sort_unstable();
    labels.dedup();
    let is_digit = |&label: &u32| char::from_u32(label).is_some_and(|it| it.is_ascii_digit());
    let fewest = if labels.iter().all(is_digit) && survey.fit() == 0 { 3 } else { least };
    patch.size().rows > 1
        && labels.len() >= fewest
        && 5 * clumps.map(Region::area).sum::<usize>() >= 3 * area
        && !is_stripes(patch, survey, area)
}

/// Lines of a log repeat each other. That makes clumps too, but only downwards, and in columns that
/// never change.
fn is_stripes(patch: &Patch, survey: &Survey, area: usize) -> bool {
    let (is_steady, is_unfit) = (is_steady(patch), 2 * survey.fit() <= area);
    let has_words = patch.pairs().any(|[a, b]| a.is_blank() && !b.is_blank());
    8 * patch.doubles() < area && (is_unfit || has_words || is_steady)
        || is_steady && (is_unfit || patch.size().rows > 3)
}

/// Whether half the columns never change.
pub(super) fn is_steady(patch: &Patch) -> bool {
    let columns = patch.size().columns;
    2 * (0..columns).filter(|&column| patch.is_uniform(column)).count() >= columns
}

/// Whether three fifths of some labels come as often as a piece has cells. This holds in any order of
/// the cells, while a lost one shifts the rest so far that no folding is like a solution.
pub(super) fn has_pieces<T: Ord>(mut labels: Vec<T>, areas: RangeInclusive<usize>) -> bool {
    labels.sort_unstable();
    let pieces = labels.chunk_by(T::eq).map(<[T]>::len).filter(|count| areas.contains(count));
    pieces.clone().count() >= 2 && 5 * pieces.sum::<usize>() >= 3 * labels.len()
}
