"""Commands that go on, and what is left when they end."""

import json
import sys
import urllib.request

WRONG = "def jump(nums): return 0\n"

# It leaves a process that has a folder of its own, and then waits for the file `go`.
SPAWNS = """
import os, pathlib, subprocess, sys
beside = pathlib.Path(os.environ["FEWEST_BESIDE"])
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], cwd=beside)
(beside / "spawned").touch()
while not (beside / "go").exists(): pass
def jump(nums): return 0
"""


def start_spawning(laptop):
    (laptop.folder / "spawns.py").write_text(SPAWNS)
    judge = laptop.start("run", "spawns.py", "[1,1]", "--unconfined")
    laptop.wait_until((laptop.folder / "spawned").exists)
    assert len(laptop.processes()) >= 2
    return judge


def test_a_child_of_the_solution_ends_with_the_check(laptop):
    judge = start_spawning(laptop)
    (laptop.folder / "go").touch()
    assert judge.wait(timeout=120) == 1
    laptop.wait_until(lambda: not laptop.processes())


def test_everything_ends_when_the_judge_is_killed(laptop):
    start_spawning(laptop).kill()
    laptop.wait_until(lambda: not laptop.processes())


def test_a_class_is_graded_confined_or_on_request(laptop):
    canary = laptop.folder / "canary"
    for name in ["a.py", "b.py"]:
        source = f"open({ascii(str(canary))}, 'w')\n{WRONG}"
        (laptop.folder / name).write_text(source)
    status, output, errors = laptop.run("check", "a.py", "b.py", "--json")
    assert status == (2 if sys.platform == "win32" else 1), output + errors
    assert "--unconfined" in output + errors and not canary.exists()
    status, output, _ = laptop.run("check", "a.py", "b.py", "--json", "--unconfined")
    assert (status, output.count('"wrong-answer"')) == (1, 2) and canary.exists()


def test_watch_checks_again_after_a_save(laptop):
    file = laptop.folder / "решение.py"
    file.write_text("def jump(nums): return nums[-9]\n")
    watcher = laptop.start("check", file.name, "--watch", "--json")
    assert json.loads(watcher.stdout.readline())["verdict"] == "crashed"
    file.write_text(WRONG)
    assert json.loads(watcher.stdout.readline())["verdict"] == "wrong-answer"


def test_the_studio_serves_its_page_and_judges(laptop):
    studio = laptop.start("studio", "--no-open", "--port", "0", "--data", "работа")
    address = studio.stdout.readline().strip()
    origin, token = address.split("/?token=")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address, timeout=120) as page:
        assert b"<script" in page.read()
    solution = {"exercise": "range-jumps", "language": "python", "source": WRONG}
    headers = {
        "Authorization": f"Bearer {token}",
        "Content-Type": "application/json",
        "Origin": origin,
    }
    request = urllib.request.Request(
        f"{origin}/api/submit", json.dumps(solution).encode(), headers
    )
    with direct.open(request, timeout=120) as reply:
        assert b'"wrong-answer"' in reply.read().splitlines()[-1]
