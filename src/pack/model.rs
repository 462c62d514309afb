//! A puzzle compiled for the engines: every placement, and how the symmetries move them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bounds;
use super::cover::{Cover, Kind};
use super::stock::Heap;
use super::{PlacedPiece, Puzzle};
use crate::grid::{Grid, Symmetry};
use crate::{Cell, Control, Error, ErrorKind, Result, Shape, Size};

/// The most cells that all placements together may have.
const MOST_PLACED_CELLS: usize = 50_000_000;
/// About what the tables of all engines take for each of them.
const BYTES_FOR_A_PLACED_CELL: usize = 32;
/// Tables up to this size are made under any memory ceiling.
const SMALL_TABLES: usize = 8 << 20;
const NO_CELL: u32 = u32::MAX;

pub(super) struct Model<'a> {
    pub puzzle: &'a Puzzle,
    /// Its kinds are the puzzle's heaps, and then the gap if there may be gaps.
    pub cover: Cover,
    /// False if the areas alone rule out a tiling.
    pub areas_fit: bool,
    /// The kinds with the tightest bounds that the area implies.
    pub narrowed: Vec<Kind>,
    /// The symmetries of the puzzle, the identity first.
    pub motions: Vec<Motion>,
    /// The corner and size of the smallest box around the board.
    origin: Cell,
    size: Size,
    /// Each cell's number in the cover.
    numbers: Grid<u32>,
    poses: Vec<Pose>,
    /// For each placement id: its pose, and the index in the box of the corner of the pose's box.
    spots: Vec<(u32, u32)>,
}

/// One orientation of one kind.
struct Pose {
    shape: Shape,
    size: Size,
    kind: u32,
    ids: Range<usize>,
}

/// A symmetry of the puzzle.
pub(super) struct Motion {
    symmetry: Symmetry,
    poses: Vec<u32>,
    /// The image of each item of the cover.
    pub items: Vec<usize>,
}

impl<'a> Model<'a> {
    pub fn new(puzzle: &'a Puzzle, control: &Control) -> Result<Self> {
        let (mut kinds, poses) = kinds_and_poses(puzzle);
        let area = puzzle.board().open_cells().count();
        let areas_fit = bounds::narrow(&mut kinds, area);
        let narrowed = kinds.clone();
        match areas_fit {
            true => bounds::lift(&mut kinds, area),
            false => kinds.iter_mut().for_each(|kind| kind.most = 0),
        }
        Ok(Self { areas_fit, narrowed, ..Self::build(puzzle, kinds, poses, control)? })
    }

    /// A model with the bounds as they were given, but for those that need no counting.
    pub fn unabridged(puzzle: &'a Puzzle, control: &Control) -> Result<Self> {
        let (mut kinds, poses) = kinds_and_poses(puzzle);
        bounds::lift(&mut kinds, puzzle.board().open_cells().count());
        Self::build(puzzle, kinds, poses, control)
    }

    fn build(
        puzzle: &'a Puzzle,
        kinds: Vec<Kind>,
        poses: Vec<Pose>,
        control: &Control,
    ) -> Result<Self> {
        let (origin, size) = puzzle.board().bounds();
        let places: Vec<Cell> =
            puzzle.board().open_cells().map(|cell| cell.minus(origin)).collect();
        let is_whole = |heap: &Heap| heap.orientations[0].is_connected();
        let pieces_are_whole = puzzle.stock().heaps.iter().all(is_whole);
        let mut model = Self {
            puzzle,
            numbers: numbers(size, &places),
            cover: Cover::new(places, kinds, pieces_are_whole),
            areas_fit: true,
            narrowed: Vec::new(),
            motions: Vec::new(),
            origin,
            size,
            poses,
            spots: Vec::new(),
        };
        model.lay_poses(control)?;
        model.cover = model.cover.arrange(control)?;
        model.numbers = numbers(size, &model.cover.places);
        model.motions = model.find_motions();
        control.check()?;
        Ok(model)
    }

    fn lay_poses(&mut self, control: &Control) -> Result<()> {
        let (mut cells, mut placed_cells) = (Vec::new(), 0);
        for (number, pose) in (0..).zip(&mut self.poses) {
            control.check()?;
            let first = self.spots.len();
            let offsets: Vec<usize> =
                pose.shape.cells().iter().map(|&at| self.size.index(at)).collect();
            let room =
                [0, 1, 2].map(|i| (self.size.axes()[i] + 1).saturating_sub(pose.size.axes()[i]));
            let unusable = self.cover.kinds[pose.kind as usize].most == 0;
            for corner in Size::from_axes(room).cells().take_while(|_| !unusable) {
                let corner = self.size.index(corner);
                let under = offsets.iter().map(|offset| self.numbers.values()[corner + offset]);
                cells.clear();
                cells.extend(under.take_while(|&cell| cell != NO_CELL));
                if cells.len() < offsets.len() {
                    continue;
                }
                placed_cells += cells.len();
                if placed_cells > MOST_PLACED_CELLS {
                    return Err(Error::invalid(
                        "the pieces fit in too many ways: the limit is 50 million cells in all",
                    )
                    .with_help("use a smaller board or fewer kinds of piece"));
                }
                if placed_cells * BYTES_FOR_A_PLACED_CELL > control.memory_limit().max(SMALL_TABLES)
                {
                    return Err(Error::new(
                        ErrorKind::Memory,
                        "the placements alone pass the memory limit",
                    ));
                }
                self.cover.add(self.spots.len() as u32, pose.kind, 1, &cells);
                self.spots.push((number, corner as u32));
            }
            pose.ids = first..self.spots.len();
        }
        Ok(())
    }

    fn find_motions(&self) -> Vec<Motion> {
        let flat = self.puzzle.board().size().is_flat();
        let symmetries = if flat { Symmetry::FLAT.to_vec() } else { Symmetry::solid().collect() };
        let gap = self.gap_kind();
        let pose_of =
            (0..).zip(&self.poses).map(|(at, it)| ((&it.shape, Some(it.kind) == gap), at));
        let pose_of: FxHashMap<(&Shape, bool), u32> = pose_of.collect();
        let in_box =
            |piece: &PlacedPiece| piece.cells().iter().map(|it| it.minus(self.origin)).collect();
        let placed: FxHashSet<Vec<Cell>> = self.puzzle.stock().placed.iter().map(in_box).collect();
        let heaps = &self.puzzle.stock().heaps;

        let motion = |symmetry: Symmetry| {
            let moved = |&cell: &Cell| symmetry.cell(cell, self.size);
            let mut items = Vec::with_capacity(self.cover.item_count());
            for place in &self.cover.places {
                items.push(Some(self.numbers[moved(place)]).filter(|&it| it != NO_CELL)? as usize);
            }
            for cells in &placed {
                let mut image: Vec<Cell> = cells.iter().map(moved).collect();
                image.sort_unstable();
                placed.get(&image)?;
            }
            let (mut poses, mut kinds) = (Vec::new(), vec![None; self.cover.kinds.len()]);
            for pose in &self.poses {
                let image =
                    *pose_of.get(&(&pose.shape.turned(symmetry), Some(pose.kind) == gap))?;
                let (from, to) = (pose.kind as usize, self.poses[image as usize].kind as usize);
                let copies = |kind: usize| heaps.get(kind).map(|heap| heap.copies);
                (copies(from) == copies(to) && *kinds[from].get_or_insert(to) == to)
                    .then_some(())?;
                poses.push(image);
            }
            items.extend(kinds.into_iter().flatten().map(|kind| self.cover.area() + kind));
            Some(Motion { symmetry, poses, items })
        };
        symmetries
            .into_iter()
            .filter(|it| it.size(self.size) == self.size)
            .filter_map(motion)
            .collect()
    }

    pub fn gap_kind(&self) -> Option<u32> {
        self.puzzle.allows_gaps().then_some(self.puzzle.stock().heaps.len() as u32)
    }

    /// The numbers of all the symmetries.
    pub fn group(&self) -> Vec<usize> {
        (0..self.motions.len()).collect()
    }

    /// The placement that symmetry number `motion` makes of placement `id`.
    pub fn image(&self, motion: usize, id: u32) -> u32 {
        let Motion { symmetry, poses, .. } = &self.motions[motion];
        let (pose, corner) = self.spots[id as usize];
        let near = self.size.cell(corner as usize);
        let far = near.plus(Cell::from_axes(self.poses[pose as usize].size.axes().map(|n| n - 1)));
        let [near, far] = [near, far].map(|cell| symmetry.cell(cell, self.size).axes());
        let corner = self.size.index(Cell::from_axes([0, 1, 2].map(|i| near[i].min(far[i]))));
        let ids = self.poses[poses[pose as usize] as usize].ids.clone();
        (ids.start + self.spots[ids].partition_point(|spot| (spot.1 as usize) < corner)) as u32
    }

    pub fn kind(&self, id: u32) -> u32 {
        self.poses[self.spots[id as usize].0 as usize].kind
    }

    /// Where a cell of the cover is on the board.
    pub fn place(&self, cell: usize) -> Cell {
        self.cover.places[cell].plus(self.origin)
    }

    /// The piece that placement `id` lays, or `None` for a gap.
    pub fn placed(&self, id: u32) -> Option<PlacedPiece> {
        let (pose, corner) = self.spots[id as usize];
        let Pose { shape, kind, .. } = &self.poses[pose as usize];
        let corner = self.size.cell(corner as usize).plus(self.origin);
        let cells = shape.cells().iter().map(|cell| cell.plus(corner)).collect();
        Some(PlacedPiece::new(&self.puzzle.stock().heaps.get(*kind as usize)?.name, cells))
    }
}

fn kinds_and_poses(puzzle: &Puzzle) -> (Vec<Kind>, Vec<Pose>) {
    let (mut kinds, mut poses) = (Vec::new(), Vec::new());
    let mut add = |orientations: &[Shape], (least, most): (usize, Option<usize>)| {
        let kind = kinds.len() as u32;
        let pose =
            |shape: &Shape| Pose { shape: shape.clone(), size: shape.size(), kind, ids: 0..0 };
        poses.extend(orientations.iter().map(pose));
        let copies = |copies: usize| u32::try_from(copies).unwrap_or(Kind::UNLIMITED);
        let most = most.map_or(Kind::UNLIMITED, copies);
        kinds.push(Kind { least: copies(least), most, area: orientations[0].area() as u32 });
    };
    for heap in &puzzle.stock().heaps {
        add(&heap.orientations, heap.left());
    }
    if puzzle.allows_gaps() {
        add(&[Shape::normalised(vec![Cell::default()])], (0, None));
    }
    (kinds, poses)
}

fn numbers(size: Size, places: &[Cell]) -> Grid<u32> {
    let mut numbers = Grid::filled(size, NO_CELL);
    for (number, &place) in (0..).zip(places) {
        numbers[place] = number;
    }
    numbers
}
