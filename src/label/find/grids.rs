//! Solutions that have a line for each row.
//!
//! Some rows of a faulty solution may be a valid one by themselves, with part of the set. So rows
//! are accepted only if the lines above and below are not more of the same grid.

use std::ops::Range;

use super::likeness::is_likely;
use super::patch::Patch;
use super::sheet::Sheet;
use super::{Finder, Finding, LONGEST_SOLUTION};
use crate::Error;
use crate::label::labels::Nature;
use crate::label::survey::Survey;
use crate::text::cells_in_words;
use crate::text::counts_up;

/// Some findings, and the row or line after them.
pub(super) type Found = (Vec<Finding>, usize);

const MEND_ROWS: &str = "make all rows the same length, with `.` for a hole";

impl Finder<'_> {
    /// The solutions whose first row is `start`. The rows from `loose` up to it are part of nothing.
    pub(super) fn grid_at(&self, sheet: &Sheet, start: usize, loose: usize) -> Option<Found> {
        let (width, above) = (sheet.width(start), start.wrapping_sub(1));
        let is_even = |row| width > 0 && sheet.width(row) == width;
        let is_even_row = |row| is_even(row) && sheet.is_gridlike(row);
        let is_row = |row| sheet.is_gridlike(row);
        // Each kind of run is tried only from its first row, which keeps the search linear.
        let whole = (!is_even(above)).then(|| sheet.run(start, is_even));
        let untitled = (!is_even_row(above)).then(|| sheet.run(start, is_even_row));
        let untitled = untitled.filter(|rows| Some(rows) != whole.as_ref());
        let ragged = || {
            (!is_row(above) || sheet.has_words(above) && !is_even(above))
                .then(|| sheet.run(start, is_row))
        };
        let mut runs = whole.into_iter().chain(untitled.clone());
        runs.find_map(|rows| self.grid(sheet, rows, loose))
            .or_else(|| self.top_of_stack(sheet, start, loose))
            .or_else(|| self.side_by_side(sheet, ragged()?))
            .or_else(|| {
                self.side_by_side(
                    sheet,
                    (!is_even_row(above) && is_row(above))
                        .then(|| sheet.run(start, is_even_row))?,
                )
            })
    }

    fn grid(&self, sheet: &Sheet, rows: Range<usize>, loose: usize) -> Option<Found> {
        let is_alone = rows.len() == sheet.height();
        let patch = sheet.patch(rows.clone()).filter(|_| {
            rows.len() > 1 || is_alone && sheet.stands_alone && sheet.area() < self.shortest_run()
        })?;
        let (patch, survey) = self.valid(patch)?;
        let size = patch.size();
        let is_slight = size.rows == 1 || size.columns == 1 || survey.pieces().count() == 1;
        let is_lettered = || {
            let is_letter = |label| self.labels.text(label).starts_with(char::is_alphabetic);
            survey.pieces().all(|piece| piece.area() > 1 && is_letter(piece.label))
        };
        let is_full = Some(survey.area()) == survey.set.full_area;
        let is_torn_off = |row: usize| {
            let excess = sheet.width(row).abs_diff(sheet.width(rows.start));
            // Among rows of digits, `7777` is a piece sooner than the number of a solution.
            let is_piece =
                || sheet.is_number(rows.start) && sheet.width(row) > 2 && sheet.is_linked(row, 1);
            sheet.is_gridlike(row)
                && !sheet.has_words(row)
                && !(sheet.is_number(row) && (is_full || excess > 0 && !is_piece()))
                && !(excess > 1 && is_full)
        };
        let is_torn = rows.start > loose && is_torn_off(rows.start - 1)
            || is_torn_off(rows.end) && !self.opens_a_grid(sheet, &rows);
        let is_clear = !is_slight || is_alone && sheet.stands_alone && is_lettered();
        // Read letter by letter, words that repeat from line to line are upright bars.
        let has_separator = sheet
            .row(rows.start)
            .iter()
            .any(|spot| [" ", ","].contains(&self.labels.text(spot.label)));
        let is_words = sheet.is_compact
            && (has_separator || !sheet.stands_alone && !is_alone)
            && patch.is_striped();
        (is_clear && !is_torn && !is_words).then(|| (vec![self.judge(&patch, survey)], rows.end))
    }

    /// Whether a solution of another width follows these rows at once.
    fn opens_a_grid(&self, sheet: &Sheet, rows: &Range<usize>) -> bool {
        let width = sheet.width(rows.end);
        let next = sheet.run(rows.end, |row| sheet.width(row) == width);
        width != sheet.width(rows.start)
            && next.len() > 1
            && sheet.patch(next).and_then(|patch| self.valid(patch)).is_some()
    }

    /// The patch if it is valid as it is, or without its border and the numbers of its rows.
    fn valid(&self, patch: Patch) -> Option<(Patch, Survey<'_>)> {
        let survey = self.survey(&patch);
        if survey.is_valid() && !patch.is_commented() {
            return Some((patch, survey));
        }
        let patch = self.peeled(&patch)?;
        Some(self.survey(&patch)).filter(Survey::is_valid).map(|survey| (patch, survey))
    }

    fn peeled(&self, patch: &Patch) -> Option<Patch> {
        const BORDERS: [&str; 15] =
            ["|", "│", "║", "\"", "'", "`", ">", "/", "*", ",", ";", ":", "[", "]", " "];
        let size = patch.size();
        let texts = |column| patch.column(column).map(|label| self.labels.text(label));
        let is_border = |column| {
            patch.is_uniform(column) && texts(column).take(1).all(|text| BORDERS.contains(&text))
        };
        let is_index = |column| column == 0 && size.rows > 2 && counts_up(texts(column));
        let first = usize::from(patch.is_commented());
        let left = (first..size.columns).find(|&column| !is_border(column) && !is_index(column))?;
        let right = (left..size.columns).rfind(|&column| !is_border(column))? + 1;
        (right - left < size.columns).then(|| patch.strip(left..right))?
    }

    /// The first of some solutions that have nothing between them, or a title of their width.
    fn top_of_stack(&self, sheet: &Sheet, start: usize, loose: usize) -> Option<Found> {
        const TALLEST: usize = 64;
        let (width, given) = (sheet.width(start), self.labeller.size);
        let is_even = |row| width > 1 && sheet.width(row) == width && sheet.is_linked(row, 2);
        let height = match given.filter(|size| size.columns == width) {
            Some(size) => size.rows,
            None => {
                let full = self.labeller.set.full_area?;
                let mut area = 0;
                let mut rows = (start..start + TALLEST).take_while(|&row| is_even(row));
                1 + rows.position(|row| {
                    let spots = sheet.row(row).iter();
                    area += spots
                        .filter(|spot| {
                            self.labeller.nature(self.labels.text(spot.label)) == Nature::Piece
                        })
                        .count();
                    area >= full || (row + 1 - start) * width == full
                })?
            }
        };
        let end =
            start.checked_add(height).filter(|&end| height > 1 && (start..end).all(is_even))?;
        // The neighbour may be faulty, with a row that is too short or too long.
        let is_near = |row| sheet.width(row).abs_diff(width) <= 2 && sheet.is_linked(row, 3);
        let is_another = |rows: Range<usize>| {
            rows.len() + 1 == height
                && rows.clone().all(is_near)
                && rows.filter(|&row| !is_even(row)).count() <= (height / 3).min(2)
        };
        let is_stacked = is_another(end..end + height - 1)
            || is_another((start + 1).saturating_sub(height)..start);
        let is_row = |row| {
            is_even(row) && sheet.is_gridlike(row) && !sheet.is_number(row) && !sheet.has_words(row)
        };
        let is_titled = !is_row(end) && (start == loose || !is_row(start - 1));
        let patch = sheet.patch(start..end).filter(|_| is_stacked || is_titled)?;
        let survey = self.survey(&patch);
        let is_expected =
            given == Some(patch.size()) || Some(survey.area()) == survey.set.full_area;
        (survey.is_valid() && is_expected).then(|| (vec![self.judge(&patch, survey)], end))
    }

    /// Solutions with blank columns between them, or between them and a margin of other text.
    fn side_by_side(&self, sheet: &Sheet, rows: Range<usize>) -> Option<Found> {
        let has_gap = rows.len() > 1 && sheet.row(rows.start).iter().any(|spot| spot.is_blank());
        let strips = sheet.patch(rows.clone()).filter(|_| has_gap)?.strips();
        let is_split = strips.len() > 1;
        let judged = strips.into_iter().filter(|strip| is_split && !strip.is_striped()).filter_map(
            |strip| {
                let survey = self.survey(&strip);
                let is_meant = survey.is_valid() && survey.pieces().count() > 2
                    || is_likely(&strip, &survey, false);
                is_meant.then(|| match self.lost_cell(&strip, &survey) {
                    Some(error) => self.reject(&strip, &survey, error.0, error.1),
                    None => self.judge(&strip, survey),
                })
            },
        );
        let findings: Vec<Finding> = judged.collect();
        let is_mostly_valid = 2 * findings.iter().filter(|finding| finding.outcome.is_ok()).count()
            >= findings.len().max(1);
        is_mostly_valid.then_some((findings, rows.end))
    }

    /// Where other holes are drawn, a blank one is a cell that was left out.
    fn lost_cell(&self, patch: &Patch, survey: &Survey) -> Option<(Error, Range<usize>)> {
        let blank = patch.spots().iter().find(|spot| spot.is_blank())?;
        let error = Error::invalid("a cell is missing here").with_help(MEND_ROWS);
        patch.has_drawn_holes(survey).then(|| (error, blank.span()))
    }

    /// A faulty solution that starts at the first of these rows, none of which is part of a valid one.
    pub(super) fn fault_at(&self, sheet: &Sheet, rows: Range<usize>) -> (Option<Finding>, usize) {
        let (start, width) = (rows.start, sheet.width(rows.start));
        let is_row = |row: usize| {
            let is_even =
                sheet.width(row) == sheet.width(if row == start { row + 1 } else { row - 1 });
            let is_title = !is_even
                && sheet.is_number(row)
                && 2 * sheet.width(row) <= width.max(sheet.width(row + 1));
            rows.contains(&row)
                && !sheet.is_underline(row)
                && !is_title
                && sheet.is_linked(row, if is_even && !sheet.has_words(row) { 4 } else { 2 })
        };
        let rows = sheet.run(start, is_row);
        let patch = sheet.patch(rows.clone()).filter(|_| rows.len() > 1);
        let Some(patch) = patch.map(|patch| self.peeled(&patch).unwrap_or(patch)) else {
            return (None, rows.end.max(start + 1));
        };
        let survey = self.survey(&patch);
        let mut widths: Vec<usize> = rows.clone().map(|row| sheet.width(row)).collect();
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        if !is_likely(&patch, &survey, sheet.stands_alone)
            && !self.is_one_cell_off(sheet, rows.clone(), usual)
        {
            return (None, rows.end);
        }
        let finding = match rows.clone().find(|&row| sheet.width(row) != usual) {
            _ if patch.span().len() > LONGEST_SOLUTION => {
                self.reject(&patch, &survey, too_long(), patch.spots()[0].span())
            }
            Some(odd) => {
                let (found, spots) = (sheet.width(odd), sheet.row(odd));
                let cells = cells_in_words(found);
                let error =
                    Error::invalid(format!("this row has {cells}, where others have {usual}"))
                        .with_help(MEND_ROWS);
                let (row, within) =
                    (spots[0].span().start..spots[found - 1].span().end, patch.span());
                self.reject(
                    &patch,
                    &survey,
                    error,
                    row.start.clamp(within.start, within.end)
                        ..row.end.clamp(within.start, within.end),
                )
            }
            None => self.judge(&patch, survey),
        };
        (Some(finding), rows.end)
    }

    /// Whether some rows would be like a solution with one cell more or less in their only odd row.
    /// On a small board, the shift of that row breaks most of the pieces.
    fn is_one_cell_off(&self, sheet: &Sheet, rows: Range<usize>, usual: usize) -> bool {
        const LARGEST: usize = 100;
        let mut odd = rows.clone().filter(|&row| sheet.width(row) != usual);
        let (Some(odd), None) = (odd.next(), odd.next()) else { return false };
        let width = sheet.width(odd);
        let is_small = sheet.stands_alone && rows.len() > 2 && rows.len() * usual <= LARGEST;
        is_small
            && width.abs_diff(usual) == 1
            && (0..width).any(|column| {
                let mut mended = sheet.row(odd).to_vec();
                let spot = mended.remove(column);
                if width < usual {
                    mended.splice(column..column, [spot; 2]);
                }
                let rows =
                    rows.clone().map(|row| if row == odd { &mended[..] } else { sheet.row(row) });
                Patch::new(rows).is_some_and(|patch| is_likely(&patch, &self.survey(&patch), false))
            })
    }
}

pub(super) fn too_long() -> Error {
    Error::invalid("this text is past the limit of 512 KiB for one solution")
        .with_help("put each solution on lines of its own")
}
