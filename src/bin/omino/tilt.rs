//! `omino tilt`.

use crate::Outcome;
use crate::common::Context;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: &mut Context) -> Outcome {
    Err(Failure::invalid("tilt is not built yet", "see omino --help"))
}
