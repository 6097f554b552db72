//! Names that stand for nothing, which only a language without a compiler lets through.

use super::{Edits, Node, Role, Shape, Solution, Splice, mentions};

pub fn add(solution: &Solution, edits: &mut Edits) {
    if solution.grammar.switch.is_some() {
        return;
    }
    let own = if solution.grammar.is_indented {
        "self"
    } else {
        "this"
    };
    let functions: Vec<_> = solution.with_role(&[Role::Function]).collect();
    let is_defined = |name: &str| functions.iter().any(|it| it.name() == Some(name));
    let is_a_member = |name: &str| {
        let is_it = |it: &Node| it.name() == Some(name) && is_method(*it);
        functions.iter().any(is_it) || solution.syntax.text.contains(&format!("{own}.{name}"))
    };
    for node in solution.with_role(&[Role::Name]) {
        let name = node.text();
        let is_bound = solution.variables.iter().any(|own| own.node == node);
        let is_read = !is_bound && !node.is_field(&["name", "attribute"]) && name != own;
        if !is_read || solution.variable(node).is_some() {
            continue;
        }
        if is_a_member(name) {
            edits.replace(9, node, format!("{own}.{name}"));
        }
        // A library's name is called, or is asked for a member, and a slip is seldom made twice.
        let is_a_slip = !node.is_object() || mentions(&solution.syntax.text, name) == 1;
        if !is_a_slip || is_defined(name) {
            continue;
        }
        let variables = solution.visible(node.start()).map(|own| own.name);
        for other in variables.chain(functions.iter().filter_map(|it| it.name())) {
            match strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase()) {
                distance if distance <= 1 + usize::from(name.len() > 5) => {
                    edits.replace(9, node, other)
                }
                _ if node.is_field(&["function"]) => {}
                _ => edits.replace(19, node, other),
            }
        }
        for truth in solution.words.truths {
            if name.eq_ignore_ascii_case(truth) {
                edits.replace(8, node, truth);
            }
        }
    }
    let methods = functions
        .into_iter()
        .filter(|it| is_method(*it) && own == "self");
    for list in methods.filter_map(|method| method.field("parameters")) {
        if !list.text()[1..].trim_start().starts_with(own) {
            let comma = if list.parts().is_empty() { "" } else { ", " };
            edits.add(
                8,
                Shape::Whole,
                [Splice::at(list.start() + 1, format!("self{comma}"))],
            );
        }
    }
}

pub fn is_method(function: Node) -> bool {
    let owner = function
        .parent()
        .and_then(|it| it.around(&[Role::Scope, Role::Function]));
    owner.is_some_and(|owner| owner.is(Role::Scope))
}
