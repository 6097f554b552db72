//! A closed terminal stops a check, and `nohup` keeps it going.

use std::{fs, process::Command};

use crate::folder::{Folder, signal, wait_until};

#[test]
fn a_hang_up_stops_a_check_unless_nohup_started_it() {
    for (launcher, status) in [("env", 130), ("nohup", 1)] {
        let Some(folder) = Folder::with_python() else {
            return;
        };
        folder.save("try.py", "def jump(a):\n while 1: pass");
        let terminal = nix::pty::openpty(None, None).unwrap();
        let temporary = folder.0.path().join("it's tmp");
        let mut run = Command::new(launcher)
            .args([env!("CARGO_BIN_EXE_fewest"), "run", "try.py", "[0]"])
            .current_dir(&folder.0)
            .env("TMPDIR", &temporary)
            .stdout(terminal.slave.try_clone().unwrap())
            .stderr(terminal.slave)
            .spawn()
            .unwrap();
        wait_until(|| fs::read_dir(&temporary).unwrap().next().is_some());
        signal(&run, "HUP");
        assert_eq!(run.wait().unwrap().code(), Some(status), "{launcher}");
        folder.assert_tidy();
    }
}
