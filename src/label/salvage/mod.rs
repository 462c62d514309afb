//! Solutions among other text, in lines that the reader of grids has refused.
//!
//! Any character may be a label, so no line can be classed by its looks alone. But a valid solution
//! is its own proof, provided that it is all of its grid. So the first rules look for valid ones, the
//! next for what is like one, and the last for any grid at all, so that none is lost without a word.

mod faults;
mod grids;
mod leftover;
mod likeness;
mod line;
mod lists;
mod patch;
mod row;
mod rows;
mod runs;
mod table;

pub(super) use row::is_beside_numbered;

use super::paragraph::Rule;
use super::walls;

pub(super) const RULES: [Rule; 12] = [
    lists::valid,
    line::varied,
    lists::any,
    grids::outline,
    grids::valid,
    line::many,
    faults::in_lines,
    line::any,
    walls::too_large,
    leftover::marked_up,
    leftover::rectangles,
    leftover::runs,
];
