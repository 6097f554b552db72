//! A process in a group of its own, with its channel on descriptors 3 and 4.

use std::{
    ffi::OsStr,
    io::{self, ErrorKind, Read, Write},
    os::{
        fd::AsFd,
        unix::process::{CommandExt, ExitStatusExt},
    },
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::{Errno, ioctl_fionbio},
    process::{Pid, Signal, kill_process_group},
};

use super::{EXIT_PATIENCE, Output, crash};

/// Moves the judge's channel to descriptors 3 and 4, so that the solution finds standard input
/// empty and prints only to the third pipe. It also asks for a deep stack and no core file,
/// and for an end to a runaway whose judge was killed outright.
const LAUNCH: &str = r#"
{ ulimit -c 0; ulimit -t 300; ulimit -s 262144 || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
exec "$@" 3<&0 4>&1 </dev/null >&2"#;

pub fn command(program: &OsStr, folder: &Path) -> Command {
    let mut command = Command::new("/bin/sh");
    command
        .args(["-c", LAUNCH, "fewest"])
        .arg(program)
        .env("TMPDIR", folder);
    command
}

pub struct Running(Child);

impl Running {
    /// Memory is left to the watchdog. The only cap here is on addresses, of which runtimes
    /// reserve far more than they use.
    pub fn spawn(mut command: Command, _memory_cap: Option<u64>) -> io::Result<Self> {
        let child = command
            .env("FEWEST_REQUESTS", "/dev/fd/3")
            .env("FEWEST_REPLIES", "/dev/fd/4")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()?;
        if let (Some(requests), Some(replies), Some(prints)) =
            (&child.stdin, &child.stdout, &child.stderr)
        {
            ioctl_fionbio(requests, true)?;
            ioctl_fionbio(replies, true)?;
            ioctl_fionbio(prints, true)?;
        }
        Ok(Self(child))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn wait_for_pipes(&mut self, wants_to_write: bool, patience: Duration) -> io::Result<()> {
        let requests = self.0.stdin.as_ref().filter(|_| wants_to_write);
        let wanted = [
            (requests.map(AsFd::as_fd), PollFlags::OUT),
            (self.0.stdout.as_ref().map(AsFd::as_fd), PollFlags::IN),
            (self.0.stderr.as_ref().map(AsFd::as_fd), PollFlags::IN),
        ];
        let mut pipes: Vec<_> = wanted
            .into_iter()
            .filter_map(|(pipe, flags)| Some(PollFd::from_borrowed_fd(pipe?, flags)))
            .collect();
        let patience = if pipes.is_empty() {
            patience.min(EXIT_PATIENCE)
        } else {
            patience
        };
        match poll(&mut pipes, patience.try_into().ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.stdin.as_mut().expect("it is piped").write(bytes)
    }

    pub fn read(&mut self, output: Output, bytes: &mut [u8]) -> io::Result<usize> {
        match output {
            Output::Replies => read(&mut self.0.stdout, bytes),
            Output::Prints => read(&mut self.0.stderr, bytes),
        }
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

/// A pipe is dropped at its end.
fn read(pipe: &mut Option<impl Read>, bytes: &mut [u8]) -> io::Result<usize> {
    let Some(open) = pipe else { return Ok(0) };
    match open.read(bytes) {
        Ok(0) => *pipe = None,
        Err(error) if error.kind() == ErrorKind::WouldBlock => {}
        other => return other,
    }
    Ok(0)
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        // The leader may have left its own group.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn may_have_aborted(status: ExitStatus) -> bool {
    status.signal().is_some()
}

pub fn fault(status: ExitStatus) -> Option<&'static str> {
    Some(match Signal::from_named_raw(status.signal()?)? {
        Signal::SEGV | Signal::BUS => crash::BAD_ADDRESS,
        Signal::ABORT => crash::ABORT,
        Signal::FPE => crash::ARITHMETIC,
        Signal::ILL | Signal::TRAP => crash::TRAP,
        _ => return None,
    })
}
