//! Processes that a solution started. One that left its process group is still known by its
//! working folder, which is private to the check.

use std::path::Path;

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Ends the processes that work in `folder`, but for `spared`, if there are over `tolerated`.
pub fn end(folder: &Path, spared: &[u32], tolerated: usize) {
    working_in(folder, |mut strays| {
        strays.retain(|process| !spared.contains(&process.pid().as_u32()));
        if strays.len() > tolerated {
            for stray in strays {
                stray.kill();
            }
        }
    });
}

/// Calls `look` with the processes that work in `folder`.
pub(super) fn working_in<T>(folder: &Path, look: impl FnOnce(Vec<&Process>) -> T) -> T {
    let Ok(mut system) = System::new() else {
        return look(Vec::new());
    };
    let wanted = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_cpu()
        .with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let is_there = |it: &&Process| it.cwd().is_some_and(|cwd| cwd.starts_with(folder));
    look(system.processes().values().filter(is_there).collect())
}
