//! `omino label`.
