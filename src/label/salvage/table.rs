//! Some lines, cut into cells at one separator.
//!
//! In a solution nearly every cell has a neighbour with its label; in prose few letters do. The
//! share of such linked cells tells a row of a grid from a title, even one of the same width.

use std::ops::Range;

use super::patch::{Patch, Spot};
use super::row;
use crate::label::paragraph::{LONGEST_SOLUTION, Paragraph};
use crate::text::{Separator, is_rule};

#[derive(Default)]
pub(super) struct Table {
    /// Whether its cells stand side by side, so that a blank one is a space between words.
    pub is_compact: bool,
    spots: Vec<Spot>,
    /// For each row, the index of its line and its spots. The rules of a table have no row, and an
    /// empty one stands where the numbers of the rows start again.
    rows: Vec<(usize, Range<usize>)>,
}

/// The separators that some line has. Side by side is last: read so, a column of `I4` is two bars.
pub(super) fn separators(lines: &[&str]) -> impl Iterator<Item = Separator> {
    let marks = Separator::MARKS.into_iter().map(Separator::Mark);
    let all = [Separator::Spaces].into_iter().chain(marks).chain([Separator::Nothing]);
    all.filter(|&separator| lines.iter().any(|line| has(line, separator)))
}

fn has(line: &str, separator: Separator) -> bool {
    match separator {
        Separator::Nothing => true,
        Separator::Spaces => line.trim().contains(char::is_whitespace),
        Separator::Mark(mark) => line.contains(mark),
    }
}

impl Table {
    pub fn cut(paragraph: &mut Paragraph, lines: &[&str], separator: Separator) -> Self {
        let mut table = Self { is_compact: separator == Separator::Nothing, ..Self::default() };
        for (index, line) in lines.iter().enumerate() {
            if matches!(separator, Separator::Mark('|' | '│')) && is_rule(line) {
                continue;
            }
            let is_row = line.len() <= LONGEST_SOLUTION
                && has(line, separator)
                && !row::is_frame(lines, index)
                && !row::is_above_numbered(lines, index);
            let start = table.spots.len();
            if row::is_restart(lines, index) {
                table.end_row(index, start);
            }
            if is_row && table.is_compact {
                table.cut_compact(paragraph, row::unnumbered(lines, index));
            } else if is_row && !row::is_heading(lines, index) {
                let cells = row::cells(line.trim_matches(' '), separator).unwrap_or_default();
                table.spots.extend(cells.iter().map(|token| Spot::of(paragraph, token)));
            }
            table.end_row(index, start);
        }
        table
    }

    fn cut_compact(&mut self, paragraph: &mut Paragraph, line: &str) {
        let span = paragraph.span(line);
        if span.len() == line.len() && line.is_ascii() && !line.contains('\t') {
            let spots = line.bytes().zip(span).map(|(byte, at)| Spot::new(byte.into(), at..at + 1));
            return self.spots.extend(spots);
        }
        self.spots.extend(Separator::Nothing.split(line).map(|token| Spot::of(paragraph, &token)));
    }

    /// Adds a row, as the next line.
    pub fn push(&mut self, spots: &[Spot]) {
        self.spots.extend_from_slice(spots);
        self.end_row(self.rows.len(), self.spots.len() - spots.len());
    }

    fn end_row(&mut self, line: usize, start: usize) {
        if self.spots[start..].iter().all(Spot::is_blank) {
            self.spots.truncate(start);
        }
        self.rows.push((line, start..self.spots.len()));
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The cells of a row: none if its line is no row of labels, or is outside the table.
    pub fn row(&self, row: usize) -> &[Spot] {
        self.rows.get(row).map_or(&[], |(_, spots)| &self.spots[spots.clone()])
    }

    pub fn width(&self, row: usize) -> usize {
        self.row(row).len()
    }

    pub fn lines(&self, rows: Range<usize>) -> Range<usize> {
        self.rows[rows.start].0..self.rows[rows.end - 1].0 + 1
    }

    pub fn patch(&self, rows: Range<usize>) -> Option<Patch> {
        Patch::new(rows.map(|row| self.row(row)))
    }

    /// The longest runs of two or more rows in which each one `is_joined` to the next.
    pub fn runs(
        &self,
        rows: Range<usize>,
        is_joined: impl Fn(usize, usize) -> bool,
    ) -> Vec<Range<usize>> {
        let (mut runs, mut start) = (Vec::new(), rows.start);
        for end in rows.start + 1..=rows.end {
            if end == rows.end
                || self.width(end) == 0
                || self.width(end - 1) == 0
                || !is_joined(end - 1, end)
            {
                runs.extend((end > start + 1).then_some(start..end));
                start = end;
            }
        }
        runs
    }

    /// Whether at least one in `parts` of a row's cells is linked. A hole may well stand alone.
    pub fn is_linked(&self, row: usize, parts: usize) -> bool {
        let (above, here, below) =
            (self.row(row.wrapping_sub(1)), self.row(row), self.row(row.wrapping_add(1)));
        // Beyond a lost cell, the columns of two rows are one apart.
        let shifted = |other: &'_ [Spot], column: usize| {
            let is_near = other.len().abs_diff(here.len()) == 1;
            other.get((column + other.len()).checked_sub(here.len()).filter(|_| is_near)?).copied()
        };
        let (mut linked, mut lone) = (0, 0);
        for (column, spot) in here.iter().enumerate().filter(|(_, spot)| !spot.is_blank()) {
            let around = [
                here.get(column.wrapping_sub(1)),
                here.get(column + 1),
                above.get(column),
                below.get(column),
            ];
            let further = [above, below].into_iter().filter_map(|row| shifted(row, column));
            match around
                .into_iter()
                .flatten()
                .copied()
                .chain(further)
                .any(|it| it.label == spot.label)
            {
                true => linked += 1,
                false => lone += usize::from(!is_among(spot, b".#")),
            }
        }
        linked > 0 && parts * linked >= linked + lone
    }

    /// Whether a row looks like one of a solution, and not like a title or an underline.
    pub fn is_gridlike(&self, row: usize) -> bool {
        self.is_linked(row, 2) && !self.is_underline(row)
    }

    /// Whether a row is no part of the grid that has the row `edge` beside it. A grid that
    /// `is_complete` has the whole set.
    pub fn is_title(&self, row: usize, edge: usize, is_complete: bool) -> bool {
        if !self.is_gridlike(row) || self.has_words(row) && !self.has_words(edge) {
            return true;
        }
        let excess = self.width(row).abs_diff(self.width(edge));
        // Among rows of digits, `7777` is a piece sooner than the number of a solution.
        let may_be_row = match excess {
            0 => self.is_number(edge) || !is_complete && !is_among(&self.row(row)[0], b"#"),
            _ => {
                !is_complete
                    && self.is_number(edge)
                    && self.width(row) > 2.max(self.width(edge) / 2)
                    && !is_among(&self.row(row)[0], b"#")
                    && self.is_linked(row, 1)
            }
        };
        self.is_number(row) && !may_be_row || is_complete && excess > 1
    }

    /// Whether a row is like `-----` or `===12===`, and no row beside it has that stroke as a label.
    pub fn is_underline(&self, row: usize) -> bool {
        let spots = self.row(row);
        let Some(first) = spots.first().filter(|spot| is_among(spot, b"-=*_~+`#.")) else {
            return false;
        };
        let is_stroke = |spot: &&Spot| spot.label == first.label;
        let goes_on = |row: usize| {
            let strokes = self.row(row).iter().filter(is_stroke).count();
            self.width(row) == spots.len()
                && (1..spots.len()).contains(&strokes)
                && !self.has_words(row)
        };
        let (left, right) = (
            spots.iter().take_while(is_stroke).count(),
            spots.iter().rev().take_while(is_stroke).count(),
        );
        let is_title =
            self.is_compact && left >= 3 && left.abs_diff(right) <= 1 && !is_among(first, b"#.");
        (left == spots.len() || is_title) && !goes_on(row.wrapping_sub(1)) && !goes_on(row + 1)
    }

    pub fn is_number(&self, row: usize) -> bool {
        self.is_compact && self.row(row).iter().all(|spot| is_among(spot, b"0123456789#.,:-/()[]"))
    }

    pub fn has_words(&self, row: usize) -> bool {
        self.is_compact && self.row(row).iter().any(Spot::is_blank)
    }
}

fn is_among(spot: &Spot, signs: &[u8]) -> bool {
    u8::try_from(spot.label).is_ok_and(|byte| signs.contains(&byte))
}
