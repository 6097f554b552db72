//! A folder to work in, with a temporary folder of its own.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

use fewest_judge::{Exercise, Judge, Language, Machine};
use serde_json::Value;
use tempfile::TempDir;

pub const SECRET: &str = "canary-7f3a";

pub struct Desk(TempDir);

impl Desk {
    /// There is none if the language is missing on a machine that may do without it.
    pub fn with(language: &str) -> Option<Self> {
        let is_available = Judge::new(Machine::new()).is_available(language.parse().unwrap());
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path("tmp")).unwrap();
        (is_available || env::var_os("CI").is_some()).then_some(desk)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `DESK` in the text stands for this folder.
    pub fn save(&self, name: &str, text: impl AsRef<str>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(
            path,
            text.as_ref()
                .replace("DESK", self.0.path().to_str().unwrap()),
        )
        .unwrap();
    }

    pub fn save_script(&self, name: &str, script: &str) {
        self.save(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// `arguments` is split at its spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
            .env("TMPDIR", self.path("tmp"))
            .env("CANARY", SECRET);
        command
    }

    pub fn fewest(&self, arguments: &str) -> (i32, String) {
        outcome(&mut self.command(arguments))
    }

    /// The command that makes one call of a solution to range-jumps.
    pub fn call(&self, file: &str) -> Command {
        self.command(&format!("run {file} [0] --puzzle range-jumps --json"))
    }

    /// Saves Python that tries each deed, given as `name: expression` on a line, and prints the
    /// names of those that worked.
    pub fn save_deeds(&self, file: &str, deeds: &str) {
        let deed = |line: &str| {
            let (name, expression) = line.trim().split_once(": ").unwrap();
            format!(
                "try:\n    {expression}\n    print({name:?})\nexcept (OSError, ImportError): pass\n"
            )
        };
        let deeds: String = deeds.trim().lines().map(deed).collect();
        let imports = "import os, resource, socket, subprocess, sys";
        let entries = "def minJumps(arr): return 0\ndef fewestHops(stones, hop): return 0";
        self.save(file, format!("{imports}\n{deeds}{entries}\n"));
    }

    pub fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0);
    }
}

/// The exit status, and all that was printed.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[track_caller]
pub fn json(command: &mut Command) -> Value {
    let (_, text) = outcome(command);
    serde_json::from_str(&text).unwrap_or_else(|_| panic!("{text}"))
}

/// The names of the deeds that worked, with spaces between.
#[track_caller]
pub fn done(command: &mut Command) -> String {
    let run = json(command);
    assert!(run["failure"].is_null(), "{run}");
    let names: Vec<_> = run["printed"].as_str().unwrap().lines().collect();
    names.join(" ")
}

/// The names of all the deeds in a list.
pub fn all(deeds: &str) -> String {
    let names = deeds
        .lines()
        .filter_map(|line| line.trim().split_once(": "));
    names.map(|(name, _)| name).collect::<Vec<_>>().join(" ")
}

pub fn model(extension: &str) -> String {
    let exercise: Exercise = "range-jumps".parse().unwrap();
    let language: Language = extension.parse().unwrap();
    language.source(&exercise, "model").unwrap().to_owned()
}

pub fn path_with(first: &Path) -> String {
    format!("{}:{}", first.display(), env::var("PATH").unwrap())
}
