//! The outline of some cells, as one path.
//!
//! A walk along the border, with the cells on its right, gives the corners of each loop. Outer loops
//! run clockwise and the loops round holes the other way, so a hole stays open when filled.

use rustc_hash::FxHashSet;

use super::canvas::{CELL, Point, Step};
use crate::Cell;

/// A point between cells, or the cell to its lower right: a column, then a row.
type Node = [isize; 2];

/// Clockwise, from rightwards.
const HEADINGS: [Node; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// The cell on the right of a step in each heading, seen from the step's start.
const ON_THE_RIGHT: [Node; 4] = [[0, 0], [-1, 0], [-1, -1], [0, -1]];

/// How an outline follows the borders of its cells.
#[derive(Clone, Copy)]
pub(super) struct Contour {
    /// How far inside the border it runs; outside, if negative.
    pub inset: f32,
    /// The radius of an outer corner. That of an inner corner is wider by the two insets between
    /// neighbours, so that pieces nest.
    pub radius: f32,
}

impl Contour {
    /// The outline of cells of one layer, for a board whose top left corner is at `origin`.
    pub fn around(self, cells: &[Cell], origin: Point) -> Vec<Step> {
        let mut path = Vec::new();
        for corners in loops(cells) {
            for (rank, &(node, arriving, leaving)) in corners.iter().enumerate() {
                let along = |heading: usize| HEADINGS[heading % 4].map(|step| step as f32);
                let corner = [0, 1].map(|axis| {
                    let inwards = along(arriving + 1)[axis] + along(leaving + 1)[axis];
                    origin[axis] + node[axis] as f32 * CELL + inwards * self.inset
                });
                let is_outer = leaving == (arriving + 1) % 4;
                let nested = if is_outer { 0.0 } else { 2.0 * self.inset };
                let radius = if self.radius > 0.0 { (self.radius + nested).max(0.0) } else { 0.0 };
                let beside = |heading: usize| {
                    [0, 1].map(|axis| corner[axis] + along(heading)[axis] * radius)
                };
                let start = beside(arriving + 2);
                path.push(if rank == 0 { Step::Move(start) } else { Step::Line(start) });
                path.extend((radius > 0.0).then(|| Step::Curve(corner, beside(leaving))));
            }
            path.push(Step::Close);
        }
        path
    }
}

/// The corners of each loop, with the headings in which the walk arrives and leaves.
fn loops(cells: &[Cell]) -> Vec<Vec<(Node, usize, usize)>> {
    let nodes = cells.iter().map(|cell| [cell.column as isize, cell.row as isize]);
    let inside: FxHashSet<Node> = nodes.clone().collect();
    let plus = |node: Node, step: Node| [node[0] + step[0], node[1] + step[1]];
    let is_border = |node: Node, heading: usize| {
        inside.contains(&plus(node, ON_THE_RIGHT[heading]))
            && !inside.contains(&plus(node, ON_THE_RIGHT[(heading + 3) % 4]))
    };
    // Every loop has a rightward step, along the top of some cell.
    let mut walked = FxHashSet::default();
    let mut loops = Vec::new();
    for start in nodes.filter(|&node| is_border(node, 0)) {
        let (mut node, mut heading) = (start, 0);
        let mut corners = Vec::new();
        while heading != 0 || walked.insert(node) {
            node = plus(node, HEADINGS[heading]);
            // Turning right first keeps apart two cells that meet only at a corner.
            let mut choices = [1, 0].into_iter().map(|turn| (heading + turn) % 4);
            let next = choices.find(|&next| is_border(node, next)).unwrap_or((heading + 3) % 4);
            corners.extend((next != heading).then_some((node, heading, next)));
            heading = next;
        }
        loops.extend((!corners.is_empty()).then_some(corners));
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, Size};

    fn corner_counts(picture: &str) -> Vec<usize> {
        loops(picture.parse::<Shape>().unwrap().cells()).iter().map(Vec::len).collect()
    }

    #[test]
    fn a_piece_is_one_loop_and_a_hole_another() {
        assert_eq!(corner_counts(".#.\n###\n.#."), [12]);
        assert_eq!(corner_counts("###\n#.#\n###"), [4, 4]);
        assert_eq!(corner_counts("#.\n.#"), [4, 4]);
        assert_eq!(corner_counts("##.\n#.#\n###"), [10]);
    }

    #[test]
    fn the_loops_of_any_cells_enclose_just_their_area() {
        for pattern in 0..1usize << 12 {
            let size = Size::flat(3, 4);
            let cells: Vec<Cell> =
                size.cells().filter(|&cell| pattern >> size.index(cell) & 1 == 1).collect();
            let mut twice_the_area = 0;
            for corners in loops(&cells) {
                for ((a, ..), (b, ..)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    twice_the_area += a[0] * b[1] - a[1] * b[0];
                }
            }
            assert_eq!(twice_the_area, 2 * cells.len() as isize);
        }
    }
}
