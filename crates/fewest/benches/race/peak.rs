//! The peak memory of a command.
//!
//! A child inherits its parent's high-water mark, so the benchmark starts a fresh, small copy of
//! itself to run the command and report.

use std::{env, ffi::OsStr, io, process::Command};

pub const FLAG: &str = "--peak-memory-of";

/// In bytes, where the system tells.
pub fn of(command: &[&OsStr]) -> io::Result<Option<u64>> {
    let output = Command::new(env::current_exe()?)
        .arg(FLAG)
        .args(command)
        .output()?;
    assert!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8_lossy(&output.stdout).trim().parse().ok())
}

pub fn report(command: &[String]) -> io::Result<()> {
    let status = Command::new(&command[0])
        .args(&command[1..])
        .stdout(std::process::Stdio::null())
        .status()?;
    assert!(status.success());
    #[cfg(unix)]
    {
        use nix::sys::resource::{UsageWho, getrusage};
        let unit = if cfg!(target_vendor = "apple") {
            1
        } else {
            1024
        };
        println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    }
    Ok(())
}
