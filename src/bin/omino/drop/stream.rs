//! `--batch` and `--steps`, which print as they go.

use std::io::{self, Write};
use std::ops::ControlFlow;

use omino::drop::{Chamber, Event, Jets, Step, Tower};
use omino::{Control, ErrorKind};
use serde_json::{Value, json};

use super::picture::print_view;
use super::report::{Question, Report, view_json};
use crate::Outcome;
use crate::common::Context;
use crate::failure::{Answer, Failure};

/// `rows` asks for the top of each tower in the picture.
pub fn batch(
    chamber: &Chamber,
    patterns: Vec<(usize, Jets)>,
    questions: &[Question],
    rows: Option<usize>,
    context: &mut Context,
) -> Outcome {
    let (lines, patterns): (Vec<usize>, Vec<Jets>) = patterns.into_iter().unzip();
    let (control, json) = (context.control.clone(), context.json);
    let (mut lines, mut list, mut unknown) = (lines.into_iter(), List::new("patterns"), None);
    let mut print = |report: omino::Result<Report>| {
        let (mut report, line) = (report?, lines.next().unwrap_or_default());
        if let Some(error) = report.first_unknown().filter(|it| it.kind() == ErrorKind::Stopped) {
            return Err(error.clone().into());
        }
        if rows.is_some() {
            report.draw(&format!("line {line}: "), &mut context.out)?;
            report.drop_views();
        }
        if json {
            let mut document = report.json();
            document.shift_insert(0, "line".into(), line.into());
            list.push(&document.into(), context)?;
        } else {
            writeln!(context.out, "{}", report.text(" "))?;
        }
        unknown = unknown.take().or(report.explain_unknown(&format!("line {line}: "), context));
        Ok(())
    };
    let mut printed = Ok(());
    let ask =
        |tower: &mut Tower, control: &Control| Report::new(tower, questions, rows, json, control);
    let ran = chamber.batch(patterns, ask, &control, |report| go_on(print(report), &mut printed));
    list.finish(printed.and(ran.map_err(Failure::from)).and(unknown.map_or(Ok(()), Err)), context)
}

pub fn steps(
    chamber: &Chamber,
    jets: &Jets,
    rocks: u128,
    rows: usize,
    context: &mut Context,
) -> Outcome {
    let (control, mut list) = (context.control.clone(), List::new("steps"));
    let mut print = |step: Step| {
        let view = step.top(rows)?;
        if !context.json {
            return print_view(&view, &mut context.out);
        }
        let mut entry = json!({ "rock": step.rock().to_string() });
        entry["event"] = match step.event() {
            Event::Appeared => "appeared",
            Event::Pushed { right, moved } => {
                entry["jet"] = if right { ">" } else { "<" }.into();
                if moved { "pushed" } else { "blocked" }
            }
            Event::Fell => "fell",
            _ => "landed",
        }
        .into();
        entry["height"] = step.height().to_string().into();
        entry["view"] = view_json(&view);
        list.push(&entry, context)
    };
    let mut printed = Ok(());
    let ran = chamber.steps(jets, rocks, &control, |step| go_on(print(step), &mut printed));
    list.finish(printed.and(ran.map_err(Failure::from)), context)
}

/// Keeps the outcome of printing for later, and breaks off the work if it failed.
pub fn go_on(outcome: Outcome<()>, kept: &mut Outcome<()>) -> ControlFlow<()> {
    *kept = outcome;
    if kept.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

/// A JSON document of one list, written as its entries come.
struct List {
    key: &'static str,
    is_open: bool,
}

impl List {
    fn new(key: &'static str) -> Self {
        Self { key, is_open: false }
    }

    fn push(&mut self, entry: &Value, context: &mut Context) -> Outcome<()> {
        match std::mem::replace(&mut self.is_open, true) {
            true => write!(context.out, ",")?,
            false => write!(context.out, "{{\"{}\":[", self.key)?,
        }
        Ok(serde_json::to_writer(&mut context.out, entry).map_err(io::Error::from)?)
    }

    /// Closes the document, saying in it if the list is not the whole answer.
    fn finish(self, outcome: Outcome<()>, context: &mut Context) -> Outcome {
        let outcome = outcome.map_err(|failure| context.supervisor.explain(failure));
        if self.is_open {
            let reason = outcome.as_ref().err().and_then(Failure::why_unknown);
            let unknown = reason.map(|reason| format!(",\"unknown\":{}", Value::from(reason)));
            writeln!(context.out, "]{}}}", unknown.unwrap_or_default())?;
        } else if context.json && outcome.is_ok() {
            context.out.json(&json!({ self.key: [] }))?;
        }
        outcome.map(|()| Answer::Given)
    }
}
