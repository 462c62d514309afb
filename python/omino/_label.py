"""Which piece is which in this solution?"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _inputs
from ._ask import Answer, Options, split
from ._inputs import Cell, Grid
from ._pieces import Lattice, Pieces, Scheme, supply
from ._records import Drawn, Printed, drawn_by, load

if TYPE_CHECKING:
    from typing_extensions import Unpack


class LabelOptions(Options, total=False):
    """The keyword arguments of `label`, beside those of `Options`.

    Attributes:
        pieces: The pieces to expect, as for a `Puzzle`. The default is the pentominoes.
        lattice: The shape of the cells. The default is squares.
        split: Each connected part of a drawing in `pieces` is a piece.
        no_flip: Pieces may not be turned over.
        no_rotate: Pieces may not be turned round.
        scheme: The letters to give. The default is Conway's.
        holes: The labels of holes, like ".#" or `[-1, 99]`.
        size: The size of solutions whose text does not show it, like "6x10".
        canonical: Turn each solution to its normal position.
        unique: Give each solution once, taking rotations and reflections as the same.
        repeats: Say of each solution which earlier one it repeats.
        number: Give each solution's catalogue number.
        missing: Give the solutions of these boards that the input lacks.
        skip_invalid: Warn of an invalid solution, and go on.
    """

    pieces: Pieces
    lattice: Lattice
    split: bool
    no_flip: bool
    no_rotate: bool
    scheme: Scheme
    holes: str | list[str] | list[int]
    size: str
    canonical: bool
    unique: bool
    repeats: bool
    number: bool
    missing: bool
    skip_invalid: bool


@dataclass(frozen=True)
class Orientation:
    """Take the set's piece, swap its left and right if `mirrored`, and turn it clockwise."""

    mirrored: bool
    turns: int


@dataclass(frozen=True)
class LabelledPiece:
    """A piece with the `label` that it came with, and the `name` of its shape."""

    label: str
    name: str
    cells: tuple[Cell, ...]
    orientation: Orientation | None = None


@dataclass(frozen=True, repr=False)
class LabelledSolution(Printed, Drawn):
    """A solution with its pieces named. It prints as a grid.

    Attributes:
        rows: The lines of its text.
        pieces: The pieces, in the reading order of their first cells.
        file: The input that it is in, unless it is a missing one.
        line: The line on which it starts there, from 1.
        number: Its catalogue number, with `number` or `missing`.
        repeats: With `repeats`, the index of the earlier solution that it repeats.
    """

    rows: tuple[str, ...]
    pieces: tuple[LabelledPiece, ...]
    file: str | None = None
    line: int | None = None
    number: int | None = None
    repeats: int | None = None

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        number = "" if self.number is None else f"no. {self.number}: "
        return f"<LabelledSolution {number}{' / '.join(self.rows)}>"


def label(*inputs: Grid, **settings: Unpack[LabelOptions]) -> list[LabelledSolution]:
    """Name the pieces of the solutions in some texts, files or arrays. See `LabelOptions`.

    Raises:
        InputError: If a solution is not valid, or an input has none.
    """
    return list(iter_label(*inputs, **settings))


def iter_label(
    *inputs: Grid, **settings: Unpack[LabelOptions]
) -> Generator[LabelledSolution, None, None]:
    """Like `label`, but one solution at a time, so that a file may have any size."""
    request, options = split(settings, LabelOptions)
    request |= supply(request.pop("pieces", None)) | {"holes": _inputs.labels(request.get("holes"))}
    paths = [_inputs.path_of(it) for it in inputs]
    for path in filter(None, paths):
        path.stat()
    files = [
        "" if path else _inputs.text(it, "the text") for it, path in zip(inputs, paths, strict=True)
    ]
    drawing = {key: request[key] for key in request.keys() - _SELECTING}
    for json in Answer("label", request | {"files": files}, options).stream(paths):
        alone = drawing | {"files": ["\n".join(json["rows"]) + "\n"]}
        yield drawn_by(load(LabelledSolution, json), "label", alone)


_SELECTING = {"unique", "repeats", "number", "missing"}
