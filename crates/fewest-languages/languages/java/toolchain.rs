//! Java. The harness finds the entry point by reflection, in whichever class has it.

#[path = "javac.rs"]
mod javac;

use std::ffi::OsStr;

use fewest_exercises::text::pattern;

use crate::{
    needs::{Imports, Needs},
    toolchain::{Built, Fault, Mode, Toolchain, Workspace, install},
};

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[&["java"], &["javac"]],
    needs: NEEDS,
    install_advice: install!(
        "a JDK, 11 or later",
        linux: "apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install Microsoft.OpenJDK.21"
    ),
    has_heap_flag: true,
    optimises: true,
    unchecked_note: None,
    build,
    locate_crash: None,
};

const NEEDS: Needs = Needs {
    question: &["-XshowSettings:properties", "-version"],
    answer: r"java\.home = (?<installed>.+)",
    parts: &["lib/modules", "lib", "bin", "conf", "release"],
    imports: Imports::of(
        &["java"],
        r#"(?s:/\*.*?\*/)|//.*|"(?:\\.|[^"\\\n])*"|\b(?<class>[A-Z]\w*)"#,
    ),
    ..Needs::NONE
};

const IMPLICIT_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import fewest.util.*; ";

/// Online judges have `Pair` in JavaFX's package, which a JDK that has JavaFX lets no one else declare.
const USUAL_PAIR: &str = "javafx.util.";
const OUR_PAIR: &str = "fewest.util.";

macro_rules! java {
    ($mode:literal) => {
        &[
            "java",
            $mode,
            "-Xmx512m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-DONLINE_JUDGE=true",
            "-cp",
            ".",
            "fewest.FewestHarness",
        ]
    };
}

const COMMAND: &[&str] = java!("-Xmixed");

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    let every_error = "-J-Xss64m -Xmaxerrs 10000";
    let (imports, options, extras): (_, _, &[_]) = match dir.mode() {
        Mode::Search => ("import static fewest.FewestSearch.*; ", every_error, &[]),
        Mode::Traced => (
            "import static fewest.FewestTrace.*; ",
            every_error,
            &super::stepping::PRINTER,
        ),
        _ => ("", "", &[]),
    };
    dir.write(
        "solution.java",
        imports.to_owned() + &as_plain_file(dir.code()),
    )?;
    // A neighbouring file joins in only when its class is asked for, since the others may be
    // unfinished, or someone else's.
    let mut neighbours: Vec<String> = Vec::new();
    loop {
        let files: Vec<_> = neighbours.iter().map(OsStr::new).collect();
        let Some(errors) = javac::compile(dir, options, extras, &files)? else {
            return Ok(Built::Ready(match dir.mode() {
                Mode::Unoptimised => java!("-Xint"),
                _ => COMMAND,
            }));
        };
        let known = neighbours.len();
        let unknown = pattern(r"(?:symbol: +(?:class|variable)|package) ([A-Z]\w*)");
        for class in unknown.captures_iter(&errors) {
            let (name, copy) = (
                format!("{}.java", &class[1]),
                format!("beside/{}.java", &class[1]),
            );
            if let Some(text) = dir.neighbour(&name)
                && !neighbours.contains(&copy)
            {
                dir.write(&copy, as_plain_file(&text))?;
                neighbours.push(copy);
            }
        }
        if neighbours.len() == known {
            return Ok(Built::Failed(
                errors
                    .replace(IMPLICIT_IMPORTS, "")
                    .replace(OUR_PAIR, USUAL_PAIR),
            ));
        }
    }
}

/// Without its package and `public`, a class of any name can live in any file.
fn as_plain_file(source: &str) -> String {
    let source = source.replace(USUAL_PAIR, OUR_PAIR);
    let source = pattern(r"(?m)^([ \t]*)package\s+[\w.]+\s*;").replace(&source, "$1");
    let public = r"\bpublic(\s+((final|abstract|sealed)\s+)*(class|interface|enum|record)\s)";
    let source = pattern(public).replace_all(&source, "      $1");
    // An editor's markers may have been round a nested class.
    let nested = r"(^\s*//.*(?:@lc|submit region).*\n(?:\s*(?:import|//).*\n)*\s*)(?:(?:public|private|static) +)+class";
    format!(
        "{IMPLICIT_IMPORTS}{}",
        pattern(nested).replace(&source, "${1}class")
    )
}
