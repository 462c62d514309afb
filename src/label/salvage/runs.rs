//! Solutions written as one run of cells, with nothing to show where a row ends.

use super::likeness::{has_pieces, is_likely};
use super::patch::{Patch, Spot};
use crate::label::exact::SHORTEST_RUN;
use crate::label::paragraph::{Finding, Paragraph};
use crate::label::survey::Survey;
use crate::setting::Setting;
use crate::{Error, Size};

/// How many fields at either end of a run may be something else, such as its number.
const MOST_EXTRAS: usize = 2;
/// The same, where what is left has just the cells of the whole set or of the given size.
const MOST_EXTRAS_TO_SIZE: usize = 8;

/// The solution, or the likely fault, in a run. Separated cells may have extra fields at the ends.
pub(super) fn find(paragraph: &Paragraph, spots: &[Spot], is_compact: bool) -> Option<Finding> {
    let spots = &spots[spots.iter().position(|spot| !spot.is_blank())?..];
    let spots = &spots[..=spots.iter().rposition(|spot| !spot.is_blank())?];
    let (labeller, length) = (paragraph.labeller, spots.len());
    let repeats = spots.windows(2).filter(|pair| pair[0].label == pair[1].label).count();
    let is_given = labeller.size.is_some_and(|size| size.volume() == length);
    if !is_given && length < SHORTEST_RUN || is_compact && spots.iter().any(Spot::is_blank) {
        return None;
    }
    let areas = labeller.set.smallest.max(2)..=labeller.set.largest;
    let is_pieced = || has_pieces(spots.iter().map(|spot| spot.label).collect(), areas.clone());
    if !is_given && 8 * repeats < length {
        // Upright pieces leave few labels beside their like, as in text. Only a valid one is believed.
        return is_pieced().then(|| valid(paragraph, spots, false))?;
    }
    let expected = labeller.size.map(Size::volume).or(labeller.set.full_area);
    let extras = 0..=if is_compact { 0 } else { MOST_EXTRAS_TO_SIZE };
    let ends = extras.clone().flat_map(|left| extras.clone().map(move |right| (left, right)));
    let runs =
        ends.filter(|(left, right)| 4 * (left + right) <= length).filter_map(|(left, right)| {
            let run = &spots[left..length - right];
            (left.max(right) <= MOST_EXTRAS || Some(run.len()) == expected).then_some(run)
        });
    let runs: Vec<&[Spot]> = runs.collect();
    (runs.iter().find_map(|run| valid(paragraph, run, run.len() < length)))
        .or_else(|| faulty(paragraph, &runs))
        .or_else(|| is_pieced().then(|| miscounted(paragraph, spots, expected))?)
}

/// Each way to cut a run into rows of one length.
fn foldings<'a>(
    paragraph: &'a Paragraph,
    run: &[Spot],
) -> impl Iterator<Item = (Patch, Survey<'a>)> {
    let widths = (1..=run.len()).filter(|&width| run.len().is_multiple_of(width));
    widths.take_while(|_| !paragraph.is_stopped()).filter_map(|width| {
        let patch = Patch::new(run.chunks(width))?;
        let survey = patch.survey(paragraph);
        Some((patch, survey))
    })
}

fn valid(paragraph: &Paragraph, run: &[Spot], is_trimmed: bool) -> Option<Finding> {
    let given = paragraph.labeller.size.filter(|size| size.volume() == run.len());
    let is_enough = |patch: &Patch, survey: &Survey| match given {
        Some(size) => size == patch.size(),
        None if is_trimmed => patch.size().columns > 1 && survey.is_complete(),
        None => patch.size().columns > 1 && survey.pieces().count() > 2 && !survey.is_scattered(),
    };
    let mut valid =
        foldings(paragraph, run).filter(|(patch, it)| it.is_valid() && is_enough(patch, it));
    let (patch, survey) = valid.next()?;
    let Some((other, _)) = valid.next() else { return Some(patch.judge(paragraph, survey)) };
    let (cells, one, other) = (run.len(), patch.size(), other.size());
    let error =
        Error::invalid(format!("these {cells} cells are a solution both as {one} and as {other}"));
    let error = error.with_help("say which").with(Setting::named("size"));
    Some(patch.reject(paragraph, error, patch.span()))
}

/// The fault of the folding that makes the most pieces, if they have a third of the cells.
fn faulty(paragraph: &Paragraph, runs: &[&[Spot]]) -> Option<Finding> {
    let given = paragraph.labeller.size;
    let is_meant = |(patch, survey): &(Patch, Survey)| {
        let is_whole = patch.spots().len() == runs[0].len();
        let is_regular =
            survey.pieces().all(|it| it.area() * survey.pieces().count() == survey.area());
        (is_whole || !survey.is_valid())
            && (3 * survey.fit() >= survey.area() || is_regular)
            && is_likely(patch, survey, 3)
    };
    let all = runs.iter().flat_map(|run| foldings(paragraph, run)).filter(is_meant);
    let (patch, survey) =
        all.min_by_key(|(_, it)| (std::cmp::Reverse(it.fit()), it.regions.len()))?;
    let size = patch.size();
    if let Some(given) = given.filter(|&given| given != size) {
        let message =
            format!("these cells are no solution as {given}, but look like one as {size}");
        let error =
            Error::invalid(message).with_help("if that is so").with(Setting::to("size", size));
        return Some(patch.reject(paragraph, error, patch.span()));
    }
    let mut finding = patch.judge(paragraph, survey);
    finding.outcome = finding.outcome.map_err(|error| {
        let help =
            format!("the cells were read as {size}; {}", error.help().unwrap_or("check them"));
        error.with_help(help)
    });
    Some(finding)
}

fn miscounted(paragraph: &Paragraph, spots: &[Spot], expected: Option<usize>) -> Option<Finding> {
    let patch = Patch::new([spots].into_iter())?;
    let whole = paragraph.labeller.size.map_or("the whole set".into(), |size| size.to_string());
    let message = match expected.filter(|&expected| expected != spots.len()) {
        Some(expected) => format!("there are {} cells here; {whole} has {expected}", spots.len()),
        None => format!("these {} cells fold into no solution", spots.len()),
    };
    let help = "look for cells too many or too few; or, for another board, give its size";
    let error = Error::invalid(message).with_help(help).with(Setting::named("size"));
    Some(patch.reject(paragraph, error, patch.span()))
}
