"""What the solution's text tells that its debug information does not."""

import re
from functools import cache
from typing import Optional

COMMENT_OR_TEXT = r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"""


class Listing:
    def __init__(self, name: str) -> None:
        self.name = name
        with open(name, encoding="utf-8", errors="replace") as file:
            blank = re.compile("[^\n]").sub
            code = re.sub(COMMENT_OR_TEXT, lambda it: blank(" ", it[0]), file.read())
        self.lines = ["", *code.split("\n")]
        self.types = set(re.findall(r"\b(?:struct|class|enum|union)\s+(\w+)", code))
        self.find = cache(self._find)

    def text(self, line: int) -> str:
        return self.lines[line] if line < len(self.lines) else ""

    def is_step(self, line: int) -> bool:
        """A closing bracket stands for destructors, which leave garbage behind."""
        text = self.text(line)
        is_empty = re.fullmatch(r"[\s{}()\[\];,]*(else[\s{]*)?", text)
        return not is_empty and "fewest_entries!" not in text

    def tail_before(self, brace: int) -> Optional[int]:
        """The line of an expression that stands last before a closing brace."""
        if self.text(brace).strip() != "}":
            return None
        line = next((it for it in range(brace - 1, 0, -1) if self.text(it).strip()), 0)
        return None if self.text(line).rstrip().endswith((";", "{", "}")) else line

    def is_generated(self, function: str, line: int) -> bool:
        """Whether the compiler wrote the function that starts on this line."""
        text = self.text(line)
        declares_type = re.search(r"\b(struct|class|enum)\s+\w", text)
        is_written = re.search(rf"(?<![\w~]){re.escape(function)}\s*\(", text)
        return "derive(" in text or bool(declares_type and not is_written)

    def _find(self, name: str, line: int) -> Optional[tuple[str, str]]:
        """The text before a name on a line, and after it to the statement's end."""
        found = re.search(rf"(?<![\w.]){re.escape(name)}\b", self.text(line))
        if not found:
            return None
        rest = "\n".join([self.text(line)[found.end() :], *self.lines[line + 1 :]])
        before, depth = self.text(line)[: found.start()], 0
        for at, letter in enumerate(rest):
            depth += (letter in "([{") - (letter in ")]}")
            if depth < 0 or (depth == 0 and letter == ";"):
                return before, rest[: at + 1]
        return before, ""

    def mentions(self, name: str, line: int) -> bool:
        return self.find(name, line) is not None
