"""The calls under way, and the variables that one of them can see."""

import contextlib
from collections.abc import Iterator
from typing import Optional

import gdb
from listing import Listing


class Call:
    """One call of one of the solution's functions."""

    def __init__(self, stack: int) -> None:
        self.stack = stack
        self.line = 0
        # Where it has stopped since it came to that line.
        self.addresses: set[int] = set()
        # For each variable in scope, by name and line: the lines run since it came in,
        # each once, the latest last.
        self.lines_run: dict[tuple[str, int], list[int]] = {}
        self.argument_addresses: dict[str, gdb.Value] = {}

    def find_arguments(self, frame: gdb.Frame) -> None:
        """rustc may lose track of an argument between here and the first line."""
        for symbol in (it for block in blocks(frame) for it in block if it.is_argument):
            with contextlib.suppress(gdb.error):
                if (address := symbol.value(frame).address) is not None:
                    self.argument_addresses[symbol.name] = address

    def value(self, symbol: gdb.Symbol, frame: gdb.Frame) -> gdb.Value:
        value = symbol.value(frame)
        address = self.argument_addresses.get(symbol.name)
        if symbol.is_argument and address is not None and value.is_optimized_out:
            return address.dereference()
        return value

    def is_new_step(self, line: int, address: int) -> bool:
        """A line has many addresses. It is run again when one of them comes round."""
        is_new = line != self.line or address in self.addresses
        if is_new:
            for lines in self.lines_run.values():
                lines[:] = [*(it for it in lines if it != self.line), self.line]
            self.line, self.addresses = line, set()
        self.addresses.add(address)
        return is_new

    def locals(self, frame: gdb.Frame) -> list[tuple[gdb.Symbol, list[int]]]:
        """Those in scope, outermost first, each with the lines run since it came in."""
        found: dict[tuple[str, int], gdb.Symbol] = {}
        for block in reversed(list(blocks(frame))):
            symbols = [it for it in block if it.is_variable or it.is_argument]
            for symbol in sorted(symbols, key=lambda it: (not it.is_argument, it.line)):
                found[symbol.name, symbol.line] = symbol
        self.lines_run = {key: self.lines_run.get(key, []) for key in found}
        return [(symbol, self.lines_run[key]) for key, symbol in found.items()]


def blocks(frame: gdb.Frame) -> Iterator[gdb.Block]:
    block: Optional[gdb.Block] = frame.block()
    while block:
        yield block
        block = None if block.function else block.superblock


def is_own(symtab: Optional[gdb.Symtab], listing: Listing) -> bool:
    return bool(symtab and symtab.filename.split("/")[-1] == listing.name)


def is_own_function(function: Optional[gdb.Symbol], listing: Listing) -> bool:
    if not function:
        return False
    if function.line:
        return is_own(function.symtab, listing)
    # g++ does not say where a lambda is declared, so its code has to tell.
    start = int(function.value().address or 0)
    return is_own(gdb.find_pc_line(start).symtab, listing)


def own_frame(frame: Optional[gdb.Frame], listing: Listing) -> Optional[gdb.Frame]:
    """The solution's innermost frame, from this one outwards."""
    while frame and not is_own_function(frame.function(), listing):
        frame = frame.older()
    return frame


def stack_pointer(frame: gdb.Frame) -> int:
    """The caller's, which stays the same for the whole of a call."""
    return int((frame.older() or frame).read_register("sp"))


class Calls:
    """Walking the whole stack at every step would be slow, so it is kept here."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.stack: list[Call] = []

    def enter(self, frame: gdb.Frame) -> None:
        caller = own_frame(frame.older(), self.listing)
        limit = stack_pointer(caller) if caller else float("inf")
        self.stack = [call for call in self.stack if call.stack >= limit]
        self.stack.append(Call(stack_pointer(frame)))

    def current(self, frame: gdb.Frame) -> Call:
        pointer = stack_pointer(frame)
        while self.stack and self.stack[-1].stack < pointer:
            self.stack.pop()
        if not self.stack or self.stack[-1].stack != pointer:
            self.stack.append(Call(pointer))
        return self.stack[-1]
