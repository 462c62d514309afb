//! Collections of solutions, among any other text.
#![no_main]

use std::ops::ControlFlow;
use std::sync::LazyLock;

use omino::catalogue::Collection;
use omino::label::Labeller;
use omino::{Control, Layout};
use omino_fuzz::{brief, checked};

static LABELLERS: LazyLock<[Labeller; 2]> = LazyLock::new(|| {
    let small = "I1:any,I2:any,trominoes:any,tetrominoes:2".parse().unwrap();
    [Labeller::default(), Labeller::new(small).unwrap().holes(["0", "-"])]
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for labeller in &*LABELLERS {
        let mut collection = Collection::new(labeller);
        checked(labeller.read(bytes, &Control::new(), |solution| {
            if let Some(solution) = checked(solution) {
                assert!(!solution.pieces().is_empty());
                solution.drawing();
                solution.write_text(Layout::OneLine, &mut Vec::new());
                checked(collection.insert(solution, &brief()));
            }
            ControlFlow::Continue(())
        }));
    }
});
