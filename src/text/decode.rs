//! Bytes to text, some whole lines at a time.
//!
//! The start of a file tells gzip and UTF-16. Between UTF-8 and Windows-1252, which agree on ASCII,
//! the first line that is not ASCII decides. What comes out has `\n` for every line end, and no
//! control character but that and the tab.

use std::io::{self, Cursor, Read};

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr_iter, memchr2, memrchr2};

use super::source::Source;
use super::tidy::{first_control, is_plain, tidy};
use crate::{Error, Place, Result};

/// The most text that is read whole, and the longest line.
const LONGEST_TEXT: usize = 256 << 20;
const CHUNK: usize = 64 << 10;
/// UTF-16 is told from at most this many bytes.
const HEAD: usize = 512;

/// Reads a whole file as text.
///
/// It may be UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and packed with gzip.
/// Every line end becomes `\n`, and a terminal's colour codes are removed.
///
/// ```
/// assert_eq!(omino::read_text(&b"caf\xe9\r\n"[..])?, "café\n");
/// # Ok::<(), omino::Error>(())
/// ```
///
/// # Errors
///
/// If reading fails, or the bytes are not text, or there are more than 256 MiB of them.
pub fn read_text(source: impl Read) -> Result<String> {
    let (mut decoder, mut text) = (Decoder::open(source)?, String::new());
    while decoder.read_lines(&mut text)? {
        if text.len() > LONGEST_TEXT {
            return Err(Error::invalid("the text is longer than the limit of 256 MiB"));
        }
    }
    Ok(text)
}

/// The text of a file of any length, in UTF-8, for a parser that takes bytes.
pub(crate) fn read_utf8<'a>(source: impl Read + 'a) -> Result<impl Read + 'a> {
    struct Utf8<'a>(Decoder<'a>, Cursor<String>);
    impl Read for Utf8<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Self(decoder, lines) = self;
            while lines.position() == lines.get_ref().len() as u64 {
                *lines = Cursor::default();
                if !decoder.read_lines(lines.get_mut()).map_err(io::Error::other)? {
                    break;
                }
            }
            lines.read(buffer)
        }
    }
    Ok(Utf8(Decoder::open(source)?, Cursor::default()))
}

/// A file that is being read as text.
pub(crate) struct Decoder<'a> {
    source: Source<'a>,
    chunk: Vec<u8>,
    utf16: Option<encoding_rs::Decoder>,
    /// The encoding of `pending`, once a line has told it.
    encoding: Option<&'static Encoding>,
    /// Bytes that have been read and not yet handed on, and the number of their first line.
    pending: Vec<u8>,
    line: usize,
    ended: bool,
}

impl<'a> Decoder<'a> {
    pub fn open(bytes: impl Read + 'a) -> Result<Self> {
        let mut decoder = Self {
            source: Source::open(bytes)?,
            chunk: vec![0; CHUNK],
            utf16: None,
            encoding: None,
            pending: Vec::new(),
            line: 1,
            ended: false,
        };
        while !decoder.ended && decoder.pending.len() < HEAD && !is_narrow(&decoder.pending) {
            decoder.fill()?;
        }
        let marked = Encoding::for_bom(&decoder.pending).map(|(encoding, _)| encoding);
        if let Some(encoding) = marked.or_else(|| unmarked_utf16(&decoder.pending)) {
            decoder.encoding = Some(UTF_8);
            if encoding != UTF_8 {
                decoder.utf16 = Some(encoding.new_decoder_without_bom_handling());
                decoder.chunk = std::mem::take(&mut decoder.pending);
                decoder.accept(decoder.chunk.len())?;
                decoder.chunk.resize(CHUNK, 0);
            }
        }
        Ok(decoder)
    }

    /// Appends some whole lines to `text`. Returns false, and appends nothing, at the end.
    pub fn read_lines(&mut self, text: &mut String) -> Result<bool> {
        let mut searched = 0;
        let end = loop {
            if self.ended {
                break self.pending.len();
            }
            // Carriage returns at the end may be the start of one line end.
            let open = self.pending.iter().rev().take(2).take_while(|&&byte| byte == b'\r').count();
            let settled = &self.pending[..self.pending.len() - open];
            if let Some(at) = memrchr2(b'\n', b'\r', &settled[searched..]) {
                break searched + at + 1;
            }
            if let Some(at) = memchr::memchr(0, &settled[searched..]) {
                break searched + at + 1;
            }
            searched = settled.len();
            if searched > LONGEST_TEXT {
                return Err(Error::invalid(format!(
                    "line {} is longer than the limit of 256 MiB",
                    self.line
                )));
            }
            self.fill()?;
        };
        let start = text.len();
        self.decode(end, text)?;
        self.line += memchr_iter(b'\n', &text.as_bytes()[start..]).count();
        self.pending.drain(..end);
        Ok(end > 0)
    }

    fn fill(&mut self) -> Result<()> {
        let read = self.source.read(&mut self.chunk)?;
        self.ended = read == 0;
        self.accept(read)
    }

    /// Moves the first bytes of `chunk` to `pending`, as UTF-8 if they are UTF-16.
    fn accept(&mut self, length: usize) -> Result<()> {
        let bytes = &self.chunk[..length];
        let Some(utf16) = &mut self.utf16 else {
            self.pending.extend_from_slice(bytes);
            return Ok(());
        };
        let mut text = String::with_capacity(2 * length + 16);
        let (result, _) = utf16.decode_to_string_without_replacement(bytes, &mut text, self.ended);
        self.pending.extend_from_slice(text.as_bytes());
        if result != DecoderResult::InputEmpty {
            let line = self.line + memchr_iter(b'\n', &self.pending).count();
            return Err(Error::invalid(format!("this is not text: line {line} is broken UTF-16"))
                .with_help(SAVE_AS_TEXT));
        }
        Ok(())
    }

    /// Appends the text of the first `end` bytes of `pending`.
    fn decode(&mut self, end: usize, text: &mut String) -> Result<()> {
        let bytes = &self.pending[..end];
        if is_plain(bytes) {
            text.push_str(&UTF_8.decode_without_bom_handling(bytes).0);
            return Ok(());
        }
        if self.encoding.is_none() && !bytes.is_ascii() {
            let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
            let line = &rest[..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
            self.encoding = Some(if str::from_utf8(line).is_ok() { UTF_8 } else { WINDOWS_1252 });
        }
        let encoding = self.encoding.unwrap_or(UTF_8);
        let (decoded, malformed) = encoding.decode_without_bom_handling(bytes);
        let decoded = tidy(&decoded);
        if let Some((at, control)) = first_control(&decoded) {
            let message = format!(
                "this is not text: it holds the control character U+{:04X}",
                u32::from(control)
            );
            let place = Place::in_line(self.line, &decoded, at..at + control.len_utf8());
            return Err(Error::invalid(message).with_help(SAVE_AS_TEXT).at(place));
        }
        if let Some(at) = malformed.then(|| decoded.find(char::REPLACEMENT_CHARACTER)).flatten() {
            return Err(Error::invalid("this is not text in UTF-8, as what comes before it is")
                .with_help("save the whole file in one encoding")
                .at(Place::in_line(self.line, &decoded, at..at)));
        }
        text.push_str(&decoded);
        Ok(())
    }
}

const SAVE_AS_TEXT: &str = "give a plain text file; from a spreadsheet, save it as CSV";

/// Whether the first line and the byte after it rule out UTF-16, so that no more need be awaited.
fn is_narrow(head: &[u8]) -> bool {
    let head = &head[..head.len().min(HEAD)];
    let line = memchr::memchr(b'\n', head).and_then(|end| head.get(..end + 2));
    line.is_some_and(|line| !line.contains(&0))
}

/// In UTF-16 every line end and every ASCII character has a zero byte, always on the same side.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = head[..head.len().min(HEAD)].as_chunks::<2>();
    let zeros = |side: usize| units.iter().filter(|unit| unit[side] == 0).count();
    let is_clear = |side| 32 * zeros(side) > units.len() && zeros(side) > zeros(1 - side);
    let encoding = [UTF_16BE, UTF_16LE].into_iter().enumerate().find(|&(side, _)| is_clear(side));
    encoding.filter(|_| !is_narrow(head) && !units.contains(&[0, 0])).map(|(_, encoding)| encoding)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::{Compression, write::GzEncoder};

    use super::*;

    /// Gives one byte at a time, as a slow pipe might.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes).unwrap();
        encoder.finish().unwrap()
    }

    fn refusal(bytes: impl Read) -> String {
        read_text(bytes).unwrap_err().to_string()
    }

    #[test]
    fn every_encoding_gives_one_text_however_it_arrives() {
        let text = "ab\né€\n".repeat(100);
        let mut files = vec![b"ab\r\n\xe9\x80\r".repeat(100)];
        for written in [text.clone(), text.replace('\n', "\r\n"), format!("\u{feff}{text}")] {
            files.push(written.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(written.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(written.into_bytes());
        }
        files.push(text.replace('\n', "\r\r\n").into_bytes());
        files.push(text.replace('a', "\u{1b}[1;31ma\u{1b}[0m").into_bytes());
        for file in files.iter().flat_map(|file| [file.clone(), gzip(file)]) {
            assert_eq!(read_text(&file[..]).unwrap(), text);
            assert_eq!(read_text(Trickle(&file)).unwrap(), text);
        }
    }

    #[test]
    fn the_encoding_does_not_depend_on_how_the_bytes_arrive() {
        let stray_zero = b"aaa.b\na.c.b\naaa.\0$.....\n&#....\n.";
        assert!(refusal(&stray_zero[..]).starts_with("line 3, column 5: this is not text"));
        assert_eq!(refusal(Trickle(stray_zero)), refusal(&stray_zero[..]));

        // The zero byte of `─` is on the other side from that of an ASCII character.
        let boxed = "┌──┐\n│ab│\n│cd│\n│ef│\n└──┘\n";
        let file: Vec<u8> = boxed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read_text(Trickle(&file)).unwrap(), boxed);
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_place() {
        assert!(refusal(io::repeat(0)).starts_with("line 1, column 1: this is not text"));
        assert!(refusal(&b"ab\nc\x07"[..]).starts_with("line 2, column 2: this is not text"));
        assert!(refusal(&b"\xc3\xa9\n\xe9\n"[..]).starts_with("line 2, column 1"));
        assert!(refusal(&b"\xff\xfea\0\0\xd8"[..]).contains("broken UTF-16"));
        assert!(refusal(&gzip(b"abcdef")[..20]).contains("cut short"));
    }

    #[test]
    fn gzip_may_not_expand_without_end() {
        let bomb = gzip(&[b'\n'; 1 << 20]).repeat(300);
        let (mut source, mut chunk) = (Source::open(&bomb[..]).unwrap(), vec![0; CHUNK]);
        let end = std::iter::repeat_with(|| source.read(&mut chunk))
            .find(|read| !matches!(read, Ok(1..)));
        assert!(end.unwrap().unwrap_err().message().contains("expands past the limit"));
    }
}
