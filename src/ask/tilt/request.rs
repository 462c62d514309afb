//! What can be asked of a tilted board.

use serde::Deserialize;

use crate::ask::context::Context;
use crate::ask::input::Input;
use crate::ask::wire::whole;
use crate::setting::Setting;
use crate::{Error, Result};

/// A board, and moves to play on it or a goal to reach.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The drawing, and maybe moves after a blank line.
    pub board: Option<Input>,
    /// The moves, in place of those under the board.
    pub moves: Option<Input>,
    /// How many times the moves are played. Once if this is not given.
    #[serde(deserialize_with = "whole")]
    pub repeat: Option<u128>,
    /// The edges are walls.
    pub closed: bool,
    /// Touching tokens with one label move as one piece.
    pub rigid: bool,
    /// The characters that are walls, in place of `#`.
    pub walls: Option<String>,
    /// The characters that are holes, in place of `@`.
    pub holes: Option<String>,
    /// The characters that are empty cells, in place of `.`.
    pub empty: Option<String>,
    /// The goal: all tokens with these labels remain, and no others.
    pub keep: Option<String>,
    /// The goal: the board looks like this.
    pub reach: Option<Input>,
    /// Give the board after each move.
    pub steps: bool,
    /// Take the moves as a player's so far, and tell how the game stands.
    pub(in crate::ask) play: bool,
    /// With `play`: search for the best next move.
    pub(in crate::ask) hint: bool,
    /// Hand the moves and the steps over as items, with no limit, and keep no list of fallen tokens.
    #[serde(skip)]
    pub stream: bool,
}

impl Request {
    /// Refuses fields that do not go together.
    pub(super) fn check(&self, context: &Context) -> Result<()> {
        let goal = self.keep.as_ref().map(|_| "keep").or(self.reach.as_ref().map(|_| "reach"));
        let clashes = [
            (self.keep.is_some() && self.reach.is_some()).then_some(["keep", "reach"]),
            (self.repeat.is_some() && self.play).then_some(["repeat", "play"]),
            goal.filter(|_| self.repeat.is_some()).map(|goal| ["repeat", goal]),
            goal.filter(|_| self.moves.is_some() && !self.play).map(|goal| ["moves", goal]),
        ];
        if let Some(fields) = clashes.into_iter().flatten().next() {
            return Err(context.clash(fields));
        }
        if self.hint && !self.play {
            let error = Error::invalid("a hint is for a game").with_help("play one");
            return Err(error.with(Setting::on("play")));
        }
        Ok(())
    }
}
