//! Rows of a CSV file that have no solution, among rows that have one.

use super::paragraph::{Claim, unclaimed};
use crate::text::{Doubt, Separator};

/// What the rows of one table have in common, and its heading has not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Record {
    mark: char,
    /// The rank of the first field that is a number, or else how many fields there are.
    number: Result<usize, usize>,
}

impl Record {
    pub fn of(line: &str) -> Option<Self> {
        let mark = line.chars().find(|sign| ",;\t|".contains(*sign))?;
        let fields = || Separator::Mark(mark).split(line);
        let number = fields().position(|field| field.label.parse::<f64>().is_ok());
        Some(Self { mark, number: number.ok_or_else(|| fields().count()) })
    }
}

/// Doubts each unclaimed line that is like the line of the solution before it, which may be `last`,
/// or like that of the next, if it has a number. `first` is the number of the first line.
pub(super) fn doubt_gaps(
    claims: &mut Vec<Claim>,
    lines: &[&str],
    first: usize,
    last: &mut Option<Record>,
) {
    let found = Vec::from_iter(claims.iter().filter(|it| !it.findings.is_empty()));
    let record = |it: &&Claim| Record::of(lines[it.lines.start]).filter(|_| it.lines.len() == 1);
    let is_like = |&index: &usize| {
        let Some(own) = Record::of(lines[index]) else { return false };
        let (before, after) = found.split_at(found.partition_point(|it| it.lines.start < index));
        before.last().map_or(*last, record) == Some(own)
            || own.number.is_ok() && after.first().and_then(record) == Some(own)
    };
    let gaps = Vec::from_iter(unclaimed(claims, lines.len()).into_iter().flatten().filter(is_like));
    *last = found.last().map_or(*last, record);
    let text = "passed over this row, which has no solution, unlike the rows round it";
    claims.extend(gaps.iter().map(|&at| Claim::doubted(at..at + 1, Doubt::new(first + at, text))));
    claims.sort_by_key(|claim| claim.lines.start);
}
