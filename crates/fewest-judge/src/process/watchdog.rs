//! Watches a process from outside: its memory, the CPU time of each call, and its sleep.
//!
//! Time by the clock decides nothing here unless it is extreme, so a busy machine does not change
//! a verdict.

use std::{
    env, io,
    process::Command,
    time::{Duration, Instant},
};

use fewest_exercises::limits::{MEMORY_BYTES, SLEEP_TIME};
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::TICK;

/// On Windows, a look at one process costs a list of them all.
const LOOK_INTERVAL: Duration = TICK.saturating_mul(if cfg!(windows) { 5 } else { 1 });

/// A process that gets no CPU time for this long is waiting, whatever the system calls its state.
const IDLE_TIME: Duration = Duration::from_secs(10);

/// By the clock, a call may take this many times its CPU limit, and [`IDLE_TIME`] more.
const CLOCK_FACTOR: u32 = 20;

/// A call whose memory is still climbing may take this many times its limit, so that endless
/// allocation is reported as that, however slowly the language allocates.
const CLIMBING_FACTOR: u32 = 5;
const CLIMB_BYTES: u64 = 4 << 20;
const CLIMB_TIME: Duration = Duration::from_millis(500);

/// What the system says of a process's CPU time may be behind by this much.
const CPU_CLOCK_LAG: Duration = Duration::from_millis(32);

pub enum Breach {
    Time,
    Memory,
    Sleep,
}

pub struct Watchdog {
    system: System,
    memory_bytes: u64,
    started: Instant,
    looked: Instant,
    last_cpu: Duration,
    /// No more than the CPU time that it had taken when it last had nothing to do.
    cpu_before_work: Duration,
    /// The time that the last look stands for, if it found every thread asleep.
    dozing: Option<Duration>,
    slept: Duration,
    limit: Duration,
    /// What has been seen of the current call. Most return before they are looked at.
    call: Option<Call>,
}

struct Call {
    first_cpu: Duration,
    watched: Duration,
    idle: Duration,
    peak_bytes: u64,
    cpu_at_peak: Option<Duration>,
}

impl Call {
    fn new(cpu: Duration, bytes: u64) -> Self {
        Self {
            first_cpu: cpu,
            watched: Duration::ZERO,
            idle: Duration::ZERO,
            peak_bytes: bytes,
            cpu_at_peak: None,
        }
    }

    /// Takes in a look, and says what is to blame if the call is out of CPU time.
    fn overrun(&mut self, cpu: Duration, bytes: u64, limit: Duration) -> Option<Breach> {
        if bytes > self.peak_bytes + CLIMB_BYTES {
            (self.peak_bytes, self.cpu_at_peak) = (bytes, Some(cpu));
        }
        let climbing = self
            .cpu_at_peak
            .is_some_and(|peak| cpu.saturating_sub(peak) < CLIMB_TIME);
        let limit = limit * if climbing { CLIMBING_FACTOR } else { 1 };
        // A full heap shows first as time spent collecting garbage. It is the peak that tells,
        // since a process that is dying of it has given its memory back.
        let cause = if self.peak_bytes > MEMORY_BYTES {
            Breach::Memory
        } else {
            Breach::Time
        };
        (cpu.saturating_sub(self.first_cpu) > limit).then_some(cause)
    }
}

impl Watchdog {
    pub fn new(memory_bytes: u64) -> io::Result<Self> {
        Ok(Self {
            system: System::new().map_err(|error| io::Error::other(error.to_string()))?,
            memory_bytes,
            started: Instant::now(),
            looked: Instant::now(),
            last_cpu: Duration::ZERO,
            cpu_before_work: Duration::ZERO,
            dozing: None,
            slept: Duration::ZERO,
            limit: Duration::ZERO,
            call: None,
        })
    }

    pub fn start_call(&mut self, limit: Duration) {
        (self.limit, self.call, self.dozing) = (limit, None, None);
    }

    /// The process was idle, and is given work.
    pub fn start_work(&mut self) {
        self.cpu_before_work = self.last_cpu;
    }

    /// The time that a harness gives for a call, but no more than its process can have worked.
    /// A harness with no fine CPU clock gives elapsed time, which a busy machine stretches.
    pub fn at_most_worked(&mut self, pid: u32, time: Duration) -> Duration {
        let usage = (time > CPU_CLOCK_LAG).then(|| self.usage(pid)).flatten();
        usage.map_or(time, |(cpu, _)| {
            time.min(cpu.saturating_sub(self.cpu_before_work) + CPU_CLOCK_LAG)
        })
    }

    /// Costs nothing until it is time for another look.
    pub fn look(&mut self, pid: u32) -> Option<Breach> {
        self.dozing = None;
        if self.looked.elapsed() < LOOK_INTERVAL {
            return None;
        }
        // Time in which the judge itself was held up, by Ctrl-Z or a closed lid, is not counted.
        let interval = self.looked.elapsed().min(LOOK_INTERVAL * 3);
        self.looked = Instant::now();
        let (cpu, bytes) = self.usage(pid).unwrap_or((self.last_cpu, 0));
        let worked = std::mem::replace(&mut self.last_cpu, cpu) < cpu;
        self.dozing = (!worked && self.is_asleep(pid)).then_some(interval);

        let call = self.call.get_or_insert(Call::new(cpu, bytes));
        call.watched += interval;
        call.idle = if worked {
            Duration::ZERO
        } else {
            call.idle + interval
        };
        let overslept = self.slept > SLEEP_TIME || call.idle > IDLE_TIME;
        let overrun = call.overrun(cpu, bytes, self.limit);

        if bytes > self.memory_bytes {
            Some(Breach::Memory)
        } else if overrun.is_some() {
            overrun
        } else if call.watched > self.limit * CLOCK_FACTOR + IDLE_TIME {
            Some(Breach::Time)
        } else if overslept {
            Some(Breach::Sleep)
        } else {
            None
        }
    }

    /// Whether the last look found the process asleep. It may only have been waiting for the judge.
    pub fn saw_sleep(&self) -> bool {
        self.dozing.is_some()
    }

    /// Counts that sleep against it. Sampling in this way adds up sleeps of any length.
    pub fn charge_sleep(&mut self) {
        self.slept += self.dozing.take().unwrap_or_default();
    }

    pub fn forgive_sleep(&mut self) {
        self.slept = Duration::ZERO;
    }

    /// The CPU time and resident bytes of a process that is still there.
    fn usage(&mut self, pid: u32) -> Option<(Duration, u64)> {
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_cpu()
            .with_memory();
        let age = self.started.elapsed();
        let process = self.refreshed(Pid::from_u32(pid), wanted)?;
        let cpu = Duration::from_millis(process.accumulated_cpu_time());
        // Asked for another process's time, Wine gives the asker's own, so the clock stands in.
        let is_wine = cfg!(windows) && env::var_os("WINEHOMEDIR").is_some();
        Some((if is_wine { age } else { cpu }, process.memory()))
    }

    /// A thread that waits for a core or for the disk is not asleep.
    fn is_asleep(&mut self, pid: u32) -> bool {
        if cfg!(target_os = "macos") {
            return ps_shows_asleep(pid);
        }
        let pid = Pid::from_u32(pid);
        let sleeps = |thread: &sysinfo::Process| {
            matches!(thread.status(), ProcessStatus::Sleep | ProcessStatus::Idle)
        };
        if !self.system.process(pid).is_some_and(sleeps) {
            return false;
        }
        let threads = self.refreshed(pid, ProcessRefreshKind::nothing().with_tasks());
        let threads = threads
            .and_then(|process| process.tasks().cloned())
            .unwrap_or_default();
        let state = ProcessRefreshKind::nothing().without_tasks();
        threads
            .into_iter()
            .all(|thread| self.refreshed(thread, state).is_none_or(sleeps))
    }

    fn refreshed(&mut self, pid: Pid, wanted: ProcessRefreshKind) -> Option<&sysinfo::Process> {
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
        self.system.process(pid)
    }
}

/// On macOS `sysinfo` calls every process running. There `ps` gives the state of the busiest thread.
fn ps_shows_asleep(pid: u32) -> bool {
    let shown = Command::new("/bin/ps")
        .args(["-o", "state=", "-p", &pid.to_string()])
        .output();
    shown.is_ok_and(|shown| matches!(shown.stdout.trim_ascii_start(), [b'S' | b'I', ..]))
}

#[cfg(unix)]
#[test]
fn ps_tells_a_sleeping_process_from_a_busy_one() {
    let start = |script| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).spawn().unwrap()
    };
    let mut both = ["exec sleep 600", "while :; do :; done"].map(start);
    let [idle, busy] = both.each_ref().map(std::process::Child::id);
    let is_told = (0..2000).any(|_| ps_shows_asleep(idle) && !ps_shows_asleep(busy));
    for child in &mut both {
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert!(is_told);
}

#[test]
fn a_call_that_filled_its_heap_is_out_of_memory_even_as_it_gives_it_back() {
    let seconds = Duration::from_secs;
    let end_after = |peak| {
        let mut call = Call::new(seconds(0), 0);
        assert!(call.overrun(seconds(1), peak, seconds(2)).is_none());
        call.overrun(seconds(3), 0, seconds(2))
    };
    assert!(matches!(end_after(MEMORY_BYTES + 1), Some(Breach::Memory)));
    assert!(matches!(end_after(MEMORY_BYTES / 2), Some(Breach::Time)));
}

#[cfg(unix)]
#[test]
fn a_call_is_charged_no_more_than_its_process_worked() {
    let setting = super::Setting {
        folder: ".".into(),
        variables: env::vars_os().collect(),
        ..Default::default()
    };
    let idle = super::Process::spawn(&["sleep", "600"], &setting).unwrap();
    let mut watchdog = Watchdog::new(MEMORY_BYTES).unwrap();
    let mut charged = |time| watchdog.at_most_worked(idle.id(), time);
    assert!(charged(Duration::from_secs(600)) < Duration::from_secs(1));
    assert_eq!(charged(TICK), TICK);
}
