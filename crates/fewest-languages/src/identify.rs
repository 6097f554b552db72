//! Which exercise a source file is for.

use std::ops::RangeInclusive;

use fewest_exercises::{Exercise, definition::Entry, text::pattern};

use crate::{
    dialect::{Case, spellings},
    source,
};

/// Why a source file's exercise is not known.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unidentified {
    /// The source has no header and defines no entry point that the judge knows.
    #[error("there is no starter's header and no entry point, such as `minJumps`")]
    NoEntryPoint,
    /// The source has no header, and several exercises share its entry point.
    #[error("`{entry}` is the entry point of several exercises: {}", exercises.join(", "))]
    Ambiguous {
        /// The entry point's name.
        entry: String,
        /// The names of the exercises that use it.
        exercises: Vec<String>,
    },
    /// The source has no entry point, and reads standard input.
    #[error(
        "this is a program that reads standard input, but the judge calls a function, such as `minJumps`; `fewest new` shows its form"
    )]
    WholeProgram,
    /// The header names no built-in exercise.
    #[error(transparent)]
    Unknown(#[from] fewest_exercises::Error),
    /// The header has this version, which a later release wrote.
    #[error("the header has version {0}, which needs a newer release of fewest")]
    NewerHeader(String),
    /// The header goes on with this text, which looks like a change of rules.
    #[error(
        "the header cannot change an exercise's rules, and has `{0}`; remove that. Other rules go in the `[puzzle]` table of an exercise's folder"
    )]
    RuleInHeader(String),
}

const HEADER_VERSION: &str = "1";

/// What may follow the name in a header and would change the exercise, unlike a remark.
const RULE: &str = r"(?i)--\w|=|\b(d\d+|die|dice|sided?|sides|faces|tiles|board|links?|steps?|multiples?|equal|mod|modulo|rules?)\b";

pub(crate) fn header(exercise: &str) -> String {
    format!("fewest v{HEADER_VERSION}: {exercise}")
}

/// What a starter's first line names.
pub enum Header<'a> {
    BuiltIn(&'a str),
    Folder(&'a str),
}

pub fn read_header(source: &str) -> Result<Option<Header<'_>>, Unidentified> {
    let form =
        pattern(r"(?:#|//) *fewest v(\d+): *(?:((?:[./]|[A-Za-z]:/)[^\r\n]*)|([\w-]+)([^\r\n]*))");
    let Some(found) = form.captures(source) else {
        return Ok(None);
    };
    let part = |group| found.get(group).map_or("", |part| part.as_str().trim());
    if part(1) != HEADER_VERSION {
        return Err(Unidentified::NewerHeader(part(1).to_owned()));
    }
    let (path, after_path) = part(2).split_at(
        pattern(r"\s+(--\w|\w+\s*=)")
            .find(part(2))
            .map_or(part(2).len(), |it| it.start()),
    );
    let remark = [after_path.trim(), part(4)].concat();
    if pattern(RULE).is_match(&remark) {
        return Err(Unidentified::RuleInHeader(remark));
    }
    Ok(Some(if path.is_empty() {
        Header::BuiltIn(part(3))
    } else {
        Header::Folder(path)
    }))
}

/// The built-in exercise that a solution is for: by the starter's header, or else by the function
/// that it defines.
///
/// ```
/// use fewest_languages::identify::identify;
///
/// assert_eq!(identify("def jump(nums): ...").unwrap().name, "range-jumps");
/// assert!(identify("def minJumps(arr): ...").is_err());
/// ```
pub fn identify(source: &str) -> Result<Exercise, Unidentified> {
    if let Some(Header::BuiltIn(name) | Header::Folder(name)) = read_header(source)? {
        return Ok(name.parse()?);
    }
    let code = source::without_comment_lines(&source::between_markers(source));
    let code = match entry_point(&code) {
        Some(_) => code,
        None => source::with_plain_headers(&code),
    };
    let Some(entry) = entry_point(&code) else {
        return Err(if source::reads_standard_input(&code) {
            Unidentified::WholeProgram
        } else {
            Unidentified::NoEntryPoint
        });
    };
    let has_it = |exercise: &&Exercise| exercise.entries.iter().any(|own| own.name == entry.name);
    let mut exercises: Vec<_> = puzzles().filter(has_it).collect();
    if exercises.is_empty() {
        let relatives = Exercise::built_in().iter().filter(has_it);
        exercises.extend(relatives.filter(|exercise| fits(exercise, entry, &code)));
        // An optional parameter is the solution's own, such as the set of what it has seen.
        let counts = parameter_counts(entry, &code);
        let needs_all = |exercise: &&Exercise| {
            let given = exercise.signature.parameters.len();
            counts.iter().any(|counts| *counts.start() == given)
        };
        if exercises.iter().any(needs_all) {
            exercises.retain(needs_all);
        }
    }
    // Editors' plugins write the problem's number at the top.
    let number = pattern(r"@lc app=\S+ id=(\d+)").captures(source);
    let numbered = number.and_then(|found| found[1].parse().ok());
    match (&exercises[..], numbered) {
        (&[exercise], _) => Ok(exercise.clone()),
        (_, Some(exercise)) if exercises.contains(&&exercise) => Ok(exercise),
        _ => Err(Unidentified::Ambiguous {
            entry: entry.name.clone(),
            exercises: exercises
                .iter()
                .map(|exercise| exercise.name.clone())
                .collect(),
        }),
    }
}

/// Whether the source, in any language, has a function that the exercise could call.
pub fn defines_entry_point(exercise: &Exercise, source: &str) -> bool {
    let code = source::without_comment_lines(source);
    let has_it = |code: &str| {
        let mut entries = exercise.entries.iter();
        entries.any(|entry| !parameter_counts(entry, code).is_empty())
    };
    has_it(&code) || has_it(&source::with_plain_headers(&code))
}

/// Refuses a header that asks for what the judge would not do.
pub fn refuse_rules(source: &str) -> Result<(), Unidentified> {
    match read_header(source) {
        Err(error @ Unidentified::RuleInHeader(_)) => Err(error),
        _ => Ok(()),
    }
}

fn puzzles() -> impl Iterator<Item = &'static Exercise> {
    Exercise::built_in()
        .iter()
        .filter(|exercise| exercise.puzzle.is_some())
}

fn parameter_counts(entry: &Entry, code: &str) -> Vec<RangeInclusive<usize>> {
    let names = spellings(entry, Case::USUAL);
    names
        .iter()
        .flat_map(|name| source::definitions(code, name))
        .collect()
}

fn fits(exercise: &Exercise, entry: &Entry, code: &str) -> bool {
    let mut counts = parameter_counts(entry, code).into_iter();
    counts.any(|counts| counts.contains(&exercise.signature.parameters.len()))
}

fn entry_point(code: &str) -> Option<&'static Entry> {
    // The longest name tells the most: `jump` beside `minJumps` may be a helper.
    let of_a_puzzle = puzzles()
        .flat_map(|exercise| &exercise.entries)
        .filter(|entry| !parameter_counts(entry, code).is_empty())
        .max_by_key(|entry| entry.name.len());
    let relatives = Exercise::built_in()
        .iter()
        .filter(|exercise| exercise.puzzle.is_none());
    let of_a_relative = relatives.flat_map(|exercise| {
        let entries = exercise.entries.iter();
        entries.filter(move |entry| fits(exercise, entry, code))
    });
    // A helper is mentioned again where it is called.
    let mentions = |entry: &&Entry| {
        let names = spellings(entry, Case::USUAL).join("|");
        pattern(&format!(r"\b({names})\b")).find_iter(code).count()
    };
    of_a_puzzle
        .into_iter()
        .chain(of_a_relative)
        .min_by_key(mentions)
}
