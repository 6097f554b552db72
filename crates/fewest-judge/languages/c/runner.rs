//! C, in the form of online judges: each array comes with its size, and AddressSanitizer is on.

mod grammar;
mod tracer;

use super::gcc;
use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner, install},
    program::{Build, BuildDir, Mode},
    source::{pattern, without_comment_lines},
    trace::gdb,
};

pub static RUNNER: Runner = Runner {
    name: "c",
    title: "C",
    extensions: &["c"],
    comment: "//",
    tools: &[&["gcc", "clang", "cc"]],
    install_advice: install!(
        "gcc 11 or clang 13, or later",
        linux: "apt install gcc",
        macos: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT; Visual C++ will not do"
    ),
    has_heap_flag: true,
    optimises: true,
    cases: Case::USUAL,
    keywords: "asm auto bool break case char const continue default do double else enum extern \
        false float for goto if inline int long register restrict return short signed sizeof \
        static struct switch true typedef typeof union unsigned void volatile while",
    stub,
    build,
    advise,
    why_not_callable: |_, _| None,
    locate_crash: None,
    grammar: Some(&grammar::GRAMMAR),
    tracer: gdb::where_it_works(&tracer::TRACER),
};

/// As in C++, overflow wraps and a loop with no effects still runs. A call to a function that was
/// never declared is an error in every compiler's version, and `inline` alone still defines one.
const FLAGS: &str = "-std=gnu11 -fmax-errors=3 -DONLINE_JUDGE -fwrapv -fno-finite-loops \
    -fno-strict-aliasing -fvisibility=hidden -fgnu89-inline -U_FORTIFY_SOURCE \
    -Werror=implicit-function-declaration -fsanitize=bounds -fsanitize-undefined-trap-on-error";

/// Older sanitizers fail at random to start a position-independent program on newer Linux.
const SANITIZED: &str = if cfg!(target_os = "linux") {
    "-g1 -fsanitize=address -DFEWEST_SANITIZED -no-pie"
} else {
    "-g1 -fsanitize=address -DFEWEST_SANITIZED"
};

const HARNESS: [(&str, &str); 3] = [
    ("fewest_harness.h", include_str!("fewest_harness.h")),
    ("harness.c", include_str!("harness.c")),
    ("crashes.c", include_str!("crashes.c")),
];

/// How a type is passed.
struct Spelling {
    /// The C type.
    name: &'static str,
    /// What the harness calls it.
    word: &'static str,
    /// How many sizes go with it: none, its length, or also the lengths of its rows.
    sizes: usize,
}

fn spell(kind: Type) -> Spelling {
    let (name, word, sizes) = match kind {
        Type::Int => ("int", "int", 0),
        Type::Bool => ("bool", "bool", 0),
        Type::String => ("char*", "string", 0),
        Type::Ints => ("int*", "ints", 1),
        Type::Strings => ("char**", "strings", 1),
        Type::Grid => ("int**", "grid", 2),
    };
    Spelling { name, word, sizes }
}

fn stub(stub: &Stub) -> String {
    let declared = |name: &str, kind| {
        let own = format!("{} {name}", spell(kind).name);
        let all = [
            own,
            format!("int {name}Size"),
            format!("int* {name}ColSize"),
        ];
        all[..=spell(kind).sizes].join(", ")
    };
    let returns = spell(stub.returns);
    let outputs = [", int* returnSize", ", int** returnColumnSizes"][..returns.sizes].concat();
    let body = match stub.returns {
        Type::Int => "return 0;",
        Type::Bool => "return false;",
        Type::String => "return \"\";",
        _ => "*returnSize = 0;\n    return NULL;",
    };
    let (returns, function, parameters) = (returns.name, &stub.function, stub.list(declared));
    format!("{returns} {function}({parameters}{outputs}) {{\n    {body}\n}}\n")
}

/// The statements that serve the entry point `name`, if it is defined with parameters that fit.
fn offer(dir: &BuildDir, code: &str, name: &str) -> Option<String> {
    let signature = dir.signature();
    let (mut decoding, mut arguments) = (String::new(), Vec::new());
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let (Spelling { word, sizes, .. }, it) = (spell(parameter.kind), format!("fewest_{index}"));
        decoding += &format!("struct fewest_value {it} = fewest_take_{word}(); ");
        let own = if matches!(parameter.kind, Type::Int | Type::Bool) {
            "size"
        } else {
            "data"
        };
        let fields = [own, "size", "widths"];
        arguments.extend(fields[..=sizes].iter().map(|field| format!("{it}.{field}")));
    }
    let Spelling { word, sizes, .. } = spell(signature.returns);
    let outputs = ["&fewest_answer.size", "(void*)&fewest_answer.widths"];

    let header =
        pattern(&format!(r"[\w*]\s*\b{name}\s*\(([^()]*)\)\s*(//.*\s*)?\{{")).captures(code)?;
    let taken = header[1].split(',').count().checked_sub(sizes)?;
    match (&signature.parameters[..], taken) {
        (_, taken) if taken == arguments.len() => {}
        ([only], 2) if only.kind == Type::String => arguments.push("fewest_0.size".to_owned()),
        _ => return None,
    }
    arguments.extend(outputs[..sizes].iter().map(|it| it.to_string()));
    let arguments = arguments.join(", ");
    Some(format!(
        "if (fewest_is_wanted(\"{name}\")) for (;;) if (FEWEST_NEXT_CALL) {{ fewest_await_request(); {decoding}\
         fewest_start_clock(); fewest_give_{word}({name}({arguments})); }}\n"
    ))
}

fn glue(dir: &BuildDir) -> String {
    let code = without_comment_lines(dir.code());
    let offers: String = dir
        .entries()
        .filter_map(|it| offer(dir, &code, it))
        .collect();
    // Whatever is included takes names from the solution.
    let wants_uthash = pattern(r"\bUT_hash_handle\b").is_match(&code);
    let uthash = if wants_uthash {
        "#include \"uthash.h\"\n"
    } else {
        ""
    };
    format!(
        "#include \"fewest_harness.h\"\n{uthash}#define main fewest_unused_main\n\
         #include \"solution.c\"\nvoid fewest_serve(void) {{\n{offers}}}\n"
    )
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    dir.write("solution.c", format!("{}\n\n", dir.code()))?;
    dir.write("glue.c", glue(dir))?;
    let (flags, output, command): (_, &str, &[_]) = match mode {
        Mode::Optimised => ("-O1", "-o program", &["./program"]),
        Mode::Unoptimised => ("-O0", "-o unoptimised", &["./unoptimised"]),
        Mode::Traced => ("-O0 -g -DFEWEST_TRACED", "-o traced", &["./traced"]),
        Mode::Search => (
            "-O0 -w -DFEWEST_SEARCH",
            &format!("{} -o program", gcc::every_error(dir)?),
            &["./program"],
        ),
    };
    let compile = |sanitizer| {
        let shared = gcc::Shared {
            flags: &format!("{FLAGS} {flags} {sanitizer}"),
            files: &HARNESS,
            header: None,
        };
        gcc::compile(dir, &shared, &format!("{output} glue.c"))
    };
    // On Windows a program is linked statically, which no sanitizer can be.
    let is_sanitized = matches!(mode, Mode::Optimised | Mode::Unoptimised) && !cfg!(windows);
    let mut errors = compile(if is_sanitized { SANITIZED } else { "" })?;
    let lacks_sanitizer = |errors: &String| {
        pattern(r"lasan|libasan|rt\.asan|sanitize=|libsanitizer").is_match(errors)
    };
    if is_sanitized && errors.as_ref().is_some_and(lacks_sanitizer) {
        errors = compile("")?;
    }
    let Some(errors) = errors else {
        return Ok(Build::Ready(command));
    };
    if mode == Mode::Search {
        return Ok(Build::Failed(errors));
    }
    // Warnings come before the errors, and would be taken for them.
    let first = pattern(r"(?m)^.*\b(error|undefined reference)\b").find(&errors);
    let errors = &errors[first.map_or(0, |it| it.start())..];
    let noise = pattern(r"(?m)^((In file included| +) from glue|glue\.c: |cc1: ).*\n");
    Ok(Build::Failed(noise.replace_all(errors, "").into_owned()))
}

fn advise(_: &str, message: &str) -> Option<String> {
    let advice = if pattern(r"uthash\.h.*(No such|not found)").is_match(message) {
        "uthash is not installed here. Put its uthash.h beside your file."
    } else if pattern(r"implicit declaration of function .(min|max).\W").is_match(message) {
        "C has no `min` or `max`. Write your own, or use `fmin` and `fmax`."
    } else if pattern(r"different kind of symbol").is_match(message) {
        "C's own headers, which are included for you, have that name already. Choose another."
    } else if message.contains("variable-sized object may not be initialized") {
        "An array whose size is a variable takes no values. Follow it with `memset(dp, 0, sizeof dp);`."
    } else {
        return None;
    };
    Some(advice.to_owned())
}
