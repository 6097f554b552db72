//! A trace, as a caller gets it.

use fewest_exercises::{Answer, Input, limits::SMALL_POSITIONS};
use serde::{Serialize, Serializer};
use serde_json::Value;

/// One call of a solution, line by line.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// The arguments.
    pub input: Input,
    /// The right answer.
    pub expected: Answer,
    /// The steps in order. Of a long run only some are kept, and a note says which.
    pub steps: Vec<Step>,
    /// How the call ended.
    pub ending: Ending,
    /// What the file's top level printed, and then the call. The middle of a long output is left out.
    pub printed: String,
    /// Further remarks, each a sentence of plain text.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(crate) is_right: bool,
    /// The call did not run on after the last of the steps.
    #[serde(skip)]
    pub(crate) has_the_end: bool,
}

impl Trace {
    /// The most [positions](Input::positions) that a traced input may have.
    pub const MAX_POSITIONS: usize = SMALL_POSITIONS;

    /// The most steps that are kept.
    pub const MAX_STEPS: usize = 2000;

    /// Whether the call returned a right answer.
    pub fn passed(&self) -> bool {
        self.is_right
    }
}

/// The state just before one of the solution's own lines runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The line that is about to run, from 1.
    pub line: usize,
    /// The function that it is in, without its class. One with no name is `<lambda>`.
    pub function: String,
    /// How many of the solution's own calls are waiting for this one: 0 in the entry point.
    pub depth: usize,
    /// Whether it is the first step of its call, which the depth does not tell where one call
    /// follows another.
    pub starts_call: bool,
    /// How many steps of a long run are left out just before this one. It is not serialised if 0.
    #[serde(skip_serializing_if = "is_zero")]
    pub skipped: usize,
    /// The variables in scope, then the fields as `self.name` or `this.name`, then the file's
    /// globals. They serialise as an object, in this order.
    ///
    /// Integers, booleans, strings and null are themselves. Every list, queue, stack, tuple and set
    /// is an array, and a map or a struct is an object. Anything else is a short string. A
    /// collection that was cut short ends in the element or key `…`.
    #[serde(serialize_with = "as_object")]
    pub variables: Vec<(String, Value)>,
}

impl Step {
    /// The value of the variable with this name, if it is in scope.
    pub fn variable(&self, name: &str) -> Option<&Value> {
        let found = self.variables.iter().find(|(own, _)| own == name);
        found.map(|(_, value)| value)
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

fn as_object<S: Serializer>(variables: &[(String, Value)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(variables.iter().map(|(name, value)| (name, value)))
}

/// How a traced call ended. It serialises as an object with one key, such as `{"returned": 3}`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// It returned this, right or wrong.
    Returned(Answer),
    /// It raised an error, was killed by a signal, or exited.
    #[non_exhaustive]
    Crashed {
        /// The error, with its place in the solution's file.
        message: String,
        /// The line of that file, from 1, where it is known.
        line: Option<usize>,
    },
    /// It ran out of time or memory.
    #[non_exhaustive]
    Stopped {
        /// Which limit was passed, as a sentence.
        reason: String,
        /// The lines that it was going round, in rising order.
        circling: Vec<usize>,
    },
    /// The file does not compile, or has no entry point, so there are no steps.
    #[non_exhaustive]
    CompileError {
        /// The compiler's words.
        message: String,
        /// The line of the first error, from 1.
        line: Option<usize>,
    },
}
