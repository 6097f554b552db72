"""Tests of the binary in FEWEST that run on any system, with pytest and psutil.

FEWEST_LANGUAGES lists the extensions of the languages that must work there, and
FEWEST_TRACED those that must be traced, if they are others.
"""

import os
import shutil
import subprocess
import time
from pathlib import Path

import psutil
import pytest

JUDGE = Path(__file__).resolve().parents[3] / "fewest-judge"


def pytest_generate_tests(metafunc):
    if "language" in metafunc.fixturenames:
        wanted = os.environ.get("FEWEST_LANGUAGES", "py java js ts")
        if metafunc.function.__name__ == "test_trace":
            wanted = os.environ.get("FEWEST_TRACED", wanted)
        metafunc.parametrize("language", wanted.split())


class Laptop:
    """A learner's folder and temporary folder, with spaces and non-Latin letters."""

    def __init__(self, root):
        self.folder = root.resolve() / "мои задачи 作业"
        self.temporary = root.resolve() / "временная папка 临时"
        shutil.copytree(JUDGE / "tests/neighbours", self.folder)
        self.temporary.mkdir()
        self.started = []

    def copy(self, fixture):
        """Saves one of the judge's files, and gives its new path, and its exercise."""
        source = JUDGE / fixture
        copy = self.folder / f"моё решение 解{source.suffix}"
        copy.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
        return str(copy), "--puzzle", source.name.split(".")[0]

    def start(self, *arguments, **environment):
        temporary = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self.temporary))
        process = subprocess.Popen(
            [os.environ["FEWEST"], *arguments],
            cwd=self.folder,
            env={**os.environ, **temporary, **environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.started.append(process)
        return process

    def run(self, *arguments, **environment):
        """The exit status and both streams of a command that leaves nothing behind."""
        process = self.start(*arguments, **environment)
        output, errors = process.communicate(timeout=600)
        assert self.processes() == []
        assert list(self.temporary.iterdir()) == []
        return process.returncode, output, errors

    def processes(self):
        """Those that were started for a solution. Each has a temporary folder."""
        found = []
        for process in psutil.process_iter(["environ"]):
            variables = process.info["environ"] or {}
            folder = variables.get("TMPDIR") or variables.get("TEMP", "")
            if folder.startswith(str(self.temporary)) and "ONLINE_JUDGE" in variables:
                found.append(process)
        return found

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.1)


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path)
    yield laptop
    for process in laptop.started:
        process.kill()
        process.communicate()
