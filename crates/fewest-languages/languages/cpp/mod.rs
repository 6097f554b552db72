//! C++: its starters, and advice on its usual errors.

pub mod grammar;
mod owners;
pub mod stepping;
pub mod toolchain;

use fewest_exercises::{Type, text::pattern};

use crate::dialect::{Case, Dialect, Stub};

pub static DIALECT: Dialect = Dialect {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx"],
    comment: "//",
    cases: Case::USUAL,
    keywords: "and asm auto bool break case catch char class compl concept const continue default \
        delete do double else enum explicit export extern false float for friend goto if inline \
        int long mutable namespace new not operator or private protected public register requires \
        return short signed sizeof static string struct switch template this throw true try \
        typedef typename union unsigned using vector virtual void volatile while xor",
    tidy: str::to_owned,
    stub,
    first_error: r"error: (.*)",
    advise,
    why_not_callable,
};

/// The type with `Cell` for the `int`s in an array, and a value of it.
fn spell(kind: Type) -> (String, String) {
    let (name, value) = match kind {
        Type::Int => ("int", "0"),
        Type::Long => ("long long", "0"),
        Type::Bool => ("bool", "false"),
        Type::Char => ("char", "' '"),
        Type::String => ("string", "\"\""),
        Type::INTS => ("vector<Cell>", "{}"),
        Type::List(&item) => return (format!("vector<{}>", spell(item).0), "{}".to_owned()),
    };
    (name.to_owned(), value.to_owned())
}

fn stub(stub: &Stub) -> String {
    let declared = |kind| spell(kind).0.replace("Cell", "int");
    let parameters = stub.list(|name, kind| {
        let reference = if kind.depth() > 0 { "&" } else { "" };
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
    let access =
        pattern(r"\bclass\s+\w+\s*[{:]|\bstruct\s+Solution|\b(public|private|protected)\s*:");
    let latest = access.find_iter(before).last()?.as_str();
    let is_hidden = !latest.starts_with("public") && !latest.starts_with("struct");
    is_hidden.then(|| {
        format!("`{name}` is private. Write `public:` above it, since a class starts out private.")
    })
}
