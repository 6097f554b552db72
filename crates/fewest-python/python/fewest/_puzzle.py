"""The questions that every puzzle answers."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator
from itertools import starmap

from . import _native


class Route(list[int]):
    """The positions from the start to the goal: tiles from 1, or indices from 0.

    A board's route has the tile that each turn ends on, after its chute.
    """

    rolls: list[int] | None
    """On a board, the roll of each turn. Two routes may differ in these alone."""

    def __init__(self, path: Iterable[int], rolls: list[int] | None = None) -> None:
        super().__init__(path)
        self.rolls = rolls


class Puzzle:
    """A valid puzzle with its rules. In a notebook it shows as an animated search.

    Get one from `fewest.read`, or as `chutes.Board`, `value_jumps.Values` or
    `range_jumps.Reaches`. It holds its own copy of the numbers.
    """

    def __init__(self, puzzle: _native.Puzzle) -> None:
        self._puzzle = puzzle

    def moves(self) -> int | None:
        """The fewest moves, or None where the goal cannot be reached."""
        return self._puzzle.moves()

    def route(self) -> Route | None:
        """One shortest route, or None. A later version may choose another."""
        parts = self._puzzle.route()
        return None if parts is None else Route(*parts)

    def count(self, modulo: int | None = None) -> int:
        """The exact number of shortest routes, or its remainder by `modulo`.

        The remainder is quick however large the count is.

        >>> from fewest.range_jumps import Reaches
        >>> Reaches([3] * 3003).count(), Reaches([3] * 3003).count(modulo=1000)
        (1001, 1)
        """
        if modulo is None:
            return int.from_bytes(self._puzzle.count(), "little")
        return self._puzzle.count_modulo(modulo)

    def routes(self) -> Iterator[Route]:
        """Every shortest route, lazily, in dictionary order of indices or of rolls."""
        return starmap(Route, self._puzzle.routes())

    def __repr__(self) -> str:
        return f"<{self._puzzle.name()} puzzle of size {self._puzzle.positions()}>"

    def _repr_html_(self) -> str | None:
        page = self._puzzle.page()
        if page is None:
            return None
        # A frame keeps the player's styles and keys apart from the notebook's.
        return (
            f'<div><iframe title="{self._puzzle.name()} player" '
            'sandbox="allow-scripts allow-downloads" '
            'style="width: 100%; height: 720px; border: 0" '
            f'srcdoc="{html.escape(page)}"></iframe></div>'
        )
