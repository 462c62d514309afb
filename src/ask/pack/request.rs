//! What can be asked of a puzzle, and which settings go together.

use serde::Deserialize;

use super::export::Export;
use super::setup::Setup;
use crate::ask::context::Context;
use crate::ask::input::Input;
use crate::ask::wire::{layout, parsed, seed, whole};
use crate::pack::{Outline, Shard, Tilings};
use crate::setting::Setting;
use crate::{Error, Layout, Result};

/// A puzzle and at most one question. With none, the answer is one solution.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// The puzzle. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub setup: Setup,

    /// Count the solutions.
    pub count: Option<Counting>,
    /// List the solutions.
    pub list: Option<Tilings>,
    /// Place one more piece, such that the board can still be finished.
    pub hint: bool,
    /// Estimate the count, and the time that it would take.
    pub estimate: bool,
    /// Find the best fit, which covers the most cells. Any piece may then be left out.
    pub most: bool,
    /// Find the smallest board of this outline that has a solution. Needs only the pieces.
    pub smallest: Option<Outline>,
    /// Tell which regions can hold their pieces. The board is a file of shapes and regions.
    pub regions: bool,
    /// Describe the puzzle, with no search.
    pub(super) describe: bool,
    /// Write the puzzle in another format.
    pub export: Option<Export>,
    /// Add up the counts, or join the lists, in these documents of shards. Needs no puzzle.
    pub join: Vec<Input>,

    /// Keep only the solutions that come wholly apart by sliding.
    pub apart: bool,
    /// The side of a cell in exported parts, in millimetres. The default is 10.
    pub cell: Option<f64>,
    /// The gap between exported parts, in millimetres. The default is 0.2.
    pub clearance: Option<f64>,
    /// For `most`: what the pieces are worth in place of their cells, like `X=9,I2=1`.
    pub values: Option<String>,
    /// For `most`: give each gain in value or in bound as an item, before the solution.
    pub(super) improvements: bool,
    /// List at most so many solutions.
    #[serde(deserialize_with = "whole")]
    pub limit: Option<u128>,
    /// Count or list only this part, written like `3/8`.
    #[serde(deserialize_with = "parsed")]
    pub shard: Option<Shard>,
    /// Another seed gives another solution, hint or estimate.
    #[serde(deserialize_with = "seed")]
    pub seed: u64,
    /// Write grids with a space between cells.
    pub spaced: bool,
    /// Write each grid on one line.
    pub one_line: bool,
}

/// Which counts to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Counting {
    /// Both of them.
    Both,
    /// That of [`Tilings::Distinct`].
    Distinct,
    /// That of [`Tilings::Total`].
    Total,
}

impl Request {
    /// How grids are written.
    pub fn layout(&self) -> Layout {
        layout(self.spaced, self.one_line)
    }

    /// Refuses settings that contradict each other, or that would be passed over.
    pub(super) fn check(&self, context: &Context) -> Result<()> {
        let spell = |name| context.spell(name);
        let questions = [
            ("count", self.count.is_some()),
            ("list", self.list.is_some()),
            ("hint", self.hint),
            ("estimate", self.estimate),
            ("most", self.most),
            ("smallest", self.smallest.is_some()),
            ("regions", self.regions),
            ("describe", self.describe),
            ("export", self.export.is_some()),
            ("join", !self.join.is_empty()),
        ];
        let mut asked = questions.into_iter().filter(|&(_, is_asked)| is_asked);
        let question = asked.next().map_or("", |(name, _)| name);
        if let Some((other, _)) = asked.next() {
            return Err(context.clash([question, other]).with_help("ask one question at a time"));
        }
        let needs: [(Setting, bool, &[&'static str]); _] = [
            (Setting::named("limit"), self.limit.is_some(), &["list"]),
            (Setting::named("values"), self.values.is_some(), &["most"]),
            (Setting::named("improvements"), self.improvements, &["most"]),
            (Setting::named("shard"), self.shard.is_some(), &["count", "list"]),
            (Setting::to("date", "all"), self.setup.is_every_date(), &["count"]),
        ];
        for (setting, is_set, questions) in needs {
            if is_set && !questions.contains(&question) {
                let questions: Vec<String> = questions.iter().map(|&name| spell(name)).collect();
                let setting = context.host.spell(&setting);
                return Err(Error::invalid(format!("{setting} needs {}", questions.join(" or "))));
            }
        }
        if self.apart && (self.setup.is_every_date() || !["", "count", "list"].contains(&question))
        {
            return Err(Error::invalid(format!(
                "{} is for a solution, a count or a list of one puzzle",
                spell("apart")
            )));
        }
        let measures = [("cell", self.cell), ("clearance", self.clearance)];
        if let Some((name, _)) = measures.into_iter().find(|(_, measure)| measure.is_some())
            && !self.export.is_some_and(Export::has_measures)
        {
            let [stl, cut] =
                ["stl", "cut"].map(|it| context.host.spell(&Setting::to("export", it)));
            return Err(Error::invalid(format!("{} needs {stl} or {cut}", spell(name))));
        }
        if self.shard.is_some() && self.setup.is_every_date() {
            return Err(Error::invalid("the counts of all dates are not split into shards"));
        }
        if self.limit == Some(0) {
            let limit = context.host.spell(&Setting::to("limit", 0));
            let error = Error::invalid(format!("{limit} would list nothing"));
            return Err(error.with_help("give 1 or more"));
        }
        Ok(())
    }
}
