"""How gdb reads Rust variables. src/trace/gdb/ does the stepping."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module

import gdb
import stepping
from listing import Listing
from snapshot import Snapshot, fields, template

LISTING = Listing("solution.rs")
FUNCTION = re.compile(
    r"[^<(]*\{closure_env|(&(mut )?)?\(?(dyn core::ops::function|fn\()"
)
OWNS_MEMORY = re.compile(r"alloc::|std::collections::")
BORROWING_MACRO = r"\b(e?print|write|format|assert|debug_assert|panic)\w*!.*"
WRAPPERS = ("Reverse", "Wrapping", "Saturating", "Cell", "RefCell", "UnsafeCell")


def load_printers() -> None:
    """They come with the compiler, and are only needed for maps and sets."""
    root = subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip()
    sys.path.append(os.path.join(root, "lib", "rustlib", "etc"))
    try:
        import_module("gdb_lookup").register_printers(gdb.current_progspace())
    except ImportError:  # Some distributions package them apart.
        pass


def innermost(value: gdb.Value) -> gdb.Value:
    """The pointer or number inside the standard library's layers of wrappers."""
    while value.type.code == gdb.TYPE_CODE_STRUCT:
        value = value[value.type.fields()[0]]
    return value


def first_element(vector: gdb.Value) -> gdb.Value:
    address = innermost(vector["buf"]["inner"]["ptr"])
    return address.cast(vector.type.template_argument(0).pointer())


class Values(Snapshot):
    def is_function(self, kind: gdb.Type) -> bool:
        return kind.code == gdb.TYPE_CODE_FUNC or bool(FUNCTION.match(kind.name or ""))

    def structure(self, value: gdb.Value, kind: gdb.Type, levels: int) -> object:
        parts = dict(fields(value))
        if list(parts) == ["data_ptr", "length"]:
            first, length = parts["data_ptr"], int(parts["length"])
            if re.match(r"&(mut )?str$|[^<]*Box<str\b", kind.name or ""):
                return self.text_at(int(first), length)
            return self.array(first, length, levels)
        name = template(kind).split("::")[-1]
        if self.is_own(kind) or (kind.name or "").startswith("("):
            return self.own(parts, name, levels)
        if name == "Vec":
            return self.array(first_element(value), int(value["len"]), levels)
        if name == "VecDeque":
            return self.deque(value, levels)
        if name == "String":
            letters = value["vec"]
            return self.text_at(int(first_element(letters)), int(letters["len"]))
        if name == "Option":
            some = parts.get("Some")
            return None if some is None else self.of(some["__0"], levels + 1)
        if name in ("Result", "Ok", "Err"):
            return self.own(parts, name, levels)
        if name == "BinaryHeap" or name in WRAPPERS:
            inner = parts.get("value", next(iter(parts.values())))
            return self.of(inner, levels + 1)
        if name in ("Rc", "Arc"):
            box = innermost(value["ptr"]).dereference()
            return self.of(box["value" if name == "Rc" else "data"], levels)
        if name in ("Range", "RangeInclusive"):
            dots = ".." if name == "Range" else "..="
            return f"{self.of(parts['start'], 0)}{dots}{self.of(parts['end'], 0)}"
        if name in ("HashMap", "HashSet", "BTreeMap", "BTreeSet"):
            return self.printed(value, levels, is_hashed=name == "HashSet")
        return self.named(kind)

    def own(self, parts: dict[str, gdb.Value], name: str, levels: int) -> object:
        """A tuple, a struct, or an enum, whose one part is named for its variant."""
        if not parts:
            return name or []
        if all(re.fullmatch(r"__\d+", part) for part in parts):
            return self.sequence(parts.values(), levels)
        [(variant, inner), *others] = parts.items()
        is_variant = not others and template(inner.type).endswith(f"{name}::{variant}")
        if is_variant and not inner.type.fields():
            return variant
        return self.mapping(parts.items(), levels)

    def deque(self, value: gdb.Value, levels: int) -> object:
        first, head, length = (
            first_element(value),
            int(value["head"]),
            int(value["len"]),
        )
        capacity = int(innermost(value["buf"]["inner"]["cap"]))
        places = ((head + at) % capacity for at in range(length))
        return self.sequence(((first + at).dereference() for at in places), levels)


def has_value(symbol: gdb.Symbol, lines_run: list[int]) -> bool:
    """A `let` comes into scope with its value, unless it is given one later."""
    found = LISTING.find(symbol.name, symbol.line)
    if not found:
        return False  # The compiler's own, such as the `iter` of a `for`.
    before, after = found
    is_bare = re.search(r"\blet\s+(mut\s+)?$", before) and "=" not in after
    later = (it for it in lines_run if it > symbol.line)
    return not is_bare or any(LISTING.mentions(symbol.name, it) for it in later)


def is_moved(symbol: gdb.Symbol, lines_run: list[int]) -> bool:
    """A collection that was moved away stays in scope, and points at freed memory."""
    if not OWNS_MEMORY.match(symbol.type and symbol.type.name or ""):
        return False
    name = rf"(?<![\w.]){re.escape(symbol.name)}\b"
    assigned = rf"(^|[{{;])\s*(\([\w, ]*)?{name}([\w, ]*\))?\s*=[^=]"
    borrowed = rf"(&|&mut |[=!]=|\|)\s*{name}|{BORROWING_MACRO}"
    given_away = rf"{name}\s*([,;)\]{{}}]|\.into(_\w+)?\(|$)"
    for line in reversed(lines_run):
        text = LISTING.text(line)
        if re.search(assigned, text):
            return False
        # The rest of a chain of calls may be on the next line.
        if LISTING.text(line + 1).lstrip().startswith("."):
            text += LISTING.text(line + 1)
        if line != symbol.line and re.search(given_away, re.sub(borrowed, "", text)):
            return True
    return False


class Rust:
    listing = LISTING
    before_call = "solution::fewest_harness::Clock::start"

    def function_name(self, symbol: gdb.Symbol) -> str:
        name = re.sub("<.*", "", symbol.name).split("::")[-1]
        return "<lambda>" if name.startswith("{closure") else name

    def snapshot(self, elements: int, values: int) -> Snapshot:
        return Values(LISTING, elements, values)

    def variables(
        self, symbol: gdb.Symbol, value: gdb.Value, line: int, lines_run: list[int]
    ) -> Iterator[tuple[str, gdb.Value]]:
        name = symbol.name.split("::")[-1]
        if name == "self":
            while value.type.code == gdb.TYPE_CODE_PTR:
                value = value.dereference()
            if value.type.code != gdb.TYPE_CODE_STRUCT:
                yield name, value
                return
            for field, part in fields(value):
                yield f"self.{field.removeprefix('__')}", part
        elif "__" in name.strip("_"):  # A closure has captured one field of a variable.
            yield name.replace("__", "."), value
        elif not symbol.needs_frame:
            if LISTING.mentions(name, symbol.line):
                yield name, value
        elif has_value(symbol, lines_run) and not is_moved(symbol, lines_run):
            yield name, value


load_printers()
stepping.run(Rust())
