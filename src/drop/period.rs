//! Guesses the period and the fronts of the last rocks dropped, for the [proof](super::proof) to
//! check. A wrong guess costs time and nothing else.

use std::collections::BTreeMap;
use std::ops::Range;

use super::pile::{Landing, Pile};
use super::proof::{Front, Proof};
use crate::{Control, Result};

/// A proof of a cycle that ends with the last rock dropped, if one can be found.
pub(super) fn prove(pile: &Pile, control: &Control) -> Result<Option<Proof>> {
    let Some(echo) = longest_echo(pile) else {
        return Ok(None);
    };
    if let Some(proof) = Proof::check(pile, echo.lag, vec![one_front(pile, echo.lag)], control)? {
        return Ok(Some(proof));
    }
    match several_fronts(pile, echo) {
        Some((length, fronts)) => Proof::check(pile, length, fronts, control),
        None => Ok(None),
    }
}

/// Each of the last `rocks` rocks did what the one `lag` before it did.
#[derive(Clone, Copy)]
struct Echo {
    lag: usize,
    rocks: usize,
}

/// The echo that goes furthest back. Rocks are alike if they land in the same column, add the same
/// height and leave the same jet; how far they fell may differ.
fn longest_echo(pile: &Pile) -> Option<Echo> {
    let (log, last, kinds) = (&pile.log[..], pile.dropped(), pile.chamber.kinds());
    let deed = |rock: usize| {
        (log[rock].jet(), log[rock].column(), log[rock].height() - log[rock - 1].height())
    };
    let mut best = Echo { lag: 0, rocks: 0 };
    let mut lag = kinds;
    while lag + best.rocks < last {
        if log[last - lag].jet() == log[last].jet() {
            let alike = (lag + 1..=last).rev().take_while(|&rock| deed(rock) == deed(rock - lag));
            let rocks = alike.count();
            if rocks > best.rocks {
                best = Echo { lag, rocks };
                // By Fine and Wilf's theorem, no lag within an echo has a longer one.
                lag = lag.max(rocks - rocks % kinds);
            }
        }
        lag += kinds;
    }
    (best.rocks > 0).then_some(best)
}

/// The last `length` rocks, taken as all landing at the top of the tower.
fn one_front(pile: &Pile, length: usize) -> Front {
    let (before, period) = pile.log.split_at(pile.log.len() - length);
    let lowest = period.iter().map(|landing| landing.row()).min().unwrap_or(1);
    Front { base: lowest - 1, gain: pile.height() - before[before.len() - 1].height() }
}

/// Sorts the rocks into fronts by how much higher each lands than its echo. The period is then the
/// least in which every front passes a whole number of the repeats in the bands beside it.
fn several_fronts(pile: &Pile, echo: Echo) -> Option<(usize, Vec<Front>)> {
    let last = pile.dropped();
    let climb =
        |rock: usize, lag: usize| pile.log[rock].row().wrapping_sub(pile.log[rock - lag].row());
    let is_steady = |&lag: &usize| {
        (last - lag + 1..=last).all(|rock| climb(rock, lag) == climb(rock - lag, lag))
    };
    let lag = (echo.lag..=echo.rocks / 2).step_by(echo.lag).take(MOST_MULTIPLES).find(is_steady)?;

    let mut reach = BTreeMap::<usize, Range<usize>>::new();
    for rock in last - lag + 1..=last {
        let Range { start, end } = rows_of(pile, rock, pile.log[rock]);
        let rows = reach.entry(climb(rock, lag)).or_insert(start..end);
        *rows = rows.start.min(start)..rows.end.max(end);
    }
    let reach: Vec<_> = reach.into_iter().collect();
    if reach.iter().any(|&(gain, _)| !(1..=pile.height()).contains(&gain)) {
        return None;
    }

    let mut times = 1;
    for [(slow, below), (fast, above)] in reach.array_windows() {
        let row = |at: usize| pile.rows.get(below.end + at..below.end + at + 1);
        let repeat = shortest_period(above.start.checked_sub(below.end)?, row)?;
        let needed = repeat / gcd(repeat, gcd(*slow, *fast));
        times = (times / gcd(times, needed)).checked_mul(needed).filter(|&n| n <= last / lag)?;
    }
    let lowest = reach[0].1.start.checked_sub((times - 1) * reach[0].0 + 1)?;
    let bases = [lowest].into_iter().chain(reach.iter().map(|(_, rows)| rows.end));
    let fronts = bases.zip(&reach).map(|(base, (gain, _))| Front { base, gain: times * gain });
    Some((times * lag, fronts.collect()))
}

/// How many multiples of an echo's lag are tried for one at which the fronts climb steadily.
const MOST_MULTIPLES: usize = 1000;

fn rows_of(pile: &Pile, rock: usize, landing: Landing) -> Range<usize> {
    landing.row()..landing.row() + pile.chamber.mask(rock).height()
}

/// The shortest period of a sequence that is not empty, by Knuth, Morris and Pratt's borders.
pub(super) fn shortest_period<T: Eq>(len: usize, item: impl Fn(usize) -> T) -> Option<usize> {
    let mut borders = vec![0_u32; len];
    for at in 1..len {
        let mut border = borders[at - 1] as usize;
        while border > 0 && item(at) != item(border) {
            border = borders[border - 1] as usize;
        }
        borders[at] = (border + usize::from(item(at) == item(border))) as u32;
    }
    Some(len - *borders.last()? as usize)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
