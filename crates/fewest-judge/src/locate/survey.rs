//! A first look at which cases the learner's own code passes.

use std::time::{Duration, Instant};

use super::{
    gauntlet::Gauntlet,
    tester::{Mark, Tester},
};
use crate::Error;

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

    pub fn take(gauntlet: &Gauntlet, tester: &mut Tester, time: Duration) -> Result<Self, Error> {
        let (mut survey, mut starved, started) = (Self::default(), Vec::new(), Instant::now());
        let all: Vec<_> = (0..gauntlet.small).collect();
        for (index, batch) in all.chunks(16).enumerate() {
            let is_enough =
                16 * index >= Self::CASES && survey.failed.len() + starved.len() >= Self::FAILURES;
            if is_enough || index > 0 && started.elapsed() > time / 2 {
                break;
            }
            for (&case, mark) in batch.iter().zip(gauntlet.run(tester, batch, 1)?) {
                match mark {
                    Mark::Passed => survey.passed.push(case),
                    Mark::Failed | Mark::Crashed => survey.failed.push(case),
                    Mark::Starved => starved.push(case),
                }
            }
        }
        starved.sort_by_key(|&case| gauntlet.fuel(case));
        let mut endless = Vec::new();
        for (index, &case) in starved.iter().enumerate() {
            if index > 0 && started.elapsed() > time || endless.len() >= 2 {
                // Where some never end, the others that starved are likely not to.
                if !endless.is_empty() {
                    endless.extend(&starved[index..]);
                }
                break;
            }
            match gauntlet.refuel(tester, case, &mut 1)? {
                Mark::Passed => survey.passed.push(case),
                Mark::Failed | Mark::Crashed => survey.failed.push(case),
                Mark::Starved => endless.push(case),
            }
        }
        survey.failed.extend(endless);
        for cases in [&mut survey.passed, &mut survey.failed] {
            cases.sort_by_key(|&case| gauntlet.fuel(case));
        }
        Ok(survey)
    }
}
