//! The rule, one cell at a time, with no bits and no cycles.

use super::Chamber;
use crate::Cell;

pub(super) struct Plain {
    /// From the floor up: the number of the rock in each cell.
    pub rows: Vec<Vec<Option<u128>>>,
    /// The height after each number of rocks, from none.
    pub heights: Vec<u128>,
}

impl Plain {
    pub fn drop(chamber: &Chamber, jets: &str, rocks: usize) -> Self {
        let mut tower = Self { rows: Vec::new(), heights: vec![0] };
        let mut jets = jets.chars().map(|jet| if jet == '<' { -1 } else { 1 }).cycle();
        let shapes = chamber.rocks().shapes().iter().cycle();
        for (number, shape) in (1..).zip(shapes).take(rocks) {
            let top = tower.rows.len() + chamber.gap() + shape.size().rows - 1;
            let start = |cell: &Cell| (top - cell.row, chamber.left() + cell.column);
            let mut cells: Vec<_> = shape.cells().iter().map(start).collect();
            loop {
                tower.try_move(&mut cells, 0, jets.next().unwrap(), chamber.width());
                if !tower.try_move(&mut cells, -1, 0, chamber.width()) {
                    break;
                }
            }
            for (row, column) in cells {
                while tower.rows.len() <= row {
                    tower.rows.push(vec![None; chamber.width()]);
                }
                tower.rows[row][column] = Some(number);
            }
            tower.heights.push(tower.rows.len() as u128);
        }
        tower
    }

    fn try_move(
        &self,
        cells: &mut [(usize, usize)],
        up: isize,
        right: isize,
        width: usize,
    ) -> bool {
        let moved = |(row, column): (usize, usize)| {
            Some((row.checked_add_signed(up)?, column.checked_add_signed(right)?))
        };
        let is_free = |(row, column): (usize, usize)| {
            column < width && self.rows.get(row).is_none_or(|row| row[column].is_none())
        };
        let can = cells.iter().all(|&cell| moved(cell).is_some_and(is_free));
        if can {
            cells.iter_mut().for_each(|cell| *cell = moved(*cell).unwrap());
        }
        can
    }
}
