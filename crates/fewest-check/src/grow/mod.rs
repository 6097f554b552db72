//! Growing cases: a search for the inputs that chance would miss.
//!
//! | Step | Keeps an input that |
//! |---|---|
//! | `breeder` changes small inputs, and the `archive` selects among them | has a new or deeper answer |
//! | `rivals` runs edits of the model beside it | tells an edit from the model |
//! | `sweep` tries many recipes | is deep, or changes its answer with almost any cell |
//! | `ladder` builds the best recipes at rising sizes | makes the model work longest, or go deepest |
//!
//! Effort is counted in the fuel that calls burn, and never in time, so the same exercise grows the
//! same cases anywhere. The `challenger` turns the search on a repair.

mod archive;
mod breeder;
mod challenger;
mod ladder;
mod lanes;
mod rivals;
mod sweep;

use fewest_exercises::{
    Exercise,
    definition::{MANIFEST, Origin},
    grown::{self, Kept},
    suite::{self, Suite},
};
use fewest_languages::{Language, toolchain::key};

use crate::{
    Error, Submission,
    author::{AuthorsProgram, Oracle, generator},
    job::Job,
    program::Executable,
    submission::SourceFile,
    variants::{Metering, Subject, Variants},
};
use breeder::Breeder;
pub use challenger::Challenger;
pub use lanes::Lanes;

/// Is told how much of the effort is spent, and the whole.
pub type Tell<'a> = &'a dyn Fn(usize, usize);

/// Changes whenever the same exercise would grow other inputs, so that none is recalled.
const METHOD: u32 = 3;

/// The smallest edits of the model, which are the likeliest mistakes.
const EDITS: usize = 200;

/// In units of fuel, of which Python burns about three million in a second.
struct Effort {
    breeding: usize,
    rivals: usize,
    ladder: usize,
    /// How many small inputs are kept, and how many cells they have on average at most.
    kept: (usize, usize),
}

const ON_FIRST_USE: Effort = Effort {
    breeding: 5_000_000,
    rivals: 3_000_000,
    ladder: 5_000_000,
    kept: (2500, 400),
};

const AHEAD_OF_TIME: Effort = Effort {
    breeding: 15_000_000,
    rivals: 20_000_000,
    ladder: 20_000_000,
    kept: (60, 50),
};

/// Every case of the exercise, drawn and grown.
pub fn suite<'a>(job: &Job, exercise: &'a Exercise) -> Result<&'a Suite, Error> {
    exercise.suite(|| {
        if let Some(stored) = &exercise.stored {
            return Ok(Suite::of_pack(exercise, stored));
        }
        let mut generated = generator::run(job, exercise)?;
        let grown = grown::read(exercise, grown(job, exercise, &|_, _| {})?)?;
        generated.largest.extend(grown.timed);
        generated.others.extend(grown.untimed);
        Suite::new(exercise, generated, &Oracle::new(job, exercise))
    })
}

/// The grown inputs, from the exercise's folder or the cache if they are there.
pub fn grown<'a>(job: &Job, exercise: &'a Exercise, tell: Tell) -> Result<&'a str, Error> {
    exercise.grown(|| {
        let is_grown_here = exercise.origin != Origin::BuiltIn;
        let Some(model) = is_grown_here.then(|| model(job, exercise)).flatten() else {
            return Ok(String::new());
        };
        let is_code =
            |name: &&String| *name == MANIFEST || !name.contains('/') && !name.ends_with(".md");
        let files: Vec<_> = exercise
            .files
            .iter()
            .filter(|(name, _)| is_code(name))
            .collect();
        let languages = [model.file.language];
        let key = key((METHOD, env!("CARGO_PKG_VERSION"), files));
        if let Some(text) = job.host.recall(&languages, key) {
            return Ok(text);
        }
        let text = grow(job, model, &ON_FIRST_USE, tell)?;
        job.host.remember(&languages, key, &text);
        Ok(text)
    })
}

pub fn ahead_of_time(job: &Job, exercise: &Exercise) -> Result<String, Error> {
    let remedy = "cases are grown by running a model, and there is none that can run here";
    let model = model(job, exercise).ok_or_else(|| exercise.blame("model.py", None, remedy))?;
    grow(job, model, &AHEAD_OF_TIME, &|_, _| {})
}

/// The first that can run here.
pub fn model(job: &Job, exercise: &Exercise) -> Option<Submission> {
    let (language, source) = Language::sources(exercise, "model")
        .find(|&(language, _)| job.host.require(language).is_ok())?;
    let name = format!("model.{}", language.extension());
    let file = SourceFile::of_author(exercise, &name, language, source);
    Some(Submission::of(exercise, file))
}

/// Does some work with a build of the model that has fuel and edits in it, if it can have them.
pub fn with_edits<T>(
    job: &Job,
    model: Submission,
    work: impl FnOnce(Option<(&Subject, &Variants)>) -> Result<T, Error>,
) -> Result<T, Error> {
    let Ok((subject, batches, _)) = Subject::plan(job, model, None, EDITS)? else {
        return work(None);
    };
    let batch = batches.into_iter().next().unwrap_or_default();
    let variants = Variants::build(&subject, batch, job)?;
    work(variants.as_ref().map(|variants| (&subject, variants)))
}

fn grow(job: &Job, model: Submission, effort: &Effort, tell: Tell) -> Result<String, Error> {
    let total = effort.breeding + effort.rivals + effort.ladder;
    tell(0, total);
    let exercise = &model.exercise.clone();
    let grow = |executable: &Executable, metering, variants: Option<&Variants>| {
        let tell = |spent| tell(total.min(spent), total);
        let lanes = Lanes::new(job, executable, metering);
        let mut breeder = Breeder::new(job, exercise, lanes, &tell);
        let mut seeds = suite::drawn(exercise);
        seeds.extend(generator::run(job, exercise)?.others);
        breeder.sow(&seeds.iter().collect::<Vec<_>>(), effort.breeding / 8)?;
        while breeder.spent < effort.breeding && breeder.breed(effort.breeding)?.is_some() {}
        let telling = match variants {
            Some(variants) => rivals::tell_apart(job, &mut breeder, variants, effort.rivals)?,
            None => Vec::new(),
        };
        let mut kept: Vec<_> = (breeder.archive.harvest(telling, effort.kept).into_iter())
            .map(Kept::Small)
            .collect();
        // An exercise with timed shapes of its own has chosen what its largest inputs cost.
        if exercise.code.timed.is_empty() {
            kept.extend(ladder::climb(&mut breeder, effort.ladder)?);
        }
        kept.extend(breeder.suspect.map(Kept::Suspect));
        Ok(grown::write(&kept))
    };
    with_edits(job, model, |edited| match edited {
        Some((_, variants)) => grow(&variants.executable, Metering::Gauged, Some(variants)),
        None => {
            let plain = AuthorsProgram::build(job, exercise, "model", exercise, None)?;
            grow(&plain.program.executable, Metering::None, None)
        }
    })
}
