//! What the steps of C and C++ share. Arrays, pointers and C's structs cannot tell of
//! their own shapes, so the code that shows one follows its declaration.

use crate::{
    grammar::Role,
    syntax::{Node, Variable},
};

pub const PRINTER: &str = include_str!("trace.h");

/// Structs are followed this far through their fields.
pub const DEEPEST: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Array,
    Pointer,
}

/// From the outside in, as `int *rows[3]` is an array of pointers.
fn levels(name: Node) -> Vec<Level> {
    let declarators = name.upwards().skip(1);
    let declarators = declarators.take_while(|it| it.kind().ends_with("declarator"));
    let level = |declarator: Node| match declarator.kind() {
        "array_declarator" => Some(Level::Array),
        "pointer_declarator" => Some(Level::Pointer),
        _ => None,
    };
    let mut levels: Vec<_> = declarators.filter_map(level).collect();
    let is_parameter = declaration(name).is_some_and(|it| it.kind() == "parameter_declaration");
    if let Some(first) = levels.first_mut().filter(|_| is_parameter) {
        *first = Level::Pointer;
    }
    levels
}

fn declaration(name: Node) -> Option<Node> {
    name.upwards().find(|it| it.field("type").is_some())
}

/// In C++, only these are left as they were found.
pub fn is_plain(variable: &Variable) -> bool {
    let kind = declaration(variable.node).and_then(|it| it.field("type"));
    let plain = ["primitive_type", "sized_type_specifier"];
    kind.is_some_and(|it| plain.contains(&it.kind()))
        || levels(variable.node).contains(&Level::Pointer)
}

pub fn show(name: Node, expression: &str, opens_structs: bool) -> String {
    let levels = levels(name);
    let lending = match levels.first() {
        Some(Level::Array) => format!("fewest_lend({expression}, sizeof({expression})); "),
        _ => String::new(),
    };
    let depth = if opens_structs { 0 } else { DEEPEST };
    let shown = value(name, expression, &levels, depth);
    format!("fewest_begin(); {lending}{shown}")
}

/// One statement.
fn value(name: Node, it: &str, levels: &[Level], depth: usize) -> String {
    let kind = declaration(name).and_then(|it| it.field("type"));
    let body = kind.and_then(struct_of).filter(|_| depth < DEEPEST);
    let Some((level, inner)) = levels.split_first() else {
        return match body {
            Some(body) => fields(body, &format!("{it}."), depth + 1),
            None => format!("fewest_show({it});"),
        };
    };
    let at = format!("fewest_{}", it.len());
    let item = value(name, &format!("{it}[{at}]"), inner, depth);
    let (bytes, size) = (format!("{at}_bytes"), format!("sizeof({it}[0])"));
    let has_item = format!("{size} && ({at} + 1) * {size} <= {bytes}");
    let mut list = format!("for (size_t {at} = 0; fewest_item({at}, {has_item}); {at}++) {item}");
    if inner.is_empty() && kind.is_some_and(|kind| kind.text() == "char") {
        list = format!("if (!fewest_string({it}, {bytes})) {list}");
    } else if inner.is_empty() && body.is_some() && *level == Level::Pointer {
        list = format!("if ({bytes} == {size}) {{ size_t {at} = 0; {item} }} else {list}");
    }
    let is_opaque = kind.is_some_and(|kind| {
        kind.text() == "void" && inner.is_empty() || depth == DEEPEST && struct_of(kind).is_some()
    });
    match level {
        Level::Array => format!("{{ size_t {bytes} = sizeof({it}); {list} }}"),
        Level::Pointer if is_opaque => {
            format!(r#"fewest_put({it} ? "\"<pointer>\"" : "null");"#)
        }
        Level::Pointer => {
            format!(
                "{{ if (fewest_points({it})) {{ size_t {bytes} = fewest_extent({it}); {list} }} }}"
            )
        }
    }
}

/// The statement that shows a struct with this body, whose fields come after `owner`.
pub fn fields(body: Node, owner: &str, depth: usize) -> String {
    let is_data = |field: &Node| {
        field.kind() == "field_declaration"
            && !field.text().starts_with("static")
            && !field.text().starts_with("UT_hash_handle")
    };
    let declarators =
        (body.parts().into_iter().filter(is_data)).flat_map(|it| it.fields("declarator"));
    let is_value = |it: &Node| {
        it.declarators()
            .all(|it| it.kind() != "function_declarator")
    };
    let names = (declarators.filter(is_value).flat_map(|it| it.declarators()))
        .filter(|name| name.kind() == "field_identifier");
    let field = |name: Node| {
        let shown = value(name, &format!("{owner}{name}"), &levels(name), depth);
        format!(r#"fewest_put("\"{name}\":"); {shown}"#)
    };
    let fields = Vec::from_iter(names.map(field)).join(r#" fewest_put(","); "#);
    format!(r#"{{ fewest_put("{{"); {fields} fewest_put("}}"); }}"#)
}

/// The body of the struct that a type stands for.
fn struct_of<'a>(kind: Node<'a>) -> Option<Node<'a>> {
    let is_struct = |it: &Node| it.is(Role::Scope);
    if let Some(body) = kind.field("body") {
        return Some(body).filter(is_struct);
    }
    let name = kind.field("name").unwrap_or(kind);
    let defines = |it: Node<'a>| {
        let alias = it
            .field("declarator")
            .filter(|_| it.kind() == "type_definition");
        match alias {
            Some(alias) if alias.text() == kind.text() && alias.start() < kind.start() => {
                struct_of(it.field("type")?)
            }
            _ => it.field("body").filter(|_| {
                it.field("name")
                    .is_some_and(|own| own.text() == name.text())
            }),
        }
    };
    let is_named = name.kind() == "type_identifier";
    let definitions = kind
        .syntax
        .root()
        .walk(|it| is_named && !it.is(Role::Function));
    definitions.into_iter().filter_map(defines).find(is_struct)
}
