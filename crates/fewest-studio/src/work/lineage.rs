//! Which work belongs to a teacher's exercise. Its name cannot say, since two teachers may choose
//! the same one. So work is kept under the name and a digest of what is asked, and the data folder
//! remembers which of these keys an exercise had before it was edited.

use std::fs;

use fewest_judge::Exercise;
use serde::{Deserialize, Serialize};

use super::digest::digest;

/// A teacher's exercise, as it is served now.
#[derive(Clone, Hash, PartialEq, Serialize, Deserialize)]
pub(crate) struct Edition {
    name: String,
    /// The folder that it is in.
    place: String,
    /// Digests of its title, its statement and its signature.
    parts: [String; 3],
}

/// The editions that followed each other in one place.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lineage {
    latest: Edition,
    /// Oldest first.
    keys: Vec<String>,
}

/// What the entries of a teacher's exercise have as their `exercise`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExerciseKeys {
    name: String,
    /// For new work.
    current: String,
    /// Oldest first.
    all: Vec<String>,
}

impl Edition {
    /// `None` for a built-in exercise, whose key is its name.
    pub(crate) fn of(exercise: &Exercise) -> Option<Self> {
        let folder = exercise.folder()?;
        let place = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        let signature: String = exercise
            .parameters()
            .chain([("", exercise.signature.returns)])
            .map(|(name, kind)| format!("{name} {kind} "))
            .collect();
        let texts = [&exercise.title, exercise.statement(), &signature];
        Some(Self {
            name: exercise.name.clone(),
            place: place.display().to_string(),
            // By words, so that a checkout with other line endings is the same exercise.
            parts: texts.map(|text| digest(text.split_whitespace())),
        })
    }

    /// No folder's name has a slash, so no key is also a name.
    fn key(&self) -> String {
        let digest = digest(self.parts.iter().map(String::as_str));
        format!("{}/{digest}", self.name)
    }

    fn revises(&self, earlier: &Self) -> bool {
        let mut pairs = self.parts.iter().zip(&earlier.parts);
        (&self.name, &self.place) == (&earlier.name, &earlier.place)
            && pairs.any(|(ours, theirs)| ours == theirs)
    }

    /// Adds this edition to the lineage that it continues, or starts one.
    pub(super) fn join(&self, lineages: &mut Vec<Lineage>) -> ExerciseKeys {
        let current = self.key();
        let mut all = Vec::new();
        // In data folder 1 the key was the name. That work goes to the first exercise to have it.
        if lineages.iter().all(|other| other.latest.name != self.name) {
            all.push(self.name.clone());
        }
        let own = lineages
            .iter()
            .rposition(|other| self.revises(&other.latest));
        if let Some(own) = own {
            all = lineages.remove(own).keys;
        }
        // A moved or copied exercise brings its past, but not what the original became afterwards.
        let inherited = lineages.iter().filter_map(|other| {
            let end = other.keys.iter().position(|key| *key == current)?;
            Some(&other.keys[..end])
        });
        for key in inherited.flatten().chain([&current]) {
            if !all.contains(key) {
                all.push(key.clone());
            }
        }
        let lineage = Lineage {
            latest: self.clone(),
            keys: all.clone(),
        };
        lineages.insert(own.unwrap_or(lineages.len()), lineage);
        let name = self.name.clone();
        ExerciseKeys { name, current, all }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter of `parts` stands for a digest.
    fn edition(place: &str, parts: &str) -> Edition {
        Edition {
            name: "hops".to_owned(),
            place: place.to_owned(),
            parts: [0, 1, 2].map(|at| parts[at..=at].to_owned()),
        }
    }

    /// Serves the editions in turn. Says of each whether the last one opens its work.
    fn opened_by_the_last(served: &[(&str, &str)]) -> Vec<bool> {
        let mut lineages = Vec::new();
        let join = |&(place, parts)| edition(place, parts).join(&mut lineages);
        let mut keys: Vec<_> = served.iter().map(join).collect();
        let last = keys.pop().unwrap();
        let is_opened = |earlier: &ExerciseKeys| last.all.contains(&earlier.current);
        keys.iter().map(is_opened).collect()
    }

    #[test]
    fn work_follows_an_exercise_that_is_edited_and_moved() {
        let life = [("a", "abc"), ("a", "xyc"), ("b", "xyc"), ("b", "xyz")];
        assert_eq!(opened_by_the_last(&life), [true; 3]);
        let undone = [("a", "abc"), ("a", "xbc"), ("a", "abc")];
        assert_eq!(opened_by_the_last(&undone), [true; 2]);
    }

    #[test]
    fn another_exercise_of_the_name_has_work_of_its_own() {
        assert_eq!(opened_by_the_last(&[("a", "abc"), ("b", "axc")]), [false]);
        let swapped = [("a", "abc"), ("a", "xyz"), ("a", "abc")];
        assert_eq!(opened_by_the_last(&swapped), [true, false]);
        let forked = [("a", "abc"), ("a", "axc"), ("b", "abc"), ("b", "ayc")];
        assert_eq!(opened_by_the_last(&forked), [true, false, true]);
    }

    #[test]
    fn work_under_the_bare_name_goes_to_the_first_exercise_only() {
        let mut lineages = Vec::new();
        let served = [("a", "abc"), ("b", "xyz"), ("a", "abd"), ("b", "xyz")];
        let has_it = served.map(|(place, parts)| {
            let keys = edition(place, parts).join(&mut lineages);
            keys.all.contains(&keys.name)
        });
        assert_eq!(has_it, [true, false, true, false]);
        assert_eq!(lineages.len(), 2);
    }
}
