//! Which pieces there are: the part of a request that all jobs with a supply share.

use serde::Deserialize;

use super::context::Context;
use super::input::Input;
use super::wire::Point;
use crate::grid::{MOST_COPIES, MOST_PIECE_CELLS, MOST_PIECES};
use crate::pack::Puzzle;
use crate::setting::Setting;
use crate::text::{blocks, is_label, parse_list, read_pieces, too_many_pieces};
use crate::{Copies, Error, Lattice, Piece, Result, Shape, Supply};

/// The pieces of a request. Those that are named and those that are drawn are taken together.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pieces {
    /// The shape of the cells. The default is that of the puzzle file, or else squares.
    pub lattice: Option<Lattice>,
    /// Sets and pieces with their counts, like `tetrominoes:2,X:0-1`, and the names of presets.
    pub pieces: Option<String>,
    /// Drawn pieces, or a puzzle file.
    pub pieces_file: Option<Input>,
    /// Each connected part of a drawing in `pieces_file` is a piece.
    pub split: bool,
    /// Pieces by their cells. In JSON each is like `{"name": "hook", "cells": [[0, 0], [0, 1]]}`,
    /// and has from `least` to `most` copies. Both are 1 unless given, and `null` is no limit.
    pub(super) shapes: Option<Vec<Sent>>,
    /// Pieces may not be turned over.
    pub no_flip: bool,
    /// Pieces may not be turned round.
    pub no_rotate: bool,
}

impl Pieces {
    pub(super) fn are_given(&self) -> bool {
        self.pieces.is_some() || self.pieces_file.is_some() || self.shapes.is_some()
    }

    /// The pieces that are named, or else the `usual` ones, all on one lattice. If none is set, a
    /// puzzle file's pieces bring theirs.
    pub(super) fn supply(&self, usual: Supply, context: &Context) -> Result<Supply> {
        let supply = self.given(self.lattice.unwrap_or_default(), context)?.unwrap_or(usual);
        let mut lattices = supply.iter().map(|(piece, _)| piece.shape().lattice());
        let lattice = self.lattice.or_else(|| lattices.find(|&it| it != Lattice::Square));
        let on_it =
            |(piece, copies): (&Piece, _)| Ok((piece.on(lattice.unwrap_or_default())?, copies));
        Ok(self.restricted(supply.iter().map(on_it).collect::<Result<_>>()?))
    }

    /// The pieces that are named, if any are, still free to flip and turn.
    pub(super) fn given(&self, lattice: Lattice, context: &Context) -> Result<Option<Supply>> {
        if self.split && self.pieces_file.is_none() {
            let split = context.spell("split");
            return Err(Error::invalid(format!("{split} is for drawn pieces"))
                .with_help("name their file")
                .with(Setting::named("pieces_file")));
        }
        let listed = self.pieces.as_deref().map(|list| listed(list, lattice)).transpose();
        let listed = listed.map_err(context.blame("pieces"))?;
        let drawn =
            self.pieces_file.as_ref().map(|file| self.drawn(file, lattice, context)).transpose()?;
        let shapes = self.shapes.as_deref().map(|shapes| Sent::supply(shapes, lattice));
        let given = [listed, drawn, shapes.transpose().map_err(context.blame("shapes"))?];
        Ok(self.are_given().then(|| given.into_iter().flatten().flatten().collect()))
    }

    fn drawn(&self, file: &Input, lattice: Lattice, context: &Context) -> Result<Supply> {
        let mut doubts = Vec::new();
        let supply = file.parse(|text| match Puzzle::is_file(text) {
            true if self.split => {
                Err(Error::invalid("the pieces of a puzzle file cannot be split"))
            }
            true => Ok(text.parse::<Puzzle>()?.supply().clone()),
            false => read_pieces(blocks(text), lattice, self.split, &mut doubts),
        });
        doubts.into_iter().for_each(|doubt| context.doubt(file.name(), doubt));
        supply
    }

    /// The supply, with the limits on flipping and turning.
    pub(super) fn restricted(&self, mut supply: Supply) -> Supply {
        if self.no_flip {
            supply = supply.no_flip();
        }
        if self.no_rotate { supply.no_rotate() } else { supply }
    }
}

/// The puzzle file of the preset with this name.
pub(super) fn preset(word: &str) -> Option<&'static str> {
    Puzzle::presets().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, file)| file)
}

/// The pieces of a list, in which a preset's name stands for its pieces.
pub(super) fn listed(list: &str, lattice: Lattice) -> Result<Supply> {
    parse_list(1, list, 0..list.len(), lattice, &Puzzle::preset_pieces)
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Sent {
    name: String,
    cells: Vec<Point>,
    least: usize,
    most: Option<usize>,
}

impl Default for Sent {
    fn default() -> Self {
        Self { name: String::new(), cells: Vec::new(), least: 1, most: Some(1) }
    }
}

impl Sent {
    fn supply(all: &[Self], lattice: Lattice) -> Result<Supply> {
        let cells: usize = all.iter().map(|it| it.cells.len()).sum();
        if all.len() > MOST_PIECES || cells > MOST_PIECE_CELLS {
            return Err(too_many_pieces());
        }
        all.iter().map(|it| it.entry(lattice)).collect()
    }

    fn entry(&self, lattice: Lattice) -> Result<(Piece, Copies)> {
        let Self { name, cells, least, most } = self.clone();
        let refused = |fault: &str| Error::invalid(format!("piece `{name:.80}` {fault}"));
        if !is_label(&name) || name.trim_matches([' ', '.', '#', '@', ',', '/']).is_empty() {
            return Err(refused("needs a name of letters and digits"));
        }
        let shape = Shape::in_lattice(lattice, cells.iter().map(|point| point.cell));
        let shape = shape.ok_or_else(|| refused("has no cells, or one off the lattice"))?;
        if shape.size().volume() > MOST_PIECE_CELLS {
            return Err(refused(&format!(
                "is past the limit of {MOST_PIECE_CELLS} cells in its box"
            )));
        }
        let copies = match most {
            _ if most.unwrap_or(least) > MOST_COPIES => {
                return Err(refused("is past the limit of 10^9 copies"));
            }
            None => Copies::at_least(least),
            Some(most) if least <= most => Copies::between(least, most),
            Some(_) => return Err(refused("has `least` above `most`")),
        };
        Ok((Piece::new(name, shape), copies))
    }
}
