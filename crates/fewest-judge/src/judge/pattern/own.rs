//! The exercise's own properties. Each may search every case again, so which cases have it is
//! worked out once, while the solution is still being run.

use std::thread;

use super::{Sample, choice::Candidate};
use crate::{
    judge::{Judge, tally::Tally},
    property::Property,
    suite::Suite,
};

impl Judge<'_> {
    pub(in crate::judge) fn prepare_pattern(&self) {
        let (suite, properties) = (self.suite, self.exercise.0.code.properties);
        // From the last, so that a check which has to wait for it takes the others meanwhile.
        thread::spawn(move || {
            for (nth, property) in properties.iter().enumerate().rev() {
                cases_with(property, nth, suite);
            }
        });
    }

    /// Their failures are the one that is `shown`, and then the tally's others.
    pub(super) fn own_candidates(&self, shown: Sample, tally: &Tally) -> Vec<Candidate> {
        let candidate = |(nth, property): (usize, &Property)| {
            let has = self
                .suite
                .cases()
                .zip(cases_with(property, nth, self.suite));
            let has = has.filter(|(case, _)| self.is_applicable(&case.answer));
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
                failures,
                passes,
            })
        };
        let properties = self.exercise.0.code.properties.iter().enumerate();
        properties.filter_map(candidate).collect()
    }
}

fn cases_with<'a>(property: &Property, nth: usize, suite: &'a Suite) -> &'a [bool] {
    suite.properties[nth].get_or_init(|| {
        let cases = suite.cases();
        cases
            .map(|case| (property.holds)(&case.input, case.answer.as_integer()))
            .collect()
    })
}
