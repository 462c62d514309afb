//! Draws named pieces so that touching copies of one piece stay apart.

use std::collections::BTreeSet;

use super::Drawing;
use crate::Cell;
use crate::grid::Grid;

/// Draws `pieces`, each a name and its cells, over `ground`.
///
/// A piece that touches an earlier one of the same label takes another label. If all names are one
/// character long, so is that: the other case where it is free, or else an unused character.
/// Otherwise a letter is added, as in `I2`, `I2b`, `I2c`. No label in `reserved` is taken that way.
pub(crate) fn draw_pieces<'a>(
    ground: &Drawing,
    pieces: impl Iterator<Item = (&'a str, &'a [Cell])>,
    reserved: &[&str],
) -> Drawing {
    let pieces: Vec<(&str, &[Cell])> = pieces.collect();
    let size = ground.size();
    let mut grid: Grid<u32> = ground.grid().clone();
    let mut labels = ground.labels().to_vec();
    let mut drawn = Grid::filled(size, false);
    let mut names: Vec<&str> = pieces.iter().map(|&(name, _)| name).collect();
    names.sort_unstable();
    names.dedup();
    let short = names.iter().all(|name| name.chars().count() == 1);
    // For each name, the indices of the labels that its copies have taken so far.
    let mut aliases: Vec<Vec<u32>> = vec![Vec::new(); names.len()];

    for &(name, cells) in &pieces {
        let aliases = &mut aliases[names.partition_point(|&known| known < name)];
        if aliases.is_empty() {
            aliases.push(index_of(name, &mut labels));
        }
        let touches = |label: u32| {
            let mut around = cells.iter().flat_map(|&cell| size.neighbours(cell));
            around.any(|cell| drawn[cell] && grid[cell] == label)
        };
        let free = aliases.iter().copied().find(|&label| !touches(label));
        let label = free.unwrap_or_else(|| {
            let ours = labels.iter().map(String::as_str);
            let taken: BTreeSet<&str> = ours.chain(names.iter().chain(reserved).copied()).collect();
            let alias = new_alias(name, short, &taken);
            let label = index_of(&alias, &mut labels);
            aliases.push(label);
            label
        });
        for &cell in cells {
            (grid[cell], drawn[cell]) = (label, true);
        }
    }
    Drawing::new(grid, labels)
}

fn index_of(label: &str, labels: &mut Vec<String>) -> u32 {
    let index = labels.iter().position(|known| known == label).unwrap_or_else(|| {
        labels.push(label.to_owned());
        labels.len() - 1
    });
    index as u32
}

fn new_alias(name: &str, short: bool, taken: &BTreeSet<&str>) -> String {
    let spare = ('1'..='9').chain('a'..='z').chain('A'..='Z').map(String::from);
    let characters = [name.to_lowercase(), name.to_uppercase()].into_iter().chain(spare);
    let suffixes = ('b'..='z').map(String::from).chain((1u64..).map(|rank| format!("z{rank}")));
    let longer = suffixes.map(|suffix| format!("{name}{suffix}"));
    let mut candidates = characters.filter(|_| short).chain(longer);
    candidates.find(|alias| !taken.contains(alias.as_str())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three_in_a_row(name: &str, reserved: &[&str]) -> String {
        let cells = [0, 1, 2].map(|column| [Cell::flat(0, column)]);
        let pieces = cells.iter().map(|cells| (name, &cells[..]));
        draw_pieces(&"...#".parse().unwrap(), pieces, reserved).to_string()
    }

    #[test]
    fn only_touching_copies_differ() {
        assert_eq!(three_in_a_row("Y", &[]), "YyY#");
        assert_eq!(three_in_a_row("Y", &["y"]), "Y1Y#");
        assert_eq!(three_in_a_row("I1", &[]), "I1  I1b I1  #");
    }
}
