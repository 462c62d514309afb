//! Requests about pieces that fill a board.
//!
//! A [`Setup`] says which puzzle is meant, and the rest of a [`Request`] what to ask of it. Each
//! question has a file in `questions/`, which fills in its part of the [`Summary`].

// Which puzzle is meant, and what is asked.
mod blocks;
mod boardless;
mod burrtools;
mod calendar;
mod request;
mod setup;
mod source;

mod questions;

// The answer and its parts.
mod answer;
mod description;
mod drawn;
mod export;
mod fit;
mod grid;
mod guess;
mod position;
mod reason;
mod shard;
mod weights;

pub use answer::{Counts, Hint, Item, Summary};
pub use export::Export;
pub use fit::{Region, Score};
pub use grid::Grid;
pub use guess::Estimate;
pub(super) use position::scene_of;
pub use reason::Reason;
pub use request::{Counting, Request};
pub(super) use setup::Posed;
pub use setup::Setup;
pub use shard::Record;
pub use source::Source;

use self::description::Description;
use self::questions::{count, estimate, hint, join, most, regions, smallest, solutions};
use super::context::Context;
use super::job::{Answer, Document, Each, Job, List};
use crate::Result;

impl Document<Summary> for Request {
    fn list(&self) -> Option<List> {
        let key = if self.setup.is_every_date() { "dates" } else { "solutions" };
        let key = if self.regions { "regions" } else { key };
        Some(List { key, in_lines: true })
    }

    fn has_empty_list(summary: &Summary) -> bool {
        summary.has_solutions
    }
}

impl Job for Request {
    type Item<'a> = Item<'a>;
    type Summary = Summary;

    fn ask(&self, context: &mut Context, each: Each<Self>) -> Result<Answer<Summary>> {
        self.check(context)?;
        if !self.join.is_empty() {
            return join::ask(&self.join, context, each);
        } else if self.regions {
            return regions::ask(&self.setup, context, each);
        } else if let Some(outline) = self.smallest {
            return smallest::ask(self, outline, context, each);
        }
        let mut posed = self.setup.pose(context)?;
        context.picture.check_room(posed.puzzle.board().size(), 1)?;
        if let Some(shard) = self.shard {
            posed.puzzle = posed.puzzle.shard(shard);
        }
        let posed = &posed;
        match *self {
            Self { count: Some(which), .. } if self.setup.is_every_date() => {
                count::every_date(posed, which, context, each)
            }
            Self { count: Some(which), .. } => count::ask(self, posed, which, context),
            Self { list: Some(which), .. } => solutions::list(self, posed, which, context, each),
            Self { export: Some(format), .. } => {
                let file = Some(format.write(posed, [self.cell, self.clearance], context)?);
                Ok(Summary { file, ..Summary::default() }.into_answer())
            }
            Self { most: true, .. } => most::ask(self, posed, context, each),
            Self { hint: true, .. } => hint::ask(self, posed, context),
            Self { estimate: true, .. } => estimate::ask(self, posed, context),
            Self { describe: true, .. } => {
                let puzzle = &posed.puzzle;
                let position = || puzzle.position_of(puzzle.placed().to_vec(), false);
                context.picture.add(|| scene_of(&position(), puzzle))?;
                let description = Some(Description::new(&self.setup, posed));
                Ok(Summary { description, ..Summary::default() }.into_answer())
            }
            _ => solutions::one(self, posed, context, each),
        }
    }
}
