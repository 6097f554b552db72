"""Fewest moves, shortest routes and the number of routes for three puzzles.

`chutes` is Snakes and Ladders, `value_jumps` is Jump Game IV, and `range_jumps`
is Jump Game II.

>>> import fewest
>>> fewest.range_jumps.min_jumps([2, 3, 1, 1, 4])
2
>>> [board] = fewest.read("chutes", "4 -> 14", tiles=30, die=4)
>>> board.moves(), board.route()
(5, [1, 14, 18, 22, 26, 30])
"""

from . import _native, chutes, range_jumps, value_jumps
from ._errors import Error, ReadingWarning
from ._puzzle import Puzzle, Route
from ._read import read

__all__ = [
    "Error",
    "Puzzle",
    "ReadingWarning",
    "Route",
    "chutes",
    "range_jumps",
    "read",
    "value_jumps",
]
__version__: str = _native.VERSION
