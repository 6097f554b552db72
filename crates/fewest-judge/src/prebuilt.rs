//! Compiling with the parts that every solution shares, which are built once and cached.

use std::{hash::Hash, path::Path};

use fewest_languages::{
    Language,
    toolchain::{Compiled, Fault, Prebuilt},
};

use crate::cache::Slot;

/// Gives the errors of `compile`, which gets the parts that `make` has written, or else has to
/// build them itself. `key` is all that they depend on.
pub fn compile(
    language: Language,
    key: impl Hash,
    make: impl FnOnce(&Path) -> Result<bool, Fault>,
    compile: &dyn Fn(Option<&Prebuilt>) -> Compiled,
) -> Compiled {
    let Some(slot) = Slot::new(language.name(), key) else {
        return compile(None);
    };
    let mut parts = slot.open();
    let is_new = parts.is_none();
    if is_new {
        slot.fill(make)?;
        parts = slot.open();
    }
    let Some(parts) = parts.filter(|parts| !parts.files.is_empty()) else {
        return compile(None);
    };
    let (folder, files) = (&parts.folder, &parts.files);
    match compile(Some(&Prebuilt { folder, files })) {
        Ok(Some(errors)) if !errors.contains(&language.source_file()) => {}
        Err(Fault::Io(_)) => {}
        settled => return settled,
    }
    // An error that is not in the solution may be in the parts.
    drop(parts);
    let errors = compile(None)?;
    match (&errors, is_new) {
        (Some(_), _) => {}
        (None, false) => slot.empty(),
        // This toolchain cannot use what it makes. An entry with no files says so.
        (None, true) => slot.fill(|_| Ok(true))?,
    }
    Ok(errors)
}
