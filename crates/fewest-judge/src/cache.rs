//! What is made once and kept in the user's cache folder.
//!
//! An entry is a folder with a *seal* beside it: a file that holds the checksum of the folder, and
//! is locked while the entry is in use. Nobody waits for a lock. Whatever goes wrong here only
//! means that there is no entry, and the caller does the work itself.

use std::{
    env,
    fs::{self, DirBuilder, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    sync::Once,
    time::Duration,
};

use fewest_languages::toolchain::Fault;
use walkdir::WalkDir;

/// An entry this old is made again, or removed if nothing asks for it.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 3600);

const SEAL: &str = "seal";

/// The place of one entry, which may be empty.
pub struct Slot {
    folder: PathBuf,
}

/// Files that are whole, and that nobody changes while this lives.
pub struct Entry {
    pub folder: PathBuf,
    /// Their paths within the folder.
    pub files: Vec<PathBuf>,
    _locked: File,
}

impl Slot {
    /// `key` is all that the contents depend on. There is no slot without a folder of the user's own.
    pub fn new(name: &str, key: impl Hash) -> Option<Self> {
        let root = own_folder(root()?)?;
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), key).hash(&mut hasher);
        let folder = root.join(format!("{name}-{:016x}", hasher.finish()));
        Some(Self { folder })
    }

    pub fn open(&self) -> Option<Entry> {
        let (path, mut stated) = (self.folder.with_extension(SEAL), String::new());
        let mut seal = File::open(&path).ok().filter(|_| !has_expired(&path))?;
        seal.try_lock_shared().ok()?;
        seal.read_to_string(&mut stated).ok()?;
        let files = files_in(&self.folder).ok()?;
        (stated == self.checksum(&files).ok()?).then(|| Entry {
            folder: self.folder.clone(),
            files,
            _locked: seal,
        })
    }

    /// Replaces the entry with what `make` writes in a folder, if it says that it succeeded. It is
    /// not called if the slot is in use or cannot be written.
    pub fn fill(&self, make: impl FnOnce(&Path) -> Result<bool, Fault>) -> Result<(), Fault> {
        // A class of thousands fills as many slots.
        static SWEEP: Once = Once::new();
        SWEEP.call_once(|| drop(self.remove_expired_neighbours()));
        let Ok(mut seal) = self.claim() else {
            return Ok(());
        };
        let made = fs::create_dir(&self.folder).map_or(Ok(false), |()| make(&self.folder));
        if matches!(made, Ok(true)) {
            let checksum = files_in(&self.folder).and_then(|files| self.checksum(&files));
            checksum.and_then(|it| seal.write_all(it.as_bytes())).ok();
        } else {
            fs::remove_dir_all(&self.folder).ok();
        }
        // A child that another thread is starting shares the lock, which closing would not end.
        seal.unlock().ok();
        match made {
            Err(Fault::Io(_)) => Ok(()),
            other => other.map(drop),
        }
    }

    pub fn empty(&self) {
        self.claim().ok();
    }

    /// Empties the slot, and keeps everyone else out of it.
    fn claim(&self) -> io::Result<File> {
        let mut options = File::options();
        let options = options.write(true).create(true).truncate(false);
        let seal = options.open(self.folder.with_extension(SEAL))?;
        seal.try_lock()?;
        seal.set_len(0)?;
        fs::remove_dir_all(&self.folder).ok();
        Ok(seal)
    }

    fn remove_expired_neighbours(&self) -> io::Result<()> {
        for neighbour in fs::read_dir(self.folder.with_file_name(""))? {
            let path = neighbour?.path();
            if path.extension().is_some_and(|it| it == SEAL) && has_expired(&path) {
                let folder = path.with_extension("");
                Self { folder }.empty();
            }
        }
        Ok(())
    }

    fn checksum(&self, files: &[PathBuf]) -> io::Result<String> {
        let mut hasher = crc32fast::Hasher::new();
        (self.folder.file_name(), files).hash(&mut hasher);
        for file in files {
            let mut reader = BufReader::with_capacity(1 << 18, File::open(self.folder.join(file))?);
            while let bytes @ [_, ..] = reader.fill_buf()? {
                hasher.update(bytes);
                let length = bytes.len();
                reader.consume(length);
            }
        }
        Ok(format!("{:08x}", hasher.finalize()))
    }
}

/// The folder of all entries, which may not be there yet.
pub fn root() -> Option<PathBuf> {
    let chosen = env::var_os("FEWEST_CACHE").filter(|folder| !folder.is_empty());
    let parent = chosen.map(PathBuf::from).or_else(dirs::cache_dir)?;
    Some(std::path::absolute(parent).ok()?.join("fewest"))
}

/// Programs are kept here, so a folder that someone else can write to is not used.
fn own_folder(folder: PathBuf) -> Option<PathBuf> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder).ok()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let found = fs::metadata(&folder).ok()?;
        if found.uid() != rustix::process::geteuid().as_raw() || found.mode() & 0o022 != 0 {
            return None;
        }
    }
    Some(folder)
}

fn has_expired(seal: &Path) -> bool {
    let written = fs::metadata(seal).and_then(|it| it.modified());
    written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LIFETIME))
}

/// The paths of the files within a folder, at any depth, in order.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let within = entry.path().strip_prefix(folder).map(Path::to_owned);
        files.extend(within.ok().filter(|_| !entry.file_type().is_dir()));
    }
    Ok(files)
}
