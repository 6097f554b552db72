//! C: its starters, and advice on its usual errors.

pub mod grammar;
pub mod stepping;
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

/// An array comes with as many sizes as it has lists: its length, then the lengths of its rows.
fn spell(kind: Type) -> String {
    let name = match kind {
        Type::Int => "int",
        Type::Long => "long long",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "char*",
        Type::List(&item) => return spell(item) + "*",
    };
    name.to_owned()
}

fn stub(stub: &Stub) -> String {
    let declared = |name: &str, kind: Type| {
        let own = format!("{} {name}", spell(kind));
        let all = [
            own,
            format!("int {name}Size"),
            format!("int* {name}ColSize"),
        ];
        all[..=kind.depth()].join(", ")
    };
    let outputs =
        [", int* returnSize", ", int** returnColumnSizes"][..stub.returns.depth()].concat();
    let body = match stub.returns {
        Type::Int | Type::Long => "return 0;",
        Type::Char => "return ' ';",
        Type::Bool => "return false;",
        Type::String => "return \"\";",
        _ => "*returnSize = 0;\n    return NULL;",
    };
    let (returns, function, parameters) =
        (spell(stub.returns), &stub.function, stub.list(declared));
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
