//! Which puzzle is meant: a board, its pieces and options, and the position to start from.

use rustc_hash::FxHashSet;
use std::cell::OnceCell;

use serde::{Deserialize, Deserializer};

use super::source::{Found, Source};
use super::{blocks, burrtools, calendar, drawn};
use crate::ask::context::Context;
use crate::ask::input::Input;
use crate::ask::pieces::Pieces;
use crate::ask::wire::Point;
use crate::pack::{Board, PlacedPiece, Puzzle};
use crate::setting::Setting;
use crate::text::Names;
use crate::{Cell, Error, Lattice, Result, Scheme, Supply};

/// The part of a request that says which puzzle is meant.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The board, which may bring its own pieces and options.
    pub board: Option<Source>,
    /// Which problem of an `.xmpuzzle` file, from 1. The default is the first.
    pub problem: Option<usize>,
    /// The pieces, in place of the board's. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub pieces: Pieces,
    /// Cells may stay empty.
    pub gaps: bool,
    /// The characters that mark the cells to fill in the board's drawing.
    pub cells: Option<String>,
    /// The board's drawing holds the pieces too: its largest connected part is the board.
    pub pieces_in_board: bool,
    /// The date that a calendar leaves open: `10-06`, `2021-04-08` or `all`. The default is today.
    pub date: Option<String>,
    /// Blocked cells, like `A1,C4`: the letter is the row and the number the column.
    pub block: Option<String>,
    /// A drawing of the position to start from.
    pub from: Option<Input>,
    /// The position to start from, as the name and the cells of each piece. In JSON each is an
    /// object as in a solution, whose `name` may be left out.
    #[serde(deserialize_with = "placed")]
    pub(in crate::ask) placed: Option<Placements>,
    /// The letters for the pieces.
    pub scheme: Option<Scheme>,
}

type Placements = Vec<(String, Vec<Cell>)>;

/// The puzzle that a [`Setup`] means.
pub(in crate::ask) struct Posed {
    pub puzzle: Puzzle,
    /// The pieces that belong to the puzzle, as against those that its player has laid.
    pub given: Vec<PlacedPiece>,
    /// The text of the puzzle file that it started from.
    pub file: Option<String>,
    /// Whether its board is just a drawing.
    pub is_drawing: bool,
    /// The names of the problems, if it comes from a file of BurrTools.
    pub problems: Vec<String>,
}

impl Setup {
    /// Reads the puzzle, and asks nothing of it.
    ///
    /// # Errors
    ///
    /// If the settings do not make a puzzle.
    pub fn check(&self, context: &Context) -> Result<()> {
        self.pose(context).map(drop)
    }

    pub(in crate::ask) fn is_every_date(&self) -> bool {
        self.date.as_deref().is_some_and(|date| date.eq_ignore_ascii_case("all"))
    }

    /// The puzzle. For every date at once, its board has no date left open.
    pub(in crate::ask) fn pose(&self, context: &Context) -> Result<Posed> {
        // A drawing is read knowing the pieces, and pieces knowing the lattice of a puzzle file.
        let given = OnceCell::new();
        let given_on = |lattice| given.get_or_init(|| self.pieces.given(lattice, context)).clone();
        let Found { name, mut board, mut supply, gaps, file, is_drawing, problems } =
            self.find(&given_on, context)?;
        let lattice = board.lattice();
        match given_on(lattice)? {
            Some(given) if self.pieces_in_board => supply.extend(given),
            Some(given) => supply = given,
            None => {}
        }
        supply = self.pieces.restricted(supply);
        if let Some(scheme) = self.scheme {
            supply = supply.scheme(scheme);
        }
        let read = |from: &Input| {
            from.parse(|text| {
                drawn::board(from.name(), text, None, &Names::of(&supply), lattice, context)
            })
        };
        let drawn = self.from.as_ref().map(read).transpose()?.map(Board::into_position);
        if let Some(names) = &self.block {
            board = blocks::block(board, names).map_err(context.blame("block"))?;
        }
        if !self.is_every_date() {
            board = calendar::dated(board, self.date.as_deref(), drawn.as_ref(), context)
                .map_err(context.blame("date"))?;
        }
        let puzzle = Puzzle::new(board.clone(), supply.clone()).map_err(|error| {
            match is_drawing && self.cells.is_none() {
                true => drawn::with_other_cells(error, &board, &supply).in_input(name),
                false => error.in_input(name),
            }
        })?;
        let puzzle = puzzle.gaps(gaps || self.gaps);
        let is_continued = drawn.is_some() || self.placed.is_some();
        let given = if is_continued { puzzle.placed().to_vec() } else { Vec::new() };
        Ok(Posed {
            puzzle: self.continued(puzzle, drawn, context)?,
            given,
            file,
            is_drawing,
            problems,
        })
    }

    /// The puzzle with the pieces of the position on it, whether that is `drawn` or is data.
    fn continued(
        &self,
        mut puzzle: Puzzle,
        drawn: Option<Board>,
        context: &Context,
    ) -> Result<Puzzle> {
        if let Some((drawn, from)) = drawn.zip(self.from.as_ref()) {
            puzzle = puzzle.with_position(&drawn).map_err(|error| {
                blocks::suggest(error, puzzle.board(), &drawn).in_input(from.name())
            })?;
        }
        let Some(placed) = &self.placed else { return Ok(puzzle) };
        // The pieces that the board comes with may be given again.
        let known: FxHashSet<&[Cell]> = puzzle.placed().iter().map(PlacedPiece::cells).collect();
        let pieces = placed.iter().map(|(name, cells)| (&**name, &**cells));
        let pieces = pieces.filter(|(_, cells)| !known.contains(cells));
        puzzle.with_pieces(pieces).map_err(context.blame("placed"))
    }

    fn find(
        &self,
        given: &dyn Fn(Lattice) -> Result<Option<Supply>>,
        context: &Context,
    ) -> Result<Found> {
        let source = self.board.as_ref().ok_or_else(|| {
            Error::invalid("there is no board").with_help("give one").with(Setting::named("board"))
        })?;
        let (cells, lattice) = (self.cells.as_deref(), self.pieces.lattice.unwrap_or_default());
        let found = source.find(lattice, &|name, text| {
            let names = &given(lattice)?.as_ref().map_or(Names::Standard, Names::of);
            if Puzzle::is_xmpuzzle(text) {
                return burrtools::problem(name, text, self.problem, context);
            }
            let found = match self.pieces_in_board {
                true if lattice != Lattice::Square => {
                    return Err(Error::invalid(
                        "only squares can share a drawing with their board",
                    )
                    .with_help("draw the pieces in a file of their own")
                    .with(Setting::named("pieces_file")));
                }
                true => drawn::with_pieces(name, text, cells, context)?,
                false => {
                    if !self.pieces.are_given() && cells.is_none() && lattice == Lattice::Square {
                        drawn::note_pieces(name, text, context);
                    }
                    Found::bare(name, drawn::board(name, text, cells, names, lattice, context)?)
                }
            };
            Ok(Found { is_drawing: true, ..found })
        })?;
        if self.pieces.lattice.is_some_and(|lattice| lattice != found.board.lattice()) {
            let (theirs, ours) = (found.board.lattice().cells(), lattice.cells());
            return Err(Error::invalid(format!("this puzzle is made of {theirs}, not of {ours}"))
                .with_help("a puzzle file names its own lattice, in a line like `lattice: hex`")
                .in_input(found.name));
        }
        if self.problem.is_some() && found.problems.is_empty() {
            let problem = context.spell("problem");
            return Err(Error::invalid(format!("{problem} is for an .xmpuzzle file")));
        }
        let for_drawings = [
            (cells.is_some(), "cells", "a puzzle file takes a `cells:` line"),
            (
                self.pieces_in_board,
                "pieces_in_board",
                "give a file with the board and the pieces drawn in it",
            ),
        ];
        if let Some((_, field, help)) =
            for_drawings.into_iter().find(|it| it.0 && !found.is_drawing)
        {
            let field = context.spell(field);
            return Err(
                Error::invalid(format!("{field} is for the drawing of a board")).with_help(help)
            );
        }
        Ok(found)
    }
}

fn placed<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Placements>, D::Error> {
    #[derive(Deserialize)]
    struct Sent {
        #[serde(default)]
        name: String,
        cells: Vec<Point>,
    }
    let named = |Sent { name, cells }| {
        let mut cells: Vec<Cell> = cells.iter().map(|point| point.cell).collect();
        cells.sort_unstable();
        (name, cells)
    };
    Ok(Option::<Vec<Sent>>::deserialize(source)?.map(|all| all.into_iter().map(named).collect()))
}
