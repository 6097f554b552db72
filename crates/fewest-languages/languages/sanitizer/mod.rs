//! The checked build of C and C++: AddressSanitizer, UndefinedBehaviorSanitizer, and `checks.c`.

mod marks;

use std::{ffi::OsStr, path::Path};

use super::gcc;
use crate::{
    grammar::Grammar,
    toolchain::{Built, Compiled, Fault, Mode, Prebuilt, Workspace, key},
};

/// The note on a check that had to do without.
pub const UNCHECKED: &str = "This compiler could not build and start the file with \
    AddressSanitizer, so a bad index through a pointer, signed overflow, a variable that was \
    never set and, in C, a missing `return` went unchecked. An online judge may refuse those.";

/// These need no library, so every build has them, whatever the processor would make of the fault.
const UNDEFINED: &str = "-fsanitize=bounds,return,integer-divide-by-zero,shift-exponent";
const OVERFLOW: &str = "-fsanitize=signed-integer-overflow";

/// Older sanitizers fail at random to start a position-independent program on newer Linux.
const SANITIZERS: &str = if cfg!(target_os = "linux") {
    "-fsanitize=address,bool -no-pie"
} else {
    "-fsanitize=address,bool"
};

/// Each read and write becomes a call to `checks.c`.
const GCC_HOOKS: &str = "--param=asan-instrumentation-with-call-threshold=0";
const CLANG_HOOKS: &str = "-mllvm -asan-instrumentation-with-call-threshold=0 \
    -mllvm -asan-memory-access-callback-prefix=fewest_";

/// It defines the marks, for a harness to include.
pub const HEADER: (&str, &str) = ("checks.h", include_str!("checks.h"));

const OBJECT: &str = "checks.o";

/// The flags of any other build, which stops at a fault without saying which.
pub fn trapping(mode: Mode) -> String {
    // A counter in an endless loop overflows in about the time limit, so either could come first.
    let overflow = match mode {
        Mode::Optimised => "-fwrapv",
        _ => OVERFLOW,
    };
    format!("{UNDEFINED} {overflow} -fsanitize-undefined-trap-on-error")
}

/// `link` builds `program` with the flags that it is given, and with the options, which name an object.
pub fn build(
    dir: &dyn Workspace,
    compilers: &[&'static str],
    grammar: &'static Grammar,
    link: &dyn Fn(&str, &str) -> Compiled,
) -> Result<Built, Fault> {
    // On Windows a program is linked statically, which no sanitizer can be.
    let lack = match cfg!(windows) {
        true => Some("MinGW has no sanitizer".to_owned()),
        false => provide_checks(dir, compilers)?,
    };
    if let Some(lack) = lack {
        return Ok(Built::Failed(lack));
    }
    let hooks = match gcc::is_clang(dir, compilers)? {
        true => CLANG_HOOKS,
        false => GCC_HOOKS,
    };
    let flags = format!("-O0 -g1 -w -DFEWEST_CHECKED {UNDEFINED} {OVERFLOW} {SANITIZERS} {hooks}");
    let (source_file, mut errors) = (&dir.order().source_file, String::new());
    // A macro may keep a mark from compiling.
    let marked = marks::marked(dir.code(), grammar, source_file.ends_with(".c"));
    for code in [&marked, dir.code()] {
        dir.write(source_file, format!("{code}\n\n"))?;
        match link(&flags, &format!("{OBJECT} -o program"))? {
            Some(latest) => errors = latest,
            None => return Ok(Built::Ready(&["./program"])),
        }
    }
    Ok(Built::Failed(errors))
}

/// Puts the object of `checks.c` in the folder, or says why sanitizers do not work here.
fn provide_checks(dir: &dyn Workspace, compilers: &[&'static str]) -> Compiled {
    const CHECKS: &str = include_str!("checks.c");
    const STUCK: &str = "stuck";
    let compiler = gcc::compiler(dir, compilers);
    // Only a program that does not start is worth remembering. A library may yet be installed.
    let make = |dir: &dyn Workspace| {
        dir.write("probe.c", "int main(void) { return 0; }\n")?;
        let probe = format!("{compiler} {SANITIZERS} -xc probe.c -o probe");
        if dir.compile(&probe, &[])?.is_some() {
            return Ok(false);
        }
        // With some versions of Xcode it spins before `main`.
        let briefly = OsStr::new("ulimit -t 2; ASAN_OPTIONS=detect_leaks=0 exec ./probe");
        if dir.compile("/bin/sh -c", &[briefly])?.is_some() {
            return dir.write(STUCK, "").map(|()| true);
        }
        dir.write(HEADER.0, HEADER.1)?;
        dir.write("checks.c", CHECKS)?;
        let source = format!("-DFEWEST_SOURCE=\"{}\"", dir.order().source_file);
        let options = format!("-O2 -fno-strict-aliasing -fPIC {source} -c -xc checks.c");
        Ok(dir
            .compile(&format!("{compiler} {options}"), &[])?
            .is_none())
    };
    let take = |parts: Option<&Prebuilt>| {
        match parts {
            Some(parts) if parts.files.iter().any(|file| file == OBJECT) => {
                dir.copy_in(parts, Path::new(OBJECT))?;
            }
            Some(_) => {}
            None => drop(make(dir)?),
        }
        Ok(None)
    };
    let version = dir.run(&format!("{compiler} --version"), &[])?;
    dir.compile_with_prebuilt(key((CHECKS, HEADER, version)), &make, &take)?;
    Ok((!dir.has(OBJECT)).then(|| "a sanitized program does not build or start".to_owned()))
}
