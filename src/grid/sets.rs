//! The pieces and sets that have names.
//!
//! Each lattice has a table of what its small shapes are called. Larger sets are generated.

use super::cell::Cell;
use super::lattice::Lattice;
use super::piece::Piece;
use super::polyforms::{polycubes, polyforms};
use super::scheme::Scheme;
use super::shape::Shape;

/// Tetris has names for the mirror images of two tetrominoes.
const TETRIS: [(&str, &str); 2] = [("J4", "L4"), ("Z4", "S4")];

impl Lattice {
    /// The names of the sets, without their `one-sided-` forms. The flat ones come first, by size.
    pub(crate) fn set_names(self) -> impl Iterator<Item = &'static str> {
        let solid = ["tetracubes", "pentacubes"].into_iter().filter(move |_| self == Self::Square);
        self.geometry().family.sets.iter().copied().chain(solid)
    }

    /// The set or the single piece of this name.
    pub(crate) fn named(self, name: &str) -> Option<Vec<Piece>> {
        let (lower, sets) = (name.to_ascii_lowercase(), self.geometry().family.sets);
        let area_of = |set: &str| sets.iter().position(|&known| known == set).map(|at| at + 1);
        if let Some(area) = area_of(&lower) {
            return Some(self.free(area));
        }
        if let Some(area) = lower.strip_prefix("one-sided-").and_then(area_of) {
            return Some(self.free(area).into_iter().flat_map(sides).collect());
        }
        match (self, &*lower) {
            (Self::Square, "tetracubes") => Some(self.tabled(4).collect()),
            (Self::Square, "pentacubes") => {
                Some(self.free(5).into_iter().chain(solid_pentacubes()).collect())
            }
            // A polyomino can be made of balls, but a polycube cannot.
            (Self::Balls, _) => Some(vec![Self::Square.single(name)?.on(self).ok()?]),
            _ => self.single(name).map(|piece| vec![piece]),
        }
    }

    /// A name in lower case is the mirror image of the piece, which matters only if it cannot flip.
    fn single(self, name: &str) -> Option<Piece> {
        let (upper, family) = (name.to_ascii_uppercase(), &self.geometry().family);
        let is_square = self == Self::Square;
        if let Some((_, twin)) = TETRIS.iter().find(|(known, _)| is_square && *known == upper) {
            let twin = if name == upper { twin.to_ascii_lowercase() } else { twin.to_string() };
            return Some(Piece::standard(name, self.single(&twin)?.shape().clone()));
        }
        let golomb = Scheme::Golomb.rename(&upper);
        let shape = match family.named.iter().find(|(known, _)| *known == golomb) {
            Some((_, picture)) => self.drawn(picture),
            None if is_square && upper.starts_with('C') => {
                solid_pentacubes().find(|piece| piece.name() == upper)?.shape().clone()
            }
            None => {
                let &(area, _) = family.numbered.iter().find(|it| upper.starts_with(it.1))?;
                self.free(area).into_iter().find(|piece| piece.name() == upper)?.shape().clone()
            }
        };
        let mirrored = name != upper && shape.size().is_flat();
        Some(Piece::standard(name, if mirrored { shape.moved(self.mirror()) } else { shape }))
    }

    fn free(self, area: usize) -> Vec<Piece> {
        let Some((_, letter)) = self.geometry().family.numbered.iter().find(|it| it.0 == area)
        else {
            return self.tabled(area).filter(|piece| piece.shape().size().is_flat()).collect();
        };
        let numbered = |(rank, shape)| Piece::standard(format!("{letter}{rank}"), shape);
        (1..).zip(polyforms(self, area)).map(numbered).collect()
    }

    /// The table's pieces of so many cells. To generate them would take a tenth of a short count.
    fn tabled(self, cells: usize) -> impl Iterator<Item = Piece> {
        let table = self.geometry().family.named.iter();
        let entries = table.filter(move |(_, picture)| picture.matches('#').count() == cells);
        entries.map(move |(name, picture)| Piece::standard(*name, self.drawn(picture)))
    }

    fn drawn(self, picture: &str) -> Shape {
        let mut cells = Vec::new();
        for (layer, rows) in picture.split('|').enumerate() {
            for (row, marks) in rows.split('/').enumerate() {
                let cell = |(column, _)| Cell { layer, row, column };
                cells.extend(marks.match_indices('#').map(cell));
            }
        }
        self.shape(cells)
    }
}

/// The pentacubes that are no pentominoes, `C1` to `C17` in the order of their shapes.
fn solid_pentacubes() -> impl Iterator<Item = Piece> {
    let shapes = polycubes(5).into_iter().filter(|shape| !shape.size().axes().contains(&1));
    (1..).zip(shapes).map(|(rank, shape)| Piece::standard(format!("C{rank}"), shape))
}

/// A piece that may not flip, and its mirror image if that differs.
fn sides(piece: Piece) -> Vec<Piece> {
    let (mirror, piece) = (piece.shape().moved(piece.shape().lattice().mirror()), piece.no_flip());
    let twin = Piece::standard(piece.name().to_ascii_lowercase(), mirror).no_flip();
    let twin = (!piece.orientations(true).contains(twin.shape())).then_some(twin);
    [piece].into_iter().chain(twin).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_table_has_every_small_shape_once() {
        let shapes = |pieces: Vec<Piece>, flat| {
            let first = |piece: &Piece| piece.orientations(flat).remove(0);
            let mut shapes: Vec<Shape> = pieces.iter().map(first).collect();
            shapes.sort();
            shapes
        };
        for lattice in Lattice::ALL {
            for area in 2..lattice.geometry().family.numbered[0].0 {
                assert_eq!(shapes(lattice.free(area), true), polyforms(lattice, area), "{lattice}");
            }
        }
        assert_eq!(shapes(Lattice::Square.named("tetracubes").unwrap(), false), polycubes(4));
    }

    #[test]
    fn the_sets_have_their_published_sizes() {
        let sizes = |lattice: Lattice, prefix: &str| -> Vec<usize> {
            let sets = lattice.geometry().family.sets.iter();
            sets.map(|set| lattice.named(&format!("{prefix}{set}")).unwrap().len()).collect()
        };
        assert_eq!(sizes(Lattice::Square, ""), [1, 1, 2, 5, 12, 35, 108, 369]);
        assert_eq!(sizes(Lattice::Square, "one-sided-"), [1, 1, 2, 7, 18, 60, 196, 704]);
        assert_eq!(sizes(Lattice::Hex, ""), [1, 1, 3, 7, 22, 82]);
        assert_eq!(sizes(Lattice::Hex, "one-sided-"), [1, 1, 3, 10, 33, 147]);
        assert_eq!(sizes(Lattice::Triangle, ""), [1, 1, 1, 3, 4, 12, 24, 66]);
        assert_eq!(sizes(Lattice::Triangle, "one-sided-"), [1, 1, 1, 4, 6, 19, 43, 120]);
        let pentacubes = Lattice::Square.named("pentacubes").unwrap();
        assert_eq!(pentacubes.len(), 29);
        assert_eq!(pentacubes.last(), Lattice::Square.single("C17").as_ref());
    }

    #[test]
    fn a_name_from_a_set_gives_that_piece_alone() {
        let square = Lattice::Square;
        let sets = [(square, "pentominoes"), (square, "hexominoes"), (Lattice::Hex, "tetrahexes")];
        for (lattice, set) in sets {
            for piece in lattice.named(&format!("one-sided-{set}")).unwrap() {
                assert_eq!(lattice.single(piece.name()).unwrap().shape(), piece.shape());
            }
        }
        assert_eq!(square.single("R").unwrap().shape(), square.single("F").unwrap().shape());
        assert!(square.single("H36").is_none() && Lattice::Balls.named("A4").is_none());
    }
}
