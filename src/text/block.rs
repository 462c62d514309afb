//! Runs of lines, and the cells in them.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::Drawing;
use crate::grid::Grid;
use crate::{Cell, Error, Place, Result, Size};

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
    /// All of one length, and a space is never a cell.
    Rectangle,
    /// Of any length. Where cells stand side by side, a space is a cell labelled `" "`, and so is
    /// all that a short row lacks.
    Outline,
}

/// The runs of lines between blank lines.
pub(crate) fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    let mut lines = text.split_inclusive('\n').scan((0, 0), |(number, end), line| {
        (*number, *end) = (*number + 1, *end + line.len());
        Some((*number, *end - line.len()..*end))
    });
    let is_blank = |(_, span): &(usize, Range<usize>)| text[span.clone()].trim().is_empty();
    std::iter::from_fn(move || {
        let (line, first) = lines.find(|line| !is_blank(line))?;
        let end = lines.by_ref().take_while(|line| !is_blank(line)).last();
        Some(Block { line, text: &text[first.start..end.map_or(first.end, |(_, last)| last.end)] })
    })
}

impl<'a> Block<'a> {
    /// The first line, and the block of those after it.
    pub fn split_first(self) -> (&'a str, Self) {
        let (first, rest) = self.text.split_once('\n').unwrap_or((self.text, ""));
        (first.trim_end(), Self { line: self.line + 1, text: rest })
    }

    /// The first line, as the place of an error.
    pub fn place(self) -> Place {
        Place::in_line(self.line, self.text, 0..self.text.len())
    }

    /// Reads the lines as one grid.
    pub fn drawing(self, rows: Rows) -> Result<Drawing> {
        let origin = Origin::new(self, rows);
        let lines: Vec<Vec<&str>> = origin.lines().map(|line| origin.cells(line)).collect();
        let columns = lines.iter().map(Vec::len).max().unwrap_or(0);
        if columns == 0 {
            return Err(Error::invalid("there is no drawing"));
        }
        let ragged = lines.iter().position(|line| line.len() != lines[0].len());
        if let (Rows::Rectangle, Some(row)) = (rows, ragged) {
            let (found, expected) = (lines[row].len(), lines[0].len());
            return Err(Error::invalid(format!(
                "this row has {found} cells; the first has {expected}"
            ))
            .with_help("make all rows the same length")
            .at(origin.place(&[Cell::flat(row, found.min(expected))])));
        }
        let (mut labels, mut known) = (Vec::new(), FxHashMap::default());
        let padded =
            lines.iter().flat_map(|line| (0..columns).map(|at| *line.get(at).unwrap_or(&" ")));
        let indices = padded.map(|label| {
            *known.entry(label).or_insert_with(|| {
                labels.push(label.to_owned());
                labels.len() as u32 - 1
            })
        });
        let grid = Grid::new(Size::flat(lines.len(), columns), indices.collect());
        Ok(Drawing::new(grid, labels).read_from(Arc::new(origin)))
    }
}

/// The text that a drawing was read from, kept so that a later error can show the place.
#[derive(Debug)]
pub(super) struct Origin {
    line: usize,
    text: String,
    spaced: bool,
    rows: Rows,
}

impl Origin {
    pub fn new(block: Block, rows: Rows) -> Self {
        let words = |line: &str| line.split_whitespace().count();
        let first = block.text.lines().next().map_or(0, words);
        let spaced = first > 1 && block.text.lines().all(|line| words(line) == first);
        Self { line: block.line, text: block.text.to_owned(), spaced, rows }
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines()
    }

    fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        match self.rows {
            _ if self.spaced => line.split_whitespace().collect(),
            Rows::Rectangle => line.trim().graphemes(true).collect(),
            Rows::Outline => line.trim_end().graphemes(true).collect(),
        }
    }

    pub fn place(&self, cells: &[Cell]) -> Place {
        let marks = cells.iter().filter_map(|cell| {
            let line = self.lines().nth(cell.row)?;
            let label = self.cells(line).get(cell.column).copied().unwrap_or(&line[line.len()..]);
            let start = label.as_ptr().addr() - self.text.as_ptr().addr();
            Some(start..start + label.len())
        });
        Place::in_excerpt(self.line, &self.text, marks.collect())
    }
}
