//! What is kept of a run: all of a short one, and of a long one its start, its end, and the steps
//! round its first wrong distance.
//!
//! To show a step costs far more than to count one. So a first call sends only the opening, which
//! is all of most runs, and samples of the rest. Further calls home in on the end and on the wrong
//! distance, and a last one sends all that is kept, which is therefore one run even if they differ.

use std::collections::BTreeSet;

use super::{
    Step, Trace,
    recording::{Event, Recorder, Recording},
};
use crate::{Error, program::Outcome};

/// What the steps that are kept may come to, as they were sent.
const BYTES: usize = 8 << 20;

/// The steps that the first call sends without a gap.
const OPENING: usize = 400;

/// Between two samples. Both are prime, so that the samples fall on every line of a loop.
const STRIDE: usize = 1021;
const SHORT_STRIDE: usize = 61;

/// Up to this step, short strides cost less than another call to find the end.
const NEAR: usize = 2 * Trace::MAX_STEPS;

/// A call is followed for no more steps than this.
const FURTHEST: usize = NEAR + 2000 * STRIDE;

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
    let near = (OPENING..NEAR).step_by(SHORT_STRIDE);
    let samples = near.chain((NEAR..FURTHEST).step_by(STRIDE));
    // This one sample tells exactly whether the run is too long to keep whole.
    let wanted = (0..OPENING).chain(samples).chain([Trace::MAX_STEPS]);
    let survey = recorder.record(wanted, FURTHEST)?;
    let has_ended = survey.outcome.as_ref().is_some_and(Outcome::has_ended);
    let is_short = reached(&survey.events) < Trace::MAX_STEPS && size(&survey.events) <= BYTES;
    let mut circling = match has_ended {
        true => Vec::new(),
        false => last_lines(recorder, &survey.events),
    };
    let (kept, has_the_end) = if is_short {
        let mut whole = match survey.events.len() < OPENING {
            true => survey,
            false => recorder.record(0..Trace::MAX_STEPS, Trace::MAX_STEPS)?,
        };
        whole.events.truncate(Trace::MAX_STEPS);
        let has_the_end = whole.outcome.is_some();
        (whole, has_the_end)
    } else if has_ended {
        parts(recorder, survey, is_right, first_wrong)?
    } else {
        let room = room(&survey.events);
        let events = recorder.record(0..room, room - 1)?.events;
        (Recording { events, ..survey }, false)
    };
    let steps = recorder.steps(kept.events);
    // The steps stopped coming, so one line holds the loop, or the wait.
    if has_the_end && !has_ended {
        circling = Vec::from_iter(steps.last().map(|step| step.line));
    }
    Ok(Excerpt {
        steps,
        has_the_end,
        circling,
        outcome: kept.outcome,
        printed: kept.printed,
    })
}

/// The parts that matter of a long run that ends, and whether they do hold its end.
fn parts(
    recorder: &mut Recorder,
    survey: Recording,
    is_right: &dyn Fn(&Outcome) -> bool,
    first_wrong: FirstWrong,
) -> Result<(Recording, bool), Error> {
    let mut known = survey.events;
    if reached(&known) >= NEAR {
        let tail = reached(&known) + SHORT_STRIDE..reached(&known) + STRIDE;
        let closer = recorder.record(tail.clone().step_by(SHORT_STRIDE), tail.end)?;
        known.extend(closer.events);
    }
    let wrong = match survey.outcome.filter(|outcome| !is_right(outcome)) {
        Some(outcome) => home_in(recorder, &known, &|steps| first_wrong(steps, &outcome))?,
        None => None,
    };
    let each = room(&known) / if wrong.is_some() { 3 } else { 2 };
    let middle = wrong.map_or(0..0, |at| {
        at.saturating_sub(each / 2)..at + each.div_ceil(2)
    });
    // A call that takes longer this time is given room to end.
    let end = reached(&known).saturating_sub(each)..reached(&known) + STRIDE;
    drop(known);
    let wanted = (0..each).chain(middle.clone()).chain(end.clone());
    let mut kept = recorder.record(wanted, end.end)?;
    let last = reached(&kept.events);
    let is_kept = |at: usize| at < each || middle.contains(&at) || at + each > last;
    kept.events.retain(|event| is_kept(event.number));
    let has_the_end = kept.outcome.is_some() && last >= end.start;
    Ok((kept, has_the_end))
}

fn reached(events: &[Event]) -> usize {
    events.last().map_or(0, |event| event.number)
}

/// What all the steps up to the last of these come to, if each is as large as the next that was sent.
fn size(events: &[Event]) -> usize {
    let mut next = 0;
    let share = |event: &Event| {
        let steps = event.number + 1 - std::mem::replace(&mut next, event.number + 1);
        steps.saturating_mul(event.text.len())
    };
    events.iter().map(share).fold(0, usize::saturating_add)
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
    let (start, samples) = survey.split_at(survey.partition_point(|event| event.number < NEAR));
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
        let steps = recorder.steps(events.into_iter().cloned());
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

/// The lines that a run was on in the later half of its samples, or in its last steps.
fn last_lines(recorder: &Recorder, survey: &[Event]) -> Vec<usize> {
    let count = LAST_STEPS.max(survey.len().saturating_sub(OPENING) / 2);
    let last = &survey[survey.len().saturating_sub(count)..];
    let steps = recorder.steps(last.iter().cloned());
    Vec::from_iter(BTreeSet::from_iter(steps.iter().map(|step| step.line)))
}
