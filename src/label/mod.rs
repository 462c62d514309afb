//! The `label` module.
