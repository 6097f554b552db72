//! Builds the page with npm and Vite, in a copy of its sources under `OUT_DIR`.
//!
//! A failure here never fails the cargo build: the solver and the judge need no page. The reason
//! is kept in the binary instead, for `fewest studio` to report.

use std::{
    env, fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    process::Command,
};

/// Everything under `web/` that Vite reads.
const SOURCES: [&str; 6] = [
    "index.html",
    "package-lock.json",
    "package.json",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let web = out.join("web");
    let dist = web.join("dist");

    fs::create_dir_all(&web)?;
    remove_folder(&web.join("src"))?;
    remove_folder(&dist)?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed=web/{source}");
        copy(&Path::new("web").join(source), &web.join(source))?;
    }

    let failure = build(&web).err().unwrap_or_default();
    if !failure.is_empty() {
        remove_folder(&dist)?;
        println!("cargo::warning=built without the studio's page, which needs Node.js and npm:");
        for line in failure.lines() {
            println!("cargo::warning={line}");
        }
        // A path that never exists makes the next build try again, when npm may be there.
        println!("cargo::rerun-if-changed={}", out.join("retry").display());
    }
    fs::create_dir_all(&dist)?;
    fs::write(out.join("failure.txt"), failure)
}

fn build(web: &Path) -> Result<(), String> {
    let lock = fs::read(web.join("package-lock.json")).map_err(|error| error.to_string())?;
    // Inside `node_modules`, so that it goes whenever the packages do.
    let installed = web.join("node_modules/.installed-lock");
    if !fs::read(&installed).is_ok_and(|previous| previous == lock) {
        npm(
            web,
            "ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund \
             --fetch-retries=1 --fetch-retry-mintimeout=1000 --engine-strict",
        )?;
        fs::write(installed, lock).map_err(|error| error.to_string())?;
    }
    npm(web, "run --silent build")
}

fn npm(web: &Path, arguments: &str) -> Result<(), String> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments.split_whitespace())
        .current_dir(web)
        .env("NO_COLOR", "1")
        .output()
        .map_err(|error| format!("npm could not be started: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    let opening: Vec<&str> = complaint.lines().take(12).collect();
    Err(format!("npm failed:\n{}", opening.join("\n")))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        // Not `fs::copy`, which would carry over the mode of a read-only source.
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

fn remove_folder(folder: &Path) -> io::Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
