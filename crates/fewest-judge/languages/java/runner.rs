//! Java. The harness finds the entry point by reflection, in whichever class has it.

mod grammar;
mod javac;
mod tracer;

use std::{ffi::OsStr, fs};

use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner, install},
    program::{Build, BuildDir, Mode},
    source::pattern,
};

pub static RUNNER: Runner = Runner {
    name: "java",
    title: "Java",
    extensions: &["java"],
    comment: "//",
    tools: &[&["java"], &["javac"]],
    install_advice: install!(
        "a JDK, 11 or later",
        linux: "apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install Microsoft.OpenJDK.21"
    ),
    has_heap_flag: true,
    optimises: true,
    cases: Case::USUAL,
    keywords: "abstract assert boolean break byte case catch char class const continue default do \
        double else enum extends false final finally float for goto if implements import \
        instanceof int interface long native new null package private protected public return \
        short static strictfp super switch synchronized this throw throws transient true try void \
        volatile while",
    stub,
    build,
    advise: |_, _| None,
    why_not_callable: |_, _| None,
    locate_crash: None,
    grammar: Some(&grammar::GRAMMAR),
    tracer: Some(&tracer::TRACER),
};

const IMPLICIT_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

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

/// The type, and a value of it.
fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("int", "0"),
        Type::Bool => ("boolean", "false"),
        Type::String => ("String", "\"\""),
        Type::Ints => ("int[]", "new int[0]"),
        Type::Strings => ("String[]", "new String[0]"),
        Type::Grid => ("int[][]", "new int[0][]"),
    }
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{} {name}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "class Solution {{\n    public {returns} {function}({parameters}) {{\n        return {value};\n    }}\n}}\n"
    )
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    if mode == Mode::Unoptimised {
        return Ok(Build::Ready(java!("-Xint")));
    }
    let imports = if mode == Mode::Search {
        "import static fewest.FewestSearch.*; "
    } else {
        ""
    };
    dir.write(
        "solution.java",
        imports.to_owned() + &as_plain_file(dir.code()),
    )?;
    if mode == Mode::Search {
        let errors = javac::compile(dir, "-J-Xss64m -Xmaxerrs 10000", &[], &[])?;
        return Ok(errors.map_or(Build::Ready(java!("-Xmixed")), Build::Failed));
    }
    // A neighbouring file joins in only when its class is asked for, since the others may be
    // unfinished, or someone else's.
    let mut neighbours: Vec<String> = Vec::new();
    loop {
        let files: Vec<_> = neighbours.iter().map(OsStr::new).collect();
        let errors = match mode {
            Mode::Traced => tracer::compile(dir, &files)?,
            _ => javac::compile(dir, "", &[], &files)?,
        };
        let Some(errors) = errors else {
            return Ok(Build::Ready(COMMAND));
        };
        let known = neighbours.len();
        let unknown = pattern(r"(?:symbol: +(?:class|variable)|package) ([A-Z]\w*)");
        for class in unknown.captures_iter(&errors) {
            let (name, copy) = (
                format!("{}.java", &class[1]),
                format!("beside/{}.java", &class[1]),
            );
            if let Some(Ok(bytes)) = dir.beside().map(|folder| fs::read(folder.join(name)))
                && !neighbours.contains(&copy)
            {
                dir.write(&copy, as_plain_file(&encoding_rs::UTF_8.decode(&bytes).0))?;
                neighbours.push(copy);
            }
        }
        if neighbours.len() == known {
            return Ok(Build::Failed(errors.replace(IMPLICIT_IMPORTS, "")));
        }
    }
}

/// Without its package and `public`, a class of any name can live in any file.
fn as_plain_file(source: &str) -> String {
    let source = pattern(r"(?m)^([ \t]*)package\s+[\w.]+\s*;").replace(source, "$1");
    let public = r"\bpublic(\s+((final|abstract|sealed)\s+)*(class|interface|enum|record)\s)";
    let source = pattern(public).replace_all(&source, "      $1");
    // An editor's markers may have been round a nested class.
    let nested = r"(^\s*//.*(?:@lc|submit region).*\n(?:\s*(?:import|//).*\n)*\s*)(?:(?:public|private|static) +)+class";
    format!(
        "{IMPLICIT_IMPORTS}{}",
        pattern(nested).replace(&source, "${1}class")
    )
}
