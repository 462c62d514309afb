//! A list for each node, kept in chunks that are made and freed whole.

use std::ops::{Index, Range};

pub(super) struct Lists<T> {
    /// For each node, its chunk and its range there.
    spans: Vec<[u32; 3]>,
    chunks: Vec<Vec<T>>,
}

/// The lists of a run of nodes.
pub(super) struct Chunk<T> {
    first_node: usize,
    ends: Vec<u32>,
    values: Vec<T>,
}

impl<T: Clone> Chunk<T> {
    pub fn new(nodes: &Range<usize>) -> Self {
        Self { first_node: nodes.start, ends: Vec::with_capacity(nodes.len()), values: Vec::new() }
    }

    /// Adds the next node's list, unless the chunk would grow past its 32-bit indices.
    pub fn push(&mut self, list: &[T]) -> Option<()> {
        self.ends.push(u32::try_from(self.values.len() + list.len()).ok()?);
        self.values.extend_from_slice(list);
        Some(())
    }

    pub fn trimmed(mut self) -> Self {
        self.values.shrink_to_fit();
        self
    }
}

impl<T> Lists<T> {
    pub const BYTES_FOR_A_NODE: usize = size_of::<[u32; 3]>();

    pub fn new(nodes: usize) -> Self {
        Self { spans: vec![[0; 3]; nodes], chunks: vec![Vec::new()] }
    }

    pub fn insert(&mut self, chunk: Chunk<T>) {
        let mut start = 0;
        for (span, end) in self.spans[chunk.first_node..].iter_mut().zip(chunk.ends) {
            *span = [self.chunks.len() as u32, std::mem::replace(&mut start, end), end];
        }
        self.chunks.push(chunk.values);
    }

    /// The length of a node's list, without a look at its chunk.
    pub fn length(&self, node: usize) -> usize {
        let [_, start, end] = self.spans[node];
        (end - start) as usize
    }

    /// Frees the chunks of these nodes, which are never read again. Returns how many values went.
    pub fn free(&mut self, nodes: Range<usize>) -> usize {
        let [first, last] = [nodes.start, nodes.end - 1].map(|node| self.spans[node][0] as usize);
        self.chunks[first..=last].iter_mut().map(|chunk| std::mem::take(chunk).len()).sum()
    }

    pub fn sort_each_by_key<K: Ord>(&mut self, nodes: Range<usize>, key: impl Fn(&T) -> K) {
        for &[chunk, start, end] in &self.spans[nodes] {
            self.chunks[chunk as usize][start as usize..end as usize].sort_unstable_by_key(&key);
        }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    fn index(&self, node: usize) -> &[T] {
        let [chunk, start, end] = self.spans[node];
        &self.chunks[chunk as usize][start as usize..end as usize]
    }
}
