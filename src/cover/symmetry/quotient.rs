//! The tilings that a symmetry keeps, as the tilings of a smaller cover.

use crate::cover::matrix::{Cover, Kind};
use crate::cover::problem::Problem;
use crate::groups::Groups;

/// The cover, yet to be arranged, whose tilings are those of `cover` that `symmetry` keeps, or `None`
/// if there are none.
///
/// Its cells, kinds and placements are the cycles of the original ones under the symmetry.
pub(in crate::cover) fn quotient(
    problem: &Problem,
    cover: &Cover,
    symmetry: usize,
) -> Option<Cover> {
    let items = cover.item_count();
    let (mut cycle_of, mut cycle_length) = (vec![u32::MAX; items], vec![0; items]);
    let (mut firsts, mut kinds) = (Vec::new(), Vec::new());
    for first in 0..items {
        if cycle_of[first] != u32::MAX {
            continue;
        }
        let next =
            |&item: &usize| Some(problem.item_image(symmetry, item)).filter(|&next| next != first);
        let cycle: Vec<usize> = std::iter::successors(Some(first), next).collect();
        let is_cell = first < cover.area();
        for &item in &cycle {
            cycle_of[item] = if is_cell { firsts.len() } else { kinds.len() } as u32;
            cycle_length[item] = cycle.len();
        }
        if is_cell {
            firsts.push(first as u32);
        } else {
            // A bound that was lifted from one kind of a cycle may still hold for another.
            let bounds = cycle.iter().map(|&item| cover.kinds[item - cover.area()]);
            let (least, most) =
                bounds.fold((0, u32::MAX), |(a, b), it| (a.max(it.least), b.min(it.most)));
            kinds.push(Kind { least, most, area: 0 });
        }
    }

    let kind_of = |kind: u32| cycle_of[cover.area() + kind as usize] as usize;
    let by_kind = Groups::new(kinds.len(), || {
        cover.placements.iter().zip(0u32..).map(|(it, number)| (kind_of(it.kind), number))
    });
    let mut quotient = Cover::new(cover.sites.select(&firsts), kinds, None, false);
    let mut cells = Vec::new();
    for kind in 0..by_kind.keys() {
        let (bounds, before) = (quotient.kinds[kind], quotient.placements.len());
        for placement in by_kind[kind].iter().map(|&number| &cover.placements[number as usize]) {
            let kind_length = cycle_length[cover.area() + placement.kind as usize];
            // A lone piece has to be its own image, which is seen without looking that up.
            let stays = |item| cover.has(placement, problem.item_image(symmetry, item));
            if bounds.most == 1 && kind_length == 1 && !cover.items(placement).all(stays) {
                continue;
            }
            let next =
                |&id: &u32| Some(problem.image(symmetry, id)).filter(|&id| id != placement.id);
            let cycle = || std::iter::successors(Some(placement.id), next);
            let length = cycle().count();
            let copies = length / kind_length;
            if copies as u32 > bounds.most || cycle().any(|id| id < placement.id) {
                continue;
            }
            cells.clear();
            cells.extend(cover.cells(placement));
            cells.sort_unstable_by_key(|&cell| cycle_of[cell as usize]);
            cells.dedup_by_key(|cell| cycle_of[*cell as usize]);
            let covered: usize = cells.iter().map(|&cell| cycle_length[cell as usize]).sum();
            let images_overlap = covered < length * cover.cells(placement).len();
            if !images_overlap {
                cells.iter_mut().for_each(|cell| *cell = cycle_of[*cell as usize]);
                quotient.add(placement.id, kind as u32, copies as u8, &cells);
            }
        }
        if bounds.least > 0 && quotient.placements.len() == before {
            return None;
        }
    }
    Some(quotient)
}
