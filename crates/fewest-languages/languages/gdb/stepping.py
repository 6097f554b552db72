"""Stops the harness at each of the solution's lines. ../recording.rs has the events.

Every address in the solution's line table has a breakpoint, so no library is entered.
"""

import contextlib
import json
import os
import re
import signal
import threading
import time
from collections.abc import Iterator
from typing import Literal, NamedTuple, Optional, Protocol

import gdb
from listing import Listing
from scope import Calls, is_own, is_own_function, own_frame
from snapshot import Snapshot

with open("trace-limits.txt") as file:
    STEPS, BYTES, MILLISECONDS, ELEMENTS, VALUES, NESTING, WAIT, SAMPLED = map(
        int, file.read().split()
    )

SETTINGS = (
    "breakpoint always-inserted on",
    "debuginfod enabled off",
    "disable-randomization off",
    "max-value-size 16777216",
    "print frame-arguments none",
    "print thread-events off",
    "startup-with-shell off",
)


class Language(Protocol):
    listing: Listing
    # A function of the harness's that runs just before the call.
    before_call: str

    def function_name(self, symbol: gdb.Symbol) -> str: ...
    def snapshot(self, elements: int, values: int) -> Snapshot: ...
    def variables(
        self, symbol: gdb.Symbol, value: gdb.Value, line: int, lines_run: list[int]
    ) -> Iterator[tuple[str, gdb.Value]]:
        """What to show for a symbol, which is nothing until it has a value."""


class Place(NamedTuple):
    address: int
    line: int
    function: str
    kind: Literal["entry", "arguments", "line"]


class Stop(gdb.Breakpoint):
    def __init__(self, place: Place, tracer: "Tracer") -> None:
        super().__init__(f"*{place.address:#x}")
        self.place, self.tracer = place, tracer

    def stop(self) -> bool:
        return self.tracer.arrive(self.place)


def send(event: object) -> int:
    text = f"event trace {json.dumps(event, separators=(',', ':'))}\0"
    with open(os.environ["FEWEST_REPLIES"], "w") as replies:
        return replies.write(text)


def symtabs(listing: Listing) -> list[gdb.Symtab]:
    for line in range(len(listing.lines)):
        with contextlib.suppress(gdb.error):
            places = gdb.decode_line(f"{listing.name}:{line + 1}")[1] or ()
            return [place.symtab for place in places[:1]]
    return []


def function_at(address: int) -> Optional[gdb.Block]:
    """The function whose code this is, and not one that was inlined there."""
    found, block = None, gdb.block_for_pc(address)
    while block and not block.is_static and not block.is_global:
        if block.function and block.start <= address < block.end:
            found = block
        block = block.superblock
    return found


def arguments_known(start: int, first_line: int) -> set[int]:
    """Where, before its first line, a function has an argument that moves about."""
    scope = gdb.execute(f"info scope *{start:#x}", to_string=True)
    ranges = (int(it, 16) for it in re.findall(r"Range (0x\w+)-", scope))
    return {address for address in ranges if start <= address < first_line}


def places(language: Language, symtab: gdb.Symtab) -> Iterator[Place]:
    listing = language.listing
    functions: dict[int, dict[int, int]] = {}
    for entry in symtab.linetable():
        if entry.line and (block := function_at(entry.pc)):
            functions.setdefault(block.start, {})[entry.pc] = entry.line
    for start, lines in functions.items():
        block = function_at(start)
        if (
            not block
            or not block.function
            or not is_own_function(block.function, listing)
        ):
            continue
        name, header = language.function_name(block.function), lines.pop(start, 0)
        if listing.is_generated(name, header):
            continue
        # A constant that ends a Rust function has no code but the closing brace's.
        end = max(lines.values(), default=header)
        if (tail := listing.tail_before(end)) and tail not in lines.values():
            lines = {at: tail if line == end else line for at, line in lines.items()}
        # The header's line sets the call up, unless it is all that there is.
        steps = {at: line for at, line in lines.items() if listing.is_step(line)}
        body = {at: line for at, line in steps.items() if line != header} or steps
        if body:
            yield Place(start, header, name, "entry")
            for address in arguments_known(start, min(body)):
                yield Place(address, header, name, "arguments")
        for address, line in body.items():
            yield Place(address, line, name, "line")


class Tracer:
    def __init__(self, language: Language) -> None:
        self.language, self.calls = language, Calls(language.listing)
        self.globals: list[gdb.Symbol] = []
        self.steps = self.bytes = 0
        self.deadline = time.monotonic() + MILLISECONDS / 1000
        self.is_capped = False
        self.sample: list[int] = []

    def arm(self) -> None:
        listing = self.language.listing
        for symtab in symtabs(listing):
            for place in places(self.language, symtab):
                Stop(place, self)
            for block in (symtab.global_block(), symtab.static_block()):
                self.globals += (
                    it for it in block if it.is_variable and is_own(it.symtab, listing)
                )
        self.globals.sort(key=lambda it: it.line)

    def arrive(self, place: Place) -> bool:
        """Returns whether to stop, which it does once, at the cap."""
        if self.is_capped:
            self.sample += [place.line] if place.kind == "line" else []
            if len(self.sample) == SAMPLED:
                send({"circling": self.sample})
            return False
        frame = own_frame(gdb.newest_frame(), self.language.listing)
        if frame and place.kind == "entry":
            self.calls.enter(frame)
        elif frame and place.kind == "arguments":
            self.calls.current(frame).find_arguments(frame)
        elif frame:
            call = self.calls.current(frame)
            starts_call = not call.line
            if call.is_new_step(place.line, place.address):
                is_late = time.monotonic() > self.deadline
                if self.steps == STEPS or self.bytes > BYTES or is_late:
                    return True
                self.bytes += send(self.step(place, frame, starts_call))
                self.steps += 1
        return False

    def step(self, place: Place, frame: gdb.Frame, starts_call: bool) -> object:
        language, stack = self.language, self.calls.stack
        own: dict[str, object] = {}
        shared: dict[str, object] = {}
        symbols = [(*local, own) for local in stack[-1].locals(frame)]
        symbols += [(it, [], shared) for it in self.globals]
        for symbol, lines_run, shown in symbols:
            with contextlib.suppress(gdb.error):
                value = stack[-1].value(symbol, frame)
                for name, it in language.variables(
                    symbol, value, place.line, lines_run
                ):
                    snapshot = language.snapshot(ELEMENTS, VALUES)
                    if not snapshot.is_function(it.type):
                        shown[name] = snapshot.of(it, NESTING)
        fields_last = sorted(own.items(), key=lambda pair: "." in pair[0])
        variables = [*fields_last, *shared.items()]
        depth = len(stack) - 1
        return {"step": [place.line, place.function, depth, starts_call, variables]}


def leave(event: gdb.Event) -> None:
    """Ends gdb as the harness ended, since gdb's is the exit that the judge sees."""
    if isinstance(event, gdb.ExitedEvent) and hasattr(event, "exit_code"):
        os._exit(event.exit_code)
    if isinstance(event, gdb.SignalEvent) and event.stop_signal != "SIGINT":
        number = signal.Signals[event.stop_signal]
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)


def run(language: Language) -> None:
    for setting in SETTINGS:
        with contextlib.suppress(gdb.error):  # Not every build has them all.
            gdb.execute(f"set {setting}")
    gdb.events.stop.connect(leave)
    gdb.events.exited.connect(leave)
    gdb.Breakpoint(language.before_call, temporary=True)
    # The harness excuses some drivers that end in one of these as the file loads.
    faults = "SIGSEGV SIGABRT SIGFPE SIGILL"
    gdb.execute(f"handle {faults} nostop noprint", to_string=True)
    gdb.execute("run")
    gdb.execute(f"handle {faults} stop", to_string=True)
    tracer = Tracer(language)
    tracer.arm()
    gdb.execute("continue")

    # It has stopped at a cap, or at a step that could not be read.
    tracer.is_capped = True
    send("capped")
    gdb.execute("disable")
    interruption = (gdb.selected_inferior().pid, signal.SIGINT)
    threading.Timer(WAIT / 1000, os.kill, interruption).start()
    gdb.execute("continue")
    gdb.execute("enable")
    gdb.execute("continue")
