//! The short way through a plain grid: at most 64 ASCII cells side by side, in lines or in one.
//!
//! The grid is one vector of bytes, and comparing it with a label gives that label's cells as the
//! bits of a word. If each word is a placement of a different piece, the grid is valid, with no need
//! to trace regions. Anything else is left to the general search, so this never explains a fault.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use memchr::memchr;

use super::exact::SHORTEST_RUN;
use super::labeller::Labeller;
use super::labels::Nature;
use super::letters::{Letters, MOST_CELLS, MOST_COLUMNS};
use super::placements::Placements;
use super::solution::{Part, Solution};
use crate::Size;
use crate::grid::ones;

/// Room for the cells of a grid and its line ends.
const LONGEST_GRID: usize = 2 * MOST_CELLS;
/// The most bytes of other text beside a solution, and so of a line with one.
const LONGEST_REMARK: usize = 40;
const LONGEST_LINE: usize = LONGEST_GRID + LONGEST_REMARK;

/// The text of a solution that was read. It is small, so that it is returned in a register.
pub(super) struct Taken {
    pub bytes: u16,
    pub lines: u16,
}

pub(super) struct Quick {
    level: Level,
    /// Of each ASCII label, and whether any is a hole even in the shape of a piece.
    natures: [Nature; 128],
    has_holes: bool,
    /// For each number of columns, the placements that have been met.
    placements: Vec<Placements>,
    /// The kinds that a board with room for them must have, if one of each is all it needs.
    required: Option<u64>,
    /// The bytes of a grid, after a row of zeros, and the cells of each of its labels.
    cells: [u8; MOST_COLUMNS + LONGEST_GRID],
    found: [u64; MOST_CELLS],
    /// The last that was read.
    pub solution: Solution,
}

impl Quick {
    pub fn new(labeller: &Labeller) -> Option<Self> {
        let set = Arc::clone(&labeller.set);
        if set.kinds.len() > u64::BITS as usize || set.lattice.is_staggered() {
            return None;
        }
        let nature = |byte: u8| labeller.nature(char::from(byte).encode_utf8(&mut [0; 2]));
        let required = set.kinds.iter().rev().try_fold(0, |kinds, kind| {
            (kind.copies.least() <= 1).then(|| kinds << 1 | kind.copies.least() as u64)
        });
        let natures: [Nature; _] = std::array::from_fn(|byte| nature(byte as u8));
        let (part_of, parts, labels, letters) = Default::default();
        Some(Self {
            level: Level::new(),
            natures,
            has_holes: natures[usize::from(b'!')..].contains(&Nature::Hole),
            placements: (0..=MOST_COLUMNS).map(Placements::new).collect(),
            required,
            cells: [0; _],
            found: [0; _],
            solution: Solution {
                set,
                line: 0,
                size: Size::flat(0, 0),
                part_of,
                parts,
                labels,
                letters,
            },
        })
    }

    /// The grid at the start of `text`, up to a blank line. One with pieces to spare may be a layer of a
    /// solid, so it is taken only if it `is_flat` or two blank lines follow. Only one with the whole set
    /// may have titles above it.
    pub fn grid(&mut self, text: &[u8], line: usize, is_flat: bool) -> Option<Taken> {
        let (mut start, mut titles) = (0, 0);
        loop {
            if let Some(area) = dispatch!(self.level, simd => self.name_grid(simd, &text[start..]))
            {
                let size = self.solution.size;
                self.solution.line = line + titles;
                let bytes = start + size.rows * (size.columns + 1) + 1;
                let is_alone = titles == 0 && (is_flat || text.get(bytes) == Some(&b'\n'));
                let is_taken = is_alone || Some(area) == self.solution.set.full_area;
                let (bytes, lines) = (bytes as u16, (titles + size.rows + 1) as u16);
                return is_taken.then_some(Taken { bytes, lines });
            }
            let title = &text[start..][..memchr(b'\n', &text[start..])?];
            let has_words =
                title.first()?.is_ascii_alphabetic() && title.trim_ascii().contains(&b' ');
            (titles < 2 && has_words && is_remark(title, &[])).then_some(())?;
            (start, titles) = (start + title.len() + 1, titles + 1);
        }
    }

    /// The first line of `text`, if a field of it has the rows of a solution with three shapes.
    pub fn line(&mut self, text: &[u8], line: usize) -> Option<Taken> {
        let whole = &text[..memchr(b'\n', text.get(..LONGEST_LINE).unwrap_or(text))?];
        let field = whole.split(|&byte| byte == b',').max_by_key(|field| field.len())?.trim_ascii();
        let start = whole.element_offset(field.first()?)?;
        is_remark(&whole[..start], &whole[start + field.len()..]).then_some(())?;
        let columns = memchr(b' ', field)?;
        let size = Size::flat((field.len() + 1) / (columns + 1), columns);
        let is_even = (field.len() + 1) % (columns + 1) == 0 && size.volume() <= MOST_CELLS;
        (is_even && size.rows > 1 && columns > 1).then_some(())?;
        for (row, word) in field.chunks(columns + 1).enumerate() {
            word.get(columns).is_none_or(|&end| end == b' ').then_some(())?;
            self.cells[MOST_COLUMNS + row * columns..][..columns].copy_from_slice(&word[..columns]);
        }
        self.solution.line = line;
        dispatch!(self.level, simd => self.name_pieces(simd, size))?;
        let pieces = self.solution.parts.iter().filter(|part| part.pose.is_some());
        (pieces.count() > 2 && !self.solution.is_scattered())
            .then_some(Taken { bytes: whole.len() as u16 + 1, lines: 1 })
    }

    #[inline(always)]
    fn name_grid<S: Simd>(&mut self, simd: S, text: &[u8]) -> Option<usize> {
        let size = gather(simd, text, &mut self.cells[MOST_COLUMNS..])?;
        self.name_pieces(simd, size)
    }

    /// Returns the area of the pieces.
    #[inline(always)]
    fn name_pieces<S: Simd>(&mut self, simd: S, size: Size) -> Option<usize> {
        (self.solution.size.rows, self.solution.size.columns) = (size.rows, size.columns);
        let padded = &self.cells;
        let Solution { set, part_of, parts, labels, letters, .. } = &mut self.solution;
        let (placements, found) = (&mut self.placements[size.columns], &mut self.found);
        let volume = size.rows * size.columns;
        let shifted =
            |by: usize| u8x64::from_slice(simd, &padded[MOST_COLUMNS - by..][..MOST_CELLS]);
        let (grid, board) = (shifted(0), u64::MAX >> (MOST_CELLS - volume));
        ((grid - b'!').simd_gt(b'~' - b'!').to_bitmask() & board == 0).then_some(())?;

        // A label first comes in a cell that is unlike these earlier ones. In a pentomino every other
        // cell is like one of them, so the loop has as many turns for each grid, and they can overlap.
        let mut follows = grid.simd_eq(shifted(1)).to_bitmask() & !1;
        for by in [2, size.columns, size.columns - 1, size.columns - 2, size.columns.max(4) - 3] {
            follows |= grid.simd_eq(shifted(by.max(1))).to_bitmask();
        }
        let (mut numbers, mut given, mut count) = (u8x64::splat(simd, 0), [0; MOST_CELLS], 0);
        for start in ones(!follows & board) {
            let label = padded[MOST_COLUMNS + start];
            let alike = grid.simd_eq(label);
            let cells = alike.to_bitmask() & board;
            if cells.trailing_zeros() as usize == start {
                numbers = alike.select(u8x64::splat(simd, count as u8), numbers);
                (found[count % MOST_CELLS], given[count % MOST_CELLS]) = (cells, label);
                count += 1;
            }
        }

        if parts.len() != count {
            *parts = (0..count).map(|it| Part { label: it..it + 1, pose: None }).collect();
        }
        let (mut names, mut used, mut area) = ([0; MOST_CELLS], 0u64, volume);
        let each = found.iter().zip(&mut names).zip(&given).zip(parts.iter_mut());
        for (((&cells, name), given), part) in each {
            let nature = || self.natures[usize::from(*given)];
            match placements.get(cells, set) {
                Some((pose, letter)) if !self.has_holes || nature() != Nature::Hole => {
                    (used >> pose.kind & 1 == 0).then_some(())?;
                    (used, part.pose, *name) = (used | 1 << pose.kind, Some(pose), letter);
                }
                _ if nature() == Nature::Piece => return None,
                _ => (area, part.pose, *name) = (area - cells.count_ones() as usize, None, *given),
            }
        }
        let named = u8x64::load_array(simd, names).swizzle_dyn(numbers);
        let is_lettered = named.simd_eq(0).to_bitmask() & board == 0;

        labels.clear();
        labels.push_str(&str::from_utf8(&given).ok()?[..count]);
        let mut bytes = [0; MOST_CELLS];
        numbers.store_slice(&mut bytes);
        part_of.resize(MOST_CELLS, 0);
        part_of.copy_from_slice(&bytes.map(u32::from));
        part_of.truncate(volume);
        match is_lettered {
            true => {
                named.store_slice(&mut letters.get_or_insert_with(Letters::new).0[..MOST_CELLS])
            }
            false => *letters = None,
        }
        let is_complete = self.required.is_some_and(|required| required & !used == 0);
        (used.count_ones() > 1 && (is_complete || !set.is_required_on(area))).then_some(area)
    }
}

/// Whether some text is too slight to be anything like a solution: it is short, has no list and few
/// digits, and at most one other sign comes three times.
fn is_remark(text: &[u8], more: &[u8]) -> bool {
    let mut counts = [0u8; 256];
    let signs = text.iter().chain(more).filter(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b','));
    let frequent = signs.clone().map(|&byte| usize::from(byte)).filter(|&byte| {
        counts[byte] += 1;
        counts[byte] == 3
    });
    let has_list = || signs.clone().any(|byte| b"[]{}".contains(byte));
    let digits = || text.iter().chain(more).filter(|byte| byte.is_ascii_digit()).count();
    text.len() + more.len() <= LONGEST_REMARK
        && digits() < SHORTEST_RUN
        && !has_list()
        && frequent.count() < 2
}

/// Puts the rows of a rectangle end to end, if a blank line follows it.
#[inline(always)]
fn gather<S: Simd>(simd: S, text: &[u8], cells: &mut [u8]) -> Option<Size> {
    let mut last;
    let text = match text.first_chunk::<LONGEST_GRID>() {
        Some(text) => text,
        None => {
            last = [0; LONGEST_GRID];
            last[..text.len()].copy_from_slice(text);
            &last
        }
    };
    let (mut ends, mut count) = (0u128, 0);
    for (half, bytes) in text.chunks_exact(MOST_CELLS).enumerate() {
        let bytes = u8x64::from_slice(simd, bytes);
        let is_end = bytes.simd_eq(b'\n');
        bytes.compress(!is_end).store_slice(&mut cells[count..][..MOST_CELLS]);
        ends |= u128::from(is_end.to_bitmask()) << (MOST_CELLS * half);
        count += is_end.to_bitmask().count_zeros() as usize;
    }
    let (columns, length) = (ends.trailing_zeros(), (ends & ends << 1).trailing_zeros());
    ((2..=MOST_COLUMNS as u32).contains(&columns) && length < u128::BITS).then_some(())?;
    let within = (1 << length) - 1;
    let is_even = (ends << 1 | 1) << columns & within == ends & within;
    let size = Size::flat((ends & within).count_ones() as usize, columns as usize);
    (is_even && size.rows > 1 && size.rows * size.columns <= MOST_CELLS).then_some(size)
}
