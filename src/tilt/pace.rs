//! Reporting progress at a steady rate, whether a step takes nanoseconds or milliseconds.

use crate::{Control, Result};

pub(super) struct Pace<'a> {
    control: &'a Control,
    unit: &'static str,
    spent: usize,
}

impl<'a> Pace<'a> {
    /// The cells visited between two reports: about a millisecond's work.
    const INTERVAL: usize = 1 << 18;
    /// What a step costs even on an empty board.
    const LEAST_COST: usize = 8;

    /// The first step is reported at once, so that no work starts after a stop.
    pub fn new(control: &'a Control, unit: &'static str) -> Self {
        Self { control, unit, spent: Self::INTERVAL }
    }

    /// Counts a step that visits `cost` cells, and fails if the work is to stop.
    pub fn step(&mut self, cost: usize, done: u64) -> Result<()> {
        self.spent += cost + Self::LEAST_COST;
        if self.spent < Self::INTERVAL {
            return Ok(());
        }
        self.spent = 0;
        self.control.report(done, self.unit, None)
    }
}
