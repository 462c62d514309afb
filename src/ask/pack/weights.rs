//! A proof by weights, as JSON and as a scene.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::grid::Grid;
use crate::ask::wire::Point;
use crate::pack::{Proof, Puzzle};
use crate::picture::Scene;
use crate::{Control, Layout, Result};

/// Why there is no solution, as data.
///
/// In JSON it has `modulus`, `weights`, `pieces` and its line as `text`. It has `ranges` and `gap`
/// if those have values. Numbers are strings, as counts are.
#[derive(Clone, Debug)]
pub(super) struct Weights {
    proof: Proof,
    solid: bool,
}

/// For a puzzle that is known to have no solution: the plainest reason in a line, and its weights.
pub(super) fn argument(puzzle: &Puzzle, control: &Control) -> Result<(String, Option<Weights>)> {
    // The answer is known by now, so the time limit can cost it only its weights.
    let obstacle = puzzle.obstacle(&control.clone().stop_when(|| false))?;
    let proof = puzzle.proof(control).unwrap_or_default();
    let reason = match (obstacle, &proof) {
        (Some(obstacle), _) => obstacle.to_string(),
        (None, Some(proof)) => proof.to_string(),
        (None, None) => "the search was exhausted: no way to lay the pieces fits".into(),
    };
    let solid = !puzzle.board().size().is_flat();
    Ok((reason, proof.map(|proof| Weights { proof, solid })))
}

impl Weights {
    pub(super) fn scene(&self, puzzle: &Puzzle) -> Result<Scene> {
        let position = puzzle.position_of(puzzle.placed().to_vec(), false);
        let scene = Grid::new(position, puzzle.board(), Layout::Compact).scene_where(|_| false)?;
        let title = match self.proof.modulus() {
            Some(modulus) => format!("No solution: weights modulo {modulus}"),
            None => "No solution: the pieces outweigh the board".into(),
        };
        Ok(scene.weighted(&self.proof.weights()).title(title))
    }
}

impl Serialize for Weights {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { ref proof, solid } = *self;
        let placed = |(cell, weight): (_, i64)| (Point { cell, solid }, weight.to_string());
        let named = |(name, value): (&str, i64)| (name.to_owned(), Value::from(value.to_string()));
        let mut object = out.serialize_map(None)?;
        object.serialize_entry("modulus", &proof.modulus().map(|it| it.to_string()))?;
        object
            .serialize_entry("weights", &Vec::from_iter(proof.weights().into_iter().map(placed)))?;
        object.serialize_entry("pieces", &Map::from_iter(proof.pieces().map(named)))?;
        if proof.ranges().next().is_some() {
            object.serialize_entry("ranges", &Map::from_iter(proof.ranges().map(named)))?;
        }
        if proof.gap() != 0 {
            object.serialize_entry("gap", &proof.gap().to_string())?;
        }
        object.serialize_entry("text", &proof.to_string())?;
        object.end()
    }
}
