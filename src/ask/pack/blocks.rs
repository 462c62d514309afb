//! Blocked cells, named as on the dice of the Genius Square.

use crate::pack::Board;
use crate::setting::Setting;
use crate::text::span;
use crate::{Cell, Error, Place, Result};

const MOST_SUGGESTED: usize = 12;

/// Blocks the cells of a list like `A1,C4`. Spaces may part the names too.
pub(super) fn block(mut board: Board, names: &str) -> Result<Board> {
    let size = board.size();
    let last = Cell::from_axes(size.axes().map(|side| side - 1));
    let first = if size.is_flat() { "A1" } else { "1A1" };
    let order = if size.is_flat() { "" } else { "the layer, then " };
    let help = format!(
        "give {order}the row's letter and the column's number, from {first} to {}",
        name(last, size.is_flat())
    );
    for word in names.split([',', ' ']).filter(|word| !word.is_empty()) {
        board = cell(word, size.is_flat())
            .ok_or_else(|| Error::invalid(format!("`{word:.80}` does not name a cell")))
            .and_then(|cell| board.block(cell))
            .map_err(|error| error.with_help(&help).at(Place::in_text(names, span(names, word))))?;
    }
    Ok(board)
}

/// For a position that does not fit: if it just lacks a few cells, says how to block those.
pub(super) fn suggest(error: Error, board: &Board, position: &Board) -> Error {
    let lacks = |&cell: &Cell| board.is_open(cell) && position.label(cell) == Some("#");
    let lacking: Vec<Cell> = board.cells().filter(lacks).collect();
    if !(1..=MOST_SUGGESTED).contains(&lacking.len()) || board.captions().next().is_some() {
        return error;
    }
    let cells = board.blocked().chain(lacking);
    let names: Vec<String> = cells.map(|cell| name(cell, board.size().is_flat())).collect();
    error
        .with_help("if the cells drawn as `#` are taken")
        .with(Setting::to("block", names.join(",")))
}

/// After row Z come AA, AB and so on.
fn cell(word: &str, is_flat: bool) -> Option<Cell> {
    let (layer, rest) = word.split_at(word.find(|it: char| it.is_ascii_alphabetic())?);
    let (letters, column) = rest.split_at(rest.find(|it: char| !it.is_ascii_alphabetic())?);
    let row = letters.bytes().try_fold(0usize, |row, letter| {
        row.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
    })?;
    let from_one = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
    let layer = if is_flat && layer.is_empty() { 0 } else { from_one(layer)? };
    Some(Cell { layer, row: row - 1, column: from_one(column)? })
}

fn name(cell: Cell, is_flat: bool) -> String {
    let (mut name, mut row) = ((cell.column + 1).to_string(), cell.row + 1);
    while row > 0 {
        name.insert(0, char::from(b'A' + ((row - 1) % 26) as u8));
        row = (row - 1) / 26;
    }
    if is_flat { name } else { format!("{}{name}", cell.layer + 1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back() {
        for (word, axes) in [("A1", [0, 0, 0]), ("Z9", [0, 25, 8]), ("2AB12", [1, 27, 11])] {
            let (named, is_flat) = (Cell::from_axes(axes), axes[0] == 0);
            assert_eq!((cell(word, is_flat), name(named, is_flat)), (Some(named), word.into()));
        }
        for word in ["A0", "1A", "A", "7", "A1B", "é1", "0A1", &"Z".repeat(30)] {
            assert_eq!(cell(word, true), None, "{word}");
        }
    }
}
