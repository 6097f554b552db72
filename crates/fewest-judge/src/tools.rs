//! The languages' tools, as they are installed on this machine.

use std::{fs, hash::Hash};

use fewest_languages::Language;

pub fn on_path(names: &[&'static str]) -> Option<&'static str> {
    names
        .iter()
        .copied()
        .find(|name| which::which(name).is_ok())
}

/// The name that one of the language's tools has here. Any other program keeps its own.
pub fn local_name(language: Language, name: &str) -> &str {
    let mut groups = language.toolchain().tools.iter();
    groups
        .find(|names| names.contains(&name))
        .and_then(|names| on_path(names))
        .unwrap_or(name)
}

/// It changes when one of the language's tools is replaced.
pub fn fingerprint(language: Language) -> impl Hash {
    let look = |names: &&[&'static str]| {
        let path = fs::canonicalize(which::which(on_path(names)?).ok()?).ok()?;
        let file = fs::metadata(&path).ok()?;
        // Version managers write their little scripts anew all the time.
        Some((
            path,
            file.len(),
            file.modified().ok().filter(|_| file.len() > 4096),
        ))
    };
    (
        language,
        Vec::from_iter(language.toolchain().tools.iter().map(look)),
    )
}
