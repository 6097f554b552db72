"""When a variable of C or C++ starts to hold a value."""

import re

import gdb
from listing import Listing
from snapshot import template


def has_value(
    listing: Listing, symbol: gdb.Symbol, line: int, lines_run: list[int]
) -> bool:
    """A local is in scope from the start of its block, long before it is made."""
    if symbol.is_argument or not symbol.needs_frame:
        return True
    found = listing.find(symbol.name, symbol.line)
    if not found:
        return True  # A capture, or the work of a macro.
    before, after = found
    if line <= symbol.line + after.count("\n"):
        is_counter = re.search(r"\bfor\s*\([^;]*$", before) and after.endswith(";")
        return bool(is_counter and symbol.line in lines_run)
    kind = symbol.type.strip_typedefs() if symbol.type else None
    while kind and kind.code == gdb.TYPE_CODE_ARRAY:
        kind = kind.target().strip_typedefs()
    is_bare = re.match(r"\s*(\[[^=;]*\]\s*)?[,;]", after) and "[" not in before[-20:]
    is_made = (
        kind and template(kind).startswith("std::") and "array" not in template(kind)
    )
    if not is_bare or is_made or symbol.addr_class == gdb.SYMBOL_LOC_STATIC:
        return True
    # It is garbage until a later statement uses it.
    later = (it for it in lines_run if it > symbol.line)
    is_used = re.search(
        rf"\b{symbol.name}\b", listing.text(symbol.line)[len(before) + 1 :]
    )
    return bool(is_used) or any(listing.mentions(symbol.name, it) for it in later)
