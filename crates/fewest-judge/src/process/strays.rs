//! Processes that a solution started. One that is not confined can leave its process group, and
//! is still known by its working folder, which is private to the check.

use std::path::Path;

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use super::os::group_of;

/// Ends the processes of `folder` or `group`, but for `spared`, if there are over `tolerated`.
pub fn end(folder: &Path, group: Option<u32>, spared: &[u32], tolerated: usize) {
    working_in(folder, group, |mut strays| {
        strays.retain(|process| !spared.contains(&process.pid().as_u32()));
        if strays.len() > tolerated {
            for stray in strays {
                stray.kill();
            }
        }
    });
}

/// Calls `look` with the processes that work in `folder` or are in `group`, less its keeper.
pub(super) fn working_in<T>(
    folder: &Path,
    group: Option<u32>,
    look: impl FnOnce(Vec<&Process>) -> T,
) -> T {
    let Ok(mut system) = System::new() else {
        return look(Vec::new());
    };
    let wanted = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_cpu()
        .with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let is_there = |process: &&Process| {
        let id = process.pid().as_u32();
        process.cwd().is_some_and(|cwd| cwd.starts_with(folder))
            || group.is_some_and(|group| id != group && group_of(id) == Some(group))
    };
    look(system.processes().values().filter(is_there).collect())
}
