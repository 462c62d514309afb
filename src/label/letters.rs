//! The letters of a small solution, ready to print.

use crate::Size;

pub(super) const MOST_CELLS: usize = u64::BITS as usize;
/// There are at least two rows.
pub(super) const MOST_COLUMNS: usize = MOST_CELLS / 2;

/// A byte for each cell, and room for a row after them.
#[derive(Clone, Debug)]
pub(super) struct Letters(pub Box<[u8; MOST_CELLS + MOST_COLUMNS]>);

impl Letters {
    pub fn new() -> Self {
        Self(Box::new([0; _]))
    }

    /// Appends the rows with `between` them, and a newline.
    pub fn write(&self, size: Size, between: u8, text: &mut Vec<u8>) {
        let (start, length) = (text.len(), size.columns + 1);
        text.extend_from_slice(&[0; 2 * MOST_CELLS]);
        let lines = &mut text[start..];
        for row in 0..size.rows {
            // A copy of fixed length is one instruction, and the next row overwrites the excess.
            let line = &mut lines[row * length..][..=MOST_COLUMNS];
            line[..MOST_COLUMNS].copy_from_slice(&self.0[row * size.columns..][..MOST_COLUMNS]);
            line[size.columns] = if row + 1 < size.rows { between } else { b'\n' };
        }
        text.truncate(start + size.rows * length);
    }
}
