//! A child process with three pipes, which leaves nothing behind when it is dropped.
//!
//! Each system has its own way to start it, to wait for its pipes and to end its children. All
//! that watches over it is shared.

pub mod crash;
pub mod effort;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod prints;
mod room;
pub mod strays;
pub mod watchdog;

use std::{
    collections::VecDeque,
    ffi::{OsStr, OsString},
    io::{self, ErrorKind, Write},
    path::PathBuf,
    process::ExitStatus,
    time::Duration,
};

pub use os::may_have_aborted;
pub use prints::Prints;
use room::Room;

use crate::confinement::Policy;

/// How often a process is looked at.
pub const TICK: Duration = Duration::from_millis(10);

/// Once the pipes have closed, the exit is all that is left to wait for, and it is near.
const EXIT_PATIENCE: Duration = Duration::from_micros(500);

/// One exchange reads at most a pipe's worth, so that endless output cannot hold the caller.
const PIPE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub enum Output {
    Replies,
    Prints,
}

/// Where a process runs, and what it is given there.
#[derive(Clone, Default)]
pub struct Setting {
    pub folder: PathBuf,
    /// All that it sees of the environment. Of two with one name, the later counts.
    pub variables: Vec<(OsString, OsString)>,
    /// With none, it is not confined.
    pub policy: Option<Policy>,
    /// On the process and its children together, where the system can hold them to it.
    pub memory_cap: Option<u64>,
}

pub struct Process {
    running: os::Running,
    // Declared second, so that the process has ended when its files are looked at.
    room: Room,
    /// Bytes waiting to go to the path in `FEWEST_REQUESTS`.
    pub requests: VecDeque<u8>,
    /// Bytes that came from the path in `FEWEST_REPLIES`.
    pub replies: VecDeque<u8>,
    pub prints: Prints,
}

impl Process {
    pub fn spawn(command: &[impl AsRef<OsStr>], setting: &Setting) -> io::Result<Self> {
        let mut launch = os::command(command[0].as_ref(), setting)?;
        launch
            .args(&command[1..])
            .current_dir(&setting.folder)
            .env_clear()
            .envs(setting.variables.iter().cloned());
        let (requests, replies, prints) = Default::default();
        Ok(Self {
            room: Room::new(setting),
            running: os::Running::spawn(launch, setting).map_err(with_remedy)?,
            requests,
            replies,
            prints,
        })
    }

    pub fn id(&self) -> u32 {
        self.running.id()
    }

    /// Waits up to `patience` for a pipe to be ready, and moves what it can through all three.
    /// Returns whether anything moved.
    pub fn exchange(&mut self, patience: Duration) -> io::Result<bool> {
        if self.room.has_just_run_out() {
            self.running.end();
        }
        let unsent = self.requests.len();
        self.running.wait_for_pipes(unsent > 0, patience)?;
        if unsent > 0 {
            match self.running.write(self.requests.as_slices().0) {
                Ok(written) => drop(self.requests.drain(..written)),
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.requests.clear(),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
        let mut bytes = [0; PIPE_BYTES];
        let replied = self.running.read(Output::Replies, &mut bytes)?;
        self.replies.extend(&bytes[..replied]);
        // Prints come second, so that those made before a reply arrive no later than it does.
        let printed = self.running.read(Output::Prints, &mut bytes)?;
        self.prints.write_all(&bytes[..printed])?;
        Ok(replied + printed > 0 || self.requests.len() < unsent)
    }

    /// How the process ended, if it has. All that it wrote has then been read.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.running.try_wait()?;
        // On Windows, a buffer of the judge's own stands in front of a full pipe.
        if status.is_some() && self.exchange(Duration::ZERO)? {
            self.exchange(Duration::ZERO)?;
        }
        Ok(status)
    }

    /// Why it is gone, in a learner's terms.
    pub fn describe_exit(&self, status: ExitStatus) -> String {
        match os::fault(status) {
            _ if self.is_out_of_room(status) => crash::out_of_room(),
            Some(cause) => cause.to_owned(),
            None => format!("the program ended before it returned an answer ({status})"),
        }
    }

    /// Whether it was ended for writing too much.
    pub fn is_out_of_room(&self, status: ExitStatus) -> bool {
        self.room.has_run_out || os::wrote_too_large_a_file(status)
    }

    /// The process group that holds it and its children, on a system that has such groups.
    pub fn group(&self) -> Option<u32> {
        self.running.group()
    }
}

/// Windows' error for a program that a policy does not let start.
const BLOCKED_BY_POLICY: i32 = 4551;

fn with_remedy(error: io::Error) -> io::Error {
    match error.raw_os_error() {
        Some(BLOCKED_BY_POLICY) => io::Error::other(
            "Smart App Control, or your organisation's policy, blocks programs that are not \
             signed, as a compiled solution is not (error 4551). Use Python, Java, JavaScript or \
             TypeScript, or run fewest in WSL",
        ),
        _ => error,
    }
}

#[test]
fn a_program_that_windows_blocks_is_explained() {
    let told = |code| with_remedy(io::Error::from_raw_os_error(code)).to_string();
    assert!(told(4551).contains("Smart App Control") && !told(2).contains("Smart"));
}
