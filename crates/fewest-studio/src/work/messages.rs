//! What a page and the data folder say to each other.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Entry, lineage::ExerciseKeys};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DataFolder {
    /// Differs for a copy, and for another folder at the same path.
    pub(super) id: String,
    pub(super) path: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NewsRequest {
    /// The id of the folder that the page belongs to, unless it has opened none yet.
    pub(super) folder: Option<String>,
    /// The `at` of each entry, by id, that the page has seen there.
    pub(super) known: HashMap<String, u64>,
}

/// How the folder differs from what a page knows of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct News {
    pub(super) folder: DataFolder,
    /// Changes whenever there is more news.
    pub(super) stamp: String,
    pub(super) exercises: Vec<ExerciseKeys>,
    pub(super) entries: Vec<Entry>,
    /// The ids of known entries that are no longer there.
    pub(super) missing: Vec<String>,
    /// Each file that cannot be read, with the reason.
    pub(super) unreadable: Vec<String>,
}

/// One without entries only asks for the stamp.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SaveRequest {
    /// The id of the folder that the entries belong to.
    pub(super) folder: String,
    pub(super) entries: Vec<Entry>,
}

/// The folder's stamps around a save. A page that knew the first has missed nothing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Saved {
    pub(super) before: String,
    pub(super) after: String,
}
