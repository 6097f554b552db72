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
    prebuilt,
    process::{Prints, Process, TICK, effort::Effort, strays},
    tools,
};

const COMPILE_TIME: Duration = Duration::from_secs(120);

pub struct BuildDir {
    /// Without symbolic links, as the system reports a process's working folder.
    pub folder: PathBuf,
    pub language: Language,
    pub order: Order,
    pub cancel: Cancel,
    companion: Mutex<Option<Process>>,
}

impl BuildDir {
    pub fn new(
        folder: &Path,
        language: Language,
        order: Order,
        cancel: &Cancel,
    ) -> io::Result<Self> {
        Ok(Self {
            folder: dunce::canonicalize(folder)?,
            language,
            order,
            cancel: cancel.clone(),
            companion: Mutex::default(),
        })
    }

    /// What the tool beside the harness has printed since it started.
    pub fn companions_words(&self) -> String {
        let companion = self.companion.lock().ok().and_then(|mut kept| kept.take());
        companion.map_or(String::new(), |mut companion| {
            companion.exchange(Duration::ZERO).ok();
            companion.prints.take()
        })
    }

    /// How a tool ended, unless it is ready for use or out of time before that.
    fn wait(
        &self,
        tool: &mut Process,
        mut is_ready: impl FnMut(&mut Prints) -> bool,
    ) -> Result<Option<ExitStatus>, Fault> {
        let mut effort = Effort::new();
        while effort.taken(&self.folder) < COMPILE_TIME && !is_ready(&mut tool.prints) {
            self.cancel.checkpoint().map_err(|_| Fault::Cancelled)?;
            tool.exchange(TICK)?;
            if let Some(status) = tool.exit_status()? {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }
}

fn text_of(file: &Path) -> Option<String> {
    let bytes = fs::read(file).ok()?;
    Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

impl Workspace for BuildDir {
    fn order(&self) -> &Order {
        &self.order
    }

    fn installed(&self, names: &[&'static str]) -> Option<&'static str> {
        tools::on_path(names)
    }

    fn write_bytes(&self, name: &Path, contents: &[u8]) -> Result<(), Fault> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(fs::write(path, contents)?)
    }

    fn read(&self, name: &Path) -> Option<String> {
        text_of(&self.folder.join(name))
    }

    fn files(&self) -> Vec<PathBuf> {
        files_in(&self.folder).unwrap_or_default()
    }

    fn neighbour(&self, name: &str) -> Option<String> {
        text_of(&self.order.beside.as_ref()?.join(name))
    }

    fn copy_in(&self, parts: &Prebuilt, file: &Path) -> Result<(), Fault> {
        self.write_bytes(file, &fs::read(parts.folder.join(file))?)
    }

    fn run(&self, words: &str, more: &[&OsStr]) -> Result<Result<String, String>, Fault> {
        let mut command: Vec<_> = words.split_whitespace().map(OsStr::new).collect();
        command.extend(more);
        let mut compiler = Process::spawn(&command, &self.folder, &[], None)?;
        compiler.prints.keeps_all = self.order.mode == Mode::Search;
        Ok(match self.wait(&mut compiler, |_| false)? {
            Some(status) if status.success() => Ok(compiler.prints.take()),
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
    ) -> Result<Result<String, String>, Fault> {
        let command: Vec<_> = words.split_whitespace().collect();
        let mut companion = Process::spawn(&command, &self.folder, &[], None)?;
        let (wanted, mut said) = (pattern(&format!(r"{announcement} (\S+)\s")), String::new());
        let ended = self.wait(&mut companion, |prints| {
            said += &prints.take();
            wanted.is_match(&said)
        })?;
        let Some(found) = wanted.captures(&said).filter(|_| ended.is_none()) else {
            return Ok(Err(said + &companion.prints.take()));
        };
        if let Ok(mut kept) = self.companion.lock() {
            *kept = Some(companion);
        }
        Ok(Ok(found[1].to_owned()))
    }

    fn compile_with_prebuilt(
        &self,
        key: u64,
        make: &dyn Fn(&dyn Workspace) -> Result<bool, Fault>,
        compile: &dyn Fn(Option<&Prebuilt>) -> Compiled,
    ) -> Compiled {
        // Nothing of the solution's gets into the cache.
        let order = Order {
            code: String::new(),
            beside: None,
            ..self.order.clone()
        };
        let make = |folder: &Path| make(&Self::new(folder, self.language, order, &self.cancel)?);
        prebuilt::compile(self.language, key, make, compile)
    }
}

impl Drop for BuildDir {
    fn drop(&mut self) {
        self.companion = Mutex::default();
        strays::end(&self.folder, &[], 0);
        // There a read-only file, as Java's archives are, would keep the folder from being removed.
        #[cfg(windows)]
        for file in files_in(&self.folder).unwrap_or_default() {
            let path = self.folder.join(file);
            if let Ok(mut permissions) = fs::symlink_metadata(&path).map(|file| file.permissions())
                && permissions.readonly()
            {
                #[allow(clippy::permissions_set_readonly_false)]
                permissions.set_readonly(false);
                fs::set_permissions(path, permissions).ok();
            }
        }
    }
}
