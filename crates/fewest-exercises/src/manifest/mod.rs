//! `exercise.toml`, from text to a [`Definition`] or to the line at fault.

mod parameters;
mod puzzle;
mod rules;

use std::num::NonZeroUsize;
use std::{ops::Range, path::Path, time::Duration};

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

use crate::{
    Answer, Error, Type,
    code::Code,
    definition::{
        About, BruteForce, Definition, Difficulty, Entry, Files, MANIFEST, Origin, Original, Stated,
    },
    signature::Signature,
    text::pattern,
};

const VERSION: i64 = 1;

const USUAL_SECONDS: f64 = 3.0;
pub const MOST_SECONDS: f64 = 60.0;
const MOST_RANDOM_CASES: usize = 50_000;

/// What is wrong with its remedy, and where in the file.
struct Fault(Range<usize>, String);

type Checked<T> = Result<T, Fault>;

fn fault<T, U>(at: &Spanned<U>, message: impl Into<String>) -> Checked<T> {
    Err(Fault(at.span(), message.into()))
}

fn missing<T>(key: &str, example: &str) -> Checked<T> {
    Err(Fault(
        0..0,
        format!("`{key}` is missing; add a line such as {example}"),
    ))
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        Self(
            error.span().unwrap_or(0..0),
            error.message().trim().to_owned(),
        )
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "version")]
    _version: i64,
    title: String,
    summary: Option<String>,
    difficulty: Option<Difficulty>,
    #[serde(default)]
    topics: Vec<String>,
    #[serde(default)]
    next: Vec<String>,
    original: Option<Spanned<Original>>,
    function: Option<Spanned<String>>,
    #[serde(default)]
    other_functions: Vec<Spanned<String>>,
    #[serde(default)]
    functions_with_a_route: Vec<Spanned<String>>,
    returns: Option<Spanned<Type>>,
    any_order: Option<Spanned<bool>>,
    #[serde(default)]
    parameters: Vec<Spanned<parameters::Declared>>,
    puzzle: Option<Spanned<puzzle::Declared>>,
    #[serde(default)]
    examples: Vec<Spanned<Case>>,
    #[serde(default)]
    cases: Vec<Spanned<Case>>,
    random_cases: Option<Spanned<usize>>,
    random_size: Option<NonZeroUsize>,
    skip_failures: Option<Skipping>,
    #[serde(default)]
    guessed_sizes: bool,
    #[serde(default)]
    brute_force: BruteForce,
    seconds: Option<Spanned<f64>>,
    unoptimised: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Skipping {
    seconds: Spanned<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    arguments: Vec<Value>,
    answer: Option<Value>,
    #[serde(default)]
    explanation: String,
}

/// A puzzle takes whatever it does not declare from the nearest of the `bases`.
pub fn parse(
    name: &str,
    origin: Origin,
    files: Files,
    code: Code,
    bases: &[&Definition],
) -> Result<Definition, Error> {
    let text = files.get(MANIFEST).cloned().unwrap_or_default();
    let file = match &origin {
        Origin::BuiltIn | Origin::Inferred(_) => Path::new(name).join(MANIFEST),
        Origin::Folder(folder) => folder.join(MANIFEST),
    };
    define(&text, name, origin, files, code, bases).map_err(|Fault(span, message)| Error::BadFile {
        file,
        line: Some(line_of(&text, &span)),
        message,
    })
}

fn line_of(text: &str, span: &Range<usize>) -> usize {
    text.bytes()
        .take(span.start)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

fn define(
    text: &str,
    name: &str,
    origin: Origin,
    files: Files,
    code: Code,
    bases: &[&Definition],
) -> Checked<Definition> {
    // A later version may have keys that this one would call unknown.
    match toml::from_str::<Versioned>(text)?.version {
        None => missing("version", "version = 1")?,
        Some(version) if *version.get_ref() > VERSION => {
            let message = format!(
                "version {version} needs a newer release of fewest; this one reads version {VERSION}"
            );
            fault(&version, message)?
        }
        Some(version) if *version.get_ref() < VERSION => fault(&version, "write version = 1")?,
        Some(_) => {}
    }
    let manifest: Manifest = toml::from_str(text)?;
    let puzzle = manifest.puzzle.as_ref().map(puzzle::check).transpose()?;
    let base = puzzle.and_then(|puzzle| puzzle::nearest(puzzle, bases));

    let signature = manifest.signature(base)?;
    if let (Some(declared), Some(puzzle)) = (&manifest.puzzle, puzzle) {
        puzzle::check_signature(declared, puzzle, &signature)?;
    }
    let stated = |cases: &[Spanned<Case>]| -> Checked<Vec<Stated>> {
        cases
            .iter()
            .map(|case| state(case, &signature, text))
            .collect()
    };
    let code = match base {
        None => code,
        Some(base) if base.puzzle == puzzle => base.code,
        Some(base) => Code {
            mistakes: &[],
            properties: &[],
            ..base.code
        },
    };
    Ok(Definition {
        name: name.to_owned(),
        about: manifest.about()?,
        entries: manifest.entries(base)?,
        stated_examples: stated(&manifest.examples)?,
        stated_cases: stated(&manifest.cases)?,
        any_order: manifest.any_order(signature.returns)?,
        random_cases: manifest.random_cases()?,
        random_size: manifest.random_size.map(NonZeroUsize::get),
        skip_failures: manifest
            .skip_failures
            .as_ref()
            .map(|skipping| duration(&skipping.seconds))
            .transpose()?,
        guessed_sizes: manifest.guessed_sizes,
        time_limit: manifest.time_limit(base)?,
        unoptimised: manifest
            .unoptimised
            .or(base.map(|base| base.unoptimised))
            .unwrap_or(false),
        summary: manifest.summary.unwrap_or_else(|| manifest.title.clone()),
        title: manifest.title,
        brute_force: manifest.brute_force,
        origin,
        files,
        signature,
        puzzle,
        code,
        stored: None,
    })
}

impl Manifest {
    fn signature(&self, base: Option<&Definition>) -> Checked<Signature> {
        let stated = self.examples.iter().chain(&self.cases);
        let stated: Vec<_> = stated.map(|case| &case.get_ref().arguments[..]).collect();
        let parameters = match base {
            _ if !self.parameters.is_empty() => parameters::check(&self.parameters, &stated)?,
            Some(base) => base.signature.parameters.clone(),
            None => missing(
                "parameters",
                "[[parameters]], with a name and a type below it",
            )?,
        };
        let returns = match (&self.returns, base) {
            (Some(returns), _) => *returns.get_ref(),
            (None, Some(base)) => base.signature.returns,
            (None, None) => missing("returns", "returns = \"int\"")?,
        };
        Ok(Signature {
            parameters,
            returns,
        })
    }

    fn entries(&self, base: Option<&Definition>) -> Checked<Vec<Entry>> {
        let entry = |name: &Spanned<String>, reachable_only| {
            check_name(name).map(|name| Entry::new(name, reachable_only))
        };
        let mut entries = match (&self.function, base) {
            (Some(function), _) => vec![entry(function, false)?],
            (None, Some(base)) => base.entries.clone(),
            (None, None) => missing("function", "function = \"fewestHops\"")?,
        };
        for (names, reachable_only) in [
            (&self.other_functions, false),
            (&self.functions_with_a_route, true),
        ] {
            for name in names {
                entries.push(entry(name, reachable_only)?);
            }
        }
        Ok(entries)
    }

    fn about(&self) -> Checked<About> {
        if let Some(original) = &self.original
            && let Some(link) = &original.get_ref().link
            && !pattern(r"^https?://\S+$").is_match(link)
        {
            return fault(
                original,
                "the link has to be an address that starts with https://",
            );
        }
        Ok(About {
            original: self
                .original
                .clone()
                .map(Spanned::into_inner)
                .unwrap_or_default(),
            difficulty: self.difficulty,
            topics: self.topics.clone(),
            next: self.next.clone(),
        })
    }

    fn any_order(&self, returns: Type) -> Checked<bool> {
        match &self.any_order {
            Some(flag) if *flag.get_ref() && returns.depth() == 0 => fault(
                flag,
                format!(
                    "only an array has an order, and the function returns {returns}; remove this line"
                ),
            ),
            flag => Ok(flag.as_ref().is_some_and(|flag| *flag.get_ref())),
        }
    }

    fn random_cases(&self) -> Checked<Option<usize>> {
        match &self.random_cases {
            Some(count) if *count.get_ref() > MOST_RANDOM_CASES => fault(
                count,
                format!("ask for at most {MOST_RANDOM_CASES} random cases"),
            ),
            count => Ok(count.as_ref().map(|count| *count.get_ref())),
        }
    }

    fn time_limit(&self, base: Option<&Definition>) -> Checked<Duration> {
        match (&self.seconds, base) {
            (Some(seconds), _) => duration(seconds),
            (None, Some(base)) => Ok(base.time_limit),
            (None, None) => Ok(Duration::from_secs_f64(USUAL_SECONDS)),
        }
    }
}

fn duration(seconds: &Spanned<f64>) -> Checked<Duration> {
    match *seconds.get_ref() {
        given @ 0.1..=MOST_SECONDS => Ok(Duration::from_secs_f64(given)),
        _ => fault(seconds, format!("give from 0.1 to {MOST_SECONDS} seconds")),
    }
}

/// Names go into generated source, so nothing but an identifier may pass.
fn check_name(name: &Spanned<String>) -> Checked<&str> {
    if pattern(r"^[A-Za-z][A-Za-z0-9_]{0,63}$").is_match(name.get_ref()) {
        return Ok(name.get_ref());
    }
    let rule = "use letters, digits and underscores, and start with a letter";
    fault(
        name,
        format!(
            "{:?} cannot be a name in every language; {rule}",
            name.get_ref()
        ),
    )
}

fn state(case: &Spanned<Case>, signature: &Signature, text: &str) -> Checked<Stated> {
    let Case {
        arguments,
        answer,
        explanation,
    } = case.get_ref();
    let input = signature.listed(arguments).or_else(|cause| {
        fault(
            case,
            format!("{cause}; `arguments` is a list with one item for each parameter"),
        )
    })?;
    signature.admit(&input).or_else(|cause| {
        fault(
            case,
            format!("{cause}; change these arguments, or the limits"),
        )
    })?;
    let answer = answer
        .as_ref()
        .map(|value| Answer::parse(&value.to_string(), signature.returns));
    if let Some(Answer::Other(text)) = answer {
        let wanted = signature.returns.in_words();
        return fault(
            case,
            format!("the answer has to be {wanted}, and {text} is not"),
        );
    }
    Ok(Stated {
        input,
        answer,
        explanation: explanation.clone(),
        line: line_of(text, &case.span()),
    })
}
