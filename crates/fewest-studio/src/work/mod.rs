//! The learner's drafts, submissions and own inputs, as files in their data folder.

mod entry;
mod file;
mod folder;

pub(crate) use entry::Entry;
pub(crate) use folder::{Folder, Known, News};
