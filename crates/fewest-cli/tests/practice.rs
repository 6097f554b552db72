//! `fewest list`, `new` and `check`, as a learner uses them.
#![cfg(unix)]

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Output, Stdio},
    thread,
    time::Duration,
};

use fewest_judge::{Exercise, Language};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A learner's folder, with a temporary folder of its own that has to end up empty.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.0.path().join("it's tmp")).unwrap();
        desk
    }

    /// A desk, unless Python is missing on a machine that may do without it.
    fn with_python() -> Option<Self> {
        let available = "python".parse::<Language>().unwrap().is_available();
        if !available && !env::var("CI").is_ok_and(|ci| ci == "true") {
            // Unlike `eprintln!`, this is not captured.
            std::io::Write::write_all(&mut std::io::stderr(), b"SKIPPED: needs python3\n").unwrap();
            return None;
        }
        Some(Self::new())
    }

    fn save(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(arguments).current_dir(&self.0);
        command
            .env("TMPDIR", self.0.path().join("it's tmp"))
            .env("DESK", self.0.path());
        command
    }

    /// The exit status, and all that was printed.
    fn fewest(&self, arguments: &[&str]) -> (i32, String) {
        let outcome = outcome(&self.command(arguments).output().unwrap());
        self.assert_tidy();
        outcome
    }

    fn assert_tidy(&self) {
        assert_eq!(
            fs::read_dir(self.0.path().join("it's tmp"))
                .unwrap()
                .count(),
            0
        );
    }

    /// Every process that the solution listed in `pids` has ended.
    fn assert_none_left(&self) {
        let is_running = |pid: &str| {
            let state = fs::read_to_string(Path::new("/proc").join(pid).join("stat"));
            state.is_ok_and(|state| !state.contains(") Z"))
        };
        assert!(!self.read("pids").is_empty());
        wait_until(|| !self.read("pids").split_whitespace().any(is_running));
    }
}

fn outcome(output: &Output) -> (i32, String) {
    let text = [&output.stdout[..], &output.stderr].concat();
    (
        output.status.code().unwrap(),
        String::from_utf8(text).unwrap(),
    )
}

fn wait_until(condition: impl Fn() -> bool) {
    let met = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(met);
}

fn interrupt(child: &mut Child) {
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

fn model(exercise: &str) -> &'static str {
    exercise
        .parse::<Exercise>()
        .unwrap()
        .model("python".parse().unwrap())
}

const LEAVES_CHILDREN: &str = "
import os, subprocess

def leave(**options):
    child = subprocess.Popen(['sleep', '600'], close_fds=False, **options)
    with open(os.environ['DESK'] + '/pids', 'a') as pids:
        print(os.getpid(), child.pid, file=pids)
";

#[test]
fn a_learner_gets_from_new_to_accepted() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    let (status, text) = desk.fewest(&["new", "range-jumps", "--lang", "python"]);
    assert!(
        status == 0 && text.contains("fewest check range-jumps.py"),
        "{text}"
    );
    let starter = desk.read("range-jumps.py");
    assert!(starter.contains("# Example: [2,4,1,0,1,3] gives 2."));

    let (status, text) = desk.fewest(&["check", "range-jumps.py"]);
    assert!(
        status == 1 && text.starts_with("wrong answer  range-jumps · Python"),
        "{text}"
    );
    assert!(
        text.contains("Replay: fewest explain range-jumps '["),
        "{text}"
    );

    desk.save("range-jumps.py", starter + model("range-jumps"));
    let (status, text) = desk.fewest(&["check", "range-jumps.py"]);
    assert!(status == 0 && text.starts_with("accepted"), "{text}");
}

#[test]
fn new_never_overwrites() {
    let desk = Desk::new();
    desk.save("chutes.rs", "my work");
    let (status, text) = desk.fewest(&["new", "909", "--lang", "rust"]);
    assert!(
        status == 2 && text.contains("chutes.rs already exists"),
        "{text}"
    );
    assert_eq!(desk.read("chutes.rs"), "my work");

    assert_eq!(desk.fewest(&["new", "chutes", "second try.cc"]).0, 0);
    assert!(
        desk.read("second try.cc")
            .contains("vector<vector<int>>& board")
    );
}

#[test]
fn a_wrong_answer_is_shrunk_drawn_and_named() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    let chained = "track[landing]\n                end = end if track[end] == -1 else track[end]\n";
    desk.save(
        "board.py",
        model("chutes").replace("track[landing]\n", chained),
    );

    let report: Value =
        serde_json::from_str(&desk.fewest(&["check", "board.py", "--json"]).1).unwrap();
    assert_eq!(
        (&report["verdict"], &report["mistake"]),
        (&json!("wrong-answer"), &json!("second-chute"))
    );
    assert!(
        report["diagnosis"]
            .as_str()
            .unwrap()
            .contains("takes the next chute too")
    );
    assert_eq!(report["input"].as_array().unwrap().len(), 3);
    let solved = desk
        .fewest(&["solve", "chutes", &report["input"].to_string()])
        .1;
    assert_eq!(solved.trim(), report["expected"].to_string());
    assert_ne!(report["actual"], report["expected"]);

    let text = desk.fewest(&["check", "board.py"]).1;
    assert!(
        text.contains(&format!("returned {}", report["actual"])) && text.contains('→'),
        "{text}"
    );
}

#[test]
fn the_replay_command_works_for_every_exercise() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    for exercise in Exercise::all() {
        desk.save("starter.py", exercise.starter("python".parse().unwrap()));
        let text = desk.fewest(&["check", "starter.py"]).1;
        let replay = text
            .split_once("Replay: fewest ")
            .unwrap()
            .1
            .replace('\'', "");
        assert_eq!(
            desk.fewest(&replay.split_whitespace().collect::<Vec<_>>())
                .0,
            0,
            "{replay}"
        );
    }
}

#[test]
fn odd_names_and_encodings_work() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    let source =
        "\u{feff}# é\r\ndef jump(nums):\r\n    print('\\x1b[2J')\r\n    return nums[9]\r\n";
    let utf16: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("it's \"my\" $(file) 1.py", source.as_bytes()),
        ("Ünï 16.PY", &utf16),
    ] {
        desk.save(name, bytes);
        let (status, text) = desk.fewest(&["check", name]);
        assert!(
            status == 1 && text.contains(&format!("at {name}:4 in jump")),
            "{text}"
        );
        assert!(
            text.contains("4 | return nums[9]") && !text.contains('\x1b'),
            "{text}"
        );
    }
}

#[test]
fn what_cannot_be_judged_exits_2_with_the_remedy() {
    let desk = Desk::new();
    desk.save("shared.py", "def minJumps(arr): ...");
    desk.save("notes.txt", "");
    for (arguments, remedy) in [
        (&["check", "shared.py"][..], "--puzzle"),
        (&["check", "notes.txt"], "--lang"),
        (&["check", "absent.py"], "absent.py"),
        (&["check", "shared.py", "--puzzle", "chess"], "value-jumps"),
        (&["new", "chutes", "--lang", "cobol"], "javascript"),
    ] {
        let (status, text) = desk.fewest(arguments);
        assert!(status == 2 && text.contains(remedy), "{text}");
    }
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let desk = Desk::new();
    desk.save(
        "Jump.java",
        "class Solution { int jump(int[] nums) { return 0; } }",
    );
    let bare = |arguments| outcome(&desk.command(arguments).env("PATH", "").output().unwrap());
    let (status, text) = bare(&["check", "Jump.java"]);
    assert!(status == 2 && text.contains("install a JDK"), "{text}");

    let (status, text) = bare(&["list"]);
    assert!(status == 0 && Exercise::all().all(|exercise| text.contains(exercise.name())));
    assert_eq!(text.matches("missing: install").count(), 5);
    assert!(desk.fewest(&["list"]).1.contains("rust            ready"));
}

#[test]
fn children_that_a_solution_leaves_are_ended() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    let leaving = "leave()\nleave(start_new_session=True)\nopen('litter', 'w')\n";
    desk.save(
        "parent.py",
        format!("{LEAVES_CHILDREN}{leaving}{}", model("equal-jumps")),
    );
    let (status, text) = desk.fewest(&["check", "parent.py", "--puzzle", "equal-jumps"]);
    assert_eq!(status, 0, "{text}");
    desk.assert_none_left();
    assert!(!desk.0.path().join("litter").exists());
}

#[test]
fn a_time_out_leaves_nothing_behind() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    desk.save(
        "flood.py",
        format!("{LEAVES_CHILDREN}def jump(a):\n leave()\n while 1: print(a)"),
    );
    let (status, text) = desk.fewest(&["check", "flood.py"]);
    assert!(
        status == 1 && text.starts_with("too slow") && text.len() < 2000,
        "{text}"
    );
    desk.assert_none_left();
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    desk.save(
        "spin.py",
        format!("{LEAVES_CHILDREN}def jump(a):\n leave()\n while 1: pass"),
    );
    let mut check = desk.command(&["check", "spin.py"]).spawn().unwrap();
    wait_until(|| !desk.read("pids").is_empty());
    interrupt(&mut check);
    desk.assert_tidy();
    desk.assert_none_left();
}

#[test]
fn watch_checks_again_on_each_save() {
    let Some(desk) = Desk::with_python() else {
        return;
    };
    desk.save("try.py", "def jump(nums) return 0");
    let mut command = desk.command(&["check", "try.py", "--watch", "--json"]);
    let mut watch = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<Value>(&reports.next().unwrap().unwrap()).unwrap()["verdict"].take()
    };

    assert_eq!(verdict(), "compile-error");
    desk.save("try.py", "def jump(nums): return 0");
    assert_eq!(verdict(), "wrong-answer");
    desk.save("try.py", model("range-jumps").replace("minJumps", "jump"));
    assert_eq!(verdict(), "accepted");
    interrupt(&mut watch);
    desk.assert_tidy();
}
