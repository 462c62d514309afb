//! `omino label`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use omino::catalogue::Collection;
use omino::label::{Labeller, Solution};
use omino::picture::Scene;
use omino::{ErrorKind, Layout, Size, Supply};
use serde_json::json;
use unicode_segmentation::UnicodeSegmentation;

use crate::Outcome;
use crate::common::{Context, LayoutFlags, SchemeFlag, parsed};
use crate::failure::{self, Answer, Failure, InSource};
use crate::input::Input;
use crate::output::json_cell;
use crate::pieces::PieceFlags;

/// Name the pieces of solutions by their shapes; find repeats, numbers and missing ones
///
/// Reads solutions with any labels: grids, tables, lists or one on a line, among any other text.
/// Prints each one with Conway's letters, and says what is wrong with any that is not valid.
#[derive(clap::Args)]
pub struct Arguments {
    /// Files of solutions [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The letters to print
    #[arg(long, value_enum, default_value = "conway")]
    scheme: SchemeFlag,
    #[command(flatten)]
    layout: LayoutFlags,
    #[command(flatten)]
    pieces: PieceFlags,
    /// The labels of holes, like '.#' or, for longer ones, -1,99 [default: . and #, unless a piece]
    #[arg(long, value_name = "LABELS", allow_hyphen_values = true)]
    holes: Option<String>,
    /// The rows and columns of solutions whose text does not show them, like 6x10
    #[arg(long, value_name = "RxC", value_parser = flat_size)]
    size: Option<Size>,
    /// Turn each solution to its normal position
    #[arg(long)]
    canonical: bool,
    /// Print each solution once, taking rotations and reflections as the same
    #[arg(long)]
    unique: bool,
    /// Print each solution's catalogue number, one on a line
    #[arg(long)]
    number: bool,
    /// Print the solutions of these boards that the input lacks
    #[arg(long)]
    missing: bool,
    /// Only note invalid solutions, and exit with 0 all the same
    #[arg(long)]
    skip_invalid: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let labeller = arguments.labeller()?;
    let mut job = Job {
        arguments: &arguments,
        collection: Collection::new(&labeller),
        context,
        text: Vec::new(),
        printed: 0,
        answer: Answer::Given,
    };
    let outcome = job.read_all(&labeller);
    job.finish(outcome)
}

impl Arguments {
    fn labeller(&self) -> Outcome<Labeller> {
        let supply = self.pieces.supply(Supply::pentominoes())?;
        let mut labeller = Labeller::new(supply.scheme(self.scheme.into()))?;
        if let Some(holes) = &self.holes {
            labeller = labeller.holes(hole_labels(holes));
        }
        Ok(match self.size {
            Some(size) => labeller.size(size),
            None => labeller,
        })
    }
}

/// Commas separate labels. Without one, a number is a label, and otherwise each character is.
fn hole_labels(text: &str) -> Vec<&str> {
    match text {
        _ if text.len() > 1 && text.contains(',') => text.split(',').map(str::trim).collect(),
        _ if text.parse::<i64>().is_ok() => vec![text],
        _ => text.graphemes(true).collect(),
    }
}

fn flat_size(text: &str) -> Result<Size, String> {
    let size: Size = parsed(text)?;
    (size.layers == 1).then_some(size).ok_or_else(|| "give rows by columns, like 6x10".into())
}

struct Job<'a> {
    arguments: &'a Arguments,
    context: &'a mut Context,
    collection: Collection,
    /// The text of one solution.
    text: Vec<u8>,
    printed: u64,
    answer: Answer,
}

impl Job<'_> {
    fn read_all(&mut self, labeller: &Labeller) -> Outcome<()> {
        let files = &self.arguments.files;
        let paths = files.iter().map(|path| Some(&**path)).chain(files.is_empty().then_some(None));
        let mut is_complete = true;
        for path in paths {
            match self.read(labeller, path) {
                Err(failure) if files.len() > 1 && is_about_input(&failure) => {
                    self.report(&failure);
                    is_complete = false;
                }
                outcome => outcome?,
            }
        }
        if !self.arguments.missing {
            return Ok(());
        }
        if !is_complete {
            failure::note("a file could not be read, so its solutions count as missing");
        }
        let (control, mut failure) = (self.context.control.clone(), None);
        let mut collection = std::mem::replace(&mut self.collection, Collection::new(labeller));
        collection.missing(&control, |number, solution| {
            carry_on(self.print(solution, None, Some(number)), &mut failure)
        })?;
        if self.printed == 0 && failure.is_none() {
            failure::note("no solution is missing");
        }
        failure.map_or(Ok(()), Err)
    }

    fn read(&mut self, labeller: &Labeller, path: Option<&Path>) -> Outcome<()> {
        let Input { name, bytes } = Input::open(path)?;
        let (control, mut failure) = (self.context.control.clone(), None);
        let read = labeller.read(bytes, &control, |found| match found {
            Ok(solution) => carry_on(self.accept(solution, &name), &mut failure),
            Err(error) => {
                self.reject(error, &name);
                ControlFlow::Continue(())
            }
        });
        failure.map_or(read.in_source(&name), Err)
    }

    fn accept(&mut self, solution: &Solution, file: &str) -> Outcome<()> {
        let (arguments, control) = (self.arguments, &self.context.control);
        if arguments.unique || arguments.missing {
            let is_new = self.collection.insert(solution, control)?;
            if !is_new || arguments.missing {
                return Ok(());
            }
        }
        let number = arguments.number.then(|| self.collection.number(solution, control));
        let number = number.transpose()?;
        match arguments.canonical {
            true => self.print(&solution.canonical(), Some(file), number),
            false => self.print(solution, Some(file), number),
        }
    }

    fn reject(&mut self, error: omino::Error, file: &str) {
        if !self.arguments.skip_invalid {
            return self.report(&Failure::Library { error, source: Some(file.into()) });
        }
        self.context.supervisor.hide_progress();
        failure::note(&format!("skipped {file}, {error}"));
    }

    fn report(&mut self, failure: &Failure) {
        self.context.supervisor.hide_progress();
        failure::report(failure);
        self.answer = Answer::PartlyInvalid;
    }

    fn print(
        &mut self,
        solution: &Solution,
        file: Option<&str>,
        number: Option<u128>,
    ) -> Outcome<()> {
        let (out, layout) = (&mut self.context.out, self.arguments.layout.layout());
        out.picture(|| scene(solution, number))?;
        self.printed += 1;
        if self.context.json {
            out.write_all(if self.printed == 1 { br#"{"solutions":["# } else { b"," })?;
            let document = json_solution(solution, file, number);
            return Ok(serde_json::to_writer(out, &document).map_err(std::io::Error::from)?);
        }
        if let Some(number) = number.filter(|_| self.arguments.number) {
            return Ok(writeln!(out, "{number}")?);
        }
        if !out.is_plain() {
            return out.print_grid(&solution.drawing(), layout, || scene(solution, None));
        }
        self.text.clear();
        if self.printed > 1 && layout != Layout::OneLine {
            self.text.push(b'\n');
        }
        solution.write_text(layout, &mut self.text);
        Ok(out.write_all(&self.text)?)
    }

    /// Closes the JSON document, so that it is one even if the work was cut short.
    fn finish(self, outcome: Outcome<()>) -> Outcome {
        let outcome = outcome.map_err(|failure| self.context.supervisor.explain(failure));
        let out = &mut self.context.out;
        match &outcome {
            _ if !self.context.json => {}
            Ok(()) if self.printed == 0 => out.json(&json!({ "solutions": [] }))?,
            Err(_) if self.printed == 0 => {}
            _ => match outcome.as_ref().err().and_then(Failure::why_unknown) {
                Some(reason) => writeln!(out, r#"],"unknown":{}}}"#, json!(reason))?,
                None => writeln!(out, "]}}")?,
            },
        }
        outcome.map(|()| self.answer)
    }
}

/// In a picture, a solution that has a catalogue number stands over it.
fn scene(solution: &Solution, number: Option<u128>) -> omino::Result<Scene> {
    let (drawing, pieces) = (solution.drawing(), solution.pieces());
    let scene = Scene::with_pieces(&drawing, pieces.iter().map(|it| (it.name(), it.cells())))?;
    Ok(match number {
        Some(number) => scene.title(format!("no. {number}")),
        None => scene,
    })
}

/// Whether the other files can still be read.
fn is_about_input(failure: &Failure) -> bool {
    match failure {
        Failure::Library { error, source } => {
            error.kind() == ErrorKind::Invalid && source.is_some()
        }
        Failure::Invalid { help, .. } => help.is_some(),
        _ => false,
    }
}

/// Keeps a failure for after the library's loop, which it ends.
fn carry_on(outcome: Outcome<()>, failure: &mut Option<Failure>) -> ControlFlow<()> {
    match outcome {
        Ok(()) => ControlFlow::Continue(()),
        Err(cause) => {
            *failure = Some(cause);
            ControlFlow::Break(())
        }
    }
}

fn json_solution(
    solution: &Solution,
    file: Option<&str>,
    number: Option<u128>,
) -> serde_json::Value {
    let mut document = serde_json::Map::new();
    if let Some(file) = file {
        document.insert("file".into(), file.into());
        document.insert("line".into(), solution.line().into());
    }
    if let Some(number) = number {
        document.insert("number".into(), number.to_string().into());
    }
    let text = solution.drawing().to_string();
    document.insert("rows".into(), text.lines().collect());
    let pieces = solution.pieces().into_iter().map(|piece| {
        let cells: Vec<_> = piece.cells().iter().map(|&cell| json_cell(cell, false)).collect();
        let orientation = json!({ "mirrored": piece.is_mirrored(), "turns": piece.turns() });
        json!({ "label": piece.label(), "name": piece.name(), "cells": cells, "orientation": orientation })
    });
    document.insert("pieces".into(), pieces.collect());
    document.into()
}
