//! A standard library that a compiler builds once, and that no solution's build can add to.
//!
//! The compiler insists on keeping records at the top of its cache, and does without what it cannot
//! add below. So each confined build has a cache of its own, whose sub-folders are links to those of
//! an entry that it may only read.

#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
use std::{fs, io, path::Path};

use fewest_languages::toolchain::{Fault, Workspace};

use crate::{
    build_dir::BuildDir,
    cache::{Entry, Slot},
    surroundings::BUILD_CACHE,
};

/// The entry has to be kept until the build is done. Without one, the build does all the work.
pub fn lend(dir: &BuildDir) -> Result<Option<Entry>, Fault> {
    let terms = &dir.surroundings.terms;
    let cache = dir.language.toolchain().needs.build_cache.as_ref();
    let Some(cache) = cache.filter(|_| terms.is_confined) else {
        return Ok(None);
    };
    let key = (terms.installation.fingerprint(), cache.warm_up);
    let Some(slot) = Slot::new(dir.language.name(), key) else {
        return Ok(None);
    };
    let mut entry = slot.open();
    if entry.is_none() {
        let warm_up = cache.warm_up.join(" ");
        slot.fill(|folder| Ok(dir.without_solution(folder)?.run(&warm_up, &[])?.is_ok()))?;
        entry = slot.open();
    }
    if let Some(entry) = &entry {
        dir.lend(&entry.folder);
        link_folders(
            &entry.folder.join(BUILD_CACHE),
            &dir.folder.join(BUILD_CACHE),
        )?;
    }
    Ok(entry)
}

/// They lead through one more link, since a short link takes no block of the disk.
fn link_folders(shared: &Path, own: &Path) -> io::Result<()> {
    fs::create_dir(own)?;
    symlink(shared, own.join("shared"))?;
    for part in fs::read_dir(shared)? {
        let part = part?;
        if part.file_type()?.is_dir() {
            let name = part.file_name();
            symlink(Path::new("shared").join(&name), own.join(&name))?;
        }
    }
    Ok(())
}
