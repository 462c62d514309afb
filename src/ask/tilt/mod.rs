//! A request to tilt a board: to play moves, to find them, or to judge those of a player.

mod answer;
mod course;
mod doubts;
mod game;
mod no_way;
mod posed;
mod request;
mod state;

pub(super) use answer::as_rows;
pub use answer::{End, Item, Summary};
pub use game::Game;
pub use request::Request;

use super::context::Context;
use super::job::{Answer, Document, Each, Job};
use crate::setting::Setting;
use crate::{Error, Result};
use course::Course;
use posed::Posed;

impl Request {
    /// The game on this board, with no move made yet.
    ///
    /// # Errors
    ///
    /// If the board or the goal is bad.
    pub fn game(&self, context: &Context) -> Result<Game> {
        Game::new(self, Posed::new(self, context)?, &context.control)
    }
}

impl Document<Summary> for Request {}

impl Job for Request {
    type Item<'a> = Item<'a>;
    type Summary = Summary;

    fn ask(&self, context: &mut Context, each: Each<Self>) -> Result<Answer<Summary>> {
        self.check(context)?;
        let posed = Posed::new(self, context)?;
        context.picture.check_room(posed.board.size(), 1)?;
        let given = self.moves.as_ref().map(|moves| moves.parse(str::parse)).transpose()?;
        if self.play {
            let mut game = Game::new(self, posed, &context.control)?;
            game.play(&given.unwrap_or_default(), &context.control)?;
            if self.hint {
                game.hint(&context.control);
            }
            let mut answer = game.ask(context, each)?;
            answer.summary.game = Some(game.state());
            return Ok(answer);
        }
        let Some(goal) = &posed.goal else {
            let moves = given.or(posed.moves_in_file).ok_or_else(no_moves)?;
            return Course::new(self, &posed.board, &moves).answer(false, context, each);
        };
        let search = posed.board.search(goal, &context.control)?;
        let mut answer = match search.moves() {
            Some(moves) => Course::new(self, &posed.board, moves).answer(true, context, each)?,
            None => no_way::explain(self, &posed, &search, context),
        };
        answer.summary.states = Some(search.states());
        Ok(answer)
    }
}

fn no_moves() -> Error {
    Error::invalid("there are no moves")
        .with_help("give them, like DRU, or put them under the board after a blank line; or search")
        .with(Setting::named("keep"))
        .with(Setting::named("reach"))
}
