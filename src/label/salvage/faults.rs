//! Rows that are like a solution and are not one.

use std::cmp::Reverse;
use std::ops::Range;

use super::likeness::is_likely;
use super::patch::Patch;
use super::table::{Table, separators};
use crate::Error;
use crate::label::paragraph::{Claim, Finding, LONGEST_SOLUTION, Paragraph, too_long};
use crate::text::cells_in_words;

pub(super) const MEND_ROWS: &str = "make all rows the same length, with `.` for a hole";

/// The rule for faulty grids.
pub(super) fn in_lines(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    best(paragraph, lines, 2)
}

/// The same for the words of one line, which need larger clumps.
pub(super) fn in_words(paragraph: &mut Paragraph, words: &[&str]) -> Vec<Claim> {
    best(paragraph, words, 3)
}

/// Of two separators, the one that makes the more pieces has the lines.
fn best(paragraph: &mut Paragraph, lines: &[&str], least: usize) -> Vec<Claim> {
    let mut all = Vec::new();
    for separator in separators(lines).take_while(|_| lines.len() > 1) {
        let table = &Table::cut(paragraph, lines, separator);
        let claims = in_table(paragraph, table, 0..table.height(), least);
        all.extend(claims.into_iter().map(|it| Claim { lines: table.lines(it.lines), ..it }));
    }
    all.sort_by_key(|claim| Reverse((claim.findings[0].fit, claim.lines.len())));
    let mut is_taken = vec![false; lines.len()];
    all.retain(|claim| {
        let taken = &mut is_taken[claim.lines.clone()];
        (!taken.contains(&true)).then(|| taken.fill(true)).is_some()
    });
    all.sort_by_key(|claim| claim.lines.start);
    all
}

/// Runs of rows that are like a solution, with clumps of at least `least` cells.
pub(super) fn in_table(
    paragraph: &Paragraph,
    table: &Table,
    rows: Range<usize>,
    least: usize,
) -> Vec<Claim> {
    let is_row = |row: usize| {
        let widths = [row.wrapping_sub(1), row + 1].map(|other| table.width(other));
        let is_even = widths.contains(&table.width(row));
        let is_number = table.is_number(row) && 2 * table.width(row) <= widths[0].max(widths[1]);
        let parts = if is_even && !table.has_words(row) { 4 } else { 2 };
        table.is_linked(row, parts) && !table.is_underline(row) && (is_even || !is_number)
    };
    let claim = |rows: Range<usize>| {
        let patch = bare_patch(paragraph, table, rows.clone())?;
        is_likely(&patch, &patch.survey(paragraph), least)
            .then(|| explain(paragraph, table, rows))?
    };
    table.runs(rows, |a, b| is_row(a) && is_row(b)).into_iter().filter_map(claim).collect()
}

fn bare_patch(paragraph: &Paragraph, table: &Table, rows: Range<usize>) -> Option<Patch> {
    table.patch(rows).map(|patch| patch.peeled(paragraph).unwrap_or(patch))
}

/// Claims some rows that no rule has taken as a solution, and says what is wrong with them.
pub(super) fn explain(paragraph: &Paragraph, table: &Table, rows: Range<usize>) -> Option<Claim> {
    let patch = bare_patch(paragraph, table, rows.clone())?;
    let mut widths: Vec<usize> = rows.clone().map(|row| table.width(row)).collect();
    widths.sort_unstable();
    let (usual, first) = (widths[widths.len() / 2], patch.spots()[0].span());
    let finding = match rows.clone().map(|row| table.row(row)).find(|row| row.len() != usual) {
        _ if patch.span().len() > LONGEST_SOLUTION => patch.reject(paragraph, too_long(), first),
        Some(odd) => {
            let message =
                format!("this row has {}, where others have {usual}", cells_in_words(odd.len()));
            let mark = odd.first()?.span().start..odd.last()?.span().end;
            patch.reject(paragraph, Error::invalid(message).with_help(MEND_ROWS), mark)
        }
        None => match patch.judge(paragraph, patch.survey(paragraph)) {
            Finding { outcome: Ok(_), .. } => {
                let error =
                    Error::invalid("these rows may be a solution, or part of what is round them");
                patch.reject(
                    paragraph,
                    error.with_help("put blank lines round each solution"),
                    first,
                )
            }
            fault => fault,
        },
    };
    Some(Claim::new(rows, vec![finding]))
}
