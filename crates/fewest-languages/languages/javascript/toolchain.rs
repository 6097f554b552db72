//! JavaScript on Node. The file runs as a sloppy-mode script, as it does on online judges.

use fewest_exercises::text::pattern;
use include_dir::{Dir, include_dir};

use crate::{
    needs::{Imports, Needs},
    toolchain::{Built, Fault, Mode, Toolchain, Workspace, install},
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    tools: &[&["node"]],
    needs: NEEDS,
    install_advice: INSTALL_ADVICE,
    has_heap_flag: true,
    optimises: true,
    unchecked_note: None,
    build,
    locate_crash: None,
};

const NEEDS: Needs = Needs {
    question: &["-p", "'program ' + process.execPath"],
    answer: r"(?m)^program (?<program>.+)",
    parts: &["include/node"],
    // Node does not start if it finds OpenSSL's settings and may not read them.
    variables: &["OPENSSL_CONF=none"],
    imports: Imports {
        packages: Some("node_modules"),
        ..Imports::of(
            &["js", "mjs", "cjs", "ts", "mts", "cts"],
            r#"["'`]\./(?<file>[^"'`\n]+)"#,
        )
    },
    ..Needs::NONE
};

const INSTALL_ADVICE: &str = install!(
    "Node.js 18 or later",
    linux: "apt install nodejs",
    macos: "brew install node",
    windows: "winget install OpenJS.NodeJS.LTS"
);

/// The packages that online judges offer, as the build script installed them. Empty without npm.
static PACKAGES: Dir = include_dir!("$OUT_DIR/javascript");

/// On Windows a worker has the deep stack, and the main thread keeps the usual one.
const STACK: &str = if cfg!(windows) {
    "--stack-size=984"
} else {
    "--stack-size=60000"
};
const HEAP: &str = "--max-old-space-size=512";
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
            HEAP,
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

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    let wants_a_package = || {
        let used = pattern(
            r"\b_[.(]|lodash|@datastructures-js|new (Min|Max)?(Priority)?(Queue|Deque|Heap)\b",
        );
        used.is_match(dir.code())
            && !pattern(r"(class|function) \w*(Queue|Deque|Heap)").is_match(dir.code())
    };
    if PACKAGES.entries().is_empty() && wants_a_package() {
        return Err(Fault::BrokenToolchain(
            "This copy of fewest was built without npm, so it lacks Lodash and the \
                @datastructures-js packages. Build it again with npm on the PATH."
                .to_owned(),
        ));
    }
    dir.write(&dir.order().source_file, dir.code())?;
    dir.write("harness.cjs", include_str!("harness.cjs"))?;
    dir.write("modules.cjs", include_str!("modules.cjs"))?;
    if cfg!(windows) {
        dir.write(SCRIPT, include_str!("deep-stack.cjs"))?;
    }
    if dir.mode() == Mode::Search {
        dir.write("search.cjs", include_str!("search.cjs"))?;
    }
    if dir.mode() == Mode::Traced {
        dir.write("trace.cjs", include_str!("trace.cjs"))?;
        dir.write("trace-values.cjs", include_str!("trace-values.cjs"))?;
    }
    dir.write_all(&PACKAGES)?;
    Ok(Built::Ready(match dir.mode() {
        Mode::Unoptimised => node!("--jitless"),
        // Its inputs are small, and to touch a roomy young heap takes longer than most traces.
        Mode::Traced => &["node", STACK, HEAP, "--expose-gc", SCRIPT],
        _ => node!(),
    }))
}
