//! `omino drop`.
