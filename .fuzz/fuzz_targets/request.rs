//! Any request as a front end sends it: a line with the job and its JSON, and then a file's text,
//! which stands for each `"%"` in the JSON. This reaches what only `ask` reads: positions, dates,
//! lattices, pieces beside their board, regions, values and shards. Each answer is drawn too.
#![no_main]

use std::sync::Arc;

use omino::ask::{self, Context, Format, Host, Job, Note, Picture, Setting};
use omino_fuzz::{brief, checked};
use serde::de::{DeserializeOwned, IgnoredAny};

/// Checks what it is told, and keeps nothing.
struct Checker;

impl Host for Checker {
    fn seconds(&self) -> f64 {
        0.0
    }

    fn today(&self) -> (i16, i8, i8) {
        (2021, 4, 8)
    }

    fn spell(&self, setting: &Setting) -> String {
        setting.name.into()
    }

    fn note(&self, note: Note) {
        assert!(!note.text.is_empty());
    }

    fn fault(&self, error: omino::Error) {
        checked::<()>(Err(error));
    }
}

fn answer<J: Job + DeserializeOwned>(json: &str) {
    let Ok(request) = serde_json::from_str::<J>(json) else { return };
    let (mut context, mut document) = (Context::new(brief(), Arc::new(Checker)), Vec::new());
    context.picture = Picture::new(Format::Svg);
    if checked(ask::write_json(&request, &mut context, &mut document).unwrap()).is_some() {
        checked(context.picture.render(&brief()));
    }
    assert!(document.is_empty() || serde_json::from_slice::<IgnoredAny>(&document).is_ok());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (line, file) = text.split_once('\n').unwrap_or((text, ""));
    let Some((job, json)) = line.split_once(' ') else { return };
    let json = &json.replace("\"%\"", &serde_json::to_string(file).unwrap());
    match job {
        "pack" => answer::<ask::pack::Request>(json),
        "cards" => answer::<ask::cards::Request>(json),
        "sets" => answer::<ask::sets::Request>(json),
        "label" => answer::<ask::label::Request>(json),
        "tilt" => answer::<ask::tilt::Request>(json),
        "levels" => answer::<ask::levels::Request>(json),
        "drop" => answer::<ask::drop::Request>(json),
        _ => {}
    }
});
