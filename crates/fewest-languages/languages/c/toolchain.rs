//! C, in the form of online judges: each array comes with its size.

use fewest_exercises::{Type, text::pattern};

use crate::{
    languages::c_family::PRINTER,
    languages::cpp::grammar::GRAMMAR as CPP,
    languages::gcc,
    languages::sanitizer,
    source::without_comment_lines,
    toolchain::{Built, Fault, Mode, Toolchain, Workspace, install},
};

const COMPILERS: &[&str] = &["gcc", "clang", "cc"];

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[COMPILERS],
    needs: gcc::NEEDS,
    install_advice: install!(
        "gcc 11 or clang 13, or later",
        linux: "apt install gcc",
        macos: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT; Visual C++ will not do"
    ),
    has_heap_flag: false,
    optimises: true,
    unchecked_note: Some(sanitizer::UNCHECKED),
    build,
    locate_crash: None,
};

/// As in C++, a loop with no effects still runs. A call to a function that was never declared is an
/// error in every compiler's version, and `inline` alone still defines one.
const FLAGS: &str = "-std=gnu11 -fmax-errors=3 -DONLINE_JUDGE -fno-finite-loops \
    -fno-optimize-sibling-calls -fno-strict-aliasing -fvisibility=hidden -fgnu89-inline \
    -U_FORTIFY_SOURCE -Werror=implicit-function-declaration";

const HARNESS: [(&str, &str); 4] = [
    sanitizer::HEADER,
    ("fewest_harness.h", include_str!("fewest_harness.h")),
    ("harness.c", include_str!("harness.c")),
    ("search.c", include_str!("search.c")),
];

/// A type as the harness is told it: the lone value, and the lists round that.
fn form(kind: Type) -> String {
    let lone = kind.to_string().replace("[]", "").to_uppercase();
    format!("FEWEST_{lone}, {}", kind.depth())
}

/// The statements that serve the entry point `name`, if it is defined with parameters that fit.
fn offer(dir: &dyn Workspace, code: &str, name: &str) -> Option<String> {
    let signature = &dir.order().signature;
    let (mut decoding, mut arguments) = (String::new(), Vec::new());
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let (kind, it) = (parameter.kind, format!("fewest_{index}"));
        decoding += &format!("struct fewest_value {it} = fewest_take({}); ", form(kind));
        let own = if kind.has_length() { "data" } else { "number" };
        let fields = &[own, "size", "widths"][..=kind.depth()];
        arguments.extend(fields.iter().map(|field| format!("{it}.{field}")));
    }
    let (returns, sizes) = (signature.returns, signature.returns.depth());
    let give = if returns.has_length() {
        "data"
    } else {
        "number"
    };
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
         fewest_start_clock(); fewest_give_{give}({}, FEWEST_USED({name}({arguments}))); }}\n",
        form(returns)
    ))
}

fn glue(dir: &dyn Workspace) -> String {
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
    let printer = match dir.mode() {
        Mode::Traced => "#define FEWEST_REPLY fewest_reply\n#include \"trace.h\"\n",
        _ => "",
    };
    format!(
        "#include \"fewest_harness.h\"\n{printer}{uthash}#define main fewest_unused_main\n\
         #include \"solution.c\"\nvoid fewest_serve(void) {{\n{offers}}}\n"
    )
}

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    dir.write("solution.c", format!("{}\n\n", dir.code()))?;
    dir.write("glue.c", glue(dir))?;
    let compile = |flags: &str, options: &str| {
        let shared = gcc::Shared {
            compilers: COMPILERS,
            flags: &format!("{FLAGS} {flags}"),
            files: &HARNESS,
            header: None,
        };
        gcc::compile(dir, &shared, &format!("{options} glue.c"))
    };
    let (flags, options) = match dir.mode() {
        Mode::Checked => return sanitizer::build(dir, COMPILERS, &CPP, &compile),
        Mode::Optimised => ("-O1", ""),
        // A bare step of C is too quick to leave a gulf at the time limit, so each is checked.
        Mode::Unoptimised => ("-O0 -fsanitize=null,alignment,pointer-overflow", ""),
        Mode::Traced => {
            dir.write("trace.h", PRINTER)?;
            ("-O0 -w -DFEWEST_TRACED", gcc::every_error(dir, COMPILERS)?)
        }
        Mode::Search => ("-O0 -w -DFEWEST_SEARCH", gcc::every_error(dir, COMPILERS)?),
    };
    let flags = format!("{flags} {}", sanitizer::trapping(dir.mode()));
    let errors = compile(&flags, &format!("{options} -o program"))?;
    let Some(errors) = errors else {
        return Ok(Built::Ready(&["./program"]));
    };
    if matches!(dir.mode(), Mode::Search | Mode::Traced) {
        return Ok(Built::Failed(errors));
    }
    // Warnings come before the errors, and would be taken for them.
    let first = pattern(r"(?m)^.*\b(error|undefined reference)\b").find(&errors);
    let errors = &errors[first.map_or(0, |it| it.start())..];
    let noise = pattern(r"(?m)^((In file included| +) from glue|glue\.c: |cc1: ).*\n");
    Ok(Built::Failed(noise.replace_all(errors, "").into_owned()))
}
