//! The versions of toolchains that a folder asks for, in the files that version managers read.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

const FILES: [&str; 8] = [
    ".go-version",
    ".java-version",
    ".node-version",
    ".nvmrc",
    ".python-version",
    ".tool-versions",
    "rust-toolchain",
    "rust-toolchain.toml",
];

const FILE_BYTES: u64 = 4096;

/// Each file's name and text.
#[derive(Clone, Default, Hash, PartialEq, Eq)]
pub struct Pins(Vec<(&'static str, String)>);

impl Pins {
    /// The nearest of each file, in this folder or above it.
    pub fn of(folder: &Path) -> Self {
        let folder = dunce::canonicalize(Path::new(".").join(folder)).unwrap_or_default();
        let nearest = |name| {
            let mut places = folder.ancestors().map(|above| above.join(name));
            Some((name, versions_in(&places.find(|place| place.is_file())?)?))
        };
        Self(FILES.into_iter().filter_map(nearest).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        let mut files = self.0.iter();
        files.try_for_each(|(name, text)| fs::write(folder.join(name), text))
    }
}

/// The file less its comments, unless it has a path. That could name any program as the toolchain.
fn versions_in(file: &Path) -> Option<String> {
    let text = io::read_to_string(File::open(file).ok()?.take(FILE_BYTES)).ok()?;
    let lines = text.trim_start_matches('\u{feff}').lines();
    let text: String = lines
        .filter_map(|line| Some(format!("{}\n", line.split('#').next()?)))
        .collect();
    let has_path = text.contains(['/', '\\', '~', '$']) || text.contains("..");
    (!has_path).then_some(text)
}
