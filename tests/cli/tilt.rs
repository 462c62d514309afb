//! `omino tilt`.
