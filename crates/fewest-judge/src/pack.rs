//! A pack: one file that gives learners an exercise, with no model in it. It is a zip.

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read, Write},
    path::Path,
};

use fewest_check::{Cancel, Error, Judge};
use fewest_exercises::{Error::BadFile, Exercise, definition::Files, pack};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Of its files together, unpacked.
const MOST_BYTES: u64 = 256 << 20;

/// The bytes of the exercise's pack, which has been shown to load, and how many cases it holds.
pub fn make(
    judge: &Judge,
    exercise: &Exercise,
    cancel: &Cancel,
) -> Result<(Vec<u8>, usize), Error> {
    let files = judge.pack(exercise, cancel)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in &files {
        zip.start_file(name, SimpleFileOptions::default())
            .map_err(io::Error::from)?;
        zip.write_all(text.as_bytes())?;
    }
    let bytes = zip.finish().map_err(io::Error::from)?.into_inner();
    // A checker may lean on a file that is not packed.
    let place = tempfile::TempDir::with_prefix("fewest-")?;
    let packed = open(
        judge,
        &place.path().join("the pack"),
        Cursor::new(&bytes),
        cancel,
    )?;
    let cases = judge.cases(&packed, cancel)?.len();
    Ok((bytes, cases))
}

/// Whether the file is a pack, of any version.
pub fn is_one(path: &Path) -> bool {
    let open = || ZipArchive::new(BufReader::new(File::open(path).ok()?)).ok();
    path.is_file() && open().is_some_and(|zip| zip.index_for_name(pack::LABEL).is_some())
}

pub(crate) fn load(judge: &Judge, path: &Path, cancel: &Cancel) -> Result<Exercise, Error> {
    open(judge, path, BufReader::new(File::open(path)?), cancel)
}

fn open(
    judge: &Judge,
    path: &Path,
    zip: impl Read + io::Seek,
    cancel: &Cancel,
) -> Result<Exercise, Error> {
    let files = unzip(zip).map_err(|error| BadFile {
        file: path.to_owned(),
        line: None,
        message: format!("it is neither an exercise's folder nor a whole pack ({error})"),
    })?;
    judge.load(pack::read(path.to_owned(), files)?, cancel)
}

fn unzip(zip: impl Read + io::Seek) -> io::Result<Files> {
    let (mut zip, mut files, mut left) = (ZipArchive::new(zip)?, Files::new(), MOST_BYTES);
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        let (name, size) = (file.name()?.into_owned(), file.size());
        left = (left.checked_sub(size)).ok_or(io::Error::other("it holds more than 256 MiB"))?;
        // One byte more brings it to its end, where its checksum is tested.
        files.insert(name, io::read_to_string(file.take(size + 1))?.into());
    }
    Ok(files)
}
