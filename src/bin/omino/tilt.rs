//! `omino tilt`.

mod json;
mod picture;
mod play;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use omino::picture::Scene;
use omino::tilt::{Board, Goal, Moves, Rules, Search};
use omino::{Control, Layout};
use unicode_segmentation::UnicodeSegmentation;

use crate::Outcome;
use crate::common::{Context, number};
use crate::failure::{self, Answer, Failure, InSource};
use crate::input::Input;
use crate::output::Output;
use crate::screen::Screen;

const EXAMPLES: &str = "\
On a board # is a wall, . is empty, @ is a hole, and anything else is a token.

Examples:
  omino tilt board.txt DRU                                the tokens left after down, right, up
  omino tilt board.txt NWSE --closed --repeat 1e9 --load  the load after a billion spins
  omino tilt board.txt --closed --keep b                  the fewest moves that leave only b
  omino tilt board.txt --closed --keep b --play           try it yourself, with the arrow keys
  omino pack 6x10 | omino tilt D --rigid --steps          tilt a pentomino solution";

/// Slide tokens under changing gravity, or find the shortest way to a goal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("source").args(["moves", "moves_file", "keep", "reach"]))]
pub struct Arguments {
    /// The board's file; - or nothing for standard input
    board: Option<PathBuf>,
    /// <>^v, LRUD, WENS or arrows [default: those in the board's file, after a blank line]
    moves: Option<String>,
    /// Read the moves from FILE
    #[arg(long, value_name = "FILE")]
    moves_file: Option<PathBuf>,
    /// Play the moves N times
    #[arg(long, value_name = "N", value_parser = number::<u128>, conflicts_with_all = ["keep", "reach"])]
    repeat: Option<u128>,
    /// Make the edges walls
    #[arg(long)]
    closed: bool,
    /// Move touching tokens with one label as one piece
    #[arg(long)]
    rigid: bool,
    /// Print the final board instead of the tokens that remain
    #[arg(long)]
    show: bool,
    /// Print the board after each move
    #[arg(long)]
    steps: bool,
    /// Print the sum of the tokens' row numbers, where the bottom row is 1
    #[arg(long)]
    load: bool,
    /// Find the fewest moves that leave all tokens with these labels, and no others
    #[arg(long, value_name = "LABELS")]
    keep: Option<String>,
    /// Find the fewest moves that lead to the board drawn in FILE
    #[arg(long, value_name = "FILE")]
    reach: Option<PathBuf>,
    /// Tilt the board with the arrow keys, towards the goal of --keep or --reach if there is one
    #[arg(long, conflicts_with_all = ["moves", "moves_file", "repeat"])]
    play: bool,
}

pub fn run(mut arguments: Arguments, context: &mut Context) -> Outcome {
    if arguments.play {
        Screen::require("--play", "give the moves after the board")?;
    }
    let (board, moves_in_file) = arguments.read_board()?;
    context.out.check_room(board.size(), 1)?;
    let goal = arguments.goal(&board)?;
    let (moves, source) = match &goal {
        _ if arguments.play => (play::play(&board, goal.as_ref(), context)?, Source::Played),
        Some(goal) => {
            let search = board.search(goal, &context.control)?;
            match search.moves() {
                Some(moves) => (moves.clone(), Source::Found(search)),
                None => return unreachable_goal(&search, &arguments, context),
            }
        }
        None => (arguments.moves(moves_in_file)?, Source::Given),
    };
    let game = Game { board, moves, rounds: arguments.repeat.unwrap_or(1), source };
    game.draw_course(arguments.steps, context)?;
    let end = match context.json {
        true => Some(game.print_json(&arguments, context)?),
        false => game.print(&arguments, context)?,
    };
    if let Some(end) = end.filter(|_| !arguments.steps) {
        context.out.picture(|| Scene::of_board(&end))?;
    }
    Ok(Answer::Given)
}

impl Arguments {
    fn read_board(&mut self) -> Outcome<(Board, Option<Moves>)> {
        let shifted = self.take_lone_word_as_moves();
        let is_piped = |path: &Option<PathBuf>| path.as_deref() == Some(Path::new("-"));
        if (self.board.is_none() || is_piped(&self.board))
            && (is_piped(&self.moves_file) || is_piped(&self.reach))
        {
            return Err(Failure::invalid(
                "two inputs cannot both come from standard input",
                "name a file for one of them",
            ));
        }
        let rules = Rules::new().closed(self.closed).rigid(self.rigid);
        let mut read = Input::open(self.board.as_deref())?.parse(|text| Board::read(text, rules));
        // With nothing piped in, the word may have been a mistyped name.
        if let Err(Failure::Library { error, source: Some(source) }) = &mut read
            && let Some(word) = self.moves.as_ref().filter(|_| shifted && error.place().is_none())
        {
            *source += &format!(" (`{word}` names no file, so it is the moves)");
        }
        read
    }

    /// In `... | omino tilt LUR` the only word is the moves, unless a file has that name.
    fn take_lone_word_as_moves(&mut self) -> bool {
        let lacks_moves = !self.play
            && self.moves.is_none()
            && self.moves_file.is_none()
            && self.keep.is_none()
            && self.reach.is_none();
        let is_moves = |word: &mut PathBuf| {
            lacks_moves && !word.exists() && word.to_string_lossy().parse::<Moves>().is_ok()
        };
        let Some(word) = self.board.take_if(is_moves) else { return false };
        self.moves = Some(word.to_string_lossy().into_owned());
        true
    }

    fn goal(&self, board: &Board) -> Outcome<Option<Goal>> {
        let goal = match (&self.keep, &self.reach) {
            (Some(labels), _) => Goal::keep(board, labels).in_source("--keep")?,
            (_, Some(path)) => {
                Input::open(Some(path))?.parse(|text| Goal::reach(board, &text.parse()?))?
            }
            _ => return Ok(None),
        };
        Ok(Some(goal))
    }

    fn moves(&self, in_board_file: Option<Moves>) -> Outcome<Moves> {
        match (&self.moves, &self.moves_file) {
            (Some(word), _) => word.parse().in_source("MOVES").map_err(|failure| {
                if !Path::new(word).is_file() {
                    return failure;
                }
                let message = format!("`{word}` is a file, not a list of moves");
                Failure::invalid(
                    message,
                    format!("read the moves from it with --moves-file {word}"),
                )
            }),
            (_, Some(path)) => Input::open(Some(path))?.parse(str::parse),
            _ => in_board_file.ok_or_else(|| {
                Failure::invalid(
                    "there are no moves",
                    "give them after the board, like DRU, or in its file after a blank line; \
                     or search for them with --keep or --reach",
                )
            }),
        }
    }
}

fn unreachable_goal(search: &Search, arguments: &Arguments, context: &mut Context) -> Outcome {
    if context.json {
        let states = search.states().to_string();
        context.out.json(&serde_json::json!({ "moves": null, "states": states }))?;
    }
    let reason = match search.states() {
        0 if arguments.keep.is_some() => "nothing can fall off this board".into(),
        0 => "the target has tokens that the board lacks, or lacks some that cannot fall".into(),
        1 => "every move changes nothing or loses a token that is needed".into(),
        states => format!("all {states} positions that keep the needed tokens were tried"),
    };
    context.supervisor.hide_progress();
    failure::note(&format!("no moves reach the goal: {reason}"));
    Ok(Answer::None)
}

/// A board with the moves to play on it.
struct Game {
    board: Board,
    moves: Moves,
    rounds: u128,
    source: Source,
}

/// Where the moves come from. Unless they were given, they are the answer.
enum Source {
    Given,
    Found(Search),
    Played,
}

impl Game {
    fn moves_are_the_answer(&self) -> bool {
        !matches!(self.source, Source::Given)
    }

    /// Gives the last board, if the answer needed it.
    fn print(&self, arguments: &Arguments, context: &mut Context) -> Outcome<Option<Board>> {
        let Context { out, control, .. } = context;
        if self.moves_are_the_answer() {
            writeln!(out, "{}", self.moves)?;
        }
        if arguments.steps {
            self.for_each_step(control, |board| print_board(board, out))?;
            if !arguments.load {
                return Ok(None);
            }
        }
        let end = self.board.play(&self.moves, self.rounds, control)?;
        if arguments.show && !arguments.steps {
            print_board(&end, out)?;
        }
        if arguments.load {
            writeln!(out, "{}", end.load())?;
        } else if !arguments.show && !self.moves_are_the_answer() {
            writeln!(out, "{}", self.in_one_line(end.survivors()))?;
        }
        Ok(Some(end))
    }

    /// The labels side by side, or with spaces if the board has a label of several characters.
    fn in_one_line<'a>(&self, labels: impl Iterator<Item = &'a str>) -> String {
        let is_word = |label: &str| label.len() > 1 && label.graphemes(true).nth(1).is_some();
        let between = if self.board.survivors().any(is_word) { " " } else { "" };
        let mut line: String = labels.flat_map(|label| [label, between]).collect();
        line.truncate(line.len().saturating_sub(between.len()));
        line
    }

    fn for_each_step(
        &self,
        control: &Control,
        mut visit: impl FnMut(&Board) -> Outcome<()>,
    ) -> Outcome<()> {
        let mut outcome = Ok(());
        self.board.steps(&self.moves, self.rounds, control, |board| {
            outcome = visit(board);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        outcome
    }
}

fn print_board(board: &Board, out: &mut Output) -> Outcome<()> {
    out.print_grid(&board.drawing(), Layout::Compact, || Scene::of_board(board))
}
