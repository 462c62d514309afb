//! The short way through a plain grid: at most 64 ASCII cells side by side, then a blank line.
//!
//! One pass gathers each label's cells as the bits of a word. If each word is a placement of a
//! different piece, the grid is valid, with no need to trace regions. Anything else is left to the
//! general search, so this never has to explain a fault.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::labels::Nature;
use super::set::Pose;
use super::solution::Part;
use super::{Labeller, Solution};
use crate::Size;

const MOST_CELLS: usize = u64::BITS as usize;

pub(super) struct Quick {
    /// `None` for a byte that is no label on its own.
    natures: [Option<Nature>; 256],
    /// For each number of columns, the placements that have been met.
    placements: Vec<FxHashMap<u64, Pose>>,
    /// The cells of each byte. All zero between grids.
    cells_of: [u64; 256],
    /// The kinds that a board with room for them must have, if one of each is all it needs.
    required: Option<u64>,
    solution: Solution,
}

impl Quick {
    pub fn new(labeller: &Labeller) -> Option<Self> {
        let set = Arc::clone(&labeller.set);
        if set.kinds.len() > u64::BITS as usize {
            return None;
        }
        let nature = |byte: u8| labeller.nature(char::from(byte).encode_utf8(&mut [0; 2]));
        let required = set.kinds.iter().rev().try_fold(0, |kinds, kind| {
            (kind.copies.least() <= 1).then(|| kinds << 1 | kind.copies.least() as u64)
        });
        let (part_of, parts, labels) = Default::default();
        Some(Self {
            natures: std::array::from_fn(|byte| {
                Some(byte as u8).filter(u8::is_ascii_graphic).map(nature)
            }),
            placements: vec![FxHashMap::default(); MOST_CELLS],
            cells_of: [0; 256],
            required,
            solution: Solution { set, line: 0, size: Size::flat(0, 0), part_of, parts, labels },
        })
    }

    /// The solution at the start of `text`, and its length with the blank line.
    pub fn read(&mut self, text: &[u8], line: usize) -> Option<(&Solution, usize)> {
        let size = self.measure(text)?;
        let (columns, length) = (size.columns, size.rows * (size.columns + 1));
        let mut cells = [0; MOST_CELLS];
        let rows = text[..length].chunks_exact(columns + 1);
        cells
            .chunks_exact_mut(columns)
            .zip(rows)
            .for_each(|(to, row)| to.copy_from_slice(&row[..columns]));
        let cells = &cells[..size.volume()];
        for (cell, &byte) in cells.iter().enumerate() {
            self.cells_of[usize::from(byte)] |= 1 << cell;
        }
        (self.solution.line, self.solution.size) = (line, size);
        if self.name_pieces(cells).is_none() {
            self.cells_of.fill(0);
            return None;
        }
        Some((&self.solution, length + 1))
    }

    /// The size of the grid, going by where the first line ends. A line end within a later row is
    /// found as a byte that is no label.
    fn measure(&self, text: &[u8]) -> Option<Size> {
        let columns = text.iter().take(MOST_CELLS / 2 + 1).position(|&byte| byte == b'\n')?;
        let mut rows = 1;
        while columns > 1 && rows * columns <= MOST_CELLS {
            let start = rows * (columns + 1);
            if *text.get(start)? == b'\n' {
                return (rows > 1).then_some(Size::flat(rows, columns));
            }
            (*text.get(start + columns)? == b'\n').then_some(())?;
            rows += 1;
        }
        None
    }

    fn name_pieces(&mut self, cells: &[u8]) -> Option<()> {
        let Solution { set, size, part_of, parts, labels, .. } = &mut self.solution;
        let placements = &mut self.placements[size.columns];
        parts.clear();
        labels.clear();
        let mut part_of_byte = [0u8; 256];
        let (mut unread, mut used, mut area) = (u64::MAX >> (MOST_CELLS - cells.len()), 0u64, 0);
        while unread != 0 {
            let byte = cells[unread.trailing_zeros() as usize];
            let placement = std::mem::take(&mut self.cells_of[usize::from(byte)]);
            unread &= !placement;
            let nature = self.natures[usize::from(byte)]?;
            let pose = match placements.get(&placement) {
                _ if nature == Nature::Hole => None,
                Some(&pose) => Some(pose),
                None => {
                    let cells = (0..MOST_CELLS).filter(|cell| placement >> cell & 1 == 1);
                    let pose = set.pose(cells, size.columns, &mut Vec::new());
                    placements.extend(pose.map(|pose| (placement, pose)));
                    pose
                }
            };
            match pose {
                Some(pose) if used >> pose.kind & 1 == 0 => {
                    used |= 1 << pose.kind;
                    area += set.kind(pose).area;
                }
                None if nature != Nature::Piece => {}
                _ => return None,
            }
            part_of_byte[usize::from(byte)] = parts.len() as u8;
            parts.push(Part { label: parts.len()..parts.len() + 1, pose });
            labels.push(char::from(byte & 0x7f));
        }
        part_of.clear();
        part_of.extend(cells.iter().map(|&byte| u32::from(part_of_byte[usize::from(byte)])));
        let is_complete = self.required.is_some_and(|required| required & !used == 0);
        (!used.is_power_of_two() && used != 0 && (is_complete || !set.is_required_on(area)))
            .then_some(())
    }
}
