//! The `.xmpuzzle` files of BurrTools.

mod read;
#[cfg(test)]
mod tests;
mod voxels;
mod write;
mod xml;
