//! Finds every ragged edge that filling the first open cell can lead to.
//!
//! A state is its first open cell, called its level, and a window of bits for the cells from there:
//!
//! ```text
//!   # # # # #
//!   # # . # .     level 7, window ...0100_1010
//!   . . . # .
//! ```
//!
//! Levels are taken in order. What arrives at one is split by hash into parts that fit the cache,
//! and each part is merged, sieved and expanded on its own.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use super::allowance::{Allowance, Attempt, Halt};
use super::numbers::Word;
use super::sieve::{BATCH, Sieve, batches, window_of};
use crate::pack::cover::{Cover, Placement};
use crate::pack::tree::Steps;

const ARRIVALS_IN_A_PART: usize = 1 << 13;
const STEPS_FOR_AN_ARRIVAL: Steps = 45;
const DEAD: u32 = u32::MAX;

/// What is kept of the ways in which states are reached.
pub(super) trait Keeper: Sync {
    /// What comes with each way into a state.
    type Arrival: Send;
    /// What a state makes of them.
    type State;

    fn start(&self) -> Self::Arrival;

    /// Makes some states, each with so many cells `filled`, of what arrives at them.
    fn gather(
        &self,
        filled: impl ExactSizeIterator<Item = u32>,
        arrivals: impl Iterator<Item = (usize, Self::Arrival)>,
    ) -> Attempt<Vec<Self::State>>;

    fn leave(state: &Self::State, number: u32, placement: &Placement) -> Self::Arrival;

    fn arrival_bytes(_cells_filled: usize) -> usize {
        size_of::<Self::Arrival>()
    }
}

/// Arrivals at one level, in the chunks that they came in.
type Inbox<W, A> = Vec<Vec<(W, A)>>;

/// Sweeps the whole cover, and returns the state of the full board if it is reached.
pub(super) fn sweep<K: Keeper<State: Send>>(
    cover: &Cover,
    keeper: &K,
    allowance: &Allowance,
) -> Attempt<Option<K::State>> {
    let span = |cells: &[u32]| cells[cells.len() - 1] - cells[0];
    match cover.placements.iter().map(|it| span(cover.cells(it))).max().unwrap_or(0) {
        0..64 => Sweep::<u64, K>::new(cover, keeper, allowance).run(),
        64..128 => Sweep::<u128, K>::new(cover, keeper, allowance).run(),
        _ => Err(Halt::TooSlow),
    }
}

struct Sweep<'a, W, K> {
    cover: &'a Cover,
    keeper: &'a K,
    allowance: &'a Allowance<'a>,
    level: usize,
    /// The placements that start at this level, as windows, and the number of the first of them.
    moves: Vec<W>,
    first_move: usize,
    quick: Option<Sieve<W>>,
    thorough: Sieve<W>,
}

impl<'a, W: Word, K: Keeper> Sweep<'a, W, K> {
    fn new(cover: &'a Cover, keeper: &'a K, allowance: &'a Allowance) -> Self {
        let (quick, thorough) = (Sieve::quick(cover), Sieve::thorough(cover));
        Self {
            cover,
            keeper,
            allowance,
            level: 0,
            moves: Vec::new(),
            first_move: 0,
            quick,
            thorough,
        }
    }

    fn run(mut self) -> Attempt<Option<K::State>> {
        let (area, control) = (self.cover.area(), self.allowance.control);
        let mut inboxes: VecDeque<Inbox<W, K::Arrival>> =
            (0..=W::BITS).map(|_| Vec::new()).collect();
        inboxes[0].push(vec![(W::zero(), self.keeper.start())]);
        self.allowance.hold(self.bytes(1, 0))?;
        let mut seen = 0;
        loop {
            let inbox = inboxes.pop_front().unwrap_or_default();
            inboxes.push_back(Vec::new());
            let arrivals: usize = inbox.iter().map(Vec::len).sum();
            if self.level == area {
                self.allowance.release(self.bytes(arrivals, area));
                let arrivals = inbox.into_iter().flatten().map(|(_, arrival)| (0, arrival));
                let mut arrivals = arrivals.peekable();
                let reached = arrivals.peek().map(|_| area as u32);
                return Ok(self.keeper.gather(reached.into_iter(), arrivals)?.pop());
            }
            // The work grows for a while and falls off at the end; half the rest is a fair guess.
            let steps = arrivals as Steps * STEPS_FOR_AN_ARRIVAL;
            self.allowance.spend(steps, steps as f64 * (area - self.level) as f64 / 2.0)?;
            seen += arrivals as u64;
            control.report(seen, "states", Some(self.level as f64 / area as f64))?;

            self.find_moves();
            for outbox in control.map(self.split(inbox, arrivals), |part| self.process(part)) {
                for (inbox, chunk) in inboxes.iter_mut().zip(outbox?) {
                    inbox.extend((!chunk.is_empty()).then_some(chunk));
                }
            }
            self.level += 1;
            self.thorough.advance();
            self.quick.iter_mut().for_each(Sieve::advance);
        }
    }

    fn bytes(&self, arrivals: usize, level: usize) -> usize {
        arrivals * (size_of::<W>() + K::arrival_bytes(level))
    }

    fn find_moves(&mut self) {
        self.first_move += self.moves.len();
        let later = self.cover.placements[self.first_move..].iter().map(|it| self.cover.cells(it));
        self.moves.clear();
        self.moves.extend(later.take_while(|it| it[0] as usize == self.level).map(window_of::<W>));
    }

    /// Deals the arrivals into parts, so that equal windows meet.
    fn split(&self, inbox: Inbox<W, K::Arrival>, arrivals: usize) -> Vec<Inbox<W, K::Arrival>> {
        let parts = (arrivals / ARRIVALS_IN_A_PART).next_power_of_two().min(1024);
        if parts == 1 {
            return vec![inbox];
        }
        let control = self.allowance.control;
        let hands = control.thread_count().min(8);
        let mut shares: Vec<Inbox<W, K::Arrival>> = (0..hands).map(|_| Vec::new()).collect();
        for (rank, chunk) in inbox.into_iter().enumerate() {
            shares[rank % hands].push(chunk);
        }
        let dealt = control.map(shares, |share| {
            let expected = share.iter().map(Vec::len).sum::<usize>() / parts * 9 / 8 + 16;
            let mut piles: Inbox<W, _> = (0..parts).map(|_| Vec::with_capacity(expected)).collect();
            for (window, arrival) in share.into_iter().flatten() {
                piles[(window.scrambled() >> 24) as usize & (parts - 1)].push((window, arrival));
            }
            piles
        });
        let mut parts: Vec<Inbox<W, K::Arrival>> = (0..parts).map(|_| Vec::new()).collect();
        for piles in dealt {
            parts.iter_mut().zip(piles).for_each(|(part, pile)| part.push(pile));
        }
        parts
    }

    /// Returns what the part sends to each of the next levels.
    fn process(&self, part: Inbox<W, K::Arrival>) -> Attempt<Inbox<W, K::Arrival>> {
        let (mut windows, slots) = merge(&part);
        let states = dispatch!(Level::new(), _simd => self.sift(&mut windows));
        let filled = windows.iter().map(|window| self.level as u32 + window.count_ones());
        let arrivals =
            part.into_iter().flatten().zip(&slots).filter_map(|((_, arrival), &slot)| {
                let state = states[slot as usize];
                (state != DEAD).then_some((state as usize, arrival))
            });
        let states = self.keeper.gather(filled, arrivals)?;
        self.allowance.release(self.bytes(slots.len(), self.level));
        let mut outbox = dispatch!(Level::new(), _simd => self.expand(&windows, &states));
        for (level, chunk) in (self.level + 1..).zip(&mut outbox) {
            chunk.shrink_to_fit();
            self.allowance.hold(self.bytes(chunk.len(), level))?;
        }
        Ok(outbox)
    }

    /// Keeps the windows that may yet be finished. Returns where each went, or `DEAD`.
    #[inline(always)]
    fn sift(&self, windows: &mut Vec<W>) -> Vec<u32> {
        let mut states = Vec::with_capacity(windows.len());
        let mut kept = vec![W::zero(); windows.len()];
        let mut count = 0;
        for (batch, length) in batches(windows) {
            let stranded = self.thorough.stranded(&batch);
            for i in 0..length {
                kept[count] = batch[i];
                states.push(if stranded[i].is_zero() { count as u32 } else { DEAD });
                count += usize::from(stranded[i].is_zero());
            }
        }
        kept.truncate(count);
        *windows = kept;
        states
    }

    #[inline(always)]
    fn expand(&self, windows: &[W], states: &[K::State]) -> Inbox<W, K::Arrival> {
        let mut outbox: Inbox<W, K::Arrival> = Vec::new();
        let mut grown = [W::zero(); BATCH * 64];
        let mut origins = [(0u8, 0u8); BATCH * 64];
        for (first_state, (batch, length)) in (0..).step_by(BATCH).zip(batches(windows)) {
            for (first_move, moves) in (self.first_move..).step_by(64).zip(self.moves.chunks(64)) {
                let mut fitting = [0u64; BATCH];
                for (rank, &cells) in moves.iter().enumerate() {
                    for i in 0..BATCH {
                        fitting[i] |= if (batch[i] & cells).is_zero() { 1 << rank } else { 0 };
                    }
                }
                let mut count = 0;
                for (i, mut fitting) in fitting.into_iter().enumerate().take(length) {
                    while fitting != 0 {
                        let rank = fitting.trailing_zeros() as usize;
                        fitting &= fitting - 1;
                        (grown[count], origins[count]) =
                            (batch[i] | moves[rank], (i as u8, rank as u8));
                        count += 1;
                    }
                }
                let count = self.drop_pockets(&mut grown, &mut origins, count);
                for (&window, &(i, rank)) in grown[..count].iter().zip(&origins) {
                    let jump = window.trailing_ones() as usize;
                    if outbox.len() < jump {
                        outbox.resize_with(jump, Vec::new);
                    }
                    let (state, number) =
                        (first_state + usize::from(i), first_move + usize::from(rank));
                    let arrival =
                        K::leave(&states[state], number as u32, &self.cover.placements[number]);
                    outbox[jump - 1].push((window >> 1 >> (jump - 1), arrival));
                }
            }
        }
        outbox
    }

    /// Moves those of the first `count` windows that pass the quick sieve to the front.
    #[inline(always)]
    fn drop_pockets<T: Copy>(&self, windows: &mut [W], origins: &mut [T], count: usize) -> usize {
        let Some(quick) = &self.quick else { return count };
        let mut kept = 0;
        for first in (0..count).step_by(BATCH) {
            let batch: [W; BATCH] = std::array::from_fn(|i| windows[first..first + BATCH][i]);
            let stranded = quick.stranded(&batch);
            for i in 0..BATCH.min(count - first) {
                (windows[kept], origins[kept]) = (batch[i], origins[first + i]);
                kept += usize::from(stranded[i].is_zero());
            }
        }
        kept
    }
}

/// The different windows that arrive, and for each arrival the index of its window.
fn merge<W: Word, A>(part: &Inbox<W, A>) -> (Vec<W>, Vec<u32>) {
    let arrivals: usize = part.iter().map(Vec::len).sum();
    let size = (2 * arrivals + 2).next_power_of_two();
    let mut table = vec![DEAD; size];
    let (mut windows, mut slots) = (Vec::with_capacity(arrivals), Vec::with_capacity(arrivals));
    for chunk in part {
        slots.extend(chunk.iter().map(|&(window, _)| {
            let mut at = (window.scrambled() >> (64 - size.ilog2())) as usize;
            loop {
                if table[at] == DEAD {
                    table[at] = windows.len() as u32;
                    windows.push(window);
                    return table[at];
                }
                if windows[table[at] as usize] == window {
                    return table[at];
                }
                at = (at + 1) & (size - 1);
            }
        }));
    }
    (windows, slots)
}
