//! Which input to step through after a check.

use fewest_exercises::Input;

use super::steps::Trace;
use crate::{Report, Verdict};

/// The input that best shows what a check found.
#[derive(Clone, Copy, Debug)]
pub struct TraceCase<'a> {
    /// The check's failing case if it is small enough, and otherwise an example.
    pub input: &'a Input,
    verdict: &'a Verdict,
}

impl<'a> TraceCase<'a> {
    /// There is none if the failing case is large, and so is every example.
    pub fn after(report: &'a Report) -> Option<Self> {
        let verdict = &report.verdict;
        let failing = verdict.input().filter(|input| input.is_small());
        let input = failing.or_else(|| report.exercise.example_to_trace())?;
        Some(Self { input, verdict })
    }

    /// Where the input is from, in a few words.
    pub fn origin(&self) -> &'static str {
        match self.verdict.input() {
            Some(failing) if failing.is_small() => "the failing case",
            _ => "an example",
        }
    }

    /// Why its trace does not show the failure that the check found.
    pub fn note(&self, trace: &Trace) -> Option<String> {
        let failing = self.verdict.input()?;
        if !failing.is_small() {
            return Some(format!(
                "The check failed on {}, which is too much to step through, so this is an example.",
                failing.size()
            ));
        }
        let was_wrong = matches!(
            self.verdict,
            Verdict::WrongAnswer { .. } | Verdict::Crashed { .. }
        );
        (was_wrong && trace.passed()).then(|| {
            "The check failed on this input, but this call is right. Look for state that is kept \
             between calls, or a variable that is read before it is set."
                .to_owned()
        })
    }
}
