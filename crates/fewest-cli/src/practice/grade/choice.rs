//! Which of a student's files is the solution.

use std::{cmp::Reverse, collections::BTreeSet, sync::LazyLock};

use fewest_exercises::text::pattern;
use fewest_judge::{Exercise, Language};
use fewest_languages::{identify::defines_entry_point, source::without_comment_lines};
use regex_lite::Regex;

use super::work::{File, Work, extension_of};

static TEST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:^|[/_. -])(?i:tests?|spec|conftest)(?:[/_. -]|\d)|(?:^|/)Test[A-Z]|[a-z]Tests?\.")
});
static DRIVER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)(?:^|/)(?:_*main_*|__init__|app|driver|index|program|run|runner|setup|[\w.]*config)\.\w+$",
    )
});
/// Code that is kept beside the real thing, or that a compiler made of it.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    let words = "old|backup|bak|copy|draft|scratch|brute|bruteforce|naive|slow|starter|template|build|dist|out";
    pattern(&format!(r"(?i)(?:^|[/_. -])(?:{words})(?:[/_. -]|\d)"))
});

const OTHER_ARCHIVES: [&str; 7] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

/// The likelier, the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    /// It lacks the function, perhaps by a slip in its name.
    OtherCode,
    UntouchedStarter,
    Test,
    Aside,
    Solution,
}

pub struct Choice<'a> {
    pub file: &'a File,
    pub language: Language,
    pub attempts: usize,
    /// Other files that are as likely to be the solution.
    pub rivals: Vec<&'a str>,
}

/// The error tells of a file that seems to be the solution, and that only a person can judge.
pub fn choose<'a>(work: &'a Work, exercise: &Exercise) -> Result<Option<Choice<'a>>, String> {
    let versions = |file: &'a File| {
        work.files
            .iter()
            .filter(|other| other.original == file.original)
    };
    // Without a `part.py`, `part-1.py` and `part-2.py` need not be attempts at one thing.
    let is_superseded = |file: &'a File| {
        versions(file).any(|other| other.version > file.version)
            && versions(file).any(|other| other.path == other.original)
    };
    let ranked = work.files.iter().filter(|file| !is_superseded(file));
    let ranked: Vec<_> = ranked
        .filter_map(|file| Some((likelihood(file, exercise)?, file)))
        .collect();
    let best = ranked.iter().map(|(likelihood, _)| *likelihood).max();
    if best < Some(Likelihood::Test) {
        refuse_what_cannot_be_run(work, exercise)?;
    }
    let equals = ranked
        .iter()
        .filter(|(likelihood, _)| Some(*likelihood) == best);
    let equals: Vec<_> = equals.map(|(_, file)| *file).collect();
    let preference = |file: &&&File| {
        let depth = file.path.matches('/').count();
        let is_typescript = extension_of(&file.path) == "ts";
        let plainness = Reverse((
            DRIVER.is_match(&file.path),
            depth,
            !is_typescript,
            file.path.clone(),
        ));
        (file.version.clone(), plainness)
    };
    let Some((&file, language)) = equals
        .iter()
        .max_by_key(preference)
        .and_then(|file| Some((file, file.language?)))
    else {
        return Ok(None);
    };
    let attempts = equals.iter().flat_map(|file| versions(file));
    let attempts = attempts
        .filter(|other| best > Some(Likelihood::OtherCode) || other.original == file.original);
    let rivals = equals
        .iter()
        .filter(|other| other.original != file.original || other.version == file.version);
    let rivals = rivals.filter(|other| other.text != file.text);
    Ok(Some(Choice {
        file,
        language,
        attempts: attempts
            .map(|file| &file.version)
            .collect::<BTreeSet<_>>()
            .len(),
        rivals: rivals.map(|other| &*other.shown).collect(),
    }))
}

fn likelihood(file: &File, exercise: &Exercise) -> Option<Likelihood> {
    let language = file.language?;
    let bare =
        |source: &str| -> String { without_comment_lines(source).split_whitespace().collect() };
    let is_test = TEST.is_match(&file.path);
    if !defines_entry_point(exercise, &file.text) {
        let is_other = is_test || DRIVER.is_match(&file.original) && calls_it(file, exercise);
        return (!is_other && !bare(&file.text).is_empty()).then_some(Likelihood::OtherCode);
    }
    let text = file.text.trim_start_matches('\u{feff}');
    Some(match () {
        () if bare(text) == bare(&language.starter(exercise, "")) => Likelihood::UntouchedStarter,
        () if is_test => Likelihood::Test,
        () if ASIDE.is_match(&file.path) => Likelihood::Aside,
        () => Likelihood::Solution,
    })
}

/// A `main.py` that does not is more likely a solution whose function has the wrong name.
fn calls_it(file: &File, exercise: &Exercise) -> bool {
    let text = file.text.to_lowercase().replace('_', "");
    let mut entries = exercise.entries.iter();
    entries.any(|entry| text.contains(&entry.name.to_lowercase())) || !file.text.contains("return")
}

fn refuse_what_cannot_be_run(work: &Work, exercise: &Exercise) -> Result<(), String> {
    for name in &work.unread {
        let extension = extension_of(name);
        if let Some(language) = Language::unsupported(&extension) {
            return Err(format!("{name} is in {language}, which is not supported"));
        }
        if OTHER_ARCHIVES.contains(&&*extension) {
            return Err(format!("{name} is not a zip; unpack it, and grade again"));
        }
    }
    let mut nameless = work.files.iter().filter(|file| file.language.is_none());
    match nameless.find(|file| defines_entry_point(exercise, &file.text)) {
        Some(File { shown, .. }) => Err(format!(
            "{shown} seems to hold the solution, but no extension tells its language; rename it, and grade again"
        )),
        None => Ok(()),
    }
}
