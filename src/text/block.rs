//! Runs of lines, read as grids.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Drawing;
use super::cells::{LONGEST_LABEL, Token, cells_in_words, span};
use super::form::{Form, trimmed_lines};
use crate::grid::Grid;
use crate::{Cell, Error, Place, Result, Size};

/// The most cells in the rectangle round a drawing.
const MOST_CELLS: usize = 200_000_000;
const MOST_LABELS: usize = 20_000_000;
/// The label of a cell that an outline leaves blank.
const BLANK: &str = " ";

/// Some whole lines of a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block<'a> {
    /// The number of the first line, from 1.
    pub line: usize,
    pub text: &'a str,
}

/// What the rows of a drawing are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rows {
    /// All of one length, and no cell is blank.
    Rectangle,
    /// Of any length. A blank cell is labelled `" "`, and so is all that a short row lacks. An
    /// indent of spaces is blank cells too, so that the layers of a solid stay in line.
    Outline,
    /// An outline that is likely in one part, so that `# #` is two cells side by side.
    Piece,
}

/// The runs of lines between blank lines and code fences.
pub(crate) fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let is_close = |line: &str| line.trim() == "```";
    let last_close = text.lines().rev().find(|line| is_close(line)).map(|line| span(text, line));
    let mut is_fenced = false;
    let mut lines = (1..).zip(text.split_inclusive('\n')).map(move |(number, line)| {
        let span = span(text, line);
        let language = line.trim().strip_prefix("```");
        let is_fence = match is_fenced {
            true => is_close(line),
            false => {
                language.is_some_and(|name| name.chars().all(char::is_alphanumeric))
                    && last_close.as_ref().is_some_and(|close| close.start >= span.end)
            }
        };
        is_fenced ^= is_fence;
        (!is_fence && !line.trim().is_empty()).then_some((number, span))
    });
    std::iter::from_fn(move || {
        let (line, first) = lines.find_map(|line| line)?;
        let last = lines.by_ref().map_while(|line| line).last();
        Some(Block { line, text: &text[first.start..last.map_or(first.end, |(_, last)| last.end)] })
    })
}

/// The only block of a text.
pub(super) fn only_block(text: &str) -> Result<Block<'_>> {
    let mut blocks = blocks(text);
    let first = blocks.next().ok_or_else(|| Error::invalid("there is no drawing"))?;
    match blocks.next() {
        Some(second) => Err(Error::invalid("a second drawing starts here")
            .with_help("give one drawing, with no blank line in it")
            .at(second.place())),
        None => Ok(first),
    }
}

impl<'a> Block<'a> {
    /// The first line, and the block of those after it.
    pub fn split_first(self) -> (&'a str, Self) {
        let (first, rest) = self.text.split_once('\n').unwrap_or((self.text, ""));
        (first.trim_end(), Self { line: self.line + 1, text: rest })
    }

    /// The first line, as the place of an error.
    pub fn place(self) -> Place {
        self.place_of(self.text)
    }

    /// A slice of the text, as the place of an error.
    pub(super) fn place_of(self, part: &str) -> Place {
        Place::in_line(self.line, self.text, span(self.text, part))
    }

    /// Reads the lines as one grid.
    pub fn drawing(self, rows: Rows) -> Result<Drawing> {
        let form = Form::of(self, rows)?;
        let mut table = Table::default();
        if form != Form::SideBySide || !table.read_ascii(self.text, rows) {
            table = Table::default();
            form.each_cell(self.text, rows, &mut |row, cell| {
                let source = cell.source;
                table.push(row, cell, rows).map_err(|error| error.at(self.place_of(source)))
            })?;
        }
        let origin = Origin { line: self.line, text: self.text.to_owned(), form, rows };
        if rows == Rows::Rectangle {
            origin.check_widths(&table.widths)?;
        }
        let drawing = table.into_drawing().map_err(|error| error.at(self.place()))?;
        Ok(drawing.read_from(Arc::new(origin)))
    }
}

/// A drawing as it is being read: its cells, row after row, as indices of labels.
#[derive(Default)]
struct Table<'a> {
    cells: Vec<u32>,
    widths: Vec<u32>,
    labels: Vec<String>,
    indices: FxHashMap<Cow<'a, str>, u32>,
}

impl<'a> Table<'a> {
    fn index(&mut self, label: Cow<'a, str>) -> u32 {
        *self.indices.entry(label).or_insert_with_key(|label| {
            self.labels.push(label.to_string());
            self.labels.len() as u32 - 1
        })
    }

    /// Reads printable ASCII with a table of 256 entries. Returns false if there is anything else.
    fn read_ascii(&mut self, text: &'a str, rows: Rows) -> bool {
        const UNSEEN: u32 = u32::MAX;
        let lowest = if rows == Rows::Rectangle { b'!' } else { b' ' };
        let mut indices = [UNSEEN; 256];
        self.cells.reserve(text.len().min(MOST_CELLS));
        for line in trimmed_lines(text, rows) {
            let start = self.cells.len();
            if start + line.len() > MOST_CELLS {
                return false;
            }
            self.cells.extend(line.bytes().map(|byte| indices[usize::from(byte)]));
            self.widths.push(line.len() as u32);
            if !self.cells[start..].contains(&UNSEEN) {
                continue;
            }
            if !line.bytes().all(|byte| (lowest..=b'~').contains(&byte)) {
                return false;
            }
            for (at, byte) in line.bytes().map(usize::from).enumerate() {
                if indices[byte] == UNSEEN {
                    indices[byte] = self.index(line[at..=at].into());
                }
                self.cells[start + at] = indices[byte];
            }
        }
        true
    }

    fn push(&mut self, row: usize, cell: Token<'a>, rows: Rows) -> Result<()> {
        if cell.source == "\t" {
            return Err(Error::invalid("a tab has no width, so the columns are in doubt")
                .with_help("put one tab between all cells, or use none"));
        }
        if cell.label.is_empty() && rows == Rows::Rectangle {
            return Err(Error::invalid("this cell is blank")
                .with_help("write `.` for an empty cell, and remove any title or comment"));
        }
        if cell.label.contains(char::is_control) {
            return Err(Error::invalid("a control character cannot be a cell"));
        }
        if cell.label.len() > LONGEST_LABEL {
            return Err(Error::invalid(format!("the limit for a label is {LONGEST_LABEL} bytes")));
        }
        if self.cells.len() == MOST_CELLS {
            return Err(too_large());
        }
        if self.labels.len() == MOST_LABELS {
            return Err(Error::invalid(format!("the limit is {MOST_LABELS} different labels")));
        }
        let index = self.index(if cell.label.is_empty() { BLANK.into() } else { cell.label });
        self.cells.push(index);
        self.widths.resize(row + 1, 0);
        self.widths[row] += 1;
        Ok(())
    }

    fn into_drawing(mut self) -> Result<Drawing> {
        let columns = self.widths.iter().max().map_or(0, |&widest| widest as usize);
        let size = Size::flat(self.widths.len(), columns);
        if columns == 0 {
            return Err(Error::invalid("there is no drawing"));
        }
        if size.volume() > MOST_CELLS {
            return Err(too_large());
        }
        if self.cells.len() < size.volume() {
            let mut padded = vec![self.index(BLANK.into()); size.volume()];
            let mut unread = &self.cells[..];
            for (row, &width) in padded.chunks_mut(columns).zip(&self.widths) {
                let cells;
                (cells, unread) = unread.split_at(width as usize);
                row[..cells.len()].copy_from_slice(cells);
            }
            self.cells = padded;
        }
        Ok(Drawing::new(Grid::new(size, self.cells), self.labels))
    }
}

fn too_large() -> Error {
    Error::invalid("the rectangle round this drawing is past the limit of 200 million cells")
}

/// The text that a drawing was read from, kept so that a later error can show the place.
#[derive(Debug)]
pub(super) struct Origin {
    line: usize,
    text: String,
    form: Form,
    rows: Rows,
}

impl Origin {
    /// The origin of a drawing that was never read: its own text.
    pub fn written(text: String, is_spaced: bool) -> Self {
        let form = if is_spaced { Form::Words } else { Form::SideBySide };
        Self { line: 1, text, form, rows: Rows::Outline }
    }

    fn check_widths(&self, widths: &[u32]) -> Result<()> {
        let Some(odd) = widths.iter().position(|&width| width != widths[0]) else {
            return Ok(());
        };
        let (row, other, other_name, help) = match widths {
            [_, next, third, ..] if odd == 1 && next == third => {
                (0, next, "next", "make all rows the same length, and remove any title")
            }
            _ => (odd, &widths[0], "first", "make all rows the same length"),
        };
        let found = widths[row];
        let cells = cells_in_words(found as usize);
        Err(Error::invalid(format!("this row has {cells}; the {other_name} has {other}"))
            .with_help(help)
            .at(self.place(&[Cell::flat(row, found.min(*other) as usize)])))
    }

    /// Marks the cells. One past the end of its row is marked there.
    pub fn place(&self, cells: &[Cell]) -> Place {
        let mut wanted: Vec<(Cell, usize)> = cells.iter().copied().zip(0..).collect();
        wanted.sort_unstable();
        let mut wanted = wanted.into_iter().peekable();
        let mut marks = vec![0..0; cells.len()];
        let (mut next, mut end) = (Cell::default(), 0);
        // The visitor never fails, and the text has been read once already.
        let _ = self.form.each_cell(&self.text, self.rows, &mut |row, token| {
            let here = if row == next.row { next } else { Cell::flat(row, 0) };
            while let Some((cell, rank)) = wanted.next_if(|&(cell, _)| cell <= here) {
                marks[rank] = if cell == here { span(&self.text, token.source) } else { end..end };
            }
            (next, end) = (Cell::flat(row, here.column + 1), span(&self.text, token.source).end);
            Ok(())
        });
        wanted.for_each(|(_, rank)| marks[rank] = end..end);
        Place::in_excerpt(self.line, self.text.trim_end_matches('\n'), marks)
    }
}

#[cfg(test)]
mod tests;
