"""Tells of the lines that the judge has asked for. recording.rs has the events."""

import json
import symtable
import sys
import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, Optional

from fewest_values import MORE, Snapshot, fields, is_data, is_own

Entry = Callable[[list[Any]], object]

PLAN: list[int] = []

# A snapshot shares plain lists with the solution, whose other threads may add to them.
ENCODER = json.JSONEncoder(separators=(",", ":"), default=lambda _: MORE)

# A comprehension is one step of the function that it is in.
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


def defined_globals(source: str) -> list[str]:
    with open(source, encoding="utf-8") as file:
        symbols = symtable.symtable(file.read(), source, "exec").get_symbols()
    return [
        it.get_name() for it in symbols if it.is_assigned() or it.is_declared_global()
    ]


class Tracer:
    def __init__(self, source: str, reply: Callable[[str], None]) -> None:
        self.source, self.reply = source, reply
        self.globals = defined_globals(source)
        _, _, self.elements, self.values, self.nesting, *wanted = PLAN
        self.wanted, self.count = set(wanted), 0
        self.entered: Optional[FrameType] = None

    def is_traced(self, frame: FrameType) -> bool:
        code = frame.f_code
        return code.co_filename == self.source and code.co_name not in COMPREHENSIONS

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if not self.is_traced(frame):
            return None
        self.entered = frame
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line" and frame.f_lineno:
            if self.count in self.wanted:
                self.step(frame)
            self.count += 1
            self.entered = None
        return self.on_line

    def step(self, frame: FrameType) -> None:
        variables = {
            name: Snapshot(self.elements, self.values).of(value, self.nesting)
            for name, value in self.variables(frame)
            if is_data(value) and not name.startswith((".", "__"))
        }
        depth, caller = 0, frame.f_back
        while caller:
            depth, caller = depth + self.is_traced(caller), caller.f_back
        site = [frame.f_lineno, frame.f_code.co_name, list(variables)]
        event = [self.count, site, depth, self.entered is frame, *variables.values()]
        self.reply(f"event trace {ENCODER.encode(event)}")

    def variables(self, frame: FrameType) -> Iterator[tuple[str, object]]:
        code, names = frame.f_code, dict(frame.f_locals)
        own = names.pop("self") if is_own(names.get("self")) else None
        yield from names.items()
        if own is not None:
            yield from ((f"self.{name}", it) for name, it in fields(own, shared=True))
        hidden = code.co_varnames + code.co_cellvars + code.co_freevars
        for name in self.globals:
            if name in frame.f_globals and name not in hidden:
                yield name, frame.f_globals[name]


def follow(entry: Entry, source: str, reply: Callable[[str], None]) -> Entry:
    def call(arguments: list[Any]) -> object:
        if PLAN:
            tracer = Tracer(source, reply)
            threading.settrace(tracer.on_call)
            sys.settrace(tracer.on_call)
        try:
            return entry(arguments)
        finally:
            sys.settrace(None)

    return call
