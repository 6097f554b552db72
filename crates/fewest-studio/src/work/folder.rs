//! The folder of entries. A file is never rewritten: an entry's next state is a new file, and the
//! old one goes only after that is on the disk. So a kill at any moment leaves one or both whole.

use std::{
    collections::HashMap,
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
};

use serde::Serialize;

use super::{
    Entry,
    file::{self, EntryFile, UNFINISHED},
};

/// The `at` of each entry, by id, that a page has seen in the folder.
pub(crate) type Known = HashMap<String, u64>;

/// How the folder differs from what a page knows of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct News {
    folder: String,
    entries: Vec<Entry>,
    /// The ids of known entries that are no longer there.
    missing: Vec<String>,
    /// Each file that cannot be read, with the reason.
    unreadable: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Folder {
    path: PathBuf,
}

impl Folder {
    /// The folder of entries under `data`, which need not exist yet.
    pub(crate) fn new(data: &Path) -> Self {
        let path = data.join("work");
        Self { path }
    }

    /// Like [`new`](Self::new), but finds out now whether it can be used.
    pub(crate) fn create(data: &Path) -> io::Result<Self> {
        let folder = Self::new(&path::absolute(data)?);
        folder.lock()?;
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn news(&self, known: Known) -> io::Result<News> {
        let _lock = self.lock()?;
        let mut files = self.list()?;
        let mut missing = Vec::new();
        for (id, at) in known {
            match files.get_mut(&file::key(&id)) {
                Some(states) if states.iter().any(|it| it.at >= at) => {
                    states.retain(|it| it.at > at);
                }
                _ => missing.push(id),
            }
        }
        let (mut entries, mut unreadable) = (Vec::new(), Vec::new());
        for file in files.values().flatten() {
            match file.read() {
                Ok(entry) => entries.push(entry),
                Err(reason) => unreadable.push(format!("{} {reason}", file.path.display())),
            }
        }
        unreadable.sort();
        Ok(News {
            folder: self.path.display().to_string(),
            entries,
            missing,
            unreadable,
        })
    }

    /// Once this returns, the folder holds each of the entries, or a later one with its id.
    pub(crate) fn save(&self, entries: &[Entry]) -> io::Result<()> {
        let _lock = self.lock()?;
        let mut files = self.list()?;
        let mut replaced = Vec::new();
        for entry in entries {
            let states = files.entry(file::key(&entry.id)).or_default();
            // What cannot be read may be from a newer release, and is neither trusted nor removed.
            states.retain(|it| it.read().is_ok());
            if states.iter().all(|it| it.at < entry.at) {
                replaced.append(states);
                states.push(EntryFile::create(&self.path, entry)?);
            }
        }
        // Otherwise a power cut could keep a removal and lose the new name.
        #[cfg(unix)]
        File::open(&self.path)?.sync_all()?;
        replaced.iter().try_for_each(|it| fs::remove_file(&it.path))
    }

    /// Keeps other requests and other studios out until the result is dropped.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let lock = File::create(self.path.join(".lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    /// The files by key. Under the lock, an unfinished file is one that a killed studio left.
    fn list(&self) -> io::Result<HashMap<String, Vec<EntryFile>>> {
        let mut files = HashMap::<_, Vec<_>>::new();
        for item in fs::read_dir(&self.path)? {
            let item = item?;
            if item.file_name().to_string_lossy().starts_with(UNFINISHED) {
                fs::remove_file(item.path())?;
            } else if let Some(file) = EntryFile::named(item.path()) {
                files.entry(file.key.clone()).or_default().push(file);
            }
        }
        Ok(files)
    }
}
