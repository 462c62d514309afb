//! Cuts a puzzle file into its version, its `name: value` settings and its `[sections]`.

use std::ops::Range;

use crate::text::{Block, blocks, span};
use crate::{Error, Place, Result};

const HEADING: &str = "omino-puzzle";
const LATEST_VERSION: u32 = 2;
const SETTINGS: [&str; 9] =
    ["title", "board", "cells", "pieces", "options", "max-gaps", "fits", "groups", "lattice"];
const SECTIONS: [&str; 5] = ["[board]", "[pieces]", "[captions]", "[colours]", "[piece-colours]"];
/// How many of each version 1 has.
const FIRST_SETTINGS: usize = 5;
const FIRST_SECTIONS: usize = 3;

/// What a file gives for each of `SETTINGS` and `SECTIONS`.
#[derive(Default)]
pub(super) struct File<'a> {
    pub version: u32,
    pub settings: [Option<Line<'a>>; SETTINGS.len()],
    pub sections: [Option<Section<'a>>; SECTIONS.len()],
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The text after this line.
    rest: &'a str,
}

#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    heading: Line<'a>,
    text: &'a str,
}

impl<'a> File<'a> {
    pub fn is_one(text: &str) -> bool {
        let first = lines(text).find(|line| !line.is_idle());
        first.is_some_and(|line| line.content().starts_with(HEADING))
    }

    pub fn setting(&self, name: &str) -> Option<&'a str> {
        self.settings[position(&SETTINGS, name)?].map(Line::value)
    }

    pub fn read(text: &'a str) -> Result<Self> {
        let mut lines = lines(text).filter(|line| !line.is_idle());
        let mut file = Self { version: version(lines.next())?, ..Self::default() };
        let mut open_section: Option<usize> = None;
        for line in lines {
            let is_repeat = if let Some(at) = position(&SECTIONS, line.content()) {
                if let Some(section) =
                    open_section.replace(at).and_then(|open| file.sections[open].as_mut())
                {
                    section.text = &section.text[..span(section.text, line.text).start];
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

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    (1..).map_while(move |number| {
        let line = rest.split_inclusive('\n').next()?;
        rest = &rest[line.len()..];
        Some(Line { number, text: line.trim_end(), rest })
    })
}

pub(super) fn position(words: &[&str], word: &str) -> Option<usize> {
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

    pub fn value_span(self) -> Range<usize> {
        let value = self.text.split_once(':').map_or(self.text, |(_, value)| value).trim_start();
        self.text.len() - value.len()..self.text.len()
    }

    pub fn value(self) -> &'a str {
        &self.text[self.value_span()]
    }

    pub fn parse<T>(self, parse: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
        parse(self.value()).map_err(|error| self.blame(error))
    }

    pub fn blame(self, error: Error) -> Error {
        let start = self.text.len() - self.content().len();
        error.at(Place::in_line(self.number, self.text, start..self.text.len()))
    }
}

impl<'a> Section<'a> {
    /// The drawings, less the comments above and below each.
    pub fn blocks(self) -> impl Iterator<Item = Block<'a>> {
        blocks(self.text).filter_map(move |block| {
            let mut content = lines(block.text).filter(|line| !line.is_idle());
            let first = content.next()?;
            let end = block.text.len() - content.last().unwrap_or(first).rest.len();
            let start = span(block.text, first.text).start;
            let line = self.heading.number + block.line + first.number - 1;
            Some(Block { line, text: &block.text[start..end] })
        })
    }

    /// Puts an error that has no place of its own at the heading.
    pub fn blame(self, error: Error) -> Error {
        if error.place().is_some() { error } else { self.heading.blame(error) }
    }
}
