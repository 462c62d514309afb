//! Walks some lines, or the words of one, and finds what starts at each.

use std::ops::Range;

use super::grids::{Found, too_long};
use super::line::{has_rows, in_line, is_whole_line, outdoes};
use super::lists::Lists;
use super::sheet::Sheet;
use super::{Finder, Finding, LONGEST_SOLUTION};
use crate::label::Solution;
use crate::label::stream::Stop;
use crate::text::{Block, Rows, Separator};

/// What the lines of a passage are. Each level may hold those after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Level {
    /// Lines of the file.
    Text,
    /// The strings of a list.
    Strings,
    /// Parts of one line.
    Words,
}

pub(super) type Sink<'s> = &'s mut dyn FnMut(Finding) -> Result<(), Stop>;

pub(super) struct Passage<'t> {
    lines: Vec<&'t str>,
    level: Level,
    /// Made when first needed: a file with a solution on each line never needs them.
    sheets: Option<Vec<Sheet>>,
    /// The first line after the last finding.
    loose: usize,
    /// Whether the lines that may hold rows are solutions by themselves, once that is asked.
    has_one_a_line: Option<bool>,
}

impl<'t> Passage<'t> {
    pub fn new(lines: Vec<&'t str>, level: Level) -> Self {
        Self { lines, level, sheets: None, loose: 0, has_one_a_line: None }
    }

    pub fn findings(mut self, finder: &mut Finder) -> Vec<Finding> {
        let mut findings = Vec::new();
        // Only the text's own lines ask whether to stop, so there is no error to lose.
        let _ = self.walk(finder, self.lines.len(), &mut |finding| {
            findings.push(finding);
            Ok(())
        });
        findings
    }

    /// Finds all that starts before the line `stop`, and returns the first line not dealt with.
    pub fn walk(&mut self, finder: &mut Finder, stop: usize, sink: Sink) -> Result<usize, Stop> {
        let (mut line, mut listed) = (0, 0);
        while line < stop {
            if self.level == Level::Text {
                finder.control.check()?;
            }
            let found = self.whole_in_line(finder, line).or_else(|| self.grid_at(finder, line));
            if found.is_none() && line >= listed {
                listed = self.read_lists(finder, line..stop, sink)?;
                if self.loose > line {
                    line = self.loose;
                    continue;
                }
            }
            let found = found.or_else(|| {
                let findings = self.in_line(finder, line);
                findings.iter().any(Finding::is_sure).then_some((findings, line + 1))
            });
            line = match found {
                Some((findings, end)) => {
                    self.examine(finder, line, sink)?;
                    findings.into_iter().try_for_each(&mut *sink)?;
                    self.loose = end;
                    end
                }
                None => line + 1,
            };
        }
        // Loose lines at the end may be the top of a faulty solution whose rest is yet to come.
        if line < self.lines.len() && self.loose > 0 {
            return Ok(self.loose);
        }
        self.examine(finder, line, sink)?;
        Ok(line)
    }

    /// Reads the lists that start in the first of some lines, and returns the line after them.
    fn read_lists(
        &mut self,
        finder: &mut Finder,
        lines: Range<usize>,
        sink: Sink,
    ) -> Result<usize, Stop> {
        let line = lines.start;
        let lists = (self.level == Level::Text).then(|| Lists::at(finder, line, lines.end));
        let Some(mut lists) = lists.flatten() else { return Ok(line) };
        if self.sheets(finder).iter().any(|sheet| sheet.is_table_row(line)) {
            return Ok(line);
        }
        let Some(first) = lists.next(finder) else { return Ok(lists.end()) };
        // The brackets and quotes may be labels.
        let is_misread = first.iter().any(|finding| finding.outcome.is_err()) && {
            let other = self.in_line(finder, line);
            outdoes(finder, &other, &first)
        };
        if is_misread && lists.end() == line + 1 {
            return Ok(line);
        }
        self.examine(finder, line, sink)?;
        let rest = std::iter::from_fn(|| lists.next(finder)).flatten();
        first.into_iter().chain(rest).try_for_each(sink)?;
        self.loose = lists.end();
        Ok(lists.end())
    }

    fn sheets(&mut self, finder: &mut Finder) -> &[Sheet] {
        self.sheets.get_or_insert_with(|| sheets(finder, &self.lines, self.level))
    }

    fn grid_at(&mut self, finder: &mut Finder, line: usize) -> Option<Found> {
        let (loose, is_indented) = (self.loose, self.is_outline(line) && self.indents_differ(line));
        let outline = is_indented.then(|| self.outline_at(finder, line)).flatten();
        let rectangle = outline.or_else(|| {
            self.sheets(finder).iter().find_map(|sheet| {
                let (findings, end) =
                    finder.grid_at(sheet, sheet.row_at(line)?, sheet.row_from(loose))?;
                Some((findings, sheet.line_after(end - 1)))
            })
        });
        rectangle.or_else(|| {
            (self.is_outline(line) && !is_indented).then(|| self.outline_at(finder, line))?
        })
    }

    /// Whether the rest of the paragraph may be one outline, under a few lines of title.
    fn is_outline(&self, line: usize) -> bool {
        self.level == Level::Text && line < 4 && line + 1 < self.lines.len()
    }

    fn indents_differ(&self, line: usize) -> bool {
        let indent = |line: &&str| line.len() - line.trim_start().len();
        self.lines[line..].iter().any(|other| indent(other) != indent(&self.lines[line]))
    }

    /// A solution whose holes are spaces, or are left out at the ends of its rows.
    fn outline_at(&mut self, finder: &mut Finder, line: usize) -> Option<Found> {
        let text = &finder.block.text[finder.line_starts[line]..];
        let (is_loose, lines) = (line > self.loose, self.lines.len());
        let is_row = |sheet: &Sheet, row| {
            sheet.is_compact
                && sheet.is_gridlike(row)
                && !sheet.is_number(row)
                && !sheet.has_words(row)
        };
        let is_torn = is_loose && self.sheets(finder).iter().any(|sheet| is_row(sheet, line - 1));
        let widest = self.lines[line..].iter().map(|line| line.len()).max()?;
        let is_linked =
            |sheet: &Sheet| sheet.row_at(line).is_some_and(|row| sheet.is_linked(row, 3));
        let is_title =
            self.lines[line].trim().len() > 8 && !self.sheets(finder).iter().any(is_linked);
        if is_torn || is_title || widest * (lines - line) > LONGEST_SOLUTION {
            return None;
        }
        let block = Block { line: finder.block.line + line, text };
        let patch = finder.patch_of(&block.drawing(Rows::Outline).ok()?, text)?;
        if patch.is_commented() || patch.is_striped() && text.contains(',') {
            return None;
        }
        let survey = finder.survey(&patch);
        let area = survey.area();
        // Where all other holes are drawn, a short row has lost a cell.

        let is_drawn_so = patch.has_inner_blank()
            || !patch.has_drawn_holes(&survey) && area < patch.spots().len();
        let pieces = survey.pieces().count();
        (survey.is_valid() && is_drawn_so && pieces > 1 && 3 * pieces <= 2 * area)
            .then(|| (vec![finder.judge(&patch, survey)], lines))
    }

    /// A solution all on this line, which is no row of a grid by chance: it has many shapes or the
    /// given size, or the lines round it are solutions too.
    fn whole_in_line(&mut self, finder: &mut Finder, line: usize) -> Option<Found> {
        let text = self.lines[line];
        if self.level == Level::Words || text.contains(['[', '\\']) {
            return None;
        }
        let (size, may_be_varied) =
            (finder.labeller.size, self.sheets.is_none() && text.len() >= 15);
        if !may_be_varied
            && size.is_none()
            && (self.has_one_a_line == Some(false) || !has_rows(text))
        {
            return None;
        }
        let findings = self.in_line(finder, line);
        let is_clear = |solution: &Solution| {
            may_be_varied && solution.has_three_shapes() || Some(solution.size) == size
        };
        let is_found = findings.iter().any(|finding| finding.outcome.as_ref().is_ok_and(is_clear))
            || !findings.is_empty() && has_rows(text) && self.has_one_a_line(finder);
        is_found.then_some((findings, line + 1))
    }

    fn has_one_a_line(&mut self, finder: &mut Finder) -> bool {
        const SAMPLE: usize = 32;
        *self.has_one_a_line.get_or_insert_with(|| {
            let sample = self.lines.iter().filter(|line| has_rows(line)).take(SAMPLE);
            let is_valid = |line: &&&str| is_whole_line(&in_line(finder, line, self.level), line);
            3 * sample.clone().filter(is_valid).count() >= 2 * sample.count()
        })
    }

    fn in_line(&self, finder: &mut Finder, line: usize) -> Vec<Finding> {
        in_line(finder, self.lines[line], self.level)
    }

    /// Reports what is like a solution among the loose lines before `end`.
    fn examine(&mut self, finder: &mut Finder, end: usize, sink: Sink) -> Result<(), Stop> {
        let (mut line, mut cleared) = (self.loose, Vec::new());
        while line < end {
            let sheets = self.sheets(finder);
            cleared.resize(sheets.len(), 0);
            let (findings, next) = match fault_at(finder, sheets, line..end, &mut cleared) {
                Some(found) => found,
                None if self.lines[line].len() > LONGEST_SOLUTION => {
                    let span = finder.span(self.lines[line]);
                    let place = finder.place(span.clone(), [span].into_iter());
                    (
                        vec![Finding { outcome: Err(too_long().at(place)), area: 0, fit: 0 }],
                        line + 1,
                    )
                }
                None => (self.in_line(finder, line), line + 1),
            };
            if findings.is_empty() && self.level == Level::Text {
                finder.passed_over.push(line);
            }
            findings.into_iter().try_for_each(&mut *sink)?;
            line = next;
        }
        self.loose = line;
        Ok(())
    }
}

pub(super) fn sheets(finder: &mut Finder, lines: &[&str], level: Level) -> Vec<Sheet> {
    let marks = Separator::MARKS.into_iter().map(Separator::Mark);
    // Side by side comes last: read so, a column of `I4` would be two upright bars.
    let separators = [Separator::Spaces].into_iter().chain(marks).chain([Separator::Nothing]);
    let stands_alone = level != Level::Words;
    separators.filter_map(|separator| Sheet::cut(finder, lines, separator, stands_alone)).collect()
}

/// The best account of a faulty grid at the first of some lines. Each sheet is `cleared` up to a row.
fn fault_at(
    finder: &Finder,
    sheets: &[Sheet],
    lines: Range<usize>,
    cleared: &mut [usize],
) -> Option<Found> {
    let faults = sheets.iter().zip(cleared).filter_map(|(sheet, cleared)| {
        let start = sheet.row_at(lines.start).filter(|start| start >= cleared)?;
        let finding;
        (finding, *cleared) = finder.fault_at(sheet, start..sheet.row_from(lines.end));
        Some((finding?, sheet.line_after(*cleared - 1), sheet.is_compact))
    });
    let (finding, end, _) =
        faults.max_by_key(|(finding, end, is_compact)| (finding.fit, *end, !is_compact))?;
    Some((vec![finding], end))
}
