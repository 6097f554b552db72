//! The sentences about a report, which every front end shows as they are.

use fewest::Rules;
use fewest_exercises::{
    Input, Type,
    text::{counted, duration, grouped},
};

use crate::{Report, Timing, Verdict};

/// In one line, a longer argument is told by its size.
const LONGEST_ARGUMENT: usize = 40;

impl Report {
    /// The cases passed and the [`pattern`](Self::pattern) as a sentence, such as "Right on 5,539
    /// of 8,645 cases; every failure has no route." A count that was cut short is out of the
    /// cases that were tried. There is none where the verdict ended the count.
    pub fn score(&self) -> Option<String> {
        let cases = counted(self.cases - self.uncounted, "case");
        match self.verdict {
            Verdict::Accepted { .. } => Some(format!("All {cases} passed.")),
            Verdict::WrongAnswer { .. } | Verdict::Crashed { input: Some(_), .. } => {
                let passed = grouped(self.passed);
                let tried = if self.uncounted > 0 { " tried" } else { "" };
                let clause = self.pattern.as_ref().map(|clause| format!("; {clause}"));
                Some(format!(
                    "Right on {passed} of {cases}{tried}{}.",
                    clause.unwrap_or_default()
                ))
            }
            _ => None,
        }
    }

    /// Where the input came from, such as "shrunk from 40 elements".
    pub fn origin(&self) -> Option<String> {
        match &self.verdict {
            Verdict::WrongAnswer { shrunk_from, .. } => {
                Some(format!("shrunk from {}", shrunk_from.as_ref()?))
            }
            _ => None,
        }
    }

    /// An accepted solution's seconds on the largest cases, and the model's if the exercise has
    /// one in this language.
    pub fn race(&self) -> Option<(f64, Option<f64>)> {
        let Verdict::Accepted {
            seconds,
            model_seconds,
        } = self.verdict
        else {
            return None;
        };
        let model = self.language.source(&self.exercise, "model");
        Some((seconds, model.map(|_| model_seconds)))
    }

    /// The size of a timed input, such as "2,500 elements".
    pub fn size_of(&self, timing: &Timing) -> String {
        let noun = match (
            self.exercise.puzzle_rules(),
            self.exercise.parameters().next(),
        ) {
            (Some(Rules::Chutes(_)), _) => "tile",
            (_, Some((_, Type::String))) => "character",
            _ => "element",
        };
        counted(timing.positions, noun)
    }

    /// The evidence on one line, for a table of many files. A count that was cut short comes
    /// first, lest it be taken for a mark.
    pub fn one_line(&self) -> String {
        match self.uncounted {
            0 => self.evidence(),
            left => format!(
                "count cut short, {} not run; {}",
                grouped(left),
                self.evidence()
            ),
        }
    }

    /// [`one_line`](Self::one_line), with no word of the count.
    pub fn evidence(&self) -> String {
        let shown = |argument: &Input| match argument.to_string() {
            long if long.len() > LONGEST_ARGUMENT => argument.size(),
            short => short,
        };
        let on =
            |input: &Input| Vec::from_iter(input.arguments().into_iter().map(shown)).join(" and ");
        let evidence = match &self.verdict {
            Verdict::Accepted { seconds, .. } => {
                format!("the largest cases took {}", duration(*seconds))
            }
            Verdict::CompileError { cause, .. } => cause.clone(),
            Verdict::WrongAnswer { input, .. } => {
                format!("{}, on {}", self.verdict.summary(), on(input))
            }
            Verdict::TooSlow {
                never_ends: true,
                input: Some(input),
                ..
            } => format!("never ends on {}", on(input)),
            other => other.summary(),
        };
        let place = self.verdict.line().map(|line| format!("line {line}: "));
        let evidence = evidence.lines().next().map(|line| line.trim().to_owned());
        let is_confined = self.verdict.summary().contains(CONFINED);
        let cause = is_confined.then(|| " (it is confined, which may be the cause)".to_owned());
        [place, evidence, cause].into_iter().flatten().collect()
    }
}

pub(crate) const CONFINED: &str = "This code is confined, which may be the cause.";

impl Timing {
    /// Such as "381 ms", or "2.0 s, and stopped".
    pub fn time(&self) -> String {
        let stopped = if self.finished { "" } else { ", and stopped" };
        duration(self.seconds) + stopped
    }
}
