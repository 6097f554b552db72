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

/// Calls `stop` on Ctrl-C, Ctrl-\, a request to terminate, or a hang-up.
pub fn on_stop(stop: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
    let signalled = Arc::new(AtomicBool::new(false));
    for &signal in consts::TERM_SIGNALS.iter().chain(&hang_up()) {
        flag::register(signal, signalled.clone()).map_err(Failure::refused)?;
    }
    thread::spawn(move || {
        while !signalled.load(Ordering::Relaxed) {
            thread::sleep(INTERVAL);
        }
        stop();
    });
    Ok(())
}

/// The hang-up signal, unless `nohup` has had it ignored. A child inherits that, so one that
/// outlives its own hang-up tells, where asking the system would need `unsafe`.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let probe = std::process::Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .output();
    (!probe.is_ok_and(|child| child.status.success())).then_some(consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
