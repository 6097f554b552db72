"""The chute board (Snakes and Ladders).

Start on tile 1 and finish on the last. A turn advances 1 to 6 tiles, and then
takes that tile's chute if it has one.

A grid is square, with its top row first. Tile 1 is at the bottom left, and the rows
run in turns to the right and to the left. A cell holds -1, or where its chute ends.
"""

from __future__ import annotations

from . import _native
from ._puzzle import Puzzle
from ._types import Grid

__all__ = ["Board", "fewest_rolls"]


def fewest_rolls(grid: Grid) -> int | None:
    """The fewest rolls, or None where there is no route.

    Raises `fewest.Error` for a grid that is not square, or a cell that is no tile.

    >>> fewest_rolls([[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]])
    1
    """
    return _native.fewest_rolls(grid)


class Board(Puzzle):
    """A grid with its rules, for routes and counts.

    A turn advances 1 to `die` tiles. With `off_board`, the start is before tile 1.

    >>> Board([[-1, -1], [-1, -1]], die=2).route().rolls
    [1, 2]
    """

    def __init__(self, grid: Grid, *, die: int = 6, off_board: bool = False) -> None:
        rules = _native.Rules("chutes", die=die, off_board=off_board)
        super().__init__(_native.Puzzle(grid, rules))
