//! The supply as heaps of interchangeable pieces, less those already on the board.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Board, PlacedPiece};
use crate::text::cells_in_words;
use crate::{Cell, Copies, Error, Result, Shape, Supply};

const LARGEST_PIECE: usize = 1_000_000;

/// The copies of one shape.
#[derive(Clone, Debug)]
pub(super) struct Heap {
    pub name: Arc<str>,
    pub orientations: Vec<Shape>,
    /// All its copies, on the board or not.
    pub copies: Copies,
    pub placed: usize,
}

impl Heap {
    pub fn area(&self) -> usize {
        self.orientations[0].area()
    }

    /// The fewest and the most copies that are still to be placed.
    pub fn left(&self) -> (usize, Option<usize>) {
        let most = self.copies.most().map(|most| most - self.placed);
        (self.copies.least().saturating_sub(self.placed), most)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stock {
    pub heaps: Vec<Heap>,
    /// The pieces that the board came with, under their names in the supply.
    pub placed: Vec<PlacedPiece>,
    heap_of: FxHashMap<Shape, usize>,
}

impl Stock {
    pub fn new(board: &Board, supply: &Supply) -> Result<Self> {
        let mut stock = Self { heaps: Vec::new(), placed: Vec::new(), heap_of: Default::default() };
        for (piece, copies) in supply.iter().filter(|(_, copies)| copies.most() != Some(0)) {
            if piece.shape().size().volume() > LARGEST_PIECE {
                let message = format!(
                    "the box around piece {} is past the limit of a million cells",
                    piece.name()
                );
                return Err(Error::invalid(message));
            }
            stock.add(piece.name(), piece.orientations(board.size().is_flat()), copies)?;
        }
        let mut names: Vec<&str> = stock.heaps.iter().map(|heap| &*heap.name).collect();
        names.sort_unstable();
        if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::invalid(format!("two different pieces are called {}", pair[0]))
                .with_help("name each drawn piece in a line above it, like `hook:`"));
        }
        for cells in board.placed() {
            stock.take(board, &cells)?;
        }
        Ok(stock)
    }

    /// The heap whose pieces may lie like this.
    pub fn heap_of(&self, orientation: &Shape) -> Option<usize> {
        self.heap_of.get(orientation).copied()
    }

    fn add(&mut self, name: &str, orientations: Vec<Shape>, copies: Copies) -> Result<()> {
        let Some(known) = orientations.iter().find_map(|shape| self.heap_of(shape)) else {
            self.heap_of.extend(orientations.iter().map(|shape| (shape.clone(), self.heaps.len())));
            self.heaps.push(Heap { name: name.into(), orientations, copies, placed: 0 });
            return Ok(());
        };
        let heap = &mut self.heaps[known];
        if heap.orientations != orientations {
            let message =
                format!("the shape of {} is given twice, with different ways to lie", heap.name);
            return Err(Error::invalid(message).with_help("let both flip and turn, or neither"));
        }
        heap.copies = heap.copies.plus(copies);
        Ok(())
    }

    fn take(&mut self, board: &Board, cells: &[Cell]) -> Result<()> {
        let Some(heap) = self.heap_of(&Shape::normalised(cells.to_vec())) else {
            let size = cells_in_words(cells.len());
            return Err(Error::invalid(format!("this shape of {size} is not in the supply"))
                .with_help(
                    "letters are pieces already placed, so name the puzzle's pieces; draw cells to \
                     fill as `.` and others as `#`, or say which characters are cells",
                )
                .at(board.place(cells)));
        };
        let heap = &mut self.heaps[heap];
        if heap.left().1 == Some(0) {
            let message = format!("this is one {} more than the supply has", heap.name);
            return Err(Error::invalid(message)
                .with_help("take it off the board, or add a copy to the pieces")
                .at(board.place(cells)));
        }
        heap.placed += 1;
        self.placed.push(PlacedPiece::new(&heap.name, cells.to_vec()));
        Ok(())
    }
}
