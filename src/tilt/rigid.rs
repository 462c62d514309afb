//! How far rigid pieces slide, found as shortest paths.
//!
//! All pieces slide at one speed until they stop. So a piece that rests after `d` steps lets a
//! piece `g` cells behind it take at most `d + g`, and Dijkstra's algorithm settles the pieces in
//! the order in which they stop. Pieces that hold each other up in a ring need no special care.
//!
//! Each cell of a resting piece casts a ray backwards, to the first piece that is not gone. If that
//! piece falls later, the ray goes on from there. No cell is crossed twice and the queue has a
//! bucket for each distance, so a move takes time in proportion to the board's area at most.

use super::Direction;
use super::board::Setup;
use super::pieces::Piece;
use super::terrain::Stop;

/// The working memory of the algorithm, kept from move to move.
pub(super) struct Settler {
    /// For a place where a ray has ended, 1 more than the steps that the ray allows. Otherwise 0.
    rays: Vec<u32>,
    /// The pieces that may stop after each number of steps.
    queue: Vec<Vec<u32>>,
    settled: Vec<bool>,
}

impl Settler {
    pub fn new(area: usize) -> Self {
        Self { rays: vec![0; area], queue: Vec::new(), settled: Vec::new() }
    }

    /// Fills `stops`. `owners` has a 0 for each place, and is left so.
    pub fn measure(
        &mut self,
        setup: &Setup,
        pieces: &[Piece],
        direction: Direction,
        owners: &mut [u32],
        stops: &mut [Stop],
    ) {
        let Setup { terrain, shapes, .. } = setup;
        let alone = terrain.stops(direction);
        let mut farthest = 0;
        for ((index, piece), stop) in (0..).zip(pieces).zip(&mut *stops) {
            *stop = Stop::NEVER;
            for place in shapes.places(piece) {
                owners[place as usize] = index + 1;
                *stop = alone[place as usize].min(*stop);
            }
            farthest = stop.steps().max(farthest);
            if self.queue.len() <= farthest as usize {
                self.queue.resize_with(farthest as usize + 1, Vec::new);
            }
            self.queue[stop.steps() as usize].push(index);
        }
        self.settled.clear();
        self.settled.resize(pieces.len(), false);
        for steps in 0..=farthest as usize {
            while let Some(index) = self.queue.get_mut(steps).and_then(Vec::pop) {
                if !std::mem::replace(&mut self.settled[index as usize], true) {
                    let stop = stops[index as usize];
                    self.cast_rays(setup, &pieces[index as usize], stop, direction, owners, stops);
                }
            }
        }
        for piece in pieces {
            shapes.places(piece).for_each(|place| owners[place as usize] = 0);
        }
    }

    /// Tells the pieces behind one that has just settled how far they can go.
    fn cast_rays(
        &mut self,
        setup: &Setup,
        piece: &Piece,
        stop: Stop,
        direction: Direction,
        owners: &[u32],
        stops: &mut [Stop],
    ) {
        let behind = setup.terrain.stops(direction.opposite());
        let back = setup.terrain.stride(direction.opposite());
        for start in setup.shapes.places(piece) {
            let ray = std::mem::take(&mut self.rays[start as usize]);
            let allowed = match (stop.falls(), ray) {
                (false, _) => stop.steps(),
                (true, 0) => continue,
                (true, ray) => ray,
            };
            for gap in 0..behind[start as usize].room() {
                let place = back.advance(start, gap + 1) as usize;
                let Some(other) = (owners[place] as usize).checked_sub(1) else { continue };
                if self.settled[other] {
                    if stops[other].falls() {
                        continue;
                    }
                    break;
                }
                let steps = allowed + gap;
                self.rays[place] = steps + 1;
                if Stop::rest(steps) < stops[other] {
                    stops[other] = Stop::rest(steps);
                    self.queue[steps as usize].push(other as u32);
                }
                break;
            }
        }
    }
}
