//! Jets, one pattern or one on each line; then the drawings of rocks.
#![no_main]

use std::ops::ControlFlow;

use omino::Control;
use omino::drop::{Chamber, Jets, Rocks, Tower};
use omino_fuzz::{brief, checked, two_texts};

const ROCKS: u128 = 40;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (jets, rocks) = two_texts(text);
    checked(Jets::from_lines(jets));
    let rocks = checked(rocks.parse::<Rocks>()).unwrap_or_default();
    let Some(jets) = checked(jets.parse::<Jets>()) else { return };
    let Some(chamber) = checked(Chamber::new(5 + text.len() % 8, 1, 3, rocks)) else { return };

    let mut stepped = 0;
    checked(chamber.steps(&jets, ROCKS, &Control::new(), |step| {
        stepped = step.height();
        ControlFlow::Continue(())
    }));
    if let Some(height) = checked(Tower::new(&chamber, jets).height(ROCKS, &brief())) {
        assert_eq!(height, stepped);
    }
});
