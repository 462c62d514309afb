//! One paragraph of a file, and the rules that take its lines.
//!
//! Each rule is shown every stretch of lines that the rules before it have left, and claims the
//! lines that it can account for. So a line has one reading, that of the first rule that fits.

use std::ops::Range;

use super::labeller::Labeller;
use super::labels::Labels;
use super::solution::Solution;
use super::survey::Survey;
use crate::setting::Setting;
use crate::text::{Block, Doubt};
use crate::{Cell, Control, Error, Place, Result, Size};

/// The most bytes of text that one solution may take.
pub(super) const LONGEST_SOLUTION: usize = 512 << 10;

pub(super) fn too_long() -> Error {
    Error::invalid("this text is past the limit of 512 KiB for one solution")
        .with_help("put each solution on lines of its own")
}

/// The doubt about text that would be a solution of this size.
pub(super) fn as_words(line: usize, size: Size) -> Doubt {
    let text = "this was passed over as a word or a number; if it is a solution";
    Doubt::new(line, text).with(Setting::to("size", size))
}

/// Whether the rectangle round some lines is past the limit for one solution.
pub(super) fn is_too_long(lines: &[&str]) -> bool {
    let widest = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    widest.saturating_mul(lines.len()) > LONGEST_SOLUTION
}

/// A solution, or something that is meant as one.
pub(super) struct Finding {
    pub outcome: Result<Solution>,
    /// Its cells that are not holes, and how many of those lie in well-formed pieces.
    pub area: usize,
    pub fit: usize,
    /// The number of different shapes in it.
    pub shapes: usize,
}

impl Finding {
    pub fn fault(error: Error) -> Self {
        Self { outcome: Err(error), area: 0, fit: 0, shapes: 0 }
    }

    /// Whether it can hardly be a misreading: it is valid, or mostly made of several shapes.
    pub fn is_sure(&self) -> bool {
        self.outcome.is_ok() || self.shapes > 3 && 3 * self.fit >= 2 * self.area
    }
}

/// Some lines, by their indices, and what they hold.
pub(super) struct Claim {
    pub lines: Range<usize>,
    pub findings: Vec<Finding>,
    pub doubt: Option<Doubt>,
}

impl Claim {
    pub fn new(lines: Range<usize>, findings: Vec<Finding>) -> Self {
        Self { lines, findings, doubt: None }
    }

    /// Lines that are passed over, but not in silence.
    pub fn doubted(lines: Range<usize>, doubt: Doubt) -> Self {
        Self { lines, findings: Vec::new(), doubt: Some(doubt) }
    }
}

/// Claims some of the lines, in their order and with none claimed twice.
pub(super) type Rule = fn(&mut Paragraph, &[&str]) -> Vec<Claim>;

/// The stretches of so many lines that no claim has.
pub(super) fn unclaimed(claims: &[Claim], lines: usize) -> Vec<Range<usize>> {
    let starts = [0].into_iter().chain(claims.iter().map(|claim| claim.lines.end));
    let ends = claims.iter().map(|claim| claim.lines.start).chain([lines]);
    starts.zip(ends).map(|(start, end)| start..end).filter(|gap| !gap.is_empty()).collect()
}

/// The text, and all that its readings share.
pub(super) struct Paragraph<'a> {
    pub labeller: &'a Labeller,
    pub control: &'a Control,
    pub block: Block<'a>,
    line_starts: Vec<usize>,
    pub labels: Labels,
    /// The place of cells that are not in the text as they are: those of a string with escapes.
    pub enclosure: Range<usize>,
}

impl<'a> Paragraph<'a> {
    pub fn new(labeller: &'a Labeller, control: &'a Control, block: Block<'a>) -> Self {
        let ends = memchr::memchr_iter(b'\n', block.text.as_bytes()).map(|end| end + 1);
        let line_starts = [0].into_iter().chain(ends).collect();
        Self { labeller, control, block, line_starts, labels: Labels::default(), enclosure: 0..0 }
    }

    /// Tries the rules in turn. The claims are not all there if the work is stopped.
    pub fn claim(&mut self, lines: &[&str], rules: impl IntoIterator<Item = Rule>) -> Vec<Claim> {
        let (mut claims, mut gaps) = (Vec::new(), unclaimed(&[], lines.len()));
        for rule in rules {
            if gaps.is_empty() || self.is_stopped() {
                break;
            }
            let before = claims.len();
            for gap in &gaps {
                claims.extend(rule(self, &lines[gap.clone()]).into_iter().map(|claim| Claim {
                    lines: claim.lines.start + gap.start..claim.lines.end + gap.start,
                    ..claim
                }));
            }
            if claims.len() > before {
                claims.sort_by_key(|claim| claim.lines.start);
                gaps = unclaimed(&claims, lines.len());
            }
        }
        claims
    }

    /// All that the rules find in some lines.
    pub fn findings(&mut self, lines: &[&str], rules: &[Rule]) -> Vec<Finding> {
        let claims = self.claim(lines, rules.iter().copied());
        claims.into_iter().flat_map(|claim| claim.findings).collect()
    }

    pub fn is_stopped(&self) -> bool {
        self.control.check().is_err()
    }

    /// Where the line of this index starts.
    pub fn offset(&self, line: usize) -> usize {
        self.line_starts.get(line).copied().unwrap_or(self.block.text.len())
    }

    /// The index of the line that holds a byte.
    pub fn line_index(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    /// The number in the file of the line that holds a byte.
    pub fn line_number(&self, offset: usize) -> usize {
        self.block.line + self.line_index(offset)
    }

    /// Where a part of the text lies.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr().wrapping_sub(self.block.text.as_ptr().addr());
        match self.block.text.len().checked_sub(start) {
            Some(room) if room >= part.len() => start..start + part.len(),
            _ => self.enclosure.clone(),
        }
    }

    /// Some lines of the text, of which there is at least one, as a block.
    pub fn block_of(&self, lines: &[&str]) -> Block<'a> {
        let (start, end) = (self.span(lines[0]).start, self.span(lines[lines.len() - 1]).end);
        Block { line: self.line_number(start), text: &self.block.text[start..end] }
    }

    /// The solution that stands in `span`, or its fault with the text of each cell at fault marked.
    pub fn judge(
        &self,
        survey: Survey,
        span: Range<usize>,
        mark: &dyn Fn(Cell) -> Range<usize>,
    ) -> Finding {
        let (area, fit, shapes) = (survey.area(), survey.fit(), survey.shapes());
        let outcome = match survey.fault(&self.labels) {
            None => Ok(survey.into_solution(&self.labels, self.line_number(span.start))),
            Some((error, cells)) => Err(error.at(self.place(span, cells.into_iter().map(mark)))),
        };
        Finding { outcome, area, fit, shapes }
    }

    /// Claims some of the lines as a fault, which is shown at the first of them.
    pub fn refuse(&self, lines: &[&str], claimed: Range<usize>, error: Error) -> Claim {
        let span = self.span(lines[claimed.start]);
        Claim::new(claimed, vec![Finding::fault(error.at(self.place(span.clone(), [span])))])
    }

    /// Shows the lines of `span`, with marks that lie in them.
    pub fn place(
        &self,
        span: Range<usize>,
        marks: impl IntoIterator<Item = Range<usize>>,
    ) -> Place {
        let (first, last) = (self.line_index(span.start), self.line_index(span.end));
        let start = self.line_starts[first];
        let end = self.line_starts.get(last + 1).map_or(self.block.text.len(), |next| next - 1);
        let within = |at: usize| at.clamp(start, end) - start;
        let mut joined: Vec<Range<usize>> = Vec::new();
        for mark in marks.into_iter().map(|mark| within(mark.start)..within(mark.end)) {
            match joined.last_mut() {
                Some(last) if last.end == mark.start || *last == mark => last.end = mark.end,
                _ => joined.push(mark),
            }
        }
        Place::in_excerpt(self.block.line + first, &self.block.text[start..end], joined)
    }
}
