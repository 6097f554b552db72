//! The exercise's own properties. Each may search every case again, so which cases have it is
//! worked out once, while the solution is still being run.

use fewest_exercises::property::Property;

use super::{Sample, choice::Candidate};
use crate::check::{setting::Setting, tally::Tally};

/// Work for another core, if it `is_needed`.
pub fn preparation<'a>(setting: &Setting<'a>, is_needed: bool) -> impl FnOnce() + Send + 'a {
    let (suite, count) = (setting.suite, setting.exercise.code.properties.len());
    // From the last, so that a check which has to wait for it takes the others meanwhile.
    move || {
        for nth in (0..count).rev().filter(|_| is_needed) {
            suite.cases_with(nth);
        }
    }
}

/// Their failures are the one that is `shown`, and then the tally's others.
pub fn candidates(setting: &Setting, shown: Sample, tally: &Tally) -> Vec<Candidate> {
    let candidate = |(nth, property): (usize, &Property)| {
        let has = setting.suite.cases().zip(setting.suite.cases_with(nth));
        let has = has.filter(|(case, _)| setting.is_applicable(&case.input, &case.answer));
        let mut failures = vec![(property.holds)(shown.0, shown.1.as_integer())];
        let mut passes = Vec::new();
        for ((case, &has), run) in has.zip(&tally.runs) {
            if run.passed() {
                passes.push(has);
            } else if case.input != *shown.0 {
                failures.push(has);
            }
        }
        failures.contains(&true).then(|| Candidate {
            clause: property.clause.into(),
            is_bound: false,
            order_of: None,
            failures,
            passes,
        })
    };
    let properties = setting.exercise.code.properties.iter().enumerate();
    properties.filter_map(candidate).collect()
}
