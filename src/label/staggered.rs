//! Solutions of hexagons and triangles. A cell's column says what it is, so they have just two forms:
//! a line for each row, perhaps under a title, and one line with a word for each row.

use super::exact::is_word;
use super::paragraph::{Claim, Finding, Paragraph, Rule, is_too_long, too_long};
use super::solution::Solution;
use crate::text::{is_fence, is_single, staggered};

/// The most lines of a title.
const TITLE: usize = 2;

pub(super) const RULES: [Rule; 2] = [fences, find];

/// The rule that sets code fences aside.
fn fences(_: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let fences = (0..lines.len()).filter(|&index| is_fence(lines[index]));
    fences.map(|index| Claim::new(index..index + 1, Vec::new())).collect()
}

/// The rule for such solutions. Several lines that hold none are a fault, and so is a line of rows.
fn find(paragraph: &mut Paragraph, lines: &[&str]) -> Vec<Claim> {
    let claim = |start: usize, end: usize| {
        let (labeller, block) = (paragraph.labeller, paragraph.block_of(&lines[start..end]));
        if is_too_long(&lines[start..end]) {
            return paragraph.refuse(lines, start..end, too_long());
        }
        let outcome = staggered(block, labeller.set.lattice).and_then(|it| labeller.label(&it));
        let outcome = outcome.map(|solution| Solution { line: block.line, ..solution });
        Claim::new(start..end, vec![Finding { outcome, area: 0, fit: 0, shapes: 0 }])
    };
    let is_valid = |claim: &Claim| claim.findings[0].outcome.is_ok();
    let is_rows = |line: &str| {
        let mut words = line.split(' ');
        let first = words.next().unwrap_or_default();
        let width = |word: &str| word.chars().count();
        line.contains(' ') && !is_single(first) && words.all(|word| width(word) == width(first))
    };
    let rows: Vec<usize> = (0..lines.len()).filter(|&index| is_rows(lines[index].trim())).collect();
    let is_title = |line: &&str| line.split_whitespace().any(is_word);
    let title = lines.iter().take(TITLE).take_while(|line| is_title(line)).count();
    let starts = [0, title].into_iter().filter(|&start| start < lines.len());
    if 2 * rows.len() <= lines.len() {
        let valid = starts.clone().map(|start| claim(start, lines.len())).find(is_valid);
        let fault =
            || Some(claim(starts.max().filter(|start| start + 1 < lines.len())?, lines.len()));
        if let Some(claim) = valid.or_else(fault).filter(|claim| is_valid(claim) || rows.is_empty())
        {
            return vec![claim];
        }
    }
    rows.into_iter().map(|index| claim(index, index + 1)).collect()
}
