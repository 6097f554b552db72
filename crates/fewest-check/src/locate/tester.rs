//! Running edits on cases, in one process for each core.

use std::{
    ops::{ControlFlow, Range},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use fewest_exercises::suite::Case;

use crate::{
    Error,
    author::Oracle,
    job::Job,
    program::Outcome,
    variants::{Metering, Ran, Runner, Variants},
};

const MOST_TESTERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Passed,
    Failed,
    /// It raised an error, or had to be stopped.
    Crashed,
    /// It ran out of fuel, in an endless loop or in honest work.
    Starved,
}

pub struct Tester<'a> {
    oracle: Oracle<'a>,
    variants: &'a Variants<'a>,
    runner: Runner<'a>,
}

impl Tester<'_> {
    /// Returns whether these edits can be run together.
    pub fn choose(&mut self, edits: &[usize]) -> bool {
        let choice = self.variants.choice(edits);
        choice.map(|choice| self.runner.choose(choice)).is_some()
    }

    /// Does some work with the learner's own code, then goes back to the edits that were chosen.
    pub fn unedited<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let chosen = self
            .runner
            .choose(self.variants.choice(&[]).unwrap_or_default());
        let result = work(self);
        self.runner.choose(chosen);
        result
    }

    /// Runs each case with its fuel.
    pub fn run(&mut self, cases: &[(&Case, i32)]) -> Result<Vec<Mark>, Error> {
        let calls: Vec<_> = cases
            .iter()
            .map(|&(case, fuel)| (&case.input, fuel))
            .collect();
        let mut marks = Vec::new();
        for (Ran { outcome, .. }, (case, _)) in self.runner.run(&calls)?.into_iter().zip(cases) {
            marks.push(match outcome {
                outcome if self.oracle.passes(case, &outcome)? => Mark::Passed,
                Outcome::Starved => Mark::Starved,
                Outcome::Returned(..) => Mark::Failed,
                _ => Mark::Crashed,
            });
        }
        marks.resize(cases.len(), Mark::Crashed);
        Ok(marks)
    }
}

pub struct Testers<'a> {
    job: &'a Job,
    pub variants: &'a Variants<'a>,
    each: Vec<Tester<'a>>,
}

impl<'a> Testers<'a> {
    pub fn new(job: &'a Job, variants: &'a Variants<'a>) -> Self {
        let tester = |_| Tester {
            oracle: Oracle::new(job, variants.exercise()),
            variants,
            runner: Runner::new(&variants.executable, Metering::Limited),
        };
        let cores = job.host.cores();
        let each = (0..cores.min(MOST_TESTERS)).map(tester).collect();
        Self {
            job,
            variants,
            each,
        }
    }

    pub fn first(&mut self) -> &mut Tester<'a> {
        &mut self.each[0]
    }

    /// Takes jobs off the front of `jobs` until one breaks or the time is up, and returns their
    /// results in order. No job is skipped, so the order does not depend on which core was quicker.
    pub fn sweep<T: Send>(
        &mut self,
        jobs: &mut Range<usize>,
        until: Duration,
        work: impl Fn(&mut Tester, usize) -> Result<ControlFlow<T, T>, Error> + Sync,
    ) -> Result<Vec<(usize, T)>, Error> {
        let (next, end, has_broken) = (
            AtomicUsize::new(jobs.start),
            jobs.end,
            AtomicBool::new(false),
        );
        let take_jobs = |tester: &mut Tester| {
            let mut results = Vec::new();
            while !has_broken.load(Relaxed) && self.job.now() < until {
                let job = next.fetch_add(1, Relaxed);
                if job >= end {
                    break;
                }
                let flow = work(tester, job)?;
                has_broken.fetch_or(flow.is_break(), Relaxed);
                let (ControlFlow::Break(result) | ControlFlow::Continue(result)) = flow;
                results.push((job, result));
            }
            Ok(results)
        };
        let results = self.job.with_each(&mut self.each, &take_jobs);
        let results: Vec<_> = results.into_iter().collect::<Result<_, Error>>()?;
        let mut results: Vec<_> = results.into_iter().flatten().collect();
        results.sort_by_key(|&(job, _)| job);
        jobs.start += results.len();
        Ok(results)
    }
}
