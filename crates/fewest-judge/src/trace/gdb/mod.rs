//! Tracing under gdb, for the languages that compile to machine code. The scripts here do the
//! stepping, and each language's `tracer.py` says how to read its variables.

use crate::{Error, Language, language::on_path, program::BuildDir};

pub const INSTALL_ADVICE: &str = "install gdb 12 or later, with Python (apt install gdb), and let it \
    trace its own child processes (in Docker: --cap-add=SYS_PTRACE)";

/// The command that runs `./traced` under gdb, given the language's own script.
pub fn command(dir: &BuildDir, language: Language, script: &str) -> Result<Vec<String>, Error> {
    if on_path(&["gdb"]).is_none() {
        return Err(language.missing_debugger("gdb is not on the PATH"));
    }
    dir.write("tracing/stepping.py", include_str!("stepping.py"))?;
    dir.write("tracing/listing.py", include_str!("listing.py"))?;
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
    Ok(command.map(String::from).into())
}
