//! The files and variables that the processes of one solution are given.

use std::{
    env,
    ffi::{OsStr, OsString},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use fewest_exercises::definition::MISTAKES;
use fewest_languages::{
    needs::{Imports, Needs},
    toolchain::Order,
};

use crate::{
    cache,
    confinement::{Policy, Role, neighbours, system, without},
    folder::holds_exercise,
    installation::Installation,
    process::{Process, Setting},
};

/// Compilers' messages are searched for English words.
const FOR_ALL: [&str; 5] = [
    "ONLINE_JUDGE=1",
    "LANGUAGE=en",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
];

/// Without these, programs do not start there, or do not find the system's own tools.
const FOR_THIS_SYSTEM: &[&str] = if cfg!(windows) {
    &[
        "APPDATA",
        "ComSpec",
        "INCLUDE",
        "LIB",
        "LOCALAPPDATA",
        "PATHEXT",
        "PROCESSOR_ARCHITECTURE",
        "ProgramData",
        "ProgramFiles",
        "ProgramFiles(x86)",
        "SystemDrive",
        "SystemRoot",
        "USERPROFILE",
        "VCINSTALLDIR",
        "windir",
    ]
} else {
    &["HOME", "DEVELOPER_DIR", "SDKROOT"]
};

/// A toolchain that a cluster's modules provide finds its libraries by this.
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

/// Within a confined build's folder, the compiler's own cache.
pub const BUILD_CACHE: &str = "build-cache";

/// What a build is made with, and whether its processes are confined.
#[derive(Clone)]
pub struct Terms {
    pub installation: Arc<Installation>,
    pub is_confined: bool,
}

pub struct Surroundings {
    pub terms: Terms,
    /// With no policy, it may read whatever is beside it.
    neighbours: Option<Vec<PathBuf>>,
    setting: Setting,
}

/// What one process is given beyond the others.
#[derive(Default)]
pub struct Extras {
    pub role: Role,
    pub readable: Vec<PathBuf>,
    pub variables: Vec<(OsString, OsString)>,
    pub memory_cap: Option<u64>,
}

impl Surroundings {
    pub fn new(folder: &Path, needs: &Needs, order: &Order, terms: Terms) -> Self {
        let mut variables = variables(needs, &terms.installation);
        let neighbours = terms.is_confined.then(|| importable(order, &needs.imports));
        let policy = neighbours.as_ref().map(|neighbours| {
            variables.push(("HOME".into(), folder.into()));
            if let Some(cache) = &needs.build_cache {
                variables.push((cache.variable.into(), folder.join(BUILD_CACHE).into()));
            }
            Policy {
                readable: [
                    &installed(needs, order, &terms.installation),
                    &neighbours[..],
                ]
                .concat(),
                writable: vec![folder.to_owned()],
                role: Role::default(),
            }
        });
        let setting = Setting {
            folder: folder.to_owned(),
            variables,
            policy,
            memory_cap: None,
        };
        Self {
            terms,
            neighbours,
            setting,
        }
    }

    /// Whether the solution may import this file, and so the judge may read it on its behalf.
    pub fn may_import(&self, file: &Path) -> bool {
        let is_listed = |listed: &Vec<_>| real(file).is_some_and(|file| listed.contains(&file));
        self.neighbours.as_ref().is_none_or(is_listed)
    }

    pub fn start(&self, command: &[impl AsRef<OsStr>], extras: Extras) -> io::Result<Process> {
        let mut command: Vec<_> = command.iter().map(AsRef::as_ref).collect();
        command[0] = self.terms.installation.program(command[0]);
        let mut setting = self.setting.clone();
        setting.variables.extend(extras.variables);
        setting.memory_cap = extras.memory_cap;
        if let Some(policy) = &mut setting.policy {
            policy.role = extras.role;
            policy
                .readable
                .extend(extras.readable.iter().filter_map(|path| real(path)));
        }
        Process::spawn(&command, &setting)
    }
}

fn variables(needs: &Needs, installation: &Installation) -> Vec<(OsString, OsString)> {
    let lists = [
        &FOR_ALL,
        FOR_THIS_SYSTEM,
        &[LIBRARY_PATH],
        needs.search_paths,
        needs.variables,
    ];
    let variable = |entry: &str| match entry.split_once('=') {
        Some((name, value)) => Some((name.into(), value.into())),
        None => Some((entry.into(), env::var_os(entry)?)),
    };
    let named = lists.concat().into_iter().filter_map(variable);
    named
        .chain(installation.variables.iter().cloned())
        .collect()
}

fn importable(order: &Order, imports: &Imports) -> Vec<PathBuf> {
    let Some(beside) = order.beside.as_deref().and_then(real) else {
        return Vec::new();
    };
    // Hand-ins may be kept in some other folder within the exercise's.
    let is_teachers =
        |withheld: PathBuf| beside == withheld || beside.starts_with(withheld.join(MISTAKES));
    if order
        .withheld
        .as_deref()
        .and_then(real)
        .is_some_and(is_teachers)
    {
        return Vec::new();
    }
    let code = format!("{} {}", order.code, imports.implied);
    // Any word may name a file, so that no way of importing one is refused.
    let mut files = neighbours::named(
        &beside,
        &code,
        imports.extensions,
        str::to_owned,
        holds_exercise,
    );
    let withheld = order.withheld.as_deref().and_then(real);
    files.retain(|file| Some(file) != withheld.as_ref());
    files
}

/// The system, the toolchain and its packages, less whatever private folder lies within them.
fn installed(needs: &Needs, order: &Order, installation: &Installation) -> Vec<PathBuf> {
    let mut wanted = system::paths();
    wanted.extend(installation.readable.iter().cloned());
    let lists = [LIBRARY_PATH].iter().chain(needs.search_paths);
    for list in lists.filter_map(env::var_os) {
        wanted.extend(env::split_paths(&list).filter(|path| path.is_absolute()));
    }
    if let (Some(beside), Some(name)) = (
        order.beside.as_deref().and_then(real),
        needs.imports.packages,
    ) {
        let folders = beside.ancestors().map(|above| above.join(name));
        wanted.extend(folders.filter(|packages| !packages.is_symlink()));
    }
    let private = [
        dirs::home_dir(),
        cache::root(),
        Some(env::temp_dir()),
        order.beside.clone(),
        order.withheld.clone(),
    ];
    let private: Vec<_> = private
        .iter()
        .flatten()
        .filter_map(|path| real(path))
        // A solution that comes through a pipe seems to lie there.
        .filter(|path| !path.starts_with("/proc"))
        .collect();
    without(wanted, &private)
}

fn real(path: &Path) -> Option<PathBuf> {
    dunce::canonicalize(path).ok()
}
