//! Whose each file of a download is, by the names that Canvas, Moodle or a teacher gave them.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    io,
    path::Path,
    sync::LazyLock,
};

use fewest_exercises::text::pattern;
use fewest_judge::Language;
use regex_lite::Regex;

use super::download::{Download, Entry, Kind};
use crate::practice::clutter;

/// `name_LATE_user_upload_file`. Marking that is anonymous has no name, and `anon_` and a code for the user.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    let user = r"^(?:(?<name>.*?)_)??(?<late>(?:LATE|late)_)?(?<id>\d+|anon_[[:alnum:]]+)";
    pattern(&format!(
        r"{user}_(?:(?<upload>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$"
    ))
});

/// `name_participant_assignsubmission_plugin`, as a folder or before a file's name.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$")
});

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Canvas,
    Moodle,
    /// A file, a zip or a folder for each student, as GitHub Classroom clones them.
    Plain,
}

pub struct Roster<'a> {
    pub layout: Layout,
    /// By name.
    pub students: Vec<Student<'a>>,
    /// What belongs to nobody.
    pub strays: Vec<String>,
}

#[derive(Default)]
pub struct Student<'a> {
    /// No two have the same.
    pub name: String,
    /// What the gradebook knows them by.
    pub id: Option<String>,
    pub late: bool,
    pub uploads: Vec<Upload<'a>>,
}

pub struct Upload<'a> {
    pub entry: &'a Entry,
    /// As the student named it.
    pub path: Vec<String>,
    /// Canvas numbers its uploads in order. Elsewhere it is 0.
    pub number: u64,
}

/// What the name of a file or folder at the top says.
#[derive(Default)]
struct Label {
    name: String,
    id: Option<String>,
    late: bool,
    number: u64,
    /// The student's own name for it, unless it only holds their files.
    file: Option<String>,
}

/// Opens a download, from inside the one folder that may be wrapped round the whole class.
pub fn open(path: &Path) -> io::Result<Download> {
    let mut download = Download::open(path)?;
    let tops = names_at(&download, 0);
    let Some(wrapper) = tops.keys().next().filter(|_| tops.len() == 1) else {
        return Ok(download);
    };
    let (wrapper, inner) = ((*wrapper).to_owned(), names_at(&download, 1));
    let holds_a_class = download.is_archive()
        || wrapper.ends_with("-submissions")
        || layout_of(&inner) != Layout::Plain;
    if inner.is_empty() || !holds_a_class || wrapper == ".." || MOODLE.is_match(&wrapper) {
        return Ok(download);
    }
    if !download.is_archive() {
        return Download::open(&path.join(wrapper));
    }
    download.entries.retain_mut(|entry| {
        entry.path.drain(..usize::from(entry.path[0] == wrapper));
        !entry.path.is_empty()
    });
    Ok(download)
}

/// The names in sight at this depth, and whether each is a file.
fn names_at(download: &Download, depth: usize) -> BTreeMap<&str, bool> {
    let entries = download
        .entries
        .iter()
        .filter(|entry| entry.path.len() > depth);
    let is_in_sight = |entry: &&Entry| {
        !entry.path[..=depth]
            .iter()
            .any(|name| clutter::is_hidden(name))
    };
    let is_file = |entry: &Entry| entry.path.len() == depth + 1 && entry.kind == Kind::File;
    let entries = entries.filter(is_in_sight);
    entries
        .map(|entry| (&*entry.path[depth], is_file(entry)))
        .collect()
}

fn layout_of(names: &BTreeMap<&str, bool>) -> Layout {
    if names.keys().any(|name| MOODLE.is_match(name)) {
        return Layout::Moodle;
    }
    let found: Vec<_> = names
        .keys()
        .filter_map(|name| CANVAS.captures(name))
        .collect();
    // `hw_1_2_ada.py` and `hw_1_2_bob.py` look alike, but Canvas gives no two uploads one number.
    let mut owners = HashMap::new();
    let is_canvas = found.iter().all(|found| {
        let (Some(upload), Some(file)) = (found.name("upload"), found.name("file")) else {
            return true;
        };
        let stem = file.as_str().split('.').next();
        upload.len() >= 3 && *owners.entry(upload.as_str()).or_insert(stem) == stem
    });
    match is_canvas && found.len() * 2 >= names.len().max(1) {
        true => Layout::Canvas,
        false => Layout::Plain,
    }
}

impl Layout {
    fn label(self, name: &str) -> Option<Label> {
        let found = match self {
            Self::Canvas => CANVAS.captures(name)?,
            Self::Moodle => MOODLE.captures(name)?,
            Self::Plain => return None,
        };
        let part =
            |group| Some(found.name(group)?.as_str().to_owned()).filter(|part| !part.is_empty());
        Some(Label {
            name: part("name").or(part("id"))?,
            id: part("id"),
            late: part("late").is_some(),
            number: part("upload")
                .and_then(|number| number.parse().ok())
                .unwrap_or_default(),
            file: part("file").or(part("typed")),
        })
    }
}

impl<'a> Roster<'a> {
    /// `is_no_work` says which names at the top are the teacher's own.
    pub fn of_class(download: &'a Download, is_no_work: impl Fn(&str) -> bool) -> Self {
        let tops = names_at(download, 0);
        let layout = layout_of(&tops);
        let (mut students, mut strays) = (BTreeMap::<_, Student>::new(), Vec::new());
        let plain_names = plain_names(&tops);
        for entry in &download.entries {
            let top = &entry.path[0];
            let is_closed = entry.path.len() == 1 && entry.kind == Kind::Closed;
            let plain = || {
                let name = plain_names.get(&**top).filter(|_| !is_closed)?.to_string();
                let file = tops[&**top].then(|| top.clone());
                Some(Label {
                    name,
                    file,
                    ..Label::default()
                })
            };
            let is_work = !clutter::is_hidden(top) && !is_no_work(top);
            let Some(label) = is_work.then(|| layout.label(top).or_else(plain)).flatten() else {
                strays.extend((strays.last() != Some(top)).then(|| top.clone()));
                continue;
            };
            let student = students
                .entry((label.name.clone(), label.id.clone()))
                .or_default();
            (student.name, student.id) = (label.name, label.id);
            student.late |= label.late;
            let below = entry.path[1..].iter().cloned();
            let path = label.file.into_iter().chain(below).collect();
            student.uploads.push(Upload {
                entry,
                path,
                number: label.number,
            });
        }
        let mut students: Vec<_> = students.into_values().collect();
        let mut seen = HashSet::new();
        let names = students.iter().map(|student| student.name.clone());
        let namesakes: HashSet<_> = names.filter(|name| !seen.insert(name.clone())).collect();
        for student in &mut students {
            if let Some(id) = student
                .id
                .as_ref()
                .filter(|_| namesakes.contains(&student.name))
            {
                student.name += &format!(" ({id})");
            }
        }
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Self {
            layout,
            students,
            strays,
        }
    }

    pub fn of_one(download: &'a Download, name: String) -> Self {
        let upload = |entry: &'a Entry| Upload {
            entry,
            path: entry.path.clone(),
            number: 0,
        };
        let uploads = download.entries.iter().map(upload).collect();
        Self {
            layout: Layout::Plain,
            students: vec![Student {
                name,
                uploads,
                ..Student::default()
            }],
            strays: Vec::new(),
        }
    }
}

/// A folder is a student, and so is a file, less its extension. `ada.h` goes with `ada.cpp`, but
/// `solution.py` and `solution.java` may be two people's, so each keeps its whole name.
fn plain_names<'a>(tops: &BTreeMap<&'a str, bool>) -> HashMap<&'a str, &'a str> {
    let stem = |name: &'a str| {
        let name = name.strip_suffix(".txt").unwrap_or(name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    };
    let is_source = |name: &str| {
        let extension = name.trim_end_matches(".txt").rsplit('.').next();
        extension.is_some_and(|extension| extension.parse::<Language>().is_ok())
    };
    let is_work = |name: &str| !tops[name] || !clutter::is_plainly_no_solution(name.as_ref());
    let owner = |name: &'a str| if tops[name] { stem(name) } else { name };
    let mut sources = HashMap::<_, usize>::new();
    for name in tops.keys().filter(|name| is_work(name)) {
        *sources.entry(owner(name)).or_default() += usize::from(tops[name] && is_source(name));
    }
    let named = |&name: &&'a str| match sources.get(owner(name))? {
        2.. if tops[name] && is_source(name) => Some((name, name)),
        2.. if !is_work(name) => None,
        _ => Some((name, owner(name))),
    };
    tops.keys().filter_map(named).collect()
}
