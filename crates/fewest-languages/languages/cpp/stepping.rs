//! The steps of C++.

use crate::{
    instrument::steps::Stepping,
    languages::c_family::{self, DEEPEST},
    syntax::Node,
};

pub const STEPPING: Stepping = Stepping {
    call: ["FewestCall $1;", ""],
    step: ["if (fewest_at($1.depth, $2)) {", "fewest_send(); }"],
    show: |name, expression| c_family::show(name, expression, false),
    field: "this->$1",
    starts_unset: c_family::is_plain,
    describe,
    ..Stepping::USUAL
};

/// A method that shows the fields. It leaves an aggregate one.
fn describe(node: Node) -> Option<(usize, String)> {
    let is_class = ["struct_specifier", "class_specifier"].contains(&node.kind());
    let body = is_class.then(|| node.field("body"))??;
    node.field("name")
        .filter(|name| name.text() != "Solution")?;
    let fields = c_family::fields(body, "this->", DEEPEST);
    let method = format!(" public: void fewest_fields() const {fields}\n ");
    Some((body.end() - 1, method))
}
