//! Chooses an engine for a puzzle, or for one part of it, and puts its symmetries to use.

use std::borrow::Cow;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::cover::Cover;
use super::frontier::{self, Allowance, Attempt, Halt};
use super::model::Model;
use super::scan;
use super::search::{Dive, Diver, Search};
use super::symmetry::{self, Pivot};
use super::tree::{self, Order, Steps, Task};
use crate::{Control, Result};

/// How long a list tries the search before it considers the frontier engine.
const PILOT_STEPS: Steps = 2_000_000;
/// If the search finds tilings at least this fast, no engine would list them much faster.
const STEPS_FOR_A_TILING: Steps = 20_000;
/// A list whose search would take more steps than this starts with some dives.
const LONG_SEARCH: f64 = 1e10;
const MOST_DIVED_TILINGS: usize = 1000;
const FIRST_DIVING_STEPS: Steps = 100_000_000;

/// Some of a puzzle's placements, and the symmetries that they keep.
#[derive(Clone)]
pub(super) struct Part<'a> {
    pub model: &'a Model<'a>,
    pub cover: Cow<'a, Cover>,
    pub group: Vec<usize>,
    /// How many parts of the puzzle this one stands for: itself and its images.
    pub images: u32,
}

/// How a search for one tiling with limited effort came out.
pub(super) enum Verdict {
    Tiling(Vec<u32>),
    None,
    Undecided,
}

impl<'a> Part<'a> {
    pub fn whole(model: &'a Model) -> Self {
        Self { model, cover: Cow::Borrowed(&model.cover), group: model.group(), images: 1 }
    }

    /// The pivot, and the cover that is left to search.
    pub fn reduced(&self) -> (Option<Pivot>, Cow<'_, Cover>) {
        let pivot = Pivot::choose(self.model, &self.cover, &self.group);
        let cover = pivot.as_ref().map(|pivot| pivot.restrict(&self.cover));
        (pivot, cover.map_or(Cow::Borrowed(&*self.cover), Cow::Owned))
    }

    /// The tilings of this part alone.
    pub fn total(&self, control: &Control) -> Result<BigUint> {
        let (pivot, cover) = self.reduced();
        let pivot = pivot.as_ref();
        let estimate = |effort| Search::new(&cover, pivot).estimate_steps(effort, control);
        let allowance = Allowance::new(control, f64::INFINITY, &estimate);
        if let Some(count) = answer(frontier::count(&cover, &allowance))? {
            return Ok(count);
        }
        let mut count = 0u128;
        let _ = explore(&Search::new(&cover, pivot), Order::Any, control, &mut |tiling| {
            count += u128::from(pivot.map_or(1, |pivot| pivot.weight(self.model, tiling)));
            ControlFlow::Continue(())
        })?;
        Ok(count.into())
    }

    /// The classes of tilings, by Burnside's lemma: the mean number that a symmetry keeps.
    pub fn distinct(&self, total: &BigUint, control: &Control) -> Result<BigUint> {
        let mut kept = total.clone();
        for &motion in self.group[1..].iter().filter(|_| *total != BigUint::ZERO) {
            if let Some(cover) = symmetry::fold(self.model, &self.cover, motion) {
                let folded = Part {
                    cover: Cow::Owned(cover.arrange(control)?),
                    group: vec![0],
                    ..Part::whole(self.model)
                };
                kept += folded.total(control)?;
            }
        }
        debug_assert_eq!(&kept % self.group.len(), BigUint::ZERO);
        Ok(kept / self.group.len())
    }

    /// Hands `visit` one tiling of each class. A few come from quick tries, so that the first
    /// tilings of a huge puzzle do not wait for tables that are meant for all of them.
    pub fn list(
        &self,
        control: &Control,
        visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>> {
        let (pivot, cover) = self.reduced();
        let pivot = pivot.as_ref();
        let mut visit =
            |tiling: &[u32]| match symmetry::leads(self.model, &self.group, pivot, tiling) {
                true => visit(tiling),
                false => ControlFlow::Continue(()),
            };
        let search = Search::new(&cover, pivot);
        let mut pilot = Task::new(search.root().with_endgames_of(PILOT_STEPS / 4));
        pilot.run(PILOT_STEPS);
        if pilot.is_done() {
            return Ok(pilot.found.iter().try_for_each(visit));
        }
        if pilot.found.iter().count() as Steps * STEPS_FOR_A_TILING >= pilot.steps {
            return explore(&search, Order::Fixed, control, &mut visit);
        }

        let mut early = FxHashSet::default();
        let sorted = |tiling: &[u32]| symmetry::images(self.model, &[0], tiling).remove(0);
        let mut visit_early = |tiling: &[u32]| early.insert(sorted(tiling)).then(|| visit(tiling));
        if pilot.found.iter().any(|tiling| visit_early(tiling) == Some(ControlFlow::Break(()))) {
            return Ok(ControlFlow::Break(()));
        }
        let likely_steps = search.estimate_steps(PILOT_STEPS, control)?;
        if likely_steps > LONG_SEARCH {
            let cover = self.for_diving(&cover);
            let search = Search::new(&cover, None);
            let mut diver = Diver::new(&search, self.model.gap_kind(), 0);
            for _ in 0..MOST_DIVED_TILINGS {
                let Dive::Found(tiling) = diver.dive_for(FIRST_DIVING_STEPS * 5, control)? else {
                    break;
                };
                if visit_early(&tiling) == Some(ControlFlow::Break(())) {
                    return Ok(ControlFlow::Break(()));
                } else if diver.steps as f64 > likely_steps / 20.0 {
                    break;
                }
            }
        }

        let mut visit_rest =
            |tiling: &[u32]| match !early.is_empty() && early.contains(&sorted(tiling)) {
                true => ControlFlow::Continue(()),
                false => visit(tiling),
            };
        let estimate = |effort| search.estimate_steps(effort, control);
        let allowance = Allowance::new(control, f64::INFINITY, &estimate);
        match answer(frontier::list(&cover, &allowance, &mut visit_rest))? {
            Some(flow) => Ok(flow),
            None => explore(&search, Order::Fixed, control, &mut visit_rest),
        }
    }

    /// Line by line leaves a thin strip for the end, which will do if any pieces may fill it. When
    /// they must be just the ones left over, working inwards leaves them a round hole.
    fn for_diving<'b>(&self, cover: &'b Cover) -> Cow<'b, Cover> {
        match self.model.gap_kind().is_none() && !cover.kinds.iter().all(|kind| kind.is_free()) {
            true => Cow::Owned(cover.clone().renumbered(&scan::inward_ranks(&cover.places))),
            false => Cow::Borrowed(cover),
        }
    }

    /// Looks for one tiling. Dives and the thorough engines take turns, each `round` four times as
    /// long as the last.
    pub fn solve(&self, seed: u64, rounds: usize, control: &Control) -> Result<Verdict> {
        let cover = self.for_diving(&self.cover);
        let search = Search::new(&cover, None);
        let mut diver = Diver::new(&search, self.model.gap_kind(), seed);
        let mut frontier_fits = true;
        let mut steps = FIRST_DIVING_STEPS;
        for _ in 0..rounds {
            match diver.dive_for(steps, control)? {
                Dive::Found(tiling) => return Ok(Verdict::Tiling(tiling)),
                Dive::NoTiling => return Ok(Verdict::None),
                Dive::GaveUp => {}
            }
            let (pivot, cover) = self.reduced();
            let mut cover = cover.into_owned();
            cover.shuffle(seed);
            let thorough = Search::new(&cover, pivot.as_ref());
            let mut verdict = Verdict::None;
            let mut keep = |tiling: &[u32]| {
                verdict = Verdict::Tiling(tiling.to_vec());
                ControlFlow::Break(())
            };
            let (affordable, estimate) =
                (16.0 * steps as f64, |effort| thorough.estimate_steps(effort, control));
            if frontier_fits {
                let listed = frontier::list(
                    &cover,
                    &Allowance::new(control, affordable, &estimate),
                    &mut keep,
                );
                frontier_fits = !matches!(listed, Err(Halt::TooLarge));
                if answer(listed)?.is_some() {
                    return Ok(verdict);
                }
            }
            if estimate(steps / 16)? < affordable && rounds > 1 {
                let _ = explore(&thorough, Order::Fixed, control, &mut keep)?;
                return Ok(verdict);
            }
            steps = steps.saturating_mul(4);
        }
        Ok(Verdict::Undecided)
    }
}

/// What the frontier engine found, or `None` if it gave way.
fn answer<T>(attempt: Attempt<T>) -> Result<Option<T>> {
    match attempt {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::TooSlow | Halt::TooLarge) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}

fn explore(
    search: &Search,
    order: Order,
    control: &Control,
    visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
) -> Result<ControlFlow<()>> {
    tree::explore(search.root(), search.cursor_bytes(), order, control, visit)
}
