//! What the fuzz targets share.

use std::sync::atomic::{AtomicUsize, Ordering};

use omino::Control;

/// Little memory, and a stop after a few polls: no clock, so that a find can be replayed.
pub fn brief() -> Control {
    let polls = AtomicUsize::new(0);
    Control::new().memory(4 << 20).stop_when(move || polls.fetch_add(1, Ordering::Relaxed) > 20)
}

/// The value, if there is one. An error has to say something, and mark bytes that can be shown.
pub fn checked<T>(result: omino::Result<T>) -> Option<T> {
    let Err(error) = result else { return result.ok() };
    assert!(!error.message().is_empty());
    if let Some(place) = error.place() {
        assert!(place.line() >= place.excerpt_line() && place.excerpt_line() >= 1, "{error:?}");
        for mark in place.marks() {
            assert!(place.excerpt().get(mark.clone()).is_some(), "{error:?}");
        }
    }
    None
}

/// A file's text, and what follows its `%` line: a second file, or the value of a flag.
pub fn two_texts(text: &str) -> (&str, &str) {
    text.split_once("\n%\n").unwrap_or((text, ""))
}
