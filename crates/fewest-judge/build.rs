//! Installs the packages that JavaScript solutions may use, for the binary to embed.
//!
//! Without npm the build goes on, and a solution that needs one of them is told why it cannot run.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

fn main() -> io::Result<()> {
    // `include_dir!` does not tell cargo which files it read.
    println!("cargo::rerun-if-changed=exercises");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let (installed, packages) = (out.join("npm"), out.join("packages"));
    fs::create_dir_all(&installed)?;
    let mut is_current = packages.join("node_modules").exists();
    for name in ["package.json", "package-lock.json"] {
        println!("cargo::rerun-if-changed=languages/javascript/{name}");
        let wanted = fs::read(Path::new("languages/javascript").join(name))?;
        is_current &= fs::read(installed.join(name)).is_ok_and(|present| present == wanted);
        fs::write(installed.join(name), wanted)?;
    }
    if is_current {
        return Ok(());
    }
    if packages.exists() {
        fs::remove_dir_all(&packages)?;
    }
    fs::create_dir(&packages)?;
    let install = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args([
            "ci",
            "--ignore-scripts",
            "--prefer-offline",
            "--no-audit",
            "--no-fund",
        ])
        .args(["--fetch-retries=1", "--fetch-retry-mintimeout=1000"])
        .current_dir(&installed)
        .output();
    if install.is_ok_and(|output| output.status.success()) {
        return copy_what_runs(
            &installed.join("node_modules"),
            &packages.join("node_modules"),
        );
    }
    println!("cargo::warning=built without Lodash and @datastructures-js, which need npm");
    // A path that never exists makes the next build try again, when npm may be there.
    println!("cargo::rerun-if-changed={}", out.join("retry").display());
    Ok(())
}

/// Copies the scripts and their licences. Of Lodash's thousand files, one holds it all.
fn copy_what_runs(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let (source, copy) = (from.join(&name), to.join(&name));
        let is_wanted = !from.ends_with("lodash") || name == "lodash.min.js";
        if is_wanted && source.is_dir() {
            copy_what_runs(&source, &copy)?;
        } else if name == "LICENSE"
            || is_wanted && (name.ends_with(".js") || name == "package.json")
        {
            fs::copy(source, copy)?;
        }
    }
    Ok(())
}
