//! The [narrow](super::narrow) engine for eight piles at once, each in a lane of a vector.
//!
//! The piles of a batch share their chamber, so after as many rocks the same rock comes next in all
//! of them. Each lane has its own jets and its own top eight rows. The rock is moved through all of
//! those rows without a branch, and its first hit is kept. The few that fall further are
//! finished one by one.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask64x8, u64x8};

use super::Jets;
use super::landing::{Landing, Work};
use super::narrow::{Narrow, Rock};
use super::pile::Pile;
use super::rows::{flip, set_word, word};
use crate::grid::ones;

pub(super) const LANES: usize = 8;
const TOP_ROWS: usize = 8;
/// A rock that lands in the top rows meets at most 11 jets, so a window lasts for this many.
const ROCKS_FOR_A_WINDOW: usize = Jets::WINDOW / 11;

/// Whether these piles can go on abreast.
pub(super) fn suits(piles: &[&mut Pile; LANES]) -> bool {
    let (chamber, dropped) = (&piles[0].chamber, piles[0].dropped());
    let is_ready = |pile: &&mut Pile| {
        pile.dropped() == dropped && pile.height() >= TOP_ROWS && pile.jets.period() > Jets::WINDOW
    };
    chamber.narrow().is_some_and(|narrow| narrow.keeps_top) && piles.iter().all(is_ready)
}

/// Drops the rocks up to `last` in piles that [suit](suits), and that have room for them.
pub(super) fn drop_rocks(piles: [&mut Pile; LANES], last: usize) {
    let (chamber, dropped) = (piles[0].chamber.clone(), piles[0].dropped());
    let Some(narrow) = chamber.narrow() else { return };
    let mut lanes = piles.map(|Pile { jets, rows, log, work, .. }| {
        log.resize(last + 1, Landing::default());
        Lane { jets, rows: &mut rows.bytes, log: &mut log[dropped..], work }
    });
    dispatch!(Level::new(), simd => drop_in_lanes(simd, narrow, &mut lanes, dropped));
}

/// A pile, whose `log` starts with the last rock that has landed.
struct Lane<'a> {
    jets: &'a Jets,
    rows: &'a mut [u8],
    log: &'a mut [Landing],
    work: &'a mut Work,
}

/// A rock in each lane, at rest or as far down as the top rows reach.
struct Fall<S: Simd> {
    bits: u64x8<S>,
    /// The rows that it has sunk into the tower.
    depth: u64x8<S>,
    goes_on: mask64x8<S>,
}

#[inline(always)]
fn drop_in_lanes<S: Simd>(simd: S, narrow: &Narrow, lanes: &mut [Lane; LANES], dropped: usize) {
    let period = u64x8::from_fn(simd, |at| lanes[at].jets.period() as u64);
    let mut height = u64x8::from_fn(simd, |at| lanes[at].log[0].height() as u64);
    let mut jet = u64x8::from_fn(simd, |at| lanes[at].log[0].jet() as u64);
    let mut top = u64x8::from_fn(simd, |at| word(lanes[at].rows, height[at] as usize - 7));
    let (mut coming, mut pushes) = (u64x8::splat(simd, 0), u64x8::splat(simd, 0));
    let rocks = narrow.rocks.iter().cycle().skip(dropped % narrow.rocks.len());
    for (rank, rock) in (0..lanes[0].log.len() - 1).zip(rocks) {
        if rank % ROCKS_FOR_A_WINDOW == 0 {
            coming = u64x8::from_fn(simd, |at| lanes[at].jets.window(jet[at] as usize));
        }
        let Fall { mut bits, depth, goes_on } = fall_near(simd, narrow, rock, top, coming);
        let (mut used, mut row) = (depth + (narrow.gap as u64 + 1), height + 1 - depth);
        let (growth, first_jet) = (depth.max(rock.height as u64) - depth, jet);
        top = top >> (growth << 3) | bits << (u64x8::splat(simd, 64) - ((depth + growth) << 3));
        (height, jet, coming) = (height + growth, jet + used, coming >> used);
        jet = jet.simd_ge(period).select(jet - period, jet);

        // A rock that goes on is under the top, so only the height is right in its lane.
        for at in ones(goes_on.to_bitmask()) {
            let Lane { jets, rows, work, .. } = &mut lanes[at];
            let (height, first_jet) = (height[at] as usize, first_jet[at] as usize);
            let (landed, low) =
                narrow.fall(rows, bits[at], height, jets, first_jet, used[at] as usize);
            flip(rows, low, landed);
            let count = height + narrow.gap + 2 - low;
            work.longest_fall = work.longest_fall.max(count);
            let (next, this) =
                (jets.after(first_jet, count), mask64x8::from_bitmask(simd, 1 << at));
            let set = |vector, value: u64| this.select(u64x8::splat(simd, value), vector);
            (bits, row, used) = (set(bits, landed), set(row, low as u64), set(used, count as u64));
            (jet, coming) = (set(jet, next as u64), set(coming, jets.window(next)));
            top = set(top, word(rows, height - 7));
        }
        pushes += used;

        let column = (!bits & (bits - 1)).count_ones() - u64::from(rock.indent);
        let (place, state) = (row | column << 32, height | jet << 32);
        for (at, Lane { rows, log, .. }) in lanes.iter_mut().enumerate() {
            let landing = Landing::from_words(place[at], state[at]);
            set_word(rows, landing.height() - 7, top[at]);
            log[rank + 1] = landing;
        }
    }
    lanes.iter_mut().zip(pushes.as_slice()).for_each(|(lane, more)| lane.work.pushes += more);
}

/// Brings a new rock down to the `top` rows and through them, under these `jets`.
#[inline(always)]
fn fall_near<S: Simd>(
    simd: S,
    narrow: &Narrow,
    rock: &Rock,
    top: u64x8<S>,
    jets: u64x8<S>,
) -> Fall<S> {
    let column = u64x8::splat(simd, rock.columns) >> ((jets & 15) << 2) & 15;
    let (mut passing, jets) =
        (u64x8::splat(simd, rock.bits) << column, jets >> (narrow.gap as u32 + 1));
    let mut fall =
        Fall { bits: passing, depth: u64x8::splat(simd, 0), goes_on: mask64x8::splat(simd, true) };
    for depth in 0..TOP_ROWS as u32 {
        fall.bits = fall.goes_on.select(passing, fall.bits);
        fall.depth = fall.goes_on.select(u64x8::splat(simd, depth.into()), fall.depth);
        let below = top >> (56 - 8 * depth) | narrow.walls;
        fall.goes_on &= (passing & below).simd_eq(0);
        passing = push(passing, jets >> depth, below);
    }
    fall
}

/// The rocks after the jets in the lowest bits of `jets`.
#[inline(always)]
fn push<S: Simd>(rocks: u64x8<S>, jets: u64x8<S>, solid: u64x8<S>) -> u64x8<S> {
    let moved = (jets & 1).simd_eq(0).select(rocks >> 1 | rocks << 63, rocks << 1);
    (moved & solid).simd_eq(0).select(moved, rocks)
}
