//! A closed terminal stops a check, and `nohup` keeps it going.

use std::{
    fs,
    process::{Command, Stdio},
};

use crate::folder::{Folder, signal, wait_until};

/// The tests may themselves be run under `nohup`.
const HEEDING_HANG_UPS: &str = "import os, signal, sys
signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])";

#[test]
fn a_hang_up_stops_a_check_unless_nohup_started_it() {
    for (launcher, is_piped, status) in [
        ("env", false, 130),
        ("env", true, 130),
        ("nohup", false, 1),
        ("nohup", true, 1),
    ] {
        let Some(folder) = Folder::with_python() else {
            return;
        };
        folder.save("try.py", "def jump(a):\n while 1: pass");
        let terminal = nix::pty::openpty(None, None).unwrap();
        let temporary = folder.0.path().join("it's tmp");
        let output = || match is_piped {
            true => Stdio::piped(),
            false => terminal.slave.try_clone().unwrap().into(),
        };
        let mut run = Command::new("python3")
            .args(["-c", HEEDING_HANG_UPS, launcher])
            .args([env!("CARGO_BIN_EXE_fewest"), "run", "try.py", "[0]"])
            .current_dir(&folder.0)
            .env("TMPDIR", &temporary)
            .stdout(output())
            .stderr(output())
            .spawn()
            .unwrap();
        wait_until(|| fs::read_dir(&temporary).unwrap().next().is_some());
        signal(&run, "HUP");
        assert_eq!(
            run.wait().unwrap().code(),
            Some(status),
            "{launcher}, piped: {is_piped}"
        );
        folder.assert_tidy();
    }
}
