//! The three ways in which the rows of a table hold valid solutions. Their claims count rows.
//!
//! Some rows of a faulty solution may be a valid one by themselves, with part of the set. So rows are
//! taken only if the lines above and below are titles, or are solutions too.

use std::ops::Range;

use super::faults::{self, MEND_ROWS};
use super::likeness::is_likely;
use super::patch::Patch;
use super::table::Table;
use crate::Error;
use crate::label::labels::Nature;
use crate::label::paragraph::{Claim, Finding, LONGEST_SOLUTION, Paragraph, as_words, unclaimed};
use crate::label::survey::Survey;
use crate::text::is_single;

/// The most rows of a solution in a stack, unless its size is given.
const TALLEST: usize = 64;

pub(super) fn valid(paragraph: &Paragraph, table: &Table) -> Vec<Claim> {
    let mut claims = Vec::new();
    for rule in [single, stacked, side_by_side] {
        for gap in unclaimed(&claims, table.height()) {
            claims.extend(rule(paragraph, table, gap));
        }
        claims.sort_by_key(|claim| claim.lines.start);
    }
    claims
}

/// The solution that some rows are, as they stand or peeled.
fn solution(paragraph: &Paragraph, table: &Table, rows: Range<usize>) -> Option<Finding> {
    let judge = |patch: &Patch| {
        let survey = patch.survey(paragraph);
        let is_grid = patch.size().columns > 1 && survey.pieces().count() > 1;
        (survey.is_valid() && is_grid && !is_text(paragraph, patch, &survey))
            .then(|| patch.judge(paragraph, survey))
    };
    let patch = table.patch(rows).filter(|patch| patch.span().len() <= LONGEST_SOLUTION)?;
    let (whole, peeled) = (judge(&patch), patch.peeled(paragraph));
    // A margin makes a straight piece, so it is no piece unless the set needs it.
    let is_margin = |peeled: &Patch| {
        peeled.size().columns + 1 < patch.size().columns
            || paragraph.labels.text(patch.spots()[0].label) == ">"
    };
    match whole {
        Some(whole)
            if is_complete(paragraph, &whole) || !peeled.as_ref().is_some_and(is_margin) =>
        {
            Some(whole)
        }
        _ => judge(&peeled?).or(whole),
    }
}

/// Read letter by letter, words are pieces of one cell, and upright bars if they repeat on each line.
fn is_text(paragraph: &Paragraph, patch: &Patch, survey: &Survey) -> bool {
    let labels = || patch.spots().iter().map(|spot| paragraph.labels.text(spot.label));
    let has_gaps = || labels().any(|label| label == " " || label == ",");
    let has_words = || labels().any(|label| label.len() > 3 && label.is_ascii());
    // In `# aab` the word is a row, and no cell.
    let is_quoted = patch.size().columns == 2
        && patch.is_uniform(0)
        && labels().take(1).all(|label| matches!(label, "#" | ">"))
        && labels()
            .skip(1)
            .step_by(2)
            .all(|label| !is_single(label) && !paragraph.labeller.names.has(label));
    patch.is_commented()
        || is_quoted
        || 8 * patch.doubles() < survey.area() && has_gaps()
        || survey.is_scattered() && (has_gaps() || has_words())
}

fn is_complete(paragraph: &Paragraph, finding: &Finding) -> bool {
    Some(finding.area) == paragraph.labeller.set.full_area
}

/// Runs of rows of one width, whole or else without the titles among them.
fn single(paragraph: &Paragraph, table: &Table, rows: Range<usize>) -> Vec<Claim> {
    let claim = |rows: Range<usize>| {
        let found = solution(paragraph, table, rows.clone())?;
        let size = found.outcome.as_ref().ok()?.size;
        (!paragraph.labeller.is_several(size)).then(|| Claim::new(rows, vec![found]))
    };
    // A row of monominoes has no linked cells.
    let is_free = |row| {
        paragraph.labeller.set.smallest == 1 && !table.is_number(row) && !table.is_underline(row)
    };
    let is_row = |row| (table.is_gridlike(row) || is_free(row)) && !table.has_words(row);
    let mut claims = Vec::new();
    for even in table.runs(rows.clone(), |a, b| table.width(a) == table.width(b)) {
        match claim(even.clone()) {
            Some(whole) => claims.push(whole),
            None => {
                let untitled = table.runs(even.clone(), |a, b| is_row(a) && is_row(b));
                claims.extend(untitled.into_iter().filter(|run| *run != even).filter_map(claim));
            }
        }
    }
    let edges: Vec<usize> =
        claims.iter().flat_map(|it| [it.lines.start, it.lines.end - 1]).collect();
    claims.retain(|Claim { lines, findings, .. }| {
        let is_clear = |row: usize, edge: usize| {
            !rows.contains(&row)
                || edges.binary_search(&row).is_ok()
                || table.is_title(row, edge, is_complete(paragraph, &findings[0]))
        };
        is_clear(lines.start.wrapping_sub(1), lines.start) && is_clear(lines.end, lines.end - 1)
    });
    claims.into_iter().map(|claim| unless_words(paragraph, table, claim)).collect()
}

/// Any two words of one length, or more in one line, are a solution of single cells. So they get a note.
fn unless_words(paragraph: &Paragraph, table: &Table, claim: Claim) -> Claim {
    let Ok(solution) = &claim.findings[0].outcome else { return claim };
    let last = table.row(claim.lines.end - 1)[0].span().start;
    let is_slight = table.is_compact && paragraph.line_number(last) < solution.line + 2;
    match is_slight && solution.is_scattered() && paragraph.labeller.size != Some(solution.size) {
        true => Claim::doubted(claim.lines, as_words(solution.line, solution.size)),
        false => claim,
    }
}

/// Solutions with nothing between them, each of the size given or else with the whole set.
/// The rows that they leave are faults.
fn stacked(paragraph: &Paragraph, table: &Table, rows: Range<usize>) -> Vec<Claim> {
    let is_row = |row| table.is_linked(row, 4) && !table.has_words(row) && !table.is_underline(row);
    let is_sized = |row| {
        paragraph.labeller.size.is_some_and(|it| it.columns == table.width(row))
            && !table.has_words(row)
    };
    let mut claims = Vec::new();
    for run in table.runs(rows, |a, b| [a, b].into_iter().all(|row| is_row(row) || is_sized(row))) {
        let (mut stack, mut row) = (Vec::new(), run.start);
        while row < run.end && !paragraph.is_stopped() {
            let top = top_of_stack(paragraph, table, row..run.end);
            row = top.as_ref().map_or(row + 1, |claim| claim.lines.end);
            stack.extend(top);
        }
        let Some(first) = stack.first().map(|claim| claim.lines.clone()) else { continue };
        let gaps =
            unclaimed(&stack, run.end).into_iter().map(|gap| gap.start.max(run.start)..gap.end);
        let gaps: Vec<_> = gaps
            .filter(|gap| !gap.clone().all(|row| table.is_title(row, first.start, true)))
            .collect();
        // One solution and a few rows too many are one faulty grid.
        if gaps.is_empty() || 2 * run.len() > 3 * first.len() {
            claims.extend(
                gaps.into_iter()
                    .filter_map(|gap| faults::explain(paragraph, table, gap))
                    .chain(stack),
            );
        }
    }
    claims
}

fn top_of_stack(paragraph: &Paragraph, table: &Table, rows: Range<usize>) -> Option<Claim> {
    let (labeller, width, mut area) = (paragraph.labeller, table.width(rows.start), 0);
    let is_full = |(above, row): (usize, usize)| {
        let natures =
            table.row(row).iter().map(|it| labeller.nature(paragraph.labels.text(it.label)));
        area += natures.filter(|&nature| nature == Nature::Piece).count();
        labeller.set.full_area.is_some_and(|full| area >= full || (above + 1) * width == full)
    };
    let given = labeller.size.filter(|size| size.columns == width).map(|size| size.rows);
    let height =
        given.or_else(|| Some(rows.clone().take(TALLEST).enumerate().position(is_full)? + 1))?;
    let top = rows.start..rows.start.saturating_add(height);
    let is_even = top.end <= rows.end && top.clone().all(|row| table.width(row) == width);
    let found = is_even.then(|| solution(paragraph, table, top.clone()))??;
    (given.is_some() || is_complete(paragraph, &found)).then(|| Claim::new(top, vec![found]))
}

/// Solutions with blank columns between them, or between them and a margin of other text.
fn side_by_side(paragraph: &Paragraph, table: &Table, rows: Range<usize>) -> Vec<Claim> {
    let judge = |strip: Patch| {
        let survey = strip.survey(paragraph);
        let is_meant =
            survey.is_valid() && survey.pieces().count() > 2 || is_likely(&strip, &survey, 3);
        let mut blanks = strip.spots().iter().filter(|spot| spot.is_blank());
        // Where other holes are drawn, a blank one is a cell that was left out.
        let has_drawn_holes = strip.spots().len() > survey.area() + blanks.clone().count();
        let missing = Error::invalid("a cell is missing here").with_help(MEND_ROWS);
        (is_meant && strip.doubles() > 0 && !survey.is_scattered()).then(|| match blanks.next() {
            Some(lost) if has_drawn_holes => strip.reject(paragraph, missing, lost.span()),
            _ => strip.judge(paragraph, survey),
        })
    };
    let claim = |rows: Range<usize>| {
        let strips = Some(table.patch(rows.clone())?.strips()).filter(|strips| strips.len() > 1)?;
        let findings: Vec<Finding> = strips.into_iter().filter_map(judge).collect();
        findings.iter().any(|it| it.outcome.is_ok()).then(|| Claim::new(rows, findings))
    };
    let runs = table.runs(rows, |a, b| table.is_gridlike(a) && table.is_gridlike(b));
    let untitled = |run: Range<usize>| table.runs(run, |a, b| table.width(a) == table.width(b));
    let claims = runs.into_iter().flat_map(|run| match claim(run.clone()) {
        Some(whole) => vec![whole],
        None => untitled(run).into_iter().filter_map(claim).collect(),
    });
    claims.collect()
}
