//! The search: always branch on the cell or piece with the fewest placements left.
//!
//! It needs little memory and takes any puzzle, but it visits every tiling. While much of the board
//! is open it keeps counts up to date, as dancing links do. The last 64 cells and pieces go to the
//! `endgame`, where nearly all nodes are.

mod dive;
mod endgame;
mod partial;
mod probe;
mod regions;

pub(super) use dive::{Dive, Diver};
pub(super) use partial::{Partial, Search};
pub(super) use probe::Probe;
