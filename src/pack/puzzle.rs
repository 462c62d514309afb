//! A board with its pieces, and the questions that can be put to it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::model::Model;
use super::part::{Part, Verdict};
use super::random::mix;
use super::solution::Backdrop;
use super::stock::Stock;
use super::{Board, Count, Counts, Estimate, Hint, Obstacle, Shard, Solution, Tilings};
use super::{estimate, export, obstacle, symmetry};
use crate::{Control, Result, Supply};

/// Raised whenever shards come to be cut differently, so that old and new ones are never joined.
const SHARDING_VERSION: u64 = 1;
/// In cells of the board times cells of the shapes: the heptominoes on 30x30 are just under it.
const LARGEST_TO_REMEDY: usize = 700_000;

/// A board and the pieces to fill it with.
///
/// Each method that searches fails if its [`Control`] stops it, or if the pieces fit on the board
/// in so many ways that those have more than 50 million cells in all.
#[derive(Clone, Debug)]
pub struct Puzzle {
    board: Board,
    supply: Supply,
    stock: Stock,
    backdrop: Arc<Backdrop>,
    gaps: bool,
    shard: Shard,
}

/// A change of the rules that would give a puzzle a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Let the pieces flip.
    Flip,
    /// Let the pieces turn.
    Rotate,
    /// Let cells stay empty.
    Gaps,
    /// Read `#` in the board's drawing as the cells to fill.
    Invert,
}

impl Puzzle {
    /// The puzzle of covering every cell. Pieces already on the board come out of the supply.
    ///
    /// # Errors
    ///
    /// If a piece on the board is not in the supply, two shapes share a name, or a piece is larger
    /// than a million cells.
    pub fn new(board: Board, supply: Supply) -> Result<Self> {
        let stock = Stock::new(&board, &supply)?;
        let names = stock.heaps.iter().map(|heap| heap.name.clone()).collect();
        let backdrop = Arc::new(Backdrop { ground: board.ground(false), names });
        Ok(Self { board, supply, stock, backdrop, gaps: false, shard: Shard::WHOLE })
    }

    /// The same puzzle, in which cells may or may not stay empty.
    #[must_use]
    pub fn gaps(self, gaps: bool) -> Self {
        Self { gaps, ..self }
    }

    /// The same puzzle, of which counts and lists give just one shard. The shards' counts add up,
    /// and their lists join, to the whole.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The pieces, with those that are on the board already.
    pub fn supply(&self) -> &Supply {
        &self.supply
    }

    /// Whether cells may stay empty.
    pub fn allows_gaps(&self) -> bool {
        self.gaps
    }

    pub(super) fn stock(&self) -> &Stock {
        &self.stock
    }

    /// One solution, or `None` if there is none. Another `seed` is likely to give another.
    pub fn solve(&self, seed: u64, control: &Control) -> Result<Option<Solution>> {
        self.solve_in(usize::MAX, seed, control)
    }

    fn solve_in(&self, rounds: usize, seed: u64, control: &Control) -> Result<Option<Solution>> {
        let Some(model) = self.hopeful_model(control)? else { return Ok(None) };
        Ok(match Part::whole(&model).solve(seed, rounds, control)? {
            Verdict::Tiling(tiling) => Some(self.solution(&model, &tiling)),
            Verdict::None | Verdict::Undecided => None,
        })
    }

    /// The piece of a solution that covers the first open cell, or `None` if there is no solution.
    pub fn hint(&self, seed: u64, control: &Control) -> Result<Option<Hint>> {
        Ok(self.solve(seed, control)?.map(|solution| {
            let placed = &self.stock.placed;
            let is_new = |first| placed.binary_search_by_key(&first, |it| it.cells()[0]).is_err();
            let piece = solution.pieces().find(|piece| is_new(piece.cells()[0])).cloned();
            let pieces = placed.iter().cloned().chain(piece.clone()).collect();
            let backdrop =
                Backdrop { ground: self.board.ground(true), names: self.backdrop.names.clone() };
            Hint { piece, position: Solution::new(&Arc::new(backdrop), pieces) }
        }))
    }

    /// The exact number of tilings.
    pub fn count(&self, tilings: Tilings, control: &Control) -> Result<Count> {
        let Counts { distinct, total } = self.count_up_to(tilings, control)?;
        Ok(if tilings == Tilings::Total { total } else { distinct })
    }

    /// Both counts, for the price of the distinct one.
    pub fn counts(&self, control: &Control) -> Result<Counts> {
        self.count_up_to(Tilings::Distinct, control)
    }

    /// The distinct count is worked out from the total, and is left at 0 unless it is asked for.
    fn count_up_to(&self, tilings: Tilings, control: &Control) -> Result<Counts> {
        let mut counts = Counts::default();
        self.for_each_part(control, |part| {
            let total = part.total(control)?;
            if tilings == Tilings::Distinct {
                counts.distinct.0 += part.distinct(&total, control)?;
            }
            counts.total.0 += total * part.images;
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(counts)
    }

    /// Hands each tiling to `visit` as it is found, until that breaks. The order does not depend on
    /// the number of threads.
    pub fn list(
        &self,
        tilings: Tilings,
        control: &Control,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<()> {
        self.for_each_part(control, |part| {
            let group = if tilings == Tilings::Total { part.model.group() } else { vec![0] };
            part.list(control, &mut |tiling| {
                let images = symmetry::images(part.model, &group, tiling);
                images.iter().try_for_each(|image| visit(self.solution(part.model, image)))
            })
        })
    }

    /// A guess at the count of the whole puzzle and at its work, from about two seconds of probes.
    pub fn estimate(&self, seed: u64, control: &Control) -> Result<Estimate> {
        match self.hopeful_model(control)? {
            Some(model) => estimate::estimate(&Part::whole(&model), seed, control),
            None => Ok(Estimate { symmetries: 1, ..Estimate::default() }),
        }
    }

    /// A quick proof that there is no solution. Without one, only a search can tell.
    pub fn obstacle(&self, control: &Control) -> Result<Option<Obstacle>> {
        Ok(obstacle::find(&Model::new(self, control)?))
    }

    /// The changes of the rules with which a short search finds a solution. A puzzle that is too
    /// large for a short search has none.
    pub fn remedies(&self, control: &Control) -> Result<Vec<Remedy>> {
        let piece_cells: usize = self.stock.heaps.iter().map(|heap| heap.area()).sum();
        if piece_cells.saturating_mul(self.board.size().volume()) > LARGEST_TO_REMEDY {
            return Ok(Vec::new());
        }
        let changed = |supply: Supply| {
            (supply != self.supply).then(|| (self.board.clone(), supply, self.gaps))
        };
        let changes = [
            (Remedy::Flip, changed(self.supply.clone().flipping())),
            (Remedy::Rotate, changed(self.supply.clone().rotating())),
            (Remedy::Gaps, (!self.gaps).then(|| (self.board.clone(), self.supply.clone(), true))),
            (
                Remedy::Invert,
                self.board.inverted().map(|board| (board, self.supply.clone(), self.gaps)),
            ),
        ];
        let mut remedies = Vec::new();
        for (remedy, change) in changes {
            let Some((board, supply, gaps)) = change else { continue };
            // A change that makes the puzzle invalid or too large is no remedy.
            let solved =
                Self::new(board, supply).and_then(|it| it.gaps(gaps).solve_in(1, 0, control));
            control.check()?;
            remedies.extend(matches!(solved, Ok(Some(_))).then_some(remedy));
        }
        Ok(remedies)
    }

    /// The puzzle, with no symmetry removed, in the input format of Knuth's DLX programs.
    ///
    /// # Errors
    ///
    /// If the copies of a piece need counting, as in `Y:2`: the format cannot say that.
    pub fn to_dlx(&self, control: &Control) -> Result<String> {
        export::dlx(self, control)
    }

    /// A number that two puzzles share if their shards belong together, on any machine. Others
    /// share it by a chance of one in 2^64.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = mix(SHARDING_VERSION);
        let mut add = |numbers: &mut dyn Iterator<Item = usize>| {
            let length = numbers.map(|number| hash = mix(hash ^ number as u64)).count();
            hash = mix(!hash ^ length as u64);
        };
        add(&mut self.board.size().axes().into_iter().chain([self.gaps.into()]));
        add(&mut self.board.open_cells().flat_map(|cell| cell.axes()));
        for piece in &self.stock.placed {
            add(&mut piece.cells().iter().flat_map(|cell| cell.axes()));
        }
        for heap in &self.stock.heaps {
            add(&mut heap.name.bytes().map(usize::from));
            add(&mut [heap.copies.least()].into_iter().chain(heap.copies.most()));
            add(&mut heap
                .orientations
                .iter()
                .flat_map(|it| it.cells())
                .flat_map(|cell| cell.axes()));
        }
        hash
    }

    /// The model, unless an obstacle rules out every tiling.
    fn hopeful_model(&self, control: &Control) -> Result<Option<Model<'_>>> {
        let model = Model::new(self, control)?;
        Ok(obstacle::find(&model).is_none().then_some(model))
    }

    fn for_each_part(
        &self,
        control: &Control,
        visit: impl FnMut(&Part) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let Some(model) = self.hopeful_model(control)? else { return Ok(()) };
        self.shard.for_each_part(Part::whole(&model), control, visit)
    }

    fn solution(&self, model: &Model, tiling: &[u32]) -> Solution {
        let laid = tiling.iter().filter_map(|&id| model.placed(id));
        Solution::new(&self.backdrop, self.stock.placed.iter().cloned().chain(laid).collect())
    }
}
