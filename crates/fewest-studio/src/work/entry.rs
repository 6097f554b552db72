//! One piece of the learner's work.

use serde::{Deserialize, Serialize};

/// Of two entries with one `id`, the later replaces the earlier.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entry {
    pub(super) id: String,
    /// Milliseconds since 1970.
    pub(super) at: u64,
    #[serde(flatten)]
    content: Content,
}

/// Exercises, languages and verdicts are plain text, so that work for unknown ones is kept too.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Content {
    Draft {
        exercise: String,
        language: String,
        source: String,
    },
    Submission {
        exercise: String,
        language: String,
        /// The `at` of the draft that was judged.
        draft: u64,
        verdict: String,
    },
    Input {
        exercise: String,
        source: String,
    },
    /// Stands in place of a deleted entry, so that no open tab brings it back.
    Deleted,
}
