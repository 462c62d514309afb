//! `omino pack`.

pub mod cards;
mod print;
mod setup;

use std::path::PathBuf;

use clap::ValueEnum;
use clap::error::{ContextKind, ContextValue};
use omino::Layout;
use omino::ask::pack::{Counting, Export, Request};
use omino::pack::{Outline, Shard, Tilings};

use self::print::Printer;
use self::setup::SetupFlags;
use crate::common::{Context, LayoutFlags, number, parsed};
use crate::input::input;
use crate::{Outcome, heap};

const EXAMPLES: &str = "\
Examples:
  omino pack 6x10 --count                      the 2339 ways to lay the twelve pentominoes
  omino pack calendar --date 10-06             solve A-Puzzle-A-Day
  omino pack my-board.txt --hint               one more piece for a board that you have begun
  omino pack kanoodle --from begun.txt --hint  the same for a toy, or the pieces to take back
  omino pack 8x8 --pieces I2:any --count       the domino tilings of a chessboard
  omino pack 7x7 --pieces T:any --most         as many T pentominoes as fit";

/// Find, count or list the ways that pieces fill a board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    setup: SetupFlags,

    /// Print both counts, or one as a bare number. Rotations and reflections are not distinct
    #[arg(
        long,
        group = "question",
        group = "divisible",
        help_heading = "In place of one solution"
    )]
    #[arg(value_name = "WHICH", num_args = 0..=1, require_equals = true)]
    count: Option<Option<Which>>,
    /// Print each distinct solution, or all of them
    #[arg(
        long,
        group = "question",
        group = "divisible",
        help_heading = "In place of one solution"
    )]
    #[arg(value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "distinct")]
    list: Option<Which>,
    /// Place one more piece so that the board can still be finished, or name the pieces to take back
    #[arg(long, group = "question", help_heading = "In place of one solution")]
    hint: bool,
    /// Guess the count, and the time that it would take
    #[arg(long, group = "question", help_heading = "In place of one solution")]
    estimate: bool,
    /// Find the best fit, which covers the most cells. Any cell may stay empty, and any piece be left out
    #[arg(long, group = "question", help_heading = "In place of one solution")]
    most: bool,
    /// Find the smallest board that has a solution. Takes no BOARD
    #[arg(long, group = "question", help_heading = "In place of one solution")]
    #[arg(value_name = "OUTLINE", conflicts_with = "board")]
    smallest: Option<Smallest>,
    /// Count the regions that can hold their pieces. BOARD is a file of Advent of Code 2025 day 12
    #[arg(long, group = "question", help_heading = "In place of one solution")]
    regions: bool,
    /// Print the puzzle for another program, or its parts for a 3D printer or a laser cutter
    #[arg(long, group = "question", help_heading = "In place of one solution")]
    #[arg(value_name = "FORMAT", conflicts_with_all = ["json", "image"])]
    export: Option<Format>,
    /// Add up the counts, or join the lists, that --shard --json wrote to these files
    #[arg(long, group = "question", help_heading = "In place of one solution")]
    #[arg(value_name = "FILE", num_args = 1.., conflicts_with_all = ["board", "pieces", "pieces_file"])]
    #[arg(conflicts_with_all = ["no_flip", "no_rotate", "gaps", "cells", "date", "scheme", "spaced", "one_line"])]
    #[arg(conflicts_with_all = ["block", "from"])]
    join: Vec<PathBuf>,

    /// Keep only the solutions that come wholly apart by sliding, and count their moves
    #[arg(long, conflicts_with_all = ["hint", "estimate", "export", "join"])]
    apart: bool,
    /// The side of a cell for --export stl and cut [default: 10]
    #[arg(long, value_name = "MM", requires = "export")]
    cell: Option<f64>,
    /// The gap between two parts for --export stl and cut [default: 0.2]
    #[arg(long, value_name = "MM", requires = "export")]
    clearance: Option<f64>,
    /// With --most: what the pieces are worth in place of their cells, like X=9,I2=1
    #[arg(long, value_name = "NAME=N,...", requires = "most")]
    values: Option<String>,
    /// List at most N solutions
    #[arg(long, value_name = "N", requires = "list", value_parser = number::<u128>)]
    #[arg(conflicts_with_all = ["count", "hint", "estimate", "export", "join"])]
    limit: Option<u128>,
    /// Count or list part K of N, from 1
    #[arg(long, value_name = "K/N", requires = "divisible", value_parser = parsed::<Shard>)]
    shard: Option<Shard>,
    /// Find another solution, hint or estimate, and the same again for the same N
    #[arg(long, value_name = "N", default_value = "0", value_parser = number::<u64>)]
    #[arg(conflicts_with_all = ["count", "list", "export", "join", "most", "regions"])]
    seed: u64,
    #[command(flatten)]
    layout: LayoutFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Which {
    Distinct,
    Total,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The exact cover problem, for Knuth's DLX programs
    Dlx,
    /// A puzzle file
    Omino,
    /// A file for BurrTools
    Xmpuzzle,
    /// The pieces for a 3D printer
    Stl,
    /// The pieces and the tray, as an SVG for a laser cutter
    Cut,
}

#[derive(Clone, Copy, ValueEnum)]
enum Smallest {
    Square,
    Rectangle,
}

impl From<Smallest> for Outline {
    fn from(smallest: Smallest) -> Self {
        match smallest {
            Smallest::Square => Self::Square,
            Smallest::Rectangle => Self::Rectangle,
        }
    }
}

impl From<Which> for Tilings {
    fn from(which: Which) -> Self {
        match which {
            Which::Distinct => Self::Distinct,
            Which::Total => Self::Total,
        }
    }
}

impl From<Which> for Counting {
    fn from(which: Which) -> Self {
        match which {
            Which::Distinct => Self::Distinct,
            Which::Total => Self::Total,
        }
    }
}

impl From<Format> for Export {
    fn from(format: Format) -> Self {
        match format {
            Format::Dlx => Self::Dlx,
            Format::Omino => Self::Omino,
            Format::Xmpuzzle => Self::Xmpuzzle,
            Format::Stl => Self::Stl,
            Format::Cut => Self::Cut,
        }
    }
}

/// Adds the cure to the complaint about `--count total`, whose value needs an `=`.
pub fn with_tip(mut error: clap::Error) -> clap::Error {
    let words: Vec<_> = std::env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let is_parted = |[flag, value]: &&[String; 2]| {
        ["--count", "--list"].contains(&&**flag) && Which::from_str(value, false).is_ok()
    };
    if let Some([flag, value]) = words.array_windows().find(is_parted) {
        let tip = format!("write '{flag}={value}'");
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

impl Arguments {
    fn request(self) -> Outcome<Request> {
        let mut request = Request::default();
        request.join = self.join.iter().map(|path| input(Some(path))).collect::<Outcome<_>>()?;
        if request.join.is_empty() {
            request.setup = self.setup.request()?;
        }
        request.smallest = self.smallest.map(Into::into);
        if request.smallest.is_some() {
            request.setup.board = None;
        }
        (request.most, request.values, request.regions) = (self.most, self.values, self.regions);
        request.count = self.count.map(|which| which.map_or(Counting::Both, Into::into));
        request.list = self.list.map(Into::into);
        (request.hint, request.estimate) = (self.hint, self.estimate);
        request.export = self.export.map(Into::into);
        (request.limit, request.shard, request.seed) = (self.limit, self.shard, self.seed);
        (request.apart, request.cell, request.clearance) = (self.apart, self.cell, self.clearance);
        request.spaced = self.layout.layout() == Layout::Spaced;
        request.one_line = self.layout.layout() == Layout::OneLine;
        Ok(request)
    }
}

pub fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let request = arguments.request()?;
    heap::prefer_huge_pages();
    let [mut items, end] = [(); 2].map(|()| Printer::new(request.layout()));
    items.has_moves = request.list.is_none();
    context.answer(&request, |item, out| items.item(item, out), |it, out| end.summary(it, out))
}
