//! A JSON file of the data folder, which says what format it is in.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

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

/// The file gets its name only once all of it is on the disk.
pub(super) fn write(folder: &Path, name: &str, body: &impl Serialize) -> io::Result<PathBuf> {
    let contents = Versioned {
        version: VERSION,
        body,
    };
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .tempfile_in(folder)?;
    file.write_all(&serde_json::to_vec(&contents)?)?;
    file.as_file().sync_all()?;
    let path = folder.join(name);
    file.persist(&path)?;
    Ok(path)
}

pub(super) fn read<Body: DeserializeOwned>(path: &Path) -> Result<Body, Unreadable> {
    let bytes = fs::read(path)?;
    let Versioned::<serde_json::Value> { version, body } =
        serde_json::from_slice(&bytes).or(Err(Unreadable::Damaged))?;
    match version {
        VERSION => serde_json::from_value(body).or(Err(Unreadable::Damaged)),
        0 => Err(Unreadable::Damaged),
        _ => Err(Unreadable::Newer(version)),
    }
}
