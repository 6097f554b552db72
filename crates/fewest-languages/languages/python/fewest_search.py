"""Runs the edited solutions of a search for the faulty line. See protocol.rs."""

from collections.abc import Iterable, Iterator
from typing import Any, Callable, Optional, TypeVar

Item = TypeVar("Item")
Entry = Callable[[list[Any]], object]


class OutOfFuel(BaseException):
    """Not an Exception, so that the solution's own handlers let it through."""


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


NAMES: dict[str, object] = {"fewest_tick": tick, "fewest_ticking": ticking}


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
