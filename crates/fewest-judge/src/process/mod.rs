//! A child process in a group of its own, with three pipes and nothing left when it is dropped.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod os;
mod prints;
pub mod strays;
pub mod watchdog;

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, Read, Write},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

pub use os::describe_exit;
pub use prints::Prints;

/// The longest that [`Process::exchange`] waits.
pub const TICK: Duration = Duration::from_millis(10);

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
    pub fn spawn(command: &[&str], folder: &Path, entry: &str) -> io::Result<Self> {
        let child = os::spawn(
            Command::new("/bin/sh")
                .args(["-c", LAUNCH, "fewest"])
                .args(command)
                .current_dir(folder)
                .env("TMPDIR", folder)
                .env("FEWEST_ENTRY", entry)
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

    /// Waits up to a tick for a pipe to be ready, and moves what it can through all three.
    pub fn exchange(&mut self) -> io::Result<()> {
        os::wait_for_pipes(&self.child, !self.requests.is_empty())?;
        if let Some(pipe) = &mut self.child.stdin
            && !self.requests.is_empty()
        {
            match pipe.write(self.requests.as_slices().0) {
                Ok(written) => drop(self.requests.drain(..written)),
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.requests.clear(),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
        // Prints come second, so that those made before a reply arrive no later than it does.
        drain(&mut self.child.stdout, &mut self.replies)?;
        drain(&mut self.child.stderr, &mut self.prints)
    }

    /// How the process ended, if it has. All that it wrote has then been read.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        if status.is_some() {
            self.exchange()?;
        }
        Ok(status)
    }
}

/// Reads at most a pipe's worth, so that endless output cannot hold the caller here.
fn drain(pipe: &mut Option<impl Read>, into: &mut impl Write) -> io::Result<()> {
    let Some(open) = pipe else { return Ok(()) };
    let mut bytes = [0; 1 << 16];
    match open.read(&mut bytes) {
        Ok(0) => *pipe = None,
        Ok(count) => into.write_all(&bytes[..count])?,
        Err(error) if error.kind() == ErrorKind::WouldBlock => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

impl Drop for Process {
    fn drop(&mut self) {
        os::kill_group(&self.child);
        // The leader may have left its own group.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
