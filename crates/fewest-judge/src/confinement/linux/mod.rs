//! Linux: Landlock for files and other processes, and seccomp for what Landlock does not see.
//!
//! Both bind a thread and all that it starts. So a thread restricts itself, starts the process,
//! and ends.

mod calls;
mod files;
mod identity;

use std::{
    fs, io,
    num::NonZero,
    panic,
    process::{Child, Command},
    thread,
};

use super::policy::Policy;

pub const REMEDY: &str = "use Linux 6.12 or later with Landlock turned on, and in a container a \
    seccomp profile that allows Landlock's calls";

/// The threads and processes that can be started. Runtimes start some for each core, and a user's
/// other checks draw on the same count.
const TASKS: usize = 512;
const TASKS_FOR_EACH_CORE: usize = 32;

pub fn shell(_: &Policy) -> Command {
    Command::new("/bin/sh")
}

/// The kernel counts all of a user's tasks, which are no more than the machine's.
pub fn task_limit() -> io::Result<Option<usize>> {
    let load = fs::read_to_string("/proc/loadavg")?;
    let running = load.split(['/', ' ']).nth(4).map(str::parse::<usize>);
    let Some(Ok(running)) = running else {
        return Err(io::Error::other("/proc/loadavg has no count of tasks"));
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    Ok(Some(running + TASKS + TASKS_FOR_EACH_CORE * cores))
}

/// `group` is the process group that the command joins, and can then never leave.
pub fn spawn(command: &mut Command, policy: &Policy, group: u32) -> io::Result<Child> {
    let confined = || {
        let rules = files::rules(policy)?;
        identity::give_up_privileges(group)?;
        rules.restrict_self().map_err(io::Error::other)?;
        calls::restrict(policy.role, group).map_err(io::Error::other)?;
        command.spawn()
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, confined)?;
        thread
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
