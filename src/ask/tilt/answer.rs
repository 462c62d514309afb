//! What comes of tilting a board. Its long lists go into JSON straight from the board.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::state::State;
use crate::ask::wire::{Point, printed, printed_if_known};
use crate::tilt::{Board, Direction, Exit, Fall, Moves};

/// What a request with [`stream`](super::Request::stream) hands over as it goes.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Item<'a> {
    /// The moves that were found or played. They come first.
    Moves(#[serde(serialize_with = "printed")] &'a Moves),
    /// The board after a move.
    Step(#[serde(serialize_with = "as_rows")] &'a Board),
}

/// The end of the answer.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// `None` if the moves were given. Otherwise those found or played, or `Some(None)` if no moves
    /// reach the goal.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "way")]
    pub moves: Option<Option<Moves>>,
    /// The positions that the search stored.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "printed_if_known")]
    pub states: Option<usize>,
    /// What the moves lead to.
    #[serde(flatten)]
    pub end: Option<End>,
    /// How the game stands, if one is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<State>,
}

/// The board after the last move, and what happened on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct End {
    /// The last position.
    pub board: Board,
    /// The tokens that fell, in the order of the moves.
    pub fallen: Vec<Fall>,
    /// The rows of the board after each move.
    pub(super) steps: Option<Vec<Vec<String>>>,
}

impl End {
    /// The labels side by side, or with spaces if the board had a label of several characters.
    pub fn survivors_in_one_line(&self) -> String {
        let has_words = !self.board.labels_at_start().all(crate::text::is_single);
        let between = if has_words { " " } else { "" };
        let mut line: String = self.board.survivors().flat_map(|label| [label, between]).collect();
        line.truncate(line.len().saturating_sub(between.len()));
        line
    }
}

impl Serialize for End {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("survivors", &Lazy(|| self.board.survivors()))?;
        map.serialize_entry("load", &self.board.load().to_string())?;
        map.serialize_entry("board", &rows(&self.board))?;
        map.serialize_entry("fallen", &Lazy(|| self.fallen.iter().map(Fallen::new)))?;
        if let Some(steps) = &self.steps {
            map.serialize_entry("steps", steps)?;
        }
        map.end()
    }
}

/// A list that is made while it is written.
struct Lazy<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct Fallen<'a> {
    label: &'a str,
    start: Point,
    #[serde(serialize_with = "printed")]
    r#move: u128,
    #[serde(serialize_with = "printed")]
    direction: Direction,
    into: &'static str,
    cell: Point,
}

impl<'a> Fallen<'a> {
    fn new(fall: &'a Fall) -> Self {
        let (Exit::Hole(cell) | Exit::Edge(cell)) = fall.exit();
        Self {
            label: fall.label(),
            start: Point { cell: fall.start(), solid: false },
            r#move: fall.move_number(),
            direction: fall.direction(),
            into: fall.exit().name(),
            cell: Point { cell, solid: false },
        }
    }
}

pub(super) fn rows(board: &Board) -> Vec<String> {
    board.drawing().to_string().lines().map(String::from).collect()
}

pub(in crate::ask) fn as_rows<S: Serializer>(board: &Board, out: S) -> Result<S::Ok, S::Error> {
    rows(board).serialize(out)
}

fn way<S: Serializer>(moves: &Option<Option<Moves>>, out: S) -> Result<S::Ok, S::Error> {
    printed_if_known(&moves.as_ref().and_then(Option::as_ref), out)
}
