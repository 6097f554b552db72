//! Where confinement cannot be had.

use std::{collections::BTreeMap, env::consts::ARCH, process::Command, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::desk::{Desk, model, outcome, path_with};

/// Runs a command on what looks like a kernel whose `call` only gives `error`.
fn under(call: i64, error: i32, mut command: Command) -> (i32, String) {
    let (calls, refusal) = (
        BTreeMap::from([(call, vec![])]),
        SeccompAction::Errno(error.cast_unsigned()),
    );
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Allow,
        refusal,
        ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let run = move || {
        seccompiler::apply_filter(&filter).unwrap();
        outcome(&mut command)
    };
    thread::spawn(run).join().unwrap()
}

#[test]
fn one_file_runs_and_several_are_refused() {
    for (call, error, cause) in [
        (
            libc::SYS_landlock_create_ruleset,
            libc::ENOSYS,
            "Landlock is missing",
        ),
        // Landlock says that it holds, and does nothing.
        (libc::SYS_landlock_restrict_self, 0, "canary"),
    ] {
        let Some(desk) = Desk::with("py") else { return };
        let fewest = |arguments: &str| {
            under(
                call,
                error,
                desk.command(&format!("{arguments} --puzzle range-jumps")),
            )
        };
        desk.save(
            "class/a.py",
            format!("open('DESK/ran', 'w')\n{}", model("py")),
        );
        desk.save(
            "class/b.py",
            "import os\nos.getcwd()\ndef minJumps(arr): return 0",
        );

        for several in ["check class", "check class/a.py class/b.py --csv"] {
            let (status, text) = fewest(several);
            let named = [cause, "Linux 6.12", "--unconfined"].map(|words| text.contains(words));
            assert!(status == 2 && named == [true; 3], "{text}");
            assert!(!desk.path("ran").exists());
        }
        assert_eq!(fewest("check class/a.py").0, 0);
        assert_eq!(fewest("check class/a.py --csv").0, 0);
        assert!(desk.path("ran").exists());
        assert_eq!(fewest("check class --unconfined").0, 1);
        let (_, text) = fewest("check class/b.py --locate");
        assert!(text.contains("`os`"), "{text}");
        let (_, text) = under(call, error, desk.command("list"));
        assert!(
            text.contains("not confined") && text.contains(cause),
            "{text}"
        );
    }
}

#[test]
fn a_toolchain_that_works_only_unconfined_is_not_relied_on() {
    let Some(desk) = Desk::with("c") else { return };
    let gcc = outcome(Command::new("sh").args(["-c", "command -v gcc"])).1;
    desk.save("licence", "");
    desk.save_script(
        "bin/gcc",
        &format!("cat DESK/licence && exec {} \"$@\"", gcc.trim_end()),
    );
    desk.save("class/a.c", model("c"));
    desk.save("class/b.c", model("c"));
    let check = |what| {
        let mut check = desk.command(&format!("check {what} --puzzle range-jumps"));
        outcome(check.env("PATH", path_with(&desk.path("bin"))))
    };
    assert_eq!(check("class/a.c").0, 0);
    let (status, text) = check("class --csv");
    assert!(
        status == 2 && text.contains("licence") && text.contains("--unconfined"),
        "{text}"
    );
    assert!(!text.contains("accepted"), "{text}");
}

#[test]
fn a_solution_that_fails_confined_is_not_run_again_without() {
    let Some(desk) = Desk::with("py") else { return };
    let source = "import os\ntry: open('DESK/escaped', 'w')\nexcept OSError: os._exit(1)\n";
    desk.save("try.py", format!("{source}{}", model("py")));
    let mut check = desk.command("check try.py --puzzle range-jumps");
    let (status, text) = outcome(check.env("FEWEST_CACHE", desk.path("cache")));
    assert!(status == 1 && !desk.path("escaped").exists(), "{text}");
}
