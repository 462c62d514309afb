"""Pieces: the ways to give them, and the sets that omino knows."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from os import PathLike
from string import ascii_uppercase
from typing import Any, Literal, TypeAlias

from . import _inputs
from ._ask import Json, ask
from ._errors import InputError
from ._inputs import Array, Cell, Shape, Text
from ._records import Drawn, Printed, drawn_by, load


@dataclass(frozen=True)
class Piece:
    """A shape of your own, with a name and a number of copies.

    Attributes:
        shape: A drawing in `#` and `.`, cells as tuples, or an array of 0 and 1.
        name: What solutions call it. Without one it gets a letter.
        copies: A number, `(least, most)` where `most` may be None, or "any".
    """

    shape: Shape
    _: KW_ONLY
    name: str | None = None
    copies: int | tuple[int, int | None] | Literal["any"] = 1


@dataclass(frozen=True)
class KnownPiece(Printed):
    """A piece of a `PieceSet`, of which a solution has from `least` to `most` copies."""

    name: str
    cells: tuple[Cell, ...]
    least: int
    most: int | None
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class PieceSet(Printed, Drawn):
    """Some pieces, to look at, to loop over, or to give as `pieces=`."""

    pieces: tuple[KnownPiece, ...]

    def __iter__(self) -> Iterator[KnownPiece]:
        return iter(self.pieces)

    def __len__(self) -> int:
        return len(self.pieces)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.pieces))


Lattice: TypeAlias = Literal["square", "hex", "triangle", "balls"]
Scheme: TypeAlias = Literal["conway", "golomb", "kanoodle"]
Pieces: TypeAlias = Text | Array | Piece | Iterable[Any]


def pieces(
    which: Pieces,
    *,
    lattice: Lattice | None = None,
    split: bool = False,
    no_flip: bool = False,
    no_rotate: bool = False,
    scheme: Scheme | None = None,
) -> PieceSet:
    """The pieces that `which` stands for, such as "hexominoes" or "kanoodle", with their cells."""
    request = supply(which) | {"lattice": lattice, "split": split}
    request |= {"no_flip": no_flip, "no_rotate": no_rotate, "scheme": scheme}
    return drawn_by(load(PieceSet, {"pieces": ask("sets", request, {}).items}), "sets", request)


def sets(lattice: Lattice | None = None) -> dict[str, list[str]]:
    """The built-in sets of a lattice, by default squares, each with the names of its pieces."""
    known = ask("sets", {"lattice": lattice}, {}).summary["sets"]
    return {it["name"]: it["pieces"] for it in known}


def presets() -> dict[str, str]:
    """The built-in puzzles, each with a few words on what it is."""
    return {it["name"]: it["title"] for it in ask("sets", {}, {}).summary["presets"]}


def supply(given: Any) -> Json:
    """The fields of a request that say which pieces there are."""
    if given is None:
        return {}
    if _is_list_of_names(given):
        return {"pieces": given}
    if isinstance(given, str | PathLike | Printed):
        return {"pieces_file": _inputs.text(given, "the pieces")}
    names, drawings, shapes = [], [], []
    for number, (name, entry) in enumerate(_entries(given)):
        piece = entry if isinstance(entry, Piece) else Piece(entry)
        name = piece.name or name
        if name is None and _is_list_of_names(entry):
            names.append(entry)
        elif name is None and isinstance(entry, KnownPiece):
            drawings.append(str(entry))
        else:
            name = name or (ascii_uppercase[number] if number < 26 else f"A{number + 1}")
            form = piece.shape.cells if isinstance(piece.shape, KnownPiece) else piece.shape
            shape, (least, most) = _inputs.region(form, f"piece {name}"), _range(piece.copies)
            if isinstance(shape, dict):
                copies = f"{least}-{'any' if most is None else most}"
                drawings.append(f"{name}: {copies}\n{shape['text'].strip(chr(10))}")
            else:
                cells = _in_the_corner(shape or [])
                shapes.append({"name": name, "cells": cells, "least": least, "most": most})
    drawn = _inputs.text("\n\n".join(drawings) + "\n", "the pieces") if drawings else None
    return {"pieces": ",".join(names) or None, "pieces_file": drawn, "shapes": shapes}


def _is_list_of_names(given: object) -> bool:
    """Whether it is like `tetrominoes:2,X`, and not a drawing or a file."""
    if not isinstance(given, str) or "\n" in given.strip() or _inputs.path_of(given):
        return False
    return given.strip()[:1].isalnum()


def _entries(given: Any) -> Iterable[tuple[str | None, Any]]:
    if isinstance(given, Mapping):
        return given.items()
    if isinstance(given, Piece) or hasattr(given, "tolist"):
        return [(None, given)]
    entries = list(given)
    are_cells = entries and all(_is_cell(entry) for entry in entries)
    return [(None, entries)] if are_cells else [(None, entry) for entry in entries]


def _is_cell(entry: object) -> bool:
    return isinstance(entry, tuple) and all(hasattr(it, "__index__") for it in entry)


def _range(copies: Any) -> tuple[int, int | None]:
    match copies:
        case "any":
            return 0, None
        case least, most:
            return operator.index(least), None if most is None else operator.index(most)
        case str():
            raise InputError(f'copies are a number, (least, most) or "any", not {copies!r}')
    return operator.index(copies), operator.index(copies)


def _in_the_corner(cells: list[Cell]) -> list[Cell]:
    """Move them by even steps, which keep the cells of every lattice as they are."""
    corner = [min(axis) // 2 * 2 for axis in zip(*cells, strict=True)]
    return [tuple(map(operator.sub, cell, corner)) for cell in cells]
