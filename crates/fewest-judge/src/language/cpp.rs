//! C++. Templates find the entry point and its signature, so the source is never parsed here.

use std::fs;

use super::{Runner, on_path};
use crate::{
    Error,
    identify::pattern,
    program::{Build, Workshop},
};

const COMPILERS: &[&str] = &["g++", "clang++"];

pub static RUNNER: Runner = Runner {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx"],
    comment: "//",
    tools: &[COMPILERS],
    install_advice: "install g++ 11 or clang++ 13, or later (apt install g++, or xcode-select --install)",
    has_heap_flag: false,
    build,
    locate_crash: Some(locate_crash),
};

/// Checked indexing and a trap on a missing `return` make undefined behaviour a crash, where
/// it would otherwise be an answer that changes from run to run.
const FLAGS: &str = "-std=c++2b -w -fmax-errors=3 -fwrapv -pthread -idirafter every \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST \
    -fsanitize=return -fsanitize-undefined-trap-on-error";

/// Headers, each with the words that call for it. All of <bits/stdc++.h> would take several
/// times as long to compile, so it is kept for a second try.
const HEADERS: [(&str, &str); 9] = [
    (
        "algorithm climits cstdint cstdio cstdlib cstring limits string utility vector",
        "",
    ),
    ("iostream", "cout|cerr|cin|ios|stream|endl"),
    ("deque queue stack", "deque|queue|stack"),
    ("unordered_map unordered_set", "unordered_"),
    ("map set", r"\b(multi)?(map|set)\b"),
    (
        "array bitset list tuple",
        r"\b(array|bitset|list|tuple|tie|make_tuple)\s*[<({]",
    ),
    ("functional", r"\b(function|greater|less|hash)\s*[<({]"),
    ("numeric", "iota|accumulate|gcd|lcm"),
    ("cassert cmath", "assert|sqrt|ceil|floor|pow|INFINITY"),
];

fn likely_headers(source: &str) -> String {
    let likely = HEADERS
        .iter()
        .filter(|(_, words)| pattern(words).is_match(source));
    let headers = likely.flat_map(|(headers, _)| headers.split(' '));
    headers
        .map(|header| format!("#include <{header}>\n"))
        .collect()
}

fn build(workshop: &Workshop) -> Result<Build, Error> {
    let grid = workshop.takes_grid();
    let entries: String = workshop
        .entries()
        .map(|name| format!("FEWEST_ENTRY({grid}, {name}) "))
        .collect();
    let glue = format!(
        "#include \"harness.hpp\"\n#include \"solution.cpp\"\nclass Solution;\n\
         static const bool fewest_served = [] {{ {entries} \
         fewest_harness::reply(\"missing\"); fewest_harness::quit(); return true; }}();\n"
    );
    workshop.write("solution.cpp", &format!("{}\n\n", workshop.source()))?;
    workshop.write("glue.cpp", &glue)?;
    workshop.write("harness.hpp", include_str!("../../harness/cpp/harness.hpp"))?;
    workshop.write("channel.cpp", include_str!("../../harness/cpp/channel.cpp"))?;
    workshop.write("usual/bits/stdc++.h", &likely_headers(workshop.source()))?;
    workshop.write(
        "every/bits/stdc++.h",
        include_str!("../../harness/cpp/every.h"),
    )?;

    let Some(errors) = link(workshop, "-O2 -o program")? else {
        return Ok(Build::Ready(&["./program"]));
    };
    // An unclosed brace swallows the glue. The solution alone gives a plainer message.
    let alone = "-I usual -fsyntax-only -include harness.hpp solution.cpp";
    let swallowed = pattern(r"(?m)^(glue.cpp|.*harness.hpp):\d+:\d+: error").is_match(&errors);
    let plainer = if swallowed {
        compile(workshop, alone)?
    } else {
        None
    };
    let included = pattern(r"(?m)^(In file included| +) from (glue|harness).*\n");
    Ok(Build::Failed(
        included
            .replace_all(&plainer.unwrap_or(errors), "")
            .into_owned(),
    ))
}

/// Compiles with the likely headers, and again with other names in scope if the errors ask for it.
fn link(workshop: &Workshop, options: &str) -> Result<Option<String>, Error> {
    let with = |names: &str| compile(workshop, &format!("{names} {options} glue.cpp channel.cpp"));
    let mut headers = "-I usual";
    let mut errors = with(headers)?;
    let unknown_name = pattern(
        "declared|not a |does not name|incomplete|no (match|member|template|type)|unknown type",
    );
    if errors
        .as_ref()
        .is_some_and(|errors| unknown_name.is_match(errors))
    {
        headers = "";
        errors = with(headers)?;
    }
    // A global such as `next` or `count` is fine without the implicit `using namespace std`.
    if errors
        .as_ref()
        .is_some_and(|errors| errors.contains("ambiguous"))
    {
        errors = with(&format!("{headers} -DFEWEST_PLAIN_NAMES"))?.and(errors);
    }
    Ok(errors)
}

fn compile(workshop: &Workshop, options: &str) -> Result<Option<String>, Error> {
    let compiler = on_path(COMPILERS).unwrap_or(COMPILERS[0]);
    workshop.compile(&format!("{compiler} {FLAGS} {options}"))
}

/// A signal has no line number, so the crash is replayed under the address sanitizer.
fn locate_crash(
    workshop: &Workshop,
    replay: &dyn Fn(&[&str]) -> Result<(), Error>,
) -> Result<Option<String>, Error> {
    let folder = workshop.folder();
    let options = "-g1 -fsanitize=address -DFEWEST_LOCATE -o sanitized";
    if !folder.join("sanitized").exists() && link(workshop, options)?.is_some() {
        return Ok(None);
    }
    replay(&["./sanitized"])?;
    let mut log = String::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.file_stem().is_some_and(|stem| stem == "sanitizer") {
            log += &String::from_utf8_lossy(&fs::read(&path)?);
            fs::remove_file(path)?;
        }
    }
    let fault = pattern(r"AddressSanitizer: ([a-z]+-[a-z-]+)").captures(&log);
    let fault = fault.map_or(String::new(), |fault| format!(" ({})", &fault[1]));
    let place = pattern(r"solution\.cpp:\d+").find(&log);
    Ok(place.map(|place| format!("at {}{fault}", place.as_str())))
}
