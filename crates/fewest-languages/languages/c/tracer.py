"""How gdb reads C variables. src/trace/gdb/ does the stepping."""

import struct
from collections.abc import Iterator
from typing import Optional

import gdb
import stepping
from declarations import has_value
from listing import Listing
from snapshot import Snapshot, fields

LISTING = Listing("solution.c")
BLOCK = struct.Struct("PN")


def bytes_from(address: int) -> Optional[int]:
    """How much of its block lies from this address on, if it came from `malloc`."""
    count = int(gdb.parse_and_eval("fewest_block_count"))
    table = int(gdb.parse_and_eval("&fewest_blocks"))
    memory = gdb.selected_inferior().read_memory(table, count * BLOCK.size or 1)
    for start, size in BLOCK.iter_unpack(bytes(memory)[: count * BLOCK.size]):
        if start <= address < start + max(size, 1):
            return int(start + size - address)
    return None


class Values(Snapshot):
    def is_function(self, kind: gdb.Type) -> bool:
        kind = kind.strip_typedefs()
        if kind.code == gdb.TYPE_CODE_PTR:
            kind = kind.target().strip_typedefs()
        return kind.code == gdb.TYPE_CODE_FUNC

    def pointer(self, value: gdb.Value, target: gdb.Type, levels: int) -> object:
        size = bytes_from(int(value))
        if target.name == "char":
            letters = value.string(errors="replace", length=size or -1)
            return self.text(letters.split("\0")[0])
        if target.code == gdb.TYPE_CODE_VOID or levels == 0:
            return "<pointer>"
        count = None if size is None else size // max(target.sizeof, 1)
        if target.code == gdb.TYPE_CODE_STRUCT and count in (None, 1):
            return self.of(value.dereference(), levels)
        return "<pointer>" if count is None else self.array(value, count, levels - 1)

    def structure(self, value: gdb.Value, kind: gdb.Type, levels: int) -> object:
        # The handle is uthash's own bookkeeping.
        return self.mapping((it for it in fields(value) if it[0] != "hh"), levels)


class C:
    listing = LISTING
    before_call = "fewest_start_clock"

    def function_name(self, symbol: gdb.Symbol) -> str:
        return symbol.name

    def snapshot(self, elements: int, values: int) -> Snapshot:
        return Values(LISTING, elements, values)

    def variables(
        self, symbol: gdb.Symbol, value: gdb.Value, line: int, lines_run: list[int]
    ) -> Iterator[tuple[str, gdb.Value]]:
        is_own = not symbol.name.startswith(("_", "fewest_"))
        if is_own and has_value(LISTING, symbol, line, lines_run):
            yield symbol.name, value


stepping.run(C())
