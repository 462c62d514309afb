//! The puzzle files that are built in.

use crate::Supply;
use crate::pack::puzzle::Puzzle;

const PRESETS: [(&str, &str); 9] = [
    ("bedlam", include_str!("../../presets/bedlam.omino")),
    ("calendar", include_str!("../../presets/calendar.omino")),
    ("calendar-weekday", include_str!("../../presets/calendar-weekday.omino")),
    ("genius-square", include_str!("../../presets/genius-square.omino")),
    ("iq-puzzler-pro", include_str!("../../presets/iq-puzzler-pro.omino")),
    ("kanoodle", include_str!("../../presets/kanoodle.omino")),
    ("kanoodle-pyramid", include_str!("../../presets/kanoodle-pyramid.omino")),
    ("scott", include_str!("../../presets/scott.omino")),
    ("soma", include_str!("../../presets/soma.omino")),
];

impl Puzzle {
    /// The built-in puzzles: each name, with the text of its puzzle file.
    pub fn presets() -> impl Iterator<Item = (&'static str, &'static str)> {
        PRESETS.into_iter()
    }

    /// The pieces of the preset with this name.
    pub(crate) fn preset_pieces(name: &str) -> Option<Supply> {
        let (_, file) = Self::presets().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(file.parse::<Self>().ok()?.supply().clone())
    }
}
