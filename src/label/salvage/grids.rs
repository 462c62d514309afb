//! Valid solutions that have a line for each row.

use std::ops::Range;

use super::rows;
use super::table::{Table, separators};
use crate::label::exact;
use crate::label::paragraph::{Claim, Paragraph, unclaimed};
use crate::text::Separator;

/// The rule for a solution with spaces for holes, under up to three lines of title.
pub(super) fn outline(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let claim = |start: usize| {
        let rows = &lines[start..];
        let is_ragged =
            rows.iter().any(|row| row.len() != rows[0].len() || row.trim().contains(' '));
        let found =
            is_ragged.then(|| exact::outline(paragraph.labeller, paragraph.block_of(rows)))??;
        let table = Table::cut(paragraph, lines, Separator::Nothing);
        table.is_title(start - 1, start, false).then(|| Claim::new(start..lines.len(), vec![found]))
    };
    Vec::from_iter((1..lines.len().saturating_sub(1)).take(3).find_map(claim))
}

/// The rule for valid grids.
pub(super) fn valid(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    with_each_separator(paragraph, lines, rows::valid)
}

/// Shows `rule` a table of each stretch that the separators before have left.
pub(super) fn with_each_separator(
    paragraph: &mut Paragraph,
    lines: &[&str],
    rule: fn(&Paragraph, &Table) -> Vec<Claim>,
) -> Vec<Claim> {
    let mut claims = Vec::new();
    for separator in separators(lines).take_while(|_| lines.len() > 1) {
        for gap in unclaimed(&claims, lines.len()).into_iter().filter(|gap| gap.len() > 1) {
            let table = Table::cut(paragraph, &lines[gap.clone()], separator);
            claims.extend(rule(paragraph, &table).into_iter().map(|claim| {
                let Range { start, end } = table.lines(claim.lines);
                Claim { lines: gap.start + start..gap.start + end, ..claim }
            }));
        }
        claims.sort_by_key(|claim| claim.lines.start);
    }
    claims
}
