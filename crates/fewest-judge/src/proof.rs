//! Trying confinement on a canary and on code that is known to be right, before relying on it.

use std::{
    collections::BTreeMap,
    fs, io, process,
    sync::{Mutex, OnceLock},
    time::{Duration, Instant},
};

use fewest_check::Error;
use fewest_languages::{Language, toolchain::key};
use tempfile::TempDir;

use crate::{
    cache::Slot,
    confinement::{Policy, Role, system, without},
    installation::Installation,
    process::{Process, Setting, TICK},
};

/// Prints a word for each thing that it can do, given the id of the judge. Signal 0 does nothing.
const SCRIPT: &str = r#"exec 2>/dev/null
(read -r _ <../canary) && echo read
(: >>../canary) && echo write
kill -s 0 "$0" && echo signal
(: >own) && echo "$1""#;

const LAST_WORD: &str = "ran";

const PATIENCE: Duration = Duration::from_secs(60);

/// Why nothing can be confined here, if that is so.
pub fn system_obstacle() -> Option<&'static str> {
    static FOUND: OnceLock<Option<String>> = OnceLock::new();
    let find = || match deeds() {
        Ok(deeds) if deeds.trim() == LAST_WORD => None,
        Ok(deeds) => Some(format!(
            "a trial on a canary file should print only `{LAST_WORD}`, and printed `{}`",
            deeds.split_whitespace().collect::<Vec<_>>().join(" ")
        )),
        Err(error) => Some(error.to_string()),
    };
    FOUND.get_or_init(find).as_deref()
}

fn deeds() -> io::Result<String> {
    let outside = TempDir::with_prefix("fewest-")?;
    let private = dunce::canonicalize(outside.path())?;
    let folder = private.join("own");
    fs::create_dir(&folder)?;
    fs::write(private.join("canary"), "\n")?;
    let setting = Setting {
        policy: Some(Policy {
            readable: without(system::paths(), &[private]),
            writable: vec![folder.clone()],
            role: Role::Solution,
        }),
        folder,
        ..Setting::default()
    };
    let judge = process::id().to_string();
    let mut shell = Process::spawn(&["/bin/sh", "-c", SCRIPT, &judge, LAST_WORD], &setting)?;
    let started = Instant::now();
    while shell.exit_status()?.is_none() && started.elapsed() < PATIENCE {
        shell.exchange(TICK)?;
    }
    Ok(shell.prints.take())
}

/// `try_toolchain` builds and loads right code, confined or not as it is told. A success is kept
/// in the cache, and a failure only until this program ends.
pub fn of_toolchain(
    language: Language,
    installation: &Installation,
    try_toolchain: impl Fn(bool) -> Result<(), Error>,
) -> Result<(), Error> {
    static OBSTACLES: Mutex<BTreeMap<u64, Option<String>>> = Mutex::new(BTreeMap::new());
    let obstacles = || OBSTACLES.lock().expect("nothing panics under this lock");
    let key = key((language, installation.fingerprint(), &installation.readable));
    let known = obstacles().get(&key).cloned();
    let obstacle = match known {
        Some(obstacle) => obstacle,
        None => toolchain_obstacle(key, try_toolchain)?,
    };
    obstacles().insert(key, obstacle.clone());
    obstacle.map_or(Ok(()), |said| {
        Err(Error::CannotConfine {
            cause: format!(
                "the {} toolchain works only unconfined: {said}",
                language.title()
            ),
            remedy: "put a toolchain first on the PATH that keeps its files in one place, as the \
                system's packages do",
        })
    })
}

fn toolchain_obstacle(
    key: u64,
    try_toolchain: impl Fn(bool) -> Result<(), Error>,
) -> Result<Option<String>, Error> {
    let slot = Slot::new("proof", (key, sysinfo::System::kernel_version().ok()));
    if slot.as_ref().is_some_and(|slot| slot.open().is_some()) {
        return Ok(None);
    }
    let mut confined = try_toolchain(true);
    if let Err(Error::BrokenToolchain { .. }) = confined {
        try_toolchain(false)?;
        // A passing shortage of memory or processes is no reason to give confinement up.
        confined = try_toolchain(true);
    }
    match confined {
        Ok(()) => {
            slot.map(|slot| slot.fill(|_| Ok(true)));
            Ok(None)
        }
        Err(Error::BrokenToolchain { message, .. }) => Ok(Some(message)),
        Err(other) => Err(other),
    }
}
