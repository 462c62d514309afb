//! The `omino` program: arguments, files and the terminal around the library.

mod common;
mod drop;
mod failure;
mod image;
mod input;
mod label;
mod memory;
mod output;
mod pack;
mod pieces;
mod screen;
mod supervisor;
mod tilt;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use common::{Common, Context};
use failure::{Answer, Failure};

/// Exact, fast answers about pieces on a square grid.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = failure::EXIT_STATUSES)]
struct Arguments {
    #[command(subcommand)]
    job: Job,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Job {
    Pack(pack::Arguments),
    Label(label::Arguments),
    Tilt(tilt::Arguments),
    Drop(drop::Arguments),
}

fn main() -> ExitCode {
    let Arguments { job, common } = Arguments::parse();
    let mut context = Context::new(common);
    if let Err(failure) = context.open_image(matches!(job, Job::Tilt(_) | Job::Drop(_))) {
        return context.finish(Err(failure));
    }
    let (name, outcome) = match job {
        Job::Pack(arguments) => ("pack", pack::run(arguments, &mut context)),
        Job::Label(arguments) => ("label", label::run(arguments, &mut context)),
        Job::Tilt(arguments) => ("tilt", tilt::run(arguments, &mut context)),
        Job::Drop(arguments) => ("drop", drop::run(arguments, &mut context)),
    };
    if let Err(Failure::NoInput) = outcome {
        show_usage(name);
    }
    context.finish(outcome)
}

fn show_usage(job: &str) {
    let mut command = Arguments::command();
    command.build();
    if let Some(job) = command.find_subcommand_mut(job) {
        anstream::eprintln!("{}", job.render_help().ansi());
    }
}

/// What a job comes to.
type Outcome<T = Answer> = Result<T, Failure>;
