//! C++. Templates find the entry point and its signature, so the source is never parsed here.

pub mod grammar;
mod tracer;

use std::fs;

use super::gcc;
use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner, install},
    locate::ALTERNATIVE,
    program::{Build, BuildDir, Mode},
    source::pattern,
    trace::gdb,
};

pub static RUNNER: Runner = Runner {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx"],
    comment: "//",
    tools: &[&["g++", "clang++"]],
    install_advice: install!(
        "g++ 11 or clang++ 13, or later",
        linux: "apt install g++",
        macos: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT; Visual C++ will not do"
    ),
    has_heap_flag: false,
    optimises: true,
    cases: Case::USUAL,
    keywords: "and asm auto bool break case catch char class compl concept const continue default \
        delete do double else enum explicit export extern false float for friend goto if inline \
        int long mutable namespace new not operator or private protected public register requires \
        return short signed sizeof static string struct switch template this throw true try \
        typedef typename union unsigned using vector virtual void volatile while xor",
    stub,
    build,
    advise,
    why_not_callable,
    locate_crash: Some(locate_crash),
    grammar: Some(&grammar::GRAMMAR),
    tracer: gdb::where_it_works(&tracer::TRACER),
};

/// The program does what its source says: overflow wraps, and a loop with no effects still runs.
/// A bad index or a missing `return` is a crash, where it would otherwise be an answer that changes
/// from run to run. Hidden symbols keep a global called `write` from replacing the library's.
const FLAGS: &str = "-std=c++2b -w -fmax-errors=3 -pthread -DONLINE_JUDGE \
    -fwrapv -fno-finite-loops -fno-strict-aliasing -fvisibility=hidden \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST \
    -fsanitize=return,bounds -fsanitize-undefined-trap-on-error";

/// What is there without an `#include`.
struct Library {
    header: &'static str,
    /// Puts an empty <bits/stdc++.h> before the real one, or after it.
    stand_in: &'static str,
}

const USUAL: Library = Library {
    header: include_str!("usual.h"),
    stand_in: "-I stand-in",
};

const EVERY: Library = Library {
    header: concat!(include_str!("usual.h"), include_str!("every.h")),
    stand_in: "-idirafter stand-in",
};

/// The type with `Cell` for the numbers in an array, and a value of it.
fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("int", "0"),
        Type::Bool => ("bool", "false"),
        Type::String => ("string", "\"\""),
        Type::Ints => ("vector<Cell>", "{}"),
        Type::Strings => ("vector<string>", "{}"),
        Type::Grid => ("vector<vector<Cell>>", "{}"),
    }
}

fn stub(stub: &Stub) -> String {
    let declared = |kind| spell(kind).0.replace("Cell", "int");
    let parameters = stub.list(|name, kind| {
        let reference = if matches!(kind, Type::Ints | Type::Strings | Type::Grid) {
            "&"
        } else {
            ""
        };
        format!("{}{reference} {name}", declared(kind))
    });
    let (function, returns, value) = (
        &stub.function,
        declared(stub.returns),
        spell(stub.returns).1,
    );
    format!(
        "class Solution {{\npublic:\n    {returns} {function}({parameters}) {{\n        return {value};\n    }}\n}};\n"
    )
}

/// The file that is compiled: the harness, the solution, and what joins them.
fn glue(dir: &BuildDir) -> String {
    let qualified = |kind| {
        spell(kind)
            .0
            .replace("vector", "std::vector")
            .replace("string", "std::string")
    };
    let types: Vec<_> = dir
        .signature()
        .parameters
        .iter()
        .map(|it| qualified(it.kind))
        .collect();
    let entries: String = dir
        .entries()
        .map(|name| format!("FEWEST_ENTRY({name}) "))
        .collect();
    // A system header cannot be read for the first time inside a namespace.
    let included = pattern(r"(?m)^\s*#\s*include\s*(<[\w./+]+>)");
    let early = |found: regex_lite::Captures| {
        format!("#if __has_include({0})\n#include {0}\n#endif\n", &found[1])
    };
    let early: String = included.captures_iter(dir.code()).map(early).collect();
    format!(
        "#define FEWEST_TYPES(Cell) {}\n#include \"fewest_harness.hpp\"\n\
         #ifdef FEWEST_ENCLOSED\n{early}namespace fewest_solution {{\n#endif\n\
         #include \"solution.cpp\"\n#ifndef FEWEST_ALONE\nclass Solution;\n\
         static const bool fewest_served = [] {{ {entries} \
         fewest_harness::reply(\"missing\"); fewest_harness::quit(); return true; }}();\n#endif\n\
         #ifdef FEWEST_ENCLOSED\n}}\n#endif\n",
        types.join(", ")
    )
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    if mode == Mode::Unoptimised {
        return Ok(link(dir, "-O0", "-o unoptimised")?
            .map_or(Build::Ready(&["./unoptimised"]), Build::Failed));
    }
    dir.write("solution.cpp", format!("{}\n\n", dir.code()))?;
    dir.write("glue.cpp", glue(dir))?;
    dir.write("fewest_harness.hpp", include_str!("fewest_harness.hpp"))?;
    dir.write("stand-in/bits/stdc++.h", "")?;

    if mode == Mode::Search {
        dir.write("search.hpp", include_str!("search.hpp"))?;
        let every_error = gcc::every_error(dir)?;
        let errors = link(
            dir,
            "-O0",
            &format!("-DFEWEST_SEARCH {every_error} -o program"),
        )?;
        return Ok(errors.map_or(Build::Ready(&["./program"]), Build::Failed));
    }
    let (flags, output, command): (_, _, &[_]) = match mode {
        Mode::Traced => ("-O0 -g", "-o traced", &["./traced"]),
        _ => ("-O1", "-o program", &["./program"]),
    };
    let Some(errors) = link(dir, flags, output)? else {
        return Ok(Build::Ready(command));
    };
    // An unclosed brace swallows the glue. The solution alone gives a plainer message.
    let swallowed = pattern(r"(?m)^(glue.cpp|.*harness.hpp):\d+:\d+: error").is_match(&errors);
    let plainer = if swallowed {
        compile(dir, &USUAL, flags, "-fsyntax-only -DFEWEST_ALONE")?
    } else {
        None
    };
    // These lines tell of the judge's own files.
    let included = pattern(r"(?m)^(In file included| +) from .*\n");
    Ok(Build::Failed(
        included
            .replace_all(&plainer.unwrap_or(errors), "")
            .into_owned(),
    ))
}

/// Compiles with the usual headers, and again with other names in scope if the errors ask for it.
fn link(dir: &BuildDir, flags: &str, options: &str) -> Result<Option<String>, Error> {
    let with = |is_every, scope: &str| {
        let library = if is_every { &EVERY } else { &USUAL };
        compile(dir, library, flags, &format!("{scope} {options}"))
    };
    let says = |errors: &Option<String>, words| {
        let words = pattern(words);
        errors
            .iter()
            .flat_map(|it| own_errors(dir, it))
            .any(|it| words.is_match(it))
    };
    let mut errors = with(false, "")?;
    let unknown_name = r"\bdeclared|undeclared|not a |does not name|incomplete|no (match|member|template|type)|unknown type";
    let is_every = says(&errors, unknown_name);
    if is_every {
        errors = with(true, "")?;
    }
    // In a namespace of its own, a global such as `next`, `time` or `y1` hides the library's.
    if says(
        &errors,
        "ambiguous|different kind of|conflict|multiple definition",
    ) {
        let enclosed = with(is_every, "-DFEWEST_ENCLOSED")?;
        if enclosed.is_none()
            || !is_every
                && says(&enclosed, unknown_name)
                && with(true, "-DFEWEST_ENCLOSED")?.is_none()
        {
            return Ok(None);
        }
    }
    Ok(errors)
}

/// The lines of the errors. In a search, only those on the learner's own lines are of interest.
fn own_errors<'a>(dir: &BuildDir, errors: &'a str) -> Vec<&'a str> {
    let is_search = dir.code().contains(ALTERNATIVE);
    let code: Vec<_> = dir.code().lines().collect();
    let line_of = |error: &str| {
        let number: usize = error
            .strip_prefix("solution.cpp:")?
            .split(':')
            .next()?
            .parse()
            .ok()?;
        code.get(number.checked_sub(1)?)
            .filter(|_| error.contains(" error: "))
    };
    let is_own =
        |error: &&str| !is_search || line_of(error).is_some_and(|it| !it.starts_with(ALTERNATIVE));
    errors.lines().filter(is_own).collect()
}

/// `flags` apply to the library and the channel too.
fn compile(
    dir: &BuildDir,
    library: &Library,
    flags: &str,
    options: &str,
) -> Result<Option<String>, Error> {
    let shared = gcc::Shared {
        flags: &format!("{FLAGS} {flags}"),
        files: &[("channel.cpp", include_str!("channel.cpp"))],
        header: Some(library.header),
    };
    gcc::compile(
        dir,
        &shared,
        &format!("{} {options} glue.cpp", library.stand_in),
    )
}

/// For what GCC allows and Clang, which is `g++` on a Mac, does not.
fn advise(_: &str, message: &str) -> Option<String> {
    let advice = if message.contains("variable-sized object may not be initialized") {
        "This compiler is Clang, which cannot give values to an array whose size is a variable, as \
         GCC on online judges can. Write `vector<int> dp(n, 0);` in place of `int dp[n] = {0};`."
    } else if pattern(r"'(ext|tr1|bits)/[\w/.+]*' file not found|'__gnu_(pbds|cxx)'")
        .is_match(message)
    {
        "That comes only with GCC's library, and this compiler has another. Use the standard containers."
    } else {
        return None;
    };
    Some(advice.to_owned())
}

fn why_not_callable(code: &str, name: &str) -> Option<String> {
    let before = &code[..pattern(&format!(r"\b{name}\s*\(")).find(code)?.start()];
    let access = pattern(r"\b(class|struct)\s+Solution\b|\b(public|private|protected)\s*:");
    let latest = access.find_iter(before).last()?.as_str();
    let is_hidden = !latest.starts_with("public") && !latest.starts_with("struct");
    is_hidden.then(|| {
        format!("`{name}` is private. Write `public:` above it, since a class starts out private.")
    })
}

/// A signal has no line number, so the crash is replayed under the address sanitizer.
fn locate_crash(
    dir: &BuildDir,
    replay: &dyn Fn(&[&str]) -> Result<(), Error>,
) -> Result<Option<String>, Error> {
    let folder = dir.folder();
    let flags = "-g1 -fsanitize=address -DFEWEST_LOCATE";
    if !folder.join("sanitized").exists() && link(dir, flags, "-o sanitized")?.is_some() {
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
