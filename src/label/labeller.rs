//! The pieces and holes to expect.

use std::sync::Arc;

use super::Solution;
use super::labels::{Labels, Nature};
use super::set::Set;
use super::survey::Survey;
use crate::{Cell, Drawing, Error, Result, Scheme, Size, Supply};

/// Checks solutions against a set of pieces, and names their pieces.
///
/// The default expects the twelve pentominoes, or some of them, and gives Conway's letters.
///
/// ```
/// use omino::label::Labeller;
///
/// let labeller = Labeller::new("trominoes".parse()?)?.holes(["0"]);
/// let solution = labeller.label(&"1 1 1 0\n0 0 2 2\n0 0 0 2".parse()?)?;
/// assert_eq!(solution.pieces().iter().map(|piece| piece.name()).collect::<Vec<_>>(), ["I3", "V3"]);
/// # Ok::<(), omino::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Labeller {
    pub(super) set: Arc<Set>,
    holes: Option<Vec<String>>,
    pub(super) size: Option<Size>,
}

impl Labeller {
    /// Expects these pieces, and gives them these names.
    ///
    /// A board that is too small for all the required pieces may hold any part of them.
    ///
    /// # Errors
    ///
    /// If there is no piece, one is solid or in several parts, or two cannot be told apart.
    pub fn new(supply: Supply) -> Result<Self> {
        Ok(Self { set: Arc::new(Set::new(supply)?), holes: None, size: None })
    }

    /// Takes just these labels, and blank cells, as holes. `.` and `#` lose their special rule.
    #[must_use]
    pub fn holes(self, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { holes: Some(labels.into_iter().map(Into::into).collect()), ..self }
    }

    /// Gives the rows and columns of solutions whose text does not show them: those written as one
    /// run of cells, or one under another with nothing between.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Labels one solution.
    ///
    /// # Errors
    ///
    /// If it is not a solution with these pieces. The error marks the cells at fault.
    pub fn label(&self, drawing: &Drawing) -> Result<Solution> {
        if !drawing.size().is_flat() {
            return Err(Error::invalid("only flat solutions can be labelled"));
        }
        let mut labels = Labels::default();
        let numbers: Vec<u32> = drawing.labels().iter().map(|label| labels.number(label)).collect();
        let cells = drawing.grid().map(|&index| numbers[index as usize]);
        let survey = self.survey(drawing.size(), cells.values(), &labels);
        match survey.fault(&labels) {
            None => Ok(survey.into_solution(&labels, 1)),
            Some((error, cells)) => {
                let cells: Vec<Cell> =
                    cells.iter().map(|&cell| drawing.size().cell(cell)).collect();
                Err(error.at(drawing.place(&cells)))
            }
        }
    }

    pub(super) fn survey(&self, size: Size, cells: &[u32], labels: &Labels) -> Survey<'_> {
        Survey::new(&self.set, size, cells, |label| self.nature(labels.text(label)))
    }

    pub(super) fn nature(&self, label: &str) -> Nature {
        match &self.holes {
            _ if label == " " => Nature::Hole,
            Some(holes) if holes.iter().any(|hole| hole == label) => Nature::Hole,
            None if matches!(label, "." | "#") => Nature::Either,
            _ => Nature::Piece,
        }
    }
}

impl Default for Labeller {
    fn default() -> Self {
        Self::new(Supply::pentominoes().scheme(Scheme::Conway)).expect("the pentominoes are a set")
    }
}
