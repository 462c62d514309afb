//! Makes a puzzle of the settings and sections of its file.

use std::str::FromStr;

use super::file::{File, Line, Section, position};
use super::notation;
use crate::pack::board::{Board, Use};
use crate::pack::marks::Marks;
use crate::pack::puzzle::Puzzle;
use crate::text::{drawn_pieces, parse_list, span};
use crate::{Cell, Error, Lattice, Place, Result, Supply};

impl Puzzle {
    /// The value of a setting, such as `title`, in a puzzle file.
    pub(crate) fn setting_in<'a>(text: &'a str, name: &str) -> Option<&'a str> {
        File::read(text).ok()?.setting(name)
    }

    /// Whether a text is meant as a puzzle file, and not as the drawing of a board.
    pub fn is_file(text: &str) -> bool {
        File::is_one(text)
    }
}

/// Reads a puzzle file.
///
/// ```
/// let puzzle: omino::pack::Puzzle = "
///     omino-puzzle 1
///     board: 4x4
///     pieces: T4:4
/// ".parse()?;
/// assert!(puzzle.solve(0, &omino::Control::new())?.is_some());
/// # Ok::<(), omino::Error>(())
/// ```
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let File {
            version,
            settings: [_, size, cells, listed, options, max_gaps, fits, groups, lattice],
            sections: [drawn_board, drawn, captions, colours, piece_colours],
        } = File::read(text)?;
        let lattice =
            lattice.map(|line| line.parse(lattice_named)).transpose()?.unwrap_or_default();
        let mut board = match (size, drawn_board) {
            (Some(_), None) if let Some(cells) = cells => {
                return Err(cells.blame(Error::invalid("`cells:` is for a drawing under [board]")));
            }
            (Some(size), None) => size.parse(|word| {
                Board::named(word, lattice).unwrap_or_else(|| word.parse().and_then(Board::new))
            })?,
            (None, Some(drawing)) => Board::read(drawing.blocks(), cells.map(Line::value), lattice)
                .map_err(|it| drawing.blame(it))?,
            (Some(size), Some(_)) => {
                let error = Error::invalid("the board is given twice")
                    .with_help("keep its size or its drawing");
                return Err(size.blame(error));
            }
            (None, None) => {
                return Err(Error::invalid("the puzzle has no board")
                    .with_help("add a line like `board: 6x10`, or a drawing under [board]"));
            }
        };
        let mut marks = Marks {
            max_gaps: max_gaps.map(|line| line.parse(notation::count)).transpose()?,
            fits: fits.map(|line| line.parse(notation::fits)).transpose()?,
            ..Marks::default()
        };
        if version > 1 && !cells.is_some_and(|line| line.value().contains('+')) {
            let is_optional = |&cell: &Cell| board.label(cell) == Some("+");
            marks.optional = board.size().cells().filter(is_optional).collect();
            marks.optional.iter().for_each(|&cell| board.uses[cell] = Use::ToFill);
        }
        if let Some(section) = colours {
            marks.colours =
                notation::colours(section.blocks(), board.size(), |it| board.contains(it))
                    .map_err(|it| section.blame(it))?;
        }
        if let Some(section) = captions {
            board.captions = read_captions(section, &board)?;
        }

        let mut supply = match (listed, drawn) {
            (Some(line), _) => parse_list(
                line.number,
                line.text,
                line.value_span(),
                lattice,
                &Self::preset_pieces,
            )?,
            (None, Some(_)) => Supply::default(),
            (None, None) => Supply::pentominoes(),
        };
        if let Some(section) = drawn {
            supply.extend(drawn_pieces(section.blocks(), lattice).map_err(|it| section.blame(it))?);
        }
        if let Some(section) = piece_colours {
            supply = notation::painted(supply, section.blocks()).map_err(|it| section.blame(it))?;
        }
        if let Some(line) = groups {
            supply = line.parse(|groups| notation::grouped(supply, groups))?;
        }
        let mut gaps = false;
        for (line, option) in
            options.iter().flat_map(|line| line.value().split(',').map(move |it| (line, it)))
        {
            match option.trim() {
                "gaps" => gaps = true,
                "no-flip" => supply = supply.no_flip(),
                "no-rotate" => supply = supply.no_rotate(),
                "labelled" if version > 1 => supply = supply.labelled(),
                "merge-mirrors" if version > 1 => marks.merges_mirror_images = true,
                unknown => {
                    let error = Error::invalid(format!("there is no option `{unknown:.80}`"));
                    let help = "the options are gaps, no-flip, no-rotate and, in version 2, \
                                labelled and merge-mirrors";
                    return Err(line.blame(error.with_help(help)));
                }
            }
        }
        board = board.on(lattice)?;
        board.marks = marks.into();
        Ok(Self::new(board, supply)?.gaps(gaps))
    }
}

fn lattice_named(name: &str) -> Result<Lattice> {
    let names = Lattice::ALL.map(|lattice| lattice.geometry().name);
    position(&names, name).map(|rank| Lattice::ALL[rank]).ok_or_else(|| {
        Error::invalid(format!("there is no lattice `{name:.80}`"))
            .with_help(format!("the lattices are {}", names.join(", ")))
    })
}

/// Reads words laid out as the board is, with `.` for a cell that has no caption.
fn read_captions(section: Section, board: &Board) -> Result<Vec<(Cell, String)>> {
    let mut captions = Vec::new();
    for (layer, block) in section.blocks().enumerate() {
        for (row, text) in block.text.lines().enumerate() {
            for (column, word) in
                text.split_whitespace().enumerate().filter(|&(_, word)| word != ".")
            {
                let cell = Cell { layer, row, column };
                if !board.contains(cell) {
                    return Err(Error::invalid("this caption has no cell of the board under it")
                        .with_help("write `.` where the board has no cell")
                        .at(Place::in_line(block.line + row, text, span(text, word))));
                }
                captions.push((cell, word.to_owned()));
            }
        }
    }
    Ok(captions)
}
