//! Splits a puzzle into shards, in the same way on every machine.
//!
//! The placements over one cell or piece are dealt into two heaps, which halves the puzzle, and so
//! on until there are several parts for each shard. Each part is again a cover with its own
//! symmetries, so that every class of tilings lies in one part and both counts add up.

use std::borrow::Cow;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::cover::{Cover, Placement};
use super::part::Part;
use super::symmetry;
use crate::{Control, Error, Result, parse_number};

const MOST_SHARDS: usize = 10_000;
const PARTS_FOR_A_SHARD: usize = 16;
/// An item with `n` images splits a part in 2^n ways.
const MOST_IMAGES: usize = 12;

/// One of the shares into which a count or a list is split. It reads and prints as `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    number: usize,
    of: usize,
}

impl Shard {
    pub(super) const WHOLE: Self = Self { number: 1, of: 1 };

    /// Shard `number`, counted from 1, `of` so many.
    ///
    /// # Errors
    ///
    /// Unless `1 <= number <= of <= 10_000`.
    pub fn new(number: usize, of: usize) -> Result<Self> {
        if !(1..=MOST_SHARDS).contains(&of) {
            return Err(Error::invalid(format!("give 1 to {MOST_SHARDS} shards")));
        }
        if !(1..=of).contains(&number) {
            return Err(Error::invalid(format!("there is no shard {number} of {of}"))
                .with_help(format!("they go from 1/{of} to {of}/{of}")));
        }
        Ok(Self { number, of })
    }

    /// Which shard this is, from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// How many there are.
    pub fn of(self) -> usize {
        self.of
    }

    /// Hands `visit` each part of `whole` that belongs to this shard.
    pub(super) fn for_each_part(
        self,
        whole: Part,
        control: &Control,
        mut visit: impl FnMut(&Part) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        if self == Self::WHOLE {
            return visit(&whole).map(drop);
        }
        let small_enough = 1.0 / (self.of * PARTS_FOR_A_SHARD) as f64;
        let mut loads = vec![0.0f64; self.of];
        let mut waiting = vec![(whole, 1.0)];
        while let Some((part, share)) = waiting.pop() {
            control.check()?;
            let Some(part) = without_misfits(part) else { continue };
            if let Some(halves) = (share > small_enough).then(|| split(&part)).flatten() {
                waiting.extend(halves.into_iter().map(|(half, fraction)| (half, share * fraction)));
                continue;
            }
            let lightest = (0..self.of).min_by(|&a, &b| loads[a].total_cmp(&loads[b])).unwrap_or(0);
            loads[lightest] += share;
            if lightest + 1 == self.number && visit(&part)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed =
            || Error::invalid(format!("`{text}` is not a shard")).with_help("write it like 3/8");
        let (number, of) = text.split_once('/').ok_or_else(malformed)?;
        let read = |text| parse_number(text).map(|it| usize::try_from(it).unwrap_or(usize::MAX));
        Self::new(read(number)?, read(of)?)
    }
}

/// Removes what clashes with a placement that has become the only way. `None` if there is no way.
fn without_misfits(mut part: Part) -> Option<Part> {
    loop {
        let cover: &Cover = &part.cover;
        let support = cover.support();
        if (0..support.len()).any(|item| support[item] == 0 && cover.is_exact(item)) {
            return None;
        }
        let exact_items = |it: &Placement| cover.items(it).filter(|&item| cover.is_exact(item));
        let mut owner = vec![None; support.len()];
        for placement in
            cover.placements.iter().filter(|it| exact_items(it).any(|item| support[item] == 1))
        {
            for item in exact_items(placement) {
                if owner[item].replace(placement.id).is_some() {
                    return None;
                }
            }
        }
        let fits =
            |it: &Placement| exact_items(it).all(|item| owner[item].is_none_or(|id| id == it.id));
        if cover.placements.iter().all(fits) {
            return Some(part);
        }
        part.cover = Cow::Owned(cover.keeping(fits));
    }
}

/// Smaller parts that make up `part`, each with its likely share of it.
fn split<'a>(part: &Part<'a>) -> Option<Vec<(Part<'a>, f64)>> {
    let support = part.cover.support();
    let images = |item: usize| {
        let mut images: Vec<usize> =
            part.group.iter().map(|&it| part.model.motions[it].items[item]).collect();
        images.sort_unstable();
        images.dedup();
        images
    };
    let open = (0..support.len()).filter(|&item| support[item] > 1 && part.cover.is_exact(item));
    let mut choices: Vec<Vec<usize>> =
        open.map(images).filter(|it| it.len() <= MOST_IMAGES).collect();
    choices.sort_by_key(|items| (items.len(), support[items[0]], items[0]));
    choices.dedup();
    choices.iter().find_map(|items| split_on(part, items))
}

/// Splits by the heap from which each of `items`, which are each other's images, is covered.
fn split_on<'a>(part: &Part<'a>, items: &[usize]) -> Option<Vec<(Part<'a>, f64)>> {
    let (model, cover) = (part.model, &*part.cover);
    let covered = |it: &Placement| {
        cover
            .items(it)
            .filter_map(|item| items.binary_search(&item).ok())
            .fold(0u32, |set, at| set | 1 << at)
    };
    let over_first: Vec<u32> =
        cover.placements.iter().filter(|it| covered(it) & 1 != 0).map(|it| it.id).collect();
    let (mut in_second_heap, mut classes) = (FxHashMap::default(), 0);
    for &id in &over_first {
        if !in_second_heap.contains_key(&id) {
            in_second_heap
                .extend(part.group.iter().map(|&it| (model.image(it, id), classes % 2 == 1)));
            classes += 1;
        }
    }
    let smaller = |keep: &dyn Fn(&Placement) -> bool, group: Vec<usize>| {
        let images = part.images * (part.group.len() / group.len()) as u32;
        Part { model, cover: Cow::Owned(cover.keeping(keep)), group, images }
    };
    if classes == 1 {
        // All ways to cover the item are alike, so one of them stands for the rest.
        let keep = |it: &Placement| covered(it) == 0 || it.id == over_first[0];
        let group = symmetry::stabiliser(model, &part.group, over_first[0]);
        return (items.len() == 1).then(|| vec![(smaller(&keep, group), 1.0)]);
    }

    let second =
        over_first.iter().filter(|id| in_second_heap[id]).count() as f64 / over_first.len() as f64;
    let moved = |set: u32, motion: usize| {
        let members = (0..items.len()).filter(|at| set >> at & 1 == 1);
        let images = members
            .filter_map(|at| items.binary_search(&model.motions[motion].items[items[at]]).ok());
        images.fold(0, |set, at| set | 1 << at)
    };
    let least_of_its_class =
        |&set: &u32| part.group.iter().all(|&motion| moved(set, motion) >= set);
    let halves = (0..1 << items.len()).filter(least_of_its_class).map(|from_second: u32| {
        let keep = |it: &Placement| match in_second_heap.get(&it.id) {
            Some(true) => covered(it) & !from_second == 0,
            Some(false) => covered(it) & from_second == 0,
            None => true,
        };
        let group = part.group.iter().copied().filter(|&it| moved(from_second, it) == from_second);
        let half = smaller(&keep, group.collect());
        let fractions = (0..items.len())
            .map(|at| if from_second >> at & 1 == 1 { second } else { 1.0 - second });
        let share = fractions.product::<f64>() * f64::from(half.images / part.images);
        (half, share)
    });
    Some(halves.collect())
}
