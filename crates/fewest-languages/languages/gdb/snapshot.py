"""A variable's value as JSON. It only reads memory, so none of the solution runs."""

import json
import re
import struct
from collections.abc import Iterable, Iterator
from typing import Any, Optional

import gdb
from listing import Listing

MORE = "…"
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
FORMATS = {1: "b", 2: "h", 4: "i", 8: "q"}
# What a printer makes of memory that holds no value yet, or no longer does.
UNREADABLE = (RuntimeError, ValueError, OverflowError, TypeError, StopIteration)


def template(kind: gdb.Type) -> str:
    """A type's full name, less its template arguments."""
    return re.sub(r"__cxx11::|<.*", "", kind.tag or kind.name or "")


def fields(value: gdb.Value) -> Iterator[tuple[str, gdb.Value]]:
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            yield from fields(value[field])
        elif field.name and not field.artificial and hasattr(field, "bitpos"):
            yield field.name, value[field]


class Snapshot:
    """A language adds what is particular to it in the first three methods."""

    def __init__(self, listing: Listing, elements: int, values: int) -> None:
        self.listing, self.elements, self.room = listing, elements, values

    def is_function(self, kind: gdb.Type) -> bool:
        raise NotImplementedError

    def structure(self, value: gdb.Value, kind: gdb.Type, levels: int) -> object:
        raise NotImplementedError

    def pointer(self, value: gdb.Value, target: gdb.Type, levels: int) -> object:
        return self.of(value.dereference(), levels)

    def of(self, value: gdb.Value, levels: int) -> object:
        self.room -= 1
        try:
            return self.read(value, value.type.strip_typedefs(), levels)
        except UNREADABLE:
            return "<unreadable>"

    def read(self, value: gdb.Value, kind: gdb.Type, levels: int) -> object:
        code = kind.code
        if code == gdb.TYPE_CODE_CHAR or kind.name == "char":
            return self.text(chr(int(value) % (1 << min(8 * kind.sizeof, 21))))
        if code == gdb.TYPE_CODE_INT:
            number = int(value) if kind.sizeof <= 8 else int(str(value), 0)
            return number if -(1 << 63) <= number < 1 << 64 else str(number)
        if code == gdb.TYPE_CODE_BOOL:
            return bool(value)
        if code == gdb.TYPE_CODE_FLT:
            return f"{float(value):.15g}"
        if code == gdb.TYPE_CODE_ENUM:
            return str(value).split("::")[-1]
        if code in REFERENCES:
            return self.of(value.referenced_value(), levels)
        if self.is_function(kind):
            return "<function>"
        if code == gdb.TYPE_CODE_PTR:
            target = kind.target().strip_typedefs()
            return self.pointer(value, target, levels) if int(value) else None
        if levels == 0:
            return MORE
        if code == gdb.TYPE_CODE_ARRAY and value.address is not None:
            low, high = kind.range()
            first = value.address.cast(kind.target().pointer())
            return self.array(first, high - low + 1, levels - 1)
        return self.structure(value, kind, levels - 1)

    def is_own(self, kind: gdb.Type) -> bool:
        path = template(kind).split("::")
        is_library = path[0] in ("std", "core", "alloc", "__gnu_cxx")
        return not is_library and not self.listing.types.isdisjoint(path[-2:])

    def named(self, kind: gdb.Type) -> str:
        return f"<{template(kind).split('::')[-1] or 'value'}>"

    def text(self, letters: str) -> str:
        kept = letters[: self.elements].encode(errors="replace").decode()
        self.room -= len(kept) // 8
        return kept + MORE * (len(letters) > self.elements)

    def text_at(self, address: int, length: int) -> str:
        size = min(length, 4 * self.elements + 4)
        memory = gdb.selected_inferior().read_memory(address, size) if size else b""
        return self.text(bytes(memory).decode(errors="replace"))

    def array(self, first: gdb.Value, length: int, levels: int) -> list[object]:
        """Plain numbers are read all at once, which is many times faster."""
        kind = first.type.strip_typedefs().target().strip_typedefs()
        letter = self.format(kind)
        count = max(0, min(length, self.elements, self.room))
        if not letter or not count:
            return self.sequence(
                ((first + at).dereference() for at in range(length)), levels
            )
        memory = gdb.selected_inferior().read_memory(int(first), count * kind.sizeof)
        self.room -= count
        return [*struct.unpack(f"={count}{letter}", memory), *[MORE] * (length > count)]

    def format(self, kind: gdb.Type) -> Optional[str]:
        if kind.code == gdb.TYPE_CODE_BOOL:
            return "?"
        if kind.code != gdb.TYPE_CODE_INT or kind.name == "char":
            return None
        letter = FORMATS.get(kind.sizeof)
        return letter if kind.is_signed or not letter else letter.upper()

    def sequence(self, items: Iterable[gdb.Value], levels: int) -> list[object]:
        shown: list[object] = []
        for item in items:
            if len(shown) == self.elements or self.room <= 0:
                return [*shown, MORE]
            shown.append(self.of(item, levels))
        return shown

    def mapping(self, items: Iterable[tuple[Any, gdb.Value]], levels: int) -> object:
        shown: dict[str, object] = {}
        for count, (key, item) in enumerate(items):
            if count == self.elements or self.room <= 0:
                return {**shown, MORE: MORE}
            name = key if isinstance(key, str) else self.of(key, levels)
            if not isinstance(name, str):
                name = json.dumps(name, separators=(",", ":"), ensure_ascii=False)
            shown[name] = self.of(item, levels)
        return shown

    def printed(self, value: gdb.Value, levels: int, is_hashed: bool) -> object:
        """A container, by the children that its library's pretty-printer gives."""
        printer: Any = gdb.default_visualizer(value)
        if not hasattr(printer, "children"):
            return self.named(value.type.strip_typedefs())
        children = (
            child if isinstance(child, gdb.Value) else gdb.Value(child)
            for _, child in printer.children()
        )
        if getattr(printer, "display_hint", lambda: None)() == "map":
            return self.mapping(((key, next(children)) for key in children), levels)
        shown: list[Any] = self.sequence(children, levels)
        # The order of a hashed set means nothing, and may differ from run to run.
        if is_hashed and len({type(it) for it in shown}) == 1 and MORE not in shown:
            shown.sort(key=lambda it: it if isinstance(it, int) else json.dumps(it))
        return shown
