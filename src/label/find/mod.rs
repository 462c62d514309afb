//! Finds the solutions in a paragraph, among whatever else it holds.
//!
//! Any character may be a label, so no line can be classed by its looks alone. Instead each way to
//! read the text is tried, and a valid solution is its own proof: text is not a tiling by chance.
//! What is then left over is judged by how much it is like a solution, to report it or pass over it.
//!
//! - `sheet` cuts lines into cells, once for each separator, and `row` drops the text round them.
//! - `grids` finds solutions that have a line for each row, and `runs` those with no rows at all.
//! - `passage` walks the lines, and `line` cuts one into words to walk those in the same way.
//! - `lists` does the same for the lists of JSON and Python.
//! - `likeness` tells a faulty solution from other text.
//! - `net` takes a second look at all that was passed over.

mod grids;
mod likeness;
mod line;
mod lists;
mod net;
mod passage;
mod patch;
mod row;
mod runs;
mod sheet;

use std::ops::Range;

pub(super) use self::net::Net;
use self::passage::{Level, Passage};
use self::patch::{Patch, Spot};
use super::labels::Labels;
use super::stream::Stop;
use super::survey::Survey;
use super::{Labeller, Solution};
use crate::text::{Block, Token};
use crate::{Control, Drawing, Error, Place, Result};

/// The most bytes of text that one solution may take.
pub(super) const LONGEST_SOLUTION: usize = 512 << 10;

/// A solution, or something that is meant as one.
struct Finding {
    outcome: Result<Solution>,
    /// Its cells that are not holes, and how many of those lie in well-formed pieces.
    area: usize,
    fit: usize,
}

impl Finding {
    /// Whether it can hardly be a misreading of something else.
    fn is_sure(&self) -> bool {
        self.outcome.is_ok() || self.fit >= 20 && 3 * self.fit >= 2 * self.area
    }
}

/// One paragraph, and all that its readings share.
pub(super) struct Finder<'a> {
    labeller: &'a Labeller,
    control: &'a Control,
    block: Block<'a>,
    line_starts: Vec<usize>,
    labels: Labels,
    /// The place of cells that are not in the text as they are: those of a string with escapes.
    enclosure: Range<usize>,
    /// The indices of the lines that are part of no finding.
    passed_over: Vec<usize>,
}

impl<'a> Finder<'a> {
    pub fn new(labeller: &'a Labeller, control: &'a Control, block: Block<'a>) -> Self {
        let ends = memchr::memchr_iter(b'\n', block.text.as_bytes()).map(|end| end + 1);
        let line_starts = [0].into_iter().chain(ends).collect();
        Self {
            labeller,
            control,
            block,
            line_starts,
            labels: Labels::default(),
            enclosure: 0..0,
            passed_over: Vec::new(),
        }
    }

    /// Hands on each finding, and returns the length of the text that is dealt with.
    pub fn search(
        &mut self,
        is_whole: bool,
        each: &mut dyn FnMut(Result<Solution>) -> Result<(), Stop>,
    ) -> Result<usize, Stop> {
        let text = self.block.text;
        let lines: Vec<&str> = text.lines().collect();
        let stop = match is_whole {
            true => lines.len(),
            false => self.line_index(text.len() - LONGEST_SOLUTION) + 1,
        };
        let control = self.control;
        let read = Passage::new(lines, Level::Text).walk(self, stop, &mut |finding| {
            control.check()?;
            each(finding.outcome)
        })?;
        Ok(self.line_starts.get(read).copied().unwrap_or(text.len()))
    }

    fn line_index(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    fn line(&self, index: usize) -> Option<&'a str> {
        self.block.text[*self.line_starts.get(index)?..].lines().next()
    }

    /// The cells of a drawing, all with the place of its text.
    fn patch_of(&mut self, drawing: &Drawing, text: &str) -> Option<Patch> {
        let span = self.span(text);
        let numbers: Vec<u32> =
            drawing.labels().iter().map(|label| self.labels.number(label)).collect();
        let spots = drawing.grid().map(|&index| Spot::new(numbers[index as usize], span.clone()));
        let rows = spots.values().chunks(drawing.size().columns);
        // A blank row is a break between solutions, or between one and its title.
        rows.clone().all(|row| !row.iter().all(Spot::is_blank)).then(|| Patch::new(rows))?
    }

    /// Where a part of the text lies.
    fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr().wrapping_sub(self.block.text.as_ptr().addr());
        match self.block.text.len().checked_sub(start) {
            Some(room) if room >= part.len() => start..start + part.len(),
            _ => self.enclosure.clone(),
        }
    }

    fn spot(&mut self, token: &Token) -> Spot {
        Spot::new(self.labels.number(&token.label), self.span(token.source))
    }

    fn survey(&self, patch: &Patch) -> Survey<'a> {
        let labels: Vec<u32> = patch.spots().iter().map(|spot| spot.label).collect();
        self.labeller.survey(patch.size(), &labels, &self.labels)
    }

    /// The solution of a patch, or what is wrong with it.
    fn judge(&self, patch: &Patch, survey: Survey) -> Finding {
        let (area, fit) = (survey.area(), survey.fit());
        let outcome = match survey.fault(&self.labels) {
            None => {
                let line = self.block.line + self.line_index(patch.span().start);
                Ok(survey.into_solution(&self.labels, line))
            }
            Some((error, cells)) => {
                let marks = cells.iter().map(|&cell| patch.spots()[cell].span());
                Err(error.at(self.place(patch.span(), marks)))
            }
        };
        Finding { outcome, area, fit }
    }

    /// A fault that is not in the pieces.
    fn reject(&self, patch: &Patch, survey: &Survey, error: Error, mark: Range<usize>) -> Finding {
        let outcome = Err(error.at(self.place(patch.span(), [mark].into_iter())));
        Finding { outcome, area: survey.area(), fit: survey.fit() }
    }

    /// Shows the lines of `span`, with marks that lie in them.
    fn place(&self, span: Range<usize>, marks: impl Iterator<Item = Range<usize>>) -> Place {
        let (first, last) = (self.line_index(span.start), self.line_index(span.end));
        let start = self.line_starts[first];
        let end = self.line_starts.get(last + 1).map_or(self.block.text.len(), |next| next - 1);
        let mut joined: Vec<Range<usize>> = Vec::new();
        for mark in marks.map(|mark| mark.start - start..mark.end - start) {
            match joined.last_mut() {
                Some(last) if last.end == mark.start || *last == mark => last.end = mark.end,
                _ => joined.push(mark),
            }
        }
        Place::in_excerpt(self.block.line + first, &self.block.text[start..end], joined)
    }
}
