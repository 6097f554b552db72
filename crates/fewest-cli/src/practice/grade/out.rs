//! The folder that `--out` names.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use fewest_judge::Exercise;

use super::{
    pages,
    record::{Record, Scale},
    roster::Roster,
    sheets,
};
use crate::{failure::Failure, practice::solution::blame};

const CLASS_PAGE: &str = "class.html";
const MARKS: &str = "marks.csv";
const DETAILS: &str = "details.csv";
const FEEDBACK: &str = "feedback";

pub struct Out<'a> {
    folder: &'a Path,
    exercise: &'a Exercise,
    scale: Scale,
    /// Of each student's page, from the folder.
    pages: Vec<String>,
}

impl<'a> Out<'a> {
    /// Refuses a folder in which it would overwrite someone else's marks.
    pub fn create(
        folder: &'a Path,
        exercise: &'a Exercise,
        scale: Scale,
        roster: &Roster,
    ) -> Result<Self, Failure> {
        let mut ours = [CLASS_PAGE, MARKS, DETAILS].into_iter();
        if let Some(name) = ours.find(|name| folder.join(name).exists() && !is_ours(folder)) {
            let cause = "it exists, and fewest did not write it; choose another folder for --out";
            return Err(blame(&folder.join(name), cause));
        }
        fs::create_dir_all(folder.join(FEEDBACK)).map_err(|error| blame(folder, error))?;
        let mut taken = HashSet::new();
        let page = |name: &str| {
            let is_plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
            let words = name
                .split(|letter| !is_plain(letter))
                .filter(|word| !word.is_empty());
            let mut stem = words.collect::<Vec<_>>().join("-");
            stem.truncate(stem.floor_char_boundary(200));
            // Some systems do not tell capitals apart.
            while stem.is_empty() || !taken.insert(stem.to_lowercase()) {
                stem.push('_');
            }
            format!("{FEEDBACK}/{stem}.html")
        };
        let pages = roster
            .students
            .iter()
            .map(|student| &*student.name)
            .map(page)
            .collect();
        Ok(Self {
            folder,
            exercise,
            scale,
            pages,
        })
    }

    pub fn write_page(&self, index: usize, record: &Record, code: &str) -> Result<(), Failure> {
        let page = pages::student(self.exercise, record, code, self.scale);
        self.write(&self.pages[index], Ok(page.into()))
    }

    pub fn write_class(&self, records: &[Record], roster: &Roster) -> Result<(), Failure> {
        let Self {
            exercise, scale, ..
        } = *self;
        let page = pages::class(exercise, records, &self.pages, &roster.strays, scale);
        self.write(CLASS_PAGE, Ok(page.into()))?;
        self.write(
            MARKS,
            sheets::marks(records, roster.layout, &exercise.title, scale),
        )?;
        self.write(DETAILS, sheets::details(records, scale))
    }

    pub fn class_page(&self) -> PathBuf {
        self.folder.join(CLASS_PAGE)
    }

    fn write(&self, name: &str, bytes: io::Result<Vec<u8>>) -> Result<(), Failure> {
        let path = self.folder.join(name);
        let written = bytes.and_then(|bytes| fs::write(&path, bytes));
        written.map_err(|error| blame(&path, error))
    }
}

/// Whether an earlier run wrote this folder.
pub fn is_ours(folder: &Path) -> bool {
    fs::read_to_string(folder.join(CLASS_PAGE)).is_ok_and(|page| page.contains(pages::GENERATOR))
}
