//! Go. A file needs no package clause and no imports, as on online judges.

use std::{ffi::OsStr, fs};

use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner, install},
    program::{Build, BuildDir, Mode},
    source::{pattern, without_comment_lines},
};

pub static RUNNER: Runner = Runner {
    name: "go",
    title: "Go",
    extensions: &["go", "golang"],
    comment: "//",
    tools: &[&["go"]],
    install_advice: install!(
        "Go 1.21 or later",
        linux: "from https://go.dev/dl",
        macos: "brew install go",
        windows: "winget install GoLang.Go"
    ),
    has_heap_flag: true,
    optimises: true,
    cases: &[Case::Camel, Case::Snake, Case::Pascal],
    keywords: "break case chan const continue default defer else fallthrough for func go goto if \
        import init interface main map package range return select struct switch type var",
    stub,
    build,
    advise,
    why_not_callable: |_, name| {
        Some(format!(
            "`{name}` has to be a plain function, and not a method."
        ))
    },
    locate_crash: Some(locate_crash),
    grammar: None,
    tracer: None,
};

const IMPLICIT_IMPORTS: &str = "bufio bytes cmp container/heap container/list container/ring \
    errors fmt maps math math/big math/bits math/rand os reflect regexp slices sort strconv \
    strings sync time unicode unicode/utf8";

const CLOCK: &str = if cfg!(windows) {
    include_str!("clock_windows.go")
} else {
    include_str!("clock_unix.go")
};

/// The type, and a value of it.
fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("int", "0"),
        Type::Bool => ("bool", "false"),
        Type::String => ("string", "\"\""),
        Type::Ints => ("[]int", "nil"),
        Type::Strings => ("[]string", "nil"),
        Type::Grid => ("[][]int", "nil"),
    }
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{name} {}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!("func {function}({parameters}) {returns} {{\n\treturn {value}\n}}\n")
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    if mode == Mode::Unoptimised {
        let errors = compile(dir, "unoptimised", "-gcflags=-N -l")?;
        return Ok(errors.map_or(Build::Ready(&["./unoptimised"]), Build::Failed));
    }
    dir.write("harness.go", include_str!("harness.go"))?;
    dir.write("clock.go", CLOCK)?;
    dir.write("glue.go", glue(dir))?;
    let mut imports = likely_imports(dir.code());
    loop {
        dir.write("solution.go", as_main_package(dir.code(), &imports))?;
        let Some(errors) = compile(dir, "program", "-gcflags=-e")? else {
            return Ok(Build::Ready(&["./program"]));
        };
        // The name was the solution's own, as with a variable called `list`.
        let guessed = imports.len();
        imports.retain(|path| !errors.contains(&format!("\"{path}\"")));
        if imports.len() == guessed {
            let told = errors.lines().filter(|line| !line.starts_with("# "));
            return Ok(Build::Failed(told.take(8).collect::<Vec<_>>().join("\n")));
        }
    }
}

/// With files named and no module, the language is the newest that the toolchain has.
fn compile(dir: &BuildDir, program: &str, flags: &str) -> Result<Option<String>, Error> {
    let more = [flags, "harness.go", "clock.go", "solution.go", "glue.go"].map(OsStr::new);
    dir.compile(&format!("go build -ldflags=-w -o {program}"), &more)
}

fn glue(dir: &BuildDir) -> String {
    let is_defined = |name: &&str| {
        pattern(&format!(r"(?m)^\s*func\s+{name}\s*\(|^var\s+{name}\b")).is_match(dir.code())
    };
    let entries = dir.entries().filter(is_defined);
    let entries: String = entries
        .map(|name| format!("\"{name}\": {name}, "))
        .collect();
    format!("package main\n\nfunc main() {{ fewestServe(map[string]any{{{entries}}}) }}\n")
}

fn likely_imports(source: &str) -> Vec<&'static str> {
    let code = without_comment_lines(source);
    let is_wanted = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or_default();
        let imported = format!(r#"(?m)^\s*(import\s*\(?\s*)?"([\w./]*/)?{name}(/v\d+)?""#);
        let declared = format!(r"(?m)^(var|func|type|const)\s+{name}\b");
        pattern(&format!(r"(^|[^\w.]){name}\.[A-Z]")).is_match(&code)
            && !pattern(&format!("{imported}|{declared}")).is_match(&code)
    };
    IMPLICIT_IMPORTS
        .split_whitespace()
        .filter(is_wanted)
        .collect()
}

/// A function named `_` is compiled and never run, which is what the file's own `main` needs.
fn as_main_package(source: &str, imports: &[&str]) -> String {
    let source = pattern(r"(?m)^[ \t]*package[ \t]+\w+[ \t]*;?").replace(source, "");
    let source = pattern(r"(?m)^func main\(").replace(&source, "func    _(");
    let imports: String = imports
        .iter()
        .map(|path| format!("import \"{path}\"\n"))
        .collect();
    format!("package main\n{imports}//line solution.go:1:1\n{source}\n")
}

fn advise(_: &str, message: &str) -> Option<String> {
    let advice = if pattern(r"undefined: (min|max)\b|package (slices|maps|cmp) ").is_match(message)
    {
        "That came with Go 1.21. Install a later Go, or write it yourself."
    } else if message.contains("no required module provides") {
        "Only Go's standard library is here."
    } else {
        return None;
    };
    Some(advice.to_owned())
}

/// The runtime tells of a fatal error only on standard error, so it is replayed with that in a file.
fn locate_crash(
    dir: &BuildDir,
    replay: &dyn Fn(&[&str]) -> Result<(), Error>,
) -> Result<Option<String>, Error> {
    replay(&["./program", "fatal.log"])?;
    let log = fs::read(dir.folder().join("fatal.log")).unwrap_or_default();
    let log = String::from_utf8_lossy(&log);
    let found = pattern(r"(?s)(?:fatal error|panic): ([^\n]*).*?(solution\.go:\d+)").captures(&log);
    Ok(found.map(|found| format!("at {} ({})", &found[2], &found[1])))
}
