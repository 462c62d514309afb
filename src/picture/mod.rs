//! The `picture` module.
