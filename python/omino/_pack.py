"""In which ways, and how many, do these pieces fill this board?"""

from __future__ import annotations

import dataclasses
import datetime
from collections.abc import Generator, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Literal

from . import _inputs
from ._ask import Answer, Json, Options, ask, ask_in_part, warn
from ._errors import InputError
from ._inputs import Cell, Shape, listed, whole
from ._pieces import Lattice, Pieces, Scheme, supply
from ._records import Drawn, drawn_by, load
from ._solutions import Card, Counts, Estimate, Fit, Hint, PlacedPiece, Reason, Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

Which = Literal["distinct", "total"]


@dataclass(frozen=True, eq=False, repr=False)
class Puzzle(Drawn):
    """A board and its pieces. Each question also takes the keywords of `Options`.

    Attributes:
        board: A size like "6x10" or "3x4x5", a preset's name, a drawing, a file, cells as
            tuples, or an array that is true on the cells to fill.
        pieces: Names like "tetrominoes:2,X", drawings, a file, or a list or a dict of shapes or
            of `Piece`. The default is those of the preset or the file, or else the pentominoes.
        lattice: The shape of the cells. The default is that of the preset or the file, or squares.
        no_flip: Pieces may not be turned over.
        no_rotate: Pieces may not be turned round.
        gaps: Cells may stay empty.
        cells: The characters that mark the cells to fill in a drawing, in place of `.`.
        date: The date that a calendar leaves open, like "10-06". The default is today.
        block: Blocked cells, like "A1,C4": the letter is the row.
        start: The position to start from: a drawing, a file, a `Solution` or placed pieces.
        scheme: The letters for the pieces.
        pieces_in_board: The drawing holds the pieces too, and its largest part is the board.
        split: Each connected part of a drawing in `pieces` is a piece.
        problem: Which problem of a BurrTools file is meant, from 1.

    Raises:
        InputError: If these do not make a puzzle.
    """

    board: Shape
    pieces: Pieces | None = None
    _: KW_ONLY
    lattice: Lattice | None = None
    no_flip: bool = False
    no_rotate: bool = False
    gaps: bool = False
    cells: str | None = None
    date: str | datetime.date | None = None
    block: str | Iterable[str] | None = None
    start: _inputs.Grid | Iterable[PlacedPiece | Iterable[Cell]] | None = None
    scheme: Scheme | None = None
    pieces_in_board: bool = False
    split: bool = False
    problem: int | None = None

    def __post_init__(self) -> None:
        # A setting that is not named here goes to the library as it is.
        setup = dict(vars(self))
        setup |= {"board": _inputs.board(self.board), "block": listed(self.block)}
        setup |= supply(setup.pop("pieces")) | _position(setup.pop("start"))
        if isinstance(self.date, datetime.date):
            setup["date"] = self.date.isoformat()[:10]
        setup = {key: it for key, it in setup.items() if it is not None and it is not False}
        # This warns of other ways to read the input, so the questions need not.
        ask("check", setup, {})
        drawn_by(self, "pack", setup)

    def replace(self, **changes: Any) -> Puzzle:
        """The same puzzle with other settings, such as `start=hint.position`."""
        return dataclasses.replace(self, **changes)

    def count(
        self,
        *,
        apart: bool = False,
        shard: tuple[int, int] | None = None,
        **options: Unpack[Options],
    ) -> Counts:
        """Count the solutions, or with `apart` only those that come apart by sliding.

        The counts of the shards `(1, n)` to `(n, n)` add up to the whole.
        """
        answer = self._ask(options, count="both", apart=apart, shard=_shard(shard))
        return load(Counts, answer.summary)

    def count_only(
        self,
        which: Which,
        *,
        apart: bool = False,
        shard: tuple[int, int] | None = None,
        **options: Unpack[Options],
    ) -> int:
        """The "distinct" or the "total" count alone, which can be much quicker than both."""
        answer = self._ask(options, count=_which(which), apart=apart, shard=_shard(shard))
        return load(int, answer.summary[which])

    def count_dates(self, **options: Unpack[Options]) -> dict[str, Counts]:
        """Count a calendar's solutions for each date, like "10-06"."""
        dates = self._ask(options, count="both", date="all").items
        return {it["date"]: load(Counts, it) for it in dates}

    def estimate(self, *, seed: int = 0, **options: Unpack[Options]) -> Estimate | Counts:
        """Estimate the counts and their time, or give the counts if they come within a second."""
        json = self._ask(options, estimate=True, seed=whole(seed)).summary
        return load(Counts, json) if json["exact"] else load(Estimate, json["estimate"])

    def solve(
        self, *, apart: bool = False, seed: int = 0, **options: Unpack[Options]
    ) -> Solution | None:
        """A solution, or None if it is proved that there is none. Each seed has its own.

        With `apart` it is one that comes apart by sliding, and has its `level` and `moves`.
        """
        answer = self._ask(options, apart=apart, seed=whole(seed))
        return self._solution(answer.items[0]) if answer.items else None

    def solutions(
        self,
        which: Which = "distinct",
        *,
        apart: bool = False,
        limit: int | None = None,
        shard: tuple[int, int] | None = None,
        **options: Unpack[Options],
    ) -> Generator[Solution, None, None]:
        """Each distinct solution as it is found, or with "total" all of them.

        The search starts with the first `next`, keeps only a little ahead of the loop, and ends
        when the iterator is closed or dropped. A `timeout` counts the loop's own time too.
        """
        request = self._asked[1] | {"list": _which(which), "apart": apart}
        request |= {"limit": whole(limit), "shard": _shard(shard)}
        for json in Answer("pack", request, options).stream(quiet=True):
            yield self._solution(json)

    def hint(self, *, seed: int = 0, **options: Unpack[Options]) -> Hint:
        """One more piece such that the board can still be finished, or the pieces to take back."""
        answer = self._ask(options, hint=True, seed=whole(seed))
        hint = load(Hint, answer.summary | {"piece": answer.summary["hint"]})
        drawn_by(hint.position, *self._asked)
        return drawn_by(hint, "pack", answer.request)

    def why(self, **options: Unpack[Options]) -> Reason | None:
        """Why there is no solution, or None if there is one."""
        answer = self._ask(options)
        notes = [text for text, _ in answer.notes]
        reason = load(Reason, answer.summary | {"notes": notes}) if answer.is_none else None
        return drawn_by(reason, "pack", answer.request)

    def most(self, values: Mapping[str, int] | None = None, **options: Unpack[Options]) -> Fit:
        """The best fit: it covers the most cells, or has the highest sum of its pieces' `values`.

        The numbers of copies are upper bounds here.

        Raises:
            Unknown: If it is cut off. Its `partial` is the best `Fit` so far, if there is one.
        """
        request = self._asked[1] | {"most": True, "values": listed(values)}
        answer, unknown = ask_in_part("pack", request, options, quiet=True)
        fit = load(Fit, answer.summary | {"solution": answer.items[0]})
        drawn_by(fit.solution, "pack", self._asked[1] | {"gaps": True})
        if unknown:
            unknown.partial = fit
            raise unknown
        return fit

    def cards(
        self,
        cards: int = 1,
        *,
        level: Literal["easy", "medium", "hard"] | None = None,
        seed: int = 0,
        **options: Unpack[Options],
    ) -> list[Card]:
        """Make challenge cards: positions with exactly one way to finish, the easiest first.

        If it is proved that there are not so many, the list is empty and a `Note` says why.
        """
        request = self._asked[1] | {"cards": cards, "level": level, "seed": whole(seed)}
        answer = ask("cards", request, options, quiet=True)
        if answer.is_none:
            warn("\n".join(text for text, _ in answer.notes))
        return [
            Card(self._solution(it), self._solution(it["answer"]), it["level"], it["wrong_tries"])
            for it in answer.items
        ]

    def export(
        self,
        format: Literal["omino", "dlx", "xmpuzzle", "stl", "cut"],
        *,
        cell: float | None = None,
        clearance: float | None = None,
        **options: Unpack[Options],
    ) -> str:
        """The text of a puzzle file, or of a file for Knuth's DLX programs or for BurrTools.

        "stl" and "cut" give the parts for a 3D printer and for a laser cutter, with the side of a
        `cell` and the `clearance` between parts in millimetres.
        """
        question = {"export": format, "cell": cell, "clearance": clearance}
        return str(ask("pack", self._asked[1] | question, options).summary["file"])

    def _ask(self, options: Options, **question: Any) -> Answer:
        return ask("pack", self._asked[1] | question, options, quiet=True)

    def _solution(self, json: Json) -> Solution:
        return drawn_by(Solution(json), *self._asked)

    def _question(self) -> tuple[str, Json]:
        return "pack", self._asked[1] | {"describe": True}

    def __repr__(self) -> str:
        given = ((it.name, getattr(self, it.name), it.default) for it in dataclasses.fields(self))
        settings = (f"{name}={value!r}" for name, value, default in given if value is not default)
        return f"Puzzle({', '.join(settings)})"


def _position(start: Any) -> Json:
    if isinstance(start, Card):
        start = start.position
    if isinstance(start, Solution):
        start = start.pieces
    if isinstance(start, list | tuple | set) and all(map(_is_piece, start)):
        return {"placed": [_placed(piece) for piece in start]}
    return {"from": _inputs.text(start, "the position")}


def _placed(piece: Any) -> Json:
    return vars(piece) if isinstance(piece, PlacedPiece) else {"cells": list(piece)}


def _is_piece(entry: Any) -> bool:
    return isinstance(entry, PlacedPiece) or all(isinstance(cell, tuple) for cell in entry)


def _which(which: str) -> str:
    if which not in ("distinct", "total"):
        raise InputError(f'give "distinct" or "total", not {which!r}')
    return which


def _shard(shard: tuple[int, int] | None) -> str | None:
    return None if shard is None else "/".join(map(str, shard))
