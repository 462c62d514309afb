//! Every engine against the plain search, and the ways in which engines give way.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::search::Search;
use super::tree::{self, Order};
use super::vectors::BASELINE_ONLY;
use super::*;
use crate::Control;
use crate::cover::Part;
use crate::cover::check::Checker;
use crate::cover::engine::{Attempt, Engine, Halt, Visit};
use crate::pack::Puzzle;
use crate::pack::samples::{Case, for_cases, puzzle};

fn check_each_engine(case: &Case) {
    let control = Control::new();
    let Some(model) = case.puzzle.hopeful_model(&control).unwrap() else {
        return assert!(case.tilings.is_empty(), "{:?}", case.puzzle);
    };
    let cells = |ids: &[u32]| -> BTreeSet<_> {
        ids.iter().filter_map(|&id| model.placed(id)).map(|it| it.cells().to_vec()).collect()
    };
    let check_list = |list: &mut dyn FnMut(Visit) -> Attempt<ControlFlow<()>>| {
        let mut found = Vec::new();
        let listed = list(&mut |ids| {
            found.push(cells(ids));
            ControlFlow::Continue(())
        });
        found.sort();
        assert!(listed.is_err() || found.iter().eq(&case.tilings), "{:?}", case.puzzle);
        listed.is_ok()
    };

    let part = Part::of(&model.problem, model.cover().clone());
    let reduced = part.reduced();
    // Each engine, and how many of the three questions it must answer.
    let engines: [(&mut dyn Engine, usize); _] = [
        (&mut Frontier(&reduced), 3),
        (&mut Backtracking(&reduced), 3),
        (&mut Pilot::new(&reduced), 1),
        (&mut Diver::new(model.cover(), 1), 1),
        (&mut Matching::new(model.cover(), 1), 0),
        (&mut Kasteleyn(model.cover()), 0),
    ];
    for (engine, questions) in engines {
        let listed = check_list(&mut |visit| engine.list(visit, &control));
        let count = engine.count(&control).map(|it| assert_eq!(it, case.tilings.len().into()));
        let found = engine.find(1 << 22, &control).map(|found| match found {
            Some(tiling) => assert!(case.tilings.contains(&cells(&tiling))),
            None => assert!(case.tilings.is_empty()),
        });
        let answered = [listed, count.is_ok(), found.is_ok()].into_iter().filter(|&it| it);
        assert!(answered.count() >= questions, "{:?}", case.puzzle);
    }
    let learnt = Learning::new(model.cover(), 0).find(1 << 40, &control).unwrap();
    assert!(learnt.map_or(case.tilings.is_empty(), |it| case.tilings.contains(&cells(&it))));
    // These two may give way, but never say that there is no tiling.
    let cut = Blocks::new(model.cover(), 1).find(1 << 40, &control);
    let repaired = Repair::new(model.cover(), 1).find(1 << 18, &control);
    for found in [cut, repaired].into_iter().flatten() {
        assert!(case.tilings.contains(&cells(&found.unwrap())), "{:?}", case.puzzle);
    }
    let search = Search::new(model.cover(), None);
    for steps in [0, 3000] {
        let root = || search.root().with_endgames_of(steps);
        assert!(check_list(&mut |it| Ok(tree::explore(root(), 0, Order::Fixed, &control, it)?)));
    }
}

#[test]
fn each_engine_finds_just_the_tilings_of_the_plain_search() {
    for_cases(150, check_each_engine);
}

#[test]
fn the_oldest_processors_get_the_same_answers() {
    BASELINE_ONLY.set(true);
    for_cases(50, check_each_engine);
    assert_eq!(puzzle("4x15", "pentominoes").counts(&Control::new()).unwrap().distinct, 368.into());
}

#[test]
fn folding_changes_no_count() {
    let control = Control::new();
    let is_folded = |puzzle: &Puzzle| {
        let Some(model) = puzzle.hopeful_model(&control).unwrap() else { return false };
        let parts = [Part::whole(&model.problem), Part::of(&model.problem, model.cover().clone())];
        let [folded, plain] = parts.each_ref().map(|it| Frontier(&it.reduced()).count(&control));
        assert_eq!(folded.unwrap(), plain.unwrap(), "{puzzle:?}");
        parts[0].reduced().folded().is_some()
    };
    let folded = Cell::new(0);
    for_cases(150, |case| folded.set(folded.get() + usize::from(is_folded(&case.puzzle))));
    assert!(folded.get() > 50, "{folded:?}");
    // Held still are a piece, a piece that a mirror keeps, and a cell on the axis.
    let boxes = [("2x3x10", "pentominoes"), ("3x3x5", "I1:1,I2:any"), ("3x3x4", "I2:any")];
    assert!(boxes.into_iter().all(|(size, pieces)| is_folded(&puzzle(size, pieces))));
    // The mirrors would move the cell that is held still.
    assert!(!is_folded(&puzzle("4x4x4", "I2:any")));
}

#[test]
fn the_frontier_gives_way_when_it_is_too_large_too_slow_or_too_wide() {
    let count = |size, pieces, control: Control| {
        let puzzle = puzzle(size, pieces);
        let part = Part::whole(&puzzle.hopeful_model(&control).unwrap().unwrap().problem);
        Frontier(&part.reduced()).count(&control)
    };
    let within = |kibibytes: usize| Control::new().memory(kibibytes << 10);
    assert!(matches!(count("5x12", "pentominoes", within(100)), Err(Halt::TooLarge)));
    assert!(matches!(count("3x4x5", "pentominoes", Control::new()), Err(Halt::TooSlow)));
    assert!(matches!(count("50x50", "I:any", Control::new()), Err(Halt::Unsuited)));
    // Somewhere in this range the graph fits and the sets of pieces do not, so it is walked.
    let counts = [400, 800, 1600, 3200].map(|it| count("5x12", "pentominoes", within(it)).ok());
    assert!(counts[3].is_some() && counts.into_iter().flatten().all(|it| it == 4040u32.into()));
}

#[test]
fn a_dive_that_has_retreated_gives_up_or_finds_a_tiling_but_proves_nothing() {
    let (puzzle, control) = (puzzle("15x14", "Y:any"), Control::new());
    let cover = puzzle.hopeful_model(&control).unwrap().unwrap().cover();
    let (mut gave_up, mut found) = (0, 0);
    for seed in 0..4 {
        // With no steps to spare this is one dive, which gives up only after a retreat.
        match Diver::new(cover, seed).find(0, &control) {
            Ok(tiling) => found += usize::from(Checker::new(cover).accepts(&tiling.unwrap())),
            Err(_) => gave_up += 1,
        }
    }
    assert!(gave_up > 0 && gave_up + found == 4, "{gave_up} {found}");
}
