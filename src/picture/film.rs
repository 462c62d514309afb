//! Scenes, one after another, as a GIF.
//!
//! A frame holds only the box of pixels that changed, with the others in it left clear. Its palette
//! is its most common colours, so flat areas are exact and never flicker.

use std::borrow::Cow;
use std::cmp::Reverse;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::raster::{Raster, unwritable};
use super::scene::Scene;
use super::sheet::Zoom;
use crate::{Control, Error, Result, Size};

/// The most rows, and the most columns.
const LONGEST_SIDE: usize = 500;
const MOVING: Zoom = Zoom { largest: 40.0, side: 760.0, roomy: 14.0, pixels: 7e5 };
/// The index that leaves a pixel as it was.
const CLEAR: u8 = 0;

type Pixel = [u8; 4];

pub(super) struct Film<'a> {
    raster: Raster,
    /// What the frames so far have left on the screen.
    shown: Vec<Pixel>,
    encoder: Encoder<Vec<u8>>,
    frames: u64,
    control: &'a Control,
}

impl<'a> Film<'a> {
    pub fn check_size(size: Size) -> Result<()> {
        if size.rows.max(size.columns) > LONGEST_SIDE {
            return Err(Error::invalid(format!("a board of {size} is too large for a GIF"))
                .with_help(format!("the limit is {LONGEST_SIDE} cells on a side; try a PNG")));
        }
        Ok(())
    }

    /// A film of scenes as large as this one.
    pub fn new(scene: &Scene, control: &'a Control) -> Result<Self> {
        Self::check_size(scene.size())?;
        let extent = scene.extent(true);
        let raster = Raster::new(extent, MOVING.pixels_per_cell(extent))?;
        let [width, height] = raster.size().map(|pixels| pixels as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(unwritable)?;
        encoder.set_repeat(Repeat::Infinite).map_err(unwritable)?;
        Ok(Self { shown: vec![[0; 4]; raster.pixels().len()], raster, encoder, frames: 0, control })
    }

    /// Shows a scene for this many hundredths of a second.
    pub fn show(&mut self, scene: &Scene, delay: u16) -> Result<()> {
        self.control.report(self.frames, "frames", None)?;
        self.frames += 1;
        self.raster.clear();
        scene.paint([0.0; 2], scene.title.as_deref(), self.raster.detail(), &mut self.raster);
        let frame = changes(&self.shown, self.raster.pixels(), self.raster.size()[0] as usize);
        self.shown.copy_from_slice(self.raster.pixels());
        self.encoder.write_frame(&Frame { delay, ..frame }).map_err(unwritable)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(unwritable)
    }
}

/// The frame that turns `old` into `new`.
fn changes(old: &[Pixel], new: &[Pixel], width: usize) -> Frame<'static> {
    let mut counts: FxHashMap<Pixel, usize> = FxHashMap::default();
    let mut bounds: Option<[usize; 4]> = None;
    let rows = old.chunks(width).zip(new.chunks(width)).enumerate();
    for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
        for x in (0..width).filter(|&x| old[x] != new[x]) {
            *counts.entry(new[x]).or_default() += 1;
            let [left, top, right, _] = bounds.unwrap_or([x, y, x, y]);
            bounds = Some([left.min(x), top, right.max(x), y]);
        }
    }
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
    let palette = &colours[..colours.len().min(usize::from(u8::MAX))];
    let indices: FxHashMap<Pixel, u8> =
        colours.iter().map(|&colour| (colour, CLEAR + 1 + nearest(palette, colour))).collect();

    let [left, top, right, bottom] = bounds.unwrap_or_default();
    let places = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    let buffer = places.map(|at| if old[at] == new[at] { CLEAR } else { indices[&new[at]] });
    let entries =
        [[0; 4]].iter().chain(palette).flat_map(|&[red, green, blue, _]| [red, green, blue]);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(CLEAR),
        palette: Some(entries.collect()),
        buffer: Cow::Owned(buffer.collect()),
        ..Frame::default()
    }
}

fn nearest(palette: &[Pixel], colour: Pixel) -> u8 {
    let distance = |other: &Pixel| -> u32 {
        other.iter().zip(colour).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..palette.len()).min_by_key(|&index| distance(&palette[index])).unwrap_or(0) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frames_add_up_to_each_scene() {
        let control = Control::new();
        let scenes = ["LL.\nL.X", ".LL\n.LX", ".LL\n.LX"];
        let scenes = scenes.map(|text| Scene::new(&text.parse().unwrap()).unwrap());
        let mut film = Film::new(&scenes[0], &control).unwrap();
        let painted = scenes.map(|scene| {
            film.show(&scene, 7).unwrap();
            film.raster.pixels().to_vec()
        });
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(std::io::Cursor::new(film.finish().unwrap())).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = vec![[0; 4]; painted[0].len()];
        for painted in painted {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            assert_eq!(frame.delay, 7);
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            let pixels = frame.buffer.as_chunks::<4>().0.iter().enumerate();
            for (rank, &pixel) in pixels.filter(|(_, pixel)| pixel[3] > 0) {
                screen[(top + rank / across) * width + left + rank % across] = pixel;
            }
            let mut pairs = screen.as_flattened().iter().zip(painted.as_flattened());
            assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 8));
        }
    }
}
