//! Tracing under gdb, for the languages that compile to machine code. The scripts here do the
//! stepping, and each language's `tracer.py` says how to read its variables.

use crate::toolchain::{Fault, Tracer, Workspace, command};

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

pub const INSTALL_ADVICE: &str = "install gdb 13 or later, with Python (apt install gdb), and let it \
    trace its own child processes (in Docker: --cap-add=SYS_PTRACE)";

/// Runs `./program` under gdb, given the language's own script.
pub fn launch(dir: &dyn Workspace, script: &str) -> Result<Vec<String>, Fault> {
    if dir.installed(&["gdb"]).is_none() {
        return Err(Fault::MissingDebugger("gdb is not on the PATH".to_owned()));
    }
    dir.write("tracing/stepping.py", include_str!("stepping.py"))?;
    dir.write("tracing/listing.py", include_str!("listing.py"))?;
    dir.write("tracing/declarations.py", include_str!("declarations.py"))?;
    dir.write("tracing/scope.py", include_str!("scope.py"))?;
    dir.write("tracing/snapshot.py", include_str!("snapshot.py"))?;
    dir.write("tracing/tracer.py", script)?;
    let words = [
        "gdb",
        "-nx",
        "-batch-silent",
        "-iex=set auto-load gdb-scripts off",
        "-iex=python import sys; sys.path.insert(0, 'tracing')",
        "-ex=python import tracer",
        "./program",
    ];
    Ok(command(&[&words]))
}
