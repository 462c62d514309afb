"""From Python's texts, paths, sets and arrays to the inputs of a request."""

import json
import operator
import os.path
import re
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import _core
from ._errors import InputError, error_of
from ._records import Printed


class Array(Protocol):
    """A NumPy array, or anything else that can become nested lists."""

    def tolist(self) -> Any: ...


Cell: TypeAlias = tuple[int, ...]
Text: TypeAlias = str | PathLike[str] | Printed
Grid: TypeAlias = Text | Array | Sequence[str] | Sequence[Sequence[Any]]
Shape: TypeAlias = Grid | Iterable[Cell]

_FILE_ENDINGS = (".txt", ".omino", ".xmpuzzle", ".csv", ".tsv", ".json", ".gz")


def path_of(value: object) -> Path | None:
    """The file that a value names. A string does if it ends like one, or is one with a . or /."""
    if isinstance(value, PathLike):
        return Path(value)
    if not isinstance(value, str) or "\n" in value or not ("." in value or os.sep in value):
        return None
    # `Path.is_file` raises on a text that is too long for a name.
    is_file = value.lower().endswith(_FILE_ENDINGS) or os.path.isfile(value)  # noqa: PTH113
    return Path(value) if is_file else None


def text(value: Any, name: str) -> dict[str, str] | None:
    """A file, a text, or rows, under the name that messages are to call it by."""
    if value is None:
        return None
    if path := path_of(value):
        path.stat()  # Python's own error names the file.
        is_text, content = _core.read(path)
        if not is_text:
            raise error_of(json.loads(content) | {"input": str(path)})
        return {"name": str(path), "text": content}
    if isinstance(value, str | Printed):
        return {"name": name, "text": str(value)}
    rows = _lists(value)
    if all(isinstance(row, str) for row in rows):
        return {"name": name, "text": "\n".join(rows)}
    return {"name": name, "text": json.dumps(rows, ensure_ascii=False, default=_lists)}


def region(value: Any, name: str) -> dict[str, str] | list[Cell] | None:
    """Tuples are cells. Nested lists and arrays are a picture: of 0 and 1, or else a drawing."""
    if value is None or isinstance(value, str | PathLike | Printed):
        return text(value, name)
    items = _lists(value)
    if all(isinstance(item, tuple) for item in items):
        cells = [tuple(map(operator.index, cell)) for cell in items]
        if {len(cell) for cell in cells} not in ({2}, {3}) or len(set(cells)) < len(cells):
            raise InputError(f"{name} needs cells that differ, all of two or all of three numbers")
        return cells
    entries = list(_entries(items))
    if any(isinstance(entry, str) for _, entry in entries):
        return text(items, name)
    for cell, entry in entries:
        if entry not in (0, 1):
            advice = "give 0 and 1, as in `array == 1`, or cells as tuples"
            raise InputError(f"{name} has {entry!r} at {cell}\nhelp: {advice}")
    return [cell for cell, entry in entries if entry]


def board(value: Any) -> Any:
    """A region, or a word: a size or a preset's name."""
    if isinstance(value, str) and re.fullmatch(r"[\w-]+", value):
        return value
    cells = region(value, "the board")
    if isinstance(cells, list) and (bad := next((it for it in cells if min(it) < 0), None)):
        raise InputError(f"the board has the cell {bad}, but cells count from 0")
    return cells


def whole(number: int | str | None) -> str | None:
    """A number of any size, as JSON can carry it."""
    return number if number is None or isinstance(number, str) else str(operator.index(number))


def listed(value: str | Iterable[object] | None) -> str | None:
    """Words with commas between them. A mapping gives `key=value`."""
    if isinstance(value, Mapping):
        return ",".join(f"{key}={entry}" for key, entry in value.items())
    return value if value is None or isinstance(value, str) else ",".join(map(str, value))


def labels(value: str | Iterable[object] | None) -> str | None:
    """A list goes twice, since without a comma each character of a lone word would be a label."""
    return value if value is None or isinstance(value, str) else listed([*value] * 2)


def _lists(value: Any) -> Any:
    if isinstance(value, bytes | bytearray | Mapping):
        raise TypeError(f"give a text, a path, cells or an array, not {type(value).__name__}")
    return value.tolist() if hasattr(value, "tolist") else list(value)


def _entries(nested: Any, cell: Cell = ()) -> Iterable[tuple[Cell, Any]]:
    for index, item in enumerate(nested):
        item = item.tolist() if hasattr(item, "tolist") else item
        if isinstance(item, list) and len(cell) < 2:
            yield from _entries(item, (*cell, index))
        else:
            yield (*cell, index), item
