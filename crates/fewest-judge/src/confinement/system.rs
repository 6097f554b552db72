//! Where programs are installed, as opposed to where people keep things.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The folders of a prefix, such as /usr or a conda environment, that hold code. The others, such
/// as `etc`, `var`, `src` and the `share` of ~/.local, hold settings and data.
const CODE: [&str; 11] = [
    "bin",
    "sbin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "etc/ld.so.cache",
    "pyvenv.cfg",
    "Cellar",
    "Frameworks",
];

/// A cross-compiler's layout, which conda's compilers have too, names a folder for its target.
const TARGETS: [&str; 2] = ["-linux-", "-apple-"];

const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];

const SHARED: [&str; 6] = [
    "/usr/share",
    "/nix/store",
    "/gnu/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

const OF_THIS_SYSTEM: &[&str] = if cfg!(target_os = "macos") {
    &[
        "/System/Library",
        "/System/Cryptexes/OS",
        "/Library/Apple",
        "/Library/Developer",
        "/Library/Preferences/com.apple.dt.Xcode.plist",
        "/Applications/Xcode.app",
        "/var/db/dyld",
        "/var/db/timezone",
        "/var/db/xcode_select_link",
        "/var/select",
    ]
} else {
    // Runtimes size themselves by these. Landlock keeps the memory, variables and open files of
    // other processes out of reach within /proc.
    &[
        "/proc",
        "/sys/devices/system/cpu",
        "/sys/fs/cgroup",
        "/sys/kernel/mm",
    ]
};

/// How the names start of the few things in /etc that toolchains read.
const SETTINGS: [&str; 12] = [
    "clang",
    "crypto-policies",
    "group",
    "hosts",
    "java",
    "ld-musl",
    "ld.so",
    "locale.alias",
    "localtime",
    "nsswitch.conf",
    "passwd",
    "python",
];

/// What every process may read. Some of it may not be there.
pub fn paths() -> Vec<PathBuf> {
    let mut paths: Vec<_> = SHARED
        .iter()
        .chain(OF_THIS_SYSTEM)
        .map(PathBuf::from)
        .collect();
    paths.extend(PREFIXES.iter().flat_map(|prefix| code_in(prefix.as_ref())));
    paths.extend(named("/etc".as_ref(), |name| {
        SETTINGS.iter().any(|start| name.starts_with(start))
    }));
    paths
}

/// The code of each prefix that `path` is installed in. A home is no prefix, though it has a `bin`.
pub fn installed_with(path: &Path, home: Option<&Path>) -> Vec<PathBuf> {
    let is_prefix = |folder: &&Path| {
        let within = |part: &&str| path.starts_with(folder.join(part));
        Some(*folder) != home
            && CODE.iter().any(within)
            && ["bin", "lib"].iter().all(|part| folder.join(part).is_dir())
    };
    path.ancestors()
        .filter(is_prefix)
        .flat_map(code_in)
        .collect()
}

fn code_in(prefix: &Path) -> Vec<PathBuf> {
    let mut paths = named(prefix, |name| {
        TARGETS.iter().any(|word| name.contains(word))
    });
    paths.extend(CODE.map(|part| prefix.join(part)));
    paths
}

fn named(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted))
        .map(|entry| entry.path())
        .collect()
}
