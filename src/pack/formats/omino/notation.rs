//! What version 2 of the puzzle file adds: colours, the colours that fit each other, and groups.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{Colour, MOST_COLOURS, Membership, NEUTRAL};
use crate::text::{Block, is_rule, span};
use crate::{Cell, Copies, Error, Piece, Place, Result, Size, Supply, parse_number};

fn colour(word: &str) -> Result<Colour> {
    word.parse().ok().filter(|colour| (1..=MOST_COLOURS).contains(colour)).ok_or_else(|| {
        Error::invalid(format!("`{word:.80}` is no colour"))
            .with_help(format!("a colour is a number from 1 to {MOST_COLOURS}"))
    })
}

pub(super) fn count(text: &str) -> Result<usize> {
    parse_number(text).map(|count| usize::try_from(count).unwrap_or(usize::MAX))
}

/// Reads `1 on 1, 2 on 1`, or `none`.
pub(super) fn fits(text: &str) -> Result<BTreeSet<(Colour, Colour)>> {
    let pair = |pair: &str| match pair.split_whitespace().collect::<Vec<_>>()[..] {
        [piece, "on", board] => Ok((colour(piece)?, colour(board)?)),
        _ => Err(Error::invalid(format!("`{:.80}` is no pair of colours", pair.trim()))
            .with_help("write the piece's colour and then the board's, like `1 on 2`")),
    };
    text.split(',').filter(|_| text != "none").map(pair).collect()
}

/// Puts pieces into the groups of a list like `A B, C D:2`.
pub(super) fn grouped(supply: Supply, text: &str) -> Result<Supply> {
    let mut entries = Vec::from_iter(supply);
    let ranks = ranks_by_name(&entries);
    for (group, members) in (1..).zip(text.split(',')) {
        for member in members.split_whitespace() {
            let (name, copies) = match member.split_once(':') {
                Some((name, copies)) => (name, Some(count(copies)?)),
                None => (member, None),
            };
            let (piece, _) = &mut entries[ranks.get(name).ok_or_else(|| no_piece(name))?[0]];
            piece.join(Membership { group, copies })?;
        }
    }
    Ok(Supply::from_iter(entries))
}

/// Colours the pieces: each block has a piece's name and then a number for each cell of its box.
pub(super) fn painted<'a>(
    supply: Supply,
    blocks: impl Iterator<Item = Block<'a>>,
) -> Result<Supply> {
    let mut entries = Vec::from_iter(supply);
    let ranks = ranks_by_name(&entries);
    for block in blocks {
        let (heading, rows) = block.split_first();
        let name = heading.trim().strip_suffix(':').ok_or_else(|| {
            Error::invalid("colours follow the name of their piece")
                .with_help("write it in the line above, like `hook:`")
                .at(block.place())
        })?;
        for &rank in ranks.get(name).ok_or_else(|| no_piece(name).at(block.place()))? {
            let (piece, _) = &mut entries[rank];
            let shape = piece.shape();
            if shape.colours().next().is_some() {
                let error = Error::invalid(format!("the colours of {name} are given twice"));
                return Err(error.at(block.place()));
            }
            let colours = colours([rows], shape.size(), |cell| shape.colour(cell).is_some())?;
            let with_colour = |cell| colours.get(cell).copied().unwrap_or(NEUTRAL);
            let shape = shape.clone().painted(shape.cells().iter().map(with_colour).collect());
            *piece = piece.clone().painted(shape);
        }
    }
    Ok(Supply::from_iter(entries))
}

/// Reads a word for each cell of a box: a colour, or `.` for none. A new block or a line of dashes
/// starts the next layer.
pub(super) fn colours<'a>(
    blocks: impl IntoIterator<Item = Block<'a>>,
    size: Size,
    has_cell: impl Fn(Cell) -> bool,
) -> Result<BTreeMap<Cell, Colour>> {
    let (mut colours, mut rows, mut last) = (BTreeMap::new(), 0, None);
    let misfit = |place: Option<Place>| {
        let error = Error::invalid(format!("these colours do not make a box of {size}"))
            .with_help("write a number or `.` for each cell, with spaces between");
        place.into_iter().fold(error, Error::at)
    };
    for block in blocks {
        for (line, text) in (block.line..).zip(block.text.lines()) {
            let place = |part| Place::in_line(line, text, span(text, part));
            let is_between_layers = rows % size.rows == 0;
            if is_between_layers && is_rule(text) {
                continue;
            }
            let words: Vec<&str> = text.split_whitespace().collect();
            let is_early = line == block.line && !is_between_layers;
            if words.len() != size.columns || rows == size.layers * size.rows || is_early {
                return Err(misfit(Some(place(text))));
            }
            for (column, word) in words.into_iter().enumerate().filter(|&(_, word)| word != ".") {
                let cell = size.cell(rows * size.columns + column);
                if !has_cell(cell) {
                    let error = Error::invalid("this colour has no cell under it");
                    return Err(error.with_help("write `.` where there is none").at(place(word)));
                }
                colours.insert(cell, colour(word).map_err(|error| error.at(place(word)))?);
            }
            (rows, last) = (rows + 1, Some(place(text)));
        }
    }
    if rows == size.layers * size.rows { Ok(colours) } else { Err(misfit(last)) }
}

fn ranks_by_name(entries: &[(Piece, Copies)]) -> BTreeMap<String, Vec<usize>> {
    let mut ranks = BTreeMap::<String, Vec<usize>>::new();
    for (rank, (piece, _)) in entries.iter().enumerate() {
        ranks.entry(piece.name().into()).or_default().push(rank);
    }
    ranks
}

fn no_piece(name: &str) -> Error {
    Error::invalid(format!("the puzzle has no piece `{name:.80}`"))
}
