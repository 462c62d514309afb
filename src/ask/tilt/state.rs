//! How a game stands, with all that it takes to draw it and to animate its last move.

use serde::Serialize;

use crate::ask::wire::printed_if_known;
use crate::tilt::{Board, Direction, Moves};

/// A game after some moves. A cell is `[row, column]`.
#[derive(Clone, Debug, Serialize)]
pub(super) struct State {
    /// The board's rows.
    pub rows: usize,
    /// Its columns.
    pub columns: usize,
    /// Whether its edges are walls.
    pub closed: bool,
    /// Its walls.
    pub walls: Vec<[usize; 2]>,
    /// Its holes.
    pub holes: Vec<[usize; 2]>,
    /// Every token or rigid piece, in the order in which they stood at the start.
    pub pieces: Vec<Piece>,
    /// Whether the game is over.
    pub status: Status,
    /// What came of the last move or hint, in words for the player.
    pub message: String,
    /// The best next move, if a hint was asked for and there is one.
    #[serde(serialize_with = "printed_if_known")]
    pub hint: Option<Direction>,
    /// With a hint: the fewest moves that win from here.
    pub moves_left: Option<usize>,
    /// The moves under the board in its file. They are not played.
    #[serde(serialize_with = "printed_if_known")]
    pub moves_in_file: Option<Moves>,
}

/// Whether a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    /// It is not won, and not known to be lost.
    Playing,
    /// The goal is met.
    Won,
    /// It is proved that no moves reach the goal from here.
    Lost,
}

/// A token or a rigid piece.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Piece {
    /// Its label.
    pub label: String,
    /// Where it stands, or where it was when it fell, which may be one step off the board.
    pub cells: Vec<[isize; 2]>,
    /// How many cells it slid in the last move. All start at once and slide at one speed.
    pub distance: usize,
    /// `"hole"` or `"edge"`, once it has fallen.
    pub fell: Option<&'static str>,
}

/// Each piece of `start`, followed through the moves.
pub(super) fn follow(start: &Board, moves: &[Direction]) -> Vec<Piece> {
    let piece = |(label, cells): (&str, Vec<crate::Cell>)| {
        let cells = cells.iter().map(|cell| [cell.row as isize, cell.column as isize]).collect();
        Piece { label: label.into(), cells, distance: 0, fell: None }
    };
    let mut pieces: Vec<Piece> = start.pieces().map(piece).collect();
    let (mut board, mut in_reading_order) = (start.clone(), Vec::from_iter(0..pieces.len()));
    for &direction in moves {
        pieces.iter_mut().for_each(|piece| piece.distance = 0);
        for (slide, &index) in board.tilt(direction).iter().zip(&in_reading_order) {
            let piece = &mut pieces[index];
            (piece.distance, piece.fell) = (slide.distance(), slide.exit().map(|it| it.name()));
            let [down, right] =
                direction.step().map(|it| isize::from(it) * piece.distance as isize);
            piece.cells.iter_mut().for_each(|cell| *cell = [cell[0] + down, cell[1] + right]);
        }
        in_reading_order.retain(|&index| pieces[index].fell.is_none());
        in_reading_order.sort_by_key(|&index| pieces[index].cells[0]);
    }
    pieces
}
