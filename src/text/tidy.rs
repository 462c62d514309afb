//! Text as an editor or a terminal would show it: one kind of line end, and no colour codes.

/// Whether the text is printable ASCII, tabs and line feeds. With no early exit, it vectorises.
pub(super) fn is_plain(text: &[u8]) -> bool {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    text.iter().fold(true, |plain, &byte| plain & is_plain(byte))
}

pub(super) fn first_control(text: &str) -> Option<(usize, char)> {
    let is_control = |&(_, c): &(usize, char)| c.is_control() && !matches!(c, '\n' | '\t');
    if is_plain(text.as_bytes()) { None } else { text.char_indices().find(is_control) }
}

/// Makes every line end a line feed, and removes what an editor or a terminal would not show.
pub(super) fn tidy(text: &str) -> String {
    const UNSEEN: [char; 4] = ['\u{feff}', '\u{200b}', '\u{c}', '\u{1a}'];
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(|c| c == '\r' || c == '\u{1b}' || UNSEEN.contains(&c)) {
        tidy.push_str(&rest[..at]);
        rest = &rest[at..];
        if let Some(after) = rest.strip_prefix('\r') {
            // Text mode on Windows turns a `\r\n` that a program writes into `\r\r\n`.
            rest = after.strip_prefix("\r\n").or(after.strip_prefix('\n')).unwrap_or(after);
            tidy.push('\n');
        } else if let Some(after) =
            after_paint(rest).filter(|_| tidy.is_empty() || tidy.ends_with('\n'))
        {
            rest = after;
        } else if let Some(after) = rest.strip_prefix(UNSEEN).or_else(|| after_colour(rest)) {
            rest = after;
        } else {
            break;
        }
    }
    tidy + rest
}

/// What follows a line of coloured spaces. That is the lower half of some tall cells, and no blank line.
fn after_paint(text: &str) -> Option<&str> {
    let (mut rest, mut has_space) = (after_colour(text)?, false);
    loop {
        has_space |= rest.starts_with(' ');
        rest = rest.trim_start_matches(' ');
        match after_colour(rest) {
            Some(after) => rest = after,
            None => {
                return rest.strip_prefix('\n').or(rest.strip_prefix("\r\n")).filter(|_| has_space);
            }
        }
    }
}

fn after_colour(text: &str) -> Option<&str> {
    let is_parameter = |c: char| c.is_ascii_digit() || c == ';' || c == ':';
    text.strip_prefix("\u{1b}[")?.trim_start_matches(is_parameter).strip_prefix(['m', 'K'])
}
