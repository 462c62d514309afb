//! The rule, cell by cell and step by step. Every engine is tested against this.

use std::collections::{BTreeSet, HashSet, VecDeque};

use super::{Direction, Exit};
use crate::Cell;

type Point = (isize, isize);

/// A label, and the cells that move together.
pub type Body = (char, BTreeSet<Point>);

#[derive(Clone, Debug)]
pub struct Plain {
    /// `#`, `@` or `.` for each cell.
    ground: Vec<Vec<char>>,
    closed: bool,
    /// In the order in which they were drawn. One that is gone has no cells.
    pub bodies: Vec<Body>,
}

impl Plain {
    pub fn new(text: &str, closed: bool, rigid: bool) -> Self {
        let mut ground: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
        let mut bodies = Vec::new();
        for row in 0..ground.len() as isize {
            for column in 0..ground[0].len() as isize {
                let label = ground[row as usize][column as usize];
                let (mut cells, mut open) = (BTreeSet::new(), vec![(row, column)]);
                while let Some(point) = open.pop() {
                    if !"#@.".contains(label) && at(&ground, point) == Some(label) {
                        ground[point.0 as usize][point.1 as usize] = '.';
                        cells.insert(point);
                        open.extend(
                            Direction::ALL.iter().filter(|_| rigid).map(|&way| step(point, way)),
                        );
                    }
                }
                bodies.extend((!cells.is_empty()).then_some((label, cells)));
            }
        }
        Self { ground, closed, bodies }
    }

    /// Makes a move. Tells how many steps each body took, and where it fell.
    pub fn tilt(&mut self, direction: Direction) -> Vec<(usize, Option<Exit>)> {
        let mut fates = vec![(0, None); self.bodies.len()];
        loop {
            let free = self.free_bodies(direction);
            if free.is_empty() {
                return fates;
            }
            for index in free {
                let cells = &mut self.bodies[index].1;
                let exit = cells.iter().find_map(|&point| {
                    match at(&self.ground, step(point, direction)) {
                        None => Some(Exit::Edge(cell(point))),
                        Some('@') => Some(Exit::Hole(cell(step(point, direction)))),
                        Some(_) => None,
                    }
                });
                *cells = cells
                    .iter()
                    .filter(|_| exit.is_none())
                    .map(|&point| step(point, direction))
                    .collect();
                fates[index] = (fates[index].0 + 1, exit);
            }
        }
    }

    /// The bodies that face neither a wall nor a body that is held.
    fn free_bodies(&self, direction: Direction) -> Vec<usize> {
        let mut free: Vec<usize> = (0..self.bodies.len()).collect();
        free.retain(|&index| !self.bodies[index].1.is_empty());
        let mut solid = self.ground.clone();
        loop {
            let before = free.len();
            free.retain(|&index| {
                let cells = &self.bodies[index].1;
                let blocks =
                    |&point| at(&solid, step(point, direction)).map_or(self.closed, |c| c == '#');
                let held = cells.iter().any(blocks);
                for &(row, column) in cells.iter().filter(|_| held) {
                    solid[row as usize][column as usize] = '#';
                }
                !held
            });
            if free.len() == before {
                return free;
            }
        }
    }

    pub fn text(&self) -> String {
        let mut rows = self.ground.clone();
        for (label, cells) in &self.bodies {
            cells.iter().for_each(|&(row, column)| rows[row as usize][column as usize] = *label);
        }
        rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }

    /// The first of the shortest ways to a position whose text `is_goal`.
    pub fn search(&self, is_goal: impl Fn(&str) -> bool) -> Option<Vec<Direction>> {
        let mut seen: HashSet<BTreeSet<Body>> = HashSet::new();
        let mut queue = VecDeque::from([(self.clone(), Vec::new())]);
        while let Some((position, way)) = queue.pop_front() {
            if is_goal(&position.text()) {
                return Some(way);
            }
            if seen.insert(position.bodies.iter().cloned().collect()) {
                for direction in Direction::ALL {
                    let mut next = position.clone();
                    next.tilt(direction);
                    queue.push_back((next, [&way[..], &[direction]].concat()));
                }
            }
        }
        None
    }
}

pub fn cell((row, column): Point) -> Cell {
    Cell::flat(row as usize, column as usize)
}

fn at(grid: &[Vec<char>], (row, column): Point) -> Option<char> {
    grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}

fn step((row, column): Point, direction: Direction) -> Point {
    match direction {
        Direction::Left => (row, column - 1),
        Direction::Right => (row, column + 1),
        Direction::Up => (row - 1, column),
        Direction::Down => (row + 1, column),
    }
}
