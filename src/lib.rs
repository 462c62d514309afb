//! Exact, fast answers about pieces on a square grid.

mod control;
mod error;
mod grid;
mod text;

pub mod catalogue;

pub mod drop;

pub mod label;

pub mod pack;

pub mod picture;

pub mod tilt;

pub use control::{Control, Progress};
pub use error::{Error, ErrorKind, Place, Result};
pub use grid::{Cell, Copies, Piece, Scheme, Shape, Size, Supply};
pub use text::{Drawing, Layout, parse_number, read_text};
