//! The order in which to fill the cells: the one that keeps the ragged edge of the work shortest.

use super::cover::Cover;
use super::groups::Groups;
use crate::grid::Grid;
use crate::{Cell, Control, Result, Size};

/// For each cell, its rank in the best of a few orders: line by line along each axis, which suits
/// boxes, and outwards from one end, which suits rings, paths and separate parts.
pub(super) fn best_ranks(cover: &Cover, control: &Control) -> Result<Vec<u32>> {
    let flat = cover.places.iter().all(|place| place.layer == 0);
    let axes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let by_lines = axes[..if flat { 2 } else { 6 }].iter().map(|axes| {
        let mut order: Vec<u32> = (0..cover.area() as u32).collect();
        order.sort_by_key(|&cell| axes.map(|axis| cover.places[cell as usize].axes()[axis]));
        (order, 1.0)
    });
    // Straight lines make fewer states for their length, so the other order must be clearly shorter.
    let orders = by_lines.chain([(outwards(cover), 4.0)]);
    let scored = orders.take_while(|_| control.check().is_ok()).map(|(order, handicap)| {
        let ranks = ranks(&order);
        (raggedness(cover, &ranks) * handicap, ranks)
    });
    let best = scored.min_by(|a, b| a.0.total_cmp(&b.0));
    control.check().map(|()| best.map(|(_, ranks)| ranks).unwrap_or_default())
}

/// For each cell, the cells that share a side with it.
pub(super) struct Neighbours(Groups<u32>);

impl Neighbours {
    pub fn new(places: &[Cell]) -> Self {
        let extent = |axis: usize| places.iter().map(|it| it.axes()[axis] + 1).max().unwrap_or(0);
        let mut numbers = Grid::filled(Size::from_axes([0, 1, 2].map(extent)), None);
        (0..).zip(places).for_each(|(number, &place)| numbers[place] = Some(number));
        let numbers = &numbers;
        let around = |(cell, &place)| {
            numbers.size().neighbours(place).filter_map(move |next| Some((cell, numbers[next]?)))
        };
        Self(Groups::new(places.len(), || places.iter().enumerate().flat_map(around)))
    }

    pub fn cell_count(&self) -> usize {
        self.0.keys()
    }

    pub fn of(&self, cell: u32) -> &[u32] {
        &self.0[cell as usize]
    }
}

/// For each cell, its rank when those farthest from the middle come first.
pub(super) fn inward_ranks(places: &[Cell]) -> Vec<u32> {
    let sums = [0, 1, 2].map(|axis| places.iter().map(|it| it.axes()[axis]).sum::<usize>());
    let distance = |place: Cell| {
        let along = |axis: usize| (place.axes()[axis] * places.len()).abs_diff(sums[axis]) as u128;
        (0..3).map(|axis| along(axis).pow(2)).sum::<u128>()
    };
    let mut order: Vec<u32> = (0..places.len() as u32).collect();
    order.sort_by_cached_key(|&cell| std::cmp::Reverse(distance(places[cell as usize])));
    ranks(&order)
}

fn outwards(cover: &Cover) -> Vec<u32> {
    let neighbours = Neighbours::new(&cover.places);
    let mut seen = vec![false; cover.area()];
    let mut order: Vec<u32> = Vec::new();
    for start in 0..cover.area() {
        let mut visited = order.len();
        if !std::mem::replace(&mut seen[start], true) {
            order.push(start as u32);
        }
        while let Some(&cell) = order.get(visited) {
            visited += 1;
            let unseen = |&&next: &&u32| !std::mem::replace(&mut seen[next as usize], true);
            order.extend(neighbours.of(cell).iter().filter(unseen));
        }
    }
    order
}

fn ranks(order: &[u32]) -> Vec<u32> {
    let mut ranks = vec![0; order.len()];
    for (rank, &cell) in (0..).zip(order) {
        ranks[cell as usize] = rank;
    }
    ranks
}

/// Sums, over the steps, a steep power of the number of later cells that may be filled already.
fn raggedness(cover: &Cover, ranks: &[u32]) -> f64 {
    let mut reached_from = ranks.to_vec();
    for placement in &cover.placements {
        let cells = cover.cells(placement);
        let first = cells.iter().map(|&cell| ranks[cell as usize]).min().unwrap_or(0);
        for &cell in cells {
            reached_from[cell as usize] = reached_from[cell as usize].min(first);
        }
    }
    let mut change = vec![0; ranks.len()];
    for (&from, &rank) in reached_from.iter().zip(ranks) {
        change[from as usize] += 1;
        change[rank as usize] -= 1;
    }
    let widths = change.iter().scan(0.0, |width, &change| {
        *width += f64::from(change);
        Some(*width * *width)
    });
    widths.map(|square| square * square).sum()
}
