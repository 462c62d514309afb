//! One drawing in a file of pieces: a piece, or several in letters of their own.

use rustc_hash::FxHashMap;

use super::block::Block;
use super::cells::is_single;
use super::doubt::Doubt;
use super::drawing::Drawing;
use super::form::{Form, Rows};
use super::names::Names;
use super::origin::Origin;
use super::staggered::off_lattice;
use super::tell;
use crate::grid::{Lattice, MOST_PIECE_CELLS};
use crate::setting::Setting;
use crate::{Cell, Copies, Error, Result, Shape, Size};

const MEND_TEXT: &str = "write a name as a heading like `Hook:`, with a blank line before it, \
                         and a comment as `// text` above or below a drawing";

/// A piece, which may still lack its name.
pub(super) struct Entry {
    pub name: Option<String>,
    pub shape: Shape,
    pub copies: Copies,
    pub flips: bool,
    pub rotates: bool,
}

impl Entry {
    pub fn new(name: Option<String>, shape: Shape) -> Self {
        Self { name, shape, copies: Copies::exactly(1), flips: true, rotates: true }
    }

    /// Each connected part as a piece with as many copies. The first keeps the name.
    pub fn parts(self) -> Vec<Self> {
        let Self { mut name, shape, copies, flips, rotates } = self;
        let shapes = shape.parts().into_iter().map(|cells| shape.lattice().shape(cells));
        shapes.map(|shape| Self { name: name.take(), shape, copies, flips, rotates }).collect()
    }
}

/// A drawing of pieces, with its layers one under another.
pub(super) struct Sketch<'a> {
    block: Block<'a>,
    drawing: Drawing,
    /// The rows that were lines of dashes.
    breaks: Vec<usize>,
}

impl<'a> Sketch<'a> {
    pub fn read(block: Block<'a>, lattice: Lattice) -> Result<Self> {
        let too_large = || {
            Error::invalid(format!("this drawing is past the limit of {MOST_PIECE_CELLS} cells"))
                .at(block.place())
        };
        // A cell takes far fewer bytes than this in any form.
        if block.text.len() > 16 * MOST_PIECE_CELLS {
            return Err(too_large());
        }
        let is_break = |line: &str| line.trim().bytes().all(|byte| byte == b'-');
        let breaks = block.text.lines().enumerate().filter(|(_, line)| is_break(line));
        let breaks: Vec<usize> = breaks.map(|(row, _)| row).collect();
        let lines = block.text.lines().map(|line| if is_break(line) { "" } else { line });
        let text = lines.collect::<Vec<_>>().join("\n");
        let unbroken = Block { text: &text, ..block };
        let rows = if lattice.is_staggered() { Rows::Picture } else { Rows::Piece };
        let drawing =
            unbroken.read(tell::form(unbroken, rows, &Names::Standard)?, rows)?.on(lattice);
        let ends = breaks.iter().copied().chain([drawing.size().rows]);
        let starts = [0].into_iter().chain(breaks.iter().map(|row| row + 1));
        let rows =
            starts.zip(ends).map(|(start, end)| end.saturating_sub(start)).max().unwrap_or(0);
        let layers = breaks.iter().filter(|&&row| row < drawing.size().rows).count() + 1;
        let boxed = Size { layers, rows, ..drawing.size() };
        if drawing.size().volume().max(boxed.volume()) > MOST_PIECE_CELLS {
            return Err(too_large());
        }
        Ok(Self { block, drawing, breaks })
    }

    fn is_solid(&self, label: &str) -> bool {
        let labels = self.drawing.labels();
        let is_bit = |label: &String| ["0", "1", " "].contains(&label.as_str());
        let is_zero = label == "0" && labels.len() <= 3 && labels.iter().all(is_bit);
        !(is_zero || matches!(label, "." | " " | "·"))
    }

    fn is_piece(&self, label: &str) -> bool {
        label != "#" && self.is_solid(label)
    }

    /// Whether several pieces are drawn together, so that `#` is a hole.
    fn is_solution(&self) -> bool {
        let pieces = self.drawing.labels().iter().filter(|label| self.is_piece(label));
        self.breaks.is_empty() && pieces.count() > 1
    }

    /// The one piece that is drawn, or the several.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        if self.is_solution() {
            return self.pieces();
        }
        Ok(vec![Entry::new(None, self.shape()?)])
    }

    /// What else a drawing with no heading may mean.
    pub fn doubts(&self, split: bool) -> Vec<Doubt> {
        let mut doubts = self.drawing.doubts();
        let doubt = |text: String| Doubt::new(self.block.line, text);
        if let [one, other] = self.drawing.labels()
            && self.is_solution()
            && is_single(one)
            && is_single(other)
        {
            doubts.push(doubt(format!(
                "`{one}` and `{other}` were each read as a piece; if one is the background of the \
                 other, draw it as `.`"
            )));
        }
        let is_spaced = |it: &Origin| matches!(it.form, Form::Words | Form::Aligned { .. });
        if split
            && self.drawing.origins().iter().any(is_spaced)
            && self.drawing.labels().iter().filter(|&label| label != " ").count() == 1
        {
            let text = "the spaces were read as standing between cells; if they part pieces, \
                        draw them as `.`";
            doubts.push(doubt(text.into()));
        }
        let shape = self.shape().ok().filter(|_| !split && !self.is_solution());
        if let Some(parts @ 2..) = shape.map(|shape| shape.parts().len()) {
            let text = format!("this was read as one piece in {parts} parts; if each is a piece");
            doubts.push(doubt(text).with(Setting::on("split")));
        }
        doubts
    }

    pub fn shape(&self) -> Result<Shape> {
        let (mut cells, mut ink) = (Vec::new(), None);
        let top = |layer: usize| self.breaks[..layer].last().map_or(0, |row| row + 1);
        for (cell, &index) in self.drawing.grid().iter() {
            let label = &self.drawing.labels()[index as usize];
            if !self.is_solid(label) {
                continue;
            }
            let ink = ink.get_or_insert(label);
            if *ink != label {
                return Err(Error::invalid(format!(
                    "this drawing has two kinds of solid cell, `{ink}` and `{label}`"
                ))
                .with_help(format!("draw with `#` and `.`; {MEND_TEXT}"))
                .at(self.drawing.place(&[cell])));
            }
            let layer = self.breaks.partition_point(|&row| row < cell.row);
            cells.push(Cell { layer, row: cell.row - top(layer), ..cell });
        }
        let lattice = self.drawing.lattice();
        let place = |it: Cell| self.drawing.place(&[Cell::flat(top(it.layer) + it.row, it.column)]);
        off_lattice(lattice, cells.iter().copied(), place)?;
        Shape::in_lattice(lattice, cells).ok_or_else(|| {
            Error::invalid("this drawing has no solid cell")
                .with_help("draw solid cells with `#`")
                .at(self.block.place())
        })
    }

    /// A cell of a line that may be text. Letters of a word are pieces of one cell, so such pieces
    /// are believed only if they are few, in a full rectangle, and in rows that other pieces cross.
    fn text_cell(&self, regions: &[Vec<Cell>]) -> Option<Cell> {
        let lone = || regions.iter().filter(|cells| cells.len() == 1).map(|cells| cells[0]);
        let mut is_crossed = vec![false; self.drawing.size().rows];
        for cells in regions.iter().filter(|cells| cells.iter().any(|c| c.row != cells[0].row)) {
            cells.iter().for_each(|cell| is_crossed[cell.row] = true);
        }
        let is_doubtful = 5 * lone().count() > regions.iter().map(Vec::len).sum()
            || self.drawing.labels().iter().any(|label| label == " ");
        lone().find(|cell| !is_crossed[cell.row]).or_else(|| lone().find(|_| is_doubtful))
    }

    fn pieces(&self) -> Result<Vec<Entry>> {
        let (grid, labels) = (self.drawing.grid(), self.drawing.labels());
        let (mut entries, mut ranks) = (Vec::<Entry>::new(), FxHashMap::default());
        let lattice = self.drawing.lattice();
        let regions = grid.regions_on(lattice, |&index| self.is_piece(&labels[index as usize]));
        off_lattice(lattice, regions.iter().flatten().copied(), |it| self.drawing.place(&[it]))?;
        if let Some(cell) = self.text_cell(&regions) {
            return Err(Error::invalid("this line may be text, or a row of several pieces")
                .with_help(format!("{MEND_TEXT}; draw a piece of one cell by itself"))
                .at(self.drawing.place(&[cell])));
        }
        for cells in regions {
            let name = &labels[grid[cells[0]] as usize];
            let shape = lattice.shape(cells.clone());
            let is_like = |other: &Shape| {
                lattice.isometries(true).into_iter().any(|way| shape.moved(way) == *other)
            };
            let rank = *ranks.entry(name).or_insert(entries.len());
            match entries.get_mut(rank) {
                None => entries.push(Entry::new(Some(name.clone()), shape)),
                Some(entry) if is_like(&entry.shape) => {
                    entry.copies = entry.copies.plus(Copies::exactly(1));
                }
                Some(_) => {
                    return Err(Error::invalid(format!("`{name}` labels two different shapes"))
                        .with_help("give each shape its own letter; a title goes in a heading like `hook:`")
                        .at(self.drawing.place(&cells)));
                }
            }
        }
        Ok(entries)
    }
}
