//! Whatever ends a check, its processes and files go too, even those that are not confined.

use std::process::Command;

use crate::folder::{Folder, model};

const LEAVES_CHILDREN: &str = "
import os, subprocess

def leave(**options):
    child = subprocess.Popen(['sleep', '600'], close_fds=False, **options)
    with open(os.environ['FEWEST_BESIDE'] + '/pids', 'a') as pids:
        print(os.getpid(), child.pid, file=pids)
";

#[test]
fn children_that_a_solution_leaves_are_ended() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let leaving = "leave()\nleave(start_new_session=True)\nopen('litter', 'w')\n";
    folder.save(
        "parent.py",
        format!("{LEAVES_CHILDREN}{leaving}{}", model("equal-jumps")),
    );
    let (status, text) = folder.fewest(&[
        "check",
        "parent.py",
        "--puzzle",
        "equal-jumps",
        "--unconfined",
    ]);
    assert_eq!(status, 0, "{text}");
    folder.assert_none_left();
    assert!(!folder.0.path().join("litter").exists());
}

#[test]
fn a_time_out_leaves_nothing_behind() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save(
        "flood.py",
        format!("{LEAVES_CHILDREN}def jump(a):\n leave()\n while 1: print(a)"),
    );
    let (status, text) = folder.fewest(&["check", "flood.py", "--unconfined"]);
    assert!(
        status == 1 && text.starts_with("never ends") && text.len() < 2000,
        "{text}"
    );
    folder.assert_none_left();
}

#[test]
fn a_signal_leaves_nothing_behind() {
    for name in ["INT", "QUIT", "TERM"] {
        let Some(folder) = Folder::with_python() else {
            return;
        };
        // The solution sends the signal, so it is sure to be inside its call.
        folder.save("wait.py", format!("{LEAVES_CHILDREN}def jump(a):\n leave()\n os.system('kill -{name} $(cat $FEWEST_BESIDE/judge)')\n while 1: pass"));
        let mut launch = Command::new("sh");
        let check = folder.command(&[]);
        launch
            .args([
                "-c",
                "echo $$ > judge; exec \"$0\" check wait.py --unconfined",
            ])
            .arg(check.get_program());
        launch.current_dir(&folder.0).envs(
            check
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        assert_eq!(launch.status().unwrap().code(), Some(130), "{name}");
        folder.assert_tidy();
        folder.assert_none_left();
    }
}
