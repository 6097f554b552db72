//! How much an exercise's cases can tell: the spread of their answers, and the edits of the model
//! that they catch.

use std::{cmp::Reverse, collections::HashMap};

use fastrand::Rng;
use fewest_exercises::{
    Answer, Exercise,
    chance::shuffle,
    shape::SEED,
    suite::{Case, Suite},
    text::{counted, grouped},
};

use crate::{
    Change, Error, Repair,
    author::Oracle,
    grow::{self, Lanes},
    job::Job,
    variants::{Metering, Runner, Subject, Variants},
};

/// For the model itself, which is trusted to end.
const MODEL_FUEL: i32 = 100_000_000;

/// An edit is taken not to end when it has done this many times the model's work, and this much more.
const FUEL_MULTIPLE: usize = 10;
const SPARE_FUEL: usize = 200_000;

const LARGEST_BATCH: usize = 64;

/// What [`Judge::measure`](crate::Judge::measure) found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measure {
    /// How many cases a check runs.
    pub cases: usize,
    /// Each answer with its number of cases, from the commonest.
    pub answers: Vec<(Answer, usize)>,
    /// How many small edits of the model were run.
    pub edits: usize,
    /// The edits that pass every case, in the order of the file.
    pub survivors: Vec<Vec<Change>>,
}

impl Measure {
    /// The figures as sentences, the last of which leads to the survivors.
    pub fn sentences(&self) -> Vec<String> {
        let share =
            |part: usize, whole: usize| format!("{:.1}%", (1000 * part / whole) as f64 / 10.0);
        let numbers = self.answers.iter().filter_map(|(answer, _)| match answer {
            Answer::Integer(number) => Some(*number),
            _ => None,
        });
        let span = match (numbers.clone().min(), numbers.max()) {
            (Some(least), Some(most)) if least < most => {
                format!(", from {} to {}", grouped(least), grouped(most))
            }
            _ => String::new(),
        };
        let (cases, answers) = (
            counted(self.cases, "case"),
            counted(self.answers.len(), "different answer"),
        );
        let mut sentences = vec![format!("Its {cases} have {answers}{span}.")];
        sentences.extend(self.answers.first().map(|(answer, count)| {
            let (answer, share) = (answer.to_string(), share(*count, self.cases));
            format!("Returning {answer:.60} every time would pass {share} of them.")
        }));
        let caught = self.edits - self.survivors.len();
        sentences.push(match (self.edits, self.survivors.len()) {
            (0, _) => "No edit of a model could be run, so what they catch is not measured.".to_owned(),
            (edits, 0) => format!("They catch all {} of the model.", counted(edits, "small edit")),
            (edits, _) => format!(
                "They catch {caught} of {} of the model ({}). The others follow. Many edits change no answer, \
                 but if one does, add an input that shows it to `cases`.",
                counted(edits, "small edit"),
                share(caught, edits)
            ),
        });
        sentences
    }
}

pub fn measure(job: &Job, exercise: &Exercise) -> Result<Measure, Error> {
    let suite = grow::suite(job, exercise)?;
    let (mut answers, mut places) = (Vec::new(), HashMap::new());
    for Case { answer, .. } in suite.cases() {
        let place = *places.entry(answer.to_string()).or_insert(answers.len());
        match answers.get_mut(place) {
            Some((_, count)) => *count += 1,
            None => answers.push((answer.clone(), 1)),
        }
    }
    answers.sort_by_key(|&(_, count)| Reverse(count));
    let try_edits = |edited: Option<(&Subject, &Variants)>| {
        edited
            .map(|(subject, variants)| survivors(job, suite, subject, variants))
            .transpose()
    };
    let tried = grow::model(job, exercise).map(|model| grow::with_edits(job, model, try_edits));
    let (edits, survivors) = tried.transpose()?.flatten().unwrap_or_default();
    let cases = suite.cases().count();
    Ok(Measure {
        cases,
        answers,
        edits,
        survivors,
    })
}

/// How many edits were run, and those that passed.
fn survivors(
    job: &Job,
    suite: &Suite,
    subject: &Subject,
    variants: &Variants,
) -> Result<(usize, Vec<Vec<Change>>), Error> {
    let applies = |case: &&Case| !(variants.executable.reachable_only && case.answer.is_no_route());
    // Mixed, so that a wrong edit meets its case soon.
    let mut cases: Vec<_> = suite.small.iter().collect();
    shuffle(&mut Rng::with_seed(SEED), &mut cases);
    cases.extend(suite.large.iter().chain(&suite.timed));
    cases.retain(applies);
    let calls: Vec<_> = cases.iter().map(|case| (&case.input, MODEL_FUEL)).collect();
    let works = Lanes::new(job, &variants.executable, Metering::Gauged).run(&calls)?;
    let fuel = |work: usize| (FUEL_MULTIPLE * work + SPARE_FUEL).min(i32::MAX as usize) as i32;
    let calls = calls
        .iter()
        .zip(&works)
        .map(|(&(input, _), ran)| (input, fuel(ran.work.unwrap_or(0))));
    let calls: Vec<_> = calls.collect();

    let oracle = Oracle::new(job, &subject.submission.exercise);
    let survives = |runner: &mut Runner, (_, choice): &(usize, Vec<i32>)| {
        runner.choose(choice.clone());
        let mut done = 0;
        while done < calls.len() {
            let size = if done < suite.small.len() {
                done.clamp(1, LARGEST_BATCH)
            } else {
                1
            };
            let runs = runner.run(&calls[done..calls.len().min(done + size)])?;
            if runs.is_empty() {
                return Ok(false);
            }
            for ran in runs {
                if !oracle.passes(cases[done], &ran.outcome)? {
                    return Ok(false);
                }
                done += 1;
            }
        }
        Ok(true)
    };
    let edits = variants.batch.edits.iter();
    let edits: Vec<_> = edits
        .filter_map(|&edit| Some((edit, variants.choice(&[edit])?)))
        .collect();
    let fates = Lanes::new(job, &variants.executable, Metering::Limited).each(&edits, survives)?;
    let changes = |edit| {
        Repair::new(&subject.submission.file, subject.splices(&[edit]))
            .changes()
            .to_vec()
    };
    let survived = edits.iter().zip(fates).filter(|(_, survives)| *survives);
    let mut survivors: Vec<_> = survived.map(|((edit, _), _)| changes(*edit)).collect();
    survivors.sort_by_key(|changes| changes.first().map(|change| change.line));
    Ok((edits.len(), survivors))
}
