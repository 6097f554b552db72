//! A traced call of someone's code, as the stepper takes it.
//!
//! Most of a step is the same as the one before it. So each value and overlay is sent once, and a
//! step lists the places of its own.

mod ground;

use std::hash::Hash;

use fewest_judge::{Departure, EndingInWords, Exercise, Language, Overlay, Trace};
use indexmap::IndexSet;
use serde::Serialize;

use self::ground::Ground;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Recording {
    /// What the overlays are drawn on, unless the input has no picture.
    ground: Option<Ground>,
    steps: Vec<CodeStep>,
    variables: Vec<Variable>,
    overlays: Vec<Overlay>,
    departure: Option<Departure>,
    ending: EndingInWords,
    printed: String,
    notes: Vec<String>,
}

/// The state just before a line runs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct CodeStep {
    line: usize,
    function: String,
    depth: usize,
    starts_call: bool,
    /// How many steps are left out just before it.
    skipped: usize,
    /// Places in the recording's `variables`.
    variables: Vec<usize>,
    /// Places in the recording's `overlays`.
    overlays: Vec<usize>,
}

/// The value crosses as text, since the page would round a long integer.
#[derive(PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Variable {
    name: String,
    value: String,
}

impl Recording {
    pub(crate) fn new(exercise: &Exercise, language: Language, trace: &Trace) -> Self {
        let reading = trace.reading(exercise);
        let (mut variables, mut overlays) = (IndexSet::new(), IndexSet::new());
        let ground = Ground::of(exercise, &trace.input, &reading);
        let mut frames = reading.frames.into_iter();
        let steps = trace.steps.iter().map(|step| CodeStep {
            line: step.line,
            function: step.function.clone(),
            depth: step.depth,
            starts_call: step.starts_call,
            skipped: step.skipped,
            variables: places(
                &mut variables,
                step.variables.iter().map(|(name, value)| Variable {
                    name: name.clone(),
                    value: language.spell(value),
                }),
            ),
            overlays: places(&mut overlays, frames.next().unwrap_or_default()),
        });
        let steps = steps.collect();
        Self {
            ground,
            steps,
            variables: variables.into_iter().collect(),
            overlays: overlays.into_iter().collect(),
            departure: reading.departure,
            ending: trace.ending_in_words(),
            printed: trace.printed.clone(),
            notes: trace.notes.clone(),
        }
    }
}

/// The place of each item in the pool, at whose end a new one goes.
fn places<Item: Eq + Hash>(
    pool: &mut IndexSet<Item>,
    items: impl IntoIterator<Item = Item>,
) -> Vec<usize> {
    items
        .into_iter()
        .map(|item| pool.insert_full(item).0)
        .collect()
}
