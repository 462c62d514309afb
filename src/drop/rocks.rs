//! The rocks that take turns to fall.

use std::str::FromStr;

use crate::grid::Grid;
use crate::text::{blocks, shape_of};
use crate::{Cell, Error, Result, Shape};

const MOST_ROCKS: usize = 10_000;
/// A row of a rock, shifted by up to seven bits, must fit in a word.
const LONGEST_SIDE: usize = 50;

/// The shapes of the rocks, in the order in which they fall. The default is the puzzle's five: a
/// bar, a cross, a corner, a post and a square.
///
/// As text, they are drawings in `#` and `.` with blank lines between them.
///
/// ```
/// let rocks: omino::drop::Rocks = "##\n\n#.\n##".parse()?;
/// assert_eq!(rocks.shapes()[1].cells().len(), 3);
/// # Ok::<(), omino::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rocks {
    shapes: Vec<Shape>,
}

impl Rocks {
    /// Rocks of these shapes.
    ///
    /// # Errors
    ///
    /// If there are none or over 10,000, or one is not flat, is not in one piece, or has a side of
    /// over 50 cells.
    pub fn new(shapes: impl IntoIterator<Item = Shape>) -> Result<Self> {
        let numbered = (1..).zip(shapes);
        Self::collect(numbered.map(|(number, shape)| checked(number, shape)))
    }

    /// The shapes, in order.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    fn collect(shapes: impl Iterator<Item = Result<Shape>>) -> Result<Self> {
        let shapes: Vec<Shape> = shapes.collect::<Result<_>>()?;
        if shapes.is_empty() {
            return Err(Error::invalid("there is no drawing of a rock")
                .with_help("draw each rock with `#` and `.`, with blank lines between rocks"));
        }
        Ok(Self { shapes })
    }
}

impl Default for Rocks {
    fn default() -> Self {
        let cells: [&[(usize, usize)]; 5] = [
            &[(0, 0), (0, 1), (0, 2), (0, 3)],
            &[(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)],
            &[(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)],
            &[(0, 0), (1, 0), (2, 0), (3, 0)],
            &[(0, 0), (0, 1), (1, 0), (1, 1)],
        ];
        let shape = |cells: &[(usize, usize)]| {
            Shape::normalised(cells.iter().map(|&(row, column)| Cell::flat(row, column)).collect())
        };
        Self { shapes: cells.map(shape).into() }
    }
}

impl FromStr for Rocks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::collect((1..).zip(blocks(text)).map(|(number, block)| {
            checked(number, shape_of(block)?).map_err(|error| error.at(block.place()))
        }))
    }
}

fn checked(number: usize, shape: Shape) -> Result<Shape> {
    if number > MOST_ROCKS {
        return Err(Error::invalid(format!("the list is past the limit of {MOST_ROCKS} rocks")));
    }
    let size = shape.size();
    if !size.is_flat() {
        return Err(Error::invalid(format!("rock {number} has layers, and a rock is flat"))
            .with_help("put a blank line between rocks, not dashes"));
    }
    if size.rows.max(size.columns) > LONGEST_SIDE {
        return Err(Error::invalid(format!(
            "rock {number} is {size}, past the limit of {LONGEST_SIDE} cells a side"
        )));
    }
    let mut solid = Grid::filled(size, false);
    shape.cells().iter().for_each(|&cell| solid[cell] = true);
    match solid.regions(|&solid| solid).len() {
        1 => Ok(shape),
        parts => Err(Error::invalid(format!("rock {number} is broken into {parts} parts"))
            .with_help("join its cells side to side, or put a blank line between two rocks")),
    }
}
