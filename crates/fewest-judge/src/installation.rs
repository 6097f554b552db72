//! Where a toolchain really is.
//!
//! What is on the `PATH` is often a version manager's stand-in, which needs the user's variables
//! and files to choose a version. So it is asked once, unconfined and with only the pins in reach,
//! and the program that it names is run from then on. One that cannot answer is passed over, as
//! macOS's `python3` is without the developer tools.

use std::{
    collections::HashMap,
    env,
    ffi::{OsStr, OsString},
    fs,
    hash::Hash,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock, Mutex},
    time::{Duration, Instant},
};

use fewest_check::{Cancel, Error};
use fewest_exercises::text::pattern;
use fewest_languages::{Language, needs::Needs, toolchain::Toolchain};
use tempfile::TempDir;

use crate::{
    confinement::system,
    pins::Pins,
    process::{Process, Setting, TICK, effort::Effort},
};

/// A studio or `--watch` notices after this long that the user has switched versions.
const LIFETIME: Duration = Duration::from_secs(60);

/// The CPU time for an answer, or the time for which the tool may hang.
const ANSWER_TIME: Duration = Duration::from_secs(6);

/// The first of these programs that is on the `PATH`, and its path.
pub fn on_path(names: &[&'static str]) -> Option<(&'static str, PathBuf)> {
    all_on_path(names).next()
}

fn all_on_path(names: &[&'static str]) -> impl Iterator<Item = (&'static str, PathBuf)> {
    names.iter().flat_map(|&name| {
        let paths = which::which_all(name).into_iter().flatten();
        paths.map(move |path| (name, path))
    })
}

pub struct Installation {
    /// Each tool's names, and the program that is run for it.
    programs: Vec<(&'static [&'static str], PathBuf)>,
    pub readable: Vec<PathBuf>,
    pub variables: Vec<(OsString, OsString)>,
}

impl Installation {
    pub fn of(language: Language, pins: &Pins, cancel: &Cancel) -> Result<Arc<Self>, Error> {
        type Known = HashMap<(Language, Pins), (Instant, Arc<Installation>)>;
        static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
        let known = || KNOWN.lock().expect("nothing panics under this lock");
        let key = (language, pins.clone());
        if let Some((found, installation)) = known().get(&key)
            && found.elapsed() < LIFETIME
        {
            return Ok(installation.clone());
        }
        let installation = Arc::new(Self::find(language, pins, cancel)?);
        known().insert(key, (Instant::now(), installation.clone()));
        Ok(installation)
    }

    /// The program for one of its tools. Any other keeps its name.
    pub fn program<'a>(&'a self, name: &'a OsStr) -> &'a OsStr {
        let tool = self
            .programs
            .iter()
            .find(|(names, _)| names.iter().any(|own| *own == name));
        tool.map_or(name, |(_, program)| program.as_os_str())
    }

    /// It changes when one of its tools is replaced.
    pub fn fingerprint(&self) -> impl Hash + use<> {
        let look = |(_, program): &(_, PathBuf)| {
            let file = fs::metadata(program).ok()?;
            let real = fs::canonicalize(program).ok()?;
            // Version managers write their little scripts anew all the time.
            let written = file.modified().ok().filter(|_| file.len() > 4096);
            Some((program.clone(), real, file.len(), written))
        };
        self.programs.iter().map(look).collect::<Vec<_>>()
    }

    fn find(language: Language, pins: &Pins, cancel: &Cancel) -> Result<Self, Error> {
        let Toolchain { tools, needs, .. } = language.toolchain();
        let (mut programs, mut search_path) = (Vec::<(_, PathBuf)>::new(), Vec::new());
        let mut answer = None;
        for &names in *tools {
            let mut chosen = None;
            for (name, found) in all_on_path(names) {
                let found = std::path::absolute(found)?;
                let real = dunce::canonicalize(&found)?;
                if real.file_stem() == found.file_stem() && home(&real, needs).is_some() {
                    chosen = Some(real);
                    break;
                }
                if answer.is_none() {
                    let first = programs.first().map_or(&found, |(_, program)| program);
                    answer = ask(first, needs, pins, cancel)?;
                }
                let Some(answer) = &answer else {
                    // If none works, the first one's first use says why.
                    chosen.get_or_insert(found);
                    continue;
                };
                let told = answer.program(name, needs).filter(|told| *told != found);
                // A tool that starts another of its kind by name has to reach the real one too.
                search_path.extend(told.as_deref().and_then(Path::parent).map(Path::to_owned));
                chosen = Some(told.unwrap_or(found));
                break;
            }
            programs.extend(chosen.map(|program| (names, program)));
        }

        let Answer {
            mut installed,
            read: mut readable,
            mut variables,
            ..
        } = answer.unwrap_or_default();
        installed.extend(programs.iter().map(|(_, program)| program.clone()));
        installed.extend(needs.helpers.iter().flat_map(which::which));
        readable.extend(installed.iter().flat_map(|path| code_of(path, needs)));
        search_path.extend(env::var_os("PATH").iter().flat_map(env::split_paths));
        variables.extend(env::join_paths(search_path).map(|path| ("PATH".into(), path)));
        Ok(Self {
            programs,
            readable,
            variables,
        })
    }
}

/// What has to be read in order to run a program, or the toolchain that a folder belongs to.
fn code_of(installed: &Path, needs: &Needs) -> Vec<PathBuf> {
    let Ok(path) = dunce::canonicalize(installed) else {
        return Vec::new();
    };
    let users_home = dirs::home_dir().and_then(|home| dunce::canonicalize(home).ok());
    let mut code = system::installed_with(&path, users_home.as_deref());
    if let Some(home) = home(&path, needs) {
        code.extend(needs.parts.iter().map(|part| home.join(part)));
    }
    code.extend(path.is_file().then_some(path));
    code
}

/// The folder that a toolchain is installed in, from its program or another path near its top.
fn home<'a>(path: &'a Path, needs: &Needs) -> Option<&'a Path> {
    let landmark = needs.parts.first()?;
    path.ancestors()
        .take(3)
        .find(|folder| folder.join(landmark).exists())
}

/// What a tool said of itself.
#[derive(Default)]
struct Answer {
    program: Option<PathBuf>,
    installed: Vec<PathBuf>,
    read: Vec<PathBuf>,
    variables: Vec<(OsString, OsString)>,
}

impl Answer {
    fn parse(text: &str, needs: &Needs) -> Self {
        let mut answer = Self::default();
        for found in pattern(needs.answer).captures_iter(text) {
            let text = |group| found.name(group).map(|text| text.as_str());
            let path = |group| {
                let path = text(group).map(PathBuf::from);
                path.filter(|path| path.is_absolute() && path.exists())
            };
            answer.program = answer.program.or(path("program"));
            answer.installed.extend(path("installed"));
            answer.read.extend(path("read"));
            let variable = text("variable").and_then(|text| text.split_once('='));
            answer
                .variables
                .extend(variable.map(|(name, value)| (name.into(), value.into())));
        }
        answer
    }

    fn program(&self, name: &str, needs: &Needs) -> Option<PathBuf> {
        self.program.clone().or_else(|| {
            let home = self.installed.iter().find_map(|path| home(path, needs))?;
            let file = format!("{name}{}", env::consts::EXE_SUFFIX);
            let places = [home.join("bin").join(&file), home.join(&file)];
            places.into_iter().find(|place| place.is_file())
        })
    }
}

/// There is no answer if the tool is broken. A pinned version that is not installed is done without.
fn ask(
    program: &Path,
    needs: &Needs,
    pins: &Pins,
    cancel: &Cancel,
) -> Result<Option<Answer>, Error> {
    let empty = TempDir::with_prefix("fewest-")?;
    pins.write_to(empty.path())?;
    let mut variables: Vec<_> = env::vars_os().collect();
    variables.push(("LANGUAGE".into(), "en".into()));
    variables.push(("RUSTUP_AUTO_INSTALL".into(), "0".into()));
    let setting = Setting {
        folder: dunce::canonicalize(empty.path())?,
        variables,
        ..Setting::default()
    };
    let mut command = vec![program.as_os_str()];
    command.extend(needs.question.iter().map(OsStr::new));
    let mut tool = Process::spawn(&command, &setting)?;
    tool.prints.keeps_all = true;
    let mut effort = Effort::new();
    while tool.exit_status()?.is_none() && effort.taken(&setting.folder, tool.group()) < ANSWER_TIME
    {
        cancel.checkpoint()?;
        tool.exchange(TICK)?;
    }
    match tool.exit_status()? {
        Some(status) if status.success() => Ok(Some(Answer::parse(&tool.prints.take(), needs))),
        _ if pins.is_empty() => Ok(None),
        _ => ask(program, needs, &Pins::default(), cancel),
    }
}
