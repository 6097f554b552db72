//! A puzzle and its trace, as the player takes them.

use fewest::{AnyPuzzle, Method, Route, trace};
use serde::Serialize;

use super::{event::Event, labels, refusal::Cause, rewritten::Rewritten, subject::Subject};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Scene {
    subject: Subject,
    /// The rules in force, in words.
    pub(super) rules: String,
    /// How many cases the input held.
    cases: usize,
    pub(super) method: &'static str,
    pub(super) methods: Vec<Choice>,
    shapes: Vec<Choice>,
    code: Vec<String>,
    pub(super) steps: Vec<Step>,
    /// The fewest moves, or null where the goal cannot be reached.
    #[cfg_attr(test, ts(optional = false))]
    moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rewritten: Option<Rewritten>,
    /// Why the method is not the one that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) remark: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choice {
    pub(super) name: &'static str,
    title: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Step {
    #[serde(flatten)]
    event: Event,
    /// Its line of the pseudocode, from 0.
    line: usize,
    /// The sentence that tells it.
    say: String,
}

impl Scene {
    pub(super) fn new(puzzle: &AnyPuzzle, method: Method, cases: usize) -> Result<Self, Cause> {
        let trace = trace::record(puzzle, method)?;
        let kind = puzzle.rules().kind();
        let steps = trace.entries().iter().filter_map(|entry| {
            Some(Step {
                event: Event::of(entry.step())?,
                line: entry.line(),
                say: entry.sentence().to_owned(),
            })
        });
        let methods = trace::methods(kind).map(|method| Choice {
            name: method.name(),
            title: labels::of_method(method),
        });
        let shapes = kind.shapes().iter().map(|shape| Choice {
            name: shape.name(),
            title: shape.about(),
        });
        Ok(Self {
            subject: Subject::of(puzzle)?,
            rules: trace.summary().to_owned(),
            cases,
            method: method.name(),
            methods: methods.collect(),
            shapes: shapes.collect(),
            code: trace.pseudocode().to_vec(),
            steps: steps.collect(),
            moves: trace.route().map(Route::moves),
            rewritten: None,
            remark: None,
        })
    }
}
