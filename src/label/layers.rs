//! Paragraphs that may be the layers of one solid solution.
//!
//! One blank line parts both the layers of a solid and a list of flat solutions. So grids of one height
//! are held back until something else follows, or until they have the cells of the whole set.

use super::exact;
use super::labeller::Labeller;
use super::labels::Nature;
use super::paragraph::LONGEST_SOLUTION;
use super::solution::Solution;
use crate::setting::Setting;
use crate::text::{Block, Doubt, Rows, is_label, layers};
use crate::{Drawing, Result};

/// A paragraph that is a grid, perhaps under a title.
pub(super) struct Layer {
    line: usize,
    text: String,
    /// The lines of the title.
    title: usize,
    /// A column of words may be a grid only with the other layers, which show that they are names.
    drawing: Option<Drawing>,
    /// The cells that are surely no holes.
    area: usize,
}

impl Layer {
    pub fn read(labeller: &Labeller, paragraph: Block) -> Option<Self> {
        if paragraph.text.len() > LONGEST_SOLUTION {
            return None;
        }
        let read = |title| exact::read(labeller, below(paragraph, title), Rows::Rectangle);
        let (line, text) = (paragraph.line, paragraph.text.to_owned());
        let Some((title, drawing)) = (0..3).find_map(|title| Some((title, read(title)?))) else {
            let (area, is_column) =
                (text.lines().count(), text.lines().all(|it| is_label(it.trim())));
            return is_column.then_some(Self { line, text, title: 0, drawing: None, area });
        };
        let is_piece =
            |&&index: &&u32| labeller.nature(&drawing.labels()[index as usize]) == Nature::Piece;
        let area = drawing.grid().values().iter().filter(is_piece).count();
        drawing.size().is_flat().then_some(Self { line, text, title, drawing: Some(drawing), area })
    }

    pub fn paragraph(&self) -> Block<'_> {
        Block { line: self.line, text: &self.text }
    }
}

fn below(block: Block, lines: usize) -> Block {
    (0..lines).fold(block, |block, _| block.split_first().1)
}

/// What some layers turn out to be.
pub(super) enum Reading {
    Solid(Result<Solution>),
    /// Each is to be read by itself.
    Flat(Option<Doubt>),
}

#[derive(Default)]
pub(super) struct Layers {
    pub held: Vec<Layer>,
    area: usize,
    bytes: usize,
}

impl Layers {
    pub fn fits(&self, layer: &Layer) -> bool {
        let height = |layer: &Layer| layer.text.lines().count() - layer.title;
        self.held.first().is_none_or(|first| height(first) == height(layer))
    }

    /// Adds a layer, and says whether there can be no more.
    pub fn push(&mut self, labeller: &Labeller, layer: Layer) -> bool {
        (self.area, self.bytes) = (self.area + layer.area, self.bytes + layer.text.len());
        self.held.push(layer);
        let is_complete = labeller.set.full_area.is_some_and(|full| self.area >= full);
        labeller.size.map_or(is_complete, |size| size.layers == self.held.len())
            || self.bytes > LONGEST_SOLUTION
    }

    /// Layers that are all solutions by themselves stay flat, unless they are labelled as only a solid
    /// would be, or `is_set_apart` from other solutions by two blank lines, as solids are.
    pub fn read(&self, labeller: &Labeller, is_set_apart: bool) -> Reading {
        let grids = self.held.iter().map(|layer| below(layer.paragraph(), layer.title));
        let solid = (self.held.len() > 1).then(|| layers(grids, Rows::Rectangle, &labeller.names));
        let Some(Ok(solid)) = solid else { return Reading::Flat(None) };
        let line = below(self.held[0].paragraph(), self.held[0].title).start();
        let outcome = labeller.label(&solid).map(|solution| Solution { line, ..solution });
        if labeller.size == Some(solid.size()) {
            return Reading::Solid(outcome);
        }
        let flats: Vec<_> =
            self.held.iter().map(|layer| labeller.label(layer.drawing.as_ref()?).ok()).collect();
        let is_solid = match &outcome {
            Ok(solution) if flats.iter().any(Option::is_none) => {
                solution.is_named() || !solution.is_scattered()
            }
            Ok(solution) if !solution.is_named() => false,
            Ok(_) if is_set_apart || !flats.iter().flatten().all(Solution::is_named) => true,
            Ok(_) => {
                let text = "these grids were read as flat solutions; if they are the layers of one";
                return Reading::Flat(Some(
                    Doubt::new(line, text).with(Setting::to("size", solid.size())),
                ));
            }
            // Faulty layers are a solid if together they are about the whole set, and make more pieces.
            Err(_) => {
                let is_near = |full: usize| full.abs_diff(self.area) < labeller.set.smallest;
                let fit = |drawing| labeller.survey_drawing(drawing).map_or(0, |(it, _)| it.fit());
                let flat: usize = self.held.iter().flat_map(|layer| &layer.drawing).map(fit).sum();
                labeller.set.full_area.is_some_and(is_near) && fit(&solid) > flat.max(self.area / 2)
            }
        };
        if is_solid { Reading::Solid(outcome) } else { Reading::Flat(None) }
    }
}
