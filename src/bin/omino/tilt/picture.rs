//! What `omino tilt --image` shows.

use omino::picture::{Animation, Scene};
use omino::tilt::Board;

use super::Game;
use crate::Outcome;
use crate::common::Context;

impl Game {
    /// Fills a GIF, or a sheet of all the steps.
    pub(super) fn draw_course(&self, steps: bool, context: &mut Context) -> Outcome<()> {
        let Context { out, control, .. } = context;
        if out.wants_animation() {
            out.animate(Animation::tilt(&self.board, &self.moves, self.rounds));
        }
        if !(out.wants_scenes() && steps) {
            return Ok(());
        }
        let directions = self.moves.directions();
        let moves = self.rounds.saturating_mul(directions.len() as u128);
        out.check_room(self.board.size(), moves.saturating_add(1))?;
        out.picture(|| Ok(Scene::of_board(&self.board)?.title("start")))?;
        let mut done = 0;
        self.for_each_step(control, |board: &Board| {
            let direction = directions[done % directions.len()];
            done += 1;
            out.picture(|| Ok(Scene::of_board(board)?.tilted(done as u128, direction)))
        })
    }
}
