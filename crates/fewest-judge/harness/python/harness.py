"""Serves calls to the function in solution.py. src/session.rs has the protocol."""

import array
import builtins
import contextlib
import faulthandler
import inspect
import operator
import os
import re
import reprlib
import struct
import sys
import time
import traceback
import types
from collections.abc import Iterator
from typing import Any, Callable, Optional

SOURCE = "solution.py"
MODULES = (
    "typing string re datetime collections heapq bisect copy math random "
    "statistics itertools functools operator io sys json"
)
HARNESS_PID = os.getpid()

Entry = Callable[[list[Any]], object]


def reply(text: str) -> None:
    if os.getpid() != HARNESS_PID:
        os._exit(0)  # A fork of the solution has returned as well.
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    os.write(4, text[:4000].replace("\0", "").encode(errors="replace") + b"\0")


def report(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        reply("memory")
        return
    frames = [
        f"    at {SOURCE}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == SOURCE
    ]
    summary = traceback.format_exception_only(type(error), error)[-1].strip()
    reply("\n".join([f"crash {summary[:500]}", *reversed(frames[-5:])]))


def implicit_imports() -> dict[str, object]:
    """What online judges import unasked, less whatever would hide a built-in."""
    names: dict[str, object] = {}
    for module in MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES.split())}", names)
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import *", names)
    return {name: item for name, item in names.items() if not hasattr(builtins, name)}


def load(source: str, name: str) -> Optional[Entry]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(implicit_imports())
    # A driver below the function may give up, or trip over an empty input.
    excused: tuple[type[BaseException], ...] = (AssertionError, EOFError, SystemExit)
    if re.search(r"\bstdin\b|\bopen\(0|\bargv\b", source):
        excused += (IndexError, StopIteration, TypeError, ValueError)
    try:
        exec(compile(source, SOURCE, "exec"), vars(module))
    except excused:
        if not find(vars(module), name):
            raise
    return find(vars(module), name)


def find(names: dict[str, Any], name: str) -> Optional[Entry]:
    """The entry point as a function of the input alone, if it is there."""
    lookups: list[Callable[[], Any]] = []
    if hasattr(names.get("Solution"), name):
        lookups.append(lambda: getattr(names["Solution"](), name))
    if callable(names.get(name)):
        lookups.append(lambda: names[name])
    for lookup in lookups:
        signature = inspect.signature(lookup())
        with contextlib.suppress(TypeError):
            signature.bind([])
            return lambda data: lookup()(data)
        with contextlib.suppress(TypeError):
            signature.bind([], 0)
            return lambda data: lookup()(data, len(data))
    return None


def requests() -> Iterator[list[Any]]:
    with open(3, "rb") as channel:
        while header := channel.read(8):
            side, count = struct.unpack("=ii", header)
            cells = array.array("i", channel.read(4 * count)).tolist()
            rows = [cells[row * side : (row + 1) * side] for row in range(side)]
            yield rows or cells


def describe(answer: Any) -> str:
    if not isinstance(answer, bool):
        with contextlib.suppress(TypeError, ValueError):
            return str(operator.index(answer))
    return reprlib.repr(answer)


def serve(entry: Entry) -> None:
    clock = time.thread_time_ns
    reply("ready")
    for data in requests():
        try:
            start = clock()
            answer = entry(data)
            reply(f"ok {clock() - start} {describe(answer)}")
        except BaseException as error:
            report(error)


def main() -> None:
    reply(f"pid {HARNESS_PID}")
    name = os.environ["FEWEST_ENTRY"]
    faulthandler.enable()
    sys.setrecursionlimit(200_000)
    sys.stdout = sys.stderr
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    try:
        entry = load(source, name)
    except SyntaxError as error:
        lines = traceback.format_exception_only(type(error), error)
        reply(f"syntax {SOURCE}:{error.lineno}: {lines[-1]}{''.join(lines[1:-1])}")
    except BaseException as error:
        report(error)
    else:
        if entry:
            serve(entry)
        else:
            reply("missing")


main()
