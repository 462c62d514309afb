//! Solutions that lie within one line, which is cut into fields and those into rows.

use super::table::{Table, separators};
use super::{faults, grids, runs};
use crate::label::exact::SHORTEST_RUN;
use crate::label::paragraph::{Claim, Finding, LONGEST_SOLUTION, Paragraph, Rule};
use crate::text::{Separator, is_numbered, is_single};

/// What may stand between the rows of a solution on one line, besides white space.
const ROW_MARKS: [char; 4] = ['/', '|', ',', ';'];
/// What may stand between such a solution and the rest of its line.
const FIELD_MARKS: [char; 13] = ['\t', ',', ';', '|', ':', '=', '"', '\'', '`', '[', ']', '(', ')'];
/// The rules for the words of a field.
const RULES: [Rule; 3] = [grids::valid, words_as_runs, faults::in_words];

/// The rule for a line that is no row of a grid by chance: it has three shapes, or the given size.
pub(super) fn varied(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let (given, least) = (paragraph.labeller.size, paragraph.labeller.set.smallest);
    let is_clear = |finding: &Finding| {
        finding.is_sure() && finding.shapes > 2
            || finding.outcome.as_ref().is_ok_and(|it| Some(it.size) == given)
    };
    let mut claims = claim_each(paragraph, lines, least, in_line);
    claims.retain(|claim| claim.findings.iter().any(is_clear));
    claims
}

/// The rule for lines with simpler solutions, if two thirds of the lines have one.
pub(super) fn many(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let claims = any(paragraph, lines);
    let sure = claims
        .iter()
        .filter(|claim| claim.findings.iter().any(|it| 3 * it.fit >= 2 * it.area))
        .count();
    if 3 * sure >= 2 * lines.len() { claims } else { Vec::new() }
}

/// The rule for whatever a line holds.
pub(super) fn any(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    claim_each(paragraph, lines, paragraph.labeller.set.smallest.min(3), in_line)
}

fn words_as_runs(paragraph: &mut Paragraph, words: &[&str]) -> Vec<Claim> {
    // A row of a faulty solution is no run.
    let is_alone = words.iter().filter(|word| word.len() >= SHORTEST_RUN).count() == 1;
    let mut claims = claim_each(paragraph, words, 1, in_run);
    claims.retain(|claim| is_alone || claim.findings[0].is_sure());
    claims
}

/// Looks into each line in which two characters come `least` times. Most titles end here.
fn claim_each(
    paragraph: &mut Paragraph,
    lines: &[&str],
    least: usize,
    find: fn(&mut Paragraph, &str) -> Vec<Finding>,
) -> Vec<Claim> {
    let may_hold_pieces = |line: &str| {
        let mut counts = [0; 256];
        let mut frequent = line.bytes().filter(|&byte| {
            counts[usize::from(byte)] += 1u32;
            byte != b' ' && counts[usize::from(byte)] as usize == least
        });
        line.len() <= LONGEST_SOLUTION && frequent.nth(1).is_some()
    };
    let claim = |(index, line): (usize, &&str)| {
        let findings = (may_hold_pieces(line) && !paragraph.is_stopped())
            .then(|| find(paragraph, line.trim()))?;
        (!findings.is_empty()).then(|| Claim::new(index..index + 1, findings))
    };
    lines.iter().enumerate().filter_map(claim).collect()
}

fn in_line(paragraph: &mut Paragraph, line: &str) -> Vec<Finding> {
    let marks = FIELD_MARKS[..4].iter().filter(|&&mark| line.contains(mark));
    let tables =
        marks.map(|&mark| Separator::Mark(mark).split(line).map(|field| field.source).collect());
    let others = [&FIELD_MARKS[4..], &FIELD_MARKS[..], &FIELD_MARKS[6..8]].into_iter();
    let others =
        others.filter(|&marks| line.contains(marks)).map(|marks| line.split(marks).collect());
    let cuts = tables.chain([vec![line]]).chain(others);
    best(paragraph, line, cuts, |paragraph, fields| {
        let fields = fields.iter().map(|field| field.trim()).filter(|field| field.len() > 2);
        fields.flat_map(|field| in_field(paragraph, field)).collect()
    })
}

/// What a field holds, as rows with something between them or as one run.
fn in_field(paragraph: &mut Paragraph, field: &str) -> Vec<Finding> {
    // `I2b I2b` is two cells, not three upright bars.
    let is_cell = |word: &&str| {
        is_single(word.trim())
            || is_numbered(word.trim()) && (word.len() < 3 || word.contains(char::is_alphabetic))
    };
    // In `1 12/1 12` the marks part the rows, and the spaces part cells.
    let words: Vec<&str> = field.split_whitespace().collect();
    let are_cells = field.contains(ROW_MARKS)
        && 2 * words.iter().copied().filter(is_cell).count() > words.len();
    let words = (words.len() > 1 && !are_cells).then_some(words);
    let marks = ROW_MARKS.into_iter().filter(|&mark| field.contains(mark));
    let cuts = words.into_iter().chain(marks.map(|mark| field.split(mark).collect::<Vec<_>>()));
    let cuts = cuts.filter(|rows| !rows.iter().all(is_cell)).chain([vec![field]]);
    best(paragraph, field, cuts, |paragraph, rows| match rows[..] {
        [run] => in_run(paragraph, run),
        _ => paragraph.findings(&rows, &RULES),
    })
}

fn in_run(paragraph: &mut Paragraph, text: &str) -> Vec<Finding> {
    let shortest =
        paragraph.labeller.size.map_or(SHORTEST_RUN, |size| size.volume().min(SHORTEST_RUN));
    let separators: Vec<Separator> =
        separators(&[text]).take_while(|_| text.len() >= shortest).collect();
    best(paragraph, text, separators, |paragraph, separator| {
        let table = Table::cut(paragraph, &[text], separator);
        Vec::from_iter(runs::find(paragraph, table.row(0), table.is_compact))
    })
}

/// The findings of the cut that makes the most pieces, with those of valid solutions counted twice.
/// The likelier cuts come first, and a later one has to win by more than marks as labels can make.
fn best<Cut>(
    paragraph: &mut Paragraph,
    text: &str,
    cuts: impl IntoIterator<Item = Cut>,
    find: impl Fn(&mut Paragraph, Cut) -> Vec<Finding>,
) -> Vec<Finding> {
    let valid = |findings: &[Finding]| {
        findings.iter().filter(|it| it.outcome.is_ok()).map(|it| it.fit).sum::<usize>()
    };
    let score =
        |findings: &[Finding]| valid(findings) + findings.iter().map(|it| it.fit).sum::<usize>();
    let signs = text.bytes().filter(|byte| !b" ,.".contains(byte)).count();
    let mut best = Vec::new();
    for cut in cuts {
        let findings = find(paragraph, cut);
        if best.is_empty() || score(&findings) > score(&best) + 3 * paragraph.labeller.set.largest {
            best = findings;
        }
        // There is no room left for another solution.
        if 3 * valid(&best) > 2 * signs {
            break;
        }
    }
    best
}
