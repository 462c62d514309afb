//! `omino pack`.
