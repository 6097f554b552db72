//! What one process may do, as a value that each system enforces in its own way.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// All that is not granted here is denied.
#[derive(Clone, Debug, Default)]
#[cfg_attr(windows, allow(dead_code, reason = "nothing enforces it there"))]
pub struct Policy {
    /// Files, and folders with all that is in them. None of these paths has a link in it.
    pub readable: Vec<PathBuf>,
    /// Folders, in which plain files and folders can be made.
    pub writable: Vec<PathBuf>,
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "only seccomp asks"))]
    pub role: Role,
}

/// What a process is for, which decides the little that it may do beyond reading and writing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Solution,
    /// It runs nothing of the solution's, and has to mark what it links as a program.
    Compiler,
}

/// Grants `wanted` but for the `private` folders within it, by granting what is round them. A
/// wanted path that is itself within a private folder stays, as a toolchain in a home has to.
pub fn without(wanted: impl IntoIterator<Item = PathBuf>, private: &[PathBuf]) -> Vec<PathBuf> {
    let mut granted = Vec::new();
    for path in wanted {
        if let Ok(path) = dunce::canonicalize(path) {
            grant(&path, private, &mut granted);
        }
    }
    granted.sort();
    granted.dedup_by(|inner, outer| inner.starts_with(outer));
    granted
}

fn grant(path: &Path, private: &[PathBuf], granted: &mut Vec<PathBuf>) {
    if !private.iter().any(|folder| folder.starts_with(path)) {
        granted.push(path.to_owned());
    } else if !private.iter().any(|folder| folder == path) {
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                grant(&entry.path(), private, granted);
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn a_private_folder_is_cut_out_of_what_holds_it_and_not_out_of_what_it_holds() {
    let temporary = tempfile::tempdir().unwrap();
    let root = temporary.path().canonicalize().unwrap();
    for folder in [
        "lib/a",
        "lib/b/c",
        "lib/b/private/tool/bin",
        "lib/b/private/x",
    ] {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    std::os::unix::fs::symlink(root.join("lib/b/private"), root.join("lib/link")).unwrap();
    let paths = |names: &[&str]| names.iter().map(|name| root.join(name)).collect::<Vec<_>>();
    let wanted = paths(&[
        "lib",
        "lib/link/tool",
        "lib/link/tool/bin",
        "lib/link",
        "absent",
    ]);
    assert_eq!(
        without(wanted, &paths(&["lib/b/private"])),
        paths(&["lib/a", "lib/b/c", "lib/b/private/tool"])
    );
}
