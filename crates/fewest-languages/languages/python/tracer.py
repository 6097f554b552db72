"""Runs the harness, and tells of each line. recording.rs has the events."""

import json
import symtable
import sys
import threading
import time
from collections.abc import Iterator
from types import FrameType
from typing import Any, Optional

import harness
from trace_values import Snapshot, fields, is_data, is_own

with open("trace-limits.txt") as file:
    STEPS, BYTES, MILLISECONDS, ELEMENTS, VALUES, NESTING, WAIT, SAMPLED = map(
        int, file.read().split()
    )

# A comprehension is one step of the function that it is in.
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


def is_traced(frame: FrameType) -> bool:
    code = frame.f_code
    return code.co_filename == harness.SOURCE and code.co_name not in COMPREHENSIONS


def depth(frame: FrameType) -> int:
    count, caller = 0, frame.f_back
    while caller:
        count, caller = count + is_traced(caller), caller.f_back
    return count


def defined_globals() -> list[str]:
    with open(harness.SOURCE, encoding="utf-8") as file:
        symbols = symtable.symtable(file.read(), harness.SOURCE, "exec").get_symbols()
    return [
        it.get_name() for it in symbols if it.is_assigned() or it.is_declared_global()
    ]


def send(event: object) -> int:
    text = json.dumps(event, separators=(",", ":"))
    harness.reply(f"event trace {text}")
    return len(text)


class Tracer:
    def __init__(self) -> None:
        self.globals = defined_globals()
        self.steps = self.bytes = 0
        self.deadline = time.monotonic() + MILLISECONDS / 1000
        self.sample_from: Optional[float] = None
        self.sample: list[int] = []
        self.entered: Optional[FrameType] = None

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if not is_traced(frame):
            return None
        self.entered = frame
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event != "line" or not frame.f_lineno:
            pass
        elif self.sample_from is None:
            self.step(frame)
        elif time.monotonic() > self.sample_from:
            self.sample.append(frame.f_lineno)
            if len(self.sample) == SAMPLED:
                send({"circling": self.sample})
        return self.on_line

    def step(self, frame: FrameType) -> None:
        now = time.monotonic()
        if self.steps == STEPS or self.bytes > BYTES or now > self.deadline:
            self.sample_from = now + WAIT / 1000
            send("capped")
            return
        variables = [
            (name, Snapshot(ELEMENTS, VALUES).of(value, NESTING))
            for name, value in self.variables(frame)
            if is_data(value) and not name.startswith((".", "__"))
        ]
        starts_call, self.entered = self.entered is frame, None
        name = frame.f_code.co_name
        step = [frame.f_lineno, name, depth(frame), starts_call, variables]
        self.steps += 1
        self.bytes += send({"step": step})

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


def traced(entry: harness.Entry) -> harness.Entry:
    def call(arguments: list[Any]) -> object:
        tracer = Tracer()
        threading.settrace(tracer.on_call)
        sys.settrace(tracer.on_call)
        try:
            return entry(arguments)
        finally:
            sys.settrace(None)

    return call


serve = harness.serve
harness.serve = lambda entry: serve(traced(entry))
harness.main()
