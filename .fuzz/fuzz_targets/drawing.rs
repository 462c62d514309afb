//! A grid in any of its forms.
#![no_main]

use omino::picture::Scene;
use omino::{Drawing, Layout};
use omino_fuzz::checked;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(drawing) = checked(text.parse::<Drawing>()) else { return };
    for layout in [Layout::Compact, Layout::Spaced, Layout::OneLine] {
        drawing.to_text(layout);
    }
    if let Some(scene) = checked(Scene::new(&drawing)) {
        scene.to_ansi(80);
    }
});
