//! `omino picture`.
