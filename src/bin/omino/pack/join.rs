//! `--join`: the whole count or list from its shards, once all are seen to belong together.

use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

use omino::Layout;
use omino::pack::{Count, Puzzle, Shard};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::json;

use super::Which;
use super::answers::print_counts;
use super::solutions::{JsonSolution, Listing};
use crate::Outcome;
use crate::common::Context;
use crate::failure::{Answer, Failure, InSource};
use crate::input::Input;

const AGAIN: &str = "run that shard again, with --json and the same arguments as the others";
/// A list is held in memory one shard at a time.
const LONGEST_SHARD: u64 = 1 << 30;

/// What a shard's document says of its origin.
#[derive(serde::Serialize, Deserialize)]
pub struct Stamp {
    number: usize,
    of: usize,
    puzzle: String,
}

impl Stamp {
    pub fn new(shard: Shard, puzzle: &Puzzle) -> Self {
        Self {
            number: shard.number(),
            of: shard.of(),
            puzzle: format!("{:016x}", puzzle.fingerprint()),
        }
    }
}

/// A shard's document, with its solutions read as `S`.
#[derive(Deserialize)]
struct Document<S> {
    shard: Option<Stamp>,
    distinct: Option<String>,
    total: Option<String>,
    solutions: Option<Vec<S>>,
    list: Option<Which>,
    complete: Option<bool>,
    unknown: Option<String>,
}

impl<S: DeserializeOwned> Document<S> {
    fn read(path: &Path) -> Outcome<Self> {
        let Input { name, bytes } = Input::open(Some(path))?;
        serde_json::from_reader(BufReader::new(std::io::Read::take(bytes, LONGEST_SHARD))).map_err(
            |cause| {
                let message =
                    format!("{name} is not a whole JSON document of up to 1 GiB: {cause}");
                Failure::invalid(message, AGAIN)
            },
        )
    }

    fn question(&self) -> (bool, bool, Option<Which>) {
        (self.distinct.is_some(), self.total.is_some(), self.list)
    }
}

pub fn run(paths: &[PathBuf], context: &mut Context) -> Outcome {
    if context.out.wants_scenes() {
        return Err(Failure::invalid("--join makes no picture", "give --image to the shards"));
    }
    let shards = in_order(paths, context)?;
    if let Some(which) = shards[0].1.list {
        return join_lists(&shards, which, context);
    }
    let mut sums = Vec::new();
    for which in [Which::Distinct, Which::Total] {
        let mut sum = None;
        for (path, document) in &shards {
            if let Some(count) =
                if which == Which::Total { &document.total } else { &document.distinct }
            {
                let count: Count = count.parse().in_source(&path.display().to_string())?;
                sum = Some(sum.unwrap_or_default() + count);
            }
        }
        sums.extend(sum.map(|sum: Count| (which, sum)));
    }
    print_counts(&sums, json!({}), context)?;
    Ok(if sums.iter().all(|(_, sum)| *sum == Count::default()) {
        Answer::None
    } else {
        Answer::Given
    })
}

/// The shards by number, if they are all the shards of one job.
fn in_order<'a>(
    paths: &'a [PathBuf],
    context: &Context,
) -> Outcome<Vec<(&'a Path, Document<IgnoredAny>)>> {
    let mut shards: Vec<(usize, &Path, Document<IgnoredAny>)> = Vec::new();
    let mut expected = 0;
    for path in paths {
        context.supervisor.check()?;
        let document = Document::<IgnoredAny>::read(path)?;
        let refuse =
            |fault: String| Err(Failure::invalid(format!("{} {fault}", path.display()), AGAIN));
        if document.unknown.is_some() || document.complete == Some(false) {
            return refuse("is from a shard that did not run to its end".into());
        }
        let Some(stamp) =
            document.shard.as_ref().filter(|_| document.question() != (false, false, None))
        else {
            return refuse("is not the count or the list of a shard".into());
        };
        Shard::new(stamp.number, stamp.of).in_source(&path.display().to_string())?;
        if let Some((_, first_path, first @ Document { shard: Some(first_stamp), .. })) =
            shards.first()
        {
            let other = first_path.display();
            if stamp.puzzle != first_stamp.puzzle {
                return refuse(format!("is from another puzzle than {other}"));
            } else if stamp.of != first_stamp.of {
                return refuse(format!(
                    "is one of {} shards, but {other} is one of {}",
                    stamp.of, first_stamp.of
                ));
            } else if document.question() != first.question() {
                return refuse(format!("answers another question than {other}"));
            }
        }
        if let Some((_, twin, _)) = shards.iter().find(|(number, ..)| *number == stamp.number) {
            let (number, of, twin, path) = (stamp.number, stamp.of, twin.display(), path.display());
            return Err(Failure::invalid(
                format!("shard {number}/{of} is given twice: in {twin} and {path}"),
                "leave one out",
            ));
        }
        expected = stamp.of;
        shards.push((stamp.number, path, document));
    }
    shards.sort_by_key(|&(number, ..)| number);
    let is_missing =
        |number: &usize| shards.binary_search_by_key(number, |&(number, ..)| number).is_err();
    let missing: Vec<String> =
        (1..=expected).filter(is_missing).map(|number| format!("{number}/{expected}")).collect();
    if !missing.is_empty() {
        let more = if missing.len() > 20 {
            format!(" and {} more", missing.len() - 20)
        } else {
            String::new()
        };
        return Err(Failure::invalid(
            format!("missing: shard {}{more}", missing[..missing.len().min(20)].join(", ")),
            AGAIN,
        ));
    }
    Ok(shards.into_iter().map(|(_, path, document)| (path, document)).collect())
}

fn join_lists(
    shards: &[(&Path, Document<IgnoredAny>)],
    which: Which,
    context: &mut Context,
) -> Outcome {
    let mut listing = Listing::default();
    for (path, _) in shards {
        context.supervisor.check()?;
        for solution in Document::<JsonSolution>::read(path)?.solutions.unwrap_or_default() {
            if context.json {
                listing.print_json(&solution, context)?;
                continue;
            }
            if listing.printed > 0 && solution.grid.len() > 1 {
                writeln!(context.out)?;
            }
            listing.separate(
                solution.grid.iter().any(String::is_empty),
                Layout::Compact,
                context,
            )?;
            writeln!(context.out, "{}", solution.grid.join("\n"))?;
        }
    }
    let answer = if listing.printed == 0 { Answer::None } else { Answer::Given };
    listing.finish(&json!({ "list": which, "complete": true }), context).map(|()| answer)
}
