//! The normal position of a solution, and a key that all its images share.
//!
//! A key has 16 bits for each cell: 0 for a hole, or else the rank of the piece's Golomb name and
//! below it two bits, for a border with another copy to the left and above. So keys sort as the
//! texts do, and still tell apart two tilings by one shape. Those bits cannot show the pieces of a
//! solid or of another lattice, nor pieces in several parts, so there a key also numbers the piece in each cell.

use std::sync::Arc;

use super::labeller::Labeller;
use super::labels::{Labels, Nature};
use super::set::{Pose, Set};
use super::solution::Solution;
use super::survey::{Role, Survey};
use crate::grid::{Grid, Isometry, Lattice, Symmetry, Vector};
use crate::{Cell, Result, Size, Supply};

const BORDER_LEFT: u16 = 1;
const BORDER_ABOVE: u16 = 2;
const BORDER_BITS: u32 = 2;

/// A solution or a bare board, in its normal position and without any margin of holes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    is_flat: bool,
    sides: [u32; 3],
    cells: Box<[u16]>,
    pieces: Box<[u32]>,
}

impl Key {
    pub fn size(&self) -> Size {
        Size::from_axes(self.sides.map(|side| side as usize))
    }

    /// Whether its pieces lie as on a flat board. A solid may have one layer in its normal position.
    pub fn is_flat(&self) -> bool {
        self.is_flat
    }

    /// The cells that are not holes.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().zip(&self.cells).filter(|(_, code)| **code != 0).map(|(cell, _)| cell)
    }

    /// About how much memory it takes in a table.
    pub fn bytes(&self) -> usize {
        2 * size_of::<Self>() + size_of_val(&*self.cells) + size_of_val(&*self.pieces)
    }
}

/// A box of a solution's cells.
#[derive(Clone, Copy)]
struct Window {
    corner: Cell,
    size: Size,
}

impl Solution {
    /// The same solution in its normal position: with no more layers than rows, nor rows than
    /// columns, and of those images the one whose text in Golomb's letters sorts first, holes before pieces.
    ///
    /// Only images that the set can form count: a mirror image of one-sided pieces may not be one.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let hole = self.parts.len() as u32;
        let parts = match self.set.lattice {
            Lattice::Square => {
                let (symmetry, _) =
                    self.first_image(Window { corner: Cell::default(), size: self.size }, true);
                Grid::new(self.size, self.part_of.clone()).turned(symmetry)
            }
            _ => self.first_moved(true).0,
        };
        let nature = |part: u32| match self.parts.get(part as usize).and_then(|part| part.pose) {
            Some(_) => Nature::Piece,
            None => Nature::Hole,
        };
        let mut survey = Survey::new(&self.set, parts.size(), parts.values(), nature);
        let mut labels = Labels::default();
        for region in &mut survey.regions {
            let part = (region.label != hole).then(|| &self.parts[region.label as usize]);
            region.label = labels.number(part.map_or("#", |part| self.label(part)));
        }
        survey.into_solution(&labels, self.line)
    }

    pub(crate) fn key(&self) -> Key {
        self.first_key(true)
    }

    /// A key that all solutions of this board share.
    pub(crate) fn board(&self) -> Key {
        self.first_key(false)
    }

    fn first_key(&self, with_pieces: bool) -> Key {
        match self.set.lattice {
            Lattice::Square => self.first_image(self.without_margin(), with_pieces).1,
            _ => self.first_moved(with_pieces).1,
        }
    }

    /// The rank of each part in the image that turns the kinds into these, and last that of a hole.
    fn ranks(&self, kinds: &[u16], with_pieces: bool) -> Vec<u16> {
        let rank = |pose: Pose| if with_pieces { kinds[usize::from(pose.kind)] + 1 } else { 1 };
        let mut ranks = vec![0; self.parts.len() + 1];
        ranks.iter_mut().zip(&self.parts).for_each(|(it, part)| *it = part.pose.map_or(0, rank));
        ranks
    }

    /// Off squares a box does not turn into a box, so each cell of a piece is moved by itself. Of equal
    /// sizes, the board with the earliest cells is first, so that a pyramid stands on its base.
    fn first_moved(&self, with_pieces: bool) -> (Grid<u32>, Key) {
        let ways = self.set.lattice.isometries(self.set.is_flat);
        // A long board has a huge box when it lies aslant, so only the flattest images are drawn.
        let sides = |rank: usize| self.extent(ways[rank]).1.axes();
        let flattest = self.set.symmetries.iter().map(|(rank, _)| sides(*rank)).min();
        let flat = self.set.symmetries.iter().filter(|(rank, _)| Some(sides(*rank)) == flattest);
        let images = flat.map(|(rank, kinds)| {
            let (parts, ranks) = (self.moved(ways[*rank]), self.ranks(kinds, with_pieces));
            let cells = codes(parts.values(), 1, &ranks, false);
            let pieces =
                if with_pieces { numbered(parts.values(), &ranks) } else { Box::default() };
            let sides = parts.size().axes().map(|side| side as u32);
            (parts, Key { is_flat: self.set.is_flat, sides, cells, pieces })
        });
        let first = images.min_by(|(_, a), (_, b)| a.cells().cmp(b.cells()).then_with(|| a.cmp(b)));
        first.expect("the identity maps every set onto itself")
    }

    /// Where each cell of a piece goes in an image, with its part.
    fn places(&self, way: Isometry) -> impl Iterator<Item = (Vector, u32)> {
        let cells = self.size.cells().zip(&self.part_of);
        let cells = cells.filter(|(_, part)| self.parts[**part as usize].pose.is_some());
        cells.map(move |(cell, &part)| (way.apply(cell), part))
    }

    /// The corner and the size of the box round an image.
    fn extent(&self, way: Isometry) -> (Vector, Size) {
        let (mut least, mut most) = ([isize::MAX; 3], [isize::MIN; 3]);
        for (place, _) in self.places(way) {
            least = [0, 1, 2].map(|axis| least[axis].min(place[axis]));
            most = [0, 1, 2].map(|axis| most[axis].max(place[axis]));
        }
        // Triangles keep the way that they point.
        least[2] -= isize::from(!self.set.lattice.allows_shift(least));
        (least, Size::from_axes([0, 1, 2].map(|axis| most[axis].abs_diff(least[axis]) + 1)))
    }

    /// The part in each place of an image, with one past the last for the places between.
    fn moved(&self, way: Isometry) -> Grid<u32> {
        let (corner, size) = self.extent(way);
        let mut parts = Grid::filled(size, self.parts.len() as u32);
        for (place, part) in self.places(way) {
            parts[Cell::from_axes([0, 1, 2].map(|axis| place[axis].abs_diff(corner[axis])))] = part;
        }
        parts
    }

    fn without_margin(&self) -> Window {
        if self.parts.iter().all(|part| part.pose.is_some()) {
            return Window { corner: Cell::default(), size: self.size };
        }
        let (mut least, mut most) = ([usize::MAX; 3], [0; 3]);
        for (cell, &part) in self.size.cells().zip(&self.part_of) {
            if self.parts[part as usize].pose.is_some() {
                least = [0, 1, 2].map(|axis| least[axis].min(cell.axes()[axis]));
                most = [0, 1, 2].map(|axis| most[axis].max(cell.axes()[axis]));
            }
        }
        let size = Size::from_axes([0, 1, 2].map(|axis| most[axis] + 1 - least[axis]));
        Window { corner: Cell::from_axes(least), size }
    }

    fn first_image(&self, window: Window, with_pieces: bool) -> (Symmetry, Key) {
        let sides = |symmetry: Symmetry| symmetry.size(window.size).axes().map(|side| side as u32);
        let solid: Vec<_> = if self.set.is_flat { Vec::new() } else { Symmetry::solid().collect() };
        let all = if self.set.is_flat { &Symmetry::FLAT } else { &solid[..] };
        let has_borders = with_pieces && self.set.is_flat && self.may_have_copies();
        let ways = self.set.symmetries.iter().map(|(rank, kinds)| (all[*rank], kinds));
        let flattest = ways.clone().map(|(symmetry, _)| sides(symmetry)).min();
        let mut parts = vec![0; window.size.volume()];
        let images =
            ways.filter(|(way, _)| Some(sides(*way)) == flattest).map(|(symmetry, kinds)| {
                let ranks = self.ranks(kinds, with_pieces);
                self.turn(window, symmetry, &mut parts);
                let (is_flat, sides) = (self.set.is_flat, sides(symmetry));
                let cells = codes(&parts, sides[2] as usize, &ranks, has_borders);
                let is_numbered = with_pieces && (!is_flat || self.set.has_parts);
                let pieces = if is_numbered { numbered(&parts, &ranks) } else { Box::default() };
                (symmetry, Key { is_flat, sides, cells, pieces })
            });
        images.min_by(|a, b| a.1.cmp(&b.1)).expect("the identity maps every set onto itself")
    }

    /// False only if no two pieces are of one kind.
    fn may_have_copies(&self) -> bool {
        let mut seen = [false; 256];
        let mut poses = self.parts.iter().filter_map(|part| part.pose);
        poses.any(|pose| std::mem::replace(&mut seen[usize::from(pose.kind) % 256], true))
    }

    /// Writes the part of each cell of an image, in that image's reading order.
    fn turn(&self, window: Window, symmetry: Symmetry, image: &mut [u32]) {
        let (size, sides) = (symmetry.size(window.size), window.size.axes());
        let target = |axes| size.index(symmetry.cell(Cell::from_axes(axes), window.size));
        let origin = target([0; 3]);
        // A step may go backwards, so the indices wrap.
        let [deep, down, across] = [0, 1, 2].map(|axis| {
            let mut next = [0; 3];
            next[axis] = 1.min(sides[axis] - 1);
            target(next).wrapping_sub(origin)
        });
        for layer in 0..sides[0] {
            let mut start = origin.wrapping_add(layer.wrapping_mul(deep));
            for row in 0..sides[1] {
                let from = self.size.index(Cell { layer, row, column: 0 }.plus(window.corner));
                let mut to = start;
                for &part in &self.part_of[from..][..sides[2]] {
                    (image[to], to) = (part, to.wrapping_add(across));
                }
                start = start.wrapping_add(down);
            }
        }
    }
}

/// The cells of a key, given the part in each and the rank of each part.
fn codes(parts: &[u32], columns: usize, ranks: &[u16], has_borders: bool) -> Box<[u16]> {
    let rank = |part: u32| ranks[part as usize];
    let mut codes: Box<[u16]> = parts.iter().map(|&part| rank(part) << BORDER_BITS).collect();
    if !has_borders {
        return codes;
    }
    for (step, border) in [(1, BORDER_LEFT), (columns, BORDER_ABOVE)] {
        for cell in step..parts.len() {
            let (part, other) = (parts[cell], parts[cell - step]);
            let is_border = (part != other) & (rank(part) == rank(other)) & (rank(part) != 0);
            if is_border && (border == BORDER_ABOVE || cell % columns > 0) {
                codes[cell] |= border;
            }
        }
    }
    codes
}

/// For each cell, 0 for a hole, or the number of its piece in the order of their first cells.
fn numbered(parts: &[u32], ranks: &[u16]) -> Box<[u32]> {
    let (mut numbers, mut count) = (vec![0; ranks.len()], 0);
    let number = |&part: &u32| {
        if numbers[part as usize] == 0 && ranks[part as usize] != 0 {
            count += 1;
            numbers[part as usize] = count;
        }
        numbers[part as usize]
    };
    parts.iter().map(number).collect()
}

/// What the catalogue needs to turn tilings into keys and back.
impl Labeller {
    /// Whether the solution was labelled with this set of pieces.
    pub(crate) fn owns(&self, solution: &Solution) -> bool {
        let is_same = |set: &Arc<Set>| Arc::ptr_eq(set, &solution.set) || *set == solution.set;
        self.set(solution.set.is_flat).is_ok_and(is_same)
    }

    pub(crate) fn lattice(&self) -> Lattice {
        self.set.lattice
    }

    pub(crate) fn supply_for(&self, board: &Key) -> Result<Supply> {
        Ok(self.set(board.is_flat)?.supply_for(board.cells().count()))
    }

    /// The key of a tiling of a board by pieces of this set, given the piece in each cell.
    pub(crate) fn key_of(&self, board: &Key, pieces: &[u32]) -> Result<Key> {
        let mut survey = Survey::new(self.set(board.is_flat)?, board.size(), pieces, hole_if_zero);
        survey.regions.iter_mut().for_each(|region| region.label = 0);
        Ok(survey.into_solution(&Labels::default(), 1).key())
    }

    /// The solution that has this key, with each piece's name as its label.
    pub(crate) fn solution_of(&self, key: &Key, hole: &str) -> Result<Solution> {
        let (set, size) = (self.set(key.is_flat)?, key.size());
        let rank = |cell: usize| u32::from(key.cells[cell] >> BORDER_BITS);
        let is_joined = |before: usize, cell: usize| {
            let border = if before + size.columns == cell { BORDER_ABOVE } else { BORDER_LEFT };
            rank(before) == rank(cell) && key.cells[cell] & border == 0
        };
        let mut survey = match key.pieces.is_empty() {
            true => Survey::with_joints(set, size, rank, is_joined, hole_if_zero),
            false => Survey::new(set, size, &key.pieces, hole_if_zero),
        };
        let mut labels = Labels::default();
        for region in &mut survey.regions {
            let name =
                if let Role::Piece(pose) = region.role { set.kind(pose).name(0) } else { hole };
            region.label = labels.number(name);
        }
        Ok(survey.into_solution(&labels, 1))
    }
}

fn hole_if_zero(label: u32) -> Nature {
    if label == 0 { Nature::Hole } else { Nature::Piece }
}
