//! What C and C++ share of the command line of gcc, and of clang, which follows it.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::Path,
};

use crate::{Error, cache::Entry, program::BuildDir};

/// On Windows the linker sets the size of the stack, libraries are not found as a program starts,
/// and there is no fine CPU clock.
const SYSTEM_FLAGS: &str = if cfg!(windows) {
    "-pthread -static -Wl,--stack,268435456 -DFEWEST_CLOCK=CLOCK_MONOTONIC"
} else {
    "-DFEWEST_CLOCK=CLOCK_THREAD_CPUTIME_ID"
};

const HEADER: &str = "fewest_library.h";

/// What is compiled apart from the solution.
#[derive(Hash)]
pub struct Shared<'a> {
    /// They apply to the solution too.
    pub flags: &'a str,
    /// Each with its name. Those that are not headers are linked in.
    pub files: &'a [(&'a str, &'a str)],
    /// C++ that comes before all else.
    pub header: Option<&'a str>,
}

/// Compiles what `options` name, with the headers beside the learner's file in reach.
pub fn compile(dir: &BuildDir, shared: &Shared, options: &str) -> Result<Option<String>, Error> {
    for (name, text) in shared
        .files
        .iter()
        .copied()
        .chain(shared.header.map(|it| (HEADER, it)))
    {
        dir.write(name, text)?;
    }
    let command = format!("{} {SYSTEM_FLAGS} {}", compiler(dir), shared.flags);
    let sources = shared.files.iter().map(|(name, _)| Path::new(name));
    let sources = sources.filter(|name| name.extension().is_some_and(|it| it != "h"));
    let make = |folder: &Path| {
        let build = |how: &str, source: &Path, product: &Path| {
            let files = [source.as_os_str(), "-o".as_ref(), product.as_os_str()];
            Ok::<_, Error>(dir.compile(&format!("{command} {how}"), &files)?.is_none())
        };
        for source in sources.clone() {
            if !build("-c", source, &folder.join(source).with_extension("o"))? {
                return Ok(false);
            }
        }
        // Clang needs the header to stay where it was compiled.
        let (Some(text), header) = (shared.header, folder.join(HEADER)) else {
            return Ok(true);
        };
        fs::write(&header, text)?;
        build("-xc++-header", &header, &header.with_extension("h.gch"))
    };
    let link = |parts: Option<&Entry>| {
        let mut more = Vec::<OsString>::new();
        if let Some(folder) = dir.beside() {
            more.extend(["-iquote".into(), folder.into()]);
        }
        if shared.header.is_some() {
            let header = parts.map_or(HEADER.into(), |parts| parts.path(HEADER));
            more.extend(["-include".into(), header.into()]);
        }
        let built = |source: &Path| parts.map(|parts| parts.path(source.with_extension("o")));
        more.extend(
            sources
                .clone()
                .map(|it| built(it).unwrap_or(it.into()).into()),
        );
        more.push("-lm".into());
        let more: Vec<&OsStr> = more.iter().map(AsRef::as_ref).collect();
        dir.compile(&format!("{command} -pipe {options}"), &more)
    };
    // The program on the path may only pass its arguments on to the real one.
    let version = dir.run(&format!("{} --version", compiler(dir)), &[])?;
    dir.compile_with_prebuilt((shared, version), make, link)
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
