//! Running the command in a folder of its own.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Child, Command, Output},
    thread,
    time::Duration,
};

use fewest_judge::{Cancel, Exercise, Input, Judge, Language, Machine};
use tempfile::TempDir;

/// A learner's folder, with a temporary folder of its own that has to end up empty.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.0.path().join("it's tmp")).unwrap();
        folder
    }

    /// A folder, unless Python is missing on a machine that may do without it.
    pub fn with_python() -> Option<Self> {
        let available = is_available("python");
        if !available && !env::var("CI").is_ok_and(|ci| ci == "true") {
            // Unlike `eprintln!`, this is not captured.
            std::io::Write::write_all(&mut std::io::stderr(), b"SKIPPED: needs python3\n").unwrap();
            return None;
        }
        Some(Self::new())
    }

    pub fn save(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Saves a shell script, and gives a `PATH` on which it comes before the program of that name.
    pub fn path_with(&self, program: &str, script: &str) -> String {
        self.save(&format!("bin/{program}"), format!("#!/bin/sh\n{script}\n"));
        let bin = self.0.path().join("bin");
        fs::set_permissions(bin.join(program), PermissionsExt::from_mode(0o755)).unwrap();
        format!("{}:{}", bin.display(), env::var("PATH").unwrap())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(arguments).current_dir(&self.0);
        command.env("TMPDIR", self.0.path().join("it's tmp"));
        command
    }

    /// The exit status, and all that was printed.
    pub fn fewest(&self, arguments: &[&str]) -> (i32, String) {
        let outcome = outcome(&self.command(arguments).output().unwrap());
        self.assert_tidy();
        outcome
    }

    pub fn assert_tidy(&self) {
        assert_eq!(
            fs::read_dir(self.0.path().join("it's tmp"))
                .unwrap()
                .count(),
            0
        );
    }

    /// Every process that the solution listed in `pids` has ended.
    pub fn assert_none_left(&self) {
        let is_running = |pid: &str| {
            let state = fs::read_to_string(Path::new("/proc").join(pid).join("stat"));
            state.is_ok_and(|state| !state.contains(") Z"))
        };
        assert!(!self.read("pids").is_empty());
        wait_until(|| !self.read("pids").split_whitespace().any(is_running));
    }
}

pub fn outcome(output: &Output) -> (i32, String) {
    let text = [&output.stdout[..], &output.stderr].concat();
    (
        output.status.code().unwrap(),
        String::from_utf8(text).unwrap(),
    )
}

pub fn wait_until(condition: impl Fn() -> bool) {
    let met = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(met);
}

pub fn signal(child: &Child, name: &str) {
    Command::new("sh")
        .args(["-c", &format!("kill -{name} {}", child.id())])
        .status()
        .unwrap();
}

pub fn is_available(language: &str) -> bool {
    Judge::new(Machine::new()).is_available(language.parse().unwrap())
}

pub fn model(exercise: &str) -> String {
    let (exercise, python): (Exercise, Language) =
        (exercise.parse().unwrap(), "python".parse().unwrap());
    python.source(&exercise, "model").unwrap().to_owned()
}

pub fn cases(exercise: &str) -> Vec<Input> {
    let exercise = exercise.parse().unwrap();
    let cases = Judge::new(Machine::new()).cases(&exercise, &Cancel::new());
    cases
        .unwrap()
        .iter()
        .map(|case| case.input.clone())
        .collect()
}
