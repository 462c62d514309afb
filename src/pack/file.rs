//! The puzzle file: a board, its pieces and its options in one text.

use std::ops::Range;
use std::str::FromStr;

use super::board::{Board, Use};
use super::formats::notation;
use super::marks::Marks;
use super::puzzle::Puzzle;
use crate::text::{Block, blocks, drawn_pieces, parse_list};
use crate::{Cell, Error, Lattice, Place, Result, Supply};

const HEADING: &str = "omino-puzzle";
const LATEST_VERSION: u32 = 2;
const SETTINGS: [&str; 9] =
    ["title", "board", "cells", "pieces", "options", "max-gaps", "fits", "groups", "lattice"];
const SECTIONS: [&str; 5] = ["[board]", "[pieces]", "[captions]", "[colours]", "[piece-colours]"];
/// How many of each version 1 has.
const FIRST_SETTINGS: usize = 5;
const FIRST_SECTIONS: usize = 3;

const PRESETS: [(&str, &str); 9] = [
    ("bedlam", include_str!("presets/bedlam.omino")),
    ("calendar", include_str!("presets/calendar.omino")),
    ("calendar-weekday", include_str!("presets/calendar-weekday.omino")),
    ("genius-square", include_str!("presets/genius-square.omino")),
    ("iq-puzzler-pro", include_str!("presets/iq-puzzler-pro.omino")),
    ("kanoodle", include_str!("presets/kanoodle.omino")),
    ("kanoodle-pyramid", include_str!("presets/kanoodle-pyramid.omino")),
    ("scott", include_str!("presets/scott.omino")),
    ("soma", include_str!("presets/soma.omino")),
];

impl Puzzle {
    /// The built-in puzzles: each name, with the text of its puzzle file.
    pub fn presets() -> impl Iterator<Item = (&'static str, &'static str)> {
        PRESETS.into_iter()
    }

    /// The pieces of the preset with this name.
    pub(crate) fn preset_pieces(name: &str) -> Option<Supply> {
        let (_, file) = Self::presets().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(file.parse::<Self>().ok()?.supply().clone())
    }

    /// The value of a setting, such as `title`, in a puzzle file.
    pub(crate) fn setting_in<'a>(text: &'a str, name: &str) -> Option<&'a str> {
        File::read(text).ok()?.settings[position(&SETTINGS, name)?].map(Line::value)
    }

    /// Whether a text is meant as a puzzle file, and not as the drawing of a board.
    pub fn is_file(text: &str) -> bool {
        lines(text)
            .find(|line| !line.is_idle())
            .is_some_and(|line| line.content().starts_with(HEADING))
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

/// What a file gives for each of `SETTINGS` and `SECTIONS`.
#[derive(Default)]
struct File<'a> {
    version: u32,
    settings: [Option<Line<'a>>; SETTINGS.len()],
    sections: [Option<Section<'a>>; SECTIONS.len()],
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// The text after this line.
    rest: &'a str,
}

#[derive(Clone, Copy)]
struct Section<'a> {
    heading: Line<'a>,
    text: &'a str,
}

impl<'a> File<'a> {
    fn read(text: &'a str) -> Result<Self> {
        let mut lines = lines(text).filter(|line| !line.is_idle());
        let mut file = Self { version: version(lines.next())?, ..Self::default() };
        let mut open_section: Option<usize> = None;
        for line in lines {
            let is_repeat = if let Some(at) = position(&SECTIONS, line.content()) {
                if let Some(section) =
                    open_section.replace(at).and_then(|open| file.sections[open].as_mut())
                {
                    section.text =
                        &section.text[..line.text.as_ptr().addr() - section.text.as_ptr().addr()];
                }
                file.sections[at].replace(Section { heading: line, text: line.rest }).is_some()
            } else if open_section.is_some()
                && line.setting().is_some_and(|at| at < FIRST_SETTINGS || file.version > 1)
            {
                let error = Error::invalid("this setting is inside a section");
                return Err(line.blame(error.with_help("move it above the first section")));
            } else if open_section.is_some() && !line.is_like_a_heading() {
                false
            } else {
                let Some(at) = line.setting() else {
                    let help = format!(
                        "the settings are {}:, and the sections {}",
                        SETTINGS.join(":, "),
                        SECTIONS.join(", ")
                    );
                    return Err(
                        line.blame(Error::invalid("this is no setting or section").with_help(help))
                    );
                };
                file.settings[at].replace(line).is_some()
            };
            if is_repeat {
                return Err(line.blame(
                    Error::invalid("this is given twice").with_help("keep one of the two"),
                ));
            }
        }
        let headings = file.sections[FIRST_SECTIONS..].iter().flatten().map(|it| &it.heading);
        let mut later = file.settings[FIRST_SETTINGS..].iter().flatten().chain(headings);
        if let Some(line) = later.next().filter(|_| file.version == 1) {
            let error = Error::invalid("version 1 of the puzzle file does not have this");
            return Err(line.blame(error.with_help(format!("start the file with `{HEADING} 2`"))));
        }
        Ok(file)
    }
}

fn version(heading: Option<Line>) -> Result<u32> {
    let line = heading.unwrap_or(Line { number: 1, text: "", rest: "" });
    let error = match line.content().strip_prefix(HEADING).map(|it| it.trim().parse()) {
        Some(Ok(version @ 1..=LATEST_VERSION)) => return Ok(version),
        Some(Ok(version)) => Error::invalid(format!(
            "this puzzle file has version {version}; this omino reads up to version {LATEST_VERSION}"
        ))
        .with_help("use a later omino"),
        _ => Error::invalid(format!("a puzzle file starts with the line `{HEADING} 1`")),
    };
    Err(line.blame(error))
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
                    let start = word.as_ptr().addr() - text.as_ptr().addr();
                    return Err(Error::invalid("this caption has no cell of the board under it")
                        .with_help("write `.` where the board has no cell")
                        .at(Place::in_line(block.line + row, text, start..start + word.len())));
                }
                captions.push((cell, word.to_owned()));
            }
        }
    }
    Ok(captions)
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    (1..).map_while(move |number| {
        let line = rest.split_inclusive('\n').next()?;
        rest = &rest[line.len()..];
        Some(Line { number, text: line.trim_end(), rest })
    })
}

fn position(words: &[&str], word: &str) -> Option<usize> {
    words.iter().position(|known| known.eq_ignore_ascii_case(word))
}

impl<'a> Line<'a> {
    fn content(self) -> &'a str {
        self.text.trim_start()
    }

    fn is_idle(self) -> bool {
        self.content().is_empty() || self.content().starts_with("//")
    }

    fn setting(self) -> Option<usize> {
        position(&SETTINGS, self.content().split_once(':')?.0.trim())
    }

    fn is_like_a_heading(self) -> bool {
        let word = self.content().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        word.is_some_and(|word| word.len() > 1 && word.bytes().all(|it| it.is_ascii_alphabetic()))
    }

    fn value_span(self) -> Range<usize> {
        let value = self.text.split_once(':').map_or(self.text, |(_, value)| value).trim_start();
        self.text.len() - value.len()..self.text.len()
    }

    fn value(self) -> &'a str {
        &self.text[self.value_span()]
    }

    fn parse<T>(self, parse: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
        parse(self.value()).map_err(|error| self.blame(error))
    }

    fn blame(self, error: Error) -> Error {
        let start = self.text.len() - self.content().len();
        error.at(Place::in_line(self.number, self.text, start..self.text.len()))
    }
}

impl<'a> Section<'a> {
    /// The drawings, less the comments above and below each.
    fn blocks(self) -> impl Iterator<Item = Block<'a>> {
        blocks(self.text).filter_map(move |block| {
            let mut content = lines(block.text).filter(|line| !line.is_idle());
            let first = content.next()?;
            let end = block.text.len() - content.last().unwrap_or(first).rest.len();
            let start = first.text.as_ptr().addr() - block.text.as_ptr().addr();
            let line = self.heading.number + block.line + first.number - 1;
            Some(Block { line, text: &block.text[start..end] })
        })
    }

    /// Puts an error that has no place of its own at the heading.
    fn blame(self, error: Error) -> Error {
        if error.place().is_some() { error } else { self.heading.blame(error) }
    }
}
