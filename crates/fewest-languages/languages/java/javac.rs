//! Compiling Java. The harness's classes are cached, and so is an archive of the compiler's own,
//! which halves the time that it takes to start.

use std::ffi::{OsStr, OsString};

use crate::toolchain::{Compiled, Fault, Prebuilt, Workspace, key};

/// With no source path, javac would take Pair.java for a class of the unnamed package.
const JAVAC: &str = "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
    -J-Dfile.encoding=UTF-8 -J-Dstdout.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
    -J-Duser.language=en -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 3 -cp . -sourcepath none";

/// A virtual machine that does not know archives, or that did not make this one, goes on without.
const LENIENT: &str = "-J-XX:+IgnoreUnrecognizedVMOptions -J-Xlog:disable";

const ARCHIVE: &str = "javac.jsa";

const HARNESS: [(&str, &str); 3] = [
    ("FewestHarness.java", include_str!("FewestHarness.java")),
    ("FewestSearch.java", include_str!("FewestSearch.java")),
    ("Pair.java", include_str!("Pair.java")),
];

/// Compiles solution.java and its `neighbours`, with the harness and any `extras` of the judge's.
pub fn compile(
    dir: &dyn Workspace,
    options: &str,
    extras: &[(&str, &str)],
    neighbours: &[&OsStr],
) -> Compiled {
    let own = [&HARNESS, extras].concat();
    let write_own = |dir: &dyn Workspace| {
        let write =
            |(name, text): &(&str, &str)| dir.write(name, text).map(|()| format!(" {name}"));
        own.iter().map(write).collect::<Result<String, Fault>>()
    };
    // Classes for the oldest Java serve whichever one a version manager picks later.
    let make = |kept: &dyn Workspace| {
        let javac = format!(
            "{JAVAC} {LENIENT} -g -source 11 -target 11 -d . {}",
            write_own(kept)?
        );
        let archiving = format!("{javac} -J-XX:ArchiveClassesAtExit={ARCHIVE}");
        Ok(kept.compile(&archiving, &[])?.is_none() || kept.compile(&javac, &[])?.is_none())
    };
    let compile = |parts: Option<&Prebuilt>| {
        let javac = format!("{JAVAC} {options} -d . solution.java");
        let Some(parts) = parts else {
            return dir.compile(&(javac + &write_own(dir)?), neighbours);
        };
        // They are copied, because on Windows some paths cannot be put on its command line.
        for file in parts.files {
            if file
                .extension()
                .is_some_and(|extension| extension == "class")
            {
                dir.copy_in(parts, file)?;
            }
        }
        let archive = parts.folder.join(ARCHIVE);
        let sharing =
            OsString::from_iter(["-J-XX:SharedArchiveFile=".as_ref(), archive.as_os_str()]);
        let mut more = neighbours.to_vec();
        more.extend(parts.files.contains(&ARCHIVE.into()).then_some(&*sharing));
        dir.compile(&format!("{javac} {LENIENT}"), &more)
    };
    dir.compile_with_prebuilt(key(&own), &make, &compile)
}
