//! A board's file: the drawing and, after a blank line, its moves.

use super::{Board, Moves, Rules};
use crate::text::{Block, Rows, blocks};
use crate::{Drawing, Error, Result};

impl Board {
    /// Reads a board, and the moves that follow it after a blank line if there are any.
    ///
    /// ```
    /// use omino::tilt::{Board, Rules};
    ///
    /// let (board, moves) = Board::read("a.#\n..b\n\nRD\n", Rules::new())?;
    /// assert_eq!(board.size().to_string(), "2x3");
    /// assert_eq!(moves, Some(">v".parse()?));
    /// # Ok::<(), omino::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no board, its rows differ in length, or what follows it is not moves.
    pub fn read(text: &str, rules: Rules) -> Result<(Self, Option<Moves>)> {
        let mut blocks = blocks(text);
        let drawn = blocks.next().ok_or_else(|| {
            Error::invalid("there is no board")
                .with_help("draw one with # for a wall, . for an empty cell and letters for tokens")
        })?;
        let board = Self::new(&read_drawing(drawn)?, rules)?;
        let mut moves: Option<Moves> = None;
        for block in blocks {
            moves.get_or_insert_default().append(read_moves(block, &board)?);
        }
        Ok((board, moves))
    }
}

fn read_drawing(block: Block) -> Result<Drawing> {
    block.drawing(Rows::Rectangle).map_err(|error| {
        let faulty_row = error.place().map(|place| place.line().saturating_sub(block.line));
        let is_moves = |line: &str| line.parse::<Moves>().is_ok();
        match faulty_row.is_some_and(|at| at > 0 && block.text.lines().skip(at).all(is_moves)) {
            true => error.with_help("if the moves start here, put a blank line before them"),
            false => error,
        }
    })
}

fn read_moves(block: Block, board: &Board) -> Result<Moves> {
    Moves::read(block.line, block.text).map_err(|error| {
        let rows = block.text.lines().count();
        let is_drawing = block.text.contains(['#', '.']) || rows == board.size().rows;
        if rows == 1 || !is_drawing {
            return error;
        }
        error.with_help(
            "what follows a blank line is read as moves: give one board, \
             with no title above it and no blank line in it",
        )
    })
}
