//! Where a solution keeps its entry points: in which namespaces, and in which classes.

use super::grammar::GRAMMAR;
use crate::syntax::{Node, Reader, Syntax, upwards};

/// A place to look for an entry point, as a method and then as a function.
#[derive(Debug, PartialEq)]
pub struct Owner {
    /// From the outermost. One that has no name is empty.
    pub namespaces: Vec<String>,
    pub class: String,
}

const USUAL_CLASS: &str = "Solution";

/// The usual place comes first, and then the others in the order of the file.
pub fn owners(code: &str, entries: &[String]) -> Vec<Owner> {
    let reader = Reader::new(&GRAMMAR);
    let tree = reader.parse(code);
    let syntax = reader.view(&tree, code);
    let mut owners = vec![Owner {
        namespaces: Vec::new(),
        class: USUAL_CLASS.to_owned(),
    }];
    let is_entry = |node: &Node| {
        let name = node.child_by_field_name("declarator");
        node.kind() == "function_declarator"
            && name.is_some_and(|name| entries.iter().any(|entry| entry == syntax.of(name)))
    };
    for declarator in syntax.below(syntax.root).into_iter().filter(is_entry) {
        let owner = owner_of(syntax, declarator).filter(|owner| !owners.contains(owner));
        owners.extend(owner);
    }
    owners
}

/// There is none inside a function, a template of a class or another class.
fn owner_of(syntax: Syntax, declarator: Node) -> Option<Owner> {
    let (mut namespaces, mut class) = (Vec::new(), None);
    for outer in upwards(declarator) {
        let name = outer.child_by_field_name("name");
        let name = name.map(|name| syntax.of(name).to_owned());
        match outer.kind() {
            "namespace_definition" => namespaces.insert(0, name.unwrap_or_default()),
            "class_specifier" | "struct_specifier" if class.is_none() => class = Some(name?),
            "class_specifier" | "struct_specifier" | "compound_statement" => return None,
            "template_declaration" if class.is_some() => return None,
            _ => {}
        }
    }
    let class = class.unwrap_or_else(|| USUAL_CLASS.to_owned());
    Some(Owner { namespaces, class })
}

#[test]
fn each_place_that_can_be_named_is_found_once() {
    let code = "struct A { int f(); int f(int); class Inner { int f(); }; };
        template <class T> class B { int f(); }; class C { int g(); };
        namespace x::y { namespace { class D { int f() {} }; } int f() {} }";
    let found: Vec<_> = owners(code, &["f".to_owned()])
        .iter()
        .map(|owner| format!("{:?} {}", owner.namespaces, owner.class))
        .collect();
    let wanted = [
        "[] Solution",
        "[] A",
        r#"["x::y", ""] D"#,
        r#"["x::y"] Solution"#,
    ];
    assert_eq!(found, wanted);
}
