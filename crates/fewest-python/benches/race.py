"""Races the installed module against plain Python, SciPy and Numba.

It needs numpy, scipy and numba, and prints the table in docs/python.md.
"""

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from statistics import geometric_mean
from typing import Any, NamedTuple

import numpy as np
import rivals

import fewest

Solver = Callable[[Any], Any]
ROUNDS = 5


class Race(NamedTuple):
    puzzle: str
    shapes: list[str]
    sizes: tuple[int, int]
    ours: Solver
    plain: Solver
    scipy: Solver
    numba: Solver


RACES = [
    Race(
        "chutes",
        ["empty", "sparse", "classic", "dense"],
        (20, 200),
        fewest.chutes.fewest_rolls,
        rivals.search_board,
        rivals.graph_board,
        rivals.compiled_board,
    ),
    Race(
        "value-jumps",
        ["distinct", "half", "local"],
        (50_000, 5_000_000),
        fewest.value_jumps.min_jumps,
        rivals.search_values,
        rivals.graph_values,
        rivals.compiled_values,
    ),
    Race(
        "range-jumps",
        ["ones", "short", "medium", "long"],
        (10_000, 1_000_000),
        fewest.range_jumps.min_jumps,
        rivals.greedy,
        rivals.graph_reaches,
        rivals.compiled_greedy,
    ),
]


def generated(puzzle: str, shape: str, size: int, seed: int) -> Any:
    options = [f"--shape={shape}", f"--size={size}", f"--seed={seed}"]
    command = [sys.executable, "-m", "fewest", "gen", puzzle, *options]
    return json.loads(subprocess.check_output(command))


def from_list(solver: Solver) -> Solver:
    return lambda numbers: solver(np.array(numbers))


def best_times(solvers: Sequence[Solver], batch: list[Any]) -> list[float]:
    """Each solver's least time, taking turns. One that takes a second runs once."""
    best = [math.inf] * len(solvers)
    answers = set()
    for round in range(ROUNDS):
        for place, solver in enumerate(solvers):
            if round == 0 or best[place] < 1:
                start = time.perf_counter()
                found = [solver(numbers) for numbers in batch]
                best[place] = min(best[place], time.perf_counter() - start)
                answers.add(tuple(rivals.NO_ROUTE if a is None else a for a in found))
    assert len(answers) == 1, answers
    return best


def leads(race: Race) -> dict[str, list[list[float]]]:
    """For each form of input, and each shape and size, the rivals' times over ours."""
    forms: dict[str, list[list[float]]] = {"list": [], "int64": [], "int32": []}
    for dtype in ("int64", "int32"):
        race.numba(np.array(generated(race.puzzle, race.shapes[0], 4, 0), dtype))
    for shape in race.shapes:
        # Several small inputs, so that the branch predictor cannot learn one.
        for size, count in zip(race.sizes, (12, 1)):
            lists = [generated(race.puzzle, shape, size, seed) for seed in range(count)]
            solvers = [race.ours, race.plain, *map(from_list, (race.scipy, race.numba))]
            ours, plain, *others = best_times(solvers, lists)
            forms["list"].append([time / ours for time in (plain, *others)])
            for dtype in ("int64", "int32"):
                arrays = [np.array(numbers, dtype) for numbers in lists]
                ours, *others = best_times([race.ours, race.scipy, race.numba], arrays)
                # Plain Python is slower on an array, so it keeps its time on the list.
                forms[dtype].append([time / ours for time in (plain, *others)])
    return forms


def main() -> None:
    print("| Puzzle | Input | Plain Python | SciPy | Numba | The fastest | Worst |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for race in RACES:
        if sys.argv[1:] and race.puzzle not in sys.argv:
            continue
        for form, rows in leads(race).items():
            least = [min(row) for row in rows]
            means = [geometric_mean(column) for column in (*zip(*rows), least)]
            cells = " | ".join(f"{lead:.1f}×" for lead in (*means, min(least)))
            print(f"| `{race.puzzle}` | {form} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
