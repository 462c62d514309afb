//! Solutions written as one run of cells, with nothing to show where a row ends.

use super::likeness::{is_likely, is_regular};
use super::patch::{Patch, Spot};
use super::{Finder, Finding};
use crate::label::survey::Survey;
use crate::{Error, Size};

/// A shorter run is a word or a number, unless its size is given.
const SHORTEST: usize = 12;
/// How many fields at either end of a run may be something else, such as its number.
const MOST_EXTRAS: usize = 2;
/// The same, where what is left has just the cells of the whole set or of the given size.
const MOST_EXTRAS_TO_SIZE: usize = 8;

impl Finder<'_> {
    /// The solution, or the likely fault, in a run. Separated cells may have extra fields at the ends.
    pub(super) fn run(&self, spots: &[Spot], is_compact: bool) -> Option<Finding> {
        let spots = &spots[spots.iter().position(|spot| !spot.is_blank())?..];
        let spots = &spots[..=spots.iter().rposition(|spot| !spot.is_blank())?];
        let given = self.labeller.size.filter(|size| size.volume() == spots.len());
        let repeats = spots.windows(2).filter(|pair| pair[0].label == pair[1].label).count();
        let is_possible = spots.len() >= SHORTEST && 8 * repeats >= spots.len();
        if is_compact && spots.iter().any(Spot::is_blank) || !is_possible && given.is_none() {
            return None;
        }
        let extras = if is_compact { 0 } else { MOST_EXTRAS_TO_SIZE };
        let ends = (0..=extras).flat_map(|left| (0..=extras).map(move |right| (left, right)));
        let is_expected = |&(left, right): &(usize, usize)| {
            4 * (left + right) <= spots.len()
                && self.expected_length() == Some(spots.len() - left - right)
        };
        let sized = ends.clone().filter(|end| end.0 + end.1 > 1 && is_expected(end));
        let ends = ends.filter(|end| end.0.max(end.1) <= MOST_EXTRAS || is_expected(end));
        let mut trimmed =
            ends.filter_map(|(left, right)| spots.get(left..spots.len().checked_sub(right)?));
        trimmed.find_map(|cells| self.valid_run(cells, cells.len() < spots.len())).or_else(|| {
            let unnumbered =
                (!is_compact && spots.len() > SHORTEST).then(|| self.faulty_run(&spots[1..], None));
            let faults = sized
                .filter_map(|(left, right)| {
                    self.faulty_run(&spots[left..spots.len() - right], None)
                })
                .filter(|fault| fault.outcome.is_err())
                .chain(unnumbered.flatten())
                .chain(self.faulty_run(spots, given));
            faults.max_by_key(|fault| fault.fit).or_else(|| self.miscounted_run(spots))
        })
    }

    fn expected_length(&self) -> Option<usize> {
        self.labeller.size.map(Size::volume).or(self.labeller.set.full_area)
    }

    /// A run of about the expected length, most of whose labels come as often as a piece has cells.
    /// A few lost cells shift the rest so far that no folding is like a solution.
    fn miscounted_run(&self, spots: &[Spot]) -> Option<Finding> {
        let (length, set) = (spots.len(), &self.labeller.set);
        let expected = self.expected_length()?;
        let repeats = spots.windows(2).filter(|pair| pair[0].label == pair[1].label).count();
        if length == expected || length.abs_diff(expected) > expected / 4 || 4 * repeats < length {
            return None;
        }
        let mut labels: Vec<u32> = spots.iter().map(|spot| spot.label).collect();
        labels.sort_unstable();
        let counts = labels.chunk_by(u32::eq).map(<[u32]>::len);
        let pieces = counts.filter(|count| (set.smallest.max(3)..=set.largest).contains(count));
        if pieces.clone().count() < 3 || 2 * pieces.sum::<usize>() < length {
            return None;
        }
        let patch = Patch::new([spots].into_iter())?;
        let whole = self.labeller.size.map_or("the whole set".into(), |size| size.to_string());
        let error =
            Error::invalid(format!("there are {length} cells here; {whole} has {expected}"))
                .with_help("look for cells too many or too few; for another board, give --size");
        let place = self.place(patch.span(), [patch.span()].into_iter());
        Some(Finding { outcome: Err(error.at(place)), area: length, fit: 0 })
    }

    pub(super) fn shortest_run(&self) -> usize {
        self.labeller.size.map_or(SHORTEST, |size| size.volume().min(SHORTEST))
    }

    /// Each way to cut a run into rows of equal length, were it `length` long.
    fn foldings(&self, spots: &[Spot], length: usize) -> impl Iterator<Item = (Patch, Survey<'_>)> {
        let given = self.labeller.size.filter(|size| size.volume() == length);
        let is_width = move |&width: &usize| match given {
            Some(size) => width == size.columns,
            None => width > 1 && length.is_multiple_of(width),
        };
        let patches =
            (1..=length).filter(is_width).filter_map(|width| Patch::new(spots.chunks(width)));
        patches.map(|patch| {
            let survey = self.survey(&patch);
            (patch, survey)
        })
    }

    fn valid_run(&self, spots: &[Spot], is_trimmed: bool) -> Option<Finding> {
        let is_given = self.labeller.size.is_some_and(|size| size.volume() == spots.len());
        let is_enough = |survey: &Survey| match is_trimmed {
            true => Some(survey.area()) == survey.set.full_area,
            false => survey.pieces().count() > 2,
        };
        let mut valid = self
            .foldings(spots, spots.len())
            .filter(|(_, survey)| survey.is_valid() && (is_given || is_enough(survey)));
        let (patch, survey) = valid.next()?;
        let Some((other, _)) = valid.next() else { return Some(self.judge(&patch, survey)) };
        let (one, other) = (patch.size(), other.size());
        let error = Error::invalid(format!(
            "these {} cells are a solution both as {one} and as {other}",
            spots.len()
        ))
        .with_help(format!("say which, with --size {one} or --size {other}"));
        Some(self.reject(&patch, &survey, error, patch.span()))
    }

    fn faulty_run(&self, spots: &[Spot], given: Option<Size>) -> Option<Finding> {
        let length = spots.len();
        let lengths = [length, length + 1, length - 1];
        let lengths = &lengths[..if given.is_some() { 1 } else { 3 }];
        let foldings = lengths
            .iter()
            .flat_map(|&length| self.foldings(spots, length).map(move |folding| (length, folding)));
        let likely = foldings
            .filter(|(_, (patch, survey))| is_likely(patch, survey, false) && is_regular(survey));
        let best = likely
            .min_by_key(|(_, (_, survey))| (std::cmp::Reverse(survey.fit()), survey.regions.len()));
        let Some((meant, (patch, survey))) = best else { return self.misfolded_run(spots, given?) };
        if meant == length {
            let size = patch.size();
            let mut finding = self.judge(&patch, survey);
            finding.outcome = finding.outcome.map_err(|error| explain_folding(&error, size));
            return Some(finding);
        }
        let size = Size::flat(meant / patch.size().columns, patch.size().columns);
        let error = Error::invalid(format!(
            "there are {length} cells here; {size}, which fits best, has {meant}"
        ))
        .with_help("look for a cell too many or too few; for another board, give --size");
        Some(self.reject(&patch, &survey, error, patch.span()))
    }

    /// A run that is nothing like a solution in the given size, but is one in another.
    fn misfolded_run(&self, spots: &[Spot], given: Size) -> Option<Finding> {
        let widths = (2..spots.len()).filter(|&width| spots.len().is_multiple_of(width));
        widths.filter_map(|width| Patch::new(spots.chunks(width))).find_map(|patch| {
            let (survey, size) = (self.survey(&patch), patch.size());
            let error = Error::invalid(format!(
                "these cells are no solution as {given}, but look like one as {size}"
            ))
            .with_help(format!("give --size {size}, or no --size"));
            (is_likely(&patch, &survey, false) && is_regular(&survey))
                .then(|| self.reject(&patch, &survey, error, patch.span()))
        })
    }
}

fn explain_folding(error: &Error, size: Size) -> Error {
    let help = error.help().map(|help| format!("{help}\n")).unwrap_or_default();
    error
        .clone()
        .with_help(format!("{help}the cells were read as {size}; for another board, give --size"))
}
