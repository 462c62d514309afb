//! Divides a grid into its regions, and says what each one is.

use std::ops::Range;
use std::sync::Arc;

use super::Solution;
use super::labels::{Labels, Nature};
use super::set::{Pose, Set};
use super::solution::Part;
use crate::Size;

/// A connected group of cells with one label.
#[derive(Clone, Debug)]
pub(super) struct Region {
    pub label: u32,
    pub role: Role,
    cells: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Hole,
    Piece(Pose),
    /// A piece of which the set has no more copies.
    Surplus(Pose),
    /// No piece has this shape.
    Misfit,
}

/// The regions of a grid, in the reading order of their first cells. A cell is an index.
pub(super) struct Survey<'a> {
    pub set: &'a Arc<Set>,
    pub size: Size,
    pub regions: Vec<Region>,
    /// The region of each cell.
    pub region_of: Vec<u32>,
    /// The cells, region by region.
    cells: Vec<usize>,
    /// How many pieces there are of each kind.
    pub used: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub fn new(
        set: &'a Arc<Set>,
        size: Size,
        labels: &[u32],
        nature: impl Fn(u32) -> Nature,
    ) -> Self {
        Self::with_joints(set, size, |cell| labels[cell], |a, b| labels[a] == labels[b], nature)
    }

    /// As `new`, where `is_joined` says whether a cell is one with the next across or down.
    pub fn with_joints(
        set: &'a Arc<Set>,
        size: Size,
        label: impl Fn(usize) -> u32,
        is_joined: impl Fn(usize, usize) -> bool,
        nature: impl Fn(u32) -> Nature,
    ) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let (area, columns) = (size.volume(), size.columns);
        let (mut region_of, mut cells) = (vec![UNSEEN; area], Vec::with_capacity(area));
        let mut regions = Vec::with_capacity(16);
        for first in 0..area {
            if region_of[first] != UNSEEN {
                continue;
            }
            let (start, region) = (cells.len(), regions.len() as u32);
            region_of[first] = region;
            cells.push(first);
            let mut visited = start;
            while let Some(&cell) = cells.get(visited) {
                visited += 1;
                for next in neighbours(cell, columns, area) {
                    if region_of[next] == UNSEEN && is_joined(cell.min(next), cell.max(next)) {
                        region_of[next] = region;
                        cells.push(next);
                    }
                }
            }
            cells[start..].sort_unstable();
            regions.push(Region { label: label(first), role: Role::Hole, cells: start..visited });
        }
        let mut survey =
            Self { set, size, regions, region_of, cells, used: vec![0; set.kinds.len()] };
        survey.cast(nature);
        survey
    }

    /// Gives each region its role. Those that may be holes choose last.
    fn cast(&mut self, nature: impl Fn(u32) -> Nature) {
        let (mut doubtful, mut scratch) = (Vec::new(), Vec::new());
        for index in 0..self.regions.len() {
            let label = self.regions[index].label;
            match nature(label) {
                Nature::Piece => self.regions[index].role = self.take(index, &mut scratch),
                Nature::Either => doubtful.push((std::cmp::Reverse(label), index)),
                Nature::Hole => {}
            }
        }
        // `.` comes after `#` in ASCII, and has the first choice.
        doubtful.sort_unstable();
        for group in doubtful.chunk_by(|a, b| a.0 == b.0) {
            if let [(_, index)] = *group
                && let role @ Role::Piece(_) = self.take(index, &mut scratch)
            {
                self.regions[index].role = role;
            }
        }
    }

    fn take(&mut self, region: usize, scratch: &mut Vec<[isize; 2]>) -> Role {
        let (set, cells) = (self.set, self.cells(&self.regions[region]));
        let pose = (set.smallest..=set.largest)
            .contains(&cells.len())
            .then(|| set.pose(cells.iter().copied(), self.size.columns, scratch));
        let Some(pose) = pose.flatten() else { return Role::Misfit };
        let used = &mut self.used[usize::from(pose.kind)];
        if !set.kind(pose).has_room_after(*used) {
            return Role::Surplus(pose);
        }
        *used += 1;
        Role::Piece(pose)
    }

    pub fn cells(&self, region: &Region) -> &[usize] {
        &self.cells[region.cells.clone()]
    }

    /// The regions that are not holes.
    pub fn pieces(&self) -> impl Iterator<Item = &Region> + Clone {
        self.regions.iter().filter(|region| region.role != Role::Hole)
    }

    /// The number of cells that are not holes.
    pub fn area(&self) -> usize {
        self.pieces().map(Region::area).sum()
    }

    /// The number of cells in regions that have the shape of a piece.
    pub fn fit(&self) -> usize {
        self.pieces().filter(|region| region.role != Role::Misfit).map(Region::area).sum()
    }

    /// A kind of which the board ought to have more.
    pub fn lacking(&self) -> Option<usize> {
        let mut kinds = self.set.kinds.iter().zip(&self.used);
        let lacking = kinds.position(|(kind, &used)| used < kind.copies.least());
        lacking.filter(|_| self.set.is_required_on(self.area()))
    }

    pub fn is_valid(&self) -> bool {
        self.pieces().all(|region| matches!(region.role, Role::Piece(_)))
            && self.pieces().next().is_some()
            && self.lacking().is_none()
    }

    /// The solution of a valid survey.
    pub fn into_solution(self, labels: &Labels, line: usize) -> Solution {
        let mut texts = String::with_capacity(self.regions.len());
        let part = |region: &Region| {
            let start = texts.len();
            texts += labels.text(region.label);
            let pose = if let Role::Piece(pose) = region.role { Some(pose) } else { None };
            Part { label: start..texts.len(), pose }
        };
        let parts = self.regions.iter().map(part).collect();
        let (set, size) = (Arc::clone(self.set), self.size);
        Solution { set, line, size, part_of: self.region_of, parts, labels: texts }
    }
}

impl Region {
    pub fn area(&self) -> usize {
        self.cells.len()
    }
}

/// The cells beside one, in a grid of `area` cells.
pub(super) fn neighbours(cell: usize, columns: usize, area: usize) -> impl Iterator<Item = usize> {
    let column = cell % columns;
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < columns).then_some(cell + 1);
    let below = Some(cell + columns).filter(|&below| below < area);
    [cell.checked_sub(columns), left, right, below].into_iter().flatten()
}
