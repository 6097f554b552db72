//! C++. Templates find the entry point and its signature.

use fewest_exercises::{Type, text::pattern};

use super::{
    grammar::GRAMMAR,
    owners::{Owner, owners},
    spell,
};
use crate::{
    instrument::schema::ALTERNATIVE,
    languages::c_family::PRINTER,
    languages::gcc,
    languages::sanitizer,
    toolchain::{Built, Compiled, Fault, Mode, Toolchain, Workspace, install},
};

const COMPILERS: &[&str] = &["g++", "clang++"];

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[COMPILERS],
    needs: gcc::NEEDS,
    install_advice: install!(
        "g++ 11 or clang++ 13, or later",
        linux: "apt install g++",
        macos: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT; Visual C++ will not do"
    ),
    has_heap_flag: false,
    optimises: true,
    unchecked_note: Some(sanitizer::UNCHECKED),
    build,
    locate_crash: None,
};

/// The program does what its source says, so a loop with no effects still runs, and endless
/// recursion fills the stack. The library checks its indices. Hidden symbols keep a global called
/// `write` from replacing the library's.
const FLAGS: &str = "-std=c++2b -w -fmax-errors=3 -pthread -DONLINE_JUDGE \
    -fno-finite-loops -fno-optimize-sibling-calls -fno-strict-aliasing -fvisibility=hidden \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// What is there without an `#include`.
struct Library {
    header: &'static str,
    /// Puts an empty <bits/stdc++.h> before the real one, or after it.
    stand_in: &'static str,
}

const USUAL: Library = Library {
    header: concat!(include_str!("conditions.h"), include_str!("usual.h")),
    stand_in: "-I stand-in",
};

const EVERY: Library = Library {
    header: concat!(
        include_str!("conditions.h"),
        include_str!("usual.h"),
        include_str!("every.h")
    ),
    stand_in: "-idirafter stand-in",
};

/// The file that is compiled: the harness, the solution, and what joins them.
fn glue(dir: &dyn Workspace) -> String {
    let qualified = |kind| {
        spell(kind)
            .0
            .replace("vector", "std::vector")
            .replace("string", "std::string")
    };
    let types: Vec<_> = dir
        .order()
        .signature
        .parameters
        .iter()
        .map(|it| qualified(it.kind))
        .collect();
    let longs = dir.order().signature.parameters.iter();
    let longs: String = longs
        .map(|parameter| format!("{},", parameter.kind.leaf() == Type::Long))
        .collect();
    let (mut offers, mut calls) = (String::new(), String::new());
    for (index, owner) in owners(dir.code(), &dir.order().entries).iter().enumerate() {
        let Owner { namespaces, class } = owner;
        let entry = |name| match class {
            Some(class) => format!("FEWEST_METHOD({class}, {name}) "),
            None => format!("FEWEST_FUNCTION({name}) "),
        };
        let entries: String = dir.entries().map(entry).collect();
        let mut offer = format!("void fewest_offer_{index}() {{ {entries}}}");
        // The class may be one that the preprocessor leaves out.
        if let Some(class) = class {
            offer = format!("class {class}; {offer}");
        }
        let mut call = format!("fewest_offer_{index}(); ");
        for name in namespaces.iter().rev() {
            offer = format!("namespace {name} {{ {offer} }}");
            if !name.is_empty() {
                call = format!("{name}::{call}");
            }
        }
        offers += &format!("{offer}\n");
        calls += &call;
    }
    // A system header cannot be read for the first time inside a namespace.
    let included = pattern(r"(?m)^\s*#\s*include\s*(<[\w./+]+>)");
    let early = |found: regex_lite::Captures| {
        format!("#if __has_include({0})\n#include {0}\n#endif\n", &found[1])
    };
    let early: String = included.captures_iter(dir.code()).map(early).collect();
    format!(
        "#define FEWEST_TYPES(Cell) {}\n#define FEWEST_LONGS {longs}\n#include \"fewest_harness.hpp\"\n\
         #ifdef FEWEST_ENCLOSED\n{early}namespace fewest_solution {{\n#endif\n\
         #include \"solution.cpp\"\n#ifndef FEWEST_ALONE\n{offers}#endif\n\
         #ifdef FEWEST_ENCLOSED\n}}\n#endif\n\
         #ifndef FEWEST_ALONE\nvoid fewest_harness::offer_all() {{\n\
         #ifdef FEWEST_ENCLOSED\nusing namespace fewest_solution;\n#endif\n{calls}}}\n\
         static const bool fewest_served = (fewest_harness::finish_loading(), true);\n#endif\n",
        types.join(", ")
    )
}

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    dir.write("solution.cpp", format!("{}\n\n", dir.code()))?;
    dir.write("glue.cpp", glue(dir))?;
    dir.write("fewest_harness.hpp", include_str!("fewest_harness.hpp"))?;
    dir.write("stand-in/bits/stdc++.h", "")?;

    let optimisation = match dir.mode() {
        Mode::Checked => {
            dir.write(sanitizer::HEADER.0, sanitizer::HEADER.1)?;
            return sanitizer::build(dir, COMPILERS, &GRAMMAR, &|flags, options| {
                link(dir, flags, options)
            });
        }
        Mode::Optimised => "-O1",
        Mode::Unoptimised | Mode::Search | Mode::Traced => "-O0",
    };
    let flags = &format!("{optimisation} {}", sanitizer::trapping(dir.mode()));
    let extras: Option<(_, &[_])> = match dir.mode() {
        Mode::Search => Some((
            "FEWEST_SEARCH",
            &[("search.hpp", include_str!("search.hpp"))],
        )),
        Mode::Traced => Some((
            "FEWEST_TRACED",
            &[
                ("trace.h", PRINTER),
                ("trace.hpp", include_str!("trace.hpp")),
            ],
        )),
        _ => None,
    };
    if let Some((name, headers)) = extras {
        headers
            .iter()
            .try_for_each(|(name, text)| dir.write(name, text))?;
        let every_error = gcc::every_error(dir, COMPILERS)?;
        let options = format!("-D{name} {every_error} -o program");
        let errors = link(dir, flags, &options)?;
        return Ok(errors.map_or(Built::Ready(&["./program"]), Built::Failed));
    }
    let Some(errors) = link(dir, flags, "-o program")? else {
        return Ok(Built::Ready(&["./program"]));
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
    Ok(Built::Failed(
        included
            .replace_all(&plainer.unwrap_or(errors), "")
            .into_owned(),
    ))
}

/// Compiles with the usual headers, and again with other names in scope if the errors ask for it.
fn link(dir: &dyn Workspace, flags: &str, options: &str) -> Compiled {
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
fn own_errors<'a>(dir: &dyn Workspace, errors: &'a str) -> Vec<&'a str> {
    let is_search = dir.mode() == Mode::Search;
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
fn compile(dir: &dyn Workspace, library: &Library, flags: &str, options: &str) -> Compiled {
    let shared = gcc::Shared {
        compilers: COMPILERS,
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
