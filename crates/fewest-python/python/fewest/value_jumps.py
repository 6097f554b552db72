"""Jumps between equal values (Jump Game IV).

Start at index 0 and finish at the last. A move steps to a neighbour, or jumps to
any index that holds the same value.
"""

from __future__ import annotations

from typing import Literal

from . import _native
from ._puzzle import Puzzle
from ._types import Integers

__all__ = ["Values", "min_jumps"]


def min_jumps(values: Integers) -> int | None:
    """The fewest moves. Steps always lead to the goal, so it is never None.

    Raises `fewest.Error` for no values, or one that is no signed 32-bit integer.

    >>> min_jumps([4, 8, 1, 4, 2])
    2
    """
    return _native.min_value_jumps(values)


class Values(Puzzle):
    """An array with its rules, for routes and counts.

    With `link="multiple"`, a jump may land on any multiple of the value that it
    leaves. With `steps=False`, there are only jumps.

    >>> Values([2, 5, 7, 6], link="multiple").route()
    [0, 3]
    """

    def __init__(
        self,
        values: Integers,
        *,
        link: Literal["equal", "multiple"] = "equal",
        steps: bool = True,
    ) -> None:
        rules = _native.Rules("value-jumps", link=link, steps=steps)
        super().__init__(_native.Puzzle(values, rules))
