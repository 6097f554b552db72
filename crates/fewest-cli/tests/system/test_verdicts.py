"""Each verdict, a trace and a line search, on the judge's own fixtures."""

import json
import sys
from pathlib import Path

import pytest

# The accepted files recurse as deeply as their input is long. Those that run out of
# memory do so at once, since under Wine a slow leak races the clock on the wall.
FIXTURES = {
    "accepted": """
        range-jumps.deep-cache.py range-jumps.recursion-and-overload.java
        range-jumps.deep-arrow.js find-zero.arrow-and-queue.ts
        find-zero.deep-lambda.cpp find-zero.deep-recursion.rs
        find-zero.deep-closure.go find-zero.recursion-and-main.c
        find-zero.deep-recursion.cs
    """,
    "wrong-answer": """
        equal-jumps.identity.py value-jumps.boxed-comparison.java
        equal-jumps.prints-the-answer.js equal-jumps.one-element.ts
        equal-jumps.always-seven.go equal-jumps.always-seven.c
        equal-jumps.always-seven.cs
    """,
    "crashed": """
        value-jumps.index-error.py value-jumps.exits.java value-jumps.undefined.js
        equal-jumps.undefined-row.ts value-jumps.panics.rs equal-jumps.past-the-end.go
        equal-jumps.past-the-end.cs
    """,
    "compile-error": """
        chutes.syntax.py chutes.unknown-name.java chutes.syntax.js
        equal-jumps.stray-token.ts chutes.unknown-name.cpp chutes.mismatch.rs
        equal-jumps.unused-variable.go equal-jumps.no-max.c
        equal-jumps.lower-case-length.cs
    """,
    "too-slow": """
        chutes.endless-loop.py range-jumps.endless-loop.java
        range-jumps.endless-output.js equal-jumps.endless-loop.ts
        equal-jumps.loop-without-effects.cpp equal-jumps.endless-loop.go
        equal-jumps.loop-without-effects.c equal-jumps.endless-loop.cs
    """,
    "out-of-memory": """
        range-jumps.one-huge-list.py equal-jumps.hoard.java equal-jumps.hoard.ts
        range-jumps.endless.cpp equal-jumps.hoard.go equal-jumps.hoard.c
        equal-jumps.hoard.cs
    """,
}


@pytest.mark.parametrize("verdict", FIXTURES)
def test_verdict(laptop, language, verdict):
    names = [it for it in FIXTURES[verdict].split() if it.endswith(f".{language}")]
    if not names:
        pytest.skip("no fixture holds on every system")
    file = laptop.copy(f"tests/solutions/{verdict}/{names[0]}")
    status, output, errors = laptop.run("check", *file, "--json")
    assert status == (verdict != "accepted"), output[:2000] + errors
    report = json.loads(output)
    assert report["verdict"] == verdict, output[:2000]
    if verdict == "too-slow":
        assert "at the limit of" in report["message"]
    lines = Path(file[0]).read_text("utf-8").splitlines()
    for number, line in enumerate(lines, 1):
        if line.endswith("<- here"):
            assert report["line"] == number
            assert Path(file[0]).name in report["message"]


def test_a_quadratic_solution_that_ends_is_too_slow(laptop):
    mistakes = "../fewest-exercises/exercises/value-jumps/mistakes"
    file, *_ = laptop.copy(f"{mistakes}/groups-never-cleared.py")
    _, output, _ = laptop.run("check", file, "--puzzle", "value-jumps", "--json")
    assert json.loads(output)["mistake"] == "groups-never-cleared"


def test_a_neighbouring_file_is_found(laptop, language):
    if language not in "py java js ts cpp rs".split():
        pytest.skip("it has no neighbouring files")
    file = laptop.copy(f"tests/solutions/accepted/equal-jumps.neighbour.{language}")
    status, output, errors = laptop.run("run", *file)
    assert status == 0, output + errors


def test_trace(laptop, language):
    file = laptop.copy(f"tests/traces/marked/range-jumps.search.{language}")
    _, output, errors = laptop.run("trace", *file, "[1,1]", "--json")
    assert output, errors
    *steps, ending = map(json.loads, output.splitlines())
    source = Path(file[0]).read_text("utf-8")
    lines = " ".join(str(step["line"]) for step in steps)
    assert f"lines: {lines}\n" in source
    assert f"prints: {json.dumps(ending['printed'])}\n" in source


@pytest.mark.parametrize(
    "name, line", [("range-jumps.dead-end.py", 8), ("find-zero.endless.js", 9)]
)
def test_the_faulty_line_is_found(laptop, name, line):
    file = laptop.copy(f"tests/locate/faults/{name}")
    _, output, errors = laptop.run(
        "check", *file, "--locate", FEWEST_SEARCH_SECONDS="500"
    )
    assert f"line {line}." in output, output + errors


def test_the_advice_suits_the_system(laptop):
    file = laptop.copy("tests/solutions/compile-error/chutes.syntax.js")
    status, _, errors = laptop.run("check", *file, PATH=str(laptop.folder))
    installer = {"win32": "winget", "darwin": "brew"}.get(sys.platform, "apt")
    assert status == 2 and f"({installer} install " in errors, errors
