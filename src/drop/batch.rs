//! One question about many patterns, on all the allowed threads.

use std::ops::ControlFlow;

use super::{Chamber, Jets, Tower};
use crate::{Control, Result};

/// The patterns that each thread has, on average, between two deliveries of answers.
const PATTERNS_FOR_A_THREAD: usize = 512;

impl Chamber {
    /// Puts `question` to the tower of each pattern, and hands the answers to `visit` in the
    /// patterns' order until it breaks off. The threads share the memory that `control` allows.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use omino::Control;
    /// use omino::drop::Chamber;
    ///
    /// let patterns = ["<".parse()?, ">".parse()?];
    /// let mut heights = Vec::new();
    /// Chamber::default().batch(
    ///     patterns,
    ///     |tower, control| tower.height(2022, control),
    ///     &Control::new().threads(2),
    ///     |height| ControlFlow::Continue(heights.push(height)),
    /// )?;
    /// assert_eq!(heights, [Ok(4448), Ok(5256)]);
    /// # Ok::<(), omino::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `control` stops the work before the last answer.
    pub fn batch<T: Send>(
        &self,
        patterns: impl IntoIterator<Item = Jets>,
        question: impl Fn(&mut Tower, &Control) -> T + Send + Sync,
        control: &Control,
        mut visit: impl FnMut(T) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut patterns = patterns.into_iter().peekable();
        let mut done = 0;
        while patterns.peek().is_some() {
            control.report(done, "patterns", None)?;
            let threads = control.thread_count();
            let some: Vec<Jets> = patterns.by_ref().take(threads * PATTERNS_FOR_A_THREAD).collect();
            let share = control.memory_limit() / threads.min(some.len());
            let for_one = control.clone().memory(share).on_progress(|_| {});
            done += some.len() as u64;
            let answers = control.map(some, |jets| question(&mut Tower::new(self, jets), &for_one));
            if answers.into_iter().try_for_each(&mut visit).is_break() {
                break;
            }
        }
        Ok(())
    }
}
