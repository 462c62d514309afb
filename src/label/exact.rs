//! Solutions that the reader of grids takes just as they stand: a whole paragraph, or each line of one.
//!
//! With small pieces nearly any word is a valid solution. So one that is a single row, a single
//! column or a single piece needs more than that: see [`is_believable`].

use super::labeller::Labeller;
use super::paragraph::{Claim, Finding, LONGEST_SOLUTION, Paragraph};
use super::solution::Solution;
use super::survey::Survey;
use crate::grid::Grid;
use crate::setting::Setting;
use crate::text::{Block, Doubt, Rows, is_label, is_single, layers};
use crate::{Drawing, Layout, Size};

/// A row of this many cells may be a run, which has to be folded.
pub(super) const SHORTEST_RUN: usize = 12;
/// The lines that decide whether a paragraph has a solution on each.
const SAMPLE: usize = 32;

/// The drawing that a block is, flat or solid.
pub(super) fn read(labeller: &Labeller, block: Block, rows: Rows) -> Option<Drawing> {
    let drawing = (block.text.len() <= LONGEST_SOLUTION)
        .then(|| layers(block.unfenced(), rows, &labeller.names));
    drawing?.ok().filter(|drawing| !drawing.is_flattened())
}

/// The solution of a drawing if it is valid and `test` accepts it.
fn valid(
    labeller: &Labeller,
    drawing: &Drawing,
    block: Block,
    test: impl FnOnce(&Survey) -> bool,
) -> Option<Finding> {
    let (survey, labels) = labeller.survey_drawing(drawing).ok()?;
    let (area, shapes) = (survey.area(), survey.shapes());
    (survey.is_valid() && test(&survey)).then(|| Finding {
        outcome: Ok(survey.into_solution(&labels, block.start())),
        area,
        fit: area,
        shapes,
    })
}

fn is_named(finding: &Finding) -> bool {
    finding.outcome.as_ref().is_ok_and(Solution::is_named)
}

/// Whether a valid solution is no word, number or underline: it has two dimensions and two pieces,
/// or the size that was given, or the pieces' own names, or letters that each cover several cells.
fn is_believable(labeller: &Labeller, finding: &Finding, text: &str) -> bool {
    let is_one_line = !text.trim().contains('\n');
    let Ok(solution) = &finding.outcome else { return false };
    let (size, pieces) = (solution.size, solution.parts.iter().filter(|part| part.pose.is_some()));
    let has_width = size.axes().iter().filter(|&&side| side > 1).count() > 1;
    let are_all =
        |test: fn(char) -> bool| pieces.clone().all(|it| solution.label(it).starts_with(test));
    let are_large =
        || pieces.clone().filter_map(|it| it.pose).all(|it| solution.set.kind(it).area > 1);
    let has_words =
        || pieces.clone().any(|it| solution.label(it).len() > 3 && solution.label(it).is_ascii());
    let is_slight =
        || !text.starts_with('[') && (size.rows < 3 || pieces.clone().count() == size.volume());
    let is_plain = match has_width {
        true if solution.is_scattered() && (is_one_line && is_slight() || has_words()) => false,
        true => pieces.clone().count() > 1 || are_all(char::is_alphanumeric),
        false => {
            (!is_one_line || size.columns < SHORTEST_RUN)
                && are_all(char::is_alphabetic)
                && are_large()
        }
    };
    is_plain || labeller.size == Some(size) || solution.is_named()
}

/// The one solution that a block is.
pub(super) fn solution(labeller: &Labeller, block: Block) -> Option<Finding> {
    let drawing = read(labeller, block, Rows::Rectangle)?;
    let size = drawing.size();
    let is_run = |given: Size| size.rows == 1 && given.volume() == size.volume() && given != size;
    if labeller.is_several(size) || labeller.size.is_some_and(is_run) {
        return None;
    }
    let judge = |drawing: &Drawing| valid(labeller, drawing, block, |_| true);
    let found = judge(&drawing).filter(|finding| is_believable(labeller, finding, block.text));
    if size.rows > 1 || found.as_ref().is_some_and(is_named) {
        return found;
    }
    // Words that were read as the cells of a row may each be a row.
    let upright = upright(labeller, block).and_then(|drawing| judge(&drawing));
    upright.filter(is_named).or(found)
}

/// The drawing that has the words of one line as its rows.
pub(super) fn upright(labeller: &Labeller, line: Block) -> Option<Drawing> {
    let rows: Vec<&str> = line.text.split_whitespace().collect();
    (rows.len() > 1)
        .then(|| read(labeller, Block { text: &rows.join("\n"), ..line }, Rows::Rectangle))?
}

/// Whether rows of spaced cells stand under shorter numbers, whose digits could pass for small pieces.
fn has_titles(block: Block) -> bool {
    let lines = block.text.lines().map(str::trim);
    let (titles, rows): (Vec<&str>, Vec<_>) = lines.partition(|line| line.parse::<u64>().is_ok());
    let longest = titles.iter().map(|title| title.len()).max();
    let is_spaced = |row: &&str| row.split(' ').all(is_single) && row.split(' ').count() > 2;
    rows.len() > 1
        && longest.is_some_and(|it| rows.iter().all(|row| is_spaced(row) && row.len() > it))
}

/// A solution whose holes are spaces, or are left out at the ends of its rows.
pub(super) fn outline(labeller: &Labeller, block: Block) -> Option<Finding> {
    let drawing = read(labeller, block, Rows::Outline)?;
    let blank = drawing.labels().iter().position(|label| label == " ")? as u32;
    let is_filled = |index: &u32| *index != blank;
    let rows = drawing.grid().values().chunks(drawing.size().columns);
    // An empty row is a break between two solutions, or below a title.
    let starts: Option<Vec<usize>> =
        rows.clone().map(|row| row.iter().position(is_filled)).collect();
    let margin = starts?.into_iter().min()?;
    let rows: Vec<&[u32]> = rows.map(|row| &row[margin..]).collect();
    let size = Size { columns: rows[0].len(), ..drawing.size() };
    let drawing = Drawing::new(Grid::new(size, rows.concat()), drawing.labels().to_vec());

    let pairs = || rows.iter().flat_map(|row| row.array_windows());
    let is_table = block.text.contains(',') && pairs().all(|[a, b]| a != b || *a == blank);
    let is_prefixed = block.text.lines().rev().take(2).all(has_prefix);
    if rows.len() < 2 || is_prefixed || is_table || has_titles(block) || labeller.is_several(size) {
        return None;
    }
    let has_gap = pairs().any(|[a, b]| !is_filled(a) && is_filled(b));
    let filled = drawing.grid().values().iter().filter(|index| is_filled(index)).count();
    valid(labeller, &drawing, block, |survey| {
        // Where all other holes are drawn, a short row has lost a cell.
        let is_drawn_so = has_gap || survey.area() == filled && filled < size.volume();
        let is_bare = survey.is_complete() || !block.text.lines().any(is_title);
        is_drawn_so && is_bare && survey.pieces().count() > 1 && !survey.is_scattered()
    })
}

/// Whether a word is like `Solution` or `12:`, in which no sign comes twice running.
pub(super) fn is_word(word: &str) -> bool {
    word.chars().count() > 2 && word.chars().zip(word.chars().skip(1)).all(|(a, b)| a != b)
}

/// Whether a line starts like `Solution 3` or `#12`. With spaces for holes, that could be pieces.
pub(super) fn is_title(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or_default();
    let is_capitalised = word.starts_with(char::is_uppercase)
        && word.chars().skip(1).all(|it| it.is_lowercase() || it == ':' || it == '.');
    word.strip_prefix('#').is_some_and(is_number) || is_capitalised && is_word(word)
}

/// Whether a line starts like `> `, `# `, `3: ` or `row: `, which could be pieces too.
fn has_prefix(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or_default();
    let is_numbered = word.strip_suffix([':', '.', ')']).is_some_and(is_number);
    let is_key = word.strip_suffix(':').is_some_and(|it| is_word(it) && is_label(it));
    word == "#" || word.starts_with(is_frame) || is_numbered || is_key
}

fn is_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}

/// Whether a sign is one that quotes a line, or that draws the side of a box.
fn is_frame(sign: char) -> bool {
    "|│║>/\"'".contains(sign)
}

/// The indent in a list means nothing.
fn indents_differ(lines: &[&str]) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_list = lines[0].trim_end().ends_with('[');
    !is_list && lines.iter().any(|line| indent(line) != indent(lines[0]))
}

/// The rule that all the lines are one solution.
pub(super) fn whole(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let (labeller, block) = (paragraph.labeller, paragraph.block_of(lines));
    let found = match indents_differ(lines) {
        true => outline(labeller, block).or_else(|| solution(labeller, block)),
        false => solution(labeller, block).or_else(|| outline(labeller, block)),
    };
    // A margin such as `>` or `|` makes a straight piece, or several of one cell.
    let has_margin =
        |signs: fn(char) -> bool| lines.iter().all(|line| line.trim_start().starts_with(signs));
    let is_framed = |finding: &Finding| {
        let Ok(solution) = &finding.outcome else { return false };
        let is_numbered =
            has_margin(|it| it.is_ascii_digit()) && lines.iter().all(|it| it.contains(':'));
        let is_marked =
            has_margin(is_frame) && solution.label(&solution.parts[0]).starts_with(is_frame);
        // In `# aab` the word is a row, and no cell.
        let is_comment =
            |line: &&str| line.split_once("# ").is_some_and(|it| it.1.trim().len() > 1);
        let is_commented = solution.size.columns == 2 && lines.iter().all(is_comment);
        lines.len() > 1 && (is_marked || is_numbered || is_commented) && !solution.is_named()
    };
    let found = found.filter(|it| Some(it.area) == labeller.set.full_area || !is_framed(it));
    Vec::from_iter(found.map(|finding| Claim::new(0..lines.len(), vec![finding])))
}

/// The second of two fields, if the first is a number.
fn field(line: &str) -> Option<&str> {
    let (number, rest) = line.split_once(',')?;
    (is_number(number) && !rest.contains(',')).then_some(rest)
}

/// The rule that lines such as `aab abb` or `17,aab abb` are a solution each, if most of the first ones are.
pub(super) fn one_a_line(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let mut words = lines.iter().take(SAMPLE).flat_map(|line| line.split_whitespace());
    let has_names = words.any(|word| paragraph.labeller.names.has(word));
    // One line, which is no date and no row of numbered cells.
    let is_lone =
        lines.len() == 1 && !lines[0].split([' ', '/']).all(|it| it.len() < 3 && is_number(it));
    let is_slashed = is_lone && lines[0].contains('/') && !lines[0].trim().contains(' ');
    let is_titled = is_lone && lines[0].len() < paragraph.block.text.trim_end().len();
    let has_rows = |line: &str| {
        let line = field(line).unwrap_or(line);
        let mut words = line.split_whitespace();
        let is_row = |word: &str| !has_names && !is_single(word) && !word.ends_with([',', ':']);
        line.contains(" / ")
            || is_slashed
            || words.next().is_some_and(is_row) && words.next().is_some_and(is_row)
    };
    let claim = |(index, line): (usize, &&str)| {
        // A number or a title before the words, or slashes between them, show that they are rows.
        let rows = field(line)
            .or((is_slashed || is_titled).then_some(line))
            .filter(|_| !line.contains(" / "));
        let (labeller, block) = (paragraph.labeller, paragraph.block_of(&[line]));
        let stacked = |rows: &str| {
            solution(labeller, Block { text: &rows.trim().replace([' ', '/'], "\n"), ..block })
        };
        let found = rows.and_then(stacked).or_else(|| solution(labeller, block))?;
        let size = found.outcome.as_ref().ok()?.size;
        (size.layers > 1 || size.rows > 1 && size.columns > 1)
            .then(|| Claim::new(index..index + 1, vec![found]))
    };
    let mut candidates = lines.iter().enumerate().filter(|(_, line)| has_rows(line)).map(claim);
    let sample: Vec<Option<Claim>> = candidates.by_ref().take(SAMPLE).collect();
    if 3 * sample.iter().flatten().count() < 2 * sample.len() {
        return Vec::new();
    }
    sample.into_iter().chain(candidates).flatten().collect()
}

/// The rule that lines are solutions of one row or one column each, as the layout of one line writes
/// them. That is so if they have the size that was given, or if the first are just what is written.
pub(super) fn strips(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let labeller = paragraph.labeller;
    let given = labeller.size.filter(|size| size.is_flat() && size.rows.min(size.columns) == 1);
    let strip = |line: &str| {
        let block = paragraph.block_of(&[line]);
        let is_column = given.map_or(line.trim().contains(' '), |size| size.rows > 1);
        let drawing = if is_column {
            upright(labeller, block)
        } else {
            read(labeller, block, Rows::Rectangle)
        }?;
        let found = valid(labeller, &drawing, block, |it| it.size.rows.min(it.size.columns) == 1)?;
        let is_written = || drawing.to_text(Layout::OneLine) == line.trim() && is_named(&found);
        given.map_or_else(is_written, |size| size == drawing.size()).then_some(found)
    };
    let is_list = lines.len() > 1 && lines.iter().take(SAMPLE).all(|line| strip(line).is_some());
    if given.is_none() && !is_list {
        return Vec::new();
    }
    let block = paragraph.block_of(lines);
    let is_grid = |drawing: &Drawing| {
        let mut texts = [Layout::Compact, Layout::Spaced].into_iter().map(|it| drawing.to_text(it));
        given.is_none() && texts.any(|text| text == block.text)
    };
    let grid = read(labeller, block, Rows::Rectangle).filter(is_grid);
    if let Some(found) =
        grid.and_then(|grid| valid(labeller, &grid, block, |_| true)).filter(is_named)
        && let Some(Finding { outcome: Ok(first), .. }) = strip(lines[0])
    {
        let doubt = Doubt::new(block.line, "these lines were read as one solution; if each is one");
        let doubt = Some(doubt.with(Setting::to("size", first.size)));
        return vec![Claim { doubt, ..Claim::new(0..lines.len(), vec![found]) }];
    }
    let claim =
        |(index, line): (usize, &&str)| Some(Claim::new(index..index + 1, vec![strip(line)?]));
    lines.iter().enumerate().filter_map(claim).collect()
}
