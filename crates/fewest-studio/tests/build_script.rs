//! The build script, run as cargo runs it, with a stand-in for npm.

#![cfg(unix)]

use std::{env, fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use tempfile::TempDir;

/// Runs the script with `bin` as its whole `PATH`, and returns what it told cargo.
fn build(folder: &Path) -> String {
    let output = Command::new(folder.join("script"))
        .env("OUT_DIR", folder.join("out"))
        .env("PATH", folder.join("bin"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn install_npm(folder: &Path, body: &str) {
    let npm = folder.join("bin/npm");
    fs::create_dir_all(folder.join("bin")).unwrap();
    fs::write(
        &npm,
        format!("#!/bin/sh\nPATH={:?}\n{body}\n", env::var("PATH").unwrap()),
    )
    .unwrap();
    fs::set_permissions(npm, fs::Permissions::from_mode(0o755)).unwrap();
}

/// Cargo runs a script again whenever a path that it watches is missing.
fn will_run_again(told: &str) -> bool {
    told.lines()
        .filter_map(|line| line.strip_prefix("cargo::rerun-if-changed="))
        .any(|path| !Path::new(path).exists())
}

#[test]
fn the_build_outlasts_a_missing_or_failing_npm_and_installs_once() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path();
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "build.rs", "-o"])
        .arg(folder.join("script"));
    assert!(rustc.status().unwrap().success());
    let read = |name| fs::read_to_string(folder.join("out").join(name)).unwrap();

    let told = build(folder);
    assert!(told.contains("cargo::warning=") && will_run_again(&told));
    assert!(read("failure.txt").contains("npm could not be started"));

    install_npm(folder, "echo no network >&2; exit 1");
    let told = build(folder);
    assert!(told.contains("cargo::warning=no network") && will_run_again(&told));

    install_npm(folder, "mkdir -p node_modules; echo $1 >> ../calls");
    for _ in 0..2 {
        let told = build(folder);
        assert!(!told.contains("cargo::warning=") && !will_run_again(&told));
    }
    assert_eq!(
        (&*read("calls"), &*read("failure.txt")),
        ("ci\nrun\nrun\n", "")
    );

    // No stale or half-built page may be embedded.
    install_npm(folder, "mkdir -p dist; touch dist/half; exit 1");
    assert!(will_run_again(&build(folder)));
    assert_eq!(
        fs::read_dir(folder.join("out/web/dist")).unwrap().count(),
        0
    );
}
