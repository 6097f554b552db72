//! JavaScript on Node. The file runs as a sloppy-mode script, as it does on online judges.

pub mod grammar;
mod tracer;

use include_dir::{Dir, include_dir};

use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner, install},
    program::{Build, BuildDir, Mode},
    source::pattern,
};

const INSTALL_ADVICE: &str = install!(
    "Node.js 18 or later",
    linux: "apt install nodejs",
    macos: "brew install node",
    windows: "winget install OpenJS.NodeJS.LTS"
);

pub const RUNNER: Runner = Runner {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs", "node"],
    comment: "//",
    tools: &[&["node"]],
    install_advice: INSTALL_ADVICE,
    has_heap_flag: true,
    optimises: true,
    cases: Case::USUAL,
    keywords: "arguments await break case catch class const continue debugger default delete do \
        else enum export extends false finally for function if import in instanceof let new null \
        return super switch this throw true try typeof var void while with yield",
    stub,
    build,
    advise: |_, _| None,
    why_not_callable: |_, _| None,
    locate_crash: None,
    grammar: Some(&grammar::GRAMMAR),
    tracer: Some(&tracer::TRACER),
};

/// The packages that online judges offer, as the build script installed them. Empty without npm.
static PACKAGES: Dir = include_dir!("$OUT_DIR/javascript");

/// On Windows a worker has the deep stack, and the main thread keeps the usual one.
const STACK: &str = if cfg!(windows) {
    "--stack-size=984"
} else {
    "--stack-size=60000"
};
const SCRIPT: &str = if cfg!(windows) {
    "deep-stack.cjs"
} else {
    "harness.cjs"
};

macro_rules! node {
    ($($mode:literal)?) => {
        &[
            "node",
            $($mode,)?
            STACK,
            "--max-old-space-size=512",
            // `shift()` on a long array is ten times slower once that has been promoted, which
            // would make a verdict depend on when garbage was last collected. So a large call
            // starts with a young heap that is empty and roomy.
            "--min-semi-space-size=96",
            "--max-semi-space-size=96",
            "--no-allocation-site-pretenuring",
            "--expose-gc",
            SCRIPT,
        ]
    };
}

const COMMAND: &[&str] = node!();

/// The type, and a value of it.
pub fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("number", "0"),
        Type::Bool => ("boolean", "false"),
        Type::String => ("string", "\"\""),
        Type::Ints => ("number[]", "[]"),
        Type::Strings => ("string[]", "[]"),
        Type::Grid => ("number[][]", "[]"),
    }
}

fn stub(stub: &Stub) -> String {
    let tag = |(name, kind): &(String, Type)| format!(" * @param {{{}}} {name}\n", spell(*kind).0);
    let tags: String = stub.parameters.iter().map(tag).collect();
    let parameters = stub.list(|name, _| name.to_owned());
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "/**\n{tags} * @return {{{returns}}}\n */\nfunction {function}({parameters}) {{\n  return {value};\n}}\n"
    )
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    if mode == Mode::Unoptimised {
        return Ok(Build::Ready(node!("--jitless")));
    }
    let wants_a_package = || {
        let used = pattern(
            r"\b_[.(]|lodash|@datastructures-js|new (Min|Max)?(Priority)?(Queue|Deque|Heap)\b",
        );
        used.is_match(dir.code())
            && !pattern(r"(class|function) \w*(Queue|Deque|Heap)").is_match(dir.code())
    };
    if PACKAGES.entries().is_empty() && wants_a_package() {
        return Err(Error::BrokenToolchain {
            language: dir.language(),
            message: "This copy of fewest was built without npm, so it lacks Lodash and the \
                @datastructures-js packages. Build it again with npm on the PATH."
                .to_owned(),
        });
    }
    dir.write(dir.language().source_file(), dir.code())?;
    dir.write("harness.cjs", include_str!("harness.cjs"))?;
    dir.write("modules.cjs", include_str!("modules.cjs"))?;
    if cfg!(windows) {
        dir.write(SCRIPT, include_str!("deep-stack.cjs"))?;
    }
    if mode == Mode::Search {
        dir.write("search.cjs", include_str!("search.cjs"))?;
    }
    dir.write_all(&PACKAGES)?;
    Ok(Build::Ready(COMMAND))
}
