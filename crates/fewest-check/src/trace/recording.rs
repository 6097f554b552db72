//! What the judge asks of a traced call, and what its steps tell.
//!
//! Before the call, a request with flag 2 brings the plan. Its words are the count of steps so far,
//! which is 0; the place of the next step that is wanted, which is 5; the most elements of one
//! collection, or characters of one string; the most values in one variable; the most levels of
//! nesting; and the numbers of the steps that are wanted, in rising order, with -1 after them.
//!
//! Each of those steps sends `event trace [NUMBER, SITE, DEPTH, STARTS_CALL, VALUE, …]`. The others
//! only count. A site is an index, or `[LINE, FUNCTION, [NAME, …]]`. A value is as in a [`Step`],
//! but a map may be `{"": [[KEY, VALUE], …]}`, and `"\u0000"` is nothing to show.

use std::{collections::BTreeSet, ops::ControlFlow, time::Duration};

use fewest_exercises::Input;
use fewest_languages::{Language, instrument::steps::Site};
use serde_json::Value;

use super::{Step, build::Traced};
use crate::{Error, job::Job, program::Outcome};

/// A table with a cell for each position of the largest input, and a few to spare, is whole.
const ELEMENTS: i32 = 500;
const VALUES: i32 = 2000;
const NESTING: i32 = 5;

/// Where the numbers of the steps start in a plan, and how many it has room for.
const FIRST_WANTED: i32 = 5;
const MOST_WANTED: usize = 4090;

/// One call is followed no further than this, whatever it has to tell.
const TIME: Duration = Duration::from_secs(20);
const BYTES: usize = 96 << 20;

/// Steps are read as they come, while the call works on the next. They take many times the memory
/// of their text, so those after this many bytes wait until they are wanted.
const READ_AT_ONCE: usize = 10 << 20;

/// A step as it was sent.
#[derive(Clone)]
pub struct Event {
    pub number: usize,
    pub text: String,
    read: Option<Step>,
}

/// One call.
pub struct Recording {
    pub events: Vec<Event>,
    /// None if it was not followed to its end.
    pub outcome: Option<Outcome>,
    pub printed: String,
}

pub struct Recorder<'a> {
    pub job: &'a Job,
    pub language: Language,
    pub traced: Traced,
    pub input: &'a Input,
    /// How many the file has.
    pub lines: usize,
}

impl Recorder<'_> {
    /// Calls the solution for the `wanted` steps, and stops it at the one with the number `last`.
    pub fn record(
        &mut self,
        wanted: impl IntoIterator<Item = usize>,
        last: usize,
    ) -> Result<Recording, Error> {
        let wanted = BTreeSet::from_iter(wanted.into_iter().chain([last]));
        assert!(wanted.len() <= MOST_WANTED);
        let mut plan = vec![FIRST_WANTED, ELEMENTS, VALUES, NESTING];
        plan.extend(wanted.iter().map(|&number| number as i32).chain([-1]));
        let (job, mut numbers) = (self.job, wanted.into_iter());
        let (deadline, mut events, mut bytes) = (job.now() + TIME, Vec::new(), 0);
        let (sites, language) = (&self.traced.sites, self.language);
        let take = |text: String| {
            // The solution shares the channel, so nothing is taken on trust.
            let number = numbers.next();
            let Some(number) = number.filter(|it| text.starts_with(&format!("[{it},"))) else {
                return ControlFlow::Break(());
            };
            bytes += text.len();
            let read = (bytes <= READ_AT_ONCE)
                .then(|| read(&text, sites, language))
                .flatten();
            events.push(Event { number, text, read });
            match number == last || bytes > BYTES || job.now() > deadline {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let (outcome, printed) = self.traced.program.follow(self.input, &plan, take)?;
        Ok(Recording {
            events,
            outcome,
            printed,
        })
    }

    /// One that cannot be read counts as skipped.
    pub fn steps(&self, events: impl IntoIterator<Item = Event>) -> Vec<Step> {
        let (mut next, mut base) = (0, None);
        let placed = |event: Event| {
            let mut step = (event.read)
                .or_else(|| read(&event.text, &self.traced.sites, self.language))
                .filter(|it| (1..=self.lines).contains(&it.line))?;
            step.skipped = event.number - std::mem::replace(&mut next, event.number + 1);
            // A driver may have been stopped within a call while the file was loading.
            step.depth = step.depth.saturating_sub(*base.get_or_insert(step.depth));
            Some(step)
        };
        events.into_iter().filter_map(placed).collect()
    }
}

fn read(text: &str, sites: &[Site], language: Language) -> Option<Step> {
    let parts: Vec<Value> = serde_json::from_str(text).ok()?;
    let mut parts = parts.into_iter().skip(1);
    let site: Site = match parts.next()? {
        Value::Number(index) => sites.get(index.as_u64()? as usize)?.clone(),
        whole => serde_json::from_value(whole).ok()?,
    };
    let (depth, starts_call) = (parts.next()?.as_u64()? as usize, parts.next()?.as_bool()?);
    let (stepping, mut variables) = (language.stepping(), Vec::new());
    for (name, mut value) in site.names.into_iter().zip(parts) {
        join_maps(&mut value);
        if let Some(stepping) = stepping {
            value = (stepping.read)(value);
        }
        match value {
            Value::Object(fields) if ["this", "self"].contains(&&*name) => {
                let fields = fields.into_iter();
                variables.extend(fields.map(|(field, it)| (format!("{name}.{field}"), it)));
            }
            value if value == "\0" => {}
            value => variables.push((name, value)),
        }
    }
    Some(Step {
        line: site.line,
        function: site.function,
        depth,
        starts_call,
        skipped: 0,
        variables,
    })
}

/// Turns each map that came as pairs into an object.
fn join_maps(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(join_maps),
        Value::Object(entries) => entries.values_mut().for_each(join_maps),
        _ => {}
    }
    let is_pair = |it: &Value| it.as_array().is_some_and(|it| it.len() == 2) || it == "…";
    let wrapper = value.as_object_mut().filter(|it| it.len() == 1);
    let pairs = wrapper.and_then(|it| it.get_mut("")?.as_array_mut());
    if let Some(pairs) = pairs.filter(|pairs| pairs.iter().all(is_pair)) {
        let entry = |mut pair: Value| match pair.as_array_mut().map(Vec::as_mut_slice) {
            Some([Value::String(key), item]) => (std::mem::take(key), item.take()),
            Some([key, item]) => (key.to_string(), item.take()),
            _ => ("…".to_owned(), "…".into()),
        };
        *value = Value::Object(pairs.drain(..).map(entry).collect());
    }
}
