//! A last look at the lines that no rule has taken, so that no grid is passed over without a word.

use std::ops::{Range, RangeInclusive};

use unicode_width::UnicodeWidthChar;

use super::grids::{self, with_each_separator};
use super::likeness::{has_pieces, is_steady};
use super::{faults, line};
use crate::label::exact::{self, SHORTEST_RUN};
use crate::label::paragraph::{Claim, LONGEST_SOLUTION, Paragraph, as_words, too_long};
use crate::label::set::Set;
use crate::text::{Block, Doubt, Rows, is_label};
use crate::{Drawing, Error};

/// The rule for a solution in an unknown form. The lines lose their punctuation and HTML tags, and are
/// searched again. That is too loose a reading to print, but close enough to say that one is there.
pub(super) fn marked_up(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let long = (0..lines.len()).filter(|&index| lines[index].len() > LONGEST_SOLUTION);
    let long = Vec::from_iter(long.map(|at| paragraph.refuse(lines, at..at + 1, too_long())));
    if !long.is_empty() || lines.iter().map(|line| line.len()).sum::<usize>() < 2 * SHORTEST_RUN {
        return long;
    }
    let (mut text, mut origins) = (String::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        for row in bare_rows(line).lines().map(str::trim).filter(|row| !row.is_empty()) {
            text.extend([row, "\n"]);
            origins.push(index);
        }
    }
    let mut bare =
        Paragraph::new(paragraph.labeller, paragraph.control, Block { line: 1, text: &text });
    let rules = [line::varied, grids::valid, faults::in_lines];
    let mut claims = bare.claim(&text.lines().collect::<Vec<_>>(), rules);
    claims.retain(|claim| claim.findings.iter().any(|it| it.is_sure() && it.shapes > 2));
    let mut spans: Vec<_> =
        claims.iter().map(|it| origins[it.lines.start]..origins[it.lines.end - 1] + 1).collect();
    spans.dedup_by(|next, span| next.start < span.end);
    let error = Error::invalid("this is like a solution, but in a form that is not read")
        .with_help("write a line for each row, with no markup");
    spans.into_iter().map(|span| paragraph.refuse(lines, span, error.clone())).collect()
}

/// A line with spaces for its punctuation and HTML tags, and a line for each row that tags mark.
fn bare_rows(line: &str) -> String {
    let mut bare = String::with_capacity(line.len());
    for (rank, part) in line.split('<').enumerate() {
        let (tag, text) = part.split_once('>').filter(|_| rank > 0).unwrap_or(("", part));
        let name = tag.trim_matches(['/', ' ']).to_ascii_lowercase();
        bare.push(if ["br", "tr", "p", "div", "li"].contains(&&*name) { '\n' } else { ' ' });
        let is_markup =
            |c: char| !c.is_alphanumeric() && c.width() == Some(1) && !matches!(c, '.' | '#');
        bare.extend(text.chars().map(|c| if is_markup(c) { ' ' } else { c }));
    }
    bare
}

/// The rule that remarks on a rectangle of short labels, and on a strip that would be a solution.
pub(super) fn rectangles(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let (labeller, block) = (paragraph.labeller, paragraph.block_of(lines));
    let is_alone = block.text.len() + 1 >= paragraph.block.text.len();
    let valid = |drawing: Option<Drawing>| labeller.label(&drawing?).ok();
    let strip = is_alone.then(|| valid(exact::read(labeller, block, Rows::Rectangle))).flatten();
    let words = || valid(exact::upright(labeller, block)).filter(|it| it.size.columns > 2);
    let strip = strip.filter(|it| it.parts.len() > 1 && !it.is_scattered());
    if let Some(found) = strip.or_else(|| (lines.len() == 1).then(words)?) {
        return vec![Claim::doubted(0..lines.len(), as_words(block.line, found.size))];
    }
    with_each_separator(paragraph, lines, |paragraph, table| {
        let is_row = |row| {
            let mut labels = table.row(row).iter().map(|spot| paragraph.labels.text(spot.label));
            !table.has_words(row)
                && !table.is_underline(row)
                && labels.all(|it| it.chars().count() < 4)
        };
        let runs = table.runs(0..table.height(), |a, b| {
            let may_lack_one = !table.is_compact || table.is_gridlike(a) && table.is_gridlike(b);
            table.width(a).abs_diff(table.width(b)) <= usize::from(may_lack_one)
                && is_row(a)
                && is_row(b)
        });
        let claim = |rows: Range<usize>| {
            let patch = table.patch(rows.clone())?;
            let (size, survey) = (patch.size(), patch.survey(paragraph));
            let is_grid =
                size.volume() >= SHORTEST_RUN && size.columns > 2 && survey.pieces().count() > 1;
            let text = format!("passed over a grid of {size}, which is nothing like a solution");
            let doubt = Doubt::new(paragraph.line_number(patch.span().start), text);
            let labels = Vec::from_iter(patch.spots().iter().map(|spot| spot.label));
            let is_log =
                is_steady(&patch) && !has_pieces(labels, areas_after_a_slip(survey.set, 2));
            (is_grid && !is_log).then(|| Claim::doubted(rows, doubt))
        };
        runs.into_iter().filter_map(claim).collect()
    })
}

/// The rule that remarks on many cells in a line, or else in all the lines, whatever is between them.
pub(super) fn runs(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let claim = |span: Range<usize>| {
        let block = paragraph.block_of(&lines[span.clone()]);
        let cells = cells_of_pieces(block.text, &paragraph.labeller.set)?;
        let text = format!("passed over {cells} cells, which are no clear solution");
        Some(Claim::doubted(span, Doubt::new(block.line, text)))
    };
    let each = Vec::from_iter((0..lines.len()).filter_map(|index| claim(index..index + 1)));
    if each.is_empty() && lines.len() > 1 { Vec::from_iter(claim(0..lines.len())) } else { each }
}

/// The number of cells in a text that is mostly short labels, or is one long word, if their labels
/// come about as often as a piece has cells.
fn cells_of_pieces(text: &str, set: &Set) -> Option<usize> {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;/|[]'\"".contains(sign));
    let words = words.filter(|word| !word.is_empty());
    let labels = Vec::from_iter(words.clone().filter(|word| word.len() < 3 && is_label(word)));
    let (cells, longest) = (labels.len(), words.clone().max_by_key(|word| word.len())?);
    if cells >= SHORTEST_RUN && 3 * cells >= 2 * words.clone().count() {
        return has_pieces(labels, areas_after_a_slip(set, 1)).then_some(cells);
    }
    // Any word would do for pieces of one cell.
    let is_alone = words.filter(|word| word.parse::<u32>().is_err()).count() <= 1;
    let is_run = is_alone && longest.len() >= SHORTEST_RUN && is_label(longest);
    (is_run && has_pieces(longest.chars().collect(), areas_after_a_slip(set, 2)))
        .then(|| longest.chars().count())
}

/// A slip of the pen makes one piece a cell smaller, and another larger.
fn areas_after_a_slip(set: &Set, least: usize) -> RangeInclusive<usize> {
    least.max(set.smallest - 1)..=set.largest + 1
}
