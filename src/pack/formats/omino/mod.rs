//! The puzzle file: a board, its pieces and its options in one text.

mod file;
mod notation;
mod presets;
mod read;
#[cfg(test)]
mod tests;
mod write;
