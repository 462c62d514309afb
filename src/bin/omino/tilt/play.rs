//! `omino tilt --play`: a board to tilt with the arrow keys.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode};
use omino::picture::{Animation, Frame, Scene};
use omino::tilt::{Board, Direction, Goal, Moves};
use omino::{Control, ErrorKind};

use crate::Outcome;
use crate::common::Context;
use crate::failure::{self, Failure};
use crate::screen::{Key, Screen};

/// The lines of words under the board.
const LINES: usize = 3;
/// How long each frame of a slide is shown.
const FRAME: Duration = Duration::from_millis(10);
/// How long a winner waits to hear how few moves would have done.
const SEARCH_AFTER_A_WIN: Duration = Duration::from_millis(500);
/// The latest moves that are listed.
const MOVES_SHOWN: usize = 40;

/// Lets the user play until they leave, and gives the moves that stand.
pub fn play(start: &Board, goal: Option<&Goal>, context: &Context) -> Outcome<Moves> {
    let screen = Screen::open(&context.supervisor)?;
    screen.check_room(start.size(), LINES)?;
    let board = start.clone();
    let mut player =
        Player { screen, context, start, goal, board, moves: Vec::new(), news: String::new() };
    let outcome = player.run();
    drop(player.screen);
    let moves: Moves = player.moves.into_iter().collect();
    if outcome.is_err() && !moves.directions().is_empty() {
        failure::note(&format!("the moves so far: {moves}"));
    }
    outcome.map(|()| moves)
}

struct Player<'a> {
    screen: Screen,
    context: &'a Context,
    start: &'a Board,
    goal: Option<&'a Goal>,
    board: Board,
    moves: Vec<Direction>,
    /// What came of the last key.
    news: String,
}

impl Player<'_> {
    fn run(&mut self) -> Outcome<()> {
        self.tell_of_a_win()?;
        loop {
            self.draw(&Scene::of_board(&self.board)?)?;
            let code = match self.screen.key(None)? {
                Key::Pressed(code) => code,
                Key::Leave => return Ok(()),
                Key::Resized | Key::TimeUp => continue,
            };
            match code {
                KeyCode::Left | KeyCode::Char('a') => self.tilt(Direction::Left)?,
                KeyCode::Right | KeyCode::Char('d') => self.tilt(Direction::Right)?,
                KeyCode::Up | KeyCode::Char('w') => self.tilt(Direction::Up)?,
                KeyCode::Down | KeyCode::Char('s') => self.tilt(Direction::Down)?,
                KeyCode::Backspace | KeyCode::Char('u') => {
                    self.go_back_to(self.moves.len().saturating_sub(1))?;
                }
                KeyCode::Char('r') => self.go_back_to(0)?,
                KeyCode::Char('h' | '?') if !self.is_won() => self.hint()?,
                _ => {}
            }
        }
    }

    fn draw(&self, scene: &Scene) -> Outcome<()> {
        let hidden = self.moves.len().saturating_sub(MOVES_SHOWN);
        let latest: Moves = self.moves[hidden..].iter().copied().collect();
        let cut = if hidden > 0 { "..." } else { "" };
        let moves = format!("moves: {}  {cut}{latest}", self.moves.len());
        let hint = if self.goal.is_some() { "  h hint" } else { "" };
        let keys = format!("arrows tilt  u undo  r restart{hint}  q quit");
        let words: [&str; LINES] = [&moves, &self.news, &keys];
        self.screen.draw(scene, &words)
    }

    /// A move that changes nothing is not counted, and a won game takes no more.
    fn tilt(&mut self, direction: Direction) -> Outcome<()> {
        if self.is_won() {
            return Ok(());
        }
        let slide = Animation::tilt(&self.board, &[direction].into_iter().collect(), 1);
        if self.board.tilt(direction).iter().all(|slide| slide.distance() == 0) {
            self.news = "Nothing moves that way.".into();
            return Ok(());
        }
        self.moves.push(direction);
        self.news.clear();
        let mut drawn = Ok(());
        // The next key cuts the slide short, and is still there to be read.
        slide.frames(&self.context.control, |frame: Frame| {
            drawn = self.draw(frame.scene());
            let goes_on = drawn.is_ok() && matches!(event::poll(FRAME), Ok(false));
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        drawn.and_then(|()| self.tell_of_a_win())
    }

    fn go_back_to(&mut self, moves: usize) -> Outcome<()> {
        self.moves.truncate(moves);
        self.news.clear();
        let moves = self.moves.iter().copied().collect();
        self.board = self.start.play(&moves, 1, &self.context.control)?;
        self.tell_of_a_win()
    }

    fn is_won(&self) -> bool {
        self.goal.is_some_and(|goal| goal.is_met(&self.board))
    }

    fn tell_of_a_win(&mut self) -> Outcome<()> {
        let Some(goal) = self.goal.filter(|_| self.is_won()) else { return Ok(()) };
        let deadline = Instant::now() + SEARCH_AFTER_A_WIN;
        let search = self.start.search(goal, &self.control(move || Instant::now() > deadline));
        let fewest = search.ok().and_then(|search| Some(search.moves()?.directions().len()));
        self.news = match fewest {
            Some(fewest) if fewest == self.moves.len() => "You win, in the fewest moves!".into(),
            Some(fewest) => format!("You win! It can be done in {fewest}."),
            None => "You win!".into(),
        };
        self.context.supervisor.check()
    }

    fn hint(&mut self) -> Outcome<()> {
        let Some(goal) = self.goal else {
            self.news = "A hint needs a goal: start with --keep or --reach.".into();
            return Ok(());
        };
        self.news = "Searching; any key gives up.".into();
        self.draw(&Scene::of_board(&self.board)?)?;
        let control = self.control(|| event::poll(Duration::ZERO).unwrap_or(true));
        self.news = match self.board.search(goal, &control) {
            Ok(search) => match search.moves().map(Moves::directions) {
                Some(moves @ [first, ..]) => {
                    format!("Hint: {}, with {} to go in all.", name(*first), moves.len())
                }
                _ if self.moves.is_empty() => "No moves reach the goal.".into(),
                _ => "No moves reach the goal from here: undo, or restart.".into(),
            },
            Err(error) if error.kind() == ErrorKind::Invalid => return Err(Failure::from(error)),
            Err(error) => format!("No hint: {}.", error.message()),
        };
        Ok(())
    }

    /// The job's control, with one more reason to stop.
    fn control(&self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Control {
        let supervisor = self.context.supervisor.clone();
        self.context.control.clone().stop_when(move || supervisor.check().is_err() || stop())
    }
}

fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Up => "up",
        Direction::Down => "down",
    }
}
