//! Which exercise a source file is for.

use std::path::{Path, PathBuf};

use super::definition::Entry;
use crate::{
    Error, Exercise,
    language::Case,
    source::{self, pattern},
};

const HEADER_VERSION: &str = "1";

/// What may follow the name in a header and would change the exercise, unlike a remark.
const RULE: &str = r"(?i)--\w|=|\b(d\d+|die|dice|sided?|sides|faces|tiles|board|links?|steps?|multiples?|equal|mod|modulo|rules?)\b";

pub fn header(exercise: &str) -> String {
    format!("fewest v{HEADER_VERSION}: {exercise}")
}

/// What a starter's first line names.
enum Header<'a> {
    BuiltIn(&'a str),
    Folder(&'a str),
}

fn read_header(source: &str) -> Result<Option<Header<'_>>, Error> {
    let form =
        pattern(r"(?:#|//) *fewest v(\d+): *(?:((?:[./]|[A-Za-z]:/)[^\r\n]*)|([\w-]+)([^\r\n]*))");
    let Some(found) = form.captures(source) else {
        return Ok(None);
    };
    let part = |group| found.get(group).map_or("", |part| part.as_str().trim());
    if part(1) != HEADER_VERSION {
        return Err(Error::NewerHeader(part(1).to_owned()));
    }
    let (path, after_path) = part(2).split_at(
        pattern(r"\s+(--\w|\w+\s*=)")
            .find(part(2))
            .map_or(part(2).len(), |it| it.start()),
    );
    let remark = [after_path.trim(), part(4)].concat();
    if pattern(RULE).is_match(&remark) {
        return Err(Error::RuleInHeader(remark));
    }
    Ok(Some(if path.is_empty() {
        Header::BuiltIn(part(3))
    } else {
        Header::Folder(path)
    }))
}

impl Exercise {
    /// The built-in exercise that a solution is for: by the starter's header, or else by the
    /// function that it defines. One pass over the source for each known name.
    ///
    /// # Errors
    ///
    /// [`Error::Ambiguous`] where several exercises share that function, and
    /// [`Error::Unidentified`] or [`Error::WholeProgram`] where there is none. For a header,
    /// [`Error::NewerHeader`], [`Error::RuleInHeader`] or [`Error::UnknownExercise`]; one that
    /// names a folder is for [`folder_in_header`](Self::folder_in_header).
    ///
    /// ```
    /// use fewest_judge::Exercise;
    ///
    /// assert_eq!(Exercise::identify("def jump(nums): ...")?.name(), "range-jumps");
    /// assert!(Exercise::identify("def minJumps(arr): ...").is_err());
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn identify(source: &str) -> Result<Self, Error> {
        if let Some(Header::BuiltIn(name) | Header::Folder(name)) = read_header(source)? {
            return name.parse();
        }
        let code = source::without_comment_lines(&source::between_markers(source));
        let code = match entry_point(&code) {
            Some(_) => code,
            None => source::with_plain_headers(&code),
        };
        let Some(entry) = entry_point(&code) else {
            return Err(if source::reads_standard_input(&code) {
                Error::WholeProgram
            } else {
                Error::Unidentified
            });
        };
        let has_it = |it: &Self| it.0.entries.iter().any(|own| own.name == entry.name);
        let mut exercises: Vec<_> = Self::all().filter(has_it).collect();
        if exercises.is_empty() {
            exercises.extend(Self::track().filter(|it| has_it(it) && fits(*it, entry, &code)));
        }
        // Editors' plugins write the problem's number at the top.
        let number = pattern(r"@lc app=\S+ id=(\d+)").captures(source);
        let numbered = number.and_then(|found| found[1].parse().ok());
        match (&exercises[..], numbered) {
            (&[exercise], _) => Ok(exercise),
            (_, Some(exercise)) if exercises.contains(&exercise) => Ok(exercise),
            _ => Err(Error::Ambiguous {
                entry: entry.name.clone(),
                exercises,
            }),
        }
    }

    /// The folder to [`load`](Self::load), if the source's header names one. Its path is taken
    /// from `beside`, which is the folder that the source is in, or else from the working folder.
    ///
    /// # Errors
    ///
    /// [`Error::NewerHeader`] or [`Error::RuleInHeader`].
    pub fn folder_in_header(source: &str, beside: &Path) -> Result<Option<PathBuf>, Error> {
        let Some(Header::Folder(path)) = read_header(source)? else {
            return Ok(None);
        };
        let places = [
            beside.join(path).components().collect(),
            PathBuf::from(path),
        ];
        Ok(places
            .iter()
            .find(|place| Self::is_folder(place))
            .or(places.first())
            .cloned())
    }
}

/// Refuses a header that asks for what the judge would not do.
pub fn refuse_rules(source: &str) -> Result<(), Error> {
    match read_header(source) {
        Err(error @ Error::RuleInHeader(_)) => Err(error),
        _ => Ok(()),
    }
}

fn parameter_counts(entry: &Entry, code: &str) -> Vec<usize> {
    entry
        .spellings(Case::USUAL)
        .iter()
        .flat_map(|name| source::definitions(code, name))
        .collect()
}

fn fits(exercise: Exercise, entry: &Entry, code: &str) -> bool {
    parameter_counts(entry, code).contains(&exercise.0.signature.parameters.len())
}

fn entry_point(code: &str) -> Option<&'static Entry> {
    // The longest name tells the most: `jump` beside `minJumps` may be a helper.
    let of_a_puzzle = Exercise::all()
        .flat_map(|exercise| &exercise.0.entries)
        .filter(|entry| !parameter_counts(entry, code).is_empty())
        .max_by_key(|entry| entry.name.len());
    let of_a_relative = Exercise::track()
        .filter(|exercise| exercise.0.puzzle.is_none())
        .flat_map(|exercise| {
            exercise
                .0
                .entries
                .iter()
                .filter(move |entry| fits(exercise, entry, code))
        });
    // A helper is mentioned again where it is called.
    let mentions = |entry: &&Entry| {
        pattern(&format!(
            r"\b({})\b",
            entry.spellings(Case::USUAL).join("|")
        ))
        .find_iter(code)
        .count()
    };
    of_a_puzzle
        .into_iter()
        .chain(of_a_relative)
        .min_by_key(mentions)
}
