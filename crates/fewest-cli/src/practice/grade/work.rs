//! One student's files: out of their archives, and with the names and the text that they were written with.

use std::{fs, io, path::Path, sync::LazyLock};

use fewest_exercises::{limits::SOURCE_BYTES, text::pattern};
use fewest_judge::Language;
use regex_lite::Regex;
use serde::Deserialize;

use super::{
    download::{Download, Entry, Kind, is_zip},
    roster::Student,
};
use crate::practice::{clutter, solution::decoded};

/// For one student, over all their archives.
const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;
const MOST_NESTED_ZIPS: usize = 3;

/// Besides the languages' own: what can be imported, and what may hold code under another name.
const READ: [&str; 11] = [
    "", "h", "hh", "hpp", "hxx", "html", "inc", "inl", "ipp", "ipynb", "txt",
];

/// How a browser, and Canvas, number a second file of one name.
static COPY: LazyLock<Regex> = LazyLock::new(|| pattern(r" ?\((\d{1,4})\)(\.|$)"));
static CANVAS_COPY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:-(\d{1,4}))+(\.|$)"));

#[derive(Default)]
pub struct Work {
    /// The oldest version first.
    pub files: Vec<File>,
    /// What was not read, by its path in the download. A tool's folder stands for all that is in it.
    pub unread: Vec<String>,
    count: usize,
    bytes: u64,
}

pub struct File {
    /// Its path in the download.
    pub shown: String,
    /// Its path among the student's files, with the extension of its language.
    pub path: String,
    /// The same, less any numbering of copies.
    pub original: String,
    /// Later ones are greater.
    pub version: Vec<u64>,
    pub language: Option<Language>,
    pub text: String,
}

/// The way to a file, through folders and archives.
#[derive(Clone, Default)]
struct Way {
    shown: Vec<String>,
    parts: Vec<String>,
    upload: u64,
    zips: usize,
}

impl Work {
    /// The error says which file is refused, and why.
    pub fn of(student: &Student, download: &Download) -> Result<Self, String> {
        let mut work = Self::default();
        for upload in &student.uploads {
            let way = Way {
                shown: upload.entry.path.clone(),
                parts: upload.path.clone(),
                upload: upload.number,
                zips: 0,
            };
            work.add(download, upload.entry, way)?;
        }
        work.files
            .sort_by(|one, other| one.version.cmp(&other.version));
        Ok(work)
    }

    fn add(&mut self, download: &Download, entry: &Entry, way: Way) -> Result<(), String> {
        let shown = way.shown.join("/");
        let refuse = |cause: &dyn ToString| format!("{shown} is refused: {}", cause.to_string());
        if entry.leaves_its_folder() {
            return Err(refuse(&"its path leaves the archive's folder"));
        }
        self.count += 1;
        if self.count > MOST_FILES {
            return Err(refuse(&"there are more than 20,000 files"));
        }
        let name = way.parts.last().map_or("", String::as_str);
        let folders = way.parts.len() - usize::from(entry.kind != Kind::Folder && !name.is_empty());
        let is_clutter = |(depth, part): (usize, &String)| {
            clutter::is_hidden(part) || depth < folders && clutter::is_a_tools_folder(part)
        };
        let clutter = way.parts.iter().enumerate().position(is_clutter);
        let extension = extension_of(name);
        let is_wanted = entry.kind == Kind::File
            && clutter.is_none()
            && (is_zip(name)
                || READ.contains(&&*extension)
                || extension.parse::<Language>().is_ok());
        // What stays on disk costs nothing.
        if is_wanted || download.is_archive() {
            self.bytes = self.bytes.saturating_add(entry.size);
        }
        if self.bytes > MOST_BYTES {
            return Err(refuse(&"the files come to more than 256 MiB"));
        }
        if !is_wanted {
            let below = clutter.map_or(0, |depth| way.parts.len() - depth - 1);
            let named = way.shown[..way.shown.len() - below].join("/");
            let is_new = self.unread.last() != Some(&named);
            let is_worth_naming = entry.kind != Kind::Folder || clutter.is_some();
            self.unread
                .extend((is_new && is_worth_naming).then_some(named));
            return Ok(());
        }
        let bytes = download.read(entry).map_err(|error| refuse(&error))?;
        if !is_zip(name) {
            match File::new(&way, &bytes) {
                Some(file) => self.files.push(file),
                None => self.unread.push(shown),
            }
            return Ok(());
        }
        if way.zips == MOST_NESTED_ZIPS {
            return Err(refuse(&"zips are nested more than 3 deep"));
        }
        let inner = Download::of_zip(bytes).map_err(|error| refuse(&error))?;
        inner.entries.iter().try_for_each(|entry| {
            let way = Way {
                shown: [&way.shown[..], &entry.path].concat(),
                parts: [&way.parts[..], &entry.path].concat(),
                zips: way.zips + 1,
                ..way
            };
            self.add(&inner, entry, way)
        })
    }

    /// What a solution could import, by paths from its own folder. A renamed file has both its names.
    pub fn beside<'a>(&'a self, solution: &'a File) -> impl Iterator<Item = (&'a Path, &'a str)> {
        let folder = Path::new(&solution.path).parent().unwrap_or(Path::new(""));
        let others = self
            .files
            .iter()
            .filter(|file| file.shown != solution.shown);
        let within = move |file: &'a File| {
            let own = Path::new(&file.path).strip_prefix(folder).ok()?;
            let mut original = Path::new(&file.original).iter();
            original.by_ref().take(folder.iter().count()).for_each(drop);
            Some([own, original.as_path()].map(|path| (path, &*file.text)))
        };
        others.filter_map(within).flatten()
    }

    pub fn write_beside(&self, solution: &File, folder: &Path) -> io::Result<()> {
        self.beside(solution).try_for_each(|(path, text)| {
            let path = folder.join(path);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, text)
        })
    }
}

pub fn extension_of(name: &str) -> String {
    let extension = Path::new(name).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

impl File {
    /// There is none for what is far too large to be source, or only looks like it by its name.
    fn new(way: &Way, bytes: &[u8]) -> Option<Self> {
        let (mut text, mut parts) = (decoded(bytes), way.parts.clone());
        let name = parts.last_mut()?;
        let language_of = |name: &str| extension_of(name).parse::<Language>().ok();
        match &*extension_of(name) {
            "ipynb" => {
                text = code_cells(&text).unwrap_or(text);
                name.replace_range(name.len() - "ipynb".len().., "py");
            }
            "txt" if language_of(&COPY.replace(&name[..name.len() - 4], "$2")).is_some() => {
                name.truncate(name.len() - 4);
            }
            _ => {}
        }
        let mut version = vec![way.upload];
        let original = |(depth, part): (usize, &String)| {
            let number = COPY.captures(part).and_then(|found| found[1].parse().ok());
            version.push(number.unwrap_or(0));
            let part = COPY.replace_all(part, "$2");
            match depth == 0 && way.upload > 0 {
                true => CANVAS_COPY.replace(&part, "$2").into_owned(),
                false => part.into_owned(),
            }
        };
        let original: Vec<_> = parts.iter().enumerate().map(original).collect();
        let is_plain = |part: &String| !part.is_empty() && !part.starts_with('.');
        let original = if original.iter().all(is_plain) {
            &original
        } else {
            &parts
        }
        .join("/");
        while version.last() == Some(&0) {
            version.pop();
        }
        let language = language_of(&original);
        (language.is_some() || text.len() <= SOURCE_BYTES).then(|| Self {
            shown: way.shown.join("/"),
            path: parts.join("/"),
            original,
            version,
            language,
            text,
        })
    }
}

fn code_cells(notebook: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Notebook {
        cells: Vec<Cell>,
    }
    #[derive(Deserialize)]
    struct Cell {
        cell_type: String,
        source: Source,
    }
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Source {
        Whole(String),
        Lines(Vec<String>),
    }
    let Notebook { cells } = serde_json::from_str(notebook.trim_start_matches('\u{feff}')).ok()?;
    let cells = cells.into_iter().filter(|cell| cell.cell_type == "code");
    let code = cells.map(|cell| match cell.source {
        Source::Whole(code) => code,
        Source::Lines(lines) => lines.concat(),
    });
    Some(
        code.map(|code| format!("{}\n", code.trim_end()))
            .collect::<Vec<_>>()
            .join("\n"),
    )
}
