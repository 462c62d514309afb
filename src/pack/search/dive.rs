//! Finding one tiling of a large puzzle, as a person would.
//!
//! Lay awkward pieces first and lay them snugly, so that the end is a compact hole and pieces that
//! go anywhere. A mistake made early is never undone by backtracking, so a dive that has not
//! succeeded soon is given up for another, with other luck.

use super::{Partial, Search};
use crate::pack::random::{Random, mix};
use crate::pack::scan::Neighbours;
use crate::pack::tree::{Cursor, Found, Steps, Task};
use crate::{Control, Result};

const ENDGAME_STEPS: Steps = 1_000_000;
/// What the shortest dive may spend beyond one straight way down.
const PATIENCE: Steps = 2_000_000;

fn tune(name: &str, default: i64) -> i64 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}

pub(in crate::pack) struct Diver<'a> {
    search: &'a Search<'a>,
    neighbours: Neighbours,
    /// For each kind, how early it should be laid.
    urgency: Vec<i64>,
    sides: i64,
    seed: u64,
    dives: u64,
    steps: Steps,
    w: [i64; 4],
}

/// How a dive ended.
pub(in crate::pack) enum Dive {
    Found(Vec<u32>),
    /// The whole tree was searched.
    NoTiling,
    GaveUp,
}

impl<'a> Diver<'a> {
    pub fn new(search: &'a Search<'a>, gap: Option<u32>, seed: u64) -> Self {
        let cover = search.cover;
        let neighbours = Neighbours::new(&cover.places);
        let sides =
            (0..cover.area() as u32).map(|cell| neighbours.of(cell).len()).max().unwrap_or(0)
                as i64;
        let support = cover.support();
        let mut urgency = vec![None; cover.kinds.len()];
        let w = [tune("WP", 16), tune("WO", 4), tune("WB", 8), tune("WN", 16)];
        for placement in &cover.placements {
            urgency[placement.kind as usize].get_or_insert_with(|| {
                let cells = cover.cells(placement);
                let around = cells.iter().flat_map(|&cell| neighbours.of(cell));
                let joints = around.filter(|next| cells.contains(next)).count() as i64 / 2;
                let blockiness = joints + 1 - cells.len() as i64;
                let freedom = support[cover.area() + placement.kind as usize].pow(2).ilog2();
                let colour = |&&cell: &&u32| {
                    cover.places[cell as usize].axes().iter().sum::<usize>() % 2 == 0
                };
                let imbalance = (2 * cells.iter().filter(colour).count()).abs_diff(cells.len());
                w[2] * imbalance as i64 - w[0] * blockiness - w[1] * i64::from(freedom)
            });
        }
        let mut urgency: Vec<i64> = urgency.into_iter().map(Option::unwrap_or_default).collect();
        if let Some(gap) = gap {
            urgency[gap as usize] = i32::MIN.into();
        }
        let w = [tune("WS", 8), tune("WN", 16), tune("PAT", PATIENCE as i64), 0];
        Self { search, neighbours, urgency, sides, seed, dives: 0, steps: 0, w }
    }

    /// Dives again and again, until one is decisive or they have taken `steps`.
    pub fn dive_for(&mut self, steps: Steps, control: &Control) -> Result<Dive> {
        let end = self.steps.saturating_add(steps);
        loop {
            control.check()?;
            match self.dive(control)? {
                Dive::GaveUp if self.steps < end => {}
                dive => return Ok(dive),
            }
        }
    }

    fn dive(&mut self, control: &Control) -> Result<Dive> {
        self.dives += 1;
        let mut partial = self.search.root().with_endgames_of(ENDGAME_STEPS);
        partial.wants_one = true;
        let random = Random::new(mix(self.seed) ^ self.dives);
        let mut task = Task::new(Guided { diver: self, partial, random });
        let (mut reported, mut patience) = (0, Steps::MAX);
        while task.found.iter().next().is_none() && !task.is_done() && task.steps < patience {
            let depth = task.depth();
            task.step();
            if task.depth() <= depth && patience == Steps::MAX {
                // By the ruler sequence 1 2 1 4 1 2 1 8, some dive is as long as is needed.
                patience = (task.steps + self.w[2] as Steps) << self.dives.trailing_zeros().min(24);
            }
            if task.steps > reported + PATIENCE {
                reported = task.steps;
                control.report(self.dives, "attempts", None)?;
            }
        }
        let dive = match task.found.iter().next() {
            Some(tiling) => Dive::Found(tiling.to_vec()),
            None if task.is_done() => Dive::NoTiling,
            None => Dive::GaveUp,
        };
        self.steps += task.steps;
        Ok(dive)
    }
}

/// A cursor that tries the most promising branch first.
#[derive(Clone)]
struct Guided<'a> {
    diver: &'a Diver<'a>,
    partial: Partial<'a>,
    random: Random,
}

impl Guided<'_> {
    fn promise(&mut self, number: u32) -> i64 {
        let Diver { search, neighbours, urgency, sides, w, .. } = self.diver;
        let placement = self.partial.placement(number);
        let touching = |&cell: &u32| {
            let open = neighbours.of(cell).iter().filter(|&&it| !self.partial.is_covered(it));
            sides - open.count() as i64
        };
        let snugness: i64 = search.cover.cells(placement).iter().map(touching).sum();
        let needed = if self.partial.left(placement.kind).least > 0 { 1 << 16 } else { 0 };
        let luck = self.random.below(w[1] as usize) as i64;
        needed + urgency[placement.kind as usize] + w[0] * snugness + luck
    }
}

impl Cursor for Guided<'_> {
    fn depth(&self) -> usize {
        self.partial.depth()
    }

    fn descend(&mut self, branch: u32) {
        self.partial.descend(branch);
    }

    fn ascend(&mut self) {
        self.partial.ascend();
    }

    fn open(&mut self, branches: &mut Vec<u32>, found: &mut Found) -> Steps {
        let steps = self.partial.open(branches, found);
        let mut ranked: Vec<_> = branches.iter().map(|&it| (-self.promise(it), it)).collect();
        ranked.sort_unstable();
        *branches = ranked.into_iter().map(|(_, branch)| branch).collect();
        steps + 50 * branches.len() as Steps
    }
}
