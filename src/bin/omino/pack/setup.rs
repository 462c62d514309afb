//! From the command line to a puzzle.

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use omino::pack::{Board, Puzzle};
use omino::{Size, Supply};

use crate::Outcome;
use crate::common::SchemeFlag;
use crate::failure::{Failure, InSource, note};
use crate::input::Input;
use crate::pieces::{PieceFlags, preset};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A size (6x10, 3x4x5), a preset (calendar, iq-puzzler-pro, kanoodle, scott, soma), or a file
    /// with a drawing or a puzzle [default: standard input]
    board: Option<PathBuf>,
    #[command(flatten)]
    pieces: PieceFlags,
    /// Cells may stay empty
    #[arg(long)]
    gaps: bool,
    /// The characters that mark the cells to fill in a drawing [default: .]
    #[arg(long, value_name = "CHARS")]
    cells: Option<String>,
    /// The date that a calendar leaves open [default: today]
    #[arg(long, value_name = "MM-DD", value_parser = date)]
    date: Option<Date>,
    /// The letters to print for pentominoes [default: as they were given]
    #[arg(long)]
    scheme: Option<SchemeFlag>,
}

/// What BOARD stands for.
enum Source {
    Drawing(Board),
    File(Box<Puzzle>),
}

impl Arguments {
    pub fn puzzle(&self) -> Outcome<Puzzle> {
        let (name, source) = self.source()?;
        let (board, supply, gaps) = match source {
            Source::Drawing(board) => (board, Supply::pentominoes(), false),
            Source::File(file) => (file.board().clone(), file.supply().clone(), file.allows_gaps()),
        };
        let mut supply = self.pieces.supply(supply)?;
        if let Some(scheme) = self.scheme {
            supply = supply.scheme(scheme.into());
        }
        let board = self.with_date(board).in_source("--date")?;
        Ok(Puzzle::new(board, supply).in_source(&name)?.gaps(gaps || self.gaps))
    }

    fn source(&self) -> Outcome<(String, Source)> {
        let path = self.board.as_deref();
        let word = path.and_then(Path::to_str).unwrap_or_default();
        let size = word.parse::<Size>();
        let is_missing = path.is_some_and(|path| path != "-" && !path.exists());
        let is_like_a_size =
            word.starts_with(|first: char| first.is_ascii_digit()) && !word.contains(['.', '/']);
        let (name, source) = if let Some(text) = preset(word) {
            (word.into(), Source::File(Box::new(text.parse()?)))
        } else if size.is_ok() || is_missing && is_like_a_size {
            (word.into(), Source::Drawing(Board::new(size?)?))
        } else if let Some(path) = path.filter(|_| is_missing) {
            let presets = Puzzle::presets().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
            return Err(Failure::invalid(
                format!("cannot open {}: there is no such file or preset", path.display()),
                format!("give a size like 6x10, a file, or one of {presets}"),
            ));
        } else {
            let input = Input::open(path)?;
            let name = input.name.clone();
            match input.parse(|text| self.read(text))? {
                drawing @ Source::Drawing(_) => return Ok((name, drawing)),
                file => (name, file),
            }
        };
        match self.cells {
            Some(_) => Err(Failure::invalid(
                "--cells is for the drawing of a board",
                "a puzzle file takes a `cells:` line",
            )),
            None => Ok((name, source)),
        }
    }

    fn read(&self, text: &str) -> omino::Result<Source> {
        Ok(match &self.cells {
            _ if Puzzle::is_file(text) => Source::File(Box::new(text.parse()?)),
            Some(cells) => Source::Drawing(Board::from_drawing(text, cells)?),
            None => Source::Drawing(text.parse()?),
        })
    }

    /// A board is a calendar if its captions name the months.
    fn with_date(&self, board: Board) -> omino::Result<Board> {
        let has = |month| board.captions().any(|(_, text)| text.eq_ignore_ascii_case(month));
        let date = match self.date {
            Some(date) => date,
            None if has("Jan") && has("Dec") => {
                let today = jiff::ZonedDateTime::now().date();
                note(&format!("the date is today, {}", today.strftime("%m-%d")));
                today
            }
            None => return Ok(board),
        };
        board.leave_open(&date.strftime("%b").to_string())?.leave_open(&date.day().to_string())
    }
}

fn date(text: &str) -> Result<Date, String> {
    const LEAP_YEAR: i16 = 2000;
    let date = text
        .split_once('-')
        .and_then(|(month, day)| Date::new(LEAP_YEAR, month.parse().ok()?, day.parse().ok()?).ok());
    date.or_else(|| text.parse().ok())
        .ok_or_else(|| "give a month and then a day of it, like 10-06".into())
}
