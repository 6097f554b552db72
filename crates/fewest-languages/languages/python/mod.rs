//! Python: its starters, and advice on its usual errors.

pub mod grammar;
pub mod toolchain;

use fewest_exercises::{Type, text::pattern};

use crate::dialect::{Case, Dialect, Stub};

pub static DIALECT: Dialect = Dialect {
    name: "python",
    title: "Python",
    extensions: &["py", "python3"],
    comment: "#",
    cases: Case::USUAL,
    keywords: "False None True and as assert async await break class continue def del elif else \
        except finally for from global if import in is lambda nonlocal not or pass raise return \
        self try while with yield",
    tidy: crate::source::without_notebook_lines,
    stub,
    first_error: r":\d+: (.*)",
    advise,
    why_not_callable: |_, _| None,
};

/// The type, and a value of it.
fn spell(kind: Type) -> (String, String) {
    let (name, value) = match kind {
        Type::Int | Type::Long => ("int", "0"),
        Type::Bool => ("bool", "False"),
        Type::Char => ("str", "\" \""),
        Type::String => ("str", "\"\""),
        Type::List(&item) => return (format!("list[{}]", spell(item).0), "[]".to_owned()),
    };
    (name.to_owned(), value.to_owned())
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{name}: {}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "class Solution:\n    def {function}(self, {parameters}) -> {returns}:\n        return {value}\n"
    )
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
