//! Solves a sliding puzzle, and replays the answer: `cargo run --example tilt`.

use omino::Control;
use omino::tilt::{Board, Goal, Rules};

fn main() -> omino::Result<()> {
    let drawing = include_str!("data/tilt-puzzle.txt").parse()?;
    let mut board = Board::new(&drawing, Rules::new().closed(true))?;
    let search = board.search(&Goal::keep(&board, "b")?, &Control::new())?;
    let Some(moves) = search.moves() else {
        println!("No moves leave only the b tokens.");
        return Ok(());
    };
    for &direction in moves.directions() {
        let slides = board.tilt(direction);
        let fallen = slides.iter().filter(|slide| slide.exit().is_some()).count();
        println!("After {direction}, with {fallen} fallen:\n{}\n", board.drawing());
    }
    Ok(())
}
