"""How gdb reads C++ variables. src/trace/gdb/ does the stepping."""

import re
from collections.abc import Iterator

import gdb
import stepping
from declarations import has_value
from listing import Listing
from snapshot import MORE, REFERENCES, Snapshot, fields, template

LISTING = Listing("solution.cpp")
FUNCTION = re.compile(r"std::(function|less|greater|hash)\b|.*<lambda[^<]*$")


class Values(Snapshot):
    def is_function(self, kind: gdb.Type) -> bool:
        kind = kind.strip_typedefs()
        while kind.code in (gdb.TYPE_CODE_PTR, *REFERENCES):
            kind = kind.target().strip_typedefs()
        if kind.code != gdb.TYPE_CODE_STRUCT:
            return kind.code == gdb.TYPE_CODE_FUNC
        if kind.tag:
            return bool(FUNCTION.match(template(kind)))
        # A lambda's class has no name, and its fields are its captures.
        return all((it.name or "").startswith("__") for it in kind.fields())

    def pointer(self, value: gdb.Value, target: gdb.Type, levels: int) -> object:
        if target.name == "char":
            return self.text(value.string(errors="replace"))
        if self.is_own(target):
            return self.of(value.dereference(), levels)
        return "<pointer>"  # Nothing says how many elements it points at.

    def structure(self, value: gdb.Value, kind: gdb.Type, levels: int) -> object:
        name = template(kind)
        if name == "std::vector":
            return self.vector(value["_M_impl"], levels)
        if name == "std::basic_string":
            address = int(value["_M_dataplus"]["_M_p"])
            return self.text_at(address, int(value["_M_string_length"]))
        if name == "std::basic_string_view":
            return self.text_at(int(value["_M_str"]), int(value["_M_len"]))
        if name == "std::pair":
            return self.sequence([value["first"], value["second"]], levels)
        if name in ("std::queue", "std::stack", "std::priority_queue"):
            return self.of(value["c"], levels + 1)
        if name == "std::array":
            return self.of(value["_M_elems"], levels + 1)
        if name == "std::bitset":
            return self.bits(
                int(value.address or 0), int(str(kind.template_argument(0)))
            )
        if name == "std::_Bit_reference":
            return bool(int(value["_M_p"].dereference()) & int(value["_M_mask"]))
        if name == "std::_Node_handle":  # The library's printer fails on it.
            return "<node handle>"
        if "iterator" in name.lower():
            return "<iterator>"
        if self.is_own(kind) or not name:
            return self.mapping(fields(value), levels)
        shown = self.printed(value, levels, is_hashed="unordered" in name)
        holds_one = name in ("std::optional", "std::unique_ptr", "std::shared_ptr")
        return next(iter(shown), None) if holds_one and type(shown) is list else shown

    def vector(self, parts: gdb.Value, levels: int) -> list[object]:
        start, finish = parts["_M_start"], parts["_M_finish"]
        if start.type.strip_typedefs().code == gdb.TYPE_CODE_PTR:
            return self.array(start, int(finish - start), levels)
        whole_bytes = int(finish["_M_p"]) - int(start["_M_p"])
        return self.bits(int(start["_M_p"]), 8 * whole_bytes + int(finish["_M_offset"]))

    def bits(self, address: int, length: int) -> list[object]:
        count = max(0, min(length, self.elements, self.room))
        read = gdb.selected_inferior().read_memory
        memory = bytes(read(address, (count + 7) // 8)) if count else b""
        self.room -= count
        shown = [bool(memory[at // 8] >> at % 8 & 1) for at in range(count)]
        return [*shown, *[MORE] * (length > count)]


class Cpp:
    listing = LISTING
    before_call = "fewest_harness::next_word"

    def function_name(self, symbol: gdb.Symbol) -> str:
        name = symbol.name
        if name.startswith("operator()") or "<lambda" in name.split("(")[0]:
            return "<lambda>"
        found = re.search(r"(operator\W[^(]*|~?\w+)(\[.*?\])?(<[^(]*>)?\(", name)
        return found[1] if found else name

    def snapshot(self, elements: int, values: int) -> Snapshot:
        return Values(LISTING, elements, values)

    def variables(
        self, symbol: gdb.Symbol, value: gdb.Value, line: int, lines_run: list[int]
    ) -> Iterator[tuple[str, gdb.Value]]:
        name = symbol.name.split("::")[-1]
        if name == "this":
            for field, part in fields(value.dereference()):
                if not field.startswith("__"):
                    yield f"this.{field}", part
        elif name.startswith("__") or not name.isidentifier():
            return
        elif has_value(LISTING, symbol, line, lines_run):
            yield name, value


stepping.run(Cpp())
