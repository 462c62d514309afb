//! The `pack` module.
