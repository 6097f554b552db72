//! C: its starters, and advice on its usual errors.

pub mod grammar;
pub mod toolchain;

use fewest_exercises::{Type, text::pattern};

use crate::dialect::{Case, Dialect, Stub};

pub static DIALECT: Dialect = Dialect {
    name: "c",
    title: "C",
    extensions: &["c"],
    comment: "//",
    cases: Case::USUAL,
    keywords: "asm auto bool break case char const continue default do double else enum extern \
        false float for goto if inline int long register restrict return short signed sizeof \
        static struct switch true typedef typeof union unsigned void volatile while",
    tidy: str::to_owned,
    stub,
    first_error: r"error: (.*)",
    advise,
    why_not_callable: |_, _| None,
};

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
