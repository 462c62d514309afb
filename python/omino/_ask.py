"""The one way to the library: a job's name and its request go in, and an answer comes out."""

import json
import operator
import sys
import warnings
from collections.abc import Generator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from types import FrameType
from typing import Any, TypedDict

from . import _core
from ._errors import InputError, Note, Unknown, error_of, printable

Json = dict[str, Any]


class Options(TypedDict, total=False):
    """The keyword arguments that every question takes.

    Attributes:
        timeout: Raise `Unknown` after this many seconds.
        threads: Work on this many threads. The default is all cores, and no answer depends on it.
        memory: The most bytes for the tables of a search. The default is half of those free.
        image: Also draw the answer in this file: .svg, .png, or .gif to animate tilt and drop.
    """

    timeout: float | None
    threads: int | None
    memory: int | None
    image: str | PathLike[str] | None


# NumPy's integers are not Python's.
_encode = json.JSONEncoder(default=operator.index, check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


class Answer:
    """A request and, as its items are read, the rest of its answer."""

    summary: Any = None
    picture: bytes | None = None
    is_none = False

    def __init__(self, job: str, request: Json, options: Options) -> None:
        _check(options)
        self.job, self.request, self.options = job, request, options
        self.items: list[Any] = []
        self.notes: list[tuple[str, bool]] = []

    def stream(
        self, paths: Sequence[Path | None] = (), form: str | None = None, *, quiet: bool = False
    ) -> Generator[Any, None, None]:
        """Start the job, and give its items. To drop the iterator stops the job."""
        get, image = self.options.get, self.options.get("image")
        form = Path(image).suffix[1:].lower() if image else form
        request = _encode({key: it for key, it in self.request.items() if it is not None})
        limits = get("threads"), get("memory"), get("timeout")
        # No variable holds the run, so a traceback that is kept cannot keep it going.
        for kind, content in _start(self.job, request, paths, form, *limits):
            if kind == "item":
                self._warn(quiet)
                yield _decode(content)[0]
            elif kind == "summary":
                self.summary = _decode(content)[0]
            elif kind == "verdict":
                self.is_none = content == '"none"'
            elif kind == "note":
                self.notes.append(_decode(content)[0])
            elif kind == "picture":
                self.picture = content
            else:
                self._warn(quiet)
                raise error_of(json.loads(content))
        self._warn(quiet)
        if image and self.picture:
            Path(image).write_bytes(self.picture)
        elif image:
            warn(f"there is nothing to draw, so {image} was not written")

    def _warn(self, quiet: bool) -> None:
        """Pass the notes on, but for those that only explain an answer of "none"."""
        while self.notes and not quiet:
            text, suggests = self.notes.pop(0)
            explains = self.is_none and (not suggests or text in self.summary.get("remedies", ()))
            if not explains:
                warn(text)


def ask(job: str, request: Json, options: Options, *, quiet: bool = False) -> Answer:
    """The whole answer to a request."""
    answer = Answer(job, request, options)
    answer.items.extend(answer.stream(quiet=quiet))
    return answer


def ask_in_part(
    job: str, request: Json, options: Options, *, quiet: bool = False
) -> tuple[Answer, Unknown | None]:
    """As much of the answer as is known, and why that is not all."""
    answer = Answer(job, request, options)
    try:
        answer.items.extend(answer.stream(quiet=quiet))
    except Unknown as unknown:
        if answer.summary is None:
            raise
        return answer, unknown
    return answer, None


def split(settings: Mapping[str, Any], known: Any) -> tuple[Json, Options]:
    """Part keyword arguments into a request's fields, which `known` declares, and options."""
    for name in settings.keys() - known.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {name!r}")
    request = dict(settings)
    options: Any = {key: request.pop(key) for key in settings.keys() & Options.__optional_keys__}
    return request, options


def _start(*arguments: Any) -> _core.Run:
    try:
        return _core.Run(*arguments)
    except ValueError as error:
        raise InputError(printable(str(error))) from None


def _check(options: Options) -> None:
    for name, value in options.items():
        if name not in Options.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        least, most = _RANGES.get(name, (None, None))
        if value is not None and least is not None and not least <= value <= most:  # type: ignore[operator]
            raise InputError(f"`{name}` is {value}, but must be from {least} to {most}")


_RANGES = {"timeout": (0, float("inf")), "threads": (1, 1024), "memory": (2**20, sys.maxsize)}


def warn(text: str) -> None:
    """Warn at the line that called this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(printable(text), Note, stacklevel=level)
