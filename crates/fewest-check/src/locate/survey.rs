//! A first look at which cases the learner's own code passes.

use std::time::Duration;

use super::{
    screening::Screening,
    tester::{Mark, Tester},
};
use crate::{Error, job::Job};

/// How a solution fares on the first cases, each list from the cheapest.
#[derive(Default)]
pub struct Survey {
    pub passed: Vec<usize>,
    pub failed: Vec<usize>,
}

impl Survey {
    /// So many cases give a fair picture, if so many of them fail.
    const CASES: usize = 400;
    const FAILURES: usize = 8;

    pub fn take(
        job: &Job,
        screening: &Screening,
        tester: &mut Tester,
        time: Duration,
    ) -> Result<Self, Error> {
        let (mut survey, mut starved, started) = (Self::default(), Vec::new(), job.now());
        let all: Vec<_> = (0..screening.small).collect();
        for (index, batch) in all.chunks(16).enumerate() {
            let is_enough =
                16 * index >= Self::CASES && survey.failed.len() + starved.len() >= Self::FAILURES;
            if is_enough || index > 0 && job.now() - started > time / 2 {
                break;
            }
            for (&case, mark) in batch.iter().zip(screening.run(tester, batch, 1)?) {
                match mark {
                    Mark::Passed => survey.passed.push(case),
                    Mark::Failed | Mark::Crashed => survey.failed.push(case),
                    Mark::Starved => starved.push(case),
                }
            }
        }
        starved.sort_by_key(|&case| screening.fuel(case));
        let mut endless = Vec::new();
        for (index, &case) in starved.iter().enumerate() {
            if index > 0 && job.now() - started > time || endless.len() >= 2 {
                // Where some never end, the others that starved are likely not to.
                if !endless.is_empty() {
                    endless.extend(&starved[index..]);
                }
                break;
            }
            match screening.refuel(tester, case, &mut 1)? {
                Mark::Passed => survey.passed.push(case),
                Mark::Failed | Mark::Crashed => survey.failed.push(case),
                Mark::Starved => endless.push(case),
            }
        }
        if !endless.is_empty() || survey.failed.is_empty() {
            screening.expect_slowness();
        }
        survey.failed.extend(endless);
        for cases in [&mut survey.passed, &mut survey.failed] {
            // The first may be the one that was shown, which every sample of them has to have.
            cases.sort_by_key(|&case| (case > 0, screening.fuel(case)));
        }
        Ok(survey)
    }
}
