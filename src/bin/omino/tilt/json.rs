//! The JSON document of `omino tilt`. Its long lists are written straight from the board.

use omino::Control;
use omino::tilt::{Board, Exit, Fall};
use serde::{Serialize, Serializer};

use super::{Arguments, Game, Source};
use crate::Outcome;
use crate::common::Context;
use crate::failure::Failure;
use crate::output::json_cell;

/// The most cells, and the most boards, that `--steps --json` gathers into its one document.
const MOST_JSON_CELLS: u128 = 100_000_000;
const MOST_JSON_STEPS: u128 = 1_000_000;

impl Game {
    /// Gives the last board.
    pub(super) fn print_json(
        &self,
        arguments: &Arguments,
        context: &mut Context,
    ) -> Outcome<Board> {
        let steps = arguments.steps.then(|| self.json_steps(&context.control)).transpose()?;
        let (end, fallen) =
            self.board.play_with_falls(&self.moves, self.rounds, &context.control)?;
        context.out.json(&Document {
            moves: self.moves_are_the_answer().then(|| self.moves.to_string()),
            states: match &self.source {
                Source::Found(search) => Some(search.states().to_string()),
                Source::Given | Source::Played => None,
            },
            survivors: &end,
            load: end.load().to_string(),
            board: rows(&end),
            fallen: &fallen,
            steps,
        })?;
        Ok(end)
    }

    fn json_steps(&self, control: &Control) -> Outcome<Vec<Vec<String>>> {
        let size = self.board.size();
        let most = MOST_JSON_STEPS.min(MOST_JSON_CELLS / (size.rows * size.columns) as u128);
        if self.rounds.saturating_mul(self.moves.directions().len() as u128) > most {
            let message = format!("--steps with --json is limited to {most} moves on this board");
            return Err(Failure::invalid(message, "leave out --json, which prints any number"));
        }
        let mut steps = Vec::new();
        self.for_each_step(control, |board| {
            steps.push(rows(board));
            Ok(())
        })?;
        Ok(steps)
    }
}

fn rows(board: &Board) -> Vec<String> {
    board.drawing().to_string().lines().map(String::from).collect()
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<String>,
    #[serde(serialize_with = "survivors")]
    survivors: &'a Board,
    load: String,
    board: Vec<String>,
    #[serde(serialize_with = "fallen")]
    fallen: &'a [Fall],
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Vec<String>>>,
}

#[derive(Serialize)]
struct Fallen<'a> {
    label: &'a str,
    start: Vec<usize>,
    r#move: String,
    direction: String,
    into: &'static str,
    cell: Vec<usize>,
}

fn survivors<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.survivors())
}

fn fallen<S: Serializer>(falls: &[Fall], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(falls.iter().map(|fall| {
        let (into, cell) = match fall.exit() {
            Exit::Hole(cell) => ("hole", cell),
            Exit::Edge(cell) => ("edge", cell),
        };
        Fallen {
            label: fall.label(),
            start: json_cell(fall.start(), false),
            r#move: fall.move_number().to_string(),
            direction: fall.direction().to_string(),
            into,
            cell: json_cell(cell, false),
        }
    }))
}
