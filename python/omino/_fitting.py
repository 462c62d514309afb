"""Questions about many boards: which is the smallest that fits, and which of them fit at all."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from . import _inputs
from ._ask import Json, Options, ask
from ._inputs import Text, whole
from ._pieces import Pieces, Scheme, supply
from ._records import Drawn, Printed, drawn_by, load
from ._solutions import Proof, Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Smallest(Printed, Drawn):
    """The `size` of a board as its rows and columns, the fewer first, and a `solution` on it."""

    size: tuple[int, ...]
    solution: Solution

    def _question(self) -> tuple[str, Json]:
        return self.solution._question()

    def __str__(self) -> str:
        return str(self.solution)


@dataclass(frozen=True)
class Region:
    """Whether a region `fits` its pieces: with the `rows` of a packing, or else a `reason`."""

    size: tuple[int, ...]
    fits: bool
    rows: list[str] | None = field(default=None, repr=False)
    reason: str | None = None
    proof: Proof | None = field(default=None, repr=False)


def smallest(
    outline: Literal["square", "rectangle"],
    pieces: Pieces | None = None,
    *,
    gaps: bool = False,
    no_flip: bool = False,
    no_rotate: bool = False,
    split: bool = False,
    scheme: Scheme | None = None,
    seed: int = 0,
    **options: Unpack[Options],
) -> Smallest | None:
    """The board of least area that has a solution, or None if it is proved that none has one."""
    setup = supply(pieces) | {"split": split, "scheme": scheme}
    setup |= {"gaps": gaps, "no_flip": no_flip, "no_rotate": no_rotate}
    answer = ask("pack", setup | {"smallest": outline, "seed": whole(seed)}, options, quiet=True)
    if answer.is_none:
        return None
    found = load(Smallest, answer.summary | {"solution": answer.items[0]})
    drawn_by(found.solution, "pack", setup | {"board": "x".join(map(str, found.size))})
    return found


def regions(text: Text, **options: Unpack[Options]) -> list[Region]:
    """Which regions can hold their pieces, in the form of Advent of Code 2025, day 12.

    The text or file has shapes under headings like `0:`, and then lines like `12x5: 1 0 2`.
    """
    request = {"board": _inputs.text(text, "the regions"), "regions": True}
    return [
        load(Region, it | {"rows": it.get("grid")}) for it in ask("pack", request, options).items
    ]
