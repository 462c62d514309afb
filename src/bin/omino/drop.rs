//! `omino drop`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use omino::drop::{Chamber, Cycle, Event, Jets, Rocks, Step, Tower, View};
use omino::{Control, ErrorKind, Layout};
use serde_json::{Map, Value, json};

use crate::Outcome;
use crate::common::{Context, number};
use crate::failure::{self, Answer, Failure, InSource};
use crate::input::Input;

const EXAMPLES: &str = "\
Examples:
  omino drop input.txt --rocks 2022,1e12
  omino drop --jets '<<>><' --rocks 10 --show";

/// Drop rocks through jets of gas, and give the height of their tower
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The jets, as < and >; - or nothing reads standard input
    file: Option<PathBuf>,
    /// The jets themselves, in quotes
    #[arg(long, value_name = "PATTERN", conflicts_with = "file")]
    jets: Option<String>,
    /// Print the height after each of these numbers of rocks
    #[arg(long, value_name = "N,...", default_value = "2022", value_parser = counts)]
    rocks: Vec<Counts>,
    /// Print the fewest rocks that reach this height
    #[arg(long, value_name = "HEIGHT", value_parser = counts, conflicts_with = "rocks")]
    until: Vec<Counts>,
    /// Take each line as a pattern, and print a line for each
    #[arg(long, conflicts_with_all = ["show", "steps"])]
    batch: bool,
    /// Print the chamber in place of the number
    #[arg(long, conflicts_with = "steps")]
    show: bool,
    /// Print the chamber after every push and fall
    #[arg(long)]
    steps: bool,
    /// The most rows of the chamber to show
    #[arg(long, value_name = "N", default_value = "40", value_parser = rows)]
    rows: usize,
    /// The width of the chamber
    #[arg(long, value_name = "W", default_value = "7", value_parser = number::<usize>)]
    width: usize,
    /// The empty columns to the left of a new rock
    #[arg(long, value_name = "L", default_value = "2", value_parser = number::<usize>)]
    left: usize,
    /// The empty rows between the tower and a new rock
    #[arg(long, value_name = "G", default_value = "3", value_parser = number::<usize>)]
    gap: usize,
    /// Other rocks, drawn in # and . with blank lines between them
    #[arg(long, value_name = "FILE")]
    shapes: Option<PathBuf>,
}

/// The numbers of one flag, with commas between them.
#[derive(Clone)]
struct Counts(Vec<u128>);

fn counts(text: &str) -> Result<Counts, String> {
    // `1,000` and `2,022` give themselves away by a leading zero; `1,234,567` by its shape.
    let items: Vec<&str> = text.split(',').collect();
    let is_digits = |item: &str| !item.is_empty() && item.bytes().all(|byte| byte.is_ascii_digit());
    let is_padded = |item: &&str| item.len() > 1 && item.starts_with('0') && is_digits(item);
    let is_grouped = items.len() > 2
        && items[0].len() < 3
        && items.iter().all(|item| is_digits(item))
        && items[1..].iter().all(|item| item.len() == 3);
    if is_grouped || items[1..].iter().any(is_padded) {
        return Err("commas separate a list, and these look like thousands; write one number as \
                    1_000_000 or 1e6, and such a list with a space after each comma"
            .into());
    }
    items.into_iter().map(number).collect::<Result<_, _>>().map(Counts)
}

fn rows(text: &str) -> Result<usize, String> {
    Some(number(text)?).filter(|&rows| rows > 0).ok_or_else(|| "show at least 1 row".into())
}

impl Arguments {
    fn chamber(&self) -> Outcome<Chamber> {
        let is_piped = |path: Option<&Path>| path.is_none_or(|path| path == "-");
        let rocks = match self.shapes.as_deref() {
            None => Rocks::default(),
            path if is_piped(path) && self.jets.is_none() && is_piped(self.file.as_deref()) => {
                let message = "the rocks and the jets cannot both come from standard input";
                return Err(Failure::invalid(message, "name a file for one, or use --jets"));
            }
            path => Input::open(path)?.parse(str::parse)?,
        };
        Ok(Chamber::new(self.width, self.left, self.gap, rocks)?)
    }

    fn read_jets<T>(&self, parse: impl FnOnce(&str) -> omino::Result<T>) -> Outcome<T> {
        match &self.jets {
            Some(pattern) => parse(pattern).in_source("--jets"),
            None => Input::open(self.file.as_deref())?.parse(parse),
        }
    }

    fn questions(&self) -> Vec<Question> {
        let (lists, question): (_, fn(u128) -> Question) = match self.until.is_empty() {
            true => (&self.rocks, Question::HeightAfter),
            false => (&self.until, Question::RocksToReach),
        };
        lists.iter().flat_map(|list| &list.0).copied().map(question).collect()
    }
}

pub fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let (chamber, questions) = (arguments.chamber()?, arguments.questions());
    if arguments.batch {
        return batch(&chamber, arguments.read_jets(Jets::from_lines)?, &questions, context);
    }
    let jets: Jets = arguments.read_jets(str::parse)?;
    let mut tower = Tower::new(&chamber, jets.clone());
    if arguments.steps {
        let rocks = match questions[..] {
            [Question::HeightAfter(rocks)] => rocks,
            [Question::RocksToReach(height)] => tower.rocks_to_reach(height, &context.control)?,
            _ => return Err(Failure::invalid("--steps takes one number", "give only the largest")),
        };
        return steps(&chamber, &jets, rocks, arguments.rows, context);
    }
    let rows = arguments.show.then_some(arguments.rows);
    let report = Report::new(&mut tower, &questions, rows, context.json, &context.control)?;
    if context.json {
        context.out.json(&report.json())?;
    } else if arguments.show {
        for view in report.replies.iter().filter_map(|reply| reply.view.as_ref()) {
            context.out.grid(&view.drawing(), Layout::Compact)?;
        }
    } else if report.replies.iter().any(|reply| reply.value.is_ok()) {
        writeln!(context.out, "{}", report.text("\n"))?;
    }
    report.explain_unknown("", context).map_or(Ok(Answer::Given), Err)
}

#[derive(Clone, Copy)]
enum Question {
    HeightAfter(u128),
    RocksToReach(u128),
}

/// What came of one question.
struct Reply {
    question: Question,
    value: omino::Result<u128>,
    /// A guess at a value that is unknown.
    likely: Option<u128>,
    view: Option<View>,
}

impl Reply {
    /// Fails only on bad input. `rows` asks for a view.
    fn new(
        tower: &mut Tower,
        question: Question,
        rows: Option<usize>,
        control: &Control,
    ) -> omino::Result<Self> {
        let value = match question {
            Question::HeightAfter(rocks) => tower.height(rocks, control),
            Question::RocksToReach(height) => tower.rocks_to_reach(height, control),
        };
        let (mut likely, mut view) = (None, None);
        match (&value, question) {
            (Err(error), _) if error.kind() == ErrorKind::Invalid => return Err(error.clone()),
            (Err(_), Question::HeightAfter(rocks)) => likely = tower.likely_height(rocks),
            (Err(_), Question::RocksToReach(height)) => {
                likely = tower.likely_rocks_to_reach(height)
            }
            (Ok(_), Question::HeightAfter(rocks)) | (&Ok(rocks), Question::RocksToReach(_)) => {
                view = rows.map(|rows| tower.top(rocks, rows, control)).transpose()?;
            }
        }
        Ok(Self { question, value, likely, view })
    }

    fn json(&self) -> Value {
        let value = self.value.as_ref().ok().map(u128::to_string);
        let mut reply = match self.question {
            Question::HeightAfter(rocks) => json!({ "rocks": rocks.to_string(), "height": value }),
            Question::RocksToReach(height) => {
                json!({ "until": height.to_string(), "rocks": value })
            }
        };
        if let Some(likely) = self.likely {
            reply["unproved"] = likely.to_string().into();
        }
        if let Some(view) = &self.view {
            reply["view"] = view_json(view);
        }
        reply
    }
}

/// All that is printed about one pattern.
struct Report {
    replies: Vec<Reply>,
    cycle: Option<Cycle>,
}

impl Report {
    fn new(
        tower: &mut Tower,
        questions: &[Question],
        rows: Option<usize>,
        with_cycle: bool,
        control: &Control,
    ) -> omino::Result<Self> {
        let replies = questions.iter().map(|&question| Reply::new(tower, question, rows, control));
        let replies = replies.collect::<omino::Result<_>>()?;
        Ok(Self { replies, cycle: with_cycle.then(|| tower.cycle(control)).flatten() })
    }

    /// The values, with `?` for one that is unknown.
    fn text(&self, between: &str) -> String {
        let text = |reply: &Reply| reply.value.as_ref().map_or("?".into(), u128::to_string);
        self.replies.iter().map(text).collect::<Vec<_>>().join(between)
    }

    fn json(&self) -> Map<String, Value> {
        let cycle = self.cycle.map(|cycle| {
            json!({
                "start": cycle.start().to_string(),
                "length": cycle.length().to_string(),
                "gain": cycle.gain().to_string(),
                "proved": cycle.is_proved(),
            })
        });
        let mut document = Map::new();
        document.insert("answers".into(), self.replies.iter().map(Reply::json).collect());
        document.insert("cycle".into(), cycle.into());
        if let Some(error) = self.first_unknown() {
            document.insert("unknown".into(), error.message().into());
        }
        document
    }

    fn first_unknown(&self) -> Option<&omino::Error> {
        self.replies.iter().find_map(|reply| reply.value.as_ref().err())
    }

    /// Notes each guess on standard error, and gives the reason why some value is unknown.
    fn explain_unknown(&self, prefix: &str, context: &Context) -> Option<Failure> {
        for Reply { question, likely, .. } in &self.replies {
            let Some(likely) = likely else { continue };
            let guess = match question {
                Question::HeightAfter(rocks) => format!("{rocks} rocks likely reach {likely} rows"),
                Question::RocksToReach(rows) => format!("{rows} rows likely take {likely} rocks"),
            };
            context.supervisor.hide_progress();
            failure::note(&format!("{prefix}unproved: {guess}"));
        }
        self.first_unknown().cloned().map(Failure::from)
    }
}

fn batch(
    chamber: &Chamber,
    patterns: Vec<(usize, Jets)>,
    questions: &[Question],
    context: &mut Context,
) -> Outcome {
    let (lines, patterns): (Vec<usize>, Vec<Jets>) = patterns.into_iter().unzip();
    let (control, json) = (context.control.clone(), context.json);
    let (mut lines, mut list, mut unknown) = (lines.into_iter(), List::new("patterns"), None);
    let mut print = |report: omino::Result<Report>| {
        let (report, line) = (report?, lines.next().unwrap_or_default());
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
        |tower: &mut Tower, control: &Control| Report::new(tower, questions, None, json, control);
    let ran = chamber.batch(patterns, ask, &control, |report| go_on(print(report), &mut printed));
    list.finish(printed.and(ran.map_err(Failure::from)).and(unknown.map_or(Ok(()), Err)), context)
}

fn steps(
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
            return context.out.grid(&view.drawing(), Layout::Compact);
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
fn go_on(outcome: Outcome<()>, kept: &mut Outcome<()>) -> ControlFlow<()> {
    *kept = outcome;
    if kept.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

fn view_json(view: &View) -> Value {
    let text = view.drawing().to_string();
    json!({ "rows": text.lines().collect::<Vec<_>>(), "rows_below": view.rows_below().to_string() })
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
