//! Many short lists in one allocation.

use std::ops::{Index, Range};

/// Values grouped by a key from 0 up. Each group keeps the order in which its values came.
#[derive(Clone, Debug)]
pub(crate) struct Groups<T> {
    starts: Vec<u32>,
    values: Vec<T>,
}

impl<T: Copy + Default> Groups<T> {
    /// Groups the pairs that `pairs` yields, which must be the same on both of its calls.
    pub fn new<I: Iterator<Item = (usize, T)>>(keys: usize, pairs: impl Fn() -> I) -> Self {
        // Each group's cursor runs one slot ahead, and so ends as the start of the next group.
        let mut starts = vec![0u32; keys + 2];
        pairs().for_each(|(key, _)| starts[key + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut values = vec![T::default(); starts[keys + 1] as usize];
        pairs().for_each(|(key, value)| {
            values[starts[key + 1] as usize] = value;
            starts[key + 1] += 1;
        });
        starts.pop();
        Self { starts, values }
    }

    pub fn keys(&self) -> usize {
        self.starts.len() - 1
    }

    /// The values of a run of keys.
    pub fn all_of(&self, keys: Range<usize>) -> &[T] {
        &self.values[self.starts[keys.start] as usize..self.starts[keys.end] as usize]
    }
}

impl<T> Index<usize> for Groups<T> {
    type Output = [T];

    fn index(&self, key: usize) -> &[T] {
        &self.values[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
