//! The program, run as a user would run it.

mod support;

mod drop;

mod label;

mod pack;

mod picture;

mod tilt;
