"""The installed command, with no cargo, Node or other Python on the path."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
import urllib.request
from pathlib import Path

import pytest

import fewest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it sends Unix signals")

COMMAND = str(Path(sysconfig.get_path("scripts")) / "fewest")


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*arguments, program=(COMMAND,)):
        started.append(
            subprocess.Popen(
                [*program, *arguments],
                cwd=tmp_path,
                env={**os.environ, "PATH": str(tmp_path)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                # A shell has its background jobs ignore Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def outcome(process):
    output, errors = process.communicate(timeout=120)
    return process.returncode, output, errors


def test_it_solves_and_refuses(start):
    solve = ("solve", "range-jumps", "[2,3,2,4,4]")
    assert outcome(start(*solve)) == (0, "2\n", "")
    module = (sys.executable, "-m", "fewest")
    assert outcome(start(*solve, program=module)) == (0, "2\n", "")
    assert outcome(start("--version")) == (0, f"fewest {fewest.__version__}\n", "")
    for arguments in [("solve", "range-jumps", "[2,x]"), ("slove",)]:
        status, output, errors = outcome(start(*arguments))
        assert (status, output) == (2, "") and errors.startswith("error:")


def test_it_judges(start, tmp_path):
    exercises = Path(__file__).parents[2] / "fewest-exercises/exercises"
    model = exercises / "range-jumps/model.py"
    (tmp_path / "réponse juste.py").write_bytes(model.read_bytes())
    (tmp_path / "wrong.py").write_text("def jump(nums): return 0")
    for name, expected in [
        ("réponse juste.py", (0, "accepted")),
        ("wrong.py", (1, "wrong-answer")),
    ]:
        status, output, _ = outcome(start("check", name, "-p", "45", "--json"))
        assert (status, json.loads(output)["verdict"]) == expected


def test_it_serves_the_studio_until_ctrl_c(start):
    studio = start("studio", "--no-open", "--port", "0", "--data", "work")
    address = studio.stdout.readline().strip()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address, timeout=60) as page:
        assert b"<script" in page.read()
    studio.send_signal(signal.SIGINT)
    status, _, errors = outcome(studio)
    assert status == 0 and "Traceback" not in errors


def test_ctrl_c_ends_a_long_listing_and_a_closed_pipe_is_no_error(start):
    endless = ("paths", "range-jumps", str([30] * 1502))
    listing = start(*endless)
    listing.stdout.readline()
    listing.send_signal(signal.SIGINT)
    assert listing.wait(timeout=60) == -signal.SIGINT

    listing = start(*endless)
    listing.stdout.readline()
    listing.stdout.close()
    assert (listing.wait(timeout=60), listing.stderr.read()) == (0, "")


def test_the_module_needs_no_numpy(start):
    code = (
        "import sys; sys.modules['numpy'] = None; from fewest import *;"
        "print(range_jumps.min_jumps((1, 1)), chutes.fewest_rolls([[-1]]))"
    )
    assert outcome(start(code, program=(sys.executable, "-c"))) == (0, "1 0\n", "")
