//! The file that holds one entry.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    Entry,
    versioned::{self, Unreadable},
};
use crate::secret;

/// A file named `KEY.AT.RANDOM.json`. The name says which entry it holds, so most files need not
/// be opened, and the random part means that no write lands on a file that is already there.
pub(super) struct EntryFile {
    pub(super) path: PathBuf,
    pub(super) key: String,
    pub(super) at: u64,
}

/// The id in characters that are safe in any file name.
pub(super) fn key(id: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' => char::from(byte).to_string(),
        _ => format!("_{byte:02x}"),
    };
    id.bytes().map(escape).collect()
}

impl EntryFile {
    /// `None` for a file that is not named like an entry.
    pub(super) fn named(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".json")?;
        let (key, rest) = name.split_once('.')?;
        let at = rest.split_once('.')?.0.parse().ok()?;
        let key = key.to_owned();
        Some(Self { path, key, at })
    }

    pub(super) fn create(folder: &Path, entry: &Entry) -> io::Result<Self> {
        let (key, at) = (key(&entry.id), entry.at);
        let name = format!("{key}.{at}.{}.json", &secret::fresh()[..8]);
        let path = versioned::write(folder, &name, entry)?;
        Ok(Self { path, key, at })
    }

    pub(super) fn read(&self) -> Result<Entry, Unreadable> {
        versioned::read(&self.path)
    }
}
