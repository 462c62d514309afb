//! Reads a file of any length, a paragraph at a time.

use std::io::Read;
use std::ops::ControlFlow;

use memchr::memchr_iter;

use super::find::{Finder, LONGEST_SOLUTION, Net};
use super::quick::Quick;
use super::{Labeller, Solution};
use crate::text::{Block, Decoder, blocks};
use crate::{Control, Error, Result};

/// Searching prose is slow, so endless text with no solution in it is refused early.
const LONGEST_PASSED_OVER: usize = 16 << 20;

impl Labeller {
    /// Finds the solutions in a file, and hands each to `each` in turn.
    ///
    /// The file may be in any encoding that [`read_text`](crate::read_text) takes, and a solution
    /// may be a grid, a table, a list or a line. Text that is clearly none is passed over. What looks
    /// like a solution and is not one reaches `each` as an error. Memory does not grow with the file.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let file = "Found at 10:42\n11222\n31112\n33332\n\n2, aabbb caaab ccccc\n";
    /// let mut report = Vec::new();
    /// omino::label::Labeller::default().read(file.as_bytes(), &omino::Control::new(), |found| {
    ///     report.push(found.map(|solution| solution.line()).map_err(|error| error.to_string()));
    ///     ControlFlow::Continue(())
    /// })?;
    /// let fault = "line 6, column 10: piece c has 6 cells; piece b, beside it, has 4";
    /// assert_eq!(report, [Ok(2), Err(fault.into())]);
    /// # Ok::<(), omino::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is not text, or holds nothing like a solution; or if `control`
    /// stops the work.
    pub fn read(
        &self,
        source: impl Read,
        control: &Control,
        mut each: impl FnMut(Result<&Solution>) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut stream = Stream {
            labeller: self,
            control,
            quick: Quick::new(self),
            each: &mut each,
            line: 1,
            found: 0,
            passed_over: 0,
            is_midway: false,
            opening: None,
            net: Net::default(),
        };
        match stream.read(Decoder::open(source)?) {
            Ok(()) | Err(Stop::Enough) => Ok(()),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

/// Why reading ends early.
pub(super) enum Stop {
    Enough,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Stream<'a> {
    labeller: &'a Labeller,
    control: &'a Control,
    quick: Option<Quick>,
    each: &'a mut dyn FnMut(Result<&Solution>) -> ControlFlow<()>,
    /// The number of the first unread line.
    line: usize,
    /// Solutions and faults so far.
    found: u64,
    /// Bytes since the last of them.
    passed_over: usize,
    /// Whether the unread text starts within a paragraph.
    is_midway: bool,
    /// The first paragraph and its line, to say what is wrong if nothing is found.
    opening: Option<(usize, String)>,
    net: Net,
}

impl Stream<'_> {
    fn read(&mut self, mut decoder: Decoder) -> Result<(), Stop> {
        let mut text = String::new();
        // How much of `text` is known to hold no blank line.
        let mut searched = 0;
        loop {
            let has_ended = !decoder.read_lines(&mut text)?;
            let (found, mut read) = (self.found, 0);
            loop {
                read += self.read_plain_grids(&text.as_bytes()[read..])?;
                let rest = &text[read..];
                let known = searched.max(read) - read;
                read += match blank_line(&rest[known..]) {
                    _ if rest.is_empty() => break,
                    Some(blank) => {
                        self.read_paragraph(&rest[..known + blank.start], true)?
                            + self.skip_line(blank.len())
                    }
                    None if has_ended => self.read_paragraph(rest, true)?,
                    None if rest.len() > 2 * LONGEST_SOLUTION => {
                        self.read_paragraph(rest, false)?
                    }
                    None => break,
                };
            }
            text.drain(..read);
            searched = text.len();
            self.passed_over = if self.found > found { 0 } else { self.passed_over + read };
            if self.passed_over > LONGEST_PASSED_OVER {
                return Err(Error::invalid(
                    "found no solution in 16 MiB of text, which is the limit",
                )
                .with_help("if solutions follow, cut out the text before them")
                .into());
            }
            if has_ended {
                self.haul_net()?;
                return if self.found == 0 { self.read_opening() } else { Ok(()) };
            }
            self.control.report(self.found, "solutions", None)?;
        }
    }

    /// Reports what is like a solution in the text passed over so far.
    fn haul_net(&mut self) -> Result<(), Stop> {
        for fault in self.net.haul(self.labeller, self.control)? {
            self.found += 1;
            proceed((self.each)(Err(fault)))?;
        }
        Ok(())
    }

    fn skip_line(&mut self, length: usize) -> usize {
        self.line += 1;
        length
    }

    /// Reads plain grids and empty lines for as long as there are any, and returns their length.
    fn read_plain_grids(&mut self, text: &[u8]) -> Result<usize, Stop> {
        let mut read = 0;
        while !self.is_midway {
            if text.get(read) == Some(&b'\n') {
                read += self.skip_line(1);
                continue;
            }
            let quick = self.quick.as_mut().and_then(|quick| quick.read(&text[read..], self.line));
            let Some((solution, length)) = quick else { break };
            if !self.net.is_empty() {
                self.haul_net()?;
                continue;
            }
            (read, self.line, self.found) =
                (read + length, self.line + solution.size.rows + 1, self.found + 1);
            proceed((self.each)(Ok(solution)))?;
        }
        Ok(read)
    }

    /// Reads lines with no blank one among them, and returns the length of what it has dealt with.
    /// Unless they are the whole paragraph, the last of them are left for the next call.
    fn read_paragraph(&mut self, text: &str, is_whole: bool) -> Result<usize, Stop> {
        if self.opening.is_none() && !text.is_empty() && text.len() <= LONGEST_SOLUTION {
            self.opening = Some((self.line, text.to_owned()));
        }
        let mut finder = Finder::new(self.labeller, self.control, Block { line: self.line, text });
        let read = finder.search(is_whole, &mut |finding| {
            self.haul_net()?;
            self.found += 1;
            proceed(match finding {
                Ok(solution) => (self.each)(Ok(&solution)),
                Err(error) => (self.each)(Err(error)),
            })
        })?;
        self.net.catch(&finder)?;
        self.line += memchr_iter(b'\n', &text.as_bytes()[..read]).count();
        self.is_midway = !is_whole;
        Ok(read)
    }

    /// With nothing else in the file, even an unlikely grid is meant as a solution.
    fn read_opening(&mut self) -> Result<(), Stop> {
        const HELP: &str = "write a solution as a grid of labels, with a line for each row";
        let (line, text) = self.opening.take().unwrap_or_default();
        let block =
            blocks(&text).next().map(|block| Block { line: line + block.line - 1, ..block });
        let drawing = block.map(|block| (block.line, block.drawing(crate::text::Rows::Rectangle)));
        let Some((line, drawing)) = drawing else {
            return Err(Error::invalid("found no solution").with_help(HELP).into());
        };
        let is_grid = drawing.as_ref().is_ok_and(|drawing| drawing.size().rows > 1);
        match drawing.and_then(|drawing| self.labeller.label(&drawing)) {
            Ok(solution) => proceed((self.each)(Ok(&Solution { line, ..solution }))),
            Err(fault) => {
                let help = fault.help().filter(|_| is_grid).unwrap_or(HELP);
                let mut error = Error::invalid(format!("found no solution: {}", fault.message()));
                if let Some(place) = fault.place() {
                    error = error.at(place.clone());
                }
                Err(error.with_help(help).into())
            }
        }
    }
}

fn proceed(flow: ControlFlow<()>) -> Result<(), Stop> {
    flow.continue_value().ok_or(Stop::Enough)
}

/// The bytes of the first blank line, with its end.
fn blank_line(text: &str) -> Option<std::ops::Range<usize>> {
    let blank = text.split_inclusive('\n').find(|line| line.trim_start().is_empty())?;
    Some(crate::text::span(text, blank))
}
