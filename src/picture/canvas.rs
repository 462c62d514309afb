//! The two things that every kind of picture can draw: a path, and a line of text.

use super::palette::Colour;

/// The side of a cell. All lengths are in these units, whatever the number of pixels.
pub(super) const CELL: f32 = 32.0;

/// Rightwards, then downwards.
pub(super) type Point = [f32; 2];

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    Move(Point),
    Line(Point),
    /// A parabola, by its control point and its end.
    Curve(Point, Point),
    /// A whole circle, by its centre and its radius.
    Circle(Point, f32),
    Close,
}

/// How a path is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    Fill(Colour),
    /// With round ends, and of this width.
    Line(Colour, f32),
    /// Filled with the first colour, and outlined in the second at this width.
    Outlined(Colour, Colour, f32),
}

/// A line of text and its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<'a> {
    pub words: &'a str,
    pub centre: Point,
    /// The size of the font, unless the words would then be wider than `room`.
    pub size: f32,
    pub room: f32,
    pub colour: Colour,
}

pub(super) trait Canvas {
    fn path(&mut self, path: &[Step], style: Style);
    fn text(&mut self, text: Text);
}
