//! The `drop` module.
