//! The rule of label, stated plainly and slowly, for the tests to compare with.

use crate::grid::{Grid, Symmetry};
use crate::{Cell, Scheme, Shape, Supply};

/// The grid in the letters of `scheme`, or `None` if it is no solution with the pentominoes.
pub fn label(grid: &Grid<String>, scheme: Scheme) -> Option<Grid<String>> {
    let mut unused = Vec::from_iter(Supply::pentominoes().scheme(scheme));
    let mut take = |cells: &[Cell]| {
        let images = Shape::new(cells.iter().copied())?.images(Symmetry::FLAT);
        let index = unused.iter().position(|(piece, _)| images.contains(piece.shape()))?;
        Some(unused.remove(index).0.name().to_owned())
    };
    let mut named = grid.clone();
    let mut pieces = Vec::new();
    for cells in grid.regions(|label| label != "." && label != "#") {
        pieces.push((take(&cells)?, cells));
    }
    for hole in [".", "#"] {
        if let [cells] = &grid.regions(|label| label == hole)[..] {
            pieces.extend(take(cells).map(|name| (name, cells.clone())));
        }
    }
    for (name, cells) in &pieces {
        cells.iter().for_each(|&cell| named[cell] = name.clone());
    }
    (!pieces.is_empty()).then_some(named)
}

/// The normal position of a solution in Golomb's letters.
pub fn canonical(grid: &Grid<String>) -> Grid<String> {
    let images = Symmetry::FLAT.into_iter().map(|symmetry| grid.turned(symmetry));
    let lying = images.filter(|image| image.size().rows <= image.size().columns);
    lying.min_by_key(|image| image.values().concat()).unwrap()
}
