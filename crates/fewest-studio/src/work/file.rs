//! The file that holds one entry: its name, and its versioned contents.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::secret;

const VERSION: u64 = 1;

/// Starts the name of a file that is not whole yet.
pub(super) const UNFINISHED: &str = ".unfinished-";

#[derive(Serialize, Deserialize)]
struct Versioned<Body> {
    version: u64,
    #[serde(flatten)]
    body: Body,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("is in format {0}, from a newer fewest")]
    Newer(u64),
    #[error("is damaged")]
    Damaged,
    #[error("cannot be opened: {0}")]
    Refused(#[from] io::Error),
}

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

    /// The file gets its name only once all of it is on the disk.
    pub(super) fn create(folder: &Path, entry: &Entry) -> io::Result<Self> {
        let (key, at) = (key(&entry.id), entry.at);
        let path = folder.join(format!("{key}.{at}.{}.json", &secret::fresh()[..8]));
        let contents = Versioned {
            version: VERSION,
            body: entry,
        };
        let mut file = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .tempfile_in(folder)?;
        file.write_all(&serde_json::to_vec(&contents)?)?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(Self { path, key, at })
    }

    pub(super) fn read(&self) -> Result<Entry, Unreadable> {
        let bytes = fs::read(&self.path)?;
        let Versioned::<serde_json::Value> { version, body } =
            serde_json::from_slice(&bytes).or(Err(Unreadable::Damaged))?;
        match version {
            VERSION => serde_json::from_value(body).or(Err(Unreadable::Damaged)),
            0 => Err(Unreadable::Damaged),
            _ => Err(Unreadable::Newer(version)),
        }
    }
}
