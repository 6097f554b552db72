//! Where a solution keeps its entry points: in which namespaces, and in which classes.

use fewest_exercises::text::pattern;

use super::grammar::GRAMMAR;
use crate::syntax::{Node, Syntax};

/// A place to look for an entry point.
#[derive(Debug, PartialEq)]
pub struct Owner {
    /// From the outermost. One that has no name is empty.
    pub namespaces: Vec<String>,
    /// None for a free function.
    pub class: Option<String>,
}

const USUAL_CLASS: &str = "Solution";

/// The file's own come first: `Solution`, a free function, and then any other class. What a macro
/// or a header defines is looked for in the usual places after those.
pub fn owners(code: &str, entries: &[String]) -> Vec<Owner> {
    let syntax = &Syntax::parse(&GRAMMAR, code);
    let is_entry = |node: &Node| {
        let name = node.field("declarator");
        node.kind() == "function_declarator"
            && name.is_some_and(|name| entries.iter().any(|entry| entry == name.text()))
    };
    let declarators = syntax.root().below().into_iter().filter(is_entry);
    let mut own: Vec<_> = declarators
        .filter_map(|declarator| owner_of(declarator))
        .collect();
    own.sort_by_key(|owner| match owner.class.as_deref() {
        Some(USUAL_CLASS) => 0,
        None => 1,
        Some(_) => 2,
    });
    let usual = [Some(USUAL_CLASS.to_owned()), None].map(|class| Owner {
        namespaces: Vec::new(),
        class,
    });
    // The glue declares each class, which it cannot do where the name means something else.
    let is_taken = pattern(&format!(r"\b(namespace|using)\s+{USUAL_CLASS}\b")).is_match(code);
    let usual = usual
        .into_iter()
        .filter(|owner| owner.class.is_none() || !is_taken);
    let mut owners = Vec::new();
    for owner in own.into_iter().chain(usual) {
        if !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    owners
}

/// There is none inside a function, a template of a class or another class, nor for a prototype.
fn owner_of(declarator: Node) -> Option<Owner> {
    let (mut namespaces, mut class) = (Vec::new(), None);
    for outer in declarator.upwards() {
        let name = outer.field("name");
        let name = name.map(|name| name.text().to_owned());
        match outer.kind() {
            "namespace_definition" => namespaces.insert(0, name.unwrap_or_default()),
            "class_specifier" | "struct_specifier" if class.is_none() => class = Some(name?),
            "class_specifier" | "struct_specifier" | "compound_statement" => return None,
            "template_declaration" if class.is_some() => return None,
            _ => {}
        }
    }
    let is_defined = declarator
        .upwards()
        .any(|outer| outer.kind() == "function_definition");
    (class.is_some() || is_defined).then_some(Owner { namespaces, class })
}

#[test]
fn each_place_that_can_be_named_is_found_once() {
    let code = "struct A { int f(); int f(int); class Inner { int f(); }; };
        template <class T> class B { int f(); }; class C { int g(); };
        namespace x::y { namespace { class D { int f() {} }; } int f() {} }";
    let found: Vec<_> = owners(code, &["f".to_owned()])
        .iter()
        .map(|owner| format!("{:?} {:?}", owner.namespaces, owner.class))
        .collect();
    let wanted = [
        r#"["x::y"] None"#,
        r#"[] Some("A")"#,
        r#"["x::y", ""] Some("D")"#,
        r#"[] Some("Solution")"#,
        "[] None",
    ];
    assert_eq!(found, wanted);
}
