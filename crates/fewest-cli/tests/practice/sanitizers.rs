//! The checks of C and C++ with compilers other than the one on the path.

use std::{env, fs, path::Path, process::Command};

use serde_json::Value;

use crate::folder::{Folder, is_available};

const FIXTURES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../fewest-judge/tests/solutions"
);

/// The report on one of the judge's fixtures, with this script as the compiler.
fn report(folder: &Folder, fixture: &str, script: &str) -> Value {
    let is_c = fixture.ends_with(".c");
    let path = folder.path_with(if is_c { "gcc" } else { "g++" }, script);
    let file = format!("{FIXTURES}/{fixture}");
    let mut command = folder.command(&["check", &file, "--puzzle", "equal-jumps", "--json"]);
    command.env("FEWEST_CACHE", folder.0.path().join("cache"));
    let output = command.env("PATH", path).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn says_unchecked(report: &Value) -> bool {
    report["notes"].to_string().contains("went unchecked")
}

fn with_clang(compiler: &str, extension: &str, own_faults: &[&str]) {
    let probe = format!("{compiler} -fsanitize=address -shared -xc /dev/null -o /dev/null");
    let probe = Command::new("sh").args(["-c", &probe]).output().unwrap();
    if !probe.status.success() && env::var_os("CI").is_none() {
        return;
    }
    let (folder, script) = (Folder::new(), format!("exec {compiler} \"$@\""));
    let faults = [
        "pointer-index",
        "signed-overflow",
        "division-by-zero",
        "unset-local",
        "unset-heap",
        "unset-flags",
        "endless-recursion",
    ];
    for fault in faults.iter().chain(own_faults) {
        let fixture = format!("crashed/equal-jumps.{fault}.{extension}");
        let source = fs::read_to_string(Path::new(FIXTURES).join(&fixture)).unwrap();
        let report = report(&folder, &fixture, &script);
        let marked = source.lines().position(|line| line.ends_with("<- here"));
        assert_eq!(report["line"], marked.unwrap() + 1, "{fixture}: {report}");
        for (_, text) in source
            .lines()
            .filter_map(|line| line.split_once("expect: "))
        {
            assert!(report.to_string().contains(text), "{fixture}: {report}");
        }
    }
    let right = format!("accepted/equal-jumps.set-before-use.{extension}");
    let report = report(&folder, &right, &script);
    assert!(
        report["verdict"] == "accepted" && !says_unchecked(&report),
        "{report}"
    );
}

#[test]
fn clang_finds_the_same_faults_in_c() {
    with_clang("clang", "c", &["no-return"]);
}

#[test]
fn clang_with_its_own_library_finds_the_same_faults_in_cpp() {
    let own_faults = ["unset-in-max", "vector-of-bool", "constant-member", "exits"];
    with_clang("clang++ -stdlib=libc++", "cpp", &own_faults);
}

/// `when_sanitized` runs in place of a compiler that is asked for AddressSanitizer.
fn does_without(when_sanitized: &str) {
    for (extension, compiler) in [("c", "gcc"), ("cpp", "g++")] {
        if !is_available(extension) && env::var_os("CI").is_none() {
            continue;
        }
        let folder = Folder::new();
        folder.save(
            "bin/spin.c",
            "__attribute__((constructor)) static void spin(void) { for (volatile int on = 1; on;) {} }\n",
        );
        let script = format!(
            "bin=${{0%/*}} PATH=${{PATH#*:}} real={compiler}\n\
             case \"$*\" in *-fsanitize=address*) {when_sanitized};; esac\nexec $real \"$@\""
        );
        for (fixture, verdict) in [
            ("accepted/equal-jumps.set-before-use", "accepted"),
            ("crashed/equal-jumps.division-by-zero", "crashed"),
        ] {
            let report = report(&folder, &format!("{fixture}.{extension}"), &script);
            assert!(
                report["verdict"] == verdict && says_unchecked(&report),
                "{report}"
            );
        }
    }
}

#[test]
fn without_the_sanitizers_library_the_report_says_what_went_unchecked() {
    does_without("echo 'cannot find -lasan'; exit 1");
}

#[test]
fn a_sanitized_program_that_spins_before_main_is_done_without() {
    does_without("exec $real \"$@\" -xc \"$bin/spin.c\"");
}
