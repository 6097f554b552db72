//! A folder or a zip, as a list of files that can be read.

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read, Seek},
    path::{Component, Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use fewest_judge::folder::holds_exercise;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::practice::clutter;

trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

pub struct Download {
    pub entries: Vec<Entry>,
    archive: Option<Mutex<ZipArchive<Box<dyn Stream>>>>,
}

pub struct Entry {
    /// Its parts, of which there is at least one. They are not yet known to be safe.
    pub path: Vec<String>,
    pub kind: Kind,
    /// As the archive or the file system states it.
    pub size: u64,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    /// A link, a device or an exercise's folder. It is named, and never opened.
    Closed,
}

enum Place {
    Disk(PathBuf),
    Archive(usize),
}

impl Download {
    /// Any other file is a download that holds just that file.
    pub fn open(path: &Path) -> io::Result<Self> {
        if !path.metadata()?.is_dir() && is_zip(&path.to_string_lossy()) {
            return Self::of_archive(Box::new(BufReader::new(File::open(path)?)));
        }
        let (mut walk, mut entries) = (
            WalkDir::new(path).sort_by_file_name().into_iter(),
            Vec::new(),
        );
        while let Some(found) = walk.next() {
            // What cannot be listed cannot be read either, which its student's row will say.
            let (place, depth, kind) = match found {
                Ok(entry) if entry.depth() == 0 && path.is_dir() => continue,
                Ok(entry) => {
                    let (name, kind) = (entry.file_name().to_string_lossy(), entry.file_type());
                    let is_exercise = kind.is_dir() && holds_exercise(entry.path());
                    let is_tools = entry.depth() > 1 && clutter::is_a_tools_folder(&name);
                    if kind.is_dir() && (is_exercise || is_tools || clutter::is_hidden(&name)) {
                        walk.skip_current_dir();
                    }
                    let kind = match kind {
                        _ if kind.is_file() || entry.depth() == 0 => Kind::File,
                        _ if kind.is_dir() && !is_exercise => Kind::Folder,
                        _ => Kind::Closed,
                    };
                    (entry.path().to_owned(), entry.depth(), kind)
                }
                Err(error) if error.depth() == 0 => return Err(error.into()),
                Err(error) => (
                    error.path().unwrap_or(path).to_owned(),
                    error.depth(),
                    Kind::File,
                ),
            };
            let parts: Vec<_> = place.iter().map(|part| part.to_string_lossy()).collect();
            let parts = &parts[parts.len().saturating_sub(depth.max(1))..];
            entries.push(Entry {
                path: parts.iter().map(ToString::to_string).collect(),
                kind,
                size: place.symlink_metadata().map_or(0, |found| found.len()),
                place: Place::Disk(place),
            });
        }
        Ok(Self {
            entries,
            archive: None,
        })
    }

    pub fn of_zip(bytes: Vec<u8>) -> io::Result<Self> {
        Self::of_archive(Box::new(Cursor::new(bytes)))
    }

    fn of_archive(stream: Box<dyn Stream>) -> io::Result<Self> {
        let (archive, mut entries) = (ZipArchive::new(stream)?, Vec::new());
        for index in 0..archive.len() {
            let file = archive.by_index_data(index)?;
            let name = file.name()?;
            // Some tools for Windows write backslashes.
            let parts = name
                .split(['/', '\\'])
                .filter(|part| !matches!(*part, "" | "."));
            let root = name.starts_with(['/', '\\']).then_some("/");
            let path: Vec<_> = root.into_iter().chain(parts).map(str::to_owned).collect();
            let kind = match file.is_symlink() {
                true => Kind::Closed,
                false if name.ends_with(['/', '\\']) => Kind::Folder,
                false => Kind::File,
            };
            let (size, place) = (file.size(), Place::Archive(index));
            entries.extend((!path.is_empty()).then_some(Entry {
                path,
                kind,
                size,
                place,
            }));
        }
        entries.sort_by(|one, other| one.path.cmp(&other.path));
        let archive = Some(Mutex::new(archive));
        Ok(Self { entries, archive })
    }

    pub fn is_archive(&self) -> bool {
        self.archive.is_some()
    }

    /// No more is read than the entry's stated size, so a size that lies does no harm.
    pub fn read(&self, entry: &Entry) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut read = |file: &mut dyn Read| file.take(entry.size + 1).read_to_end(&mut bytes);
        let length = match (&entry.place, &self.archive) {
            (Place::Disk(path), _) => read(&mut File::open(path)?)?,
            (Place::Archive(index), Some(archive)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                read(&mut archive.by_index(*index)?)?
            }
            (Place::Archive(_), None) => unreachable!("the entry is another download's"),
        };
        match length as u64 > entry.size {
            true => Err(io::Error::other("it is larger than it is said to be")),
            false => Ok(bytes),
        }
    }
}

impl Entry {
    /// Whether unpacking it would write outside the folder that it is unpacked in.
    pub fn leaves_its_folder(&self) -> bool {
        let is_plain = |part: &String| {
            let is_drive = part.len() == 2 && part.ends_with(':');
            !is_drive
                && Path::new(part)
                    .components()
                    .eq([Component::Normal(part.as_ref())])
        };
        !self.path.iter().all(is_plain)
    }
}

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}
