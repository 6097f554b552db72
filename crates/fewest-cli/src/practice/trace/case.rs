//! Which input to step through.

use fewest_judge::{Answer, Exercise, Input, Report, Trace, Verdict};

use crate::{failure::Failure, practice::own_input};

pub struct Case {
    pub input: Input,
    reason: Reason,
}

enum Reason {
    Given,
    /// It got a wrong answer, or a crash.
    Wrong,
    /// It was stopped at a limit.
    Stopped,
    /// The check has no failing input.
    Example,
    /// An example stands in for a failing input of this size.
    TooLarge(String),
}

impl Case {
    pub fn given(exercise: &Exercise, text: &str) -> Result<Self, Failure> {
        let inputs = own_input::cases(exercise, text)?;
        let [input] = <[Input; 1]>::try_from(inputs).map_err(|all| {
            Failure::refused(format_args!(
                "the input holds {} cases, and a trace takes one",
                all.len()
            ))
        })?;
        let reason = Reason::Given;
        Ok(Self { input, reason })
    }

    /// The check's failing case if it is small enough, and otherwise an example.
    pub fn after(report: &Report) -> Result<Self, Failure> {
        let (input, reason) = match (report.verdict.input(), &report.verdict) {
            (None, _) => (example(&report.exercise)?, Reason::Example),
            (Some(large), _) if large.positions() > Trace::MAX_POSITIONS => {
                (example(&report.exercise)?, Reason::TooLarge(large.size()))
            }
            (Some(input), Verdict::WrongAnswer { .. } | Verdict::Crashed { .. }) => {
                (input.clone(), Reason::Wrong)
            }
            (Some(input), _) => (input.clone(), Reason::Stopped),
        };
        Ok(Self { input, reason })
    }

    pub fn origin(&self) -> &'static str {
        match self.reason {
            Reason::Given => "your input",
            Reason::Wrong | Reason::Stopped => "the failing case",
            Reason::Example | Reason::TooLarge(_) => "an example",
        }
    }

    /// Why the trace does not show the failure that the check found.
    pub fn note(&self, trace: &Trace) -> Option<String> {
        match &self.reason {
            Reason::TooLarge(size) => Some(format!(
                "The check failed on {size}, which is too much to step through, so this is an example."
            )),
            Reason::Wrong if trace.passed() => Some(
                "The check failed on this input, but this call is right. Look for state that is \
                 kept between calls, or a variable that is read before it is set."
                    .to_owned(),
            ),
            _ => None,
        }
    }
}

/// One with a route comes first, since some entry points are given no other.
fn example(exercise: &Exercise) -> Result<Input, Failure> {
    let examples = exercise.examples().iter();
    let small = examples.filter(|it| it.input.positions() <= Trace::MAX_POSITIONS);
    let first = small.min_by_key(|it| it.expected == Answer::Integer(-1));
    first.map(|it| it.input.clone()).ok_or_else(|| {
        Failure::refused("this exercise has no small example; give an input after the file")
    })
}
