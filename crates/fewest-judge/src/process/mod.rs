//! A child process in a group of its own, with three pipes and nothing left when it is dropped.

pub mod effort;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod os;
mod prints;
pub mod strays;
pub mod watchdog;

use std::{
    collections::VecDeque,
    ffi::{OsStr, OsString},
    io::{self, ErrorKind, Read, Write},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

pub use os::describe_exit;
pub use prints::Prints;

/// How often a process is looked at.
pub const TICK: Duration = Duration::from_millis(10);

/// The paths by which a process reaches its ends of the channel.
pub const REQUESTS: &str = "/dev/fd/3";
pub const REPLIES: &str = "/dev/fd/4";

/// Moves the judge's channel to descriptors 3 and 4, so that the solution finds standard input
/// empty and prints only to the third pipe. It also asks for a deep stack and no core file,
/// and for an end to a runaway whose judge was killed outright.
const LAUNCH: &str = r#"
{ ulimit -c 0; ulimit -t 300; ulimit -s 262144 || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
exec "$@" 3<&0 4>&1 </dev/null >&2"#;

pub struct Process {
    child: Child,
    /// Bytes waiting to go to descriptor 3.
    pub requests: VecDeque<u8>,
    /// Bytes that came from descriptor 4.
    pub replies: VecDeque<u8>,
    pub prints: Prints,
}

impl Process {
    pub fn spawn(
        command: &[impl AsRef<OsStr>],
        folder: &Path,
        environment: &[(&str, OsString)],
    ) -> io::Result<Self> {
        let child = os::spawn(
            Command::new("/bin/sh")
                .args(["-c", LAUNCH, "fewest"])
                .args(command)
                .current_dir(folder)
                .env("TMPDIR", folder)
                .envs(environment.iter().cloned())
                .env("ONLINE_JUDGE", "1")
                .env("PYTHONHASHSEED", "0")
                // Compilers' messages are searched for English words.
                .env("LANGUAGE", "en")
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped()),
        )?;
        let (requests, replies, prints) = Default::default();
        Ok(Self {
            child,
            requests,
            replies,
            prints,
        })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits up to `patience` for a pipe to be ready, and moves what it can through all three.
    /// Returns whether anything moved.
    pub fn exchange(&mut self, patience: Duration) -> io::Result<bool> {
        os::wait_for_pipes(&self.child, !self.requests.is_empty(), patience)?;
        let unsent = self.requests.len();
        if let Some(pipe) = &mut self.child.stdin
            && unsent > 0
        {
            match pipe.write(self.requests.as_slices().0) {
                Ok(written) => drop(self.requests.drain(..written)),
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.requests.clear(),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
        // Prints come second, so that those made before a reply arrive no later than it does.
        let read = drain(&mut self.child.stdout, &mut self.replies)?
            + drain(&mut self.child.stderr, &mut self.prints)?;
        Ok(read > 0 || self.requests.len() < unsent)
    }

    /// How the process ended, if it has. All that it wrote has then been read.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        if status.is_some() {
            self.exchange(Duration::ZERO)?;
        }
        Ok(status)
    }
}

/// Reads at most a pipe's worth, so that endless output cannot hold the caller here.
fn drain(pipe: &mut Option<impl Read>, into: &mut impl Write) -> io::Result<usize> {
    let Some(open) = pipe else { return Ok(0) };
    let mut bytes = [0; 1 << 16];
    match open.read(&mut bytes) {
        Ok(0) => *pipe = None,
        Ok(count) => return into.write_all(&bytes[..count]).map(|()| count),
        Err(error) if error.kind() == ErrorKind::WouldBlock => {}
        Err(error) => return Err(error),
    }
    Ok(0)
}

impl Drop for Process {
    fn drop(&mut self) {
        os::kill_group(&self.child);
        // The leader may have left its own group.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
