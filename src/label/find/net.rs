//! A second look at the lines that were passed over, so that a solution in an unknown form is reported.
//!
//! The lines lose their markup, their punctuation and the blank lines between them, and are searched
//! again. That is too loose a reading to print, but close enough to say that something is there.

use super::passage::{Level, Passage};
use super::{Finder, LONGEST_SOLUTION};
use crate::label::Labeller;
use crate::label::stream::Stop;
use crate::text::Block;
use crate::{Control, Error, Place};

/// Less text than this is no solution with three shapes.
const SHORTEST: usize = 15;
/// The most blank lines between two rows.
const WIDEST_GAP: usize = 2;

#[derive(Default)]
pub(in crate::label) struct Net {
    /// Some lines that follow each other, as they were written, and their numbers.
    text: String,
    numbers: Vec<usize>,
    faults: Vec<Error>,
}

impl Net {
    /// Takes the lines that a search has passed over.
    pub fn catch(&mut self, finder: &Finder) -> Result<(), Stop> {
        for &index in &finder.passed_over {
            let number = finder.block.line + index;
            let is_apart = self.numbers.last().is_some_and(|last| number > last + WIDEST_GAP + 1);
            if is_apart || self.text.len() > LONGEST_SOLUTION {
                self.search(finder.labeller, finder.control)?;
            }
            self.text.extend([finder.line(index).unwrap_or_default(), "\n"]);
            self.numbers.push(number);
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty() && self.faults.is_empty()
    }

    /// Empties the net, and returns a fault for each thing in it that is like a solution.
    pub fn haul(&mut self, labeller: &Labeller, control: &Control) -> Result<Vec<Error>, Stop> {
        self.search(labeller, control)?;
        Ok(std::mem::take(&mut self.faults))
    }

    fn search(&mut self, labeller: &Labeller, control: &Control) -> Result<(), Stop> {
        if self.text.len() >= SHORTEST {
            let lines: Vec<&str> = self.text.lines().collect();
            let (mut bare, mut origins) = (String::new(), Vec::new());
            for (index, line) in lines.iter().enumerate() {
                for row in bare_rows(line).lines().map(str::trim).filter(|row| !row.is_empty()) {
                    bare.extend([row, "\n"]);
                    origins.push(index);
                }
            }
            let mut finder = Finder::new(labeller, control, Block { line: 0, text: &bare });
            let mut passage = Passage::new(bare.lines().collect(), Level::Text);
            passage.walk(&mut finder, origins.len(), &mut |finding| {
                let index = match &finding.outcome {
                    Ok(solution) if solution.has_three_shapes() => origins[solution.line()],
                    Err(_) if finding.is_sure() => origins[0],
                    _ => return Ok(()),
                };
                let line = lines[index];
                let place = Place::in_line(self.numbers[index], line, 0..line.len());
                let error =
                    Error::invalid("this is like a solution, but in a form that is not read")
                        .with_help(
                            "write a line for each row, with no markup and no blank line between",
                        );
                self.faults.push(error.at(place));
                Ok(())
            })?;
        }
        self.text.clear();
        self.numbers.clear();
        Ok(())
    }
}

/// A line with spaces for its punctuation and HTML tags, and a line for each row that tags mark.
fn bare_rows(line: &str) -> String {
    let mut bare = String::with_capacity(line.len());
    for (rank, part) in line.split('<').enumerate() {
        let (tag, text) = part.split_once('>').filter(|_| rank > 0).unwrap_or(("", part));
        let name = tag.trim_matches(['/', ' ']).to_ascii_lowercase();
        bare.push(if ["br", "tr", "p", "div", "li"].contains(&&*name) { '\n' } else { ' ' });
        let is_markup = |c: char| c.is_ascii_punctuation() && !matches!(c, '.' | '#');
        bare.extend(text.chars().map(|c| if is_markup(c) { ' ' } else { c }));
    }
    bare
}
