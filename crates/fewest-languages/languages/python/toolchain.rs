//! Python. The harness loads the file, and is also what reports a syntax error.

use crate::{
    needs::{Imports, Needs},
    toolchain::{Built, Fault, Mode, Toolchain, Workspace, install},
};

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[INTERPRETERS],
    needs: NEEDS,
    install_advice: INSTALL_ADVICE,
    has_heap_flag: false,
    optimises: false,
    unchecked_note: None,
    build,
    locate_crash: None,
};

const NEEDS: Needs = Needs {
    question: &["-E", "-X", "utf8", "-c", WHEREABOUTS],
    answer: r"(?m)^(?:program (?<program>.+)|read (?<read>.+)|variable (?<variable>.+))",
    variables: &["PYTHONHASHSEED=0"],
    imports: Imports::of(&["py"], IMPORT),
    ..Needs::NONE
};

const IMPORT: &str = r#"(?:\bfrom +|(?m:^|[:;])[ \t]*import +|(?:import\w*|open|run_\w+)\(["'])(?<file>[\w.-]+(?: as \w+)?(?:, *[\w.]+(?: as \w+)?)*)"#;

/// Prints the interpreter and its packages' folders. It has only one line, as a batch file needs.
const WHEREABOUTS: &str = "import os, site, sys; \
    print('program', sys.executable); \
    print('variable PYTHONUSERBASE=' + site.getuserbase()); \
    own = [os.path.dirname(os.__file__), os.path.join(sys.prefix, 'pyvenv.cfg')]; \
    [print('read', path) for path in own + site.getsitepackages() + [site.getusersitepackages()]]";

const INSTALL_ADVICE: &str = install!(
    "Python 3.9 or later",
    linux: "apt install python3",
    macos: "brew install python",
    windows: "winget install Python.Python.3.13"
);

/// On Windows the last two may be stand-ins that only open the store, so the launcher comes first.
const INTERPRETERS: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3"]
};

macro_rules! python {
    ($($mode:literal)?) => {
        &["python3", "-B", "-X", "utf8", "fewest_harness.py", $($mode)?]
    };
}

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    dir.write("solution.py", dir.code())?;
    dir.write("fewest_harness.py", include_str!("harness.py"))?;
    dir.write("fewest_generators.py", include_str!("fewest_generators.py"))?;
    if dir.mode() == Mode::Search {
        dir.write("fewest_search.py", include_str!("fewest_search.py"))?;
        return Ok(Built::Ready(python!("--search")));
    }
    if dir.mode() == Mode::Traced {
        dir.write("fewest_trace.py", include_str!("fewest_trace.py"))?;
        dir.write("fewest_values.py", include_str!("fewest_values.py"))?;
        return Ok(Built::Ready(python!("--trace")));
    }
    Ok(Built::Ready(python!()))
}
