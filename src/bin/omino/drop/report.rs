//! The questions put to one tower, and its answers as text and JSON.

use omino::drop::{Cycle, Tower, View};
use omino::picture::Scene;
use omino::{Control, ErrorKind};
use serde_json::{Map, Value, json};

use crate::Outcome;
use crate::common::Context;
use crate::failure::{self, Failure};
use crate::output::Output;

#[derive(Clone, Copy)]
pub enum Question {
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
pub struct Report {
    replies: Vec<Reply>,
    cycle: Option<Cycle>,
}

impl Report {
    pub fn new(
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

    pub fn views(&self) -> impl Iterator<Item = &View> {
        self.replies.iter().filter_map(|reply| reply.view.as_ref())
    }

    /// Adds the top of each tower to the picture, its title after `prefix`.
    pub fn draw(&self, prefix: &str, out: &mut Output) -> Outcome<()> {
        for Reply { question, value, view, .. } in &self.replies {
            let (Ok(value), Some(view)) = (value, view) else { continue };
            let rocks = match question {
                Question::HeightAfter(rocks) => rocks,
                Question::RocksToReach(_) => value,
            };
            let height = view.rows_below() + view.size().rows as u128;
            let title = format!("{prefix}rock {rocks}, height {height}");
            out.picture(|| Ok(Scene::of_view(view)?.title(title)))?;
        }
        Ok(())
    }

    /// Forgets the views, when they were only for the picture.
    pub fn drop_views(&mut self) {
        self.replies.iter_mut().for_each(|reply| reply.view = None);
    }

    pub fn knows_something(&self) -> bool {
        self.replies.iter().any(|reply| reply.value.is_ok())
    }

    /// The values, with `?` for one that is unknown.
    pub fn text(&self, between: &str) -> String {
        let text = |reply: &Reply| reply.value.as_ref().map_or("?".into(), u128::to_string);
        self.replies.iter().map(text).collect::<Vec<_>>().join(between)
    }

    pub fn json(&self) -> Map<String, Value> {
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

    pub fn first_unknown(&self) -> Option<&omino::Error> {
        self.replies.iter().find_map(|reply| reply.value.as_ref().err())
    }

    /// Notes each guess on standard error, and gives the reason why some value is unknown.
    pub fn explain_unknown(&self, prefix: &str, context: &Context) -> Option<Failure> {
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

pub fn view_json(view: &View) -> Value {
    let text = view.drawing().to_string();
    json!({ "rows": text.lines().collect::<Vec<_>>(), "rows_below": view.rows_below().to_string() })
}
