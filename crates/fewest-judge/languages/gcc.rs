//! What C and C++ share of the command line of gcc, and of clang, which follows it.

use crate::{Error, program::BuildDir};

/// On Windows the linker sets the size of the stack, and libraries are not found as it starts.
const SYSTEM_FLAGS: &str = if cfg!(windows) {
    "-pthread -static -Wl,--stack,268435456"
} else {
    ""
};

/// Runs the language's compiler, with the headers beside the learner's file in reach.
pub fn compile(dir: &BuildDir, options: &str) -> Result<Option<String>, Error> {
    let beside = dir
        .beside()
        .map(|folder| ["-iquote".as_ref(), folder.as_os_str()]);
    dir.compile(
        &format!("{} {SYSTEM_FLAGS} {options}", compiler(dir)),
        beside.as_slice().as_flattened(),
    )
}

/// The options with which no error is left out, as a search for the faulty line needs.
pub fn every_error(dir: &BuildDir) -> Result<&'static str, Error> {
    // On a Mac, `gcc` and `g++` are Clang.
    let asked = dir.compile(&format!("{} -dumpspecs", compiler(dir)), &[])?;
    Ok(match asked {
        None => "-fmax-errors=0 -fno-diagnostics-show-caret",
        Some(_) => "-ferror-limit=0 -fbracket-depth=4096",
    })
}

fn compiler(dir: &BuildDir) -> &'static str {
    let language = dir.language();
    language.tool(language.0.tools[0][0])
}
