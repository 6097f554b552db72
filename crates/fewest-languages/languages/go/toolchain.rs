//! Go. A file needs no package clause and no imports, as on online judges.

use std::ffi::OsStr;

use fewest_exercises::text::pattern;

use crate::{
    needs::{BuildCache, Needs},
    source::without_comment_lines,
    toolchain::{Built, Fault, Mode, Replay, Toolchain, Workspace, install},
};

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[&["go"]],
    needs: NEEDS,
    install_advice: install!(
        "Go 1.21 or later",
        linux: "from https://go.dev/dl",
        macos: "brew install go",
        windows: "winget install GoLang.Go"
    ),
    has_heap_flag: true,
    optimises: true,
    unchecked_note: None,
    build,
    locate_crash: Some(locate_crash),
};

const NEEDS: Needs = Needs {
    question: &["env", "GOROOT"],
    answer: r"(?m)^(?<installed>.+)",
    parts: &["src/runtime", "src", "pkg", "lib", "go.env", "VERSION"],
    variables: &[
        "GOCACHE",
        "GOENV=off",
        "GOTOOLCHAIN=local",
        "GOWORK=off",
        "CGO_ENABLED=0",
        // A package whose index cannot be added to the cache would count as missing.
        "GODEBUG=goindex=0",
        // Otherwise `go` leaves a process behind to write its telemetry.
        "GO_TELEMETRY_CHILD=2",
    ],
    build_cache: Some(BuildCache {
        variable: "GOCACHE",
        warm_up: &["go build runtime/debug syscall", IMPLICIT_IMPORTS],
    }),
    ..Needs::NONE
};

const IMPLICIT_IMPORTS: &str = "bufio bytes cmp container/heap container/list container/ring \
    errors fmt maps math math/big math/bits math/rand os reflect regexp slices sort strconv \
    strings sync time unicode unicode/utf8";

const CLOCK: &str = if cfg!(windows) {
    include_str!("clock_windows.go")
} else {
    include_str!("clock_unix.go")
};

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    let flags = match dir.mode() {
        Mode::Unoptimised | Mode::Search | Mode::Traced => "-gcflags=-e -N -l",
        _ => "-gcflags=-e",
    };
    dir.write("harness.go", include_str!("harness.go"))?;
    dir.write("clock.go", CLOCK)?;
    dir.write("glue.go", glue(dir))?;
    let mut files = vec!["harness.go", "clock.go", "solution.go", "glue.go"];
    let extra = match dir.mode() {
        Mode::Search => Some(("search.go", include_str!("search.go"))),
        Mode::Traced => Some(("trace.go", include_str!("trace.go"))),
        _ => None,
    };
    if let Some((name, text)) = extra {
        dir.write(name, text)?;
        files.insert(1, name);
    }
    let mut imports = likely_imports(dir.code());
    loop {
        dir.write("solution.go", as_main_package(dir.code(), &imports))?;
        // With files named and no module, the language is the newest that the toolchain has.
        let more = Vec::from_iter([flags].into_iter().chain(files.clone()).map(OsStr::new));
        let Some(errors) = dir.compile("go build -ldflags=-w -o program", &more)? else {
            return Ok(Built::Ready(&["./program"]));
        };
        // The name was the solution's own, as with a variable called `list`.
        let guessed = imports.len();
        imports.retain(|path| !errors.contains(&format!("\"{path}\"")));
        if imports.len() == guessed {
            let told = errors.lines().filter(|line| !line.starts_with("# "));
            let told = told.take(dir.mode().errors_wanted(8));
            return Ok(Built::Failed(told.collect::<Vec<_>>().join("\n")));
        }
    }
}

fn glue(dir: &dyn Workspace) -> String {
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

/// The runtime tells of a fatal error only on standard error, so it is replayed with that in a file.
fn locate_crash(dir: &dyn Workspace, replay: Replay) -> Result<Option<String>, Fault> {
    replay(&["./program", "fatal.log"])?;
    let log = dir.read("fatal.log".as_ref()).unwrap_or_default();
    let found = pattern(r"(?s)(?:fatal error|panic): ([^\n]*).*?(solution\.go:\d+)").captures(&log);
    Ok(found.map(|found| format!("at {} ({})", &found[2], &found[1])))
}
