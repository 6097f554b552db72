//! Tracing under gdb, for the languages that compile to machine code. The scripts here do the
//! stepping, and each language's `tracer.py` says how to read its variables.

use super::tracer::{Launch, Tracer};
use crate::{Error, language::on_path, program::BuildDir};

/// This system, if the scripts cannot work on it. There is no gdb for Apple's processors, and on
/// Windows it could not share the harness's channel.
pub const UNFIT_SYSTEM: Option<&str> = if cfg!(windows) {
    Some("Windows")
} else if cfg!(all(target_os = "macos", target_arch = "aarch64")) {
    Some("Apple silicon")
} else {
    None
};

pub const fn where_it_works(tracer: &'static Tracer) -> Option<&'static Tracer> {
    if UNFIT_SYSTEM.is_none() {
        Some(tracer)
    } else {
        None
    }
}

pub const INSTALL_ADVICE: &str = "install gdb 12 or later, with Python (apt install gdb), and let it \
    trace its own child processes (in Docker: --cap-add=SYS_PTRACE)";

/// Runs `./traced` under gdb, given the language's own script.
pub fn launch(dir: &BuildDir, script: &str) -> Result<Launch, Error> {
    if on_path(&["gdb"]).is_none() {
        return Err(dir.language().missing_debugger("gdb is not on the PATH"));
    }
    dir.write("tracing/stepping.py", include_str!("stepping.py"))?;
    dir.write("tracing/listing.py", include_str!("listing.py"))?;
    dir.write("tracing/declarations.py", include_str!("declarations.py"))?;
    dir.write("tracing/scope.py", include_str!("scope.py"))?;
    dir.write("tracing/snapshot.py", include_str!("snapshot.py"))?;
    dir.write("tracing/tracer.py", script)?;
    let command = [
        "gdb",
        "-nx",
        "-batch-silent",
        "-iex=set auto-load gdb-scripts off",
        "-iex=python import sys; sys.path.insert(0, 'tracing')",
        "-ex=python import tracer",
        "./traced",
    ];
    Ok(Launch::of(&command))
}
