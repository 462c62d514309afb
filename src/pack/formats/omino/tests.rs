//! The puzzle file reads back as it is written, and its faults are shown.

use crate::pack::Puzzle;
use crate::pack::marks_tests::random_puzzle;

#[test]
fn a_written_file_reads_back_in_the_lowest_version() {
    let presets = Puzzle::presets()
        .map(|(_, text)| (text.parse().unwrap(), 1 + u8::from(text.contains("lattice:"))));
    let lattices =
        [("hex", "hexagon-3", "trihexes:any"), ("triangle", "triangle-4", "tetriamonds:any")].map(
            |(lattice, board, pieces)| {
                let settings = format!("lattice: {lattice}\nboard: {board}\npieces: {pieces}");
                (format!("omino-puzzle 2\n{settings}\noptions: no-flip").parse().unwrap(), 2)
            },
        );
    let samples = [
        (include_str!("../../../../tests/cases/version-1.omino").parse().unwrap(), 1),
        (include_str!("../../../../tests/cases/version-2.omino").parse().unwrap(), 2),
    ];
    for (puzzle, version) in
        (0..40).map(|seed| (random_puzzle(seed), 2)).chain(presets).chain(lattices).chain(samples)
    {
        let file = Puzzle::to_file(&puzzle, Some("A\ntitle")).unwrap();
        assert!(file.starts_with(&format!("omino-puzzle {version}\ntitle: A title\n")), "{file}");
        let read: Puzzle = file.parse().unwrap();
        assert_eq!(read.fingerprint(), puzzle.fingerprint(), "{file}");
        assert!(read.board().captions().eq(puzzle.board().captions()), "{file}");
    }
}

#[test]
fn faults_in_version_2_have_their_place() {
    for (rest, error) in [
        ("1\nboard: 2x2\nmax-gaps: 1", "line 3, column 1: version 1 of"),
        ("2\nboard: 2x2\nfits: 1 2", "line 3, column 1: `1 2` is no pair"),
        ("2\nboard: 2x2\ngroups: F Q", "line 3, column 1: the puzzle has no piece `Q`"),
        ("2\nboard: 2x2\n[colours]\n12\n21", "line 4, column 1: these colours do not make"),
        ("2\nboard: 2x2\n[colours]\n1 2", "line 4, column 1: these colours do not make"),
        ("2\nboard: 2x2\n[colours]\n1 2\n2 64", "line 5, column 3: `64` is no colour"),
        ("2\n[board]\n.#\n[colours]\n1 2", "line 5, column 3: this colour has no cell"),
        ("2\nboard: 2x2\n[piece-colours]\n1 2", "line 4, column 1: colours follow the name"),
        ("2\n[board]\n..\nmax-gaps: 2", "line 4, column 1: this setting is inside"),
    ] {
        let found = format!("omino-puzzle {rest}").parse::<Puzzle>().unwrap_err().to_string();
        assert!(found.starts_with(error), "{rest}: {found}");
    }
}

#[test]
fn a_piece_is_in_a_limited_number_of_groups() {
    let file = |groups| {
        format!("omino-puzzle 2\nboard: 1x2\npieces: I2\ngroups: {}", "I2,".repeat(groups))
    };
    assert_eq!(file(64).parse::<Puzzle>().unwrap().groups_of("I2").len(), 64);
    assert!(file(65).parse::<Puzzle>().unwrap_err().message().contains("more than 64"));
}
