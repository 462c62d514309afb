//! Solutions that lie within one line, which is cut into fields and those into rows.

use std::cmp::Reverse;

use super::passage::{Level, Passage, sheets};
use super::{Finder, Finding, LONGEST_SOLUTION};
use crate::text::{Separator, is_numbered, is_single};

/// What may stand between the rows of a solution on one line, besides white space.
const ROW_MARKS: [char; 4] = ['/', '|', ',', ';'];
/// What may stand between such a solution and the rest of its line.
const FIELD_MARKS: [char; 13] = ['\t', ',', ';', '|', ':', '=', '"', '\'', '`', '[', ']', '(', ')'];

/// What a line holds by itself, by the reading that makes the most well-formed pieces.
pub(super) fn in_line(finder: &mut Finder, text: &str, level: Level) -> Vec<Finding> {
    let text = text.trim();
    let mut best = Best::default();
    if text.len() > LONGEST_SOLUTION || !may_hold_pieces(text, finder.labeller.set.smallest) {
        return best.0;
    }
    if level == Level::Words {
        return in_run(finder, text);
    }
    let run = if text.contains(char::is_whitespace) { Vec::new() } else { in_run(finder, text) };
    if run.iter().any(|finding| finding.outcome.is_ok()) {
        return run;
    }
    if is_rows_of_fields(text) {
        let whole = in_field(finder, text);
        if is_whole_line(&whole, text) {
            return whole;
        }
    }
    for fields in fields(text) {
        let mut findings = Vec::new();
        for field in fields.iter().map(|field| field.trim()).filter(|field| field.len() > 2) {
            findings.extend(in_field(finder, field));
        }
        if best.offer(findings, text) {
            break;
        }
    }
    best.0
}

/// Whether a line is like `a,a,b c,c,b`.
fn is_rows_of_fields(line: &str) -> bool {
    let mut commas = line.split_whitespace().map(|word| word.matches(',').count());
    let first = commas.next().unwrap_or(0);
    first > 0 && line.contains(' ') && commas.all(|count| count == first)
}

/// Whether a line has two words that may be rows, with one space between.
pub(super) fn has_rows(line: &str) -> bool {
    let is_row = |word: &str| {
        let word = word.trim_matches([',', ';']);
        !is_single(word) && !is_numbered(word)
    };
    let words = line.trim().split(' ');
    !line.trim().contains("  ")
        && words.clone().zip(words.skip(1)).any(|(a, b)| {
            let is_even = a.len() == b.len() || a.contains(',') && b.contains(',');
            is_even && is_row(a) && is_row(b)
        })
}

/// Whether the findings are one solution with a row for each word of a line, bar a leading number.
pub(super) fn is_whole_line(findings: &[Finding], line: &str) -> bool {
    let [Finding { outcome: Ok(solution), .. }] = findings else { return false };
    let words = line.split_whitespace().skip_while(|word| word.ends_with([',', ':']));
    solution.size.rows == words.count()
}

/// Whether two characters come often enough to be the labels of pieces. Most titles end here.
fn may_hold_pieces(line: &str, smallest: usize) -> bool {
    let (mut counts, enough) = ([0u8; 256], smallest.min(3));
    let mut frequent = line.bytes().filter(|&byte| {
        let count = &mut counts[usize::from(byte)];
        *count = count.saturating_add(1);
        byte != b' ' && usize::from(*count) == enough
    });
    frequent.nth(1).is_some()
}

/// The ways to cut a line into fields, the likeliest first.
fn fields(line: &str) -> impl Iterator<Item = Vec<&str>> {
    let marks = [',', '\t', ';', '|'].into_iter().filter(|&mark| line.contains(mark));
    let tables =
        marks.map(|mark| Separator::Mark(mark).split(line).map(|field| field.source).collect());
    let (unlike_a_table, enclosing, quotes) =
        (&FIELD_MARKS[4..], &FIELD_MARKS[6..], &FIELD_MARKS[6..8]);
    let others =
        [(unlike_a_table, &FIELD_MARKS[..]), (unlike_a_table, unlike_a_table), (enclosing, quotes)];
    let others = others.into_iter().filter(|&(signs, _)| line.contains(signs));
    tables.chain([vec![line]]).chain(others.map(|(_, marks)| line.split(marks).collect()))
}

/// What a field holds, as rows with something between them or as one run.
fn in_field(finder: &mut Finder, field: &str) -> Vec<Finding> {
    let mut best = Best::default();
    // `I2b I2b` is two cells, not three upright bars.
    let is_name = |word: &str| is_numbered(word) && word.starts_with(char::is_alphabetic);
    if field.split_once(' ').is_some_and(|(a, b)| a == b && is_name(a)) {
        return best.0;
    }
    let words = field.contains(char::is_whitespace).then(|| field.split_whitespace().collect());
    let marks = ROW_MARKS.into_iter().filter(|&mark| field.contains(mark));
    let cuts = words.into_iter().chain(marks.map(|mark| field.split(mark).collect::<Vec<_>>()));
    for rows in cuts.filter(|rows| !rows.iter().all(|row| is_single(row.trim()))) {
        if best.offer(Passage::new(rows, Level::Words).findings(finder), field) {
            return best.0;
        }
    }
    let run = in_run(finder, field);
    if best.0.is_empty() || outdoes(finder, &run, &best.0) { run } else { best.0 }
}

fn in_run(finder: &mut Finder, text: &str) -> Vec<Finding> {
    let mut best = Best::default();
    if text.len() >= finder.shortest_run() {
        for sheet in sheets(finder, &[text], Level::Words) {
            best.offer(Vec::from_iter(finder.run(sheet.row(0), sheet.is_compact)), text);
        }
    }
    best.0
}

fn fit(findings: &[Finding]) -> usize {
    findings.iter().map(|finding| finding.fit).sum()
}

/// Whether a reading that takes marks as labels is the better. Such marks can make a piece or two.
pub(super) fn outdoes(finder: &Finder, literal: &[Finding], other: &[Finding]) -> bool {
    let is_valid = literal.iter().all(|finding| finding.outcome.is_ok());
    fit(literal) > fit(other) + if is_valid { 0 } else { 3 * finder.labeller.set.largest }
}

/// The findings of the best reading so far.
#[derive(Default)]
struct Best(Vec<Finding>);

impl Best {
    /// Keeps the better reading of `text`, and says whether there is no room for a better one.
    fn offer(&mut self, findings: Vec<Finding>, text: &str) -> bool {
        let merit = |findings: &[Finding]| {
            (
                !findings.is_empty(),
                fit(findings),
                findings.iter().all(|finding| finding.outcome.is_ok()),
                Reverse(findings.len()),
            )
        };
        if merit(&findings) > merit(&self.0) {
            self.0 = findings;
        }
        let (_, fit, is_valid, _) = merit(&self.0);
        is_valid
            && fit > 0
            && text.bytes().filter(|byte| !b" ,.".contains(byte)).count() < fit + fit / 2
    }
}
