//! What a tracer tells the judge, and the caps that it keeps to.
//!
//! A tracer finds its caps in `trace-limits.txt`, as numbers in this order: steps, bytes and
//! milliseconds for the whole trace; elements of one collection, or characters of one string;
//! values in one variable; levels of nesting; milliseconds to wait after a cap; and lines to sample.
//!
//! It sends each of these as `event trace JSON`, beside the harness's usual replies:
//!
//! | When | JSON |
//! |---|---|
//! | Before each line | `{"step": [LINE, FUNCTION, DEPTH, STARTS_CALL, [[NAME, VALUE], …]]}` |
//! | In place of the first step past a cap. The call then runs on | `"capped"` |
//! | If the call outlasts the wait | `{"circling": [LINE, …]}`, the lines that it ran next |

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
    time::Duration,
};

use serde::Deserialize;
use serde_json::Value;

use super::{Step, Trace};
use crate::job::Job;

const BYTES: usize = 8 << 20;
const TIME: Duration = Duration::from_secs(20);
/// A table with a cell for each position of the largest input, and a few to spare, is whole.
const ELEMENTS: usize = 500;
const VALUES: usize = 2000;
const NESTING: usize = 5;
/// Long enough for a call to leave its set-up behind and reach the loop that it never leaves.
const WAIT: Duration = Duration::from_millis(300);
const SAMPLED_LINES: usize = 1000;

/// Without a sample, the circle is looked for in this many of the last steps.
const LAST_STEPS: usize = 200;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Step(usize, String, usize, bool, Vec<(String, Value)>),
    Capped,
    Circling(BTreeSet<usize>),
}

pub struct Recording {
    pub steps: Vec<Step>,
    pub is_capped: bool,
    sample: Option<BTreeSet<usize>>,
    lines: usize,
    bytes: usize,
    job: Job,
    deadline: Duration,
}

impl Recording {
    pub fn new(job: &Job, code: &str) -> Self {
        Self {
            steps: Vec::new(),
            is_capped: false,
            sample: None,
            lines: code.lines().count(),
            bytes: 0,
            job: job.clone(),
            deadline: job.now() + 3 * TIME,
        }
    }

    /// As a tracer reads them.
    pub fn caps() -> String {
        let (steps, time, wait) = (Trace::MAX_STEPS, TIME.as_millis(), WAIT.as_millis());
        format!("{steps} {BYTES} {time} {ELEMENTS} {VALUES} {NESTING} {wait} {SAMPLED_LINES}")
    }

    /// Takes in one event, and breaks once the traced process has no more to give.
    pub fn take(&mut self, event: &str) -> ControlFlow<()> {
        self.bytes += event.len();
        match serde_json::from_str(event) {
            // The solution shares the tracer's channel, so the caps are not left to it alone.
            _ if self.bytes > 2 * BYTES || self.job.now() > self.deadline => {}
            Ok(Event::Step(line, function, depth, starts_call, mut variables))
                if self.steps.len() < Trace::MAX_STEPS =>
            {
                // The first of a name is the innermost.
                let mut names = BTreeSet::new();
                variables.retain(|(name, _)| names.insert(name.clone()));
                self.steps.extend(self.has(line).then_some(Step {
                    line,
                    function,
                    depth,
                    starts_call,
                    skipped: 0,
                    variables,
                }));
                return ControlFlow::Continue(());
            }
            Ok(Event::Capped) => {
                self.is_capped = true;
                return ControlFlow::Continue(());
            }
            Ok(Event::Circling(lines)) => self.sample = Some(lines),
            Ok(Event::Step(..)) | Err(_) => {}
        }
        self.is_capped = true;
        ControlFlow::Break(())
    }

    fn has(&self, line: usize) -> bool {
        (1..=self.lines).contains(&line)
    }

    /// The lines of a call that never ended.
    pub fn circling(&self) -> Vec<usize> {
        if let Some(sample) = &self.sample {
            let lines = sample.iter().copied();
            return lines.filter(|&line| self.has(line)).collect();
        }
        if !self.is_capped {
            // The steps stopped coming, so one line holds the loop, or the wait.
            return self.last_line().into_iter().collect();
        }
        let mut visits = BTreeMap::<_, usize>::new();
        for step in self.steps.iter().rev().take(LAST_STEPS) {
            *visits.entry(step.line).or_default() += 1;
        }
        visits.retain(|_, &mut count| count > 1);
        visits.into_keys().collect()
    }

    /// The line on which the call ended, if the steps reach that far.
    pub fn last_line(&self) -> Option<usize> {
        let last = self.steps.last().filter(|_| !self.is_capped);
        last.map(|step| step.line)
    }
}
