"""Every form of a board and of pieces gives the same puzzle, and bad input a ValueError."""

import gzip
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import omino
from omino import Piece, Puzzle

DRAWING = "#..#\n....\n....\n#..#"
MASK = [[0, 1, 1, 0], [1, 1, 1, 1], [1, 1, 1, 1], [0, 1, 1, 0]]
CELLS = {(r, c) for r in range(4) for c in range(4) if MASK[r][c]}
HOOK = {(0, 0), (1, 0), (1, 1)}


@pytest.mark.parametrize(
    "board",
    [
        DRAWING,
        "\n    #..#\n    ....\n    ....\n    #..#\n    ",
        DRAWING.split(),
        np.array([list(row) for row in DRAWING.split()]),
        CELLS,
        iter(CELLS),
        [tuple(cell) for cell in np.argwhere(MASK)],
        MASK,
        np.array(MASK),
        np.array(MASK, dtype=float),
        np.array(MASK) == 1,
        list(np.array(MASK)),
    ],
)
def test_boards(board: Any) -> None:
    assert Puzzle(board, "I2:any").count() == omino.Counts(3, 8)


def test_boards_in_files(tmp_path: Path) -> None:
    for name, content in [("a", DRAWING.encode("utf-16")), ("b", gzip.compress(DRAWING.encode()))]:
        (tmp_path / name).write_bytes(content)
        assert Puzzle(tmp_path / name, "I2:any").count().total == 8
        assert Puzzle(str(tmp_path / name), "I2:any").count().total == 8
    with pytest.raises(FileNotFoundError, match=r"missing\.txt"):
        Puzzle("missing.txt")
    (tmp_path / "binary").write_bytes(bytes(100))
    with pytest.raises(ValueError, match="binary"):
        Puzzle(tmp_path / "binary")


def test_a_solid_is_an_array_of_three_axes() -> None:
    assert Puzzle(np.ones((2, 2, 2)), "I2:any").count().total == 9


def test_cells_keep_their_places() -> None:
    solution = Puzzle({(5, 7), (5, 8)}, "I2").solve()
    assert solution is not None
    assert solution.pieces[0].cells == ((5, 7), (5, 8))


@pytest.mark.parametrize(
    "pieces",
    [
        "V3:2",
        ["V3", "V3"],
        "#.\n##\n\n##\n#.",
        ["#.\n##", "##\n#."],
        [HOOK, {(-1, 0), (0, 0), (0, -1)}],
        [np.array([[1, 0], [1, 1]]), [[1, 1], [1, 0]]],
        ["V3", HOOK],
        {"one": HOOK, "other": "##\n#."},
        Piece(HOOK, copies=2),
        Piece("#.\n##", name="hook", copies="any"),
        [Piece(HOOK, copies=(1, None))],
        [Piece(["#.", "##"], copies=(0, 2))],
    ],
)
def test_pieces(pieces: Any) -> None:
    assert Puzzle("2x3", pieces).count().total == 2


def test_one_shape_is_one_piece() -> None:
    for shape in (HOOK, sorted(HOOK), np.array([[1, 0], [1, 1]]), "#.\n##"):
        assert Puzzle("2x2", shape, gaps=True).count().total == 4


def test_an_error_shows_its_place() -> None:
    with pytest.raises(omino.InputError) as raised:
        Puzzle("6x10", "pentominoes,Ä:2")
    assert (raised.value.line, raised.value.column) == (1, 13)
    assert "   1 | pentominoes,Ä:2\n     |             ^^^\n" in str(raised.value)


@pytest.mark.parametrize(
    ("board", "settings", "words"),
    [
        ("nowhere", {}, "preset"),
        ("1001x1000", {}, "limit"),
        ("", {}, "the board"),
        (set(), {}, "cells"),
        ({(0, -1)}, {}, r"\(0, -1\)"),
        ({(0, 0), (0, 0, 1)}, {}, "all of two"),
        (((1, 1), (1, 1)), {}, "differ"),
        ({(0, 10**30)}, {}, "board"),
        ({(0, 2**63)}, {}, "limit"),
        (np.array([[0, 5]]), {}, r"5 at \(0, 1\)"),
        (np.zeros((2, 2)), {}, "cell"),
        ("..\x1b.\ud800", {}, ""),
        ("2x2", {"gaps": "yes"}, "`gaps`"),
        ("2x2", {"scheme": "mine"}, "golomb"),
        ("2x2", {"date": "01-01"}, "`date`"),
        ("2x2", {"pieces": [Piece(HOOK, copies=(2, 1))]}, "least"),
        ("2x2", {"pieces": [Piece(HOOK, copies=-1)]}, "-1"),
        ("2x2", {"pieces": [{(0, 0), (0, 2**62)}]}, "limit"),
        ("2x2", {"pieces": {"a b": HOOK}}, "name"),
    ],
)
def test_bad_puzzles(board: Any, settings: dict[str, Any], words: str) -> None:
    with pytest.raises(ValueError, match=words or None):
        Puzzle(board, **settings).count()


@pytest.mark.parametrize(
    "options", [{"threads": 0}, {"timeout": -1}, {"timeout": float("nan")}, {"memory": 5}]
)
def test_bad_options(options: Any) -> None:
    with pytest.raises(ValueError, match=next(iter(options))):
        Puzzle("3x20").count(**options)


def test_a_misspelt_keyword_is_refused() -> None:
    wrong: Any = {"time_out": 1}
    with pytest.raises(TypeError, match="time_out"):
        Puzzle("3x20").count(**wrong)
    with pytest.raises(TypeError, match="time_out"):
        omino.label("aaaaa", **wrong)
