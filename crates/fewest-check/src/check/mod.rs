//! A check, as phases that hand each other values.
//!
//! 1. The solution is built while the cases are made.
//! 2. `trial` runs the cases until one fails. That decides whether it is accepted, together with
//!    the `inspection` of a checked build, where the language has one.
//! 3. `witness` replays a failure alone and shrinks it, or `slowness` measures it.
//! 4. `wrongness` counts the cases that a wrong solution passes, and names its mistake.
//! 5. For a grade, `credit` runs each of the `groups` of cases.

mod conclusion;
mod credit;
mod diagnosis;
mod groups;
mod growth;
mod guessed;
mod inspection;
mod likeness;
mod model;
mod names;
mod pair;
mod pattern;
mod setting;
mod slowness;
mod tally;
mod trial;
mod witness;
mod wrongness;

use std::{cell::RefCell, time::Duration};

use fewest_exercises::{
    Exercise, Input,
    definition::Files,
    limits::SMALL_POSITIONS,
    pack,
    suite::{Case, Suite},
};
use fewest_languages::toolchain::Mode;

use crate::{
    Error, FailedCase, Graded, Progress, Report, Stage, Submission, Verdict, author, grow,
    job::Job,
    pace::Pace,
    program::{Blueprint, Program, Refusal, WithChecked, confined},
};
use conclusion::Conclusion;
use setting::Setting;
use tally::Tally;
use trial::Trial;
use witness::Examined;

#[derive(PartialEq)]
enum Extent {
    /// With no groups.
    Report,
    Grade,
}

pub fn check(
    job: &Job,
    submission: &Submission,
    listener: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    Ok(phases(job, submission, Extent::Report, listener)?.report)
}

pub fn grade(job: &Job, submission: &Submission) -> Result<Graded, Error> {
    phases(job, submission, Extent::Grade, &mut |_| {})
}

fn phases(
    job: &Job,
    submission: &Submission,
    extent: Extent,
    listener: &mut dyn FnMut(Progress),
) -> Result<Graded, Error> {
    let listener = RefCell::new(listener);
    let tell = |stage, done, total| listener.borrow_mut()(Progress { stage, done, total });
    Blueprint::of(submission).admit(job)?;
    grow::grown(job, &submission.exercise, &|done, total| {
        tell(Stage::Growing, done, total)
    })?;
    let (suite, built) = prepare(job, submission, &|stage| tell(stage, 0, 0))?;
    let groups = |is_applicable: &dyn Fn(&&Case) -> bool| match extent {
        Extent::Report => Vec::new(),
        Extent::Grade => groups::of(&submission.exercise, suite, is_applicable),
    };
    let (mut program, mut checked) = match built {
        Ok(programs) => programs,
        Err(Refusal { verdict, printed }) => {
            author::try_toolchain(job, submission.file.language)?;
            let conclusion = Conclusion {
                failed_case: submission.first_case.clone(),
                ..Conclusion::new(verdict, printed, 0)
            };
            return Ok(Graded {
                report: conclusion.report(submission, suite.cases().count()),
                groups: credit::all_or_nothing(groups(&|_| true), false),
            });
        }
    };
    let mut setting = Setting::new(job, submission, suite, &program);
    let total = setting.applicable(suite.cases()).len();

    let first_case = submission.first_case.as_ref();
    let unchecked_note = setting.language.toolchain().unchecked_note;
    let unchecked_note = unchecked_note.filter(|_| checked.is_none());
    let announce = |stage, done| tell(stage, done, total);
    let builds = (&mut program, checked.as_mut());
    let (trial, leniency) = guessed::with_trial(&mut setting, builds, first_case, &announce)?;
    let total = setting.applicable(suite.cases()).len();
    let done = trial.done;
    let failed = trial
        .end
        .as_ref()
        .err()
        .map(|failure| failure.case.input.clone());
    let mut conclusion = conclude(&setting, &mut program, trial, &|stage| {
        tell(stage, done, total)
    })?;
    if needs_toolchain_check(&conclusion.verdict) {
        setting.model.fresh_times()?;
    }

    let verdict = &conclusion.verdict;
    if let (Some(failed), Some(shown), true) = (&failed, verdict.input(), verdict.is_at_a_limit()) {
        conclusion.failed_case = FailedCase::new(suite, failed, shown, true);
    }

    let groups = groups(&|case| setting.is_applicable(&case.input, &case.answer));
    let groups = match failed.filter(|_| extent == Extent::Grade) {
        Some(failed) => {
            let usual = checked.as_mut().filter(|other| !other.is_checked());
            let builds = (&mut program, usual);
            credit::earned(&setting, groups, builds, &conclusion.verdict, &failed)?
        }
        None => credit::all_or_nothing(groups, true),
    };

    conclusion.printed.insert_str(0, &program.printed_on_load);
    conclusion.notes.extend(program.notes);
    conclusion.notes.extend(leniency);
    conclusion.notes.extend(unchecked_note.map(str::to_owned));
    // A crash has the note in its message.
    if let Verdict::WrongAnswer { .. } | Verdict::TooSlow { .. } = conclusion.verdict {
        let note = confined::on_failure(job, &submission.file, &conclusion.notes.join("\n"))?;
        conclusion.notes.extend(note);
    }
    let report = conclusion.report(submission, total);
    Ok(Graded { report, groups })
}

/// A slow model raises the time limit, and a pack has none to time, so it gets the limit as raised here.
pub fn pack(job: &Job, exercise: &Exercise) -> Result<Files, Error> {
    let (suite, mut slowest) = (grow::suite(job, exercise)?, Duration::ZERO);
    if let Some(model) = grow::model(job, exercise) {
        let model = model::Model::new(job, exercise, model.file.language, suite);
        slowest = model.fresh_times()?.slowest();
    }
    Ok(pack::write(
        exercise,
        suite,
        Pace::untimed(exercise, slowest).limit,
    ))
}

/// Why a solution is not accepted, with no evidence.
pub struct Rejection {
    pub input: Option<Input>,
    pub is_too_slow: bool,
}

/// Accepts just what [`check`] does, and is quick about the rest.
pub fn rejection(job: &Job, submission: &Submission) -> Result<Option<Rejection>, Error> {
    let (suite, Ok((mut program, mut checked))) = prepare(job, submission, &|_| {})? else {
        return Ok(Some(Rejection {
            input: None,
            is_too_slow: false,
        }));
    };
    let mut setting = Setting::new(job, submission, suite, &program);
    let builds = (&mut program, checked.as_mut());
    let (trial, _) = guessed::with_trial(&mut setting, builds, None, &|_, _| {})?;
    Ok(trial.end.err().map(|failure| Rejection {
        is_too_slow: failure.is_about_time(),
        input: Some(failure.case.input),
    }))
}

/// The cases that a check would count, each with whether it passes.
pub fn passes<'a>(
    job: &'a Job,
    submission: &'a Submission,
) -> Result<Vec<(&'a Case, bool)>, Error> {
    let (suite, Ok((mut program, _))) = prepare(job, submission, &|_| {})? else {
        return Ok(Vec::new());
    };
    let setting = Setting::new(job, submission, suite, &program);
    let runs = Tally::take(&setting, &mut program)?.runs.into_iter();
    Ok(runs.map(|run| (run.case, run.passed())).collect())
}

fn prepare<'a>(
    job: &Job,
    submission: &'a Submission,
    announce: &dyn Fn(Stage),
) -> Result<(&'a Suite, WithChecked), Error> {
    let blueprint = Blueprint::of(submission);
    blueprint.admit(job)?;
    announce(Stage::Compiling);
    let build = || {
        let compiled = blueprint.compile(job, Mode::Optimised)?;
        if compiled.is_ok() {
            announce(Stage::Loading);
        }
        blueprint.load(job, compiled)
    };
    let build = || blueprint.with_checked(job, build);
    let (suite, built) = job.alongside(|| grow::suite(job, &submission.exercise), build);
    Ok((suite?, built?))
}

fn conclude(
    setting: &Setting,
    program: &mut Program,
    trial: Trial,
    announce: &dyn Fn(Stage),
) -> Result<Conclusion, Error> {
    let Trial {
        passed,
        counted,
        end,
        ..
    } = trial;
    let failure = match end {
        Ok(success) => return slowness::accepted(setting, program, success, counted),
        Err(failure) => failure,
    };
    let is_wrong = !failure.is_about_time();
    let ((), conclusion) =
        setting.job.alongside(
            pattern::preparation(setting, is_wrong),
            || match witness::examine(setting, program, failure, counted, announce)? {
                Examined::Stopped(conclusion) => Ok(conclusion),
                Examined::Wrong(witness) => {
                    wrongness::conclude(setting, program, witness, &passed, announce)
                }
            },
        );
    conclusion
}

/// Whether the model has to show that this machine can do better.
fn needs_toolchain_check(verdict: &Verdict) -> bool {
    match verdict {
        Verdict::Accepted { .. } | Verdict::WrongAnswer { .. } => false,
        Verdict::Crashed {
            line: Some(_),
            input: Some(input),
            ..
        } => input.positions() > SMALL_POSITIONS,
        _ => true,
    }
}
