//! `--estimate`: the exact count if that is quick, and otherwise a guess.

use std::io::Write;
use std::time::{Duration, Instant};

use omino::ErrorKind;
use omino::pack::{Count, Estimate, Guess};
use serde_json::json;

use super::Which;
use super::answers::{Job, print_counts};
use crate::Outcome;
use crate::common::Context;
use crate::failure::{Answer, note};

/// How long the count itself is tried.
const TRIAL: Duration = Duration::from_secs(1);
/// With fewer hits than this, the probes say little of the count.
const FEW_HITS: u64 = 16;

pub fn run(job: &Job, context: &mut Context) -> Outcome {
    job.picture_one(context)?;
    let (start, supervisor) = (Instant::now(), context.supervisor.clone());
    let trial = context
        .control
        .clone()
        .stop_when(move || start.elapsed() > TRIAL || supervisor.check().is_err());
    match job.puzzle.counts(&trial) {
        Ok(counts) => {
            let seconds = start.elapsed().as_secs_f64();
            context.supervisor.hide_progress();
            note(&format!("these counts are exact: counting took only {}", duration(seconds)));
            let mut rest = json!({ "exact": true, "seconds": seconds });
            let answer = job.conclude(counts.total != Count::default(), &mut rest, context)?;
            let counts = [(Which::Distinct, counts.distinct), (Which::Total, counts.total)];
            return print_counts(&counts, rest, context).map(|()| answer);
        }
        Err(error) if error.kind() == ErrorKind::Stopped => context.supervisor.check()?,
        Err(error) => return Err(error.into()),
    }

    let start = Instant::now();
    let Estimate { total, work, symmetries, probes, hits, .. } =
        job.puzzle.estimate(job.seed, &context.control)?;
    let (seconds, share) = (start.elapsed().as_secs_f64(), 1.0 / symmetries as f64);
    if context.json {
        let scaled =
            |guess: Guess, by: f64| json!({ "mean": guess.mean * by, "error": guess.error * by });
        let estimate = json!({
            "distinct": scaled(total, share),
            "total": scaled(total, 1.0),
            "seconds": scaled(work, seconds),
            "probes": probes,
            "hits": hits,
        });
        return context
            .out
            .json(&json!({ "exact": false, "estimate": estimate }))
            .map(|()| Answer::Given);
    }
    for (name, by) in [("distinct", share), ("total", 1.0)] {
        match hits {
            0 => writeln!(context.out, "{name}: unknown")?,
            _ => writeln!(context.out, "{name}: {}", about(total, by, rounded))?,
        }
    }
    writeln!(context.out, "time: {}", about(work, seconds, duration))?;
    let trust = if hits < FEW_HITS { ", too few to trust the counts" } else { "" };
    note(&format!(
        "a guess, ± one standard error; {hits} of {probes} probes found a solution{trust}"
    ));
    note(
        "the time is for a search that visits every solution; a narrow board is often counted far sooner",
    );
    Ok(Answer::Given)
}

fn about(guess: Guess, by: f64, show: fn(f64) -> String) -> String {
    match guess.mean * by {
        mean if mean.is_finite() => {
            format!("about {} ± {:.0}%", show(mean), (100.0 * guess.error / guess.mean).ceil())
        }
        _ => "more than 1e308".into(),
    }
}

/// To two digits.
fn rounded(number: f64) -> String {
    let text = format!("{number:.1e}");
    text.parse::<f64>().ok().filter(|&plain| plain < 1e6).map_or(text, |plain| plain.to_string())
}

fn duration(seconds: f64) -> String {
    let units = [(31_557_600.0, "years"), (86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    let (length, unit) =
        units.into_iter().find(|(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "s"));
    format!("{} {unit}", rounded(seconds / length))
}
