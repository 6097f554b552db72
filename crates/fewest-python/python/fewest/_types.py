"""What may be passed as numbers."""

from collections.abc import Sequence
from typing import Any, Protocol, SupportsIndex, Union


class Array(Protocol):
    """A NumPy array, or anything that NumPy takes for one, such as a pandas column."""

    def __array__(self) -> Any: ...


Integers = Union[Sequence[SupportsIndex], Array]
Grid = Union[Sequence[Integers], Array]
