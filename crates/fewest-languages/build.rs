//! Installs the packages that JavaScript and TypeScript solutions need, for the binary to embed.
//!
//! Without npm the build goes on, and a solution that needs one of them is told why it cannot run.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this runs where fewest is built"
)]

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

/// Other forms of the same code, and what only Sucrase's command and hooks use.
const UNUSED: &str = "sucrase/dist/esm sucrase/dist/types sucrase/register any-promise commander \
    fdir mz object-assign picomatch pirates thenify thenify-all tinyglobby";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    install("javascript", &out, "Lodash and @datastructures-js")?;
    install("typescript", &out, "TypeScript")
}

/// Leaves a language's packages in `out/LANGUAGE/node_modules`.
fn install(language: &str, out: &Path, purpose: &str) -> io::Result<()> {
    let (installed, packages) = (out.join("npm").join(language), out.join(language));
    fs::create_dir_all(&installed)?;
    let mut is_current = packages.join("node_modules").exists();
    for name in ["package.json", "package-lock.json"] {
        println!("cargo::rerun-if-changed=languages/{language}/{name}");
        let wanted = fs::read(Path::new("languages").join(language).join(name))?;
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
    println!("cargo::warning=built without {purpose}, for want of npm");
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
        let is_wanted = match from.ends_with("lodash") {
            true => name == "lodash.min.js",
            false => !UNUSED
                .split_whitespace()
                .any(|unused| source.ends_with(unused)),
        };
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
