//! Watches one call from outside, for the time and memory that it takes.
//!
//! The time is CPU time, so a busy machine does not change a verdict.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::TICK;
use crate::limits::MEMORY_BYTES;

/// A process that gets no CPU time for this long is asleep or deadlocked, not just queueing.
const IDLE_TIME: Duration = Duration::from_secs(3);

/// By the clock, a call may take this many times its CPU limit, and [`IDLE_TIME`] more.
const CLOCK_FACTOR: u32 = 20;

/// A call whose memory is still climbing may take this many times its limit, so that endless
/// allocation is reported as that, however slowly the language allocates.
const CLIMBING_FACTOR: u32 = 5;
const CLIMB_BYTES: u64 = 4 << 20;
const CLIMB_TIME: Duration = Duration::from_millis(500);

pub enum Breach {
    Time,
    Memory,
}

pub struct Watchdog {
    limit: Duration,
    memory_bytes: u64,
    started: Instant,
    looked: Instant,
    /// Most calls return within a tick, and are never looked at.
    history: Option<History>,
}

struct History {
    system: System,
    first_cpu: Duration,
    last_cpu: Duration,
    last_active: Instant,
    peak_bytes: u64,
    cpu_at_peak: Option<Duration>,
}

impl Watchdog {
    pub fn new(limit: Duration, memory_bytes: u64) -> Self {
        let now = Instant::now();
        Self {
            limit,
            memory_bytes,
            started: now,
            looked: now,
            history: None,
        }
    }

    pub fn look(&mut self, pid: u32) -> Option<Breach> {
        if self.looked.elapsed() < TICK {
            return None;
        }
        self.looked = Instant::now();
        if self.started.elapsed() > self.limit * CLOCK_FACTOR + IDLE_TIME {
            return Some(Breach::Time);
        }
        let Some(history) = &mut self.history else {
            let mut system = System::new().ok()?;
            let (cpu, bytes) = usage(&mut system, pid)?;
            self.history = Some(History {
                system,
                first_cpu: cpu,
                last_cpu: cpu,
                last_active: self.looked,
                peak_bytes: bytes,
                cpu_at_peak: None,
            });
            return None;
        };
        let (cpu, bytes) = usage(&mut history.system, pid)?;
        if cpu > history.last_cpu {
            (history.last_cpu, history.last_active) = (cpu, self.looked);
        }
        if bytes > history.peak_bytes + CLIMB_BYTES {
            (history.peak_bytes, history.cpu_at_peak) = (bytes, Some(cpu));
        }
        let climbing = history
            .cpu_at_peak
            .is_some_and(|peak| cpu.saturating_sub(peak) < CLIMB_TIME);
        let limit = if climbing {
            self.limit * CLIMBING_FACTOR
        } else {
            self.limit
        };
        let out_of_time = cpu.saturating_sub(history.first_cpu) > limit;

        // A full heap shows first as time spent collecting garbage.
        if bytes > self.memory_bytes || (out_of_time && bytes > MEMORY_BYTES) {
            Some(Breach::Memory)
        } else if out_of_time || history.last_active.elapsed() > IDLE_TIME {
            Some(Breach::Time)
        } else {
            None
        }
    }
}

/// The CPU time and resident bytes of a process that is still there.
fn usage(system: &mut System, pid: u32) -> Option<(Duration, u64)> {
    let pid = Pid::from_u32(pid);
    let wanted = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_cpu()
        .with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
    let process = system.process(pid)?;
    Some((
        Duration::from_millis(process.accumulated_cpu_time()),
        process.memory(),
    ))
}
