//! Hand-ins for can-finish, in a folder with a cache of its own.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::PathBuf,
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

pub const RIGHT: &str = "\
def canJump(nums):
    goal = len(nums) - 1
    for at in reversed(range(len(nums))):
        if at + nums[at] >= goal:
            goal = at
    return goal == 0
";
pub const CONSTANT: &str = "def canJump(nums): return False\n";

pub type Rows = BTreeMap<String, Value>;

pub struct Class(TempDir);

impl Class {
    /// The files go in the folder `in`.
    pub fn of(files: &[(&str, &[u8])]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            class.save(&format!("in/{name}"), bytes);
        }
        class
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` is split at its spaces. The exercise is can-finish, unless they speak of hops.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(arguments.split(' '));
        if !arguments.contains("hops") {
            command.args(["--exercise", "can-finish"]);
        }
        command
            .current_dir(&self.0)
            .env("FEWEST_CACHE", self.path("cache"));
        command
    }

    /// The exit status, the output and the errors.
    pub fn fewest(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, errors)
    }

    /// By student.
    pub fn rows(&self, arguments: &str) -> Rows {
        let (_, out, errors) = self.fewest(&format!("grade {arguments} --json"));
        let rows = out
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        let rows: Rows = rows
            .map(|row| (row["student"].as_str().unwrap().to_owned(), row))
            .collect();
        assert!(
            !rows.is_empty() && rows.len() == out.lines().count(),
            "{out}{errors}"
        );
        rows
    }
}

/// Each student and their verdict, or `-`.
pub fn verdicts(rows: &Rows) -> String {
    let verdict = |(student, row): (&String, &Value)| {
        format!("{student}: {}", row["verdict"].as_str().unwrap_or("-"))
    };
    rows.iter().map(verdict).collect::<Vec<_>>().join(", ")
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
