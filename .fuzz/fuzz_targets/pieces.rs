//! Drawn pieces and shapes.
#![no_main]

use omino::{Shape, Supply};
use omino_fuzz::checked;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(shape) = checked(text.parse::<Shape>()) {
        assert_eq!(Shape::new(shape.cells().iter().copied()), Some(shape));
    }
    if let Some(supply) = checked(Supply::from_drawings(text)) {
        assert!(supply.iter().all(|(piece, _)| !piece.name().is_empty()));
        checked(omino::label::Labeller::new(supply));
    }
});
