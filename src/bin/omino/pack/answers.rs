//! One solution, a hint, the counts or the list; or why there is no solution.

use std::io::Write;
use std::ops::ControlFlow;

use omino::Layout;
use omino::pack::{Count, Puzzle, Remedy, Shard};
use serde_json::{Value, json};

use super::Which;
use super::join::Stamp;
use super::solutions::{JsonPiece, JsonSolution, Listing, scene};
use crate::Outcome;
use crate::common::Context;
use crate::failure::{Answer, Failure, note};

pub struct Job<'a> {
    pub puzzle: &'a Puzzle,
    pub shard: Option<Shard>,
    pub layout: Layout,
    pub seed: u64,
}

impl Job<'_> {
    pub fn solve(&self, context: &mut Context) -> Outcome {
        let mut listing = Listing::default();
        if let Some(solution) = self.puzzle.solve(self.seed, &context.control)? {
            listing.print(&solution, self.puzzle.board(), self.layout, context)?;
        }
        self.finish(listing, json!({}), context)
    }

    pub fn hint(&self, context: &mut Context) -> Outcome {
        let (hint, board) = (self.puzzle.hint(self.seed, &context.control)?, self.puzzle.board());
        let mut document = json!({ "hint": null, "position": null });
        if let Some(hint) = &hint {
            match hint.piece() {
                Some(piece) => document["hint"] = json!(JsonPiece::new(piece, board)),
                None => note("the board is finished: there is no piece left to place"),
            }
            if context.json {
                context.out.picture(|| scene(hint.position(), board))?;
                document["position"] =
                    json!(JsonSolution::new(hint.position(), board, self.layout));
            } else {
                Listing::default().print(hint.position(), board, self.layout, context)?;
            }
        }
        let answer = self.conclude(hint.is_some(), &mut document, context)?;
        if context.json {
            context.out.json(&document)?;
        }
        Ok(answer)
    }

    pub fn list(&self, which: Which, limit: Option<u128>, context: &mut Context) -> Outcome {
        if limit == Some(0) {
            return Err(Failure::invalid("--limit 0 would list nothing", "give 1 or more"));
        }
        let (mut listing, mut printing, mut complete) = (Listing::default(), Ok(()), true);
        let listed = self.puzzle.list(which.into(), &context.control.clone(), |solution| {
            printing = listing.print(&solution, self.puzzle.board(), self.layout, context);
            complete = printing.is_ok() && Some(listing.printed) != limit;
            if complete { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let ended = printing.and(listed.map_err(|error| context.supervisor.explain(error.into())));
        let mut rest = json!({ "list": which, "complete": complete && ended.is_ok() });
        if let Err(failure) = ended {
            if let Some(reason) = failure.why_unknown() {
                rest["unknown"] = reason.into();
            }
            // A document that was begun is closed, whatever cut it short.
            if listing.printed > 0 || failure.why_unknown().is_some() {
                listing.finish(&rest, context)?;
            }
            return Err(failure);
        }
        self.finish(listing, rest, context)
    }

    pub fn count(&self, which: Option<Which>, context: &mut Context) -> Outcome {
        let counts = match which {
            Some(which) => vec![(which, self.puzzle.count(which.into(), &context.control)?)],
            None => {
                let both = self.puzzle.counts(&context.control)?;
                vec![(Which::Distinct, both.distinct), (Which::Total, both.total)]
            }
        };
        let mut rest = json!({});
        let found = counts[0].1 != Count::default();
        if found {
            self.picture_one(context)?;
        }
        let answer = self.conclude(found, &mut rest, context)?;
        print_counts(&counts, rest, context).map(|()| answer)
    }

    /// For an answer that has no grid of its own, pictures one solution.
    pub fn picture_one(&self, context: &mut Context) -> Outcome<()> {
        if context.out.wants_scenes()
            && let Some(solution) = self.puzzle.solve(self.seed, &context.control)?
        {
            context.out.picture(|| scene(&solution, self.puzzle.board()))?;
        }
        Ok(())
    }

    fn finish(&self, listing: Listing, mut rest: Value, context: &mut Context) -> Outcome {
        let answer = self.conclude(listing.printed > 0, &mut rest, context)?;
        listing.finish(&rest, context).map(|()| answer)
    }

    /// Adds the shard or the reason for "none" to `document`. An empty shard is an answer like any
    /// other, or a job runner would take it for a failure.
    pub fn conclude(&self, found: bool, document: &mut Value, context: &mut Context) -> Outcome {
        if let Some(shard) = self.shard {
            document["shard"] = json!(Stamp::new(shard, self.puzzle));
        }
        if found || self.shard.is_some() {
            return Ok(Answer::Given);
        }
        // The answer is known by now, so the time limit does not cut its reason short.
        let obstacle = self.puzzle.obstacle(&context.control.clone().stop_when(|| false))?;
        let reason = obstacle
            .map_or("the search was exhausted: no way to lay the pieces fits".into(), |it| {
                it.to_string()
            });
        context.supervisor.hide_progress();
        note(&format!("no solution: {reason}"));
        let remedies = self.puzzle.remedies(&context.control).unwrap_or_default();
        let remedies: Vec<&str> = remedies.into_iter().filter_map(advice).collect();
        remedies.iter().for_each(|remedy| note(remedy));
        document["reason"] = reason.into();
        document["remedies"] = remedies.into();
        Ok(Answer::None)
    }
}

fn advice(remedy: Remedy) -> Option<&'static str> {
    match remedy {
        Remedy::Flip => Some("there is one if the pieces may flip"),
        Remedy::Rotate => Some("there is one if the pieces may turn"),
        Remedy::Gaps => Some("there is one if cells may stay empty: add --gaps"),
        Remedy::Invert => Some("there is one if `#` marks the cells to fill: add --cells '#'"),
        _ => None,
    }
}

/// Prints one bare number, or both with their names. In JSON, the keys of `rest` follow.
pub fn print_counts(counts: &[(Which, Count)], rest: Value, context: &mut Context) -> Outcome<()> {
    let name = |which| if which == Which::Total { "total" } else { "distinct" };
    if context.json {
        let counts =
            counts.iter().map(|(which, count)| (name(*which).into(), count.to_string().into()));
        let rest = rest.as_object().cloned().unwrap_or_default();
        return context.out.json(&counts.chain(rest).collect::<serde_json::Map<_, _>>());
    }
    for (which, count) in counts {
        match counts.len() {
            1 => writeln!(context.out, "{count}")?,
            _ => writeln!(context.out, "{}: {count}", name(*which))?,
        }
    }
    Ok(())
}
