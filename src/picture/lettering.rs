//! Letters as paths, from two fonts that are built in.
//!
//! Hack has Latin, Greek, Cyrillic and many symbols, and tells `I`, `l` and `1` apart. Noto Emoji
//! has the older emoji. Any other character is set as its code point, in hexadecimal.

use std::sync::LazyLock;

use epaint_default_fonts::{HACK_REGULAR, NOTO_EMOJI_REGULAR};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::{Point, Step, Text};

/// The size of the fonts, in the units of their paths.
pub(super) const EM: f32 = 2048.0;
/// The width of a line round each glyph of Hack, which makes it bold.
const BOLDNESS: f32 = 70.0;
/// How far the baseline lies below the middle of a line.
const BASELINE: f32 = 0.35 * EM;
/// A longer text is cut short.
const MOST_CHARACTERS: usize = 80;

static FONTS: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [HACK_REGULAR, NOTO_EMOJI_REGULAR].map(|file| Face::parse(file, 0).expect("a built-in font"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Glyph {
    pub font: usize,
    pub id: u16,
}

impl Glyph {
    fn of(character: char) -> Option<Self> {
        let mut fonts = FONTS.iter().enumerate();
        fonts.find_map(|(font, face)| Some(Self { font, id: face.glyph_index(character)?.0 }))
    }

    /// The outline, from a point on the baseline.
    pub fn path(self) -> Vec<Step> {
        let mut pen = Pen(Vec::new());
        FONTS[self.font].outline_glyph(GlyphId(self.id), &mut pen);
        pen.0
    }

    /// The width of the line to draw round the outline.
    pub fn boldness(self) -> f32 {
        if self.font == 0 { BOLDNESS } else { BOLDNESS / 4.0 }
    }

    fn advance(self) -> f32 {
        FONTS[self.font].glyph_hor_advance(GlyphId(self.id)).map_or(0.0, f32::from)
    }
}

/// A text, set in glyphs.
pub(super) struct Line {
    /// The text without control characters.
    pub words: String,
    /// Each glyph, with its distance from the start in the font's units.
    pub glyphs: Vec<(Glyph, f32)>,
    /// Whether the fonts have every character.
    pub complete: bool,
    /// The left end of the baseline, on the canvas.
    pub start: Point,
    /// From the font's units to those of the canvas.
    pub scale: f32,
}

impl Line {
    pub fn new(text: Text) -> Self {
        let mut words: String = text.words.chars().take(MOST_CHARACTERS).map(harmless).collect();
        words.extend(text.words.chars().nth(MOST_CHARACTERS).map(|_| '…'));
        let (mut glyphs, mut width, mut complete) = (Vec::new(), 0.0, true);
        let is_joiner =
            |&character: &char| matches!(character, '\u{200d}' | '\u{fe0e}' | '\u{fe0f}');
        for character in words.chars().filter(|character| !is_joiner(character)) {
            let spelling = match Glyph::of(character) {
                Some(_) => character.to_string(),
                None => {
                    complete = false;
                    format!("{:04X}", u32::from(character))
                }
            };
            for glyph in spelling.chars().filter_map(Glyph::of) {
                glyphs.push((glyph, width));
                width += glyph.advance();
            }
        }
        let scale = (text.size / EM).min(text.room / width.max(1.0));
        let start = [text.centre[0] - scale * width / 2.0, text.centre[1] + scale * BASELINE];
        Self { words, glyphs, complete, start, scale }
    }
}

/// The character, unless a terminal would obey it, XML forbids it, or it reorders other text.
pub(super) fn harmless(character: char) -> char {
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let forbidden = matches!(character, '\u{fffe}' | '\u{ffff}');
    if character.is_control() || reorders || forbidden { '\u{fffd}' } else { character }
}

/// Collects an outline. A font's y runs upwards, and a picture's downwards.
struct Pen(Vec<Step>);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Move([x, -y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Line([x, -y]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.push(Step::Curve([x1, -y1], [x, -y]));
    }

    /// TrueType outlines, which both fonts have, hold no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {
        self.0.push(Step::Close);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::palette::INK;

    fn line(words: &str) -> Line {
        Line::new(Text { words, centre: [0.0; 2], size: 16.0, room: 30.0, colour: INK })
    }

    #[test]
    fn the_fonts_have_letters_symbols_and_emoji() {
        assert!(FONTS.iter().all(|font| f32::from(font.units_per_em()) == EM));
        for words in ["F", "<", "é", "Ж", "λ", "→", "🍎", "❤\u{fe0f}"] {
            let line = line(words);
            assert!(line.complete && line.glyphs.len() == 1, "{words}");
            assert!(!line.glyphs[0].0.path().is_empty(), "{words}");
        }
    }

    #[test]
    fn any_other_character_is_its_code_point() {
        assert!(!line("漢").complete);
        assert_eq!(line("漢").glyphs, line("6F22").glyphs);
    }

    #[test]
    fn long_words_shrink_to_their_room() {
        assert!((line("a long name").start[0] + 15.0).abs() < 0.01);
    }
}
