//! A canvas of pixels, and PNG.

use std::io::Write;

use rustc_hash::FxHashMap;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use super::canvas::{CELL, Canvas, Point, Step, Style, Text};
use super::lettering::{Glyph, Line};
use super::paint::Detail;
use super::palette::{Colour, PAPER};
use crate::{Control, Error, Result};

pub(super) const MOST_PIXELS: f32 = 1e8;
/// On a cell of fewer pixels, no name could be read.
const SMALLEST_NAMED_CELL: u32 = 14;

pub(super) struct Raster {
    /// Opaque, so premultiplying changes no colour.
    pixmap: Pixmap,
    pixels_per_cell: u32,
    glyphs: FxHashMap<Glyph, Option<Path>>,
}

impl Raster {
    pub fn new(extent: Point, pixels_per_cell: u32) -> Result<Self> {
        let [width, height] = extent.map(|length| (length / CELL * pixels_per_cell as f32).ceil());
        let pixmap =
            (width * height <= MOST_PIXELS).then(|| Pixmap::new(width as u32, height as u32));
        let pixmap = pixmap.flatten().ok_or_else(|| {
            Error::invalid(format!("a picture of {width} by {height} pixels is too large"))
                .with_help(format!("the limit is {MOST_PIXELS} pixels; an SVG has none"))
        })?;
        let mut raster = Self { pixmap, pixels_per_cell, glyphs: FxHashMap::default() };
        raster.clear();
        Ok(raster)
    }

    pub fn clear(&mut self) {
        self.pixmap.fill(color(PAPER));
    }

    pub fn detail(&self) -> Detail {
        if self.pixels_per_cell >= SMALLEST_NAMED_CELL { Detail::Full } else { Detail::Shapes }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.pixmap.width(), self.pixmap.height()]
    }

    /// Red, green, blue and alpha, in reading order.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    pub fn to_png(&self, control: &Control) -> Result<Vec<u8>> {
        let [width, height] = self.size();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        // Flat colours repeat the row above.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header().map_err(unwritable)?;
        let mut rows = writer.stream_writer_with_size(1 << 16).map_err(unwritable)?;
        for row in self.pixels().chunks(width as usize) {
            control.check()?;
            let row: Vec<[u8; 3]> =
                row.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
            rows.write_all(row.as_flattened()).map_err(unwritable)?;
        }
        rows.finish().and_then(|()| writer.finish()).map_err(unwritable)?;
        Ok(file)
    }

    fn to_pixels(&self) -> Transform {
        let scale = self.pixels_per_cell as f32 / CELL;
        Transform::from_scale(scale, scale)
    }
}

impl Canvas for Raster {
    fn path(&mut self, path: &[Step], style: Style) {
        if let Some(path) = build(path) {
            let transform = self.to_pixels();
            draw(&mut self.pixmap, &path, style, transform);
        }
    }

    fn text(&mut self, text: Text) {
        let Line { glyphs, start: [x, y], scale, .. } = Line::new(text);
        let line = self.to_pixels().pre_translate(x, y).pre_scale(scale, scale);
        for (glyph, distance) in glyphs {
            if let Some(path) = self.glyphs.entry(glyph).or_insert_with(|| build(&glyph.path())) {
                let style = Style::Outlined(text.colour, text.colour, glyph.boldness());
                draw(&mut self.pixmap, path, style, line.pre_translate(distance, 0.0));
            }
        }
    }
}

pub(super) fn unwritable(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the picture cannot be encoded: {cause}"))
}

fn build(steps: &[Step]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &step in steps {
        match step {
            Step::Move([x, y]) => path.move_to(x, y),
            Step::Line([x, y]) => path.line_to(x, y),
            Step::Curve([by_x, by_y], [x, y]) => path.quad_to(by_x, by_y, x, y),
            Step::Circle([x, y], radius) => path.push_circle(x, y, radius),
            Step::Close => path.close(),
        }
    }
    path.finish()
}

fn draw(pixmap: &mut Pixmap, path: &Path, style: Style, transform: Transform) {
    let paint = |colour| {
        let mut paint = Paint::default();
        paint.set_color(color(colour));
        paint
    };
    if let Style::Fill(colour) | Style::Outlined(colour, ..) = style {
        pixmap.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
    }
    if let Style::Line(colour, width) | Style::Outlined(_, colour, width) = style {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        pixmap.stroke_path(path, &paint(colour), &stroke, transform, None);
    }
}

fn color(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}
