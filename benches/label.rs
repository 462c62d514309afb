//! The speed of label: `cargo bench --bench label -- [--peer PATH] [--only TEXT]`.
//!
//! Whole programs are timed, reading a file and writing to nowhere. The peer does the least that a
//! filter can: it is run as `PEER a-z A-Z`, so give it the path of `tr`.

mod common;

use std::fs::File;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use common::{Turn, compare, path_after, time};
use omino::pack::{Board, Puzzle, Tilings};
use omino::{Control, Drawing, Size, Supply};

fn main() {
    let grids = relabelled_grids();
    let lines = |grid: &str| grid.trim_end().replace('\n', " ");
    run("1e6 plain grids", "", 1_000_000, &grids, |_, grid| format!("{grid}\n"));
    run("1e6 plain grids, --unique", "--unique", 1_000_000, &grids, |_, grid| format!("{grid}\n"));
    run("1e5 grids with titles", "", 100_000, &grids, |n, grid| format!("Solution {n}\n{grid}\n"));
    run("1e5 rows of CSV", "", 100_000, &grids, |n, grid| format!("{n},{}\n", lines(grid)));
    run("1e5 lists of rows", "", 100_000, &grids, |_, grid| {
        format!("{:?}\n", grid.lines().collect::<Vec<_>>())
    });
}

/// Every solution of 6x10, each with labels of its own, so that no branch can be learnt.
fn relabelled_grids() -> Vec<String> {
    let labels: Vec<char> = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain(['.']).collect();
    let board = Board::new(Size::flat(6, 10)).unwrap();
    let mut drawings: Vec<Drawing> = Vec::new();
    let puzzle = Puzzle::new(board, Supply::pentominoes()).unwrap();
    let listed = puzzle.list(Tilings::Total, &Control::new(), |solution| {
        drawings.push(solution.drawing());
        ControlFlow::Continue(())
    });
    listed.unwrap();
    let relabel = |(shift, drawing): (usize, &Drawing)| {
        let label = |c| if c == '\n' { c } else { labels[(c as usize + shift) % labels.len()] };
        format!("{drawing}\n").chars().map(label).collect()
    };
    drawings.iter().enumerate().map(relabel).collect()
}

fn run(
    work: &str,
    flags: &str,
    count: usize,
    grids: &[String],
    write: impl Fn(usize, &str) -> String,
) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("label-bench.txt");
    // A stride that is prime to their number visits the grids far from their order.
    let text: String = (0..count).map(|n| write(n, &grids[n * 4001 % grids.len()])).collect();
    std::fs::write(&path, text).unwrap();
    let filter = |program: &Path, arguments: &str| -> Duration {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace());
        command.stdin(File::open(&path).unwrap()).stdout(Stdio::null());
        time(|| assert!(command.status().unwrap().success()))
    };
    let arguments = format!("label --threads 1 {flags}");
    let mut omino = || filter(Path::new(env!("CARGO_BIN_EXE_omino")), &arguments);
    let mut peer = path_after("--peer").map(|peer| move || filter(&peer, "a-z A-Z"));
    compare(work, &mut omino, peer.as_mut().map(|peer| ("tr", peer as Turn)));
    std::fs::remove_file(&path).unwrap();
}
