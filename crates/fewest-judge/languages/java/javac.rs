//! Compiling Java. The harness's classes are cached, and so is an archive of the compiler's own,
//! which halves the time that it takes to start.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::Path,
};

use crate::{
    Error,
    cache::{Entry, files_in},
    program::BuildDir,
};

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
    dir: &BuildDir,
    options: &str,
    extras: &[(&str, &str)],
    neighbours: &[&OsStr],
) -> Result<Option<String>, Error> {
    let own = [&HARNESS, extras].concat();
    let write_own = || {
        let write =
            |(name, text): &(&str, &str)| dir.write(name, text).map(|()| format!(" {name}"));
        own.iter().map(write).collect::<Result<String, Error>>()
    };
    // Classes for the oldest Java serve whichever one a version manager picks later. They are
    // copied to and fro, because on Windows some paths cannot be put on its command line.
    let make = |folder: &Path| {
        let names = write_own()?;
        let javac = format!("{JAVAC} {LENIENT} -g -source 11 -target 11 -d made {names}");
        let archiving = format!("{javac} -J-XX:ArchiveClassesAtExit=made/{ARCHIVE}");
        let made = dir.folder().join("made");
        fs::create_dir_all(&made)?;
        if dir.compile(&archiving, &[])?.is_some() && dir.compile(&javac, &[])?.is_some() {
            return Ok(false);
        }
        for file in files_in(&made)? {
            fs::create_dir_all(folder.join(&file).with_file_name(""))?;
            fs::write(folder.join(&file), fs::read(made.join(&file))?)?;
        }
        Ok(true)
    };
    let compile = |parts: Option<&Entry>| {
        let javac = format!("{JAVAC} {options} -d . solution.java");
        let Some(parts) = parts else {
            return dir.compile(&(javac + &write_own()?), neighbours);
        };
        for class in parts.files.iter().filter(|file| *file != ARCHIVE) {
            dir.write(class, fs::read(parts.path(class))?)?;
        }
        let archive = parts.path(ARCHIVE);
        let sharing =
            OsString::from_iter(["-J-XX:SharedArchiveFile=".as_ref(), archive.as_os_str()]);
        let mut more = neighbours.to_vec();
        more.extend(archive.exists().then_some(&*sharing));
        dir.compile(&format!("{javac} {LENIENT}"), &more)
    };
    dir.compile_with_prebuilt(&own, make, compile)
}
