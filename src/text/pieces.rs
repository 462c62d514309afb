//! Drawn pieces and rocks.

use std::str::FromStr;

use super::spec::parse_copies;
use super::{Block, Rows, blocks};
use crate::{Cell, Copies, Error, Piece, Place, Result, Shape, Supply};

/// Reads one drawing: `.` and spaces are empty, and one other character, usually `#`, is solid.
/// A line of dashes starts another layer.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut blocks = blocks(text);
        let first = blocks.next().ok_or_else(|| Error::invalid("there is no drawing"))?;
        match blocks.next() {
            Some(second) => Err(Error::invalid("a second drawing starts here").at(second.place())),
            None => shape_of(first),
        }
    }
}

impl Supply {
    /// Reads drawn pieces with blank lines between them.
    ///
    /// A drawing may follow a heading such as `hook:` or `hook: 2`, which gives its name and its
    /// copies. Otherwise there is one copy, named `A`, `B`, and so on.
    ///
    /// # Errors
    ///
    /// If there is no piece, or a drawing is empty or broken.
    pub fn from_drawings(text: &str) -> Result<Self> {
        drawn_pieces(blocks(text))
    }
}

pub(crate) fn drawn_pieces<'a>(blocks: impl Iterator<Item = Block<'a>>) -> Result<Supply> {
    let mut entries = Vec::new();
    for (rank, block) in blocks.enumerate() {
        let (first, rest) = block.split_first();
        let (name, copies, drawing) = match first.split_once(':') {
            Some((name, "")) => (name.trim().to_owned(), Copies::exactly(1), rest),
            Some((name, count)) => {
                let copies = parse_copies(count).map_err(|error| error.at(block.place()))?;
                (name.trim().to_owned(), copies, rest)
            }
            None => (default_name(rank), Copies::exactly(1), block),
        };
        entries.push((Piece::new(name, shape_of(drawing)?), copies));
    }
    if entries.is_empty() {
        return Err(Error::invalid("there is no drawing of a piece"));
    }
    Ok(entries.into_iter().collect())
}

fn default_name(rank: usize) -> String {
    ('A'..='Z').chain('a'..='z').nth(rank).map_or_else(|| (rank + 1).to_string(), String::from)
}

pub(crate) fn shape_of(block: Block) -> Result<Shape> {
    let mut cells = Vec::new();
    let (mut layer, mut top) = (0, 0);
    let drawing = block.drawing(Rows::Outline)?;
    let mut ink = None;
    for (row, line) in block.text.lines().enumerate() {
        if line.trim().bytes().all(|byte| byte == b'-') {
            (layer, top) = (layer + 1, row + 1);
            continue;
        }
        for column in 0..drawing.size().columns {
            let cell = Cell::flat(row, column);
            match drawing.label(cell) {
                Some("." | " ") => {}
                label if *ink.get_or_insert(label) == label => {
                    cells.push(Cell { layer, row: row - top, column });
                }
                _ => {
                    return Err(Error::invalid("this drawing has two kinds of solid cell")
                        .with_help("draw with `#` and `.`")
                        .at(drawing.place(&[cell])));
                }
            }
        }
    }
    let whole = Place::in_line(block.line, block.text, 0..block.text.len());
    Shape::new(cells).ok_or_else(|| Error::invalid("this drawing has no solid cell").at(whole))
}
