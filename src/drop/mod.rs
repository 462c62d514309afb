//! Rocks that fall into a chamber, pushed by jets, and the height of the tower that they make.
//!
//! The [`Rocks`] come one at a time, in order and over and over, and never turn. Each appears a
//! fixed gap above the tower. The next of the [`Jets`] pushes it one cell sideways unless something
//! is in the way, then it falls one cell, and so on until a fall is blocked. The jets repeat too,
//! and carry on from rock to rock. The default [`Chamber`] is that of Advent of Code 2022, day 17.
//!
//! ```
//! use omino::Control;
//! use omino::drop::{Chamber, Tower};
//!
//! let jets = ">>><<><>><<<>><>>><<<>>><<<><<<>><>><<>>".parse()?;
//! let mut tower = Tower::new(&Chamber::default(), jets);
//! let control = Control::new();
//! assert_eq!(tower.height(2022, &control)?, 3068);
//! assert_eq!(tower.height(1_000_000_000_000, &control)?, 1_514_285_714_288);
//! # Ok::<(), omino::Error>(())
//! ```
//!
//! Every height comes from dropping the rocks or from a cycle that has been proved to go on for
//! ever. `docs/internals/drop-proof.md` gives the argument.

mod abreast;
mod batch;
mod chamber;
mod cycle;
mod front;
mod jets;
mod landing;
mod narrow;
mod period;
mod pile;
mod proof;
mod rocks;
mod rows;
mod steps;
mod tower;
mod view;

#[cfg(test)]
mod plain;
#[cfg(test)]
mod tests;

pub use chamber::Chamber;
pub use cycle::Cycle;
pub use jets::Jets;
pub use rocks::Rocks;
pub use steps::{Event, Step};
pub use tower::Tower;
pub use view::View;
