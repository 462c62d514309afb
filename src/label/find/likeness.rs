//! Tells a faulty solution from text that was never meant as one.

use super::patch::Patch;
use crate::label::survey::{Region, Survey};

/// Whether most cells lie in clumps of about a piece's size, with several labels among them.
///
/// Lines of a log repeat each other, which makes clumps too, but only downwards and in columns
/// that never change. A clump far larger than any piece is taken for background. One that `stands_alone`, on lines of its
/// own, needs less evidence than some words of a line.
pub(super) fn is_likely(patch: &Patch, survey: &Survey, stands_alone: bool) -> bool {
    let (least, most) = (survey.set.smallest.clamp(2, 3), 3 * survey.set.largest.max(5));
    let regions = survey.pieces().filter(|region| region.area() <= most);
    let clumps = regions.clone().filter(|region| region.area() >= least);
    let area: usize = regions.map(Region::area).sum();
    let clumped: usize = clumps.clone().map(Region::area).sum();
    let mut labels: Vec<u32> = clumps.map(|region| region.label).collect();
    labels.sort_unstable();
    labels.dedup();
    let (size, fit) = (patch.size(), survey.fit());
    let is_varied = labels.len() >= 3 || labels.len() == 2 && stands_alone && 3 * fit >= area;
    if !is_varied || 5 * clumped < 3 * area || size.rows == 1 {
        return false;
    }
    let across = patch.pairs().filter(|[a, b]| a.label == b.label && !a.is_blank()).count();
    let steady = (0..size.columns).filter(|&column| patch.is_uniform(column)).count();
    8 * across >= area && (2 * steady < size.columns || 2 * fit > area && size.rows < 4)
}

/// Whether half the cells lie in clumps of one size, as when a run is cut at the right width.
pub(super) fn is_regular(survey: &Survey) -> bool {
    let mut areas: Vec<usize> =
        survey.pieces().map(Region::area).filter(|&area| area > 2).collect();
    areas.sort_unstable();
    let commonest = areas
        .chunk_by(usize::eq)
        .filter(|alike| alike.len() > 1)
        .map(|alike| alike[0] * alike.len())
        .max();
    3 * commonest.unwrap_or(0).max(survey.fit()) >= survey.area()
}
