//! Scenes in rows: one picture, or a contact sheet of thousands.

use super::canvas::{CELL, Canvas, Point};
use super::paint::Detail;
use super::scene::{MOST_CELLS, Scene};
use super::svg::Svg;
use crate::{Control, Error, Result};

const MOST_SCENES: usize = 50_000;
/// The longest side of a scene, in cells, with its layers side by side.
const LONGEST_SIDE: usize = 8_000;
/// Text is what makes an SVG slow to open, so one with more pieces leaves out their names.
const MOST_NAMES: usize = 5_000;
/// Cells shrink from their largest size to keep a picture near this many pixels.
const USUAL_PIXELS: f32 = 6e6;
/// Width to height.
const ASPECT: f32 = 1.5;

/// A picture of one scene, or of several in numbered rows.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    scenes: Vec<Scene>,
    cells: usize,
}

impl Sheet {
    /// A sheet with no scene yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a scene after the others.
    ///
    /// # Errors
    ///
    /// Past 50,000 scenes or 2,000,000 cells in all, or if the scene is over 8,000 cells long.
    pub fn push(&mut self, scene: Scene) -> Result<()> {
        let size = scene.size();
        if size.rows.max(size.layers * size.columns) > LONGEST_SIDE {
            return Err(Error::invalid(format!("a board of {size} is too long for a picture"))
                .with_help(format!("the limit is {LONGEST_SIDE} cells on a side")));
        }
        if self.scenes.len() == MOST_SCENES || self.cells + size.volume() > MOST_CELLS {
            let message = format!("the picture is full after {} grids", self.scenes.len());
            let help = format!("ask for fewer: it holds {MOST_SCENES} grids or {MOST_CELLS} cells");
            return Err(Error::invalid(message).with_help(help));
        }
        self.cells += size.volume();
        self.scenes.push(scene);
        Ok(())
    }

    /// Whether there is no scene.
    pub fn is_empty(&self) -> bool {
        self.scenes.is_empty()
    }

    /// The text of an SVG file.
    ///
    /// # Errors
    ///
    /// If `control` stops the work.
    pub fn to_svg(&self, control: &Control) -> Result<String> {
        let (corners, extent) = self.arrange();
        let names: usize = self.scenes.iter().map(|scene| scene.bodies.len()).sum();
        let detail = if names <= MOST_NAMES { Detail::Full } else { Detail::Shapes };
        let mut svg = Svg::new(extent, pixels_per_cell(extent, USUAL_PIXELS).max(8));
        self.paint(&corners, detail, &mut svg, control)?;
        Ok(svg.finish())
    }

    /// The bytes of a PNG file.
    ///
    /// # Errors
    ///
    /// If the sheet would need over 100 million pixels, or `control` stops the work.
    #[cfg(feature = "raster")]
    pub fn to_png(&self, control: &Control) -> Result<Vec<u8>> {
        use super::raster::{MOST_PIXELS, Raster};

        let (corners, extent) = self.arrange();
        let least = pixels_per_cell(extent, MOST_PIXELS).min(8);
        let mut raster = Raster::new(extent, pixels_per_cell(extent, USUAL_PIXELS).max(least))?;
        self.paint(&corners, raster.detail(), &mut raster, control)?;
        raster.to_png(control)
    }

    /// The top left corner of each scene, and the extent of them all.
    fn arrange(&self) -> (Vec<Point>, Point) {
        let titled = |scene: &Scene| scene.title.is_some() || self.scenes.len() > 1;
        let extents = || self.scenes.iter().map(|scene| scene.extent(titled(scene)));
        let area: f32 = extents().map(|[width, height]| width * height).sum();
        let mut widest_row = (area * ASPECT).sqrt();
        // Rows of ten, twenty or thirty make a number easy to find.
        if let Some([width, _]) = extents().next() {
            let columns = (widest_row / width).round();
            widest_row =
                width * if columns > 8.0 { (columns / 10.0).round() * 10.0 } else { columns };
        }
        let (mut next, mut whole) = ([0.0; 2], [CELL; 2]);
        let place = |[width, height]: Point| {
            if next[0] > 0.0 && next[0] + width > widest_row {
                next = [0.0, whole[1]];
            }
            let corner = next;
            next[0] += width;
            whole = [whole[0].max(next[0]), whole[1].max(corner[1] + height)];
            corner
        };
        (extents().map(place).collect(), whole)
    }

    fn paint(
        &self,
        corners: &[Point],
        detail: Detail,
        canvas: &mut impl Canvas,
        control: &Control,
    ) -> Result<()> {
        for (rank, (scene, &corner)) in self.scenes.iter().zip(corners).enumerate() {
            let share = rank as f64 / self.scenes.len() as f64;
            control.report(rank as u64, "grids drawn", Some(share))?;
            let number = (self.scenes.len() > 1).then(|| (rank + 1).to_string());
            scene.paint(corner, scene.title.as_deref().or(number.as_deref()), detail, canvas);
        }
        Ok(())
    }
}

/// The side of a cell, from 4 to 48 pixels, that keeps a picture within `pixels` if any does. It is
/// even, so that a margin of half a cell is whole pixels too.
pub(super) fn pixels_per_cell([width, height]: Point, pixels: f32) -> u32 {
    ((CELL * (pixels / (width * height)).sqrt()) as u32).clamp(4, 48) & !1
}
