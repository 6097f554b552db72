//! The folder of entries. No entry is rewritten: its next state is a new file, and the
//! old one goes only after that is on the disk. So a kill at any moment leaves one or both whole.

use std::{
    collections::HashMap,
    fs::{self, File},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    io,
    path::{self, Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use super::{
    Edition, News, NewsRequest, SaveRequest, Saved,
    digest::digest,
    file::{self, EntryFile},
    label::Label,
    messages::DataFolder,
    versioned::UNFINISHED,
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("The studio now serves another data folder than this tab's.")]
    OtherFolder,
    #[error(transparent)]
    Disk(#[from] io::Error),
}

pub(crate) struct Folder {
    path: PathBuf,
    editions: Vec<Edition>,
    /// As last seen, so that a folder that vanishes under a running studio is made again as itself.
    label: Mutex<Label>,
}

impl Folder {
    /// The folder of entries under `data`, which need not exist yet.
    pub(crate) fn new(data: &Path) -> Self {
        Self {
            path: data.join("work"),
            editions: Vec::new(),
            label: Mutex::new(Label::fresh()),
        }
    }

    /// Like [`new`](Self::new), but finds out now whether it can be used.
    pub(crate) fn create(data: &Path) -> io::Result<Self> {
        let folder = Self::new(&path::absolute(data)?);
        folder.lock()?;
        Ok(folder)
    }

    /// Names the teachers' exercises that work may be written for.
    pub(crate) fn serving(self, editions: Vec<Edition>) -> Self {
        Self { editions, ..self }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn news(&self, request: NewsRequest) -> Result<News, Failure> {
        let _lock = self.lock()?;
        let folder = self.identify(request.folder.as_deref())?;
        let exercises = self.update_label(|label| {
            let join = |edition: &Edition| edition.join(&mut label.exercises);
            self.editions.iter().map(join).collect()
        })?;
        let mut files = self.list()?;
        let stamp = self.stamp(&files).to_string();
        let mut missing = Vec::new();
        for (id, at) in request.known {
            match files.get_mut(&file::key(&id)) {
                Some(states) if states.iter().any(|state| state.at >= at) => {
                    states.retain(|state| state.at > at);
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
            folder,
            stamp,
            exercises,
            entries,
            missing,
            unreadable,
        })
    }

    /// Once this returns, the folder holds each of the entries, or a later one with its id.
    pub(crate) fn save(&self, request: &SaveRequest) -> Result<Saved, Failure> {
        let _lock = self.lock()?;
        self.identify(Some(&request.folder))?;
        let mut files = self.list()?;
        let before = self.stamp(&files);
        let mut after = before;
        let mut replaced = Vec::new();
        for entry in &request.entries {
            let states = files.entry(file::key(&entry.id)).or_default();
            // What cannot be read may be from a newer release, and is neither trusted nor removed.
            states.retain(|state| state.read().is_ok());
            if states.iter().all(|state| state.at < entry.at) {
                let created = EntryFile::create(&self.path, entry)?;
                after ^= hash(&created.path);
                replaced.append(states);
                states.push(created);
            }
        }
        // Otherwise a power cut could keep a removal and lose the new name.
        #[cfg(unix)]
        if !request.entries.is_empty() {
            File::open(&self.path)?.sync_all()?;
        }
        for state in replaced {
            fs::remove_file(&state.path)?;
            after ^= hash(&state.path);
        }
        let [before, after] = [before, after].map(|stamp| stamp.to_string());
        Ok(Saved { before, after })
    }

    /// Says which folder this is, unless a page `expected` another.
    fn identify(&self, expected: Option<&str>) -> Result<DataFolder, Failure> {
        let mark = self.update_label(|label| label.mark.clone())?;
        let place = fs::canonicalize(&self.path)?;
        let id = digest([&*mark, &place.to_string_lossy()]);
        if expected.is_some_and(|expected| expected != id) {
            return Err(Failure::OtherFolder);
        }
        let path = self.path.display().to_string();
        Ok(DataFolder { id, path })
    }

    fn update_label<Outcome>(
        &self,
        update: impl FnOnce(&mut Label) -> Outcome,
    ) -> io::Result<Outcome> {
        let mut label = self.label.lock().unwrap_or_else(PoisonError::into_inner);
        let stored = Label::read(&self.path)?;
        if let Some(stored) = &stored {
            label.clone_from(stored);
        }
        let outcome = update(&mut label);
        if stored.as_ref() != Some(&label) {
            label.write(&self.path)?;
        }
        Ok(outcome)
    }

    /// No name is used twice, so the names stand for the contents.
    fn stamp(&self, files: &HashMap<String, Vec<EntryFile>>) -> u64 {
        let add = |stamp, file: &EntryFile| stamp ^ hash(&file.path);
        files.values().flatten().fold(hash(&self.editions), add)
    }

    /// Keeps other requests and other studios out until the result is dropped.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.path.join(".lock"))?;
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

fn hash(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
