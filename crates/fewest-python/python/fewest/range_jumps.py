"""Jumps within a reach (Jump Game II).

Start at index 0 and finish at the last. From index i, a move goes forward by
1 to reaches[i].
"""

from __future__ import annotations

from . import _native
from ._puzzle import Puzzle
from ._types import Integers

__all__ = ["Reaches", "min_jumps"]


def min_jumps(reaches: Integers) -> int | None:
    """The fewest jumps, or None where there is no route.

    Raises `fewest.Error` for no reaches, or one that is no unsigned 32-bit integer.

    >>> min_jumps([2, 3, 1, 1, 4]), min_jumps([1, 0, 1])
    (2, None)
    """
    return _native.min_range_jumps(reaches)


class Reaches(Puzzle):
    """An array of reaches, for routes and counts.

    >>> list(Reaches([2, 2, 1, 0]).routes())
    [[0, 1, 3], [0, 2, 3]]
    """

    def __init__(self, reaches: Integers) -> None:
        super().__init__(_native.Puzzle(reaches, _native.Rules("range-jumps")))
