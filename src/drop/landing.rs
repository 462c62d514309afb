//! What is kept of the rocks that were dropped.

/// Where a rock's lower left corner came to rest, and the tower's height and next jet after that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Landing {
    place: u64,
    state: u64,
}

/// What the falls so far have taken.
#[derive(Clone, Copy)]
pub(super) struct Work {
    pub pushes: u64,
    /// No rock has met more jets than this.
    pub longest_fall: usize,
}

impl Landing {
    #[inline]
    pub fn new(row: usize, column: usize, height: usize, jet: usize) -> Self {
        Self::from_words(row as u64 | (column as u64) << 32, height as u64 | (jet as u64) << 32)
    }

    /// The row and the height are the low halves, and the column and the jet the high ones.
    #[inline]
    pub fn from_words(place: u64, state: u64) -> Self {
        Self { place, state }
    }

    pub fn row(self) -> usize {
        self.place as u32 as usize
    }

    pub fn column(self) -> usize {
        (self.place >> 32) as usize
    }

    pub fn height(self) -> usize {
        self.state as u32 as usize
    }

    pub fn jet(self) -> usize {
        (self.state >> 32) as usize
    }
}
