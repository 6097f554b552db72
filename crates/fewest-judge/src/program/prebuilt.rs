//! Compiling with the parts that every solution shares, which are built once and cached.

use std::{hash::Hash, path::Path};

use super::BuildDir;
use crate::{
    Error,
    cache::{Entry, Slot},
};

impl BuildDir {
    /// Gives the errors of `compile`, which gets the parts that `make` has written, or else has to
    /// build them itself. `key` is all that they depend on, besides the language's tools.
    pub fn compile_with_prebuilt(
        &self,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Result<bool, Error>,
        compile: impl Fn(Option<&Entry>) -> Result<Option<String>, Error>,
    ) -> Result<Option<String>, Error> {
        let language = self.language();
        let Some(slot) = Slot::new(language.name(), (language.fingerprint(), key)) else {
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
        match compile(Some(&parts)) {
            Ok(Some(errors)) if !errors.contains(&language.source_file()) => {}
            Err(Error::Io(_)) => {}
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
}
