//! The `tilt` module.
