//! Python. The harness loads the file, and is also what reports a syntax error.

mod grammar;
mod tracer;

use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner, install},
    program::{Build, BuildDir, Mode},
    source::pattern,
};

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

pub static RUNNER: Runner = Runner {
    name: "python",
    title: "Python",
    extensions: &["py", "python3"],
    comment: "#",
    tools: &[INTERPRETERS],
    install_advice: INSTALL_ADVICE,
    has_heap_flag: false,
    optimises: false,
    cases: Case::USUAL,
    keywords: "False None True and as assert async await break class continue def del elif else \
        except finally for from global if import in is lambda nonlocal not or pass raise return \
        self try while with yield",
    stub,
    build,
    advise,
    why_not_callable: |_, _| None,
    locate_crash: None,
    grammar: Some(&grammar::GRAMMAR),
    tracer: Some(&tracer::TRACER),
};

/// The type, and a value of it.
fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("int", "0"),
        Type::Bool => ("bool", "False"),
        Type::String => ("str", "\"\""),
        Type::Ints => ("list[int]", "[]"),
        Type::Strings => ("list[str]", "[]"),
        Type::Grid => ("list[list[int]]", "[]"),
    }
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{name}: {}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "class Solution:\n    def {function}(self, {parameters}) -> {returns}:\n        return {value}\n"
    )
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    dir.write("solution.py", dir.code())?;
    dir.write("fewest_harness.py", include_str!("harness.py"))?;
    dir.write("fewest_generators.py", include_str!("fewest_generators.py"))?;
    if mode == Mode::Search {
        dir.write("fewest_search.py", include_str!("fewest_search.py"))?;
        return Ok(Build::Ready(&[
            "python3",
            "-B",
            "-X",
            "utf8",
            "fewest_harness.py",
            "--search",
        ]));
    }
    Ok(Build::Ready(&[
        "python3",
        "-B",
        "-X",
        "utf8",
        "fewest_harness.py",
    ]))
}

fn advise(code: &str, message: &str) -> Option<String> {
    let gone = r"'(xrange|raw_input|unichr|unicode|long|cmp|basestring|has_key|iteritems|itervalues|iterkeys|maxint|Queue|izip|imap|ifilter|cStringIO|sets)'";
    let syntax = r"Missing parentheses in call to|multiple exception types must be|<>|lambda \(";
    let was_a_list = r"'(range|map|filter|zip|dict_keys|dict_values)' object|list \(not .(range|map)|'range' and|and 'range'";
    // `/` between integers gave an integer.
    let divides = pattern(r"(?m)\(object\):|:rtype:").is_match(code)
        && pattern(r"[^/]/[^/]").is_match(code)
        && message.contains("float");
    let is_python_2 =
        divides || pattern(&format!("{gone}|{syntax}|{was_a_list}")).is_match(message);
    is_python_2.then(|| {
        "This looks like Python 2, and the judge runs Python 3. There, `print` is a function, `/` \
         gives a float and `//` an integer, `xrange` is `range`, and `range` and `map` give no list."
            .to_owned()
    })
}
