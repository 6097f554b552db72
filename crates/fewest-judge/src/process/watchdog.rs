//! Watches a process from outside: its memory all along, and the time of each call.
//!
//! The time is CPU time, so a busy machine does not change a verdict.

use std::{
    io,
    time::{Duration, Instant},
};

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
    system: System,
    memory_bytes: u64,
    looked: Instant,
    limit: Duration,
    started: Instant,
    /// What has been seen of the current call. Most return before they are looked at.
    call: Option<Call>,
}

struct Call {
    first_cpu: Duration,
    last_cpu: Duration,
    last_active: Instant,
    peak_bytes: u64,
    cpu_at_peak: Option<Duration>,
}

impl Watchdog {
    pub fn new(memory_bytes: u64) -> io::Result<Self> {
        let system = System::new().map_err(|error| io::Error::other(error.to_string()))?;
        let now = Instant::now();
        Ok(Self {
            system,
            memory_bytes,
            looked: now,
            limit: Duration::ZERO,
            started: now,
            call: None,
        })
    }

    pub fn start_call(&mut self, limit: Duration) {
        (self.limit, self.started, self.call) = (limit, Instant::now(), None);
    }

    /// Costs nothing until a tick has passed since the last look.
    pub fn look(&mut self, pid: u32) -> Option<Breach> {
        if self.looked.elapsed() < TICK {
            return None;
        }
        self.looked = Instant::now();
        if self.started.elapsed() > self.limit * CLOCK_FACTOR + IDLE_TIME {
            return Some(Breach::Time);
        }
        let (cpu, bytes) = self.usage(pid)?;
        let call = self.call.get_or_insert(Call {
            first_cpu: cpu,
            last_cpu: cpu,
            last_active: self.looked,
            peak_bytes: bytes,
            cpu_at_peak: None,
        });
        if cpu > call.last_cpu {
            (call.last_cpu, call.last_active) = (cpu, self.looked);
        }
        if bytes > call.peak_bytes + CLIMB_BYTES {
            (call.peak_bytes, call.cpu_at_peak) = (bytes, Some(cpu));
        }
        let climbing = call
            .cpu_at_peak
            .is_some_and(|peak| cpu.saturating_sub(peak) < CLIMB_TIME);
        let limit = self.limit * if climbing { CLIMBING_FACTOR } else { 1 };
        let out_of_time = cpu.saturating_sub(call.first_cpu) > limit;

        // A full heap shows first as time spent collecting garbage.
        if bytes > self.memory_bytes || (out_of_time && bytes > MEMORY_BYTES) {
            Some(Breach::Memory)
        } else if out_of_time || call.last_active.elapsed() > IDLE_TIME {
            Some(Breach::Time)
        } else {
            None
        }
    }

    /// The CPU time and resident bytes of a process that is still there.
    fn usage(&mut self, pid: u32) -> Option<(Duration, u64)> {
        let pid = Pid::from_u32(pid);
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_cpu()
            .with_memory();
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
        let process = self.system.process(pid)?;
        Some((
            Duration::from_millis(process.accumulated_cpu_time()),
            process.memory(),
        ))
    }
}
