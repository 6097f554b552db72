//! What lies among solutions and is none.

use std::path::Path;

const TOOLS_FOLDERS: [&str; 8] = [
    "__pycache__",
    "cmake-build-debug",
    "cmake-build-release",
    "node_modules",
    "obj",
    "site-packages",
    "target",
    "venv",
];

/// A file of any other kind gets a row, so that a hand-in of the wrong kind is not lost.
const NOT_SOLUTIONS: [&str; 10] = [
    "class", "csv", "db", "h", "hpp", "json", "lock", "md", "pyc", "toml",
];

/// A file or folder that a system or an editor keeps out of sight.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != ".." || name == "__MACOSX" || name == "desktop.ini"
}

pub fn is_a_tools_folder(name: &str) -> bool {
    TOOLS_FOLDERS.contains(&name)
}

pub fn is_plainly_no_solution(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    NOT_SOLUTIONS.iter().any(|known| *known == extension)
}
