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
use fewest_languages::{
    Language,
    toolchain::{Compiled, Fault, Mode, Order, Prebuilt, Workspace},
};

use crate::{
    cache::files_in,
    confinement::Role,
    installation::on_path,
    own_files, prebuilt,
    process::{Process, TICK, crash, effort::Effort, strays},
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

    /// How a tool ended, unless it is out of time before that.
    fn wait(&self, tool: &mut Process) -> Result<Option<ExitStatus>, Fault> {
        let mut effort = Effort::new();
        while effort.taken(&self.folder, tool.group()) < COMPILE_TIME {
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
        Ok(match self.wait(&mut compiler)? {
            Some(status) if status.success() => Ok(compiler.prints.take()),
            Some(status) if compiler.is_out_of_room(status) => Err(crash::out_of_room()),
            Some(_) => Err(compiler.prints.take()),
            None => Err(format!(
                "{} was stopped after {COMPILE_TIME:?}",
                command[0].display()
            )),
        })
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
        // A confined process cannot have left its group.
        if !(self.surroundings.terms.is_confined && cfg!(target_os = "linux")) {
            strays::end(&self.folder, None, &[], 0);
        }
        own_files::make_removable(&self.folder);
    }
}
