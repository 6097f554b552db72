//! The folder in which one solution, or what all solutions share, is built and run.

use std::{
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
    process::ExitStatus,
    sync::Mutex,
    time::Duration,
};

use fewest_check::Cancel;
use fewest_exercises::text::pattern;
use fewest_languages::{
    Language,
    toolchain::{Compiled, Fault, Mode, Order, Prebuilt, Workspace},
};

use crate::{
    cache::files_in,
    confinement::Role,
    installation::on_path,
    own_files, prebuilt,
    process::{Prints, Process, TICK, crash, effort::Effort, strays},
    surroundings::{Extras, Surroundings, Terms},
};

const COMPILE_TIME: Duration = Duration::from_secs(120);

pub struct BuildDir {
    /// Without symbolic links, as the system reports a process's working folder.
    pub folder: PathBuf,
    pub language: Language,
    pub order: Order,
    pub cancel: Cancel,
    pub surroundings: Surroundings,
    /// The entries of the cache that its compilers may read.
    lent: Mutex<Vec<PathBuf>>,
    companion: Mutex<Option<Companion>>,
}

struct Companion {
    process: Process,
    port: u16,
}

impl BuildDir {
    pub fn new(
        folder: &Path,
        language: Language,
        order: Order,
        terms: Terms,
        cancel: &Cancel,
    ) -> io::Result<Self> {
        let folder = dunce::canonicalize(folder)?;
        Ok(Self {
            surroundings: Surroundings::new(&folder, &language.toolchain().needs, &order, terms),
            folder,
            lent: Mutex::default(),
            language,
            order,
            cancel: cancel.clone(),
            companion: Mutex::default(),
        })
    }

    /// A place to build what goes into the cache, with nothing of the solution's in reach.
    pub fn without_solution(&self, folder: &Path) -> io::Result<Self> {
        let order = Order {
            code: String::new(),
            beside: None,
            ..self.order.clone()
        };
        let terms = self.surroundings.terms.clone();
        Self::new(folder, self.language, order, terms, &self.cancel)
    }

    /// Lets its compilers read an entry of the cache.
    pub fn lend(&self, entry: &Path) {
        if let Ok(mut lent) = self.lent.lock() {
            lent.push(entry.to_owned());
        }
    }

    /// The port on which the tool beside the harness waits for it.
    pub fn companions_port(&self) -> Option<u16> {
        Some(self.companion.lock().ok()?.as_ref()?.port)
    }

    /// What the tool beside the harness has printed since it started.
    pub fn companions_words(&self) -> String {
        let companion = self.companion.lock().ok().and_then(|mut kept| kept.take());
        companion.map_or(String::new(), |Companion { mut process, .. }| {
            process.exchange(Duration::ZERO).ok();
            process.prints.take()
        })
    }

    /// How a tool ended, unless it is ready for use or out of time before that.
    fn wait(
        &self,
        tool: &mut Process,
        mut is_ready: impl FnMut(&mut Prints) -> bool,
    ) -> Result<Option<ExitStatus>, Fault> {
        let mut effort = Effort::new();
        while effort.taken(&self.folder, tool.group()) < COMPILE_TIME && !is_ready(&mut tool.prints)
        {
            self.cancel.checkpoint().map_err(|_| Fault::Cancelled)?;
            tool.exchange(TICK)?;
            if let Some(status) = tool.exit_status()? {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }
}

fn text_of(bytes: io::Result<Vec<u8>>) -> Option<String> {
    Some(encoding_rs::UTF_8.decode(&bytes.ok()?).0.into_owned())
}

impl Workspace for BuildDir {
    fn order(&self) -> &Order {
        &self.order
    }

    fn installed(&self, names: &[&'static str]) -> Option<&'static str> {
        on_path(names).map(|(name, _)| name)
    }

    fn write_bytes(&self, name: &Path, contents: &[u8]) -> Result<(), Fault> {
        Ok(own_files::write(&self.folder, name, contents)?)
    }

    fn read(&self, name: &Path) -> Option<String> {
        text_of(own_files::read(&self.folder, name))
    }

    fn files(&self) -> Vec<PathBuf> {
        files_in(&self.folder).unwrap_or_default()
    }

    fn neighbour(&self, name: &str) -> Option<String> {
        let file = self.order.beside.as_ref()?.join(name);
        self.surroundings
            .may_import(&file)
            .then(|| text_of(fs::read(file)))?
    }

    fn copy_in(&self, parts: &Prebuilt, file: &Path) -> Result<(), Fault> {
        self.write_bytes(file, &fs::read(parts.folder.join(file))?)
    }

    fn run(&self, words: &str, more: &[&OsStr]) -> Result<Result<String, String>, Fault> {
        let mut command: Vec<_> = words.split_whitespace().map(OsStr::new).collect();
        command.extend(more);
        let extras = Extras {
            role: Role::Compiler,
            readable: self
                .lent
                .lock()
                .map(|lent| lent.clone())
                .unwrap_or_default(),
            ..Extras::default()
        };
        let mut compiler = self.surroundings.start(&command, extras)?;
        compiler.prints.keeps_all = self.order.mode == Mode::Search;
        Ok(match self.wait(&mut compiler, |_| false)? {
            Some(status) if status.success() => Ok(compiler.prints.take()),
            Some(status) if compiler.is_out_of_room(status) => Err(crash::out_of_room()),
            Some(_) => Err(compiler.prints.take()),
            None => Err(format!(
                "{} was stopped after {COMPILE_TIME:?}",
                command[0].display()
            )),
        })
    }

    fn start_companion(
        &self,
        words: &str,
        announcement: &str,
    ) -> Result<Result<u16, String>, Fault> {
        let command: Vec<_> = words.split_whitespace().collect();
        let extras = Extras {
            role: Role::Listener,
            ..Extras::default()
        };
        let mut companion = self.surroundings.start(&command, extras)?;
        let (wanted, mut said) = (pattern(&format!(r"{announcement} (\S+)\s")), String::new());
        let ended = self.wait(&mut companion, |prints| {
            said += &prints.take();
            wanted.is_match(&said)
        })?;
        let found = wanted.captures(&said).filter(|_| ended.is_none());
        let Some(port) = found.and_then(|found| found[1].parse().ok()) else {
            return Ok(Err(said + &companion.prints.take()));
        };
        if let Ok(mut kept) = self.companion.lock() {
            *kept = Some(Companion {
                process: companion,
                port,
            });
        }
        Ok(Ok(port))
    }

    fn compile_with_prebuilt(
        &self,
        key: u64,
        make: &dyn Fn(&dyn Workspace) -> Result<bool, Fault>,
        compile: &dyn Fn(Option<&Prebuilt>) -> Compiled,
    ) -> Compiled {
        let make = |folder: &Path| make(&self.without_solution(folder)?);
        let compile = |parts: Option<&Prebuilt>| {
            parts.inspect(|parts| self.lend(parts.folder));
            compile(parts)
        };
        let tools = self.surroundings.terms.installation.fingerprint();
        prebuilt::compile(self.language, (tools, key), make, &compile)
    }
}

impl Drop for BuildDir {
    fn drop(&mut self) {
        self.companion = Mutex::default();
        // A confined process cannot have left its group.
        if !(self.surroundings.terms.is_confined && cfg!(target_os = "linux")) {
            strays::end(&self.folder, None, &[], 0);
        }
        own_files::make_removable(&self.folder);
    }
}
