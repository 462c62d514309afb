//! A board and its pieces in one drawing, in which the largest connected part is the board.

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::block::blocks;
use super::cells::unstyled;
use super::doubt::Doubt;
use super::form::Rows;
use super::pieces::named;
use super::sketch::Entry;
use crate::grid::{MOST_PIECE_CELLS, MOST_PIECES};
use crate::{Cell, Error, Result, Shape, Supply};

pub(crate) struct Together {
    pub board: Shape,
    pub pieces: Supply,
    pub doubts: Vec<Doubt>,
}

/// Connected cells, the line of the first, and their different labels.
struct Part {
    line: usize,
    shape: Shape,
    labels: Vec<String>,
}

impl Together {
    /// Every sign is a cell, or only those of `cells`. Dots that touch another sign are background.
    pub fn read(text: &str, cells: Option<&str>) -> Result<Self> {
        let mut parts = parts(text, cells)?;
        let largest = (0..parts.len()).max_by_key(|&index| parts[index].shape.area());
        let Some(board) = largest.filter(|_| parts.len() > 1).map(|index| parts.remove(index))
        else {
            return Err(Error::invalid("this drawing needs a board and at least one piece")
                .with_help("keep them apart with spaces or blank lines"));
        };
        let mut doubts = Vec::new();
        if parts.iter().any(|part| part.shape.area() == board.shape.area()) {
            let text = "of the parts that are equally large, this one was read as the board";
            doubts.push(Doubt::new(board.line, text));
        }
        if let Some(part) = [&board].into_iter().chain(&parts).find(|part| part.labels.len() > 1) {
            let text = format!(
                "`{}` and `{}` were read as cells of one kind; if they are colours that have to \
                 match, write a puzzle file with colours",
                part.labels[0], part.labels[1]
            );
            doubts.push(Doubt::new(part.line, text));
        }
        let mut uses = FxHashMap::<&str, usize>::default();
        parts.iter().flat_map(|part| &part.labels).for_each(|it| *uses.entry(it).or_default() += 1);
        let entry = |part: &Part| {
            let is_own =
                |label: &&String| uses[&***label] == 1 && label.starts_with(char::is_alphanumeric);
            Entry::new(part.labels.first().filter(is_own).cloned(), part.shape.clone())
        };
        Ok(Self { board: board.shape, pieces: named(parts.iter().map(entry).collect()), doubts })
    }
}

fn parts(text: &str, cells: Option<&str>) -> Result<Vec<Part>> {
    let (mut parts, mut volume) = (Vec::new(), 0);
    for block in blocks(text) {
        let too_large = || {
            let limit = format!(
                "the limit is {MOST_PIECES} parts in a drawing of {MOST_PIECE_CELLS} cells"
            );
            Error::invalid(limit).at(block.place())
        };
        let widest =
            block.text.lines().map(|line| line.trim_end().chars().count()).max().unwrap_or(0);
        volume = widest.saturating_mul(block.text.lines().count()).saturating_add(volume);
        if volume > MOST_PIECE_CELLS {
            return Err(too_large());
        }
        let drawing = block.drawing(Rows::Picture)?;
        let label = |cell: &Cell| drawing.label(*cell).unwrap_or(" ");
        let is_sign = |label: &String| {
            cells.map_or(label != " ", |cells| {
                cells.graphemes(true).any(|it| unstyled(it) == unstyled(label))
            })
        };
        let signs: Vec<bool> = drawing.labels().iter().map(is_sign).collect();
        let mut solid = drawing.grid().map(|&index| signs[index as usize]);
        for group in solid.regions(|&it| it).into_iter().filter(|_| cells.is_none()) {
            if group.iter().any(|cell| label(cell) != ".") {
                group.iter().for_each(|cell| solid[*cell] = label(cell) != ".");
            }
        }
        for cells in solid.regions(|&it| it) {
            let mut labels: Vec<&str> = cells.iter().map(label).collect();
            labels.sort_unstable();
            labels.dedup();
            let (line, labels) =
                (block.line + cells[0].row, labels.into_iter().map(String::from).collect());
            parts.push(Part { line, shape: Shape::normalised(cells), labels });
        }
        if parts.len() > MOST_PIECES {
            return Err(too_large());
        }
    }
    Ok(parts)
}
