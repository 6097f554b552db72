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

/// Calls `stop` on Ctrl-C, Ctrl-\ or a request to terminate, and when the terminal that the command
/// writes to is closed.
pub fn on_stop(stop: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
    let signalled = Arc::new(AtomicBool::new(false));
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, signalled.clone()).map_err(Failure::refused)?;
    }
    #[cfg(unix)]
    {
        use std::io::{self, IsTerminal};

        // Under `nohup` neither stream is a terminal, and a hang-up sets a flag that nobody reads.
        let on_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
        let hung_up = if on_terminal {
            &signalled
        } else {
            &Arc::default()
        };
        flag::register(consts::SIGHUP, hung_up.clone()).map_err(Failure::refused)?;
    }
    thread::spawn(move || {
        while !signalled.load(Ordering::Relaxed) {
            thread::sleep(INTERVAL);
        }
        stop();
    });
    Ok(())
}
