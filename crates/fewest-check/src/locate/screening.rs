//! The cases that an edit has to get through, in the order that ends a wrong one soonest.

use std::{
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicI32, Ordering::Relaxed},
    },
    time::Duration,
};

use fewest_exercises::{
    Answer, Input,
    suite::{Case, Suite},
};

use super::tester::{Mark, Tester};
use crate::{Error, job::Job};

/// Each case starts with this much fuel, and this much for each position.
const BASE_FUEL: usize = 600;
const FUEL_PER_POSITION: usize = 30;

/// A call that starves gets this many times the fuel, up to this many times what it began with.
pub const REFUEL: i32 = 8;
const MOST_REFUELLING: i32 = 1024;
const MOST_FUEL: i32 = 20_000_000;

/// An edit that has passed this many cases is believed to need the fuel that it asks for.
pub const TRUST: usize = 6;

/// An edit that starves is tried on this many more cases, of those that need less fuel than this.
const CHEAP_CASES: usize = 6;
const CHEAP: i32 = 5000;

/// The small cases are taken at this stride, so that the first few hundred have every size.
const STRIDE: usize = 23;
const LARGEST_BATCH: usize = 128;

/// An edit that passes every case for this long goes to the judge.
const LONGEST_RUN: Duration = Duration::from_millis(250);

pub enum Fate {
    Failed,
    Starved { passed: usize },
    Survived,
}

/// A case that has ended an edit, and may end more.
#[derive(Clone, Copy)]
struct Hurdle {
    case: usize,
    runs: u32,
    kills: u32,
}

pub struct Screening<'a> {
    job: &'a Job,
    /// The small cases, then the others.
    cases: Vec<&'a Case>,
    pub small: usize,
    /// What each has been seen to need.
    fuel: Vec<AtomicI32>,
    is_gauged: Vec<AtomicBool>,
    has_met_slowness: AtomicBool,
}

/// What has been learnt from the edits of one solution.
#[derive(Default)]
pub struct Hurdles(Mutex<Vec<Hurdle>>);

impl Hurdles {
    fn lock(&self) -> MutexGuard<'_, Vec<Hurdle>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn record(&self, case: usize, is_kill: bool) {
        let mut hurdles = self.lock();
        match hurdles.iter_mut().find(|hurdle| hurdle.case == case) {
            Some(hurdle) => {
                (hurdle.runs, hurdle.kills) = (hurdle.runs + 1, hurdle.kills + u32::from(is_kill))
            }
            None => hurdles.extend(is_kill.then_some(Hurdle {
                case,
                runs: 1,
                kills: 1,
            })),
        }
    }
}

fn base_fuel(case: &Case) -> i32 {
    (BASE_FUEL + FUEL_PER_POSITION * case.input.positions()).min(MOST_FUEL as usize) as i32
}

impl<'a> Screening<'a> {
    /// The case that was `shown` comes first.
    pub fn new(
        job: &'a Job,
        suite: &'a Suite,
        shown: Option<&'a Case>,
        reachable_only: bool,
    ) -> Self {
        let applies = |case: &&Case| !(reachable_only && case.answer.is_no_route());
        let small: Vec<_> = shown
            .into_iter()
            .chain(&suite.small)
            .filter(applies)
            .collect();
        // The examples and the tiniest inputs come first in the suite, and hold most special cases.
        let (first, rest) = small.split_at(STRIDE.min(small.len()));
        let strided = (0..STRIDE).flat_map(|start| rest.iter().skip(start).step_by(STRIDE));
        let others = suite.large.iter().chain(&suite.timed).filter(applies);
        let cases: Vec<_> = first.iter().chain(strided).copied().chain(others).collect();
        Self {
            job,
            fuel: cases.iter().map(|case| base_fuel(case).into()).collect(),
            is_gauged: cases.iter().map(|_| false.into()).collect(),
            has_met_slowness: false.into(),
            small: small.len(),
            cases,
        }
    }

    /// A few of the failures: some of every kind, and those with the shortest routes, on which a
    /// search ends soon even where the input says nothing of its length.
    pub fn hurdles(&self, failed: &[usize]) -> Hurdles {
        let moves = |&case: &usize| match self.cases[case].answer {
            Answer::Integer(moves @ 0..) => Some((moves, case)),
            _ => None,
        };
        let mut shortest: Vec<_> = failed.iter().filter_map(moves).collect();
        shortest.sort_unstable();
        let hurdles = Hurdles::default();
        for case in shortest
            .iter()
            .take(2)
            .map(|pair| pair.1)
            .chain(spread(failed, 4))
        {
            hurdles.record(case, true);
        }
        hurdles
    }

    /// From now on an edit also has to keep pace on the large cases, which costs a right one as much as a check.
    pub fn expect_slowness(&self) {
        self.has_met_slowness.store(true, Relaxed);
    }

    pub fn find(&self, input: &Input) -> Option<usize> {
        self.cases.iter().position(|case| case.input == *input)
    }

    pub fn fuel(&self, case: usize) -> i32 {
        self.fuel[case].load(Relaxed)
    }

    /// Runs the cases, each with `effort` times its first fuel, or with what it is known to need.
    pub fn run(
        &self,
        tester: &mut Tester,
        cases: &[usize],
        effort: i32,
    ) -> Result<Vec<Mark>, Error> {
        let fuel = |case: usize| {
            base_fuel(self.cases[case])
                .saturating_mul(effort)
                .min(MOST_FUEL)
                .max(self.fuel(case))
        };
        let fuelled: Vec<_> = cases
            .iter()
            .map(|&case| (self.cases[case], fuel(case)))
            .collect();
        tester.run(&fuelled)
    }

    /// Runs a case that starved with more and more fuel. If that ends it, every edit gets as much.
    pub fn refuel(
        &self,
        tester: &mut Tester,
        case: usize,
        effort: &mut i32,
    ) -> Result<Mark, Error> {
        let base = base_fuel(self.cases[case]);
        let mut raised = (*effort).max(self.fuel(case) / base);
        while raised < MOST_REFUELLING && base.saturating_mul(raised) < MOST_FUEL {
            raised = (raised * REFUEL / 2).min(MOST_REFUELLING);
            let mark = self.run(tester, &[case], raised)?[0];
            // A recursion that overflows the stack is as endless as a loop.
            if mark == Mark::Crashed {
                break;
            }
            if mark != Mark::Starved {
                *effort = raised;
                self.fuel[case].fetch_max(base.saturating_mul(raised).min(MOST_FUEL), Relaxed);
                return Ok(mark);
            }
        }
        Ok(Mark::Starved)
    }

    /// Finds out, once for each case, how much fuel the learner's own code needs on it. Returns
    /// whether that is more than it had.
    fn gauge(&self, tester: &mut Tester, case: usize) -> Result<bool, Error> {
        let before = self.fuel(case);
        if !self.is_gauged[case].load(Relaxed) {
            tester.unedited(|tester| match self.run(tester, &[case], 1)?[..] {
                [Mark::Starved] => self.refuel(tester, case, &mut 1).map(drop),
                _ => Ok(()),
            })?;
            self.is_gauged[case].store(true, Relaxed);
        }
        Ok(self.fuel(case) > before)
    }

    /// Tries edits that starved on the cheap hurdles that they had not reached. Most fail there,
    /// and the rest are ranked by how many they pass.
    fn rank_on_cheap_cases(
        &self,
        tester: &mut Tester,
        known: &[Hurdle],
        passed: usize,
    ) -> Result<Fate, Error> {
        let later = known.iter().skip(passed + 1).map(|hurdle| hurdle.case);
        let cheap: Vec<_> = later
            .filter(|&case| self.fuel(case) < CHEAP)
            .take(CHEAP_CASES)
            .collect();
        let marks = self.run(tester, &cheap, 1)?;
        Ok(
            match marks
                .iter()
                .any(|mark| matches!(mark, Mark::Failed | Mark::Crashed))
            {
                true => Fate::Failed,
                false => Fate::Starved {
                    passed: passed + marks.iter().filter(|mark| **mark == Mark::Passed).count(),
                },
            },
        )
    }

    /// Runs the chosen edits until a case ends them.
    pub fn try_out(
        &self,
        tester: &mut Tester,
        hurdles: &Hurdles,
        mut effort: i32,
    ) -> Result<Fate, Error> {
        let (mut known, is_first_try) = (hurdles.lock().clone(), effort == 1);
        let worth = |hurdle: &Hurdle| {
            f64::from(hurdle.kills) / f64::from(hurdle.runs + 1) / f64::from(self.fuel(hurdle.case))
        };
        known.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
        let mut order = known.iter().map(|hurdle| hurdle.case).chain(0..self.small);
        let (mut passed, mut size, mut started) = (0, 1, self.job.now());
        while self.job.now() - started < LONGEST_RUN || passed < known.len() {
            let batch: Vec<_> = order.by_ref().take(size).collect();
            if batch.is_empty() {
                break;
            }
            let batch_effort = effort;
            for (case, mut mark) in batch.iter().copied().zip(self.run(tester, &batch, effort)?) {
                let is_known = passed < known.len();
                if mark == Mark::Starved && passed >= TRUST && !is_known {
                    if self.job.now() - started > LONGEST_RUN {
                        break;
                    }
                    effort = batch_effort;
                    mark = self.refuel(tester, case, &mut effort)?;
                } else if mark == Mark::Starved && self.gauge(tester, case)? {
                    mark = self.run(tester, &[case], effort)?[0];
                }
                if is_known || mark != Mark::Passed {
                    hurdles.record(case, mark != Mark::Passed);
                }
                match mark {
                    Mark::Passed => passed += 1,
                    Mark::Failed | Mark::Crashed => return Ok(Fate::Failed),
                    Mark::Starved => return self.rank_on_cheap_cases(tester, &known, passed),
                }
            }
            if passed <= known.len() {
                started = self.job.now();
            }
            // Cases that cost much are not worth sending ahead.
            let is_costly = effort > REFUEL || batch.iter().any(|&case| self.fuel(case) > 50_000);
            size = if is_costly {
                1
            } else {
                (size * 2).min(LARGEST_BATCH)
            };
        }
        let may_be_slow = is_first_try && self.has_met_slowness.load(Relaxed);
        match may_be_slow && !self.keeps_pace(tester, effort * REFUEL)? {
            true => Ok(Fate::Starved { passed }),
            false => Ok(Fate::Survived),
        }
    }

    /// Whether the work grows little faster than the input. A real check takes seconds to refuse an
    /// edit that is slow, so such an edit waits until the others have had their turn.
    fn keeps_pace(&self, tester: &mut Tester, effort: i32) -> Result<bool, Error> {
        let large =
            (self.small..self.cases.len()).filter(|&case| !self.cases[case].input.is_small());
        for case in large {
            if self.run(tester, &[case], effort)? == [Mark::Starved] {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// At most `count` of the cases, evenly spread over the cheaper half.
pub fn spread(cases: &[usize], count: usize) -> Vec<usize> {
    let cheaper = &cases[..(cases.len() / 2).max(count).min(cases.len())];
    cheaper
        .iter()
        .copied()
        .step_by(cheaper.len().div_ceil(count).max(1))
        .collect()
}
