//! A board with the moves to play on it: its steps, its pictures and its end.

use std::ops::ControlFlow;

use super::answer::{End, Item, Summary, rows};
use super::request::Request;
use crate::ask::context::Context;
use crate::ask::job::{Answer, Verdict};
use crate::picture::{Animation, Scene};
use crate::tilt::{Board, Moves};
use crate::{Control, Error, Result};

/// The most cells, and the most boards, that the steps of one summary may have.
const MOST_CELLS: u128 = 100_000_000;
const MOST_STEPS: u128 = 1_000_000;

pub(super) struct Course<'a> {
    request: &'a Request,
    board: &'a Board,
    moves: &'a Moves,
    rounds: u128,
}

impl<'a> Course<'a> {
    pub fn new(request: &'a Request, board: &'a Board, moves: &'a Moves) -> Self {
        Self { request, board, moves, rounds: request.repeat.unwrap_or(1) }
    }

    pub fn answer(
        &self,
        with_moves: bool,
        context: &mut Context,
        each: &mut dyn FnMut(Item) -> ControlFlow<()>,
    ) -> Result<Answer<Summary>> {
        let Self { request, board, moves, rounds } = *self;
        self.draw(context)?;
        let control = &context.control;
        let mut summary =
            Summary { moves: with_moves.then(|| Some(moves.clone())), ..Summary::default() };
        let end = if request.stream {
            let mut goes_on = !with_moves || each(Item::Moves(moves)).is_continue();
            if request.steps && goes_on {
                board.steps(moves, rounds, control, |board| {
                    each(Item::Step(board)).map_break(|()| goes_on = false)
                })?;
            }
            if !goes_on {
                return Ok(Answer::new(summary, Verdict::Given));
            }
            End { board: board.play(moves, rounds, control)?, fallen: Vec::new(), steps: None }
        } else {
            let steps = request.steps.then(|| self.gather_steps(context)).transpose()?;
            let (board, fallen) = board.play_with_falls(moves, rounds, control)?;
            End { board, fallen, steps }
        };
        if !request.steps {
            context.picture.add(|| Scene::of_board(&end.board))?;
        }
        summary.end = Some(end);
        Ok(Answer::new(summary, Verdict::Given))
    }

    fn length(&self) -> u128 {
        self.rounds.saturating_mul(self.moves.directions().len() as u128)
    }

    fn gather_steps(&self, context: &Context) -> Result<Vec<Vec<String>>> {
        let most = MOST_STEPS.min(MOST_CELLS / self.board.size().volume() as u128);
        if self.length() > most {
            let steps = context.spell("steps");
            let message = format!("{steps} in JSON is limited to {most} moves on this board");
            return Err(Error::invalid(message).with_help("as text, any number can be printed"));
        }
        let mut steps = Vec::new();
        self.for_each_step(&context.control, |board| {
            steps.push(rows(board));
            Ok(())
        })?;
        Ok(steps)
    }

    /// Fills an animation, or a sheet of all the steps.
    fn draw(&self, context: &mut Context) -> Result<()> {
        let Context { picture, control, .. } = context;
        if picture.is_animated() {
            picture.animate(Animation::tilt(self.board, self.moves, self.rounds));
        }
        if !(picture.is_still() && self.request.steps) {
            return Ok(());
        }
        picture.check_room(self.board.size(), self.length().saturating_add(1))?;
        picture.add(|| Ok(Scene::of_board(self.board)?.title("start")))?;
        let (directions, mut done) = (self.moves.directions(), 0);
        self.for_each_step(control, |board| {
            let direction = directions[done % directions.len()];
            done += 1;
            picture.add(|| Ok(Scene::of_board(board)?.tilted(done as u128, direction)))
        })
    }

    fn for_each_step(
        &self,
        control: &Control,
        mut visit: impl FnMut(&Board) -> Result<()>,
    ) -> Result<()> {
        let mut outcome = Ok(());
        self.board.steps(self.moves, self.rounds, control, |board| {
            outcome = visit(board);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        outcome
    }
}
