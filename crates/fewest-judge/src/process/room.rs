//! Watches how much a confined process has written. The system limits only each file's size.

use std::{
    collections::HashMap,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use fewest_exercises::limits::FOLDER_BYTES;
use walkdir::{DirEntry, WalkDir};

use super::Setting;

const INTERVAL: Duration = Duration::from_millis(100);

/// The least that a file or folder is charged, so that empty ones fill the room too.
const ENTRY_BYTES: u64 = 16 << 10;

pub struct Room {
    /// There is none for a process that is not confined.
    folder: Option<PathBuf>,
    /// What was there before the process, with its length.
    before: HashMap<PathBuf, u64>,
    measured: Instant,
    pub has_run_out: bool,
}

impl Room {
    pub fn new(setting: &Setting) -> Self {
        let folder = setting.policy.as_ref().map(|_| setting.folder.clone());
        let entries = folder.iter().flat_map(WalkDir::new).flatten();
        let length =
            |entry: DirEntry| Some((entry.path().to_owned(), entry.metadata().ok()?.len()));
        Self {
            before: entries.filter_map(length).collect(),
            folder,
            measured: Instant::now(),
            has_run_out: false,
        }
    }

    /// Costs nothing until it is time for another look.
    pub fn has_just_run_out(&mut self) -> bool {
        if self.has_run_out || self.measured.elapsed() < INTERVAL {
            return false;
        }
        self.has_run_out = self.folder.as_deref().is_some_and(is_overfull);
        self.measured = Instant::now();
        self.has_run_out
    }
}

/// What overfilled the folder goes with its process, so that the next one can start.
impl Drop for Room {
    fn drop(&mut self) {
        let Some(folder) = self.folder.as_deref().filter(|folder| is_overfull(folder)) else {
            return;
        };
        for entry in WalkDir::new(folder)
            .contents_first(true)
            .into_iter()
            .flatten()
        {
            let (path, length) = (
                entry.path(),
                entry.metadata().map_or(0, |found| found.len()),
            );
            let before = self.before.get(path);
            if entry.file_type().is_dir() && before.is_none() {
                fs::remove_dir(path).ok();
            } else if before.is_none_or(|&before| length > before) {
                fs::remove_file(path).ok();
            }
        }
    }
}

fn is_overfull(folder: &Path) -> bool {
    let mut total = 0_u64;
    WalkDir::new(folder).into_iter().any(|entry| {
        total = total.saturating_add(match entry.and_then(|entry| entry.metadata()) {
            Ok(metadata) => metadata.len().max(ENTRY_BYTES),
            // A folder that cannot be looked into could hold anything.
            Err(error) => match error.io_error().map(std::io::Error::kind) {
                Some(ErrorKind::PermissionDenied | ErrorKind::InvalidFilename) => u64::MAX,
                _ => 0,
            },
        });
        total > FOLDER_BYTES
    })
}
