//! What C and C++ share of the command line of gcc, and of clang, which follows it.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use crate::{
    needs::{Imports, Needs},
    toolchain::{Compiled, Fault, Prebuilt, Workspace, key},
};

pub const NEEDS: Needs = Needs {
    question: &["-print-search-dirs"],
    answer: r"(?m)^(?:install: |libraries: =)(?<installed>/[^:\n]+)",
    helpers: &["as", "ld"],
    search_paths: &[
        "CPATH",
        "C_INCLUDE_PATH",
        "CPLUS_INCLUDE_PATH",
        "LIBRARY_PATH",
    ],
    imports: Imports {
        implied: "uthash",
        ..Imports::of(
            &[
                "h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp", "c", "cc", "cpp", "cxx",
            ],
            r#"#\s*include\s*"(?<file>[^"\n]+)"#,
        )
    },
    ..Needs::NONE
};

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
    /// Any one will do.
    pub compilers: &'a [&'static str],
    /// They apply to the solution too.
    pub flags: &'a str,
    /// Each with its name. Those that are not headers are linked in.
    pub files: &'a [(&'a str, &'a str)],
    /// C++ that comes before all else.
    pub header: Option<&'a str>,
}

/// Compiles what `options` name, with the headers beside the learner's file in reach.
pub fn compile(dir: &dyn Workspace, shared: &Shared, options: &str) -> Compiled {
    let write_shared = |dir: &dyn Workspace| {
        let mut files = shared
            .files
            .iter()
            .copied()
            .chain(shared.header.map(|text| (HEADER, text)));
        files.try_for_each(|(name, text)| dir.write(name, text))
    };
    write_shared(dir)?;
    let compiler = compiler(dir, shared.compilers);
    let command = format!("{compiler} {SYSTEM_FLAGS} {}", shared.flags);
    let sources = shared.files.iter().map(|(name, _)| Path::new(name));
    let sources = sources.filter(|name| name.extension().is_some_and(|it| it != "h"));
    // Clang needs the header to stay where it was compiled.
    let make = |kept: &dyn Workspace| {
        write_shared(kept)?;
        let objects = sources
            .clone()
            .map(|source| format!("-c {}", source.display()));
        let header = shared
            .header
            .map(|_| format!("-xc++-header {HEADER} -o {HEADER}.gch"));
        for step in objects.chain(header) {
            if kept.compile(&format!("{command} {step}"), &[])?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let link = |parts: Option<&Prebuilt>| {
        let mut more = Vec::<OsString>::new();
        if let Some(folder) = &dir.order().beside {
            more.extend(["-iquote".into(), folder.into()]);
        }
        if shared.header.is_some() {
            let header = parts.map_or(HEADER.into(), |parts| parts.folder.join(HEADER));
            more.extend(["-include".into(), header.into()]);
        }
        let built =
            |source: &Path| parts.map(|parts| parts.folder.join(source.with_extension("o")));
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
    let version = dir.run(&format!("{compiler} --version"), &[])?;
    dir.compile_with_prebuilt(key((shared, version)), &make, &link)
}

/// The options with which no error is left out, as a search for the faulty line needs.
pub fn every_error(dir: &dyn Workspace, compilers: &[&'static str]) -> Result<&'static str, Fault> {
    Ok(match is_clang(dir, compilers)? {
        true => "-ferror-limit=0 -fbracket-depth=4096",
        false => "-fmax-errors=0 -fno-diagnostics-show-caret",
    })
}

/// On a Mac, `gcc` and `g++` are Clang.
pub fn is_clang(dir: &dyn Workspace, compilers: &[&'static str]) -> Result<bool, Fault> {
    let refusal = dir.compile(&format!("{} -dumpspecs", compiler(dir, compilers)), &[])?;
    Ok(refusal.is_some())
}

pub fn compiler(dir: &dyn Workspace, names: &[&'static str]) -> &'static str {
    dir.installed(names).unwrap_or(names[0])
}
