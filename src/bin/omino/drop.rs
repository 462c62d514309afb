//! `omino drop`.

mod picture;
mod report;
mod stream;
mod watch;

use std::io::Write;
use std::path::{Path, PathBuf};

use omino::drop::{Chamber, Jets, Rocks, Tower};

use crate::Outcome;
use crate::common::{Context, number};
use crate::failure::{Answer, Failure, InSource};
use crate::input::Input;
use crate::screen::Screen;
use report::{Question, Report};
use stream::{batch, steps};

const EXAMPLES: &str = "\
Examples:
  omino drop input.txt --rocks 2022,1e12
  omino drop --jets '<<>><' --rocks 10 --show
  omino drop input.txt --watch";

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
    /// Watch the rocks fall in the terminal, before the answer is printed
    #[arg(long, conflicts_with_all = ["batch", "steps"])]
    watch: bool,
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
    if arguments.watch {
        Screen::require("--watch", "make a GIF with --image")?;
    }
    let (chamber, questions) = (arguments.chamber()?, arguments.questions());
    picture::check(&arguments, &chamber, &context.out)?;
    let rows = (arguments.show || context.out.wants_scenes()).then_some(arguments.rows);
    if arguments.batch {
        return batch(&chamber, arguments.read_jets(Jets::from_lines)?, &questions, rows, context);
    }
    let jets: Jets = arguments.read_jets(str::parse)?;
    let mut tower = Tower::new(&chamber, jets.clone());
    picture::animate(&arguments, &chamber, &jets, &mut tower, context)?;
    if arguments.steps {
        let rocks = match questions[..] {
            [Question::HeightAfter(rocks)] => rocks,
            [Question::RocksToReach(height)] => tower.rocks_to_reach(height, &context.control)?,
            _ => return Err(Failure::invalid("--steps takes one number", "give only the largest")),
        };
        return steps(&chamber, &jets, rocks, arguments.rows, context);
    }
    let mut report = Report::new(&mut tower, &questions, rows, context.json, &context.control)?;
    report.draw("", &mut context.out)?;
    if !arguments.show {
        report.drop_views();
    }
    if context.json {
        context.out.json(&report.json())?;
    } else if arguments.show {
        for view in report.views() {
            picture::print_view(view, &mut context.out)?;
        }
    } else if report.knows_something() {
        writeln!(context.out, "{}", report.text("\n"))?;
    }
    report.explain_unknown("", context).map_or(Ok(Answer::Given), Err)
}
