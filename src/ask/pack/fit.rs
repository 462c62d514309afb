//! The parts of answers about what fits: how good a packing is, and whether a region holds its pieces.

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};

use super::weights::Weights;
use crate::ask::wire::printed;
use crate::pack::{self, Finding, Fit};

/// How good a packing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The cells that it covers, or the sum of its pieces' values.
    #[serde(serialize_with = "printed")]
    pub value: u64,
    /// No packing has a higher value.
    #[serde(serialize_with = "printed")]
    pub bound: u64,
    /// Whether the two are equal.
    pub optimal: bool,
}

impl Score {
    pub(super) fn of(&Fit { value, bound, .. }: &Fit) -> Self {
        Self { value, bound, optimal: value == bound }
    }
}

/// Whether one region holds its pieces.
///
/// In JSON it has its `size` as rows and columns, and `fits`. Then comes the `grid` of a packing, or
/// a `reason` and perhaps its `proof`.
#[derive(Clone, Debug)]
pub struct Region {
    pub(super) region: pack::Region,
    pub(super) finding: Finding,
    pub(super) reason: Option<String>,
    pub(super) proof: Option<Weights>,
}

impl Region {
    /// Whether it holds its pieces.
    pub fn fits(&self) -> bool {
        self.reason.is_none()
    }

    /// Made only on demand, since it takes longer than the verdict.
    pub(super) fn packing(&self) -> crate::Result<Option<pack::Solution>> {
        Ok(match &self.finding {
            Finding::Roomy(slot) => Some(self.region.in_boxes(*slot)?),
            Finding::Packed(solution) => Some(solution.clone()),
            Finding::TooSmall(_) | Finding::Impossible(_) => None,
        })
    }
}

impl Serialize for Region {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut object = out.serialize_map(None)?;
        object.serialize_entry("size", &[self.region.size.rows, self.region.size.columns])?;
        object.serialize_entry("fits", &self.fits())?;
        if let Some(solution) = self.packing().map_err(S::Error::custom)? {
            let text = solution.drawing().to_string();
            object.serialize_entry("grid", &Vec::from_iter(text.lines()))?;
        }
        if let Some(reason) = &self.reason {
            object.serialize_entry("reason", reason)?;
        }
        if let Some(proof) = &self.proof {
            object.serialize_entry("proof", proof)?;
        }
        object.end()
    }
}
