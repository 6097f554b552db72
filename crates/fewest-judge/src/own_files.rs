//! The judge's reads and writes in a folder where a solution may have left links and pipes.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::Path,
};

use cap_std::{
    ambient_authority,
    fs::{Dir, OpenOptions},
};

/// Whatever has the name is replaced, and no path leads out of the folder.
pub fn write(folder: &Path, name: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = Dir::open_ambient_dir(folder, ambient_authority())?;
    if let Some(parent) = name.parent() {
        folder.create_dir_all(parent)?;
    }
    folder.remove_file(name).ok();
    let mut file = folder.open_with(name, OpenOptions::new().write(true).create_new(true))?;
    file.write_all(contents)
}

/// Only a plain file within the folder is read.
pub fn read(folder: &Path, name: &Path) -> io::Result<Vec<u8>> {
    let folder = Dir::open_ambient_dir(folder, ambient_authority())?;
    match folder.symlink_metadata(name)?.is_file() {
        true => folder.read(name),
        false => Err(ErrorKind::NotFound.into()),
    }
}

/// A closed folder would keep its parent from being removed. So on Windows would a read-only
/// file, as Java's archives are.
pub fn make_removable(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Ok(metadata) = entry.metadata() else {
            continue;
        };
        let mut permissions = metadata.permissions();
        #[cfg(unix)]
        if metadata.is_dir() {
            std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0o700);
        }
        #[cfg(windows)]
        #[allow(clippy::permissions_set_readonly_false)]
        permissions.set_readonly(false);
        if permissions != metadata.permissions() && !metadata.is_symlink() {
            fs::set_permissions(entry.path(), permissions).ok();
        }
        if metadata.is_dir() {
            make_removable(&entry.path());
        }
    }
}

#[cfg(unix)]
#[test]
fn no_link_is_followed_and_no_pipe_opened() {
    let (own, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (own, canary) = (own.path(), outside.path().join("canary"));
    fs::write(&canary, "kept").unwrap();
    std::os::unix::fs::symlink(&canary, own.join("file")).unwrap();
    std::os::unix::fs::symlink(outside.path(), own.join("folder")).unwrap();
    let made = std::process::Command::new("mkfifo")
        .arg(own.join("pipe"))
        .status();
    assert!(made.unwrap().success());
    write(own, "pipe".as_ref(), b"new").unwrap();
    for name in ["file", "folder/canary"].map(Path::new) {
        assert!(read(own, name).is_err());
        write(own, name, b"new").ok();
    }
    assert_eq!(fs::read(canary).unwrap(), b"kept");
    assert_eq!(read(own, "file".as_ref()).unwrap(), b"new");
}
