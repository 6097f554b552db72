//! What is kept from check to check spares work, and changes no verdict.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::SystemTime,
};

use fewest_judge::{Exercise, Language};
use serde_json::Value;

use crate::folder::{Folder, model};

/// A folder with a cache of its own, and a right solution to range-jumps.
struct Learner {
    folder: Folder,
    file: String,
}

impl Learner {
    fn of(extension: &str) -> Option<Self> {
        let language: Language = extension.parse().unwrap();
        if !crate::folder::is_available(extension) && env::var_os("CI").is_none() {
            return None;
        }
        let (folder, file) = (Folder::new(), format!("jump.{extension}"));
        let exercise: Exercise = "range-jumps".parse().unwrap();
        folder.save(&file, language.source(&exercise, "model").unwrap());
        Some(Self { folder, file })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.0.path().join(name)
    }

    fn command(&self) -> Command {
        let arguments = ["check", &self.file, "--puzzle", "range-jumps", "--json"];
        let path = format!(
            "{}:{}",
            self.path("bin").display(),
            env::var("PATH").unwrap()
        );
        let mut command = self.folder.command(&arguments);
        // The scripts in front of the tools write and read files here.
        command.args(self.path("bin").exists().then_some("--unconfined"));
        command.env("FEWEST_CACHE", "my cache").env("PATH", path);
        command
    }

    fn check(&self) -> Value {
        let output = self.command().output().unwrap();
        self.folder.assert_tidy();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[track_caller]
    fn is_accepted(&self) {
        let report = self.check();
        assert_eq!(report["verdict"], "accepted", "{report}");
    }

    fn cached(&self) -> Vec<PathBuf> {
        files_in(&self.path("my cache"))
    }

    /// Puts a script in front of a tool. It ends by running the real one.
    fn wrap(&self, tool: &str, script: &str) {
        let name = format!("bin/{tool}");
        // With this, the script passes for the real javac.
        self.folder.save("lib/modules", "");
        let folder = self.folder.0.path().display();
        let script = format!(
            "#!/bin/sh\nexport FOLDER='{folder}'\n{script}\nPATH=${{PATH#*:}} exec {tool} \"$@\"\n"
        );
        self.folder.save(&name, script);
        fs::set_permissions(self.path(&name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Logs the tool's command lines, and gives those of the next check.
    fn commands_of(&self, tool: &str) -> String {
        self.wrap(tool, "echo \"$@\" >>\"$FOLDER/log\"");
        self.folder.save("log", "");
        self.is_accepted();
        self.folder.read("log")
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let files = paths.flat_map(|it| if it.is_dir() { files_in(&it) } else { vec![it] });
    files.collect()
}

fn is_seal(file: &Path) -> bool {
    file.extension().is_some_and(|it| it == "seal")
}

#[test]
fn a_harness_is_built_once_and_again_if_it_is_damaged() {
    // C and C++ have a checked build too.
    for (extension, tool, harness, wanted) in [
        ("c", "gcc", "harness.c", 2),
        ("cpp", "g++", "channel.cpp", 2),
        ("java", "javac", "FewestHarness.java", 1),
    ] {
        let Some(learner) = Learner::of(extension) else {
            continue;
        };
        assert!(learner.commands_of(tool).contains(harness));
        let second = learner.commands_of(tool);
        let builds = second
            .lines()
            .filter(|line| !["--version", "-dumpspecs", "-print-search-dirs"].contains(line));
        assert!(
            builds.count() == wanted && !second.contains(harness),
            "{second}"
        );

        for file in learner.cached().iter().filter(|file| !is_seal(file)) {
            let mut bytes = fs::read(file).unwrap();
            let middle = bytes.len() / 2;
            bytes[middle] ^= 1;
            fs::write(file, bytes).unwrap();
        }
        assert!(learner.commands_of(tool).contains(harness));
    }
}

#[test]
fn a_cache_that_is_old_or_cannot_be_used_is_passed_over() {
    let Some(learner) = Learner::of("c") else {
        return;
    };
    let builds_harness = || learner.commands_of("gcc").contains("harness.c");
    learner.folder.save("my cache", "a file, and no folder");
    assert!(builds_harness());
    fs::remove_file(learner.path("my cache")).unwrap();
    assert!(builds_harness() && !builds_harness());

    let set_mode = |mode| {
        let mode = PermissionsExt::from_mode(mode);
        fs::set_permissions(learner.path("my cache/fewest"), mode).unwrap();
    };
    set_mode(0o777);
    assert!(builds_harness());
    set_mode(0o500);
    assert!(!builds_harness());
    set_mode(0o700);

    learner.folder.save("my cache/fewest/c-0/big.o", "");
    learner.folder.save("my cache/fewest/c-0.seal", "");
    let seals = learner.cached().into_iter().filter(|file| is_seal(file));
    let seals: Vec<_> = seals.map(|it| fs::File::open(it).unwrap()).collect();
    seals.iter().for_each(|seal| seal.lock().unwrap());
    assert!(builds_harness());
    for seal in seals {
        seal.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        seal.unlock().unwrap();
    }
    assert!(builds_harness() && !builds_harness());
    assert!(!learner.path("my cache/fewest/c-0").exists());
}

#[test]
fn a_compiler_that_rejects_what_was_cached_does_without() {
    let Some(learner) = Learner::of("c") else {
        return;
    };
    let refusal = "case \"$*\" in *glue.c*harness.o*) echo bad object >&2; exit 1;; esac";
    learner.wrap("gcc", &format!("[ -e \"$FOLDER/upgraded\" ] && {refusal}"));
    learner.is_accepted();
    learner.folder.save("upgraded", "");
    learner.is_accepted();
    learner.is_accepted();
    let objects = learner.cached();
    assert!(
        !objects.iter().any(|it| it.ends_with("harness.o")),
        "{objects:?}"
    );
}

#[test]
fn checks_that_start_together_share_an_empty_cache() {
    let Some(learner) = Learner::of("c") else {
        return;
    };
    let start = |_| learner.command().stdout(Stdio::null()).spawn().unwrap();
    for mut check in [(); 4].map(start) {
        assert!(check.wait().unwrap().success());
    }
}

/// While `busy` exists, each call of the model takes 0.2 s, which raises a limit of 0.4 s to 2 s.
const BUSY_MACHINE: &str = r#"
import os, time
if os.path.exists(os.environ["FOLDER"] + "/busy") and "learner" not in open("solution.py").read():
    clock = time.thread_time_ns
    def slow_clock():
        now = clock()
        while clock() < now + 200_000_000 and slow_clock.starts: pass
        slow_clock.starts ^= True
        return now
    slow_clock.starts = True
    time.thread_time_ns = slow_clock
"#;

const SLOW_ON_ONES: &str = "
import time
quick = Solution.minJumps
def slow(self, arr):
    end = time.thread_time() + 1.2 * (len(arr) > 9000 and set(arr) == {1})
    while time.thread_time() < end: pass
    return quick(self, arr)
Solution.minJumps = slow
";

#[test]
fn a_time_from_a_busy_machine_is_shown_and_decides_nothing() {
    let Some(learner) = Learner::of("py") else {
        return;
    };
    let right = format!("# learner\n{}", model("range-jumps"));
    learner.folder.save("bin/sitecustomize.py", BUSY_MACHINE);
    // A script that does not say where Python is goes on being used itself.
    learner.wrap(
        "python3",
        "[ $1 = -E ] && exit; export PYTHONPATH=\"$FOLDER/bin\"",
    );
    learner.folder.save("busy", "");
    learner
        .folder
        .save(&learner.file, right.clone() + SLOW_ON_ONES);
    learner.is_accepted();

    fs::remove_file(learner.path("busy")).unwrap();
    learner.folder.save(&learner.file, &right);
    assert!(learner.check()["model_seconds"].as_f64().unwrap() >= 0.2);
    learner.folder.save(&learner.file, right + SLOW_ON_ONES);
    assert_eq!(learner.check()["verdict"], "too-slow");
}
