//! Proving an exercise sound, and saying in figures how it was checked.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{AuthorsProgram, Code, folder::MISTAKES};
use crate::{
    Cancel, Error, Exercise, Language, Submission, Verdict,
    limits::counted,
    mistake::KEPT_STATE,
    suite::{Case, Suite},
};

/// One thing that [`Exercise::verify`] tried to prove.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What should be true, such as "model.py is accepted".
    pub claim: String,
    /// Whether it is.
    pub standing: Standing,
    /// The evidence against it, why it was not tried, or how it holds. It may be empty.
    pub detail: String,
}

/// How a [`Finding`] came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    /// It is true.
    Holds,
    /// It is false.
    Fails,
    /// Its language cannot run on this machine.
    Skipped,
}

/// What stands behind an exercise's verdicts. [`Exercise::verify`] is what proves it, and the
/// project's tests run that on every built-in exercise.
///
/// ```
/// let exercise: fewest_judge::Exercise = "range-jumps".parse()?;
/// let assurance = exercise.assurance(&fewest_judge::Cancel::new())?;
/// assert_eq!(assurance.cases, exercise.cases().count());
/// # Ok::<(), fewest_judge::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Assurance {
    /// How many cases a check runs.
    pub cases: usize,
    /// What the exercise's brute force does, completing "a brute force that".
    pub brute_force: Option<&'static str>,
    /// How many of the cases the brute force is given.
    pub brute_force_cases: usize,
    /// How many wrong solutions the cases have to catch.
    pub mistakes: usize,
}

/// The verdict that a file has to get.
#[derive(Clone, Copy)]
enum Wanted {
    Accepted,
    TooSlow,
    /// Any but accepted, and not for want of compiling.
    Refused,
}

impl Exercise {
    /// Counts the cases, the brute force's share of them, and the known-wrong solutions.
    ///
    /// # Errors
    ///
    /// Those of [`answered_cases`](Self::answered_cases).
    pub fn assurance(self, cancel: &Cancel) -> Result<Assurance, Error> {
        let suite = Suite::of(self, cancel)?;
        let has_one = self.sources("brute").next().is_some();
        Ok(Assurance {
            cases: suite.cases().count(),
            brute_force: has_one.then_some(&self.0.brute_force.method),
            brute_force_cases: if has_one {
                self.brute_force_cases(suite).len()
            } else {
                0
            },
            mistakes: self.mistake_files().count(),
        })
    }

    /// The short names of the mistakes that the judge can recognise here.
    pub fn known_mistakes(self) -> impl Iterator<Item = &'static str> {
        let Code {
            mistakes, timed, ..
        } = self.0.code;
        let by_time = timed.iter().filter_map(|shape| Some(shape.exposes?.0));
        let names: BTreeSet<_> = mistakes
            .iter()
            .map(|it| it.name)
            .chain(by_time)
            .chain([KEPT_STATE])
            .collect();
        names.into_iter()
    }

    /// Runs everything in the exercise's folder against its cases, and tells `found` of each
    /// result in turn: the models are accepted, the brute force agrees, the starters are refused,
    /// and each mistake is caught. Returns whether none failed. It takes a few seconds a file.
    ///
    /// # Errors
    ///
    /// Those of [`answered_cases`](Self::answered_cases) and [`Submission::check`].
    pub fn verify(self, cancel: &Cancel, mut found: impl FnMut(&Finding)) -> Result<bool, Error> {
        let mut sound = true;
        let mut record = |claim: String, outcome: Result<(Standing, String), Error>| {
            let (standing, detail) = match outcome {
                Err(error @ Error::MissingToolchain { .. }) => {
                    (Standing::Skipped, error.to_string())
                }
                Err(error @ (Error::BadExercise { .. } | Error::UnknownLanguage(_))) => {
                    (Standing::Fails, error.to_string())
                }
                outcome => outcome?,
            };
            sound &= standing != Standing::Fails;
            found(&Finding {
                claim,
                standing,
                detail,
            });
            Ok::<_, Error>(())
        };
        let suite = Suite::of(self, cancel)?;
        let examples = counted(self.examples().len(), "example");
        let cases = counted(suite.cases().count(), "case");
        record(
            "the examples hold".to_owned(),
            Ok((Standing::Holds, format!("{examples}, among {cases}"))),
        )?;

        let judge = |name: &str, language, source: &str, wanted| {
            let mut submission = Submission::new(self, language, source).named(name);
            if let Some(folder) = self.folder() {
                submission = submission.beside(folder);
            }
            Ok(weigh(&submission.check(cancel, |_| {})?.verdict, wanted))
        };
        for (stem, claim, wanted) in [
            ("model", "is accepted", Wanted::Accepted),
            ("slow", "is too slow", Wanted::TooSlow),
        ] {
            for (language, source) in self.sources(stem) {
                let name = format!("{stem}.{}", language.extension());
                record(
                    format!("{name} {claim}"),
                    judge(&name, language, source, wanted),
                )?;
            }
        }
        if self.sources("brute").next().is_some() {
            record(
                "the brute force agrees".to_owned(),
                self.compare_brute_force(cancel),
            )?;
        }
        for language in Language::all() {
            let outcome = judge(
                "starter",
                language,
                &self.worksheet(language),
                Wanted::Refused,
            );
            record(
                format!("the {} starter is refused", language.title()),
                outcome,
            )?;
        }
        for (name, source) in self.mistake_files() {
            let language = name.rsplit('.').next().unwrap_or_default().parse();
            let outcome =
                language.and_then(|language| judge(name, language, source, Wanted::Refused));
            record(format!("{name} is caught"), outcome)?;
        }
        Ok(sound)
    }

    /// The part of [`verify`](Self::verify) that holds the answers to the brute force.
    fn compare_brute_force(self, cancel: &Cancel) -> Result<(Standing, String), Error> {
        let cases = self.brute_force_cases(Suite::of(self, cancel)?);
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let answers =
            AuthorsProgram::build(self, "brute", self, None, cancel)?.typed_answers(&inputs)?;
        Ok(
            match cases
                .iter()
                .zip(answers)
                .find(|(case, answer)| case.answer != *answer)
            {
                Some((
                    Case {
                        input,
                        answer: expected,
                        ..
                    },
                    answer,
                )) => {
                    let input = input.to_string();
                    (
                        Standing::Fails,
                        format!(
                            "on {input:.200} it returns {answer}, and the answer is {expected}"
                        ),
                    )
                }
                None if cases.is_empty() => (
                    Standing::Fails,
                    "no case is small enough for it; raise `up_to`".to_owned(),
                ),
                None => (
                    Standing::Holds,
                    format!("on {}", counted(cases.len(), "case")),
                ),
            },
        )
    }

    fn brute_force_cases(self, suite: &Suite) -> Vec<&Case> {
        suite
            .cases()
            .filter(|case| case.input.positions() <= self.0.brute_force.up_to)
            .collect()
    }

    fn mistake_files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let files = self.0.files.iter().map(|(name, text)| (&**name, &**text));
        files.filter(|(name, _)| name.starts_with(MISTAKES) && !name.ends_with(".md"))
    }
}

fn weigh(verdict: &Verdict, wanted: Wanted) -> (Standing, String) {
    let name = verdict.name().replace('-', " ");
    match (wanted, verdict) {
        (Wanted::Accepted, Verdict::Accepted { .. })
        | (Wanted::TooSlow, Verdict::TooSlow { .. }) => (Standing::Holds, String::new()),
        (_, Verdict::Accepted { .. }) => (
            Standing::Fails,
            "it is accepted; add an input that it fails on to `cases`, or write a generator"
                .to_owned(),
        ),
        (Wanted::Refused, _) if !matches!(verdict, Verdict::CompileError { .. }) => {
            (Standing::Holds, name)
        }
        _ => {
            let on = verdict
                .input()
                .map(|input| format!(" on {:.200}", input.to_string()));
            (
                Standing::Fails,
                format!("{name}{}: {}", on.unwrap_or_default(), verdict.summary()),
            )
        }
    }
}

#[test]
#[ignore = "part of scripts/test-full"]
fn every_built_in_exercise_agrees_with_its_brute_force() {
    for exercise in Exercise::track() {
        let (standing, detail) = exercise.compare_brute_force(&Cancel::new()).unwrap();
        assert_eq!(standing, Standing::Holds, "{exercise}: {detail}");
    }
}
