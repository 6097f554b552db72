//! C#: its starters, and advice on its usual errors.

pub mod grammar;
pub mod stepping;
pub mod toolchain;

use fewest_exercises::{Type, text::pattern};

use crate::dialect::{Case, Dialect, Stub, array_of};

pub static DIALECT: Dialect = Dialect {
    name: "csharp",
    title: "C#",
    extensions: &["cs"],
    comment: "//",
    cases: &[Case::Pascal, Case::Camel, Case::Snake],
    keywords: "abstract as base bool break byte case catch char checked class const continue \
        decimal default delegate do double else enum event explicit extern false finally fixed \
        float for foreach goto if implicit in int interface internal is lock long namespace new \
        null object operator out override params private protected public readonly ref return \
        sbyte sealed short sizeof stackalloc static string struct switch this throw true try \
        typeof uint ulong unchecked unsafe ushort using virtual void volatile while",
    tidy: str::to_owned,
    stub,
    first_error: r"error (CS.*)",
    advise,
    why_not_callable: |_, _| None,
};

/// The type, and a value of it.
fn spell(kind: Type) -> (String, String) {
    let (name, value) = match kind {
        Type::Int => ("int", "0"),
        Type::Long => ("long", "0"),
        Type::Bool => ("bool", "false"),
        Type::Char => ("char", "' '"),
        Type::String => ("string", "\"\""),
        Type::List(&Type::STRINGS) => ("IList<IList<string>>", "new List<IList<string>>()"),
        Type::List(&item) => return array_of(&spell(item).0),
    };
    (name.to_owned(), value.to_owned())
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{} {name}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "public class Solution {{\n    public {returns} {function}({parameters}) {{\n        return {value};\n    }}\n}}\n"
    )
}

fn advise(code: &str, message: &str) -> Option<String> {
    let advice = if message.contains("CS0106") && !code.contains("class ") {
        "A method needs a class round it: `public class Solution { ... }`."
    } else if pattern(r"CS02(34|46).*'(Xunit|NUnit|VisualStudio|Newtonsoft)'").is_match(message) {
        "Only .NET's own library is here, with no packages."
    } else {
        return None;
    };
    Some(advice.to_owned())
}
