"""A variable's value as JSON. None of the solution's own code runs for it.

So types are asked with `type`, and containers are read by their base class's methods.
"""

import array
import contextlib
import itertools
import json
import math
import queue
import types
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

MORE = "…"
SEQUENCES: tuple[Any, ...] = (list, tuple, deque, set, frozenset, bytearray, bytes)
SEQUENCES += (array.array, type({}.keys()), type({}.values()), type({}.items()))
DESCRIPTORS = (property, staticmethod, classmethod, types.MemberDescriptorType)


def package(kind: type) -> str:
    return str(kind.__module__).split(".")[0]


def is_own(value: object) -> bool:
    return package(type(value)) == "solution"


def is_data(value: object) -> bool:
    kind = type(value)
    is_code = callable(value) or issubclass(kind, (types.ModuleType, *DESCRIPTORS))
    return not is_code and package(kind) not in ("typing", "functools")


def fields(value: object, shared: bool = False) -> Iterator[tuple[str, object]]:
    """An object's own attributes, and with `shared` those of its class as well."""
    found: dict[str, object] = {}
    for kind in reversed(type(value).__mro__):
        for name, member in vars(kind).items() if package(kind) == "solution" else ():
            if name.startswith(("__", "_abc_")):
                continue
            if type(member) is types.MemberDescriptorType:
                with contextlib.suppress(AttributeError):  # A slot may be empty.
                    found[name] = member.__get__(value)
            elif shared:
                found[name] = member
    with contextlib.suppress(AttributeError):
        found.update(object.__getattribute__(value, "__dict__"))
    return ((str(name), it) for name, it in found.items() if is_data(it))


class Snapshot:
    def __init__(self, elements: int, values: int) -> None:
        self.elements, self.room = elements, values

    def of(self, value: Any, levels: int) -> object:
        self.room -= 1
        kind = type(value)
        if value is None or kind is bool:
            return value
        if issubclass(kind, int):
            return self.integer(int.__index__(value))
        if issubclass(kind, str):
            return self.text(str.__getitem__(value, slice(self.elements + 1)))
        if issubclass(kind, float):
            return float.__repr__(value)
        if kind in (range, complex):
            return self.text(repr(value))
        if levels == 0:
            return MORE
        try:
            return self.container(value, levels - 1)
        except Exception:  # It may be half made, or changing in another thread.
            return f"<{kind.__name__}>"

    def container(self, value: Any, levels: int) -> object:
        kind = type(value)
        for base in SEQUENCES:
            if issubclass(kind, base):
                return self.sequence(base.__iter__(value), levels)
        if issubclass(kind, OrderedDict):
            return self.mapping(OrderedDict.items(value), levels)
        if issubclass(kind, dict):
            return self.mapping(dict.items(value), levels)
        if issubclass(kind, queue.Queue):
            return self.of(object.__getattribute__(value, "queue"), levels + 1)
        if package(kind) == "sortedcontainers":
            return self.sequence(value, levels)
        if package(kind) == "numpy" and value.ndim == 0:
            return self.of(value.item(), levels)
        if package(kind) == "numpy" and kind.__name__ == "ndarray":
            return self.sequence(value, levels)
        if is_own(value) and "_name_" in dict(fields(value)):  # A member of an Enum.
            return self.of(dict(fields(value))["_name_"], levels)
        if is_own(value):
            return self.mapping(fields(value), levels)
        return f"<{kind.__name__}>"

    def integer(self, value: int) -> object:
        bits = value.bit_length()
        if bits < 64:
            return value
        return str(value) if bits < self.elements else f"<an integer of {bits} bits>"

    def text(self, value: str) -> str:
        value = value.encode(errors="replace").decode()
        self.room -= len(value) // 8
        return value[: self.elements] + MORE * (len(value) > self.elements)

    def weight(self, items: Sequence[Any], levels: int) -> float:
        """The room that they take, or infinity unless each is shown as it is.

        To ask about a whole level at once is far quicker than to take each in turn.
        """
        kinds = set(map(type, items))
        if kinds <= {int, bool}:
            is_plain = not items or -(1 << 63) < min(items) <= max(items) < 1 << 63
            return len(items) if is_plain else math.inf
        if kinds == {str}:
            is_plain = max(map(len, items)) < 8 and "".join(items).isascii()
            return len(items) if is_plain else math.inf
        if kinds <= {list, tuple}:
            if levels == 0 or max(map(len, items)) > self.elements:
                return math.inf
            if sum(map(len, items)) > self.room:
                return math.inf
            inner = list(itertools.chain.from_iterable(items))
            return len(items) + self.weight(inner, levels - 1)
        if not kinds <= {int, bool, str, list, tuple}:
            return math.inf
        alike = ([it for it in items if type(it) is kind] for kind in kinds)
        return sum(self.weight(part, levels) for part in alike)

    def sequence(self, items: Iterable[object], levels: int) -> list[object]:
        head = list(itertools.islice(items, self.elements + 1))
        kept = head[: min(self.elements, max(self.room, 0))]
        weight = self.weight(kept, levels)
        if weight <= self.room:
            self.room -= int(weight)
            return kept + [MORE] * (len(head) > len(kept))
        shown: list[object] = []
        for item in head:
            if len(shown) == self.elements or self.room <= 0:
                return [*shown, MORE]
            shown.append(self.of(item, levels))
        return shown

    def mapping(self, items: Iterable[tuple[object, object]], levels: int) -> object:
        head = list(itertools.islice(items, self.elements + 1))
        kept = head[: min(self.elements, max(self.room // 2, 0))]
        keys, cells = zip(*kept) if kept else ((), ())
        # JSON has no key that is a tuple.
        weight = self.weight(keys, 0) + self.weight(cells, levels)
        if weight <= self.room and (kept or not head):
            self.room -= int(weight)
            return dict(kept + [(MORE, MORE)] * (len(head) > len(kept)))
        shown: dict[str, object] = {}
        for key, item in head:
            if len(shown) == self.elements or self.room <= 0:
                return {**shown, MORE: MORE}
            name = self.of(key, levels)
            if not isinstance(name, str):
                name = json.dumps(name, separators=(",", ":"), ensure_ascii=False)
            shown[name] = self.of(item, levels)
        return shown
