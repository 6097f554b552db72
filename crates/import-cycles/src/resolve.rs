//! Follows a path through re-exports, to the module that defines its name.

use crate::module::{Modules, Name};

/// Globs may lead round in a circle, and no real chain of re-exports is this long.
const MOST_REEXPORTS: usize = 8;

/// The modules that `path`, written in `user`, leads through.
pub fn modules_used(modules: &Modules, user: &[String], path: &[String]) -> Vec<Name> {
    let trail = follow(modules, user, path, MOST_REEXPORTS, false);
    match (path, trail.last().and_then(|module| module.last())) {
        // A lone word that is also the name of a module is a variable.
        ([word], Some(module)) if word == module => Vec::new(),
        _ => trail,
    }
}

/// A name that is nowhere to be seen is from a macro or another crate, and the trail ends there.
/// But a glob only makes a guess at where a name is, and a wrong guess leaves no trail.
fn follow(
    modules: &Modules,
    from: &[String],
    path: &[String],
    reexports: usize,
    is_guess: bool,
) -> Vec<Name> {
    let here = vec![from.to_vec()];
    let [first, rest @ ..] = path else {
        return here;
    };
    let module = &modules[from];
    let imported = |wanted: &str, rest: &[String], is_guess| -> Vec<Name> {
        let imports = module.imports.iter();
        imports
            .filter(|(name, _)| name == wanted && reexports > 0)
            .map(|(_, path)| [path, rest].concat())
            .flat_map(|path| follow(modules, from, &path, reexports - 1, is_guess))
            .collect()
    };
    let next = match first.as_str() {
        "crate" => Vec::new(),
        "self" => from.to_vec(),
        "super" => from[..from.len().saturating_sub(1)].to_vec(),
        _ => [from, &path[..1]].concat(),
    };
    let onward = if modules.contains_key(&next) {
        follow(modules, &next, rest, reexports, is_guess)
    } else if module.defined.contains(first) {
        return here;
    } else if module.imports.iter().any(|(name, _)| name == first) {
        imported(first, rest, is_guess)
    } else {
        imported("*", path, true)
    };
    match onward.is_empty() && is_guess {
        true => onward,
        false => [here, onward].concat(),
    }
}
