//! Knuth's estimate of a tree: follow one random path, and take each node for all its siblings.

use super::endgame::Outcome;
use super::{Partial, Search};
use crate::pack::random::Random;
use crate::pack::tree::{Cursor, Found, Steps};

const STEPS_FOR_AN_ENDGAME_NODE: Steps = 100;

/// What one path says of the whole tree. The mean of many is the truth.
pub(in crate::pack) struct Probe {
    pub tilings: f64,
    pub steps: f64,
    /// What the probe itself took.
    pub spent: Steps,
}

impl Search<'_> {
    /// The likely steps of the whole search, from probes that take about `effort` together.
    pub fn estimate_steps(&self, effort: Steps) -> f64 {
        let (mut partial, mut random) = (self.root(), Random::new(0));
        let (mut probes, mut sum, mut spent) = (0, 0.0, 0);
        while probes < 2 || spent < effort {
            let probe =
                probe(&mut partial, (effort / 100).clamp(10_000, 300_000), &mut random, |_| 0);
            (probes, sum, spent) = (probes + 1, sum + probe.steps, spent + probe.spent + 1000);
        }
        sum / f64::from(probes)
    }
}

/// Follows a path until the rest can be searched in `endgame_steps`, which evens out the luck.
pub(in crate::pack) fn probe(
    partial: &mut Partial,
    endgame_steps: Steps,
    random: &mut Random,
    weight: impl Fn(&[u32]) -> u64,
) -> Probe {
    partial.endgame_steps = endgame_steps;
    let mut probe = Probe { tilings: 0.0, steps: 0.0, spent: 0 };
    let (mut branches, mut found, mut nodes) = (Vec::new(), Found::default(), 1.0);
    let mut in_endgame = false;
    loop {
        branches.clear();
        let steps = partial.open(&mut branches, &mut found);
        probe.spent += steps;
        // A real search stays in an endgame once it has begun, and pays only for its nodes.
        let steps = match (partial.last_endgame, in_endgame) {
            (Some((Outcome::Finished, played)), true) => played,
            (Some((Outcome::OutOfSteps, played)), false) => steps - played,
            (_, true) => STEPS_FOR_AN_ENDGAME_NODE,
            (_, false) => steps,
        };
        probe.steps += nodes * steps as f64;
        in_endgame |= partial.last_endgame.is_some();
        if branches.is_empty() {
            break;
        }
        nodes *= branches.len() as f64;
        partial.descend(branches[random.below(branches.len())]);
    }
    let tilings: u64 = found.iter().map(weight).sum();
    if tilings > 0 {
        probe.tilings = nodes * tilings as f64;
    }
    while partial.depth() > 0 {
        partial.ascend();
    }
    probe
}
