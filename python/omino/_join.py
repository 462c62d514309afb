"""The whole count or list, from the files that the command's shards wrote."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NoReturn

from . import _inputs
from ._ask import Options, ask
from ._errors import InputError
from ._inputs import Text
from ._records import load
from ._solutions import Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Joined:
    """The `distinct` and `total` counts, or the `solutions`. What the shards lack is None."""

    distinct: int | None = None
    total: int | None = None
    solutions: list[Solution] | None = field(default=None, repr=False)


class _JoinedSolution(Solution):
    def _question(self) -> NoReturn:
        raise InputError("a shard does not hold its puzzle, so its solutions have no picture")


def join(*shards: Text, **options: Unpack[Options]) -> Joined:
    """Add up the counts, or join the lists, that `omino pack --shard K/N --json` wrote.

    Raises:
        InputError: If a shard is missing, doubled, damaged, or from another puzzle or question.
    """
    if not shards:
        raise InputError("there are no shards to join")
    answer = ask("pack", {"join": [_inputs.text(it, "a shard") for it in shards]}, options)
    if "list" in answer.summary:
        return Joined(solutions=[_JoinedSolution(it) for it in answer.items])
    return load(Joined, answer.summary)
