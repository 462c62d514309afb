"""tilt and drop, against known answers."""

from pathlib import Path

import numpy as np
import pytest

import omino

DATA = Path(__file__).parents[2] / "examples" / "data"
JETS = DATA / "jets.txt"


def test_tokens_fall_or_stay() -> None:
    tilted = omino.tilt("abcde\n.....\n##.##", "v")
    assert tilted.survivors == ["a", "b", "d", "e"]
    assert tilted.fallen == [omino.Fall("c", (0, 2), 1, "v", "edge", (2, 2))]
    assert str(omino.tilt(tilted, ["up"], closed=True)) == "ab.de\n.....\n##.##"
    assert omino.tilt(["a.", ".."], "RD", closed=True, steps=True).steps == [
        [".a", ".."],
        ["..", ".a"],
    ]


def test_tilt_takes_its_settings() -> None:
    assert omino.tilt(DATA / "tilt-rocks.txt", closed=True, repeat=10**30).load == 21
    assert omino.tilt("aa.\n...\n#..", "D", rigid=True).survivors == ["a", "a"]
    numbers = np.array([[5, 0, 1], [6, 0, 2]])
    assert omino.tilt(numbers, "R", empty="0", walls="1", holes="2").survivors == ["5"]
    with pytest.raises(ValueError, match="the moves, line 1, column 2"):
        omino.tilt("a.", "DX")


def test_the_shortest_way_or_none() -> None:
    way = omino.tilt(DATA / "tilt-puzzle.txt", keep=["b"], closed=True)
    assert way is not None
    assert (way.moves, way.survivors) == ("^<v>^<^>v<^", ["b", "b"])
    assert way.picture("gif").startswith(b"GIF89a")
    again = omino.tilt(DATA / "tilt-puzzle.txt", reach=way, closed=True)
    assert again is not None
    assert again.board == way.board
    assert omino.tilt("ab.\n...", keep="a", closed=True, rigid=True, timeout=60) is None


def test_heights() -> None:
    assert omino.drop("<", rocks=10**12) == 2200000000000
    assert omino.drop(JETS) == 3068
    assert omino.drop(JETS, range(3)) == [0, 1, 4]
    assert omino.drop(JETS, np.array([2022, 10**12])) == [3068, 1514285714288]
    assert omino.drop(JETS, []) == []
    assert omino.drop(JETS, 10**34) == 15142857142857142857142857142857148
    assert omino.drop(JETS, until=10**6) == 660373
    assert omino.drop("<", 1000, width=4, left=0, gap=1, shapes=["##", "#\n#"]) == 1500


@pytest.mark.parametrize("rocks", [-1, 10**35, 10**5000], ids=["negative", "large", "huge"])
def test_a_bad_number_of_rocks(rocks: int) -> None:
    with pytest.raises(ValueError, match=r"rocks|limit"):
        omino.drop("<", rocks)


def test_an_unproved_height_is_unknown() -> None:
    with pytest.raises(omino.Unknown) as raised, pytest.warns(omino.Note, match="unproved"):
        omino.drop("><><><>><<><>>><<><<>>>>>", [2022, 10**12], width=20, memory=2**20)
    assert raised.value.partial == [2570, None]


def test_a_tower() -> None:
    tower = omino.Tower(JETS)
    assert tower.cycle() == omino.Cycle(15, 35, 53, True)
    top = tower.top(3, rows=2)
    assert (str(top), top.rows_below) == ("|..#....|\n|..#....|", 4)
    assert top.picture().startswith(b"<svg")
    steps = omino.Tower(">", gap=0).steps(1)
    assert [step.event for step in steps] == ["appeared", "pushed", "landed"]


def test_a_level_takes_its_moves() -> None:
    level = omino.make_tilt(6, size="4x4", seed=2)
    assert level is not None
    way = omino.tilt(level, closed=level.closed, keep=level.keep)
    assert way is not None
    assert (way.moves, len(level.moves), len(level.board)) == (level.moves, 6, 4)
    assert level.picture().startswith(b"<svg")


def test_a_batch_answers_for_each_pattern(tmp_path: Path) -> None:
    patterns = ["<", ">", ">><<"]
    heights = [omino.drop(jets, [2022, 10**12]) for jets in patterns]
    assert omino.drop_batch(patterns, [2022, 10**12]) == heights
    (tmp_path / "jets.txt").write_text("# three patterns\n<\n\n>\n>><<\n")
    assert omino.drop_batch(tmp_path / "jets.txt") == [[4448], [5256], [4440]]
    assert omino.drop_batch(["<"], until=4448) == [[omino.drop("<", until=4448)]]
    assert omino.drop_batch([]) == []
    with pytest.raises(omino.InputError, match="index 1"):
        omino.drop_batch(["<", "", ">"])
