//! Counts the ways to finish a board that has been begun, and prints the first three.

use std::ops::ControlFlow;

use omino::pack::{Puzzle, Tilings};
use omino::{Control, Supply};

fn main() -> omino::Result<()> {
    let board = include_str!("data/begun.txt").parse()?;
    let puzzle = Puzzle::new(board, Supply::pentominoes())?;
    let control = Control::new();
    println!("{} ways to finish", puzzle.count(Tilings::Total, &control)?);

    let mut wanted = 3;
    puzzle.list(Tilings::Total, &control, |solution| {
        println!("\n{}", solution.drawing());
        wanted -= 1;
        if wanted > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
