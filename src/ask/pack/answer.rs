//! What pack answers with.

use serde::Serialize;

use super::description::Description;
use super::fit::{Region, Score};
use super::grid::{Grid, Placed};
use super::guess::Estimate;
use super::reason::Reason;
use super::shard::{Record, Stamp};
use crate::ask::job::{Answer, Verdict};
use crate::ask::wire::printed_if_known;
use crate::pack::{Count, Tilings};

/// An entry of the answer's list.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Item<'a> {
    /// A solution.
    Solution(&'a Grid),
    /// A solution as a shard wrote it.
    Joined(&'a Record),
    /// The best packing so far. In JSON the fields of both parts stand side by side.
    #[non_exhaustive]
    Better {
        /// The packing.
        #[serde(flatten)]
        grid: &'a Grid,
        /// How good it is.
        #[serde(flatten)]
        score: Score,
    },
    /// Whether a region holds its pieces.
    Region(&'a Region),
    /// The counts of one date of a calendar.
    #[non_exhaustive]
    Date {
        /// Like `10-06`, or `10-06-Mon` if the calendar has weekdays.
        date: String,
        /// Those that were asked for.
        #[serde(flatten)]
        counts: Counts,
    },
}

/// The counts that were asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// The number of [`Tilings::Distinct`].
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "printed_if_known")]
    pub distinct: Option<Count>,
    /// The number of [`Tilings::Total`].
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "printed_if_known")]
    pub total: Option<Count>,
}

impl Counts {
    pub(super) fn any(&self) -> bool {
        [&self.distinct, &self.total].into_iter().flatten().any(|it| *it != Count::default())
    }
}

/// What to do next on a board. JSON also has the piece as `hint`, or the pieces to `take_back`.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The piece to lay, unless the board is finished or cannot be.
    pub(super) hint: Option<Placed>,
    /// The board with that piece on it, unless it cannot be finished.
    pub position: Option<Grid>,
    /// If it cannot be finished: the fewest pieces to lift so that it can, where those are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) take_back: Option<Vec<Placed>>,
}

/// The end of an answer. Each question fills in its own parts, and JSON leaves out the rest.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Whether the answer is a list of solutions, even an empty one.
    #[serde(skip)]
    pub(super) has_solutions: bool,
    /// The counts.
    #[serde(flatten)]
    pub counts: Counts,
    /// Which solutions were listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<Tilings>,
    /// Whether the list ran to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The next piece to lay, or those to take back.
    #[serde(flatten)]
    pub hint: Option<Hint>,
    /// Whether the counts of an estimate are exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// How long the exact counts of an estimate took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// The estimate, if the counts are not exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
    /// How good the best fit is.
    #[serde(flatten)]
    pub score: Option<Score>,
    /// The rows and the columns of the smallest board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<[usize; 2]>,
    /// How many regions can hold their pieces.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "printed_if_known")]
    pub fitting: Option<u64>,
    /// The puzzle as data.
    #[serde(flatten)]
    pub(super) description: Option<Description>,
    /// The exported file. In JSON it is a string if it is text, and otherwise a list of bytes.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "text_or_bytes")]
    pub file: Option<Vec<u8>>,
    /// Which shard of which puzzle this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) shard: Option<Stamp>,
    /// Why there is no solution.
    #[serde(flatten)]
    pub reason: Option<Reason>,
}

impl Summary {
    /// The answer that this sums up: "none" if it has a reason.
    pub(super) fn into_answer(self) -> Answer<Self> {
        let verdict = if self.reason.is_some() { Verdict::None } else { Verdict::Given };
        Answer::new(self, verdict)
    }
}

fn text_or_bytes<S: serde::Serializer>(file: &Option<Vec<u8>>, out: S) -> Result<S::Ok, S::Error> {
    match file.as_deref().map(str::from_utf8) {
        Some(Ok(text)) => text.serialize(out),
        _ => file.serialize(out),
    }
}
