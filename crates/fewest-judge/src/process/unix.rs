//! Process groups, signals and non-blocking pipes.

use std::{
    io,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Child, Command, ExitStatus},
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::{Errno, ioctl_fionbio},
    process::{Pid, Signal, kill_process_group},
};

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let child = command.process_group(0).spawn()?;
    if let (Some(requests), Some(replies), Some(prints)) =
        (&child.stdin, &child.stdout, &child.stderr)
    {
        ioctl_fionbio(requests, true)?;
        ioctl_fionbio(replies, true)?;
        ioctl_fionbio(prints, true)?;
    }
    Ok(child)
}

pub fn wait_for_pipes(child: &Child, wants_to_write: bool, patience: Duration) -> io::Result<()> {
    let requests = child.stdin.as_ref().filter(|_| wants_to_write);
    let mut pipes = Vec::with_capacity(3);
    pipes.extend(requests.map(|pipe| PollFd::new(pipe, PollFlags::OUT)));
    pipes.extend(
        child
            .stdout
            .as_ref()
            .map(|pipe| PollFd::new(pipe, PollFlags::IN)),
    );
    pipes.extend(
        child
            .stderr
            .as_ref()
            .map(|pipe| PollFd::new(pipe, PollFlags::IN)),
    );
    // With every pipe closed, the exit is all that is left to wait for, and it is near.
    let patience = if pipes.is_empty() {
        patience.min(Duration::from_micros(500))
    } else {
        patience
    };
    match poll(&mut pipes, patience.try_into().ok().as_ref()) {
        Ok(_) | Err(Errno::INTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

pub fn kill_group(leader: &Child) {
    let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
}

/// Why a process is gone, in a learner's terms.
pub fn describe_exit(status: ExitStatus) -> String {
    let cause = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => {
            "segmentation fault: a bad index or pointer, or recursion that never ends"
        }
        Some(Signal::ABORT) => {
            "aborted: an index out of range, a failed assertion, or recursion that never ends"
        }
        Some(Signal::FPE) => "arithmetic fault: a division or remainder by zero",
        Some(Signal::ILL | Signal::TRAP) => {
            "stopped by a check: a function reached its end without a return, or an index was out of range"
        }
        _ => return format!("the program ended before it returned an answer ({status})"),
    };
    cause.to_owned()
}
