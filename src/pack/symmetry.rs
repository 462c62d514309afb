//! Using a puzzle's symmetries: to search less, to count classes, and to list each class once.
//!
//! A `group` is some of the model's motions, by number, the identity first. It always comes with a
//! cover that it maps onto itself.

use rustc_hash::FxHashMap;

use super::cover::{Cover, Kind};
use super::groups::Groups;
use super::model::Model;
use super::random::mix;

/// A piece that every tiling has once, held to one placement of each class.
///
/// A tiling with the pivot at such a placement stands for as many tilings as the class has members.
/// Where a symmetry keeps that placement, a second pivot does the same for what is left.
#[derive(Debug)]
pub(super) struct Pivot {
    kind: u32,
    classes: FxHashMap<u32, Class>,
    seconds: Vec<(Vec<usize>, Option<Pivot>)>,
}

#[derive(Debug)]
struct Class {
    members: u8,
    second: Option<usize>,
}

impl Pivot {
    /// The piece with the fewest placements, of those that the most symmetries keep.
    pub fn choose(model: &Model, cover: &Cover, group: &[usize]) -> Option<Self> {
        Self::choose_but(model, cover, group, None)
    }

    fn choose_but(
        model: &Model,
        cover: &Cover,
        group: &[usize],
        first: Option<u32>,
    ) -> Option<Self> {
        let support = cover.support();
        let keepers = |item: usize| {
            group.iter().copied().filter(move |&motion| model.motions[motion].items[item] == item)
        };
        let singles = (cover.area()..cover.item_count()).filter(|&item| cover.is_exact(item));
        let item = singles
            .filter(|&item| support[item] > 1 && first != Some((item - cover.area()) as u32))
            .min_by_key(|&item| (group.len() - keepers(item).count(), support[item]))?;
        let group: Vec<usize> = keepers(item).collect();
        if group.len() == 1 {
            return None;
        }

        let kind = (item - cover.area()) as u32;
        let mut pivot = Self { kind, classes: FxHashMap::default(), seconds: Vec::new() };
        for id in cover.placements.iter().filter(|it| it.kind == kind).map(|it| it.id) {
            if group.iter().any(|&motion| pivot.classes.contains_key(&model.image(motion, id))) {
                continue;
            }
            let kept = stabiliser(model, &group, id);
            let members = (group.len() / kept.len()) as u8;
            let second = (first.is_none() && kept.len() > 1).then(|| {
                pivot.seconds.iter().position(|(known, _)| *known == kept).unwrap_or_else(|| {
                    let second = Self::choose_but(model, cover, &kept, Some(kind));
                    pivot.seconds.push((kept, second));
                    pivot.seconds.len() - 1
                })
            });
            pivot.classes.insert(id, Class { members, second });
        }
        Some(pivot)
    }

    /// The cover without the placements that the first pivot rules out, and with its weights.
    pub fn restrict(&self, cover: &Cover) -> Cover {
        let mut cover = cover.keeping(|it| self.allows(it.kind, it.id));
        for placement in cover.placements.iter_mut().filter(|it| it.kind == self.kind) {
            placement.weight = self.classes[&placement.id].members;
        }
        cover
    }

    pub fn kind(&self) -> u32 {
        self.kind
    }

    pub fn allows(&self, kind: u32, id: u32) -> bool {
        kind != self.kind || self.classes.contains_key(&id)
    }

    /// The second pivot that applies once placement `id` is laid.
    pub fn second(&self, id: u32) -> Option<&Self> {
        self.seconds[self.classes.get(&id)?.second?].1.as_ref()
    }

    /// The number of tilings that this one stands for: 0 if another stands for it.
    pub fn weight(&self, model: &Model, tiling: &[u32]) -> u64 {
        let Some(&id) = tiling.iter().find(|&&id| model.kind(id) == self.kind) else { return 0 };
        let members = self.classes.get(&id).map_or(0, |class| class.members.into());
        members * self.second(id).map_or(1, |second| second.weight(model, tiling))
    }
}

/// The motions of `group` that leave placement `id` where it is.
pub(super) fn stabiliser(model: &Model, group: &[usize], id: u32) -> Vec<usize> {
    group.iter().copied().filter(|&motion| model.image(motion, id) == id).collect()
}

/// The different images of a tiling, each sorted, the tiling itself first.
pub(super) fn images(model: &Model, group: &[usize], tiling: &[u32]) -> Vec<Vec<u32>> {
    let mut images: Vec<Vec<u32>> = Vec::with_capacity(group.len());
    for &motion in group {
        let mut image: Vec<u32> = tiling.iter().map(|&id| model.image(motion, id)).collect();
        image.sort_unstable();
        if !images.contains(&image) {
            images.push(image);
        }
    }
    images
}

/// Whether this tiling is the one of its class to list, of those that the pivot allows.
///
/// The choice goes by a hash. A choice by order could pass over billions of tilings in a row.
pub(super) fn leads(model: &Model, group: &[usize], pivot: Option<&Pivot>, tiling: &[u32]) -> bool {
    let images = images(model, group, tiling);
    let allowed = images.iter().filter(|it| pivot.is_none_or(|pivot| pivot.weight(model, it) > 0));
    let hash = |image: &[u32]| image.iter().fold(0, |hash, &id| mix(hash ^ u64::from(id)));
    allowed.min_by_key(|&image| (hash(image), image)) == images.first()
}

/// The cover, yet to be arranged, whose tilings are those of `cover` that `motion` keeps, or `None`
/// if there are none.
///
/// Its cells, kinds and placements are the cycles of the original ones under the motion.
pub(super) fn fold(model: &Model, cover: &Cover, motion: usize) -> Option<Cover> {
    let moved = &model.motions[motion].items;
    let (mut folded_item, mut cycle_length) = (vec![u32::MAX; moved.len()], vec![0; moved.len()]);
    let (mut places, mut kinds) = (Vec::new(), Vec::new());
    for first in 0..moved.len() {
        if folded_item[first] != u32::MAX {
            continue;
        }
        let next = |&item: &usize| Some(moved[item]).filter(|&next| next != first);
        let cycle: Vec<usize> = std::iter::successors(Some(first), next).collect();
        let is_cell = first < cover.area();
        for &item in &cycle {
            folded_item[item] = if is_cell { places.len() } else { kinds.len() } as u32;
            cycle_length[item] = cycle.len();
        }
        if is_cell {
            places.push(cover.places[first]);
        } else {
            // A bound that was lifted from one kind of a cycle may still hold for another.
            let bounds = cycle.iter().map(|&item| cover.kinds[item - cover.area()]);
            let (least, most) =
                bounds.fold((0, u32::MAX), |(a, b), it| (a.max(it.least), b.min(it.most)));
            kinds.push(Kind { least, most, area: 0 });
        }
    }

    let kind_of = |kind: u32| folded_item[cover.area() + kind as usize] as usize;
    let by_kind = Groups::new(kinds.len(), || {
        cover.placements.iter().zip(0u32..).map(|(it, number)| (kind_of(it.kind), number))
    });
    let mut folded = Cover::new(places, kinds, false);
    let mut cells = Vec::new();
    for kind in 0..by_kind.keys() {
        let (bounds, before) = (folded.kinds[kind], folded.placements.len());
        for placement in by_kind[kind].iter().map(|&number| &cover.placements[number as usize]) {
            let next = |&id: &u32| Some(model.image(motion, id)).filter(|&id| id != placement.id);
            let cycle = || std::iter::successors(Some(placement.id), next);
            let length = cycle().count();
            let copies = length / cycle_length[cover.area() + placement.kind as usize];
            if copies as u32 > bounds.most || cycle().any(|id| id < placement.id) {
                continue;
            }
            cells.clear();
            cells.extend(cover.cells(placement));
            cells.sort_unstable_by_key(|&cell| folded_item[cell as usize]);
            cells.dedup_by_key(|cell| folded_item[*cell as usize]);
            let covered: usize = cells.iter().map(|&cell| cycle_length[cell as usize]).sum();
            let images_overlap = covered < length * cover.cells(placement).len();
            if !images_overlap {
                cells.iter_mut().for_each(|cell| *cell = folded_item[*cell as usize]);
                folded.add(placement.id, kind as u32, copies as u8, &cells);
            }
        }
        if bounds.least > 0 && folded.placements.len() == before {
            return None;
        }
    }
    Some(folded)
}
