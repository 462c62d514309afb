//! Tells how a board is written, and finds its cells.
//!
//! Any character may be a cell, so a separator counts as one only if it is on every line and all
//! that it separates can be labels. `docs/reading.md` gives the rules as a user meets them.

use super::cells::{Separator, Token, counts_up, is_label, is_rule, is_single, span};
use super::list::{Lexeme, lexemes};
use super::{Block, Rows};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A line for each row, and nothing between cells.
    SideBySide,
    /// A line for each row, and spaces between cells.
    Words,
    /// A cell every `pitch` characters, which may be blank.
    Aligned { pitch: usize },
    /// A table, without its `heading` rows and its blank `margins`: so many fields left and right.
    Table { mark: char, heading: usize, margins: [usize; 2] },
    /// A word for each row, as [`Layout::OneLine`](crate::Layout::OneLine) writes.
    OneLine(Separator),
    /// A list for each row.
    ListsOfCells,
    /// A string for each row.
    Strings,
}

impl Form {
    pub fn of(block: Block, rows: Rows) -> Result<Self> {
        let text = block.text;
        let first = text.trim_start().lines().next().unwrap_or(text).trim_end();
        if first.contains(['[', '(', '{', '"', '\''])
            && let Some(form) = list(block)?
        {
            return Ok(form);
        }
        let mut marks = Separator::MARKS.into_iter();
        let is_ruled = is_rule(first);
        if let Some(form) = marks.find_map(|mark| {
            (is_ruled || text.lines().take(2).any(|line| line.contains(mark)))
                .then(|| table(text, mark))?
        }) {
            if let Self::Table { mark, heading: 0, .. } = form {
                check_first_row(block, mark)?;
            }
            return Ok(form);
        }
        if !first.contains(char::is_whitespace) && rows == Rows::Rectangle {
            return Ok(Self::SideBySide);
        }
        if first.len() == text.trim().len()
            && let Some(form) = one_line(block, rows)?
        {
            return Ok(form);
        }
        match rows {
            Rows::Rectangle if text.split_whitespace().all(is_label) => Ok(Self::Words),
            Rows::Rectangle => Ok(Self::SideBySide),
            Rows::Outline | Rows::Piece => outline(block, rows),
        }
    }

    /// Hands each cell to `visit`, in reading order, with the number of its row.
    pub fn each_cell<'a>(
        self,
        text: &'a str,
        rows: Rows,
        visit: &mut dyn FnMut(usize, Token<'a>) -> Result<()>,
    ) -> Result<()> {
        let mut next = 0;
        let mut row = |cells: &mut dyn Iterator<Item = Token<'a>>| {
            next += 1;
            cells.map(|cell| visit(next - 1, cell)).find(Result::is_err).unwrap_or(Ok(()))
        };
        match self {
            Self::SideBySide => trimmed_lines(text, rows)
                .try_for_each(|line| row(&mut Separator::Nothing.split(line))),
            Self::Words => {
                text.lines().try_for_each(|line| row(&mut Separator::Spaces.split(line)))
            }
            Self::Aligned { pitch } => trimmed_lines(text, rows).try_for_each(|line| {
                let mut column = 0;
                row(&mut words_at(line).flat_map(|(offset, word)| {
                    let blanks = offset / pitch - column;
                    column += blanks + 1;
                    std::iter::repeat_n(&word[..0], blanks).chain([word]).map(Token::bare)
                }))
            }),
            Self::Table { mark, heading, margins: [left, right] } => {
                table_lines(text, mark).skip(heading).try_for_each(|line| {
                    let fields = || Separator::Mark(mark).split(line);
                    let kept = fields().count().saturating_sub(right);
                    row(&mut fields().take(kept).skip(left))
                })
            }
            Self::OneLine(separator) => {
                text.split_whitespace().try_for_each(|word| row(&mut separator.split(word)))
            }
            Self::Strings => lexemes(text).try_for_each(|lexeme| match lexeme {
                Lexeme::Quoted(string) => {
                    let is_spaced = rows == Rows::Rectangle && string.label.contains(' ');
                    let separator = if is_spaced { Separator::Spaces } else { Separator::Nothing };
                    row(&mut string.split(separator).into_iter())
                }
                _ => Ok(()),
            }),
            Self::ListsOfCells => {
                let mut cells = lexemes(text).map(cell_of).peekable();
                while cells.peek().is_some() {
                    match cells.next_if(Option::is_none) {
                        Some(_) => {}
                        None => row(&mut cells.by_ref().map_while(|cell| cell))?,
                    }
                }
                Ok(())
            }
        }
    }
}

/// The lines without the white space that is no cell.
pub(super) fn trimmed_lines(text: &str, rows: Rows) -> impl Iterator<Item = &str> {
    let tabs = |line: &str| line.len() - line.trim_start_matches('\t').len();
    let is_indented = rows != Rows::Rectangle && text.starts_with('\t');
    let indent = is_indented.then(|| filled_lines(text).map(tabs).min()).flatten().unwrap_or(0);
    text.lines().map(move |line| match rows {
        Rows::Rectangle => line.trim(),
        _ => line[indent.min(tabs(line))..].trim_end(),
    })
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

fn cell_of(lexeme: Lexeme<'_>) -> Option<Token<'_>> {
    match lexeme {
        Lexeme::Quoted(cell) if cell.label.trim().is_empty() => {
            Some(Token::bare(&cell.source[..0]))
        }
        Lexeme::Quoted(cell) | Lexeme::Bare(cell) => Some(cell),
        _ => None,
    }
}

fn list(block: Block) -> Result<Option<Form>> {
    let text = block.text.trim();
    let fault = |message: &str, help: &str, part: &str| {
        Err(Error::invalid(message).with_help(help).at(block.place_of(part)))
    };
    if text.starts_with('{') && text.contains("\":") {
        return fault("this is a JSON object", "give just its list of rows", &text[..1]);
    }
    let (mut depth, mut lists, mut strings, mut bare, mut long) = (0usize, 0, 0, 0, 0);
    let (mut in_row, mut is_surely_list) = (false, false);
    for (rank, lexeme) in lexemes(text).enumerate() {
        let is_cell = matches!(lexeme, Lexeme::Quoted(_) | Lexeme::Bare(_));
        lists += usize::from(is_cell && !std::mem::replace(&mut in_row, true));
        in_row = is_cell;
        match lexeme {
            Lexeme::Key if rank == 0 => {}
            Lexeme::Open => depth += 1,
            Lexeme::Close if depth > 0 => depth -= 1,
            Lexeme::Quoted(string) => {
                is_surely_list |= depth > 0;
                strings += 1;
                long += usize::from(!is_single(&string.label));
            }
            Lexeme::Bare(cell) if depth > 0 && is_label(&cell.label) => bare += 1,
            Lexeme::Broken(rest) if is_surely_list => {
                return fault("this string is broken", "check its quotes and escapes", rest);
            }
            _ => return Ok(None),
        }
    }
    let is_bracketed = text.ends_with([']', ')', '}', ';', ',']) && bare + strings > lists;
    if depth > 0 && (is_surely_list || text.starts_with("[[") && text.contains(',')) {
        return fault("this list has no end", "close its brackets", &text[text.len()..]);
    }
    let has_a_row_each = strings == filled_lines(text).count() && strings > 1;
    let has_strings = bare == 0 && long > 0 && (lists == 1 || lists == strings);
    Ok(match depth {
        0 if has_strings && (is_surely_list || has_a_row_each) => Some(Form::Strings),
        0 if is_surely_list || bare > 0 && is_bracketed => Some(Form::ListsOfCells),
        _ => None,
    })
}

fn table_lines(text: &str, mark: char) -> impl Iterator<Item = &str> {
    let is_row = move |line: &&str| {
        !(matches!(mark, '|' | '│') && is_rule(line) || line.trim_start().starts_with("sep="))
    };
    text.lines().filter(is_row).map(|line| line.trim_matches(' '))
}

fn table(text: &str, mark: char) -> Option<Form> {
    let separator = Separator::Mark(mark);
    let (mut margins, mut widths, mut is_even) = ([usize::MAX; 2], [usize::MAX, 0], true);
    let mut blank_lines = 0;
    for line in table_lines(text, mark).filter(|line| !line.is_empty()) {
        let (mut width, mut first, mut last) = (0, None, 0);
        for cell in separator.split(line) {
            is_label(&cell.label).then_some(())?;
            width += 1;
            if !cell.label.is_empty() {
                is_even &= first.is_none() || last + 1 == width;
                (first, last) = (first.or(Some(width - 1)), width);
            }
        }
        (width > 1).then_some(())?;
        widths = [widths[0].min(width), widths[1].max(width)];
        match first {
            Some(first) => margins = [margins[0].min(first), margins[1].min(width - last)],
            None => blank_lines += 1,
        }
    }
    let columns = widths[1].checked_sub(margins[0].checked_add(margins[1])?)?;
    // Without a regular pattern, the marks are more likely cells that stand side by side.
    let is_regular = widths[0] == widths[1] || is_even && blank_lines == 0 && widths[1] > 2;
    let heading =
        table_lines(text, mark).next().filter(|_| text.lines().nth(1).is_some_and(is_rule));
    let heading = heading.is_some_and(|line| {
        let cells: Vec<Token> =
            separator.split(line).filter(|cell| !cell.label.is_empty()).collect();
        cells.is_empty() || cells.len() > 2 && counts_up(cells.iter().map(|cell| &*cell.label))
    });
    (columns > 1 && is_regular).then_some(Form::Table { mark, heading: heading.into(), margins })
}

/// Refuses a first row such as `0,1,2`, unless the rows below go on counting.
fn check_first_row(block: Block, mark: char) -> Result<()> {
    let labels = |line| Separator::Mark(mark).split(line).filter(|cell| !cell.label.is_empty());
    let mut lines = table_lines(block.text, mark).peekable();
    let Some(first) = lines.next().filter(|_| lines.peek().is_some()) else { return Ok(()) };
    let cells: Vec<Token> = labels(first).collect();
    if cells.len() < 3 || !counts_up(cells.iter().map(|cell| &*cell.label)) {
        return Ok(());
    }
    let next = (cells.len() + usize::from(cells[0].label == "1")).to_string();
    if lines.flat_map(labels).any(|cell| cell.label == next) {
        return Ok(());
    }
    Err(Error::invalid("this row may be cells, or the numbers of the columns")
        .with_help("remove it; or, if these are cells, put spaces between all cells instead")
        .at(block.place_of(first)))
}

fn one_line(block: Block, rows: Rows) -> Result<Option<Form>> {
    let words = || block.text.split_whitespace();
    let has_long = words().any(|word| !is_single(word));
    if let Some(slash) = words().find(|&word| word == "/").filter(|_| has_long) {
        return Err(Error::invalid("a second layer starts here")
            .with_help("draw a solid with a line for each row")
            .at(block.place_of(slash)));
    }
    // In an outline, `... ...` is one row with a gap. Only pieces make it a solution.
    let is_solution =
        rows == Rows::Rectangle || words().all(|word| word.contains(char::is_alphanumeric));
    if words().nth(1).is_none() || !is_solution || words().all(is_numbered) {
        return Ok(None);
    }
    let fits = |separator: &Separator| {
        let width = |word| {
            separator.split(word).try_fold(0, |n, cell| is_label(&cell.label).then_some(n + 1))
        };
        let first = words().next().and_then(width);
        first > Some(1) && words().all(|word| width(word) == first)
    };
    Ok([Separator::Mark(','), Separator::Nothing].into_iter().find(fits).map(Form::OneLine))
}

/// Whether the word is like `12`, `I4` or `H35b`, and so more likely one label than several.
pub(crate) fn is_numbered(word: &str) -> bool {
    let digits = word.strip_prefix(char::is_alphabetic).unwrap_or(word);
    let digits = digits.strip_suffix(char::is_lowercase).unwrap_or(digits);
    (1..=3).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of a line, each with the number of characters before it.
fn words_at(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut offset, mut counted) = (0, 0);
    line.split_whitespace().map(move |word| {
        let start = span(line, word).start;
        offset += Separator::Nothing.split(&line[counted..start]).count();
        counted = start;
        (offset, word)
    })
}

/// In an outline a space is a blank cell, unless the cells stand apart in regular columns.
fn outline(block: Block, rows: Rows) -> Result<Form> {
    let is_name = |word: &str| {
        let varies = word.chars().any(|c| !word.starts_with(c));
        is_numbered(word) || varies && is_label(word) && word.contains(char::is_lowercase)
    };
    let words = || block.text.split_whitespace();
    if !words().all(|word| is_single(word) || is_name(word)) {
        return Ok(Form::SideBySide);
    }
    let widest = words().map(|word| Separator::Nothing.split(word).count()).max().unwrap_or(0);
    let (mut pitch, mut counts) = (usize::MAX, [usize::MAX, 0]);
    for line in filled_lines(block.text) {
        let offsets = || words_at(line).map(|(offset, _)| offset);
        pitch = offsets().zip(offsets().skip(1)).map(|(a, b)| b - a).fold(pitch, usize::min);
        let count = offsets().count();
        counts = [counts[0].min(count), counts[1].max(count)];
    }
    let offsets = || trimmed_lines(block.text, rows).flat_map(words_at).map(|(offset, _)| offset);
    let phase = offsets().next().unwrap_or(0) % pitch;
    let is_aligned = offsets().all(|offset| offset % pitch == phase)
        && (pitch == widest + 1 || pitch > widest && counts[1] > 2);
    let is_uniform = words().all(|word| Some(word) == words().next());
    match counts {
        [_, 2] if is_aligned && is_uniform && widest == 1 && rows == Rows::Outline => {
            Err(Error::invalid("the spaces here may part the cells, or be a gap in the board")
                .with_help("remove the spaces, or draw the gap with `#`")
                .at(block.place()))
        }
        [_, (2..)] if is_aligned => Ok(Form::Aligned { pitch }),
        [least, most @ (3..)] if least == most && widest > 1 => Ok(Form::Words),
        _ => Ok(Form::SideBySide),
    }
}
