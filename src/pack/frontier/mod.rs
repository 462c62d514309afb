//! The frontier engine: always fill the first open cell, and merge all ways to one ragged edge.
//!
//! The `sweep` finds the edges that can occur, whatever the pieces used. If pieces are unlimited,
//! it carries the count along. Otherwise it leaves a `graph`, on which the `ledger` accounts for
//! the pieces to count tilings, or a `walk` lists them.

mod accounts;
mod allowance;
mod batch;
mod graph;
mod ledger;
mod level;
mod lists;
mod merger;
mod moves;
mod numbers;
mod pockets;
mod recorder;
mod sieve;
mod sweep;
mod walk;

use std::ops::ControlFlow;

use num_bigint::BigUint;

pub(super) use allowance::{Allowance, Attempt, Halt};

use super::cover::Cover;
use super::tree::Order;
use accounts::Accounts;
use graph::Graph;
use numbers::Tally;
use sweep::Keeper;

/// The sum of the tilings' weights.
pub(super) fn count(cover: &Cover, allowance: &Allowance) -> Attempt<BigUint> {
    let accounts = Accounts::new(cover).ok_or(Halt::TooSlow)?;
    if accounts.bits == 0 {
        return match count_freely::<u128>(cover, allowance)? {
            Some(count) => Ok(count),
            None => Ok(count_freely::<BigUint>(cover, allowance)?.unwrap_or_default()),
        };
    }
    let Some(graph) = Graph::new(cover, allowance)? else { return Ok(BigUint::ZERO) };
    let held = allowance.held();
    match ledger::count(&graph, &accounts, allowance) {
        Err(Halt::TooLarge) => allowance.reset(held),
        counted => return counted,
    }
    // The walk is slower, but needs little more than the graph.
    let weights = cover.placements.iter().filter(|it| it.weight > 1).map(|it| (it.id, it.weight));
    let weights: rustc_hash::FxHashMap<u32, u8> = weights.collect();
    let mut count = 0u128;
    let mut add = |tiling: &[u32]| {
        count += tiling.iter().find_map(|id| weights.get(id)).map_or(1, |&it| u128::from(it));
        ControlFlow::Continue(())
    };
    walk::visit(cover, &graph, &accounts, Order::Any, allowance, &mut add).map(|_| count.into())
}

/// Hands each tiling to `visit`, in a fixed order. If it gives up, it does so before the first.
pub(super) fn list(
    cover: &Cover,
    allowance: &Allowance,
    visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
) -> Attempt<ControlFlow<()>> {
    let accounts = Accounts::new(cover).ok_or(Halt::TooSlow)?;
    match Graph::new(cover, allowance)? {
        Some(graph) => walk::visit(cover, &graph, &accounts, Order::Fixed, allowance, visit),
        None => Ok(ControlFlow::Continue(())),
    }
}

/// The count where no piece is limited, or `None` if it is too large for a `T`.
fn count_freely<T: Tally>(cover: &Cover, allowance: &Allowance) -> Attempt<Option<BigUint>> {
    let count = sweep::sweep(cover, &Counter(cover, T::one()), allowance)?;
    Ok(count.unwrap_or_default().exact())
}

/// Keeps, with each state, the number of ways to reach it.
struct Counter<'a, T>(&'a Cover, T);

impl<T: Tally> Keeper for Counter<'_, T> {
    type Arrival = T;
    type State = T;

    fn start(&self) -> T {
        self.1.clone()
    }

    fn gather(
        &self,
        filled: impl ExactSizeIterator<Item = u32>,
        arrivals: impl Iterator<Item = (usize, T)>,
    ) -> Attempt<Vec<T>> {
        let mut ways = vec![T::default(); filled.len()];
        arrivals.for_each(|(state, more)| ways[state].add(&more));
        Ok(ways)
    }

    fn leave(&self, ways: &T, placement: usize, _: usize) -> Option<T> {
        Some(ways.weighted(self.0.placements[placement].weight))
    }

    fn arrival_bytes(cells_filled: usize) -> usize {
        T::bytes(cells_filled)
    }
}
