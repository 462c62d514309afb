//! The normal position of a solution, and a key that all its images share.
//!
//! A key has 16 bits for each cell: 0 for a hole, or else the rank of the piece's Golomb name and
//! below it two bits, for a border with another copy to the left and above. So keys sort as the
//! texts do, and still tell apart two tilings by one shape.

use std::sync::Arc;

use super::labels::{Labels, Nature};
use super::survey::Survey;
use super::{Labeller, Solution};
use crate::grid::{Grid, Symmetry};
use crate::{Cell, Size, Supply};

const BORDER_LEFT: u16 = 1;
const BORDER_ABOVE: u16 = 2;
const BORDER_BITS: u32 = 2;

/// A solution or a bare board, in its normal position and without any margin of holes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    is_upright: bool,
    columns: usize,
    cells: Box<[u16]>,
}

impl Key {
    pub fn size(&self) -> Size {
        Size::flat(self.cells.len() / self.columns, self.columns)
    }

    /// The cells that are not holes.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().zip(&self.cells).filter(|(_, code)| **code != 0).map(|(cell, _)| cell)
    }

    /// About how much memory it takes in a table.
    pub fn bytes(&self) -> usize {
        2 * size_of::<Self>() + size_of_val(&*self.cells) + 16
    }
}

/// A rectangle of a solution's cells.
#[derive(Clone, Copy)]
struct Window {
    corner: Cell,
    size: Size,
}

impl Solution {
    /// The same solution in its normal position: with no more rows than columns, and of those
    /// images the one whose text in Golomb's letters sorts first, holes before pieces.
    ///
    /// Only images that the set can form count: a mirror image of one-sided pieces may not be one.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let whole = Window { corner: Cell::default(), size: self.size };
        let (symmetry, _) = self.first_image(whole, true);
        let parts = Grid::new(self.size, self.part_of.clone()).turned(symmetry);
        let nature = |part: u32| match self.parts[part as usize].pose {
            Some(_) => Nature::Piece,
            None => Nature::Hole,
        };
        let mut survey = Survey::new(&self.set, parts.size(), parts.values(), nature);
        let mut labels = Labels::default();
        for region in &mut survey.regions {
            region.label = labels.number(self.label(&self.parts[region.label as usize]));
        }
        survey.into_solution(&labels, self.line)
    }

    pub(crate) fn key(&self) -> Key {
        self.first_image(self.without_margin(), true).1
    }

    /// A key that all solutions of this board share.
    pub(crate) fn board(&self) -> Key {
        self.first_image(self.without_margin(), false).1
    }

    fn without_margin(&self) -> Window {
        if self.parts.iter().all(|part| part.pose.is_some()) {
            return Window { corner: Cell::default(), size: self.size };
        }
        let (mut least, mut most) = ([usize::MAX; 2], [0; 2]);
        for (Cell { row, column, .. }, &part) in self.size.cells().zip(&self.part_of) {
            if self.parts[part as usize].pose.is_some() {
                least = [least[0].min(row), least[1].min(column)];
                most = [most[0].max(row), most[1].max(column)];
            }
        }
        let size = Size::flat(most[0] + 1 - least[0], most[1] + 1 - least[1]);
        Window { corner: Cell::flat(least[0], least[1]), size }
    }

    fn first_image(&self, window: Window, with_pieces: bool) -> (Symmetry, Key) {
        let is_upright = |symmetry: Symmetry| {
            let size = symmetry.size(window.size);
            size.rows > size.columns
        };
        let can_lie = self.set.symmetries.iter().any(|&(symmetry, _)| !is_upright(symmetry));
        let mut ranks = Vec::with_capacity(self.parts.len());
        let images = self.set.symmetries.iter().filter(|(way, _)| !(can_lie && is_upright(*way)));
        let images = images.map(|(symmetry, kinds)| {
            let rank = |kind: u16| if with_pieces { kinds[usize::from(kind)] + 1 } else { 1 };
            ranks.clear();
            ranks.extend(self.parts.iter().map(|part| part.pose.map_or(0, |pose| rank(pose.kind))));
            let cells = self.codes(window, *symmetry, &ranks, with_pieces);
            (
                *symmetry,
                Key { is_upright: !can_lie, columns: symmetry.size(window.size).columns, cells },
            )
        });
        images.min_by(|a, b| a.1.cmp(&b.1)).expect("the identity maps every set onto itself")
    }

    /// The cells of the key of one image, given the rank of each part in it.
    fn codes(
        &self,
        window: Window,
        symmetry: Symmetry,
        ranks: &[u16],
        with_borders: bool,
    ) -> Box<[u16]> {
        let size = symmetry.size(window.size);
        let inverse = match symmetry {
            _ if symmetry == Symmetry::FLAT[1] => Symmetry::FLAT[3],
            _ if symmetry == Symmetry::FLAT[3] => Symmetry::FLAT[1],
            _ => symmetry,
        };
        let source = |row: usize, column: usize| {
            let cell = Cell::flat(row.min(size.rows - 1), column.min(size.columns - 1));
            self.size.index(inverse.cell(cell, size).plus(window.corner))
        };
        // A step may go backwards, so the indices wrap.
        let start = source(0, 0);
        let [down, across] = [source(1, 0), source(0, 1)].map(|next| next.wrapping_sub(start));
        let mut codes = Vec::with_capacity(size.volume());
        for row in 0..size.rows {
            let start = start.wrapping_add(row.wrapping_mul(down));
            codes.extend((0..size.columns).map(|column| {
                let cell = start.wrapping_add(column.wrapping_mul(across));
                let part = self.part_of[cell] as usize;
                let is_border = |step: usize| {
                    let other = self.part_of[cell.wrapping_sub(step)] as usize;
                    with_borders
                        & (other != part)
                        & (ranks[other] == ranks[part])
                        & (ranks[part] != 0)
                };
                (ranks[part] << BORDER_BITS)
                    | (u16::from(column > 0 && is_border(across)) * BORDER_LEFT)
                    | (u16::from(row > 0 && is_border(down)) * BORDER_ABOVE)
            }));
        }
        codes.into()
    }
}

/// What the catalogue needs to turn tilings into keys and back.
impl Labeller {
    /// Whether the solution was labelled with this set of pieces.
    pub(crate) fn owns(&self, solution: &Solution) -> bool {
        Arc::ptr_eq(&self.set, &solution.set) || self.set == solution.set
    }

    pub(crate) fn supply_for(&self, board: &Key) -> Supply {
        self.set.supply_for(board.cells().count())
    }

    /// The key of a tiling of a board by pieces of this set.
    pub(crate) fn key_of<'a>(&self, size: Size, pieces: impl Iterator<Item = &'a [Cell]>) -> Key {
        let mut grid = Grid::filled(size, 0);
        for (number, cells) in (1..).zip(pieces) {
            cells.iter().for_each(|&cell| grid[cell] = number);
        }
        let mut survey = Survey::new(&self.set, size, grid.values(), hole_if_zero);
        survey.regions.iter_mut().for_each(|region| region.label = 0);
        survey.into_solution(&Labels::default(), 1).key()
    }

    /// The solution that has this key, with each piece's name as its label.
    pub(crate) fn solution_of(&self, key: &Key, hole: &str) -> Solution {
        let rank = |cell: usize| u32::from(key.cells[cell] >> BORDER_BITS);
        let is_joined = |before: usize, cell: usize| {
            let border = if before + key.columns == cell { BORDER_ABOVE } else { BORDER_LEFT };
            rank(before) == rank(cell) && key.cells[cell] & border == 0
        };
        let mut survey = Survey::with_joints(&self.set, key.size(), rank, is_joined, hole_if_zero);
        let mut labels = Labels::default();
        for region in &mut survey.regions {
            let kind = region.label.checked_sub(1).map(|kind| &self.set.kinds[kind as usize]);
            region.label = labels.number(kind.map_or(hole, |kind| kind.name(0)));
        }
        survey.into_solution(&labels, 1)
    }
}

fn hole_if_zero(label: u32) -> Nature {
    if label == 0 { Nature::Hole } else { Nature::Piece }
}
