//! Running edits on cases, in one process for each core.

use std::{
    num::NonZero,
    ops::{ControlFlow, Range},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use super::{
    grammar::Grammar,
    syntax::Reader,
    variants::{OUT_OF_FUEL, Variants},
};
use crate::{
    Error,
    protocol::Prints,
    session::{Outcome, Session},
    suite::Case,
};

const MOST_TESTERS: usize = 4;

/// Fuel ends nearly every call. This ends one that is stuck in a library, with some time for each unit.
const CALL_TIME: Duration = Duration::from_millis(150);
const TIME_PER_UNIT: Duration = Duration::from_micros(2);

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
    variants: &'a Variants<'a>,
    reader: Reader,
    session: Option<Session>,
    choice: Vec<i32>,
    is_sent: bool,
}

impl Tester<'_> {
    /// Returns whether these edits can be run together.
    pub fn choose(&mut self, edits: &[usize]) -> bool {
        let choice = self.variants.choice(edits, &mut self.reader);
        self.is_sent = false;
        choice.map(|choice| self.choice = choice).is_some()
    }

    /// Does some work with the learner's own code, then goes back to the edits that were chosen.
    pub fn unedited<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let chosen = std::mem::take(&mut self.choice);
        self.choose(&[]);
        let result = work(self);
        (self.choice, self.is_sent) = (chosen, false);
        result
    }

    /// Runs each case with its fuel.
    pub fn run(&mut self, cases: &[(&Case, i32)]) -> Result<Vec<Mark>, Error> {
        if self.session.is_none() {
            (self.session, self.is_sent) = (self.variants.program.start_session()?, false);
        }
        let mut marks = Vec::new();
        if let Some(session) = &mut self.session {
            for &(case, fuel) in cases {
                session.choose(fuel, if self.is_sent { &[] } else { &self.choice });
                session.send(&case.input, Prints::Ignored);
                self.is_sent = true;
            }
            for &(case, fuel) in cases {
                marks.push(
                    match session.receive(CALL_TIME + TIME_PER_UNIT * fuel as u32)? {
                        outcome if outcome.is(&case.answer) => Mark::Passed,
                        Outcome::Crashed(cause) if cause.contains(OUT_OF_FUEL) => Mark::Starved,
                        Outcome::Returned(..) => Mark::Failed,
                        _ => Mark::Crashed,
                    },
                );
                if session.is_spent {
                    break;
                }
            }
        }
        self.session.take_if(|session| session.is_spent);
        marks.resize(cases.len(), Mark::Crashed);
        Ok(marks)
    }
}

pub struct Testers<'a> {
    pub variants: &'a Variants<'a>,
    each: Vec<Tester<'a>>,
}

impl<'a> Testers<'a> {
    pub fn new(variants: &'a Variants<'a>, grammar: &'static Grammar) -> Self {
        let tester = |_| Tester {
            variants,
            reader: Reader::new(grammar),
            session: None,
            choice: Vec::new(),
            is_sent: false,
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let each = (0..cores.min(MOST_TESTERS)).map(tester).collect();
        Self { variants, each }
    }

    pub fn first(&mut self) -> &mut Tester<'a> {
        &mut self.each[0]
    }

    /// Takes jobs off the front of `jobs` until one breaks or the time is up, and returns their
    /// results in order. No job is skipped, so the order does not depend on which core was quicker.
    pub fn sweep<T: Send>(
        &mut self,
        jobs: &mut Range<usize>,
        until: Instant,
        work: impl Fn(&mut Tester, usize) -> Result<ControlFlow<T, T>, Error> + Sync,
    ) -> Result<Vec<(usize, T)>, Error> {
        let (next, end, has_broken) = (
            AtomicUsize::new(jobs.start),
            jobs.end,
            AtomicBool::new(false),
        );
        let take_jobs = |tester: &mut Tester| {
            let mut results = Vec::new();
            while !has_broken.load(Relaxed) && Instant::now() < until {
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
        let results: Result<Vec<_>, Error> = thread::scope(|scope| {
            let threads: Vec<_> = self
                .each
                .iter_mut()
                .map(|it| scope.spawn(|| take_jobs(it)))
                .collect();
            threads
                .into_iter()
                .map(|it| it.join().expect("a tester does not panic"))
                .collect()
        });
        let mut results: Vec<_> = results?.into_iter().flatten().collect();
        results.sort_by_key(|&(job, _)| job);
        jobs.start += results.len();
        Ok(results)
    }
}
