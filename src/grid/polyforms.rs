//! Generates every polyomino or polycube of a size.

use std::collections::BTreeSet;

use super::{Cell, Shape, Size, Symmetry};

/// The free polyominoes of `area` cells, each as its first image, sorted.
pub(super) fn polyominoes(area: usize) -> Vec<Shape> {
    grow(area, Cell::flat(1, 1), &Symmetry::FLAT)
}

/// The polycubes of `volume` cells, mirror images apart, each as its first image, sorted.
pub(super) fn polycubes(volume: usize) -> Vec<Shape> {
    let rotations: Vec<Symmetry> = Symmetry::solid().filter(|way| way.is_rotation()).collect();
    grow(volume, Cell::from_axes([1, 1, 1]), &rotations)
}

/// Adds one cell at a time in every way, along the axes on which `margin` leaves room.
fn grow(cells: usize, margin: Cell, alike: &[Symmetry]) -> Vec<Shape> {
    let room = Size::from_axes(margin.axes().map(|margin| 1 + margin * (cells + 1)));
    let mut shapes = BTreeSet::from([Shape::normalised(vec![Cell::default()])]);
    for _ in 1..cells {
        let mut grown = BTreeSet::new();
        for shape in &shapes {
            let body: Vec<Cell> = shape.cells().iter().map(|cell| cell.plus(margin)).collect();
            let around = body.iter().flat_map(|&cell| room.neighbours(cell));
            for added in around.filter(|cell| !body.contains(cell)).collect::<BTreeSet<_>>() {
                let shape = Shape::normalised([&body[..], &[added]].concat());
                grown.extend(alike.iter().map(|&way| shape.turned(way)).min());
            }
        }
        shapes = grown;
    }
    shapes.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_are_those_of_oeis_a000105_and_a000162() {
        let free: Vec<usize> = (1..=9).map(|area| polyominoes(area).len()).collect();
        assert_eq!(free, [1, 1, 2, 5, 12, 35, 108, 369, 1285]);
        let solid: Vec<usize> = (1..=5).map(|volume| polycubes(volume).len()).collect();
        assert_eq!(solid, [1, 1, 2, 8, 29]);
    }
}
