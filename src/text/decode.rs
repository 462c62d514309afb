//! Bytes to text.

use std::io::Read;

use crate::{Error, Place, Result};

/// The most text that is read whole.
const LONGEST_TEXT: usize = 256 << 20;

/// Reads a whole file as text.
///
/// # Errors
///
/// If reading fails, or the bytes are not text, or there are more than 256 MiB of them.
pub fn read_text(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    let read = source.take(LONGEST_TEXT as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| Error::invalid(format!("cannot read it: {cause}")))?;
    if bytes.len() > LONGEST_TEXT {
        return Err(Error::invalid("the text is longer than the limit of 256 MiB"));
    }
    let text = String::from_utf8_lossy(&bytes).into_owned();
    match text.find(['\0', char::REPLACEMENT_CHARACTER]) {
        Some(at) => Err(Error::invalid("this is not text").at(Place::in_text(&text, at..at))),
        None => Ok(text),
    }
}
