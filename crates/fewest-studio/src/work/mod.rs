//! The learner's drafts, submissions and own inputs, as files in their data folder.

mod digest;
mod entry;
mod file;
mod folder;
mod label;
mod lineage;
mod messages;
mod versioned;

pub(crate) use entry::Entry;
pub(crate) use folder::{Failure, Folder};
pub(crate) use lineage::Edition;
pub(crate) use messages::{News, NewsRequest, SaveRequest, Saved};
