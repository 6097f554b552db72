"""Runs the edited solutions of a search for the faulty line. See protocol.rs."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, Callable, Optional, TypeVar

Item = TypeVar("Item")
Entry = Callable[[list[Any]], object]


class OutOfFuel(BaseException):
    """Not an Exception, so that the solution's own handlers let it through."""


SHOWN_ITEMS = 16

fuel = 1 << 22
unloaded: Optional[str] = None
loaded: Optional[Entry] = None


def tick() -> bool:
    global fuel
    fuel -= 1
    if fuel < 0:
        raise OutOfFuel
    return True


def ticking(items: Iterable[Item]) -> Iterator[Item]:
    global fuel
    for item in items:
        fuel -= 1
        if fuel < 0:
            raise OutOfFuel
        yield item


def names(reply: Callable[[str], None]) -> dict[str, object]:
    """What an edited or an observed solution calls."""

    def see(site: int, value: Item) -> Item:
        length, text = 0, "?"
        if isinstance(value, (list, tuple, str, deque, range)):
            length = len(value)
        if isinstance(value, (int, float, list, tuple, str)) and length <= SHOWN_ITEMS:
            text = repr(value)
        reply(f"event trace {site} {length} {text:.101}")
        return value

    return {"fewest_tick": tick, "fewest_ticking": ticking, "fewest_see": see}


def choose(words: Iterator[int]) -> None:
    global fuel, unloaded
    fuel = next(words)
    unloaded = bytes(words).decode() or unloaded


def follow(first: Entry, load: Callable[[str], Optional[Entry]]) -> Entry:
    """An entry point that calls whichever source was chosen last."""
    global loaded
    loaded = first

    def call(arguments: list[Any]) -> object:
        global loaded, unloaded
        if unloaded:
            loaded = load(unloaded)
            unloaded = None
        return loaded and loaded(arguments)

    return call
