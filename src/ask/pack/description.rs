//! The puzzle as data, for a front end that lets people move the pieces themselves.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::calendar;
use super::grid::Placed;
use super::setup::{Posed, Setup};
use crate::ask::pieces::preset;
use crate::ask::wire::Point;
use crate::grid::{Lattice, Symmetry};
use crate::pack::{Board, Puzzle, Spare};
use crate::{Cell, Shape, Supply};

/// All that a puzzle is made of. `docs/internals/requests.md` has the keys of its JSON.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Description {
    title: Option<String>,
    lattice: Lattice,
    tiling: Tiling,
    problems: Vec<String>,
    size: [usize; 3],
    cells: Vec<Point>,
    open: Vec<Point>,
    blocked: Vec<Point>,
    captions: Vec<(Point, String)>,
    optional: Vec<Point>,
    max_gaps: Option<usize>,
    colours: Vec<(Point, u8)>,
    fits: Option<Vec<(u8, u8)>>,
    dated: bool,
    weekdays: bool,
    placed: Vec<Placed>,
    gaps: bool,
    no_flip: bool,
    no_rotate: bool,
    sets: String,
    pieces: Vec<Kind>,
}

/// Where the cells lie in a picture, in lengths of a square's side.
#[derive(Clone, Debug, Serialize)]
struct Tiling {
    /// How far a column and a row move a cell.
    step: [f32; 2],
    /// The corners of a cell whose row and column add up to an even number, and to an odd one.
    outlines: [Option<Vec<[f32; 2]>>; 2],
    layer_shift: [f32; 2],
    round: bool,
}

impl Tiling {
    fn new(board: &Board) -> Self {
        let outline = &board.lattice().geometry().outline;
        let scaled = |node: &[isize; 2]| board.lattice().point(*node);
        let Cell { row, column, .. } = board.cells().next().unwrap_or_default();
        let corners = |parity: usize| {
            let exists = !board.lattice().is_spaced() || (row + column) % 2 == parity;
            exists.then(|| outline.corners[parity].iter().map(scaled).collect())
        };
        Self {
            step: scaled(&outline.pitch),
            outlines: [0, 1].map(corners),
            layer_shift: [if outline.is_round { 0.5 } else { 0.0 }; 2],
            round: outline.is_round,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
struct Kind {
    name: String,
    least: usize,
    most: Option<usize>,
    /// The least and the most copies that are still to lay.
    left: (usize, Option<usize>),
    drawn: bool,
    orientations: Vec<Orientation>,
}

/// A way for a piece to lie, and the ranks of those that turning and flipping it lead to.
#[derive(Clone, Debug, Serialize)]
struct Orientation {
    cells: Vec<Point>,
    /// One for each cell, 0 for neutral; or none if all are neutral.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colours: Vec<u8>,
    turn: usize,
    flip: usize,
}

impl Description {
    pub(super) fn new(setup: &Setup, posed: &Posed) -> Self {
        let (puzzle, board) = (&posed.puzzle, posed.puzzle.board());
        let point = |cell| Point { cell, solid: !board.size().is_flat() };
        let setting = |name| posed.file.as_deref().and_then(|file| Puzzle::setting_in(file, name));
        let has_option = |name| setting("options").is_some_and(|it| it.contains(name));
        let sets = sets(setup, posed);
        let listed: Supply = Supply::in_lattice(board.lattice(), &sets).unwrap_or_default();
        let listed = FxHashSet::from_iter(listed.iter().map(|(piece, _)| piece.shape()));
        Self {
            title: setting("title").map(String::from),
            lattice: board.lattice(),
            tiling: Tiling::new(board),
            problems: posed.problems.clone(),
            size: board.size().axes(),
            cells: board.cells().map(point).collect(),
            open: board.left_open().chain(board.blocked()).map(point).collect(),
            blocked: board.blocked().map(point).collect(),
            captions: board.captions().map(|(cell, text)| (point(cell), text.into())).collect(),
            optional: board.marks.optional.iter().copied().map(point).collect(),
            max_gaps: board.marks.max_gaps,
            colours: board.marks.colours.iter().map(|(&cell, &it)| (point(cell), it)).collect(),
            fits: board.marks.fits.as_ref().map(|fits| fits.iter().copied().collect()),
            dated: calendar::is_calendar(board),
            weekdays: calendar::has_weekdays(board),
            placed: puzzle.placed().iter().map(|piece| Placed::new(piece, board)).collect(),
            gaps: puzzle.allows_gaps(),
            no_flip: setup.pieces.no_flip || has_option("no-flip"),
            no_rotate: setup.pieces.no_rotate || has_option("no-rotate"),
            sets,
            pieces: puzzle.spares().map(|spare| Kind::new(&spare, puzzle, &listed)).collect(),
        }
    }
}

/// The list of sets and pieces that is in force.
fn sets(setup: &Setup, posed: &Posed) -> String {
    let of_file = |file: &str| match Puzzle::setting_in(file, "pieces") {
        Some(list) => list.to_owned(),
        None if file.to_ascii_lowercase().contains("[pieces]") => String::new(),
        None => "pentominoes".into(),
    };
    match &setup.pieces.pieces {
        Some(list) => preset(list).map_or_else(|| list.clone(), of_file),
        None if !posed.problems.is_empty() => String::new(),
        None if setup.pieces.pieces_file.is_some() || setup.pieces.shapes.is_some() => {
            String::new()
        }
        None => of_file(posed.file.as_deref().unwrap_or_default()),
    }
}

impl Kind {
    fn new(spare: &Spare, puzzle: &Puzzle, listed: &FxHashSet<&Shape>) -> Self {
        let (is_flat, lattice) = (puzzle.board().size().is_flat(), puzzle.board().lattice());
        let mut shapes: Vec<&Shape> = spare.orientations.iter().collect();
        shapes.sort_by_key(|&shape| shape != spare.shape);
        // In a solid, a flip tips the piece over by a quarter, and every row stays a row.
        let tips = |way: &Symmetry| way.is_rotation() && keeps_rows_and_swaps_the_rest(*way);
        let tip = Symmetry::solid().position(|way| tips(&way)).filter(|_| !is_flat);
        let tip = tip.map(|rank| lattice.isometries(false)[rank]);
        let orientation = |(own, shape): (usize, &&Shape)| {
            let after = |way| {
                let image = shape.moved(way);
                shapes.iter().position(|&known| *known == image).unwrap_or(own)
            };
            let solid = !(is_flat && shape.size().is_flat());
            let is_coloured = shape.colours().next().is_some();
            let cells = shape.cells().iter().filter(|_| is_coloured);
            Orientation {
                colours: cells.filter_map(|&cell| shape.colour(cell)).collect(),
                cells: shape.cells().iter().map(|&cell| Point { cell, solid }).collect(),
                turn: after(lattice.turn()),
                flip: after(tip.unwrap_or(lattice.mirror())),
            }
        };
        Self {
            name: spare.name.into(),
            least: spare.copies.least(),
            most: spare.copies.most(),
            left: (spare.left.least(), spare.left.most()),
            drawn: !listed.contains(spare.shape),
            orientations: shapes.iter().enumerate().map(orientation).collect(),
        }
    }
}

fn keeps_rows_and_swaps_the_rest(way: Symmetry) -> bool {
    let size = crate::Size::from_axes([2, 3, 4]);
    way.size(size).axes() == [3, 2, 4] && way.cell(Cell::default(), size).column == 0
}
