//! Some lines, cut into cells at one separator.
//!
//! In a solution nearly every cell has a neighbour with its label; in prose few letters do. The
//! share of such linked cells tells a row of a grid from a title, even one of the same width.

use std::ops::Range;

use super::patch::{Patch, Spot};
use super::{Finder, LONGEST_SOLUTION, row};
use crate::text::{Separator, is_rule};

pub(super) struct Sheet {
    /// Whether its cells stand side by side, so that a blank one is a space between words.
    pub is_compact: bool,
    /// Whether its rows have lines or lists of their own, and are not just words of a line.
    pub stands_alone: bool,
    spots: Vec<Spot>,
    rows: Vec<Row>,
}

struct Row {
    /// The index of its line. The rules of a table have no row.
    line: usize,
    /// Empty if the line is no row of labels.
    spots: Range<usize>,
    filled: usize,
    linked: usize,
    /// The cells that are not linked, apart from `.` and `#`: a hole may well stand alone.
    lone: usize,
    /// As `Solution 12` does.
    starts_with_word: bool,
}

/// Whether a line is the rule of a table with several columns, and so no row of `-` and `|` labels.
fn is_table_rule(line: &str) -> bool {
    is_rule(line) && line.split(['|', '+']).filter(|cell| cell.contains("--")).count() > 2
}

/// Whether a line is the top or bottom of a box round its neighbour.
fn is_lid(lines: &[&str], index: usize) -> bool {
    const WALLS: [char; 3] = ['|', '│', '║'];
    let is_walled = |index: usize| {
        let line = lines.get(index).map(|line| line.trim());
        line.is_some_and(|line| line.starts_with(WALLS) && line.ends_with(WALLS))
    };
    let line = lines[index].trim();
    line.starts_with(['+', '┌', '└', '╔', '╚', '╭', '╰'])
        && is_rule(line)
        && (is_walled(index.wrapping_sub(1)) || is_walled(index + 1))
}

/// Whether a line is like "```text", and not a row that starts with three backticks.
fn opens_fence(line: &str, next: Option<&&str>) -> bool {
    let language = line.trim().strip_prefix("```");
    language
        .is_some_and(|name| name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_lowercase()))
        && next.is_some_and(|next| next.trim().len() != line.trim().len())
}

impl Sheet {
    pub fn new(is_compact: bool, stands_alone: bool) -> Self {
        Self { is_compact, stands_alone, spots: Vec::new(), rows: Vec::new() }
    }

    /// The lines cut at `separator`, unless none of them is a row then.
    pub fn cut(
        finder: &mut Finder,
        lines: &[&str],
        separator: Separator,
        stands_alone: bool,
    ) -> Option<Self> {
        let is_present = |line: &str| match separator {
            Separator::Nothing => true,
            Separator::Spaces => line.trim().contains(char::is_whitespace),
            Separator::Mark(mark) => line.contains(mark),
        };
        lines.iter().any(|line| is_present(line)).then_some(())?;
        let mut sheet = Self::new(separator == Separator::Nothing, stands_alone);
        sheet
            .spots
            .reserve(lines.iter().map(|line| line.len()).sum::<usize>().min(LONGEST_SOLUTION));
        for (index, line) in lines.iter().enumerate() {
            if matches!(separator, Separator::Mark('|' | '│')) && is_rule(line) {
                continue;
            }
            let start = sheet.spots.len();
            let is_row = line.len() <= LONGEST_SOLUTION
                && is_present(line)
                && !is_table_rule(line)
                && !is_lid(lines, index)
                && !opens_fence(line, lines.get(index + 1));
            let is_cut = is_row && sheet.cut_line(finder, line, separator);
            if !is_cut {
                sheet.spots.truncate(start);
            }
            sheet.end_row(index, start);
            let first = line.trim_start().as_bytes().first_chunk::<4>();
            if let Some(row) = sheet.rows.last_mut().filter(|_| !sheet.is_compact) {
                let opening = finder.span(line.trim_start()).start;
                row.starts_with_word =
                    sheet.spots.get(start).is_some_and(|spot| spot.span().start == opening)
                        && first.is_some_and(|word| word.iter().all(u8::is_ascii_alphabetic));
            }
        }
        (!sheet.spots.is_empty()).then(|| sheet.linked())
    }

    /// Adds the cells of a line, and says whether it is a row.
    fn cut_line(&mut self, finder: &mut Finder, line: &str, separator: Separator) -> bool {
        let line = if self.is_compact { line.trim() } else { line.trim_matches(' ') };
        let span = finder.span(line);
        if self.is_compact && span.len() == line.len() && line.is_ascii() && !line.contains('\t') {
            self.spots.extend(
                line.bytes().zip(span).map(|(byte, at)| Spot::new(byte.into(), at..at + 1)),
            );
            return true;
        }
        if self.is_compact {
            self.spots.extend(separator.split(line).map(|token| finder.spot(&token)));
            return true;
        }
        let Some(cells) = row::cells(line, separator) else { return false };
        self.spots.extend(cells.iter().map(|token| finder.spot(token)));
        true
    }

    /// Adds a row, as the next line. Call [`linked`](Self::linked) after the last.
    pub fn push(&mut self, spots: &[Spot]) {
        let start = self.spots.len();
        self.spots.extend_from_slice(spots);
        self.end_row(self.rows.len(), start);
    }

    fn end_row(&mut self, line: usize, start: usize) {
        let filled = self.spots[start..].iter().filter(|spot| !spot.is_blank()).count();
        if filled == 0 {
            self.spots.truncate(start);
        }
        self.rows.push(Row {
            line,
            spots: start..self.spots.len(),
            filled,
            linked: 0,
            lone: 0,
            starts_with_word: false,
        });
    }

    /// Counts each row's linked cells.
    pub fn linked(mut self) -> Self {
        for row in 0..self.rows.len() {
            let (above, here, below) =
                (self.row(row.wrapping_sub(1)), self.row(row), self.row(row + 1));
            let is_linked = |&(column, spot): &(usize, &Spot)| {
                let around = [
                    here.get(column.wrapping_sub(1)),
                    here.get(column + 1),
                    above.get(column),
                    below.get(column),
                ];
                !spot.is_blank()
                    && around.into_iter().flatten().any(|other| other.label == spot.label)
            };
            let is_title = self.rows[row].starts_with_word
                && here.len() != below.len()
                && here.first().is_some_and(|first| !is_linked(&(0, first)));
            let (mut linked, mut lone) = (0, 0);
            for cell @ (_, spot) in here.iter().enumerate().filter(|_| !is_title) {
                match u8::try_from(spot.label) {
                    _ if is_linked(&cell) => linked += 1,
                    Ok(b' ' | b'.' | b'#') => {}
                    _ => lone += 1,
                }
            }
            (self.rows[row].linked, self.rows[row].lone) = (linked, lone);
        }
        self
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn area(&self) -> usize {
        self.spots.len()
    }

    /// The cells of a row, and none outside the sheet.
    pub fn row(&self, row: usize) -> &[Spot] {
        self.rows.get(row).map_or(&[], |row| &self.spots[row.spots.clone()])
    }

    pub fn width(&self, row: usize) -> usize {
        self.row(row).len()
    }

    /// The first row at or after a line.
    pub fn row_from(&self, line: usize) -> usize {
        self.rows.partition_point(|row| row.line < line)
    }

    pub fn row_at(&self, line: usize) -> Option<usize> {
        Some(self.row_from(line))
            .filter(|&row| self.rows.get(row).is_some_and(|row| row.line == line))
    }

    /// The line after that of a row.
    pub fn line_after(&self, row: usize) -> usize {
        self.rows[row].line + 1
    }

    /// Whether at least one in `parts` of a row's cells is linked.
    pub fn is_linked(&self, row: usize, parts: usize) -> bool {
        self.rows
            .get(row)
            .is_some_and(|row| row.linked > 0 && parts * row.linked >= row.linked + row.lone)
    }

    /// Whether a row looks like one of a solution, and not like a title or an underline.
    pub fn is_gridlike(&self, row: usize) -> bool {
        self.is_linked(row, 2) && !self.is_underline(row)
    }

    /// Whether a line is a row among others of a table, whatever brackets and quotes it holds.
    pub fn is_table_row(&self, line: usize) -> bool {
        self.row_at(line).is_some_and(|row| {
            let is_even = [row.wrapping_sub(1), row + 1]
                .map(|next| self.width(next))
                .contains(&self.width(row));
            !self.is_compact && is_even && self.rows[row].filled > 2 && self.is_gridlike(row)
        })
    }

    /// Whether a row is like `-----`, or `=====12=====`.
    pub fn is_underline(&self, row: usize) -> bool {
        let spots = self.row(row);
        let Some(stroke) = spots.first().map(|spot| spot.label) else { return false };
        let strokes = |spots: &mut dyn Iterator<Item = &Spot>| {
            spots.take_while(|spot| spot.label == stroke).count()
        };
        let is_stroke = u8::try_from(stroke).is_ok_and(|byte| b"-=*_~+`#.".contains(&byte));
        let continues = |row: usize| {
            let strokes = self.row(row).iter().filter(|spot| spot.label == stroke).count();
            self.width(row) == spots.len()
                && (1..spots.len()).contains(&strokes)
                && !self.has_words(row)
        };
        is_stroke && !continues(row.wrapping_sub(1)) && !continues(row + 1) && {
            let (left, right) = (strokes(&mut spots.iter()), strokes(&mut spots.iter().rev()));
            let is_title = self.is_compact
                && left >= 3
                && left.abs_diff(right) <= 1
                && !b"#.".contains(&(stroke as u8));
            left == spots.len() || is_title
        }
    }

    pub fn is_number(&self, row: usize) -> bool {
        let is_digit = |spot: &Spot| {
            u8::try_from(spot.label).is_ok_and(|byte| b"0123456789#.,:-/()[]".contains(&byte))
        };
        self.is_compact && self.row(row).iter().all(is_digit)
    }

    pub fn has_words(&self, row: usize) -> bool {
        self.is_compact && self.rows[row].filled < self.width(row)
    }

    /// The rows from `start` for as long as they pass a test.
    pub fn run(&self, start: usize, test: impl Fn(usize) -> bool) -> Range<usize> {
        start..(start..self.height()).find(|&row| !test(row)).unwrap_or(self.height())
    }

    pub fn patch(&self, rows: Range<usize>) -> Option<Patch> {
        Patch::new(rows.map(|row| self.row(row)))
    }
}
