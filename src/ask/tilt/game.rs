//! The rules of play: which moves count, when a game is won or lost, and hints.

use super::answer::{Item, Summary};
use super::course::Course;
use super::no_way::MEMORY_FOR_A_REMARK;
use super::posed::Posed;
use super::request::Request;
use super::state::{State, Status, follow};
use crate::ask::context::Context;
use crate::ask::job::{Answer, Document, Each, Job};
use crate::tilt::{Board, Direction, Ground, Moves};
use crate::{Control, ErrorKind, Result};

/// The memory of the search that follows every move. It is spent before a player notices.
const MEMORY_AFTER_A_MOVE: usize = 2 << 20;

/// A board that someone tilts move by move. As a [`Job`] it answers with the moves played, less those undone.
///
/// Every method that takes a [`Control`] fails only if that stops it.
#[derive(Clone, Debug)]
pub struct Game {
    request: Request,
    posed: Posed,
    board: Board,
    moves: Vec<Direction>,
    status: Status,
    message: String,
    /// The first move and the length of a shortest way from here, after a hint.
    hint: Option<(Direction, usize)>,
}

impl Game {
    pub(super) fn new(request: &Request, posed: Posed, control: &Control) -> Result<Self> {
        let (request, board) = (request.clone(), posed.board.clone());
        let (moves, message, hint) = Default::default();
        let mut game =
            Self { request, posed, board, moves, status: Status::Playing, message, hint };
        game.judge(control).map(|()| game)
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves played, less those undone.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// What came of the last move or hint, in words for the player.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether there is a goal that is not met yet.
    pub fn takes_hints(&self) -> bool {
        self.posed.goal.is_some() && !self.is_won()
    }

    /// Makes these moves. One that changes nothing is not counted, and a won game takes no more.
    pub fn play(&mut self, moves: &Moves, control: &Control) -> Result<()> {
        let (before, mut is_idle) = (self.moves.len(), false);
        for &direction in moves.directions() {
            control.check()?;
            if self.is_won() {
                break;
            }
            is_idle = self.board.tilt(direction).iter().all(|slide| slide.distance() == 0);
            self.moves.extend((!is_idle).then_some(direction));
        }
        if self.moves.len() > before {
            self.judge(control)?;
        }
        if is_idle && self.status == Status::Playing {
            self.message = "Nothing moves that way.".into();
        }
        Ok(())
    }

    /// Takes back all moves but the first so many.
    pub fn go_back_to(&mut self, moves: usize, control: &Control) -> Result<()> {
        self.moves.truncate(moves);
        self.board = self.posed.board.play(&self.moves.iter().copied().collect(), 1, control)?;
        self.judge(control)
    }

    /// Searches for the best next move, and puts it in the [`message`](Self::message).
    pub fn hint(&mut self, control: &Control) {
        let Some(goal) = &self.posed.goal else {
            self.message = "A hint needs a goal: tokens to keep, or a board to reach.".into();
            return;
        };
        match self.board.search(goal, control) {
            Ok(search) => match search.moves().map(Moves::directions) {
                Some(moves @ [first, ..]) => {
                    self.hint = Some((*first, moves.len()));
                    self.message =
                        format!("Hint: {}, with {} to go in all.", first.name(), moves.len());
                }
                Some([]) => {}
                None => self.lose(),
            },
            Err(error) => self.message = format!("No hint: {}.", error.message()),
        }
    }

    pub(super) fn state(&self) -> State {
        let start = &self.posed.board;
        let cells = |ground| start.cells_of(ground).map(|it| [it.row, it.column]).collect();
        State {
            rows: start.size().rows,
            columns: start.size().columns,
            closed: start.is_closed(),
            walls: cells(Ground::Wall),
            holes: cells(Ground::Hole),
            pieces: follow(start, &self.moves),
            status: self.status,
            message: self.message.clone(),
            hint: self.hint.map(|(first, _)| first),
            moves_left: self.hint.map(|(_, left)| left),
            moves_in_file: self.posed.moves_in_file.clone(),
        }
    }

    fn is_won(&self) -> bool {
        self.posed.goal.as_ref().is_some_and(|goal| goal.is_met(&self.board))
    }

    /// Tells of a win, and of a loss that a short search proves.
    fn judge(&mut self, control: &Control) -> Result<()> {
        (self.status, self.message, self.hint) = (Status::Playing, String::new(), None);
        if self.is_won() {
            self.status = Status::Won;
            self.message = match self.fewest(&self.posed.board, MEMORY_FOR_A_REMARK, control)? {
                Some(Some(all)) if all == self.moves.len() => {
                    "You win, in the fewest moves!".into()
                }
                Some(Some(all)) => format!("You win! It can be done in {all}."),
                _ => "You win!".into(),
            };
        } else if self.fewest(&self.board, MEMORY_AFTER_A_MOVE, control)? == Some(None) {
            self.lose();
        }
        Ok(())
    }

    /// If this much memory is enough to tell: the length of a shortest way, if there is one.
    fn fewest(
        &self,
        from: &Board,
        memory: usize,
        control: &Control,
    ) -> Result<Option<Option<usize>>> {
        let Some(goal) = &self.posed.goal else { return Ok(None) };
        match from.search(goal, &control.clone().memory(memory.min(control.memory_limit()))) {
            Ok(search) => Ok(Some(search.moves().map(|moves| moves.directions().len()))),
            Err(error) if error.kind() == ErrorKind::Memory => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn lose(&mut self) {
        self.status = Status::Lost;
        self.message = match self.moves.is_empty() {
            true => "No moves reach the goal.".into(),
            false => {
                "The game is lost. No moves reach the goal from here: undo, or restart.".into()
            }
        };
    }
}

impl Document<Summary> for Game {}

impl Job for Game {
    type Item<'a> = Item<'a>;
    type Summary = Summary;

    fn ask(&self, context: &mut Context, each: Each<Self>) -> Result<Answer<Summary>> {
        let moves = self.moves.iter().copied().collect();
        Course::new(&self.request, &self.posed.board, &moves).answer(true, context, each)
    }
}
