"""Races two builds of the command from a save to its verdict.

    python crates/fewest-cli/benches/after_edit.py OLD_FEWEST NEW_FEWEST

Each checks a right draft and a wrong one of the three puzzles, in three languages.
They take turns, the file changes before every check, and each keeps its least time.
"""

import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

EXERCISES = Path(__file__).resolve().parents[2] / "fewest-exercises/exercises"
COMMENTS = {"py": "#", "java": "//", "cpp": "//"}
ROUNDS = 3


def seconds(fewest: str, file: Path, exercise: str, verdict: str) -> float:
    with file.open("a") as source:
        source.write(f"{COMMENTS[file.suffix[1:]]} An edit.\n")
    command = [fewest, "check", str(file), "--puzzle", exercise, "--json"]
    started = time.perf_counter()
    report = subprocess.run(command, capture_output=True, check=False).stdout
    elapsed = time.perf_counter() - started
    if json.loads(report).get("verdict") != verdict:
        sys.exit(f"{fewest} gave {report!r}")
    return elapsed


def race(builds: list[str], exercise: str, language: str, verdict: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"draft.{language}")
        if verdict == "accepted":
            file.write_text((EXERCISES / exercise / f"model.{language}").read_text())
        else:
            starter = [builds[0], "new", exercise, str(file)]
            subprocess.run(starter, capture_output=True, check=True)
        # The cache is filled by a check before the edit.
        seconds(builds[-1], file, exercise, verdict)
        least = [math.inf] * len(builds)
        for _ in range(ROUNDS):
            times = [seconds(build, file, exercise, verdict) for build in builds]
            least = [min(pair) for pair in zip(least, times)]
        return least


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    for verdict in ("accepted", "wrong-answer"):
        shares = []
        for language in COMMENTS:
            for exercise in ("range-jumps", "chutes", "value-jumps"):
                old, new = race(sys.argv[1:], exercise, language, verdict)
                shares.append(new / old)
                row = f"{old:5.2f} s {new:5.2f} s {new / old:5.2f}"
                print(f"{verdict:13} {exercise:12} {language:5} {row}", flush=True)
        print(f"{verdict}: geometric mean {geometric_mean(shares):.2f}\n")


if __name__ == "__main__":
    main()
