//! The cells of a line, without what is written round them.

use std::borrow::Cow;

use crate::text::{Separator, Token, is_label, is_rule, is_single, whole_number};

/// The fewest cells that make a row of a line with other text in it.
const FEWEST_CELLS: usize = 3;

/// Whether a line is a table's rule, the lid of a box or the start of a code fence, and so no row
/// of labels such as `-` and `|`.
pub(super) fn is_frame(lines: &[&str], index: usize) -> bool {
    let line = lines[index].trim();
    let beside = || {
        [index.wrapping_sub(1), index + 1].into_iter().filter_map(|it| Some(lines.get(it)?.trim()))
    };
    match line.strip_prefix("```") {
        Some(name) => {
            name.bytes().all(|it| it.is_ascii_lowercase())
                && beside().all(|it| it.len() != line.len())
        }
        None => {
            let is_corner = |sign| "+┌┐└┘╔╗╚╝╭╮╰╯".contains(sign);
            let is_lid = line.starts_with(is_corner) && line.ends_with(is_corner);
            is_rule(line) && (is_lid || line.matches(['|', '+']).count() > 3)
        }
    }
}

/// Whether a line starts with a word that neither it nor the lines beside it repeat.
pub(super) fn is_heading(lines: &[&str], index: usize) -> bool {
    let word = lines[index].split_whitespace().next().unwrap_or_default();
    let near = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
    let is_word = word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word && near.len() > 1 && near.iter().map(|it| it.matches(word).count()).sum::<usize>() == 1
}

/// A number such as `12:` at the start of a line, and the rest, if a line beside it goes on counting.
fn number<'a>(lines: &[&'a str], index: usize) -> Option<(u32, &'a str)> {
    let split = |index: usize| {
        let line = lines.get(index)?.trim();
        let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
        let row = rest.strip_prefix(['.', ')', ':', '|']).unwrap_or(rest);
        let is_apart = rest.starts_with(':') || row.starts_with(char::is_whitespace);
        // With no mark, the number may be the first of some spaced cells.
        let is_cell = row == rest && row.trim().contains(char::is_whitespace);
        Some((number.parse::<u32>().ok().filter(|_| is_apart && !is_cell)?, row.trim()))
    };
    let (number, row) = split(index)?;
    let goes_on = |other| split(other).is_some_and(|(next, _)| next.abs_diff(number) == 1);
    (goes_on(index + 1) || goes_on(index.wrapping_sub(1))).then_some((number, row))
}

/// A line without its number, if the rest is one word.
pub(super) fn unnumbered<'a>(lines: &[&'a str], index: usize) -> &'a str {
    let row = number(lines, index).map(|(_, row)| row);
    row.filter(|row| !row.contains(char::is_whitespace)).unwrap_or(lines[index].trim())
}

/// Whether a line is row 0 or 1 of some numbered rows.
fn is_first(lines: &[&str], index: usize) -> bool {
    number(lines, index).is_some_and(|(first, row)| {
        first < 2 && row.len() > 1 && number(lines, index + 1).is_some_and(|it| it.0 == first + 1)
    })
}

/// Whether the numbers of the rows start again at a line, and so does a solution.
pub(super) fn is_restart(lines: &[&str], index: usize) -> bool {
    let rank = |index| number(lines, index).map(|it| it.0);
    is_first(lines, index) && rank(index.wrapping_sub(1)) > rank(index)
}

/// Whether a line is just above the first of some numbered rows, or just below one like `3: aab`.
pub(in crate::label) fn is_beside_numbered(lines: &[&str], index: usize) -> bool {
    is_first(lines, index + 1)
        || number(lines, index.wrapping_sub(1)).is_some() && lines[index - 1].contains(": ")
}

/// Whether a line like `#12` stands above numbered rows, and so is none of them.
pub(super) fn is_above_numbered(lines: &[&str], index: usize) -> bool {
    let is_numbered = |next: &&str| unnumbered(lines, index + 1).len() < next.trim().len();
    lines[index].starts_with('#') && lines.get(index + 1).is_some_and(is_numbered)
}

/// The cells of a line: all its fields, or the longest stretch of labels between other text.
pub(super) fn cells(line: &str, separator: Separator) -> Option<Vec<Token<'_>>> {
    let inside = |side: char| line.strip_prefix(side)?.strip_suffix(side);
    let line =
        ['|', '│', '║'].into_iter().find_map(inside).filter(|it| !it.contains('|')).unwrap_or(line);
    let mut fields: Vec<Token> = separator.split(line).collect();
    // In `| a | b |` the bars are no cells.
    if fields.len() > 4
        && fields.len() % 2 == 1
        && fields.iter().step_by(2).all(|it| it.label == "|")
    {
        return None;
    }
    // In `3. a b c` the number is no float.
    let rest =
        usize::from(fields.get(1).is_some_and(|it| !it.label.contains('.')) && line.contains(". "));
    fields[rest..].iter_mut().for_each(strip_markup);
    let is_cell = |field: &Token| is_label(&field.label);
    let is_word = |field: &Token| field.label.len() > 3 && !is_single(&field.label);
    if fields.iter().all(is_cell) {
        return Some(fields);
    }
    let longest =
        fields.split(|field| !is_cell(field)).rev().max_by_key(|stretch| stretch.len())?;
    let start = fields.element_offset(longest.first()?)?;
    let (before, after) = (&fields[..start], &fields[start + longest.len()..]);
    // More cells further out mean several rows on one line, and an open bracket means a list.
    let strays =
        before.iter().chain(after).filter(|it| is_cell(it) && !is_word(it) && !it.label.is_empty());
    let is_open =
        |field: &Token| field.source.rfind(['[', '(', '{']) > field.source.rfind([']', ')', '}']);
    if strays.count() >= FEWEST_CELLS || before.last().is_some_and(is_open) {
        return None;
    }
    // The first and the last cell may share their fields with the text.
    let first = before.last().filter(|_| !is_word(&longest[0])).and_then(|field| {
        let (_, last) =
            field.source.rsplit_once([' ', ',', ';']).or(field.source.rsplit_once(':'))?;
        Some(last).filter(|last| is_single(last) || field.source.contains([' ', ',', ';']))
    });
    let last = after.first().and_then(|field| Some(field.source.split_once([' ', ',', ';'])?.0));
    let shared =
        |cell: Option<_>| cell.map(Token::bare).filter(|it| is_cell(it) && !it.label.is_empty());
    let cells: Vec<Token> =
        shared(first).into_iter().chain(longest.iter().cloned()).chain(shared(last)).collect();
    // A word such as `INFO` belongs to the text beside it.
    let kept =
        cells.iter().position(|it| !is_word(it))?..=cells.iter().rposition(|it| !is_word(it))?;
    Some(cells[kept].to_vec()).filter(|cells| cells.len() >= FEWEST_CELLS)
}

/// Takes Markdown's emphasis off a cell, and writes a whole float as an integer.
pub(super) fn strip_markup(cell: &mut Token) {
    let Cow::Borrowed(label) = cell.label else { return };
    let inner = |mark| label.strip_prefix(mark)?.strip_suffix(mark);
    let mut inners = ["**", "`", "*"].into_iter().filter_map(inner);
    if let Some(inner) =
        inners.find(|inner| is_label(inner) && inner.contains(char::is_alphanumeric))
    {
        cell.label = inner.into();
    } else if let Some(number) = whole_number(label) {
        cell.label = number.into();
    }
}
