//! The signals that stop a command which has processes and files of its own to clear away.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use signal_hook::{consts, flag};

use crate::failure::Failure;

const INTERVAL: Duration = Duration::from_millis(20);

/// Calls `stop` on Ctrl-C, Ctrl-\, a request to terminate, or a hang-up that is not to be ignored.
pub fn on_stop(stop: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
    let signalled = Arc::new(AtomicBool::new(false));
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, signalled.clone()).map_err(Failure::refused)?;
    }
    #[cfg(unix)]
    if !is_under_nohup() {
        flag::register(consts::SIGHUP, signalled.clone()).map_err(Failure::refused)?;
    }
    thread::spawn(move || {
        while !signalled.load(Ordering::Relaxed) {
            thread::sleep(INTERVAL);
        }
        stop();
    });
    Ok(())
}

/// Whether the hang-up was ignored when the command started. `sigaction` would need `unsafe`.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    listed_as_ignored().unwrap_or_else(child_outlives_hang_up)
}

/// Only Linux has this list.
#[cfg(unix)]
fn listed_as_ignored() -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? & 1 << (consts::SIGHUP - 1) != 0)
}

/// A child inherits what is ignored.
#[cfg(unix)]
fn child_outlives_hang_up() -> bool {
    let mut child = std::process::Command::new("/bin/sh");
    child
        .args(["-c", "kill -HUP $$"])
        .status()
        .is_ok_and(|status| status.success())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn both_ways_of_asking_agree() {
        assert_eq!(
            super::listed_as_ignored(),
            Some(super::child_outlives_hang_up())
        );
    }
}
