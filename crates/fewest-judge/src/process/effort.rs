//! The time that a compiler and its children have taken, leaving out their waits for a core.

use std::{
    collections::HashMap,
    path::Path,
    time::{Duration, Instant},
};

use super::strays;

/// Looking costs a pass over every process, which most builds end before.
const INTERVAL: Duration = Duration::from_secs(2);

/// Milliseconds of CPU time, by process id.
type CpuTimes = HashMap<u32, u64>;

pub struct Effort {
    looked: Instant,
    seen: CpuTimes,
    taken: Duration,
}

impl Effort {
    pub fn new() -> Self {
        Self {
            looked: Instant::now(),
            seen: CpuTimes::new(),
            taken: Duration::ZERO,
        }
    }

    /// What the processes that work in `folder` or are in `group` have taken so far.
    pub fn taken(&mut self, folder: &Path, group: Option<u32>) -> Duration {
        if self.looked.elapsed() >= INTERVAL {
            self.charge(cpu_times(folder, group));
            self.looked = Instant::now();
        }
        self.taken
    }

    /// An interval in which nothing ran at all counts whole, so that a hang ends too.
    fn charge(&mut self, now: CpuTimes) {
        let since = |(id, time): (_, &u64)| time.saturating_sub(*self.seen.get(id).unwrap_or(&0));
        self.taken += match now.iter().map(since).sum() {
            0 => INTERVAL,
            worked => Duration::from_millis(worked),
        };
        self.seen = now;
    }
}

fn cpu_times(folder: &Path, group: Option<u32>) -> CpuTimes {
    strays::working_in(folder, group, |processes| {
        processes
            .into_iter()
            .map(|it| (it.pid().as_u32(), it.accumulated_cpu_time()))
            .collect()
    })
}

#[test]
fn a_build_is_charged_for_its_work_and_for_hanging_but_not_for_a_busy_machine() {
    let mut effort = Effort::new();
    for look in 1..=100 {
        effort.charge([(1, 10), (2, 40 * look)].into());
    }
    assert_eq!(effort.taken, Duration::from_millis(4010));
    effort.charge([(1, 10), (2, 4000)].into());
    assert_eq!(effort.taken, Duration::from_millis(4010) + INTERVAL);
}
