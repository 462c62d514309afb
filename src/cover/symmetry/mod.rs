//! Putting symmetries to use: a `pivot` and a `fold` save work, and a `quotient` counts the symmetric tilings.

mod fold;
mod pivot;
mod quotient;

pub(super) use fold::Fold;
pub(super) use pivot::Pivot;
pub(super) use quotient::quotient;
