//! What people know an exercise as.

use serde::{Deserialize, Serialize};

/// What practice sites show beside an exercise.
///
/// ```
/// let about = "1345".parse::<fewest_exercises::Exercise>()?.about.clone();
/// assert_eq!(about.original.known_as(), "1345. Jump Game IV");
/// # Ok::<(), fewest_exercises::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct About {
    /// What people know it as.
    pub original: Original,
    /// How hard it is.
    pub difficulty: Option<Difficulty>,
    /// What it practises.
    pub topics: Vec<String>,
    /// The names of exercises to do afterwards.
    pub next: Vec<String>,
}

/// The problem that an exercise is known by. [`About`] has an example.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Original {
    /// Its usual title.
    pub title: Option<String>,
    /// Its number on the site that it is best known from.
    pub number: Option<u32>,
    /// Its address, which starts with `https://` or `http://`.
    pub link: Option<String>,
}

impl Original {
    /// Its number and title, as far as it has them. [`About`] has an example.
    pub fn known_as(&self) -> String {
        let number = self.number.map(|number| number.to_string());
        let parts: Vec<_> = number.into_iter().chain(self.title.clone()).collect();
        parts.join(". ")
    }
}

/// How hard an exercise is. It displays and serialises as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A first exercise.
    Easy,
    /// A usual interview question.
    Medium,
    /// One with a trap or a second idea.
    Hard,
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}
