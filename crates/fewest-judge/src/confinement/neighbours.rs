//! The source files beside a solution that it may import.
//!
//! A file or a package counts once its name is a word of the solution, or of a file that counts.
//! So a solution in a home folder costs no walk through the home, and opens no other work there.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

/// A variable may share its name with a huge folder, which is then looked at only so far.
const PACKAGE_ENTRIES: usize = 1000;
const FILES: usize = 500;
const FILE_BYTES: u64 = 1 << 20;

/// `names` gives the parts of a text whose words count, and `is_closed` says which files and
/// folders are not to be imported. Links and hidden names never are.
pub fn named(
    beside: &Path,
    code: &str,
    extensions: &[&str],
    names: impl Fn(&str) -> String,
    is_closed: impl Fn(&Path) -> bool,
) -> Vec<PathBuf> {
    let is_source = |entry: &DirEntry| {
        let extension = entry.path().extension().unwrap_or_default();
        entry.file_type().is_file() && extensions.iter().any(|own| *own == extension)
    };
    let is_open = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        !(is_hidden || is_closed(entry.path()))
    };
    let entries = fs::read_dir(beside).into_iter().flatten().flatten();
    let mut unnamed: Vec<_> = entries.map(|entry| entry.path()).collect();
    unnamed.sort();
    let mut mentioned: HashSet<_> = words(&names(code)).map(str::to_owned).collect();
    let mut files = Vec::new();
    while let Some(at) = unnamed.iter().position(|path| is_named(path, &mentioned)) {
        let walk = WalkDir::new(unnamed.remove(at)).follow_root_links(false);
        let entries = walk.into_iter().filter_entry(is_open).take(PACKAGE_ENTRIES);
        for file in entries
            .flatten()
            .filter(is_source)
            .take(FILES - files.len())
        {
            mentioned.extend(words(&names(&start_of(file.path()))).map(str::to_owned));
            files.push(file.into_path());
        }
    }
    files
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn is_named(path: &Path, mentioned: &HashSet<String>) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    words(&stem).next().is_some() && words(&stem).all(|word| mentioned.contains(word))
}

pub fn start_of(file: &Path) -> String {
    let mut bytes = Vec::new();
    // A file that cannot be read names nothing.
    let _ = File::open(file).and_then(|file| file.take(FILE_BYTES).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(unix)]
#[test]
fn only_sources_that_are_named_count() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    for (name, text) in [
        ("first.py", "import second"),
        ("second.py", ""),
        ("first.csv", ""),
        ("classmate.py", ""),
        ("package/inner/deep.py", ""),
        ("package/.hidden/deep.py", ""),
        ("package/closed/model.py", ""),
        ("other/first.py", ""),
    ] {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), text).unwrap();
    }
    for (link, target) in [("linked.py", "classmate.py"), ("linked", "other")] {
        std::os::unix::fs::symlink(root.join(target), root.join(link)).unwrap();
    }
    let code = "import first, package, linked";
    let mut found = named(root, code, &["py"], str::to_owned, |path| {
        path.ends_with("closed")
    });
    found.sort();
    let expected = ["first.py", "package/inner/deep.py", "second.py"];
    assert_eq!(found, expected.map(|name| root.join(name)));
}
