"""Text as puzzles."""

from __future__ import annotations

import os
import warnings
from pathlib import Path
from typing import Literal

from . import _native
from ._errors import Error, ReadingWarning
from ._puzzle import Puzzle


def read(
    puzzle: str,
    text: str | bytes | os.PathLike[str],
    *,
    tiles: int | None = None,
    format: str | None = None,
    header: bool = False,
    die: int | None = None,
    off_board: bool = False,
    link: Literal["equal", "multiple"] | None = None,
    steps: bool = True,
) -> list[Puzzle]:
    """One puzzle for each case of a text, in any form that `fewest solve` reads.

    Args:
        puzzle: "chutes", "value-jumps" or "range-jumps".
        text: The text itself, a file's bytes, or a `pathlib.Path`.
        tiles: Read a list of chutes such as "4 -> 14", on a board of this size.
        format: The layout, where the text alone does not settle it.
        header: Leave out the first line, even if it is a number.
        die: For chutes: advance 1 to this many tiles a turn, in place of 6.
        off_board: For chutes: start before tile 1, as the boxed game does.
        link: For value-jumps: "multiple" also jumps to multiples of a value.
        steps: For value-jumps: False forbids steps to i-1 and i+1.

    Raises:
        Error: At the first bad case, with its line and column. A text with two
            likely readings is bad, unless neither has a route.

    Warns:
        ReadingWarning: Where something is left out that may have been data.

    >>> [case.moves() for case in read("range-jumps", "[2,3,1,1,4] [0,1]")]
    [2, None]
    """
    rules = _native.Rules(puzzle, die=die, off_board=off_board, link=link, steps=steps)
    cases, notes = _native.read(_bytes_of(text), rules, tiles, format, header)
    for note in notes:
        warnings.warn(note, ReadingWarning, stacklevel=2)
    return [Puzzle(case) for case in cases]


def _bytes_of(text: object) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="surrogatepass")
    if isinstance(text, os.PathLike):
        return Path(text).read_bytes()
    if isinstance(text, bytes):
        return text
    raise Error(
        f"text is of type {type(text).__name__}; give a str, bytes or a Path, or pass "
        "numbers to chutes.Board, value_jumps.Values or range_jumps.Reaches"
    )
