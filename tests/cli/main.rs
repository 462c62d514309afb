//! The program, run as a user would run it.

mod support;

mod common;

mod drop;

mod label;

#[cfg(unix)]
mod manual;

mod pack;

mod picture;

mod tilt;
