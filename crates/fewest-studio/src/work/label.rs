//! The file that tells one data folder from another.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{
    lineage::Lineage,
    versioned::{self, Unreadable},
};
use crate::secret;

const NAME: &str = "label.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Label {
    /// Random, so that a folder that is put in the place of another is not taken for it.
    pub(super) mark: String,
    pub(super) exercises: Vec<Lineage>,
}

impl Label {
    pub(super) fn fresh() -> Self {
        Self {
            mark: secret::fresh(),
            exercises: Vec::new(),
        }
    }

    pub(super) fn read(folder: &Path) -> io::Result<Option<Self>> {
        match versioned::read(&folder.join(NAME)) {
            Ok(label) => Ok(Some(label)),
            Err(Unreadable::Refused(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(Unreadable::Damaged) => Err(io::Error::other(format!(
                "{NAME} is damaged; it holds no work, and is made again if you remove it"
            ))),
            Err(reason) => Err(io::Error::other(format!("{NAME} {reason}"))),
        }
    }

    pub(super) fn write(&self, folder: &Path) -> io::Result<()> {
        versioned::write(folder, NAME, self).map(drop)
    }
}
