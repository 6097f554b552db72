//! Processes that a solution started. One that left its process group is still known by its
//! working folder, which is private to the check.

use std::path::Path;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Ends the processes that work in `folder`, but for `spared`, if there are over `tolerated`.
pub fn end(folder: &Path, spared: &[u32], tolerated: usize) {
    let Ok(mut system) = System::new() else {
        return;
    };
    let wanted = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let strays: Vec<_> = system
        .processes()
        .values()
        .filter(|process| process.cwd().is_some_and(|cwd| cwd.starts_with(folder)))
        .filter(|process| !spared.contains(&process.pid().as_u32()))
        .collect();
    if strays.len() > tolerated {
        for stray in strays {
            stray.kill();
        }
    }
}
