//! What is kept of a run: all of a short one, and of a long one its start, its end, and the steps
//! round its first wrong distance.
//!
//! To show a step costs far more than to count one. So a first call sends the start, and samples of
//! the rest. Further calls home in on the wrong distance, and a last one sends all that is kept,
//! which is therefore one run even if the calls differ.

use std::collections::BTreeSet;

use super::{
    Step, Trace,
    recording::{Event, Recorder, Recording},
};
use crate::{Error, program::Outcome};

/// What the steps that are kept may come to, as they were sent.
const BYTES: usize = 8 << 20;

/// Between two samples. It is prime, so that they fall on every line of a loop.
const STRIDE: usize = 1021;

/// Between two samples of what is left after the last of those.
const TAIL_STRIDE: usize = 16;

/// A call is followed for no more steps than this.
const FURTHEST: usize = Trace::MAX_STEPS + 2000 * STRIDE;

/// The most samples that are read in a search for the first wrong distance.
const READ_SAMPLES: usize = 400;

/// Each round reads that many samples of the gap before it, so the last finds none left.
const ROUNDS: usize = 4;

/// A loop is looked for in this many of the last steps or samples.
const LAST_STEPS: usize = 200;

pub struct Excerpt {
    pub steps: Vec<Step>,
    /// The last of them is the call's last.
    pub has_the_end: bool,
    /// The lines that it was last going round.
    pub circling: Vec<usize>,
    /// None if the call was not followed to its end.
    pub outcome: Option<Outcome>,
    pub printed: String,
}

/// Gives the first of these steps to show a wrong distance, in a call that had this outcome.
pub type FirstWrong<'a> = &'a dyn Fn(Vec<Step>, &Outcome) -> Option<usize>;

pub fn take(
    recorder: &mut Recorder,
    is_right: &dyn Fn(&Outcome) -> bool,
    first_wrong: FirstWrong,
) -> Result<Excerpt, Error> {
    let samples = (Trace::MAX_STEPS..FURTHEST).step_by(STRIDE);
    let mut kept = recorder.record((0..Trace::MAX_STEPS).chain(samples), FURTHEST)?;
    let bytes: usize = kept.events.iter().map(|event| event.text.len()).sum();
    let is_short = kept.events.len() <= Trace::MAX_STEPS && bytes <= BYTES;
    let has_ended = kept.outcome.as_ref().is_some_and(Outcome::has_ended);
    let circling = match has_ended {
        true => Vec::new(),
        false => circling(recorder, &kept),
    };
    let mut has_the_end = is_short && kept.outcome.is_some();
    if !is_short && has_ended {
        let tail = reached(&kept.events) + 1..reached(&kept.events) + STRIDE;
        let closer = recorder.record(tail.clone().step_by(TAIL_STRIDE), tail.end)?;
        kept.events.extend(closer.events);
        let wrong = match kept.outcome.as_ref().filter(|outcome| !is_right(outcome)) {
            Some(outcome) => home_in(recorder, &kept.events, &|steps| first_wrong(steps, outcome))?,
            None => None,
        };
        let each = room(&kept.events) / if wrong.is_some() { 3 } else { 2 };
        let middle = wrong.map_or(0..0, |at| {
            at.saturating_sub(each / 2)..at + each.div_ceil(2)
        });
        // A call that takes longer this time is given room to end.
        let end = reached(&kept.events).saturating_sub(each)..reached(&kept.events) + STRIDE;
        let wanted = (0..each).chain(middle.clone()).chain(end.clone());
        kept = recorder.record(wanted, end.end)?;
        let last = reached(&kept.events);
        has_the_end = kept.outcome.is_some() && last >= end.start;
        let is_kept = |at: usize| at < each || middle.contains(&at) || at + each > last;
        kept.events.retain(|event| is_kept(event.number));
    } else if !is_short {
        kept.events.truncate(room(&kept.events));
    }
    Ok(Excerpt {
        steps: recorder.steps(&kept.events),
        has_the_end,
        circling,
        outcome: kept.outcome,
        printed: kept.printed,
    })
}

fn reached(events: &[Event]) -> usize {
    events.last().map_or(0, |event| event.number)
}

/// How many steps can be kept, if they are as large as the largest of these.
fn room(events: &[Event]) -> usize {
    let largest = events.iter().map(|event| event.text.len()).max();
    (BYTES / largest.unwrap_or(1)).clamp(3, Trace::MAX_STEPS)
}

/// The number of the first step that shows a wrong distance.
fn home_in(
    recorder: &mut Recorder,
    survey: &[Event],
    first_wrong: &dyn Fn(Vec<Step>) -> Option<usize>,
) -> Result<Option<usize>, Error> {
    let (start, samples) = survey.split_at(Trace::MAX_STEPS.min(survey.len()));
    // Only a table's last values tell a wrong one from a first guess, so the last sample stays.
    let samples = samples
        .iter()
        .rev()
        .step_by(samples.len() / READ_SAMPLES + 1);
    let (known, mut extra) = (Vec::from_iter(start.iter().chain(samples)), Vec::new());
    for _ in 0..ROUNDS {
        let mut events = Vec::from_iter(known.iter().copied().chain(&extra));
        events.sort_by_key(|event| event.number);
        events.dedup_by_key(|event| event.number);
        let steps = recorder.steps(events);
        let skipped = Vec::from_iter(steps.iter().map(|step| step.skipped));
        let Some(index) = first_wrong(steps) else {
            return Ok(None);
        };
        let number = index + skipped[..=index].iter().sum::<usize>();
        let gap = number - skipped[index]..number;
        if gap.is_empty() {
            return Ok(Some(gap.end));
        }
        let closer = gap.clone().step_by(gap.len() / READ_SAMPLES + 1);
        extra.extend(recorder.record(closer, gap.end)?.events);
    }
    Ok(None)
}

fn circling(recorder: &Recorder, survey: &Recording) -> Vec<usize> {
    let events = &survey.events;
    let samples = events.len().saturating_sub(Trace::MAX_STEPS);
    let count = match samples {
        // The steps stopped coming, so one line holds the loop, or the wait.
        0 if survey.outcome.is_some() => 1,
        0..LAST_STEPS => LAST_STEPS,
        _ => samples / 2,
    };
    let last = &events[events.len().saturating_sub(count)..];
    let steps = recorder.steps(last);
    Vec::from_iter(BTreeSet::from_iter(steps.iter().map(|step| step.line)))
}
