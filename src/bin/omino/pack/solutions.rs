//! Prints solutions, as grids or as one JSON document that is written as they come.

use std::io::Write;

use omino::Layout;
use omino::pack::{Board, PlacedPiece, Solution};
use omino::picture::Scene;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Outcome;
use crate::common::Context;
use crate::output::json_cell;

#[derive(Serialize, Deserialize)]
pub struct JsonSolution {
    pub pieces: Vec<JsonPiece>,
    /// The lines of its text.
    pub grid: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct JsonPiece {
    pub name: String,
    pub cells: Vec<Vec<usize>>,
}

impl JsonSolution {
    pub fn new(solution: &Solution, board: &Board, layout: Layout) -> Self {
        let pieces = solution.pieces().map(|piece| JsonPiece::new(piece, board)).collect();
        Self {
            pieces,
            grid: solution.drawing().to_text(layout).lines().map(String::from).collect(),
        }
    }
}

impl JsonPiece {
    pub fn new(piece: &PlacedPiece, board: &Board) -> Self {
        let cells = piece.cells().iter().map(|&cell| json_cell(cell, board.size().layers > 1));
        Self { name: piece.name().into(), cells: cells.collect() }
    }
}

/// A list of solutions that is being printed.
#[derive(Default)]
pub struct Listing {
    pub printed: u128,
}

impl Listing {
    pub fn print(
        &mut self,
        solution: &Solution,
        board: &Board,
        layout: Layout,
        context: &mut Context,
    ) -> Outcome<()> {
        if context.json {
            context.out.picture(|| scene(solution, board))?;
            return self.print_json(&JsonSolution::new(solution, board, layout), context);
        }
        self.separate(board.size().layers > 1, layout, context)?;
        context.out.grid_as(&solution.drawing(), layout, || scene(solution, board))
    }

    /// One blank line parts the layers of a solid, so two part its solutions.
    pub fn separate(&mut self, solid: bool, layout: Layout, context: &mut Context) -> Outcome<()> {
        if self.printed > 0 && solid && layout != Layout::OneLine {
            writeln!(context.out)?;
        }
        self.printed += 1;
        Ok(())
    }

    pub fn print_json(&mut self, solution: &JsonSolution, context: &mut Context) -> Outcome<()> {
        context.out.write_all(if self.printed == 0 { b"{\"solutions\":[\n" } else { b",\n" })?;
        self.printed += 1;
        let text = serde_json::to_vec(solution).map_err(std::io::Error::from)?;
        Ok(context.out.write_all(&text)?)
    }

    /// Ends the JSON document, if there is one, with the keys of `rest`.
    pub fn finish(self, rest: &Value, context: &mut Context) -> Outcome<()> {
        if context.json {
            context.out.write_all(if self.printed == 0 { b"{\"solutions\":[]" } else { b"\n]" })?;
            for (key, value) in rest.as_object().into_iter().flatten() {
                write!(context.out, ",\"{key}\":{value}")?;
            }
            writeln!(context.out, "}}")?;
        }
        Ok(())
    }
}

pub fn scene(solution: &Solution, board: &Board) -> omino::Result<Scene> {
    let drawing = solution.drawing();
    let scene = Scene::with_pieces(&drawing, solution.pieces().map(|it| (it.name(), it.cells())))?;
    let showing = board.captions().filter(|&(cell, _)| drawing.label(cell) == Some("."));
    Ok(showing.fold(scene, |scene, (cell, text)| scene.caption(cell, text)))
}
