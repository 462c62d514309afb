//! Bytes to text: encodings, line ends, colour codes and gzip.
#![no_main]

use std::io::Read;

use omino::read_text;
use omino_fuzz::checked;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = checked(read_text(bytes)) else { return };
    assert!(!text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')));

    // A pipe may deliver the same bytes in two parts.
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    assert_eq!(checked(read_text(head.chain(tail))), Some(text));
});
