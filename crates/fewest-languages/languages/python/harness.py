"""Serves calls to the function in solution.py. protocol.rs has the protocol."""

import array
import ast
import builtins
import contextlib
import faulthandler
import inspect
import io
import json
import operator
import os
import re
import reprlib
import struct
import sys
import threading
import time
import traceback
import types
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from itertools import islice
from typing import Any, Callable, Optional

import fewest_generators

SOURCE = "solution.py"
MODULES = (
    "typing string re datetime collections heapq bisect copy math random "
    "statistics itertools functools operator io sys json"
)
DEPTH = 320_003
STACK_BYTES = 255 << 20  # The most that Windows allows.
IS_WINDOWS = os.name == "nt"
HARNESS_PID = os.getpid()
TYPES = os.environ["FEWEST_TYPES"].split()
RETURNS = os.environ["FEWEST_RETURNS"]
OFFERS_LENGTH = len(TYPES) == 1 and TYPES[0] not in ("int", "long", "bool", "char")

REQUESTS = open(os.environ["FEWEST_REQUESTS"], "rb")
REPLIES = open(os.environ["FEWEST_REPLIES"], "wb")
PRINTS = io.TextIOWrapper(
    io.FileIO(2, "w", closefd=False), "utf-8", "backslashreplace", write_through=True
)

IS_SEARCH = "--search" in sys.argv
if IS_SEARCH:
    import fewest_search
IS_TRACED = "--trace" in sys.argv
if IS_TRACED:
    import fewest_trace

Entry = Callable[[list[Any]], object]

# The entry point takes an integer after the exercise's one argument.
has_spare = False


class Notebook:
    """What an exported notebook asks to run its `%` and `!` lines."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments, **options: None


def reply(text: str) -> None:
    if os.getpid() != HARNESS_PID:
        os._exit(0)  # A fork of the solution has returned as well.
    try:  # This runs for every call, and `suppress` is slow.
        sys.stdout.flush()
    except Exception:
        pass
    REPLIES.write(text.replace("\0", "").encode(errors="replace") + b"\0")
    REPLIES.flush()


def summarise(error: BaseException) -> str:
    lines = traceback.format_exception_only(type(error), error)
    return lines[-1].strip()[:500]


def report(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        reply("memory")
        return
    if IS_SEARCH:
        is_starved = isinstance(error, fewest_search.OutOfFuel)
        reply("starved" if is_starved else f"raised {error!r:.50}")
        return
    frames = [
        f"    at {SOURCE}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == SOURCE
    ]
    how = "overflowed" if isinstance(error, RecursionError) else "raised"
    reply("\n".join([f"{how} {summarise(error)}", *reversed(frames[-5:])]))


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(DEPTH)
    if sys.implementation.name != "cpython" or sys.version_info[1] not in (12, 13):
        return
    # These two versions stop recursion that passes through C, as `@cache` and `min`
    # do, at a few thousand calls, and have no setting for it. The count is kept
    # just after the limit above, in the thread's state.
    with contextlib.suppress(ImportError):
        import ctypes

        ctypes.pythonapi.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
        state = ctypes.pythonapi.PyThreadState_Get()
        if DEPTH in state[:24]:
            state[state[:24].index(DEPTH) + 1] = DEPTH


class Neighbours:
    """Finds modules beside the solution, whose folder may not be listed."""

    @staticmethod
    def find_spec(
        name: str, path: Optional[Sequence[str]], target: object = None
    ) -> Optional[ModuleSpec]:
        for folder in filter(None, path or [os.environ["FEWEST_BESIDE"]]):
            stem = os.path.join(folder, name.rpartition(".")[2])
            for file in (os.path.join(stem, "__init__.py"), stem + ".py"):
                if os.path.isfile(file):
                    return spec_from_file_location(name, file)
            if os.path.isdir(stem):
                package = ModuleSpec(name, None)
                package.submodule_search_locations = [stem]
                return package
        return None


def implicit_imports() -> dict[str, object]:
    """What online judges import unasked, less whatever would hide a built-in."""
    names: dict[str, object] = {}
    for module in MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES.split())}", names)
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import *", names)
    return {name: item for name, item in names.items() if not hasattr(builtins, name)}


def is_driver_fault(error: BaseException, source: str) -> bool:
    """A driver may give up, trip over an empty input, or want a file of its own."""
    excused: tuple[type[BaseException], ...]
    excused = (AssertionError, EOFError, OSError, SystemExit)
    if re.search(r"\bstdin\b|\bopen\(0|\bargv\b", source):
        excused += (IndexError, StopIteration, TypeError, ValueError)
    return isinstance(error, excused)


def load(source: str, name: str, names: dict[str, Any]) -> Optional[Entry]:
    # A search loads thousands of files, and only for small inputs.
    code = source if IS_SEARCH else fewest_generators.shield(source, SOURCE, names)
    first: Optional[BaseException] = None
    while True:
        try:
            exec(compile(code, SOURCE, "exec"), names)
            break
        except BaseException as error:
            first = first or error
            if not is_driver_fault(first, source):
                raise
            if find(names, name):
                break
            # A file that is missing, and what follows from that, may come first.
            if not isinstance(first, OSError):
                raise
            code = rest_after(error, ast.parse(code) if isinstance(code, str) else code)
    if first:
        reply(f"event excused {summarise(first)}")
    return find(names, name)


def rest_after(error: BaseException, tree: ast.Module) -> ast.Module:
    """The top level, from the statement after the one that raised the error."""
    frames = traceback.extract_tb(error.__traceback__)
    line = next(frame.lineno or 0 for frame in frames if frame.filename == SOURCE)
    rest = [
        statement
        for statement in tree.body
        if statement.lineno > line or getattr(statement, "module", "") == "__future__"
    ]
    return ast.Module(rest, [])


def lacks_self(owner: object, name: str) -> bool:
    method = inspect.getattr_static(owner, name, None)
    if not inspect.isfunction(method):
        return False
    parameters = list(inspect.signature(method).parameters)
    takes_length = OFFERS_LENGTH and parameters[1:] in (["n"], ["N"], ["length"])
    takes_length = takes_length and parameters[0] not in ("_", "s", "this")
    is_plain = not method.__code__.co_flags & inspect.CO_VARARGS
    too_few = len(parameters) == len(TYPES) or takes_length
    return is_plain and too_few and parameters[0] != "self"


def owners(names: dict[str, Any], name: str) -> list[Any]:
    """The classes that have such a method, `Solution` first."""
    classes = [item for item in names.values() if inspect.isclass(item)]
    own = [item for item in classes if item.__module__ == names["__name__"]]
    return [item for item in [names.get("Solution"), *own] if hasattr(item, name)]


def find(names: dict[str, Any], name: str) -> Optional[Entry]:
    """The entry point as a function of the list of arguments, if it is there."""
    global has_spare

    def method_of(owner: Any) -> Callable[[], Any]:
        return lambda: getattr(owner(), name)

    classes = [owner for owner in owners(names, name) if not lacks_self(owner, name)]
    lookups = [(getattr(owner, name), method_of(owner)) for owner in classes]
    if callable(names.get(name)):
        lookups.append((names[name], lambda: names[name]))
    # The file's own come before those that it has imported.
    lookups.sort(key=lambda pair: pair[0].__module__ != names["__name__"])
    for _, lookup in lookups:
        for has_spare in (False, OFFERS_LENGTH):
            with contextlib.suppress(TypeError):
                inspect.signature(lookup()).bind(*TYPES, *[0] * has_spare)
                return lambda arguments: lookup()(*arguments)
    return None


def next_request() -> Iterator[int]:
    header = REQUESTS.read(8)
    if not header:
        os._exit(0)
    flags, count = struct.unpack("=ii", header)
    words = iter(array.array("i", REQUESTS.read(4 * count)))
    if flags & 2:
        if flags & 4:
            reply(f"fuel {fewest_search.fuel}")
        elif IS_TRACED:
            fewest_trace.PLAN[:] = words
        else:
            fewest_search.choose(words)
        return next_request()
    if PRINTS.write_through != bool(flags & 1):
        with contextlib.suppress(ValueError):  # The solution may have closed it.
            PRINTS.reconfigure(write_through=bool(flags & 1))
    return words


def decode(kind: str, words: Iterator[int]) -> object:
    first = next(words)
    if kind == "int[]":
        return list(islice(words, first))
    if kind == "string":
        return "".join(map(chr, islice(words, first)))
    if kind == "char[]":
        return list(map(chr, islice(words, first)))
    if kind == "int[][]":
        return [list(islice(words, next(words))) for _ in range(first)]
    if kind.endswith("[]"):
        return [decode(kind[:-2], words) for _ in range(first)]
    if kind == "long":
        return (next(words) << 32) + first % (1 << 32)
    if kind == "char":
        return chr(first)
    return bool(first) if kind == "bool" else first


def plain(value: Any) -> object:
    """A NumPy value or a deque, say, in a form that JSON has."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


def describe(answer: Any) -> str:
    if type(answer) is int and abs(answer) < 1 << 64:
        return str(answer)
    with contextlib.suppress(TypeError, ValueError, RecursionError):
        if RETURNS not in ("int", "long") and answer is not None:
            return json.dumps(answer, default=plain, separators=(",", ":"))
        if not isinstance(answer, bool):
            return str(operator.index(answer))
    return reprlib.repr(answer)


def serve(entry: Entry) -> None:
    clock = time.perf_counter_ns if IS_WINDOWS else time.thread_time_ns
    reply("ready spare" if has_spare else "ready")
    kinds = TYPES + ["int"] * has_spare
    while True:
        words = next_request()
        arguments = [decode(kind, words) for kind in kinds]
        try:
            start = clock()
            answer = entry(arguments)
            reply(f"ok {clock() - start} {describe(answer)}")
        except BaseException as error:
            report(error)


def load_and_serve() -> None:
    threading.stack_size(0)
    name = os.environ["FEWEST_ENTRY"]
    faulthandler.enable()
    allow_deep_recursion()
    module = sys.modules["solution"] = types.ModuleType("solution")
    implicit = implicit_imports() | (fewest_search.names(reply) if IS_SEARCH else {})
    folder = os.environ["FEWEST_BESIDE"] or os.getcwd()
    implicit |= {"__file__": os.path.join(folder, SOURCE), "get_ipython": Notebook}
    vars(module).update(implicit)
    sys.stdout = sys.stderr = PRINTS
    # Last, so that a neighbour called heapq.py does not hide the real one.
    sys.meta_path.append(Neighbours)
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    reply(f"pid {HARNESS_PID}")
    next_request()
    try:
        entry = load(source, name, vars(module))
    except SyntaxError as error:
        lines = traceback.format_exception_only(type(error), error)
        place = os.path.basename(error.filename or SOURCE)
        place += f":{error.lineno}" if error.lineno else ""
        reply(f"syntax {place}: {lines[-1]}{''.join(lines[1:-1])}"[:4000])
    except BaseException as error:
        report(error)
    else:
        if entry and IS_SEARCH:
            fresh = implicit | {"__name__": module.__name__}
            serve(fewest_search.follow(entry, lambda it: load(it, name, dict(fresh))))
        elif entry and IS_TRACED:
            serve(fewest_trace.follow(entry, SOURCE, reply))
        elif entry:
            serve(entry)
        elif any(lacks_self(owner, name) for owner in owners(vars(module), name)):
            reply(f"missing `{name}` is a method, so `self` has to come first in it.")
        else:
            reply("missing")


def has_deep_stack() -> bool:
    """On Windows and macOS the main thread's stack is fixed by Python's own program."""
    if sys.platform == "win32" or sys.platform == "darwin":
        return False
    import resource

    return not 0 <= resource.getrlimit(resource.RLIMIT_STACK)[0] < STACK_BYTES


def main() -> None:
    if has_deep_stack():
        return load_and_serve()
    threading.stack_size(STACK_BYTES)
    deep = threading.Thread(target=load_and_serve)
    deep.start()
    deep.join()


if __name__ == "__main__":
    main()
