//! The learner is not blamed for the machine.

use std::{fs, os::unix::fs::PermissionsExt};

use fewest_judge::{Exercise, Language};

use crate::folder::{Folder, outcome};

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let folder = Folder::new();
    folder.save(
        "Jump.java",
        "class Solution { int jump(int[] nums) { return 0; } }",
    );
    let bare = |arguments| outcome(&folder.command(arguments).env("PATH", "").output().unwrap());
    let (status, text) = bare(&["check", "Jump.java"]);
    assert!(status == 2 && text.contains("install a JDK"), "{text}");

    let (status, text) = bare(&["list"]);
    assert!(
        status == 0
            && Exercise::built_in()
                .iter()
                .all(|exercise| text.contains(&exercise.name))
    );
    assert_eq!(
        text.matches("missing: install").count(),
        Language::all().count()
    );
    assert!(folder.fewest(&["list"]).1.contains("rust            ready"));
}

#[test]
fn a_toolchain_that_fails_on_right_code_is_blamed_and_not_the_learner() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    folder.save(
        "Jump.java",
        "class Solution { int jump(int[] nums) { return 0; } }",
    );
    folder.save("jump.py", "def jump(nums): return 0");
    for (name, script) in [
        ("java", "exit 1"),
        ("javac", "echo Unable to locate a Java Runtime >&2; exit 1"),
        ("python3", "exec /bin/sleep 600"),
    ] {
        folder.save(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(
            folder.0.path().join("bin").join(name),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
    }
    let with_stubs = |arguments| {
        outcome(
            &folder
                .command(arguments)
                .env("PATH", folder.0.path().join("bin"))
                .output()
                .unwrap(),
        )
    };
    for (arguments, cause) in [
        (
            &["check", "Jump.java"][..],
            "Unable to locate a Java Runtime",
        ),
        (&["run", "Jump.java"], "Unable to locate a Java Runtime"),
        (&["check", "jump.py"], "starts too slowly"),
    ] {
        let (status, text) = with_stubs(arguments);
        assert!(status == 2 && text.contains(cause), "{text}");
    }
    let listed = with_stubs(&["list"]).1;
    assert!(
        listed.matches("not working").count() == 2 && !listed.contains(" ready\n"),
        "{listed}"
    );
}

/// On macOS Python's main stack has 16 MiB, whatever `ulimit` is told.
#[test]
fn deep_recursion_is_accepted_where_the_stack_cannot_be_raised() {
    let Some(folder) = Folder::with_python() else {
        return;
    };
    let solutions = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../fewest-judge/tests/solutions"
    );
    let file = format!("{solutions}/accepted/range-jumps.deep-cache.py");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -s 16384 && exec \"$@\"", "sh"]);
    shell.args([env!("CARGO_BIN_EXE_fewest"), "check", &file, "--puzzle=45"]);
    let (status, text) = outcome(&shell.current_dir(&folder.0).output().unwrap());
    assert_eq!(status, 0, "{text}");
}
