//! Reads a file of any length, a paragraph at a time.

use std::io::Read;
use std::mem::take;
use std::ops::{ControlFlow, Range};

use memchr::memchr_iter;

use super::labeller::Labeller;
use super::layers::{Layer, Layers, Reading};
use super::paragraph::{Claim, LONGEST_SOLUTION, Paragraph, Rule};
use super::quick::{Quick, Taken};
use super::records::{self, Record};
use super::solution::Solution;
use super::{exact, salvage, staggered, titles, walls};
use crate::setting::Setting;
use crate::text::{self, Block, Decoder, Doubt, Rows, layers, span};
use crate::{Control, Error, Result};

/// The rules that take lines as they stand. What they leave goes to [`salvage::RULES`].
const RULES: [Rule; 5] =
    [walls::find, titles::find, exact::one_a_line, exact::strips, exact::whole];
/// Searching prose is slow, so endless text with no solution in it is refused early.
const LONGEST_PASSED_OVER: usize = 16 << 20;

/// What reading comes upon.
pub(crate) enum Found<'a> {
    Solution(&'a Solution),
    Fault(Error),
    /// Boxed, so that a solution is handed on in registers.
    Doubt(Box<Doubt>),
}

impl Labeller {
    /// Finds the solutions in a file, and hands each to `each` in turn.
    ///
    /// The file may be in any encoding that [`read_text`](crate::read_text) takes, and a solution
    /// may be a grid, a table, a list, a line, a drawing of walls or the layers of a solid. Text that is clearly none is passed over. What looks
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
        self.read_all(Decoder::open(source)?, control, &mut |found| match found {
            Found::Solution(solution) => each(Ok(solution)),
            Found::Fault(error) => each(Err(error)),
            Found::Doubt(_) => ControlFlow::Continue(()),
        })
    }

    /// As [`read`](Self::read), with the doubts too.
    pub(crate) fn read_all(
        &self,
        decoder: Decoder,
        control: &Control,
        each: &mut dyn FnMut(Found) -> ControlFlow<()>,
    ) -> Result<()> {
        let (quick, out) = (Quick::new(self), Out { each, found: 0, doubts: Vec::new() });
        let (layers, opening, flat_rows) = Default::default();
        let mut stream = Stream {
            labeller: self,
            control,
            quick,
            out,
            line: 1,
            blank_lines: 0,
            is_set_apart: false,
            is_midway: false,
            layers,
            flat_rows,
            record: None,
            opening,
        };
        match stream.read(decoder) {
            Ok(()) | Err(Stop::Enough) => Ok(()),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

/// Why reading ends early.
enum Stop {
    Enough,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Out<'a> {
    each: &'a mut dyn FnMut(Found) -> ControlFlow<()>,
    /// Solutions and faults so far.
    found: u64,
    /// Doubts wait for the first of those: if there is none, the error says enough.
    doubts: Vec<Doubt>,
}

impl Out<'_> {
    fn send(&mut self, found: Found) -> Result<(), Stop> {
        match found {
            Found::Doubt(doubt) if self.found == 0 => {
                self.doubts.push(*doubt);
                return Ok(());
            }
            Found::Doubt(_) => {}
            _ => self.found += 1,
        }
        if !self.doubts.is_empty() {
            take(&mut self.doubts).into_iter().try_for_each(|it| self.doubt(it))?;
        }
        (self.each)(found).continue_value().ok_or(Stop::Enough)
    }

    fn doubt(&mut self, doubt: Doubt) -> Result<(), Stop> {
        self.send(Found::Doubt(Box::new(doubt)))
    }

    fn outcome(&mut self, outcome: Result<Solution>) -> Result<(), Stop> {
        match outcome {
            Ok(solution) => self.send(Found::Solution(&solution)),
            Err(error) => self.send(Found::Fault(error)),
        }
    }
}

struct Stream<'a> {
    labeller: &'a Labeller,
    control: &'a Control,
    quick: Option<Quick>,
    out: Out<'a>,
    /// The number of the first unread line, and how many blank ones are just before it.
    line: usize,
    blank_lines: usize,
    /// Whether two blank lines have come after a solution, as they do between solids.
    is_set_apart: bool,
    /// Whether the unread text starts within a paragraph.
    is_midway: bool,
    layers: Layers,
    /// The lines of the last paragraph with a flat solution. More of its kind are no layers.
    flat_rows: Option<usize>,
    /// The row of a table that had the last solution.
    record: Option<Record>,
    /// The first paragraph and its line, to say what is wrong if nothing is found.
    opening: Option<(usize, String)>,
}

impl Stream<'_> {
    fn read(&mut self, mut decoder: Decoder) -> Result<(), Stop> {
        // `searched` is how much of `text` is known to hold no blank line.
        let (mut text, mut searched, mut passed_over) = (String::new(), 0, 0);
        loop {
            let has_ended = match decoder.read_lines(&mut text) {
                Ok(has_more) => !has_more,
                Err(error) => return self.release(false).and(Err(error.into())),
            };
            let (found, mut read) = (self.out.found, 0);
            loop {
                let plain = &text[read..][..self.read_plain_grids(&text.as_bytes()[read..])?];
                self.record = plain.trim_end().lines().next_back().map_or(self.record, Record::of);
                read += plain.len();
                let rest = &text[read..];
                let known = searched.max(read) - read;
                read += match blank_line(&rest[known..]) {
                    _ if rest.is_empty() => break,
                    Some(blank) => {
                        let length = self.read_paragraph(&rest[..known + blank.start], true)?;
                        (self.line, self.blank_lines) = (self.line + 1, self.blank_lines + 1);
                        length + blank.len()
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
            passed_over = if self.out.found > found { 0 } else { passed_over + read };
            if passed_over > LONGEST_PASSED_OVER {
                return Err(Error::invalid(
                    "found no solution in 16 MiB of text, which is the limit",
                )
                .with_help("if solutions follow, cut out the text before them")
                .into());
            }
            if has_ended {
                self.release(false)?;
                return if self.out.found == 0 { self.read_opening() } else { Ok(()) };
            }
            self.control.report(self.out.found, "solutions", None)?;
        }
    }

    /// Reads plain solutions and empty lines for as long as there are any, and returns their length.
    fn read_plain_grids(&mut self, text: &[u8]) -> Result<usize, Stop> {
        let mut read = 0;
        while self.layers.held.is_empty()
            && let Some(quick) = &mut self.quick
        {
            let rest = &text[read..];
            if !self.is_midway && rest.first() == Some(&b'\n') {
                (read, self.line, self.blank_lines) =
                    (read + 1, self.line + 1, self.blank_lines + 1);
                continue;
            }
            let is_flat = self.flat_rows.is_some() && self.blank_lines < 2;
            let grid = (!self.is_midway).then(|| quick.grid(rest, self.line, is_flat)).flatten();
            let Some(Taken { bytes, lines }) = grid.or_else(|| quick.line(rest, self.line)) else {
                break;
            };
            if self.labeller.size.is_some_and(|size| size != quick.solution.size) {
                break;
            }
            let lines = usize::from(lines);
            (read, self.line) = (read + usize::from(bytes), self.line + lines);
            (self.blank_lines, self.flat_rows) = (usize::from(lines > 1), Some((lines - 1).max(1)));
            self.out.send(Found::Solution(&quick.solution))?;
        }
        Ok(read)
    }

    /// Reads lines with no blank one among them, and returns the length of what it has dealt with.
    /// Unless they are the whole paragraph, the last of them are left for the next call.
    fn read_paragraph(&mut self, text: &str, is_whole: bool) -> Result<usize, Stop> {
        if text.is_empty() {
            self.is_midway = false;
            return Ok(0);
        }
        let block = Block { line: self.line, text };
        if self.opening.is_none() && text.len() <= LONGEST_SOLUTION {
            self.opening = Some((self.line, text.to_owned()));
        }
        if take(&mut self.blank_lines) > 1 {
            self.is_set_apart |= self.out.found > 0 || !self.layers.held.is_empty();
            self.release(true)?;
        }
        let may_be_layer = is_whole
            && !self.is_midway
            && !self.labeller.set.lattice.is_staggered()
            && self
                .labeller
                .size
                .map_or(self.flat_rows != Some(text.lines().count()), |it| !it.is_flat());
        let layer = may_be_layer.then(|| Layer::read(self.labeller, block)).flatten();
        if !layer.as_ref().is_some_and(|layer| self.layers.fits(layer)) {
            self.release(false)?;
        }
        let read = match layer.map(|layer| self.layers.push(self.labeller, layer)) {
            Some(true) => self.release(false).map(|()| text.len())?,
            Some(false) => text.len(),
            None => self.search(block, is_whole)?,
        };
        self.line += memchr_iter(b'\n', &text.as_bytes()[..read]).count();
        self.is_midway = !is_whole;
        Ok(read)
    }

    /// Reads the paragraphs that were held back. At the end of a group, the next may be a solid.
    fn release(&mut self, ends_group: bool) -> Result<(), Stop> {
        let layers = take(&mut self.layers);
        match layers.read(self.labeller, self.is_set_apart) {
            Reading::Solid(outcome) => self.out.outcome(outcome)?,
            Reading::Flat(doubt) => {
                doubt.into_iter().try_for_each(|doubt| self.out.doubt(doubt))?;
                for layer in &layers.held {
                    self.search(layer.paragraph(), true)?;
                }
            }
        }
        self.flat_rows = self.flat_rows.filter(|_| !ends_group);
        Ok(())
    }

    fn search(&mut self, block: Block, is_whole: bool) -> Result<usize, Stop> {
        let lines: Vec<&str> = block.text.lines().collect();
        let mut paragraph = Paragraph::new(self.labeller, self.control, block);
        let mut claims = match self.labeller.set.lattice.is_staggered() {
            true => paragraph.claim(&lines, staggered::RULES),
            false => paragraph.claim(&lines, RULES.into_iter().chain(salvage::RULES)),
        };
        self.control.check()?;
        let is_valid = |claim: &Claim| claim.findings.iter().any(|finding| finding.outcome.is_ok());
        let mut end = lines.len();
        if !is_whole {
            // The last solution may have more rows to come, so go on from the one before it.
            let safe = paragraph.line_index(block.text.len() - LONGEST_SOLUTION) + 1;
            let settled = claims.iter().rev().filter(|claim| is_valid(claim)).nth(1);
            let begun = || claims.iter().rfind(|claim| claim.lines.start < safe);
            end = settled.map_or_else(
                || begun().map_or(safe, |it| safe.max(it.lines.end)),
                |it| it.lines.end,
            );
            claims.retain(|claim| claim.lines.end <= end);
        }
        if claims.iter().any(is_valid) {
            self.flat_rows = Some(lines.len());
        }
        records::doubt_gaps(&mut claims, &lines[..end], block.line, &mut self.record);
        for mut claim in claims {
            let doubt = claim.doubt.take().or_else(|| titles::doubt(&paragraph, &lines, &claim));
            doubt.into_iter().try_for_each(|doubt| self.out.doubt(doubt))?;
            claim.findings.into_iter().try_for_each(|finding| self.out.outcome(finding.outcome))?;
        }
        Ok(paragraph.offset(end))
    }

    /// With nothing else in the file, even an unlikely grid is meant as a solution.
    fn read_opening(&mut self) -> Result<(), Stop> {
        const HELP: &str = "write a solution as a grid of labels, with a line for each row";
        let (line, text) = self.opening.take().unwrap_or_default();
        let Some(block) = (Block { line, text: &text }).unfenced().next() else {
            return Err(Error::invalid("found no solution").with_help(HELP).into());
        };
        let drawing = match self.labeller.set.lattice {
            lattice if lattice.is_staggered() => text::staggered(block, lattice),
            _ => layers([block].into_iter(), Rows::Rectangle, &self.labeller.names),
        };
        let is_grid = drawing.as_ref().is_ok_and(|drawing| drawing.size().rows > 1);
        match drawing.and_then(|drawing| self.labeller.label(&drawing)) {
            Ok(solution) => {
                let size = Setting::to("size", solution.size);
                let has_other_size = |it: &Doubt| it.setting.as_ref().is_some_and(|it| *it != size);
                self.out.doubts.retain(|doubt| doubt.line != block.line || has_other_size(doubt));
                self.out.outcome(Ok(Solution { line: block.line, ..solution }))
            }
            Err(_) if let Some(Doubt { line, text, setting: Some(it) }) = self.out.doubts.pop() => {
                let error = Error::invalid("found no solution");
                Err(error.with_help(format!("line {line}: {text}")).with(it).into())
            }
            Err(fault) => {
                let error = Error::invalid(format!("found no solution: {}", fault.message()));
                let error = fault.place().cloned().into_iter().fold(error, Error::at);
                Err(match fault.help().filter(|_| is_grid) {
                    Some(help) => {
                        fault.settings().iter().cloned().fold(error.with_help(help), Error::with)
                    }
                    None => error.with_help(HELP),
                }
                .into())
            }
        }
    }
}

/// The bytes of the first blank line, with its end.
fn blank_line(text: &str) -> Option<Range<usize>> {
    let blank = text.split_inclusive('\n').find(|line| line.trim_start().is_empty())?;
    Some(span(text, blank))
}
