//! Finds every profile that filling the first open cell can lead to.
//!
//! A state is its first open cell, called its level, and a window of bits for the cells from there:
//!
//! ```text
//!   # # # # #
//!   # # . # .     level 7, window ...0100_0010
//!   . . . # .
//! ```
//!
//! Levels are taken in order. What arrives at one is split by hash into parts that fit the cache,
//! and each part is merged, sieved and expanded on its own.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::batch::Window;
use super::budget::Budget;
use super::level::{DEAD, Level};
use super::numbers::Word;
use crate::cover::engine::{Attempt, Halt, Steps};
use crate::cover::matrix::Cover;
use crate::cover::symmetry::Fold;

const ARRIVALS_IN_A_PART: usize = 1 << 13;
/// Arrivals are dealt into parts by this many tasks, however many threads there are.
const DEALERS: usize = 4;

/// What is kept of the ways in which states are reached.
pub(super) trait Accumulator: Sync {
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

    /// What goes from a state, by the placement of this number, to a state at `level`, if anything.
    fn leave(&self, state: &Self::State, placement: usize, level: usize) -> Option<Self::Arrival>;

    fn arrival_bytes(_cells_filled: usize) -> usize {
        size_of::<Self::Arrival>()
    }
}

/// Arrivals at one level, in the chunks that they came in.
type Inbox<W, A> = Vec<Vec<(W, A)>>;

/// Sweeps the whole cover, and returns the state of the full board if it is reached.
pub(super) fn sweep<K: Accumulator<State: Send>>(
    cover: &Cover,
    fold: Option<&Fold>,
    accumulator: &K,
    budget: &Budget,
) -> Attempt<Option<K::State>> {
    match fold.map_or_else(|| cover.longest_span(), |fold| fold.span) {
        0..=32 => Sweep::<u32, K>::new(cover, fold, accumulator, budget).run(),
        33..=64 => Sweep::<u64, K>::new(cover, fold, accumulator, budget).run(),
        65..=128 => Sweep::<u128, K>::new(cover, fold, accumulator, budget).run(),
        _ => Err(Halt::Unsuited),
    }
}

struct Sweep<'a, W, K: Accumulator> {
    cover: &'a Cover,
    accumulator: &'a K,
    budget: &'a Budget<'a>,
    span: usize,
    level: usize,
    work: Level<'a, W>,
    /// Outboxes that no thread is filling. They keep their room, and are copied out at their size.
    idle_outboxes: Mutex<Vec<Inbox<W, K::Arrival>>>,
}

impl<'a, W: Window, K: Accumulator> Sweep<'a, W, K> {
    fn new(
        cover: &'a Cover,
        fold: Option<&'a Fold>,
        accumulator: &'a K,
        budget: &'a Budget,
    ) -> Self {
        let (span, work) = (cover.longest_span(), Level::new(cover, fold));
        Self { cover, accumulator, budget, span, level: 0, work, idle_outboxes: Mutex::default() }
    }

    fn run(mut self) -> Attempt<Option<K::State>> {
        let (area, control) = (self.cover.area(), self.budget.control);
        let mut inboxes: VecDeque<_> = (0..=W::BITS).map(|_| Vec::new()).collect();
        inboxes[0].push(vec![(W::zero(), self.accumulator.start())]);
        self.budget.hold(self.bytes(1, 0))?;
        let mut seen = 0;
        // A small sweep never starts the threads.
        while self.level < area && part_count(arrival_count(&inboxes[0])) == 1 {
            self.advance(&mut inboxes, &mut seen)?;
        }
        if self.level < area {
            let mut rest = self.level..area;
            control
                .among_threads(|| rest.try_for_each(|_| self.advance(&mut inboxes, &mut seen)))?;
        }

        let inbox = inboxes.pop_front().unwrap_or_default();
        self.budget.release(self.bytes(arrival_count(&inbox), area));
        let mut arrivals = inbox.into_iter().flatten().map(|(_, arrival)| (0, arrival)).peekable();
        let reached = arrivals.peek().map(|_| area as u32);
        Ok(self.accumulator.gather(reached.into_iter(), arrivals)?.pop())
    }

    /// Empties the first inbox, which is that of this level, into the later ones.
    fn advance(
        &mut self,
        inboxes: &mut VecDeque<Inbox<W, K::Arrival>>,
        seen: &mut u64,
    ) -> Attempt<()> {
        let (area, control) = (self.cover.area(), self.budget.control);
        let inbox = inboxes.pop_front().unwrap_or_default();
        inboxes.push_back(Vec::new());
        let arrivals = arrival_count(&inbox);
        let steps = arrivals as Steps * self.work.steps_for_an_arrival();
        self.budget.spend(steps, steps as f64 * self.levels_ahead())?;
        *seen += arrivals as u64;
        control.report(*seen, "states", Some(self.level as f64 / area as f64))?;

        if arrivals > 0 {
            // Splitting copies the arrivals, and the allocator may not reuse what that frees.
            self.budget.hold(self.bytes(arrivals, self.level))?;
            self.work.move_to(self.level);
            for outbox in control.map(self.split(inbox, arrivals), |part| self.process(part)) {
                for (inbox, chunk) in inboxes.iter_mut().zip(outbox?) {
                    inbox.extend((!chunk.is_empty()).then_some(chunk));
                }
            }
            self.budget.release(self.bytes(arrivals, self.level));
        }
        self.level += 1;
        Ok(())
    }

    /// The rest of the sweep, in levels like this one. The work grows steeply while the first
    /// pieces roughen the profile, stays much the same, and falls off at the end.
    fn levels_ahead(&self) -> f64 {
        let growth = (self.span as f64 / 3.0 / (self.level + 1) as f64).max(1.0).powi(2);
        growth * (self.cover.area() - self.level) as f64 / 2.0
    }

    fn bytes(&self, arrivals: usize, level: usize) -> usize {
        arrivals * size_of::<(W, K::Arrival)>().max(size_of::<W>() + K::arrival_bytes(level))
    }

    /// Deals the arrivals into parts, so that equal windows meet.
    fn split(&self, inbox: Inbox<W, K::Arrival>, arrivals: usize) -> Vec<Inbox<W, K::Arrival>> {
        let parts = part_count(arrivals);
        if parts == 1 {
            return vec![inbox];
        }
        let control = self.budget.control;
        let mut shares: Vec<Inbox<W, K::Arrival>> = (0..DEALERS).map(|_| Vec::new()).collect();
        for (rank, chunk) in inbox.into_iter().enumerate() {
            shares[rank % DEALERS].push(chunk);
        }
        let dealt = control.map(shares, |share| {
            let expected = arrival_count(&share) / parts * 9 / 8 + 16;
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
        let states = self.work.sift(&mut windows);
        let filled = windows.iter().map(|window| self.level as u32 + window.count_ones());
        let arrivals =
            part.into_iter().flatten().zip(&slots).filter_map(|((_, arrival), &slot)| {
                let state = states[slot as usize];
                (state != DEAD).then_some((state as usize, arrival))
            });
        let states = self.accumulator.gather(filled, arrivals)?;
        self.budget.release(self.bytes(slots.len(), self.level));
        let outbox = self.expand(&windows, &states);
        for (level, chunk) in (self.level + 1..).zip(&outbox) {
            self.budget.hold(self.bytes(chunk.len(), level))?;
        }
        Ok(outbox)
    }

    fn expand(&self, windows: &[W], states: &[K::State]) -> Inbox<W, K::Arrival> {
        let idle = || self.idle_outboxes.lock().unwrap_or_else(PoisonError::into_inner);
        let mut outbox = idle().pop().unwrap_or_default();
        self.work.expand(
            windows,
            #[inline(always)]
            |window, (state, placement)| {
                let (state, jump) = (&states[state as usize], window.trailing_ones() as usize);
                if let Some(arrival) =
                    self.accumulator.leave(state, placement as usize, self.level + jump)
                {
                    if outbox.len() < jump {
                        outbox.resize_with(jump, Vec::new);
                    }
                    outbox[jump - 1].push((window >> 1 >> (jump - 1), arrival));
                }
            },
        );
        let chunks = outbox.iter_mut().map(|chunk| chunk.split_off(0)).collect();
        idle().push(outbox);
        chunks
    }
}

fn arrival_count<W, A>(inbox: &Inbox<W, A>) -> usize {
    inbox.iter().map(Vec::len).sum()
}

fn part_count(arrivals: usize) -> usize {
    (arrivals / ARRIVALS_IN_A_PART).next_power_of_two().min(1024)
}

/// The different windows that arrive, and for each arrival the index of its window.
fn merge<W: Word, A>(part: &Inbox<W, A>) -> (Vec<W>, Vec<u32>) {
    let arrivals = arrival_count(part);
    let size = (2 * arrivals + 2).next_power_of_two();
    let mut table = vec![u32::MAX; size];
    let (mut windows, mut slots) = (vec![W::zero(); arrivals], Vec::with_capacity(arrivals));
    let mut count = 0;
    for chunk in part {
        slots.extend(chunk.iter().map(|&(window, _)| {
            // An empty place in the table leads here, so a new window needs no branch of its own.
            windows[count as usize] = window;
            let mut at = (window.scrambled() >> (64 - size.ilog2())) as usize;
            while windows[table[at].min(count) as usize] != window {
                at = (at + 1) & (size - 1);
            }
            table[at] = table[at].min(count);
            count += u32::from(table[at] == count);
            table[at]
        }));
    }
    windows.truncate(count as usize);
    (windows, slots)
}
