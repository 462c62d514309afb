//! Numbers and titles that could pass for rows of small pieces.

use super::exact;
use super::paragraph::{Claim, Paragraph};
use super::salvage::is_beside_numbered;
use super::set::Set;
use crate::text::{Doubt, is_label, is_rule};

/// Whether a line is like `12`, `#12`, `12:` or `10:42:07`.
fn is_counter(line: &str) -> bool {
    let line = line.strip_prefix('#').unwrap_or(line).trim_end();
    line.starts_with(|it: char| it.is_ascii_digit())
        && line.len() < exact::SHORTEST_RUN
        && line.bytes().all(|it| it.is_ascii_digit() || it == b':')
}

/// The rule that sets titles aside, so that what is between them is read as if it stood alone.
pub(super) fn find(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let (set, mut next) = (&paragraph.labeller.set, None);
    let is_title = |&index: &usize| {
        let line = lines[index].trim_end();
        if !is_counter(line) {
            let Some((word, rest)) = line.split_once(' ') else {
                let is_below_title = || index > 0 && exact::is_title(lines[index - 1]);
                return set.smallest == 1 && is_rule(line) && is_below_title();
            };
            return match word.len() > 1 && word.trim_matches(['=', '-', '*', '~']).is_empty() {
                true => rest.strip_suffix(word).is_some_and(is_counter),
                false => set.smallest == 1 && is_counter(rest) && exact::is_title(word),
            };
        }
        let is_run = paragraph.labeller.size.is_some_and(|it| it.volume() == line.len());
        let ends_list = index > 0 && lines[index - 1].ends_with(',');
        if lines.len() == 1 || is_run || ends_list {
            return false;
        }
        let number = line.trim_matches(['#', ':']).parse::<u32>().ok();
        let is_even = |other: &str| {
            other.len() == line.len() && (is_digits(line) || !other.contains([' ', '|']))
        };
        let is_title = is_beside_numbered(lines, index)
            || !beside(lines, index).any(is_even)
                && (number.is_some() && number == next || is_no_row(lines, index, set));
        if is_title {
            next = number.and_then(|it| it.checked_add(1));
        }
        is_title
    };
    (0..lines.len()).filter(is_title).map(|at| Claim::new(at..at + 1, Vec::new())).collect()
}

fn beside<'a>(lines: &[&'a str], index: usize) -> impl Iterator<Item = &'a str> + Clone {
    [index.wrapping_sub(1), index + 1].into_iter().filter_map(|it| Some(lines.get(it)?.trim_end()))
}

/// Whether the lines below a number, up to the next, have one length, which is not its own.
fn heads_rectangle(lines: &[&str], index: usize) -> bool {
    let length = |line: &&str| match line.split_whitespace().count() {
        1 => line.trim_end().len(),
        cells => cells,
    };
    let below = &lines[index + 1..];
    let Some(width) = below.first().map(length) else { return false };
    let height = below.iter().take_while(|line| length(line) == width).count();
    let is_even = below[0].trim_end().len() == lines[index].trim_end().len();
    height > 1 && !is_even && below.get(height).is_none_or(|line| is_counter(line))
}

fn is_digits(line: &str) -> bool {
    line.trim_end().bytes().all(|it| it.is_ascii_digit())
}

/// Whether a character of one line stands over its like in the other.
fn is_joined(row: &str, number: &str) -> bool {
    row.bytes().zip(number.trim_end().bytes()).any(|(a, b)| a == b)
}

fn has_digit(line: &str) -> bool {
    line.contains(|it: char| it.is_ascii_digit())
}

/// Whether a number shares no piece with the lines beside it, and has a single cell or the set has
/// monominoes. Beside rows with digits, most of it must be single, and the rows a rectangle.
fn is_no_row(lines: &[&str], index: usize, set: &Set) -> bool {
    let number = lines[index].trim_end().as_bytes();
    // A line with marks between its cells or rows is of another kind, though a mark may be a piece.
    let is_marked =
        |it: &str| it.contains([',', '/', '|']) || it.contains(' ') && !is_digits(lines[index]);
    let rows = beside(lines, index).filter(|it| set.smallest > 1 || !is_marked(it));
    let runs = number.chunk_by(u8::eq).map(<[u8]>::len);
    let odd: usize = runs.filter(|&run| run == 1 || run > set.largest + 1).sum();
    !rows.clone().any(|row| is_joined(row, lines[index]))
        && match rows.clone().any(has_digit) && is_digits(lines[index]) {
            true => 2 * odd > number.len() && heads_rectangle(lines, index),
            false => odd > 0 || set.smallest == 1,
        }
}

/// The doubt about a solution with a row that is a number, unlike the others.
pub(super) fn doubt(paragraph: &Paragraph, lines: &[&str], claim: &Claim) -> Option<Doubt> {
    let ([finding], rows) = (&claim.findings[..], &lines[claim.lines.clone()]) else { return None };
    let solution = finding.outcome.as_ref().ok()?;
    if solution.size.rows != rows.len() || Some(finding.area) == solution.set.full_area {
        return None;
    }
    let is_unlike =
        |row: &str| !has_digit(row) || row.split(',').all(is_label) && row.contains(',');
    let is_odd = |&row: &usize| {
        let heads_others =
            || rows.get(row + 1..row + 3).is_some_and(|it| it.iter().all(|it| is_unlike(it)));
        let is_apart = || !beside(rows, row).any(|other| is_joined(other, rows[row]));
        is_counter(rows[row])
            && (solution.set.smallest == 1 || is_apart())
            && (heads_others() && beside(rows, row).all(is_unlike)
                || heads_rectangle(rows, row)
                || row == 0 && !is_digits(rows[0]) && !rows[0].trim_end_matches(':').contains(':'))
    };
    let line = paragraph.block.line + claim.lines.start + (0..rows.len()).find(is_odd)?;
    Some(Doubt::new(line, "this number was read as a row; if it is a title, put a word before it"))
}
