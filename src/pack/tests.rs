//! Every engine against the plain search, on seeded random puzzles.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::frontier::{self, Allowance};
use super::model::Model;
use super::plain::{Plain, Tiling};
use super::random::Random;
use super::search::Search;
use super::tree::{self, Order};
use super::*;
use crate::grid::{Symmetry, named};
use crate::{Cell, Control, Copies, Piece, Shape, Size, Supply};

struct Case {
    puzzle: Puzzle,
    plain: Plain,
    tilings: BTreeSet<Tiling>,
}

/// A small board, often symmetric, and pieces of about its area.
fn random_case(random: &mut Random, solid: bool) -> Option<Case> {
    let size = match solid {
        true => Size::from_axes([2 + random.below(2), 1 + random.below(3), 2 + random.below(2)]),
        false => Size::flat(1 + random.below(5), 2 + random.below(5)),
    };
    let ways: Vec<Symmetry> = Symmetry::solid().filter(|way| way.size(size) == size).collect();
    let way = ways[random.below(ways.len())];
    let holes: Vec<Cell> =
        (0..random.below(3)).map(|_| size.cell(random.below(size.volume()))).collect();
    let cells: Vec<Cell> = size
        .cells()
        .filter(|&it| !holes.contains(&it) && !holes.contains(&way.cell(it, size)))
        .collect();

    let mut pool: Vec<Piece> =
        ["I1,I2,trominoes,tetrominoes,P,L,U,Y", "one-sided-tetrominoes,I2,V3", "tetracubes,V3,I2"]
            [random.below(if solid { 3 } else { 2 })]
        .split(',')
        .flat_map(|name| named(name).unwrap())
        .collect();
    pool.push(Piece::new("apart", Shape::normalised(vec![Cell::flat(0, 0), Cell::flat(1, 1)])));
    let (mut supply, mut area) = (Supply::default(), 0);
    while area < cells.len() && !pool.is_empty() {
        let piece = pool.swap_remove(random.below(pool.len()));
        let copies = [
            Copies::ANY,
            Copies::between(0, 1),
            Copies::between(1, 3),
            Copies::exactly(2),
            Copies::at_least(1),
        ];
        let copies = *copies.get(random.below(12)).unwrap_or(&Copies::exactly(1));
        if area + copies.least() * piece.shape().area() <= cells.len() {
            area += copies.least() * piece.shape().area()
                + random.below(4) * usize::from(copies.least() == 0);
            supply.extend([(piece, copies)]);
        }
    }
    // Small change for what the others leave over.
    let change = ["I1:0-2", "I1:0-1,I2:0-3", "I2:any", "I1:1,V3:0-2", "I1:0"][random.below(5)];
    supply.extend(change.parse::<Supply>().unwrap());
    let supply = match random.below(10) {
        0 => supply.no_flip(),
        1 => supply.no_rotate(),
        2 => supply.no_flip().no_rotate(),
        _ => supply,
    };
    let gaps = random.below(5) == 0;
    let board = Board::from_cells(cells.iter().copied()).ok()?;
    let plain = Plain::new(board.size(), &cells, &supply, gaps);
    let puzzle = Puzzle::new(board, supply).ok()?.gaps(gaps);
    Some(Case { puzzle, tilings: plain.tilings(4000)?, plain })
}

/// Runs `check` on flat and solid cases, until `solvable` of them have had tilings.
fn for_cases(solvable: usize, check: impl Fn(&Case)) {
    let cases = (0..2000).filter_map(|seed| random_case(&mut Random::new(seed), seed % 4 == 0));
    let with_tilings = cases.inspect(check).filter(|case| !case.tilings.is_empty());
    assert_eq!(with_tilings.take(solvable).count(), solvable);
}

fn cells_of(solution: &Solution) -> Tiling {
    solution.pieces().map(|piece| piece.cells().to_vec()).collect()
}

fn listed(puzzle: &Puzzle, tilings: Tilings, control: &Control) -> Vec<Tiling> {
    let mut all = Vec::new();
    let keep = |solution| {
        all.push(cells_of(&solution));
        ControlFlow::Continue(())
    };
    puzzle.list(tilings, control, keep).unwrap();
    all
}

fn sorted(mut tilings: Vec<Tiling>) -> Vec<Tiling> {
    tilings.sort();
    tilings
}

type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> ControlFlow<()>;

#[test]
fn each_engine_finds_just_the_tilings_of_the_plain_search() {
    let control = Control::new();
    let endless = |_| Ok(f64::INFINITY);
    for_cases(150, |case| {
        let model = Model::new(&case.puzzle, &control).unwrap();
        if !model.areas_fit {
            return assert!(case.tilings.is_empty());
        }
        let check = |engine: &str, run: &dyn Fn(Visit) -> ControlFlow<()>| {
            let mut found = Vec::new();
            let _ = run(&mut |ids| {
                found.push(
                    ids.iter()
                        .filter_map(|&id| model.placed(id))
                        .map(|it| it.cells().to_vec())
                        .collect(),
                );
                ControlFlow::Continue(())
            });
            assert!(sorted(found).iter().eq(&case.tilings), "{engine}: {:?}", case.puzzle);
        };
        let allowance = || Allowance::new(&control, f64::INFINITY, &endless);
        check("walk", &|visit| frontier::list(&model.cover, &allowance(), visit).unwrap());
        let search = Search::new(&model.cover, None);
        for steps in [0, 3000, 1 << 40] {
            let root = || search.root().with_endgames_of(steps);
            check("search", &|visit| {
                tree::explore(root(), 0, Order::Fixed, &control, visit).unwrap()
            });
        }
        assert_eq!(frontier::count(&model.cover, &allowance()).unwrap(), case.tilings.len().into());
    });
}

#[test]
fn counts_and_lists_agree_with_the_plain_search_in_either_engine() {
    // With no memory to speak of, the frontier engine always gives way.
    let controls = [Control::new(), Control::new().memory(0), Control::new().memory(6000)];
    for_cases(150, |Case { puzzle, plain, tilings }| {
        let classes: BTreeSet<Tiling> = tilings.iter().map(|it| plain.class_of(it)).collect();
        for control in &controls {
            let Counts { distinct, total } = puzzle.counts(control).unwrap();
            let expected = ((classes.len() as u128).into(), (tilings.len() as u128).into());
            assert_eq!((distinct, total), expected, "{puzzle:?}");
        }
        let control = &controls[0];
        assert!(sorted(listed(puzzle, Tilings::Total, control)).iter().eq(tilings), "{puzzle:?}");
        let leaders = listed(puzzle, Tilings::Distinct, control);
        assert!(sorted(leaders.iter().map(|it| plain.class_of(it)).collect()).iter().eq(&classes));
        match puzzle.solve(7, control).unwrap() {
            Some(solution) => assert!(tilings.contains(&cells_of(&solution))),
            None => assert!(tilings.is_empty()),
        }
    });
}

#[test]
fn shards_add_up_and_join_to_the_whole() {
    let control = Control::new();
    for_cases(75, |Case { puzzle, tilings, .. }| {
        let of = 2 + tilings.len() % 3;
        let (mut all, mut distinct) = (Vec::new(), Count::default());
        for number in 1..=of {
            let shard = puzzle.clone().shard(Shard::new(number, of).unwrap());
            let (counts, list) =
                (shard.counts(&control).unwrap(), listed(&shard, Tilings::Total, &control));
            assert_eq!(counts.total, (list.len() as u128).into(), "{puzzle:?}");
            assert_eq!(
                counts.distinct,
                (listed(&shard, Tilings::Distinct, &control).len() as u128).into()
            );
            all.extend(list);
            distinct = distinct + counts.distinct;
        }
        assert!(sorted(all).iter().eq(tilings), "{puzzle:?}");
        assert_eq!(distinct, puzzle.count(Tilings::Distinct, &control).unwrap());
    });
}

fn puzzle(size: &str, pieces: &str) -> Puzzle {
    Puzzle::new(Board::new(size.parse().unwrap()).unwrap(), pieces.parse().unwrap()).unwrap()
}

#[test]
fn the_order_of_a_list_does_not_depend_on_threads() {
    for puzzle in
        [puzzle("5x12", "pentominoes"), puzzle("6x7", "I2:any"), puzzle("2x5x6", "pentominoes")]
    {
        let lists = [1, 3]
            .map(|threads| listed(&puzzle, Tilings::Distinct, &Control::new().threads(threads)));
        assert!(lists[0].len() > 200 && lists[0] == lists[1]);
    }
}

#[test]
fn a_full_ledger_gives_way_to_the_walk_and_then_to_the_search() {
    let puzzle = puzzle("5x12", "pentominoes");
    for kibibytes in [100, 400, 800, 1600, 3200] {
        let count = puzzle.count(Tilings::Total, &Control::new().memory(kibibytes << 10));
        assert_eq!(count.unwrap(), 4040.into());
    }
}

#[test]
fn counts_outgrow_every_machine_word() {
    let control = Control::new();
    let fibonacci =
        |rank| (0..rank).fold((Count::from(1), Count::from(1)), |(a, b), _| (b.clone(), a + b)).0;
    for length in [50u32, 100, 300] {
        let size = format!("2x{length}");
        assert_eq!(
            puzzle(&size, "I2:any").count(Tilings::Total, &control).unwrap(),
            fibonacci(length)
        );
        // A strip of squares and k dominoes is a choice of k places, and k is counted in the ledger.
        let choices = (1..=length / 4).fold(num_bigint::BigUint::from(1u8), |ways, k| {
            ways * (length - length / 4 + 1 - k) / k
        });
        let strip =
            puzzle(&format!("1x{length}"), &format!("I1:any,I2:{},I3:0-1,O4:any", length / 4));
        let with_a_tromino = &choices
            * (length - 2 * (length / 4))
            * (length - 2 * (length / 4) - 1)
            * (length - 2 * (length / 4) - 2)
            / ((length - length / 4) * (length - length / 4 - 1));
        assert_eq!(strip.count(Tilings::Total, &control).unwrap().0, choices + with_a_tromino);
    }
}

fn bar(length: usize) -> Piece {
    Piece::new("bar", Shape::new(Size::flat(1, length).cells()).unwrap())
}

/// The ways to make up 200 from parts of two lengths, in order.
fn compositions(parts: [usize; 2]) -> Count {
    let mut ways = vec![1u128];
    for sum in 1..=200usize {
        ways.push(parts.iter().filter_map(|&part| Some(ways[sum.checked_sub(part)?])).sum());
    }
    ways[200].into()
}

#[test]
fn long_pieces_take_wider_windows() {
    let total = |rows, pieces: &[Piece]| {
        let supply = pieces.iter().map(|piece| (piece.clone(), Copies::ANY)).collect();
        let puzzle = Puzzle::new(Board::new(Size::flat(rows, 200)).unwrap(), supply).unwrap();
        puzzle.count(Tilings::Total, &Control::new()).unwrap()
    };
    // A tiling is a row of upright bars and of squares of lying ones.
    for length in 6..=9 {
        assert_eq!(total(length, &[bar(length)]), compositions([1, length]));
    }
    let domino = named("I2").unwrap().remove(0);
    for length in [31, 32, 33, 63, 64, 65, 127, 128] {
        assert_eq!(total(1, &[domino.clone(), bar(length)]), compositions([2, length]));
    }
}

#[test]
fn an_estimate_is_within_its_error_of_the_count() {
    let estimate = puzzle("5x12", "pentominoes").estimate(0, &Control::new().threads(2)).unwrap();
    let Guess { mean, error } = estimate.total;
    assert!((mean - 4040.0).abs() < 4.0 * error && error < 400.0, "{estimate:?}");
}
