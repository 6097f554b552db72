//! JavaScript on Node. The file runs as a sloppy-mode script, as it does on online judges.

mod grammar;
mod tracer;

use include_dir::{Dir, DirEntry, include_dir};

use crate::{
    Error, Language, Type,
    exercise::Stub,
    language::Runner,
    program::{Build, BuildDir, Mode},
    source::pattern,
};

const INSTALL_ADVICE: &str =
    "install Node.js 18 or later (apt install nodejs, or brew install node)";

pub static RUNNER: Runner = Runner {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs", "node"],
    comment: "//",
    tools: &[&["node"]],
    install_advice: INSTALL_ADVICE,
    has_heap_flag: true,
    optimises: true,
    prefers_snake_case: false,
    keywords: "arguments await break case catch class const continue debugger default delete do \
        else enum export extends false finally for function if import in instanceof let new null \
        return super switch this throw true try typeof var void while with yield",
    stub,
    build,
    advise: |_, _| None,
    why_not_callable: |_, _| None,
    locate_crash: None,
    grammar: &grammar::GRAMMAR,
    tracer: &tracer::TRACER,
};

/// The packages that online judges offer, as the build script installed them. Empty without npm.
static PACKAGES: Dir = include_dir!("$OUT_DIR/packages");

macro_rules! node {
    ($($mode:literal)?) => {
        &[
            "node",
            $($mode,)?
            "--stack-size=60000",
            "--max-old-space-size=512",
            // `shift()` on a long array is ten times slower once that has been promoted, which
            // would make a verdict depend on when garbage was last collected. So a large call
            // starts with a young heap that is empty and roomy.
            "--min-semi-space-size=96",
            "--max-semi-space-size=96",
            "--no-allocation-site-pretenuring",
            "--expose-gc",
            "harness.cjs",
        ]
    };
}

const COMMAND: &[&str] = node!();

/// The type, and a value of it.
fn spell(kind: Type) -> (&'static str, &'static str) {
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
            language: Language(&RUNNER),
            message: "This copy of fewest was built without npm, so it lacks Lodash and the \
                @datastructures-js packages. Build it again with npm on the PATH."
                .to_owned(),
        });
    }
    dir.write("solution.js", dir.code())?;
    dir.write("harness.cjs", include_str!("harness.cjs"))?;
    dir.write("modules.cjs", include_str!("modules.cjs"))?;
    if mode == Mode::Search {
        dir.write("search.cjs", include_str!("search.cjs"))?;
    }
    write_packages(dir, &PACKAGES)?;
    Ok(Build::Ready(COMMAND))
}

fn write_packages(dir: &BuildDir, folder: &Dir) -> Result<(), Error> {
    folder.entries().iter().try_for_each(|entry| match entry {
        DirEntry::Dir(inner) => write_packages(dir, inner),
        DirEntry::File(file) => dir.write(file.path(), file.contents()),
    })
}
