//! Solutions in the lists of JSON and Python, however deep they lie and over however many lines.
//!
//! Only the innermost lists matter. One may be a whole solution: the strings of its rows, or a run of
//! cells. If not, it may be a row, with its siblings as the others.

use std::mem::take;
use std::ops::Range;

use super::patch::Spot;
use super::table::Table;
use super::{faults, grids, line, row, rows, runs};
use crate::label::exact;
use crate::label::paragraph::{Claim, Finding, LONGEST_SOLUTION, Paragraph, Rule, unclaimed};
use crate::text::{Block, Lexeme, Separator, Token, is_label, is_single, lexemes};

/// The rules for the strings of a list.
const RULES: [Rule; 5] = [line::varied, grids::valid, line::many, faults::in_lines, line::any];

/// The rule for lists in which something is surely a solution. Brackets and quotes may be labels.
pub(super) fn valid(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let claims = any(paragraph, lines);
    if claims.iter().flat_map(|it| &it.findings).any(Finding::is_sure) {
        claims
    } else {
        Vec::new()
    }
}

/// The rule for whatever lists hold. A list is claimed whole, so that no other rule reads its numbers.
pub(super) fn any(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    if !lines.iter().any(|line| line.contains(['[', '{', '(', '"', '\''])) {
        return Vec::new();
    }
    let first = paragraph.line_index(paragraph.span(lines[0]).start);
    let (items, rows, key, is_keyed, found) = Default::default();
    let mut reader = Reader { paragraph, items, rows, key, is_keyed, found };
    // The lines at which the open lists started, and the lines of each list that has several.
    let (mut opened, mut extents) = (Vec::new(), Vec::new());
    let mut previous = Lexeme::Key("");
    let lexemes =
        lines.iter().enumerate().flat_map(|(index, line)| lexemes(line).map(move |it| (index, it)));
    for (index, lexeme) in lexemes {
        let (is_in_list, has_closed) =
            (matches!(previous, Lexeme::Open), matches!(previous, Lexeme::Close));
        match lexeme {
            Lexeme::Quoted(item) => reader.items.push(item),
            Lexeme::Bare(item) if is_in_list => reader.items.push(item),
            _ if reader.paragraph.is_stopped() => break,
            _ => {
                let closes = is_in_list && matches!(lexeme, Lexeme::Close);
                let is_next_row =
                    has_closed && matches!(lexeme, Lexeme::Open) && reader.items.is_empty();
                reader.end_list(closes);
                if !closes && !is_next_row {
                    reader.end_rows();
                }
                match lexeme {
                    Lexeme::Open => opened.push(index),
                    Lexeme::Close => extents
                        .extend(opened.pop().filter(|&it| it < index).map(|it| it..index + 1)),
                    Lexeme::Key(key) => reader.key = key,
                    _ => {}
                }
                reader.is_keyed = matches!(previous, Lexeme::Key(_));
                previous = lexeme;
            }
        }
    }
    reader.end_list(false);
    reader.end_rows();
    let Reader { paragraph, found, .. } = reader;
    let line = |offset| paragraph.line_index(offset) - first;
    let found = found
        .into_iter()
        .map(|(span, finding)| Claim::new(line(span.start)..line(span.end) + 1, vec![finding]));
    merged(found.chain(extents.into_iter().map(|lines| Claim::new(lines, Vec::new()))).collect())
}

/// Joins the claims that share a line, and keeps those that then have a finding.
fn merged(mut claims: Vec<Claim>) -> Vec<Claim> {
    claims.sort_by_key(|claim| claim.lines.start);
    claims.dedup_by(|next, claim| {
        let overlaps = next.lines.start < claim.lines.end;
        if overlaps {
            claim.lines.end = claim.lines.end.max(next.lines.end);
            claim.findings.append(&mut next.findings);
        }
        overlaps
    });
    claims.retain(|claim| !claim.findings.is_empty());
    claims
}

struct Reader<'a, 'p, 't> {
    paragraph: &'a mut Paragraph<'p>,
    /// The innermost list so far.
    items: Vec<Token<'t>>,
    /// Its elder siblings that are no solutions themselves.
    rows: Table,
    /// The last key of an object.
    key: &'t str,
    /// Whether the innermost list is the value of that key.
    is_keyed: bool,
    found: Vec<(Range<usize>, Finding)>,
}

impl Reader<'_, '_, '_> {
    fn end_list(&mut self, is_bracketed: bool) {
        let mut items = take(&mut self.items);
        let (Some(first), Some(last)) = (items.first(), items.last()) else { return };
        let span = self.paragraph.span(first.source).start..self.paragraph.span(last.source).end;
        self.paragraph.enclosure = span.clone();
        let is_quoted = self.paragraph.block.text[..span.start].ends_with(['"', '\'']);
        items.iter_mut().filter(|_| !is_quoted).for_each(row::strip_markup);
        let is_row =
            items.iter().all(|item| is_label(&item.label)) && span.len() <= LONGEST_SOLUTION;
        let spots: Vec<Spot> =
            items.iter().filter(|_| is_row).map(|it| Spot::of(self.paragraph, it)).collect();
        let strings: Vec<&str> =
            items.iter().filter(|_| is_quoted).map(|item| &*item.label).collect();
        // In `["9", "10"]` the strings are cells, not rows.
        let has_long = strings.iter().any(|string| string.len() > 3 && !is_single(string));
        let has_rows = has_long || !strings.is_empty() && !strings.iter().any(|it| is_single(it));
        let mut own = Vec::new();
        // These are the lines of a drawing, as omino's own JSON has them.
        if is_bracketed && is_quoted && self.is_keyed && ["grid", "rows"].contains(&self.key) {
            let (line, text) = (self.paragraph.line_number(span.start), &strings.join("\n"));
            own.extend(exact::solution(self.paragraph.labeller, Block { line, text }));
        }
        if own.is_empty() {
            own.extend(runs::find(self.paragraph, &spots, false).filter(Finding::is_sure));
        }
        if own.is_empty() && has_rows {
            own = self.paragraph.findings(&strings, &RULES);
            own.retain(|finding| finding.is_sure() || !is_row || has_long);
        }
        match &items[..] {
            _ if !own.is_empty() => {
                self.end_rows();
                self.found.extend(own.into_iter().map(|finding| (span.clone(), finding)));
            }
            _ if !is_bracketed => {}
            [row] if has_rows => {
                let cells = row.split(Separator::Nothing);
                self.rows.push(
                    &cells.iter().map(|cell| Spot::of(self.paragraph, cell)).collect::<Vec<_>>(),
                );
            }
            _ => self.rows.push(&spots),
        }
    }

    fn end_rows(&mut self) {
        let (table, paragraph) = (&take(&mut self.rows), &*self.paragraph);
        let widest = (0..table.height()).map(|row| table.width(row)).max().unwrap_or(0);
        // The cells of a piece, as omino's own JSON lists them, are coordinates in rising order.
        let numbers = |row| {
            table.row(row).iter().map(|it| paragraph.labels.text(it.label).parse::<usize>().ok())
        };
        let is_rising = || (1..table.height()).all(|row| numbers(row - 1).lt(numbers(row)));
        if widest == 0 || widest <= 3 && self.key == "cells" && is_rising() {
            return;
        }
        let mut claims = rows::valid(paragraph, table);
        // Other pairs of numbers are coordinates too, unless they are a solution.
        for gap in unclaimed(&claims, table.height()).into_iter().filter(|_| widest > 2) {
            claims.extend(faults::in_table(paragraph, table, gap, 2));
        }
        claims.sort_by_key(|claim| claim.lines.start);
        for row in unclaimed(&claims, table.height()).into_iter().flatten() {
            claims.extend(
                runs::find(paragraph, table.row(row), false)
                    .map(|it| Claim::new(row..row + 1, vec![it])),
            );
        }
        claims.sort_by_key(|claim| claim.lines.start);
        for Claim { lines, findings, .. } in claims {
            let span = table.patch(lines).map_or(paragraph.enclosure.clone(), |patch| patch.span());
            self.found.extend(findings.into_iter().map(|finding| (span.clone(), finding)));
        }
    }
}
