//! Proving an exercise sound, and saying in figures how it was checked.

use fewest_exercises::{
    Answer, Definition,
    Error::BadFile,
    Exercise, Input, grown,
    suite::{Case, Suite},
    text::{counted, grouped},
};
use fewest_languages::Language;
use serde::Serialize;

use crate::{
    Error, Submission, Verdict,
    author::{AuthorsProgram, Oracle, soundness},
    check, grow,
    job::Job,
    submission::SourceFile,
};

/// How many seeds a generator is tried with, at each of a few sizes.
const SEEDS: i32 = 24;

/// One thing that [`Judge::verify`](crate::Judge::verify) tried to prove.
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

/// What stands behind an exercise's verdicts. [`Judge::verify`](crate::Judge::verify) is what proves it, and the
/// project's tests run that on every built-in exercise.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Assurance {
    /// How many cases a check runs.
    pub cases: usize,
    /// What the exercise's brute force does, completing "a brute force that".
    pub brute_force: Option<String>,
    /// How many of the cases the brute force is given.
    pub brute_force_cases: usize,
    /// How many wrong solutions the cases have to catch.
    pub mistakes: usize,
}

impl Assurance {
    /// The figures as sentences, with commands in backticks. The project's tests prove them of a
    /// built-in exercise, but a teacher may never have asked.
    pub fn claims(&self, exercise: &Exercise) -> Vec<String> {
        let (agree, catch) = match exercise.folder() {
            None => ("the answers agree", "They catch"),
            Some(_) => (
                "`fewest exercise verify` compares the answers",
                "`fewest exercise verify` checks that they catch",
            ),
        };
        let (cases, compared) = (counted(self.cases, "case"), grouped(self.brute_force_cases));
        let mut claims = vec![format!("A check runs {cases}, the same each time.")];
        if let Some(method) = &self.brute_force {
            claims.push(format!(
                "On {compared} of them, {agree} with a brute force that {method}."
            ));
        }
        if self.mistakes > 0 {
            claims.push(format!(
                "{catch} {}.",
                counted(self.mistakes, "known-wrong solution")
            ));
        }
        claims
    }
}

/// The verdict that a file has to get.
#[derive(Clone, Copy)]
enum Wanted {
    Accepted,
    TooSlow,
    /// Any but accepted, and not for want of compiling.
    Refused,
}

type Tried = Result<(Standing, String), Error>;

pub fn assurance(job: &Job, exercise: &Exercise) -> Result<Assurance, Error> {
    let suite = grow::suite(job, exercise)?;
    let has_one = Language::sources(exercise, "brute").next().is_some();
    Ok(Assurance {
        cases: suite.cases().count(),
        brute_force: has_one.then(|| exercise.brute_force.method.clone()),
        brute_force_cases: brute_force_cases(exercise, suite)
            .filter(|_| has_one)
            .count(),
        mistakes: exercise.mistake_files().count(),
    })
}

pub fn verify(
    job: &Job,
    exercise: &Exercise,
    mut found: impl FnMut(&Finding),
) -> Result<bool, Error> {
    let mut sound = true;
    let mut record = |claim: String, outcome: Tried| {
        let (standing, detail) = match outcome {
            Err(error @ Error::MissingToolchain { .. }) => (Standing::Skipped, error.to_string()),
            // A model that is broken would fail every claim in turn.
            Err(Error::Exercise(ref error @ BadFile { ref file, .. }))
                if file.file_stem().is_none_or(|stem| stem != "model") =>
            {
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
    let examples = counted(exercise.examples().len(), "example");
    let cases = counted(grow::suite(job, exercise)?.cases().count(), "case");
    record(
        "the examples hold".to_owned(),
        Ok((Standing::Holds, format!("{examples}, among {cases}"))),
    )?;

    let oracle = Oracle::new(job, exercise);
    let mut cases: Vec<_> = grow::suite(job, exercise)?.cases().collect();
    let suspects = suspects(job, exercise, &oracle)?;
    cases.extend(&suspects);
    for (claim, tried) in soundness::claims(exercise, &cases, &oracle) {
        record(
            claim.to_owned(),
            tried.map(|()| (Standing::Holds, String::new())),
        )?;
    }
    if Language::sources(exercise, "generator").next().is_some() {
        record(
            "the generator follows its seed".to_owned(),
            try_seeds(job, exercise),
        )?;
    }

    let judge = |name: &str, language, source: &str, wanted| {
        let file = SourceFile::of_author(exercise, name, language, source);
        let report = check::check(job, &Submission::of(exercise, file), &mut |_| {})?;
        Ok(weigh(&report.verdict, wanted))
    };
    for (stem, claim, wanted) in [
        ("model", "is accepted", Wanted::Accepted),
        ("slow", "is too slow", Wanted::TooSlow),
    ] {
        for (language, source) in Language::sources(exercise, stem) {
            let name = format!("{stem}.{}", language.extension());
            record(
                format!("{name} {claim}"),
                judge(&name, language, source, wanted),
            )?;
        }
    }
    if Language::sources(exercise, "brute").next().is_some() {
        record(
            "the brute force agrees".to_owned(),
            compare_brute_force(job, exercise),
        )?;
    }
    for language in Language::all() {
        let starter = language.worksheet(exercise, &exercise.name);
        let outcome = judge("starter", language, &starter, Wanted::Refused);
        record(
            format!("the {} starter is refused", language.title()),
            outcome,
        )?;
    }
    for (name, source) in exercise.mistake_files() {
        let outcome = match name.rsplit('.').next().unwrap_or_default().parse() {
            Ok(language) => judge(name, language, source, Wanted::Refused),
            Err(unknown) => Ok((Standing::Fails, unknown.to_string())),
        };
        record(format!("{name} is caught"), outcome)?;
    }
    Ok(sound)
}

/// Growing has left these out of the cases, since the model crashed or its answer was too large.
fn suspects(job: &Job, exercise: &Exercise, oracle: &Oracle) -> Result<Vec<Case>, Error> {
    let mut cases = Vec::new();
    for input in grown::read(exercise, grow::grown(job, exercise, &|_, _| {})?)?.suspects {
        let answer = oracle.answer_if_allowed(&input)?;
        cases.extend(answer.map(|answer| Case {
            input,
            answer,
            shape: None,
        }));
    }
    Ok(cases)
}

/// Makes the same calls in two processes, in opposite orders.
fn try_seeds(job: &Job, exercise: &Exercise) -> Tried {
    let (task, most) = (Exercise::generator(), exercise.signature.most_positions());
    let call = |size: usize, seed| {
        let size = Input::Integer(size.min(most).max(1) as i32);
        task.signature.input(vec![Input::Integer(seed), size])
    };
    let calls = [3, 20, 200].map(|size| (0..SEEDS).map(move |seed| call(size, seed)));
    let calls: Vec<_> = calls.into_iter().flatten().collect();
    let run = |calls: Vec<_>| {
        AuthorsProgram::build(job, exercise, "generator", task, None)?.answers(&calls)
    };
    let (first, second) = (
        run(calls.iter().collect())?,
        run(calls.iter().rev().collect())?,
    );
    let differs = first
        .iter()
        .zip(second.iter().rev())
        .position(|(one, other)| one != other);
    let is_constant = |made: &[Answer]| made.iter().all(|each| *each == made[0]);
    let fault = match differs {
        Some(at) => format!(
            "generate({}, {}) gave two different inputs, so each check would run other cases",
            calls[at].argument(0),
            calls[at].argument(1)
        ),
        None if first.chunks(SEEDS as usize).all(is_constant) => {
            "every seed gives the same input".to_owned()
        }
        None => return Ok((Standing::Holds, String::new())),
    };
    let remedy = "make every choice from the seed, as with `random.Random(seed)` in Python";
    Ok((Standing::Fails, format!("{fault}; {remedy}")))
}

fn compare_brute_force(job: &Job, exercise: &Exercise) -> Tried {
    let cases: Vec<_> = brute_force_cases(exercise, grow::suite(job, exercise)?).collect();
    if cases.is_empty() {
        let remedy = "no case is small enough for it; raise `up_to`";
        return Ok((Standing::Fails, remedy.to_owned()));
    }
    let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
    let answers =
        AuthorsProgram::build(job, exercise, "brute", exercise, None)?.typed_answers(&inputs)?;
    let oracle = Oracle::new(job, exercise);
    for (case, answer) in cases.iter().zip(answers) {
        if !oracle.is_right(&case.input, &case.answer, &answer)? {
            let (input, expected) = (case.input.to_string(), &case.answer);
            let detail =
                format!("on {input:.200} it returns {answer}, and the answer is {expected}");
            return Ok((Standing::Fails, detail));
        }
    }
    Ok((
        Standing::Holds,
        format!("on {}", counted(cases.len(), "case")),
    ))
}

fn brute_force_cases<'a>(
    exercise: &Definition,
    suite: &'a Suite,
) -> impl Iterator<Item = &'a Case> {
    let is_small = |case: &&Case| case.input.positions() <= exercise.brute_force.up_to;
    suite.cases().filter(is_small)
}

fn weigh(verdict: &Verdict, wanted: Wanted) -> (Standing, String) {
    let name = verdict.heading();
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
        _ => (
            Standing::Fails,
            format!("{name}{}: {}", verdict.on_input(), verdict.summary()),
        ),
    }
}
