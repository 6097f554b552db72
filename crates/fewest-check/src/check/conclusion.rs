//! What the last phase of a check comes to.

use fewest_exercises::{Input, definition::Origin};

use super::names;
use crate::{FailedCase, Report, Submission, Verdict};

/// The fields are those of a [`Report`].
pub struct Conclusion {
    pub verdict: Verdict,
    pub printed: String,
    pub notes: Vec<String>,
    pub passed: usize,
    pub uncounted: usize,
    pub pattern: Option<String>,
    pub second_mistake: Option<&'static str>,
    pub failed_case: Option<FailedCase>,
}

impl Conclusion {
    pub fn new(verdict: Verdict, printed: String, passed: usize) -> Self {
        Self {
            verdict,
            printed,
            notes: Vec::new(),
            passed,
            uncounted: 0,
            pattern: None,
            second_mistake: None,
            failed_case: None,
        }
    }

    pub fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub fn report(mut self, submission: &Submission, cases: usize) -> Report {
        if let Origin::Inferred(inferred) = &submission.exercise.origin {
            let is_drawn = |input: &&Input| {
                let mut examples = submission.exercise.examples().iter();
                examples.all(|example| example.input != **input)
            };
            if self.verdict.is_accepted() {
                self.notes.extend_from_slice(&inferred.remarks);
            } else if self.verdict.input().filter(is_drawn).is_some() && !inferred.unread.is_empty()
            {
                self.notes.push(format!(
                    "The input may break what the page says in other words than the limits below: \"{}\". If it does, \
                     add that to the constraints as a formula, such as `grid[0][1] == 0`, or use --save.",
                    inferred.unread.join("\"; \"")
                ));
            }
        }
        Report {
            findings: Vec::from_iter(names::clue(&submission.file, &self.verdict)),
            mistakes: self
                .verdict
                .mistake()
                .into_iter()
                .chain(self.second_mistake)
                .map(str::to_owned)
                .collect(),
            verdict: self.verdict,
            exercise: submission.exercise.clone(),
            language: submission.file.language,
            printed: self.printed,
            notes: self.notes,
            limits: submission.exercise.assumed_limits(),
            cases,
            passed: self.passed,
            uncounted: self.uncounted,
            pattern: self.pattern,
            failed_case: self.failed_case,
        }
    }
}
