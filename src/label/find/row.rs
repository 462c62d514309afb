//! The cells of a separated row, without what is written round them.

use std::borrow::Cow;

use crate::text::{Separator, Token, is_label, is_single};

/// The fewest cells that make a row of a line with other text in it.
const FEWEST_CELLS: usize = 3;

/// The cells of a line: all its fields, or those between a prefix and a suffix that are no labels.
pub(super) fn cells(line: &str, separator: Separator) -> Option<Vec<Token<'_>>> {
    let mut fields: Vec<Token> = separator.split(line).collect();
    let is_cell = |field: &Token| is_label(&field.label);
    if !fields.iter().all(is_cell) {
        undress(&mut fields);
    }
    if fields.iter().all(is_cell) {
        return Some(fields);
    }
    let (mut start, mut end, mut from) = (0, 0, 0);
    for stretch in fields.split(|field| !is_cell(field)) {
        if stretch.len() > end - start {
            (start, end) = (from, from + stretch.len());
        }
        from += stretch.len() + 1;
    }
    let (before, after) = (&fields[..start], &fields[end..]);
    // More cells further out mean several rows on one line, and an open bracket means a list.
    let strays = before.iter().chain(after).filter(|field| is_short(&field.label)).count();
    let is_joint = |field: &Token| {
        field.label.split_once(' ').is_some_and(|(a, b)| is_label(a) && is_label(b))
    };
    let is_inside = before.last().is_some_and(|field| {
        is_unbalanced(&field.label, &OPENERS, &CLOSERS) || before.len() > 1 && is_joint(field)
    }) || after.first().is_some_and(|field| {
        is_unbalanced(&field.label, &CLOSERS, &OPENERS) || after.len() > 1 && is_joint(field)
    });
    if end - start < FEWEST_CELLS || strays > FEWEST_CELLS || is_inside {
        return None;
    }
    let is_spaced = separator == Separator::Spaces;
    let is_glued =
        |cell: &&str| !cell.is_empty() && (is_single(cell) || !is_spaced && is_short(cell));
    let first = before.last().and_then(|field| field.source.rsplit([' ', ':']).next());
    let first = first
        .filter(|cell| is_single(cell) || before[start - 1].label.contains(&format!(" {cell}")));
    let last = after.first().and_then(|field| field.source.split([' ', ',', ';']).next());
    let [first, last] = [first, last].map(|cell| cell.filter(is_glued).map(Token::bare));
    let cells: Vec<Token> = first.into_iter().chain(fields.drain(start..end)).chain(last).collect();
    // A word such as `INFO` belongs to the text beside it.
    let is_no_word = |cell: &Token| is_single(&cell.label) || cell.label.len() <= 3;
    let kept = cells.iter().position(is_no_word)?..=cells.iter().rposition(is_no_word)?;
    Some(cells[kept].to_vec()).filter(|cells| cells.len() >= FEWEST_CELLS)
}

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

fn is_unbalanced(text: &str, these: &[char], those: &[char]) -> bool {
    text.matches(these).count() > text.matches(those).count()
        || text.matches(['"', '\'']).count() % 2 == 1
}

fn is_short(text: &str) -> bool {
    !text.is_empty() && (is_single(text) || text.len() <= 2 && is_label(text) && text != "//")
}

/// Takes Markdown's emphasis off the cells, and writes a row of whole floats as integers.
pub(super) fn undress(cells: &mut [Token]) {
    for cell in cells.iter_mut() {
        let Cow::Borrowed(label) = cell.label else { continue };
        let inner = |mark| label.strip_prefix(mark)?.strip_suffix(mark);
        let mut inners = ["**", "`", "*"].into_iter().filter_map(inner);
        if let Some(inner) = inners.find(|inner| inner.contains(char::is_alphanumeric)) {
            cell.label = if is_label(inner) { inner } else { label }.into();
        }
    }
    let whole = |cell: &Token| {
        let number: f64 = cell.label.contains('.').then(|| cell.label.parse().ok())??;
        (number.fract() == 0.0 && number.abs() < 1e9).then(|| number.to_string())
    };
    if let Some(numbers) = cells.iter().map(whole).collect::<Option<Vec<_>>>() {
        cells.iter_mut().zip(numbers).for_each(|(cell, number)| cell.label = number.into());
    }
}
