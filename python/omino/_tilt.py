"""Where do the tokens end up as gravity changes, and how can a goal be reached?"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, overload

from . import _inputs
from ._ask import Options, ask, split
from ._inputs import Cell, Grid, Text, whole
from ._records import Drawn, Printed, drawn_by, load

if TYPE_CHECKING:
    from typing_extensions import Unpack


class TiltOptions(Options, total=False):
    """The keyword arguments of `tilt`, beside those of `Options`.

    Attributes:
        repeat: Play the moves this many times.
        closed: Make the edges walls.
        rigid: Move touching tokens with one label as one piece.
        walls: The characters that are walls, in place of `#`.
        holes: The characters that are holes, in place of `@`.
        empty: The characters that are empty cells, in place of `.`.
        steps: Also give the board after each move.
    """

    repeat: int
    closed: bool
    rigid: bool
    walls: str
    holes: str
    empty: str
    steps: bool


@dataclass(frozen=True)
class Fall:
    """A token that stood at `start`, and went `into` a hole or over the edge at `cell`."""

    label: str
    start: Cell
    move: int
    direction: str
    into: Literal["hole", "edge"]
    cell: Cell


@dataclass(frozen=True)
class Tilted(Printed, Drawn):
    """A board after its moves. It prints as a grid, which can be tilted again.

    Attributes:
        survivors: The labels of the tokens that remain, sorted.
        load: The sum of their row numbers, where the bottom row is 1.
        board: The rows of the board.
        fallen: The tokens that fell, in the order of the moves, which count from 1.
        steps: With `steps`, the rows of the board after each move.
        moves: After a search, the fewest moves that reach the goal, in `<>^v`.
        states: After a search, the number of positions that it stored.
    """

    survivors: list[str]
    load: int
    board: list[str]
    fallen: list[Fall] = field(repr=False)
    steps: list[list[str]] | None = field(default=None, repr=False)
    moves: str | None = None
    states: int | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return "\n".join(self.board)


Moves = Text | Iterable[str]


@overload
def tilt(board: Grid, moves: Moves | None = None, **settings: Unpack[TiltOptions]) -> Tilted: ...
@overload
def tilt(
    board: Grid, *, keep: str | list[str], **settings: Unpack[TiltOptions]
) -> Tilted | None: ...
@overload
def tilt(board: Grid, *, reach: Grid, **settings: Unpack[TiltOptions]) -> Tilted | None: ...
def tilt(
    board: Grid,
    moves: Moves | None = None,
    *,
    keep: str | list[str] | None = None,
    reach: Grid | None = None,
    **settings: Unpack[TiltOptions],
) -> Tilted | None:
    """Play moves on a board, or find the fewest that reach a goal.

    Args:
        board: A drawing, in which `#` is a wall, `.` is empty, `@` is a hole and all else a token.
        moves: Like "<>^v", "LRUD" or "left, down". The default is those under the board.
        keep: The goal: all tokens with these labels remain, and no others.
        reach: The goal: the board looks like this.
        **settings: See `TiltOptions`.

    Returns:
        The last board, or None if it is proved that no moves reach the goal.
    """
    request, options = split(settings, TiltOptions)
    request |= {
        "board": _inputs.text(board, "the board"),
        "moves": _inputs.text(moves, "the moves"),
        "repeat": whole(request.get("repeat")),
        "keep": _inputs.labels(keep),
        "reach": _inputs.text(reach, "the goal"),
    }
    answer = ask("tilt", request, options)
    if answer.is_none:
        return None
    tilted = load(Tilted, answer.summary)
    if tilted.moves is not None:
        request |= {"moves": tilted.moves, "keep": None, "reach": None}
    return drawn_by(tilted, "tilt", request)


@dataclass(frozen=True)
class Level(Printed, Drawn):
    """A `board` whose shortest way is `moves`, when it is tilted with `closed` and `keep`."""

    board: list[str]
    moves: str
    closed: bool
    keep: str

    def __str__(self) -> str:
        return "\n".join(self.board)


def make_tilt(
    moves: int, *, size: str = "5x5", seed: int = 0, **options: Unpack[Options]
) -> Level | None:
    """A level that takes exactly so many moves to solve, or None if it is proved that none does."""
    answer = ask("levels", {"moves": moves, "size": size, "seed": whole(seed)}, options, quiet=True)
    if answer.is_none:
        return None
    level = load(Level, answer.summary)
    return drawn_by(level, "tilt", {"board": str(level), "moves": "", "closed": level.closed})
