//! Many edits make a loop endless. So every turn of a loop and every call burns a unit of fuel,
//! which ends such a loop in microseconds, and at the same point on any machine.

use crate::{
    edit::{Splice, apply},
    grammar::Role,
    syntax::{Node, Syntax, blank},
};

/// The code with its ticks, on the same lines if it is compiled, and without its driver.
pub fn metered(syntax: &Syntax, entries: &[String]) -> String {
    let mut text = syntax.text.to_owned();
    let drivers = match syntax.grammar.switch {
        Some(_) => Vec::new(),
        None => syntax.drivers(entries),
    };
    drivers
        .iter()
        .for_each(|driver| blank(&mut text, driver.range()));
    let mut splices = Vec::new();
    for node in syntax.root().walk(|node| !drivers.contains(&node)) {
        if let (Some(Role::Loop | Role::Function), Some(body)) = (node.role(), node.field("body")) {
            let add = if syntax.grammar.is_indented {
                indented
            } else {
                braced
            };
            add(node, body, &mut splices);
        } else if node.kind() == "for_in_clause" {
            // A comprehension is a loop too.
            indented(node, node, &mut splices);
        }
    }
    apply(&text, &splices).expect("insertions never overlap")
}

fn indented(node: Node, body: Node, splices: &mut Vec<Splice>) {
    let tick = node.syntax.grammar.tick;
    let mut surround = |inner: Node, before: &str| {
        splices.extend([
            Splice::at(inner.start(), before),
            Splice::at(inner.end(), "))"),
        ]);
    };
    if let Some(condition) = node.field("condition") {
        surround(condition, &format!("{tick} and (("));
    } else if let Some(items) = node.field("right") {
        surround(items, "fewest_ticking((");
    } else if let (true, Some(gap)) = (body.is(Role::Block), body.gaps().next()) {
        splices.push(gap.insertion(tick));
    }
}

fn braced(node: Node, body: Node, splices: &mut Vec<Splice>) {
    let tick = node.syntax.grammar.tick;
    let header = &node.syntax.text[node.start()..body.start()];
    let is_loop = node.is(Role::Loop);
    if !is_loop && (header.contains("constexpr") || header.contains("const fn")) {
        return;
    }
    if body.is(Role::Block) {
        splices.push(Splice::at(body.start() + 1, format!("{tick};")));
        let has_value = node
            .first_field(&["type", "result", "returns"])
            .is_some_and(|kind| !is_loop && kind.text() != "void");
        let switch = node.syntax.grammar.switch.as_ref();
        let around = switch.and_then(|switch| switch.body);
        // An iterator ends by reaching its end.
        let yields = body
            .below()
            .iter()
            .any(|inner| inner.kind() == "yield_statement" && inner.text().contains("return"));
        if let Some([before, after]) = around.filter(|_| has_value && !yields) {
            splices.extend([
                Splice::at(body.start() + 1, before),
                Splice::at(body.end() - 1, after),
            ]);
        }
    } else if is_loop {
        splices.extend([
            Splice::at(body.start(), format!("{{{tick};")),
            Splice::at(body.end(), "}"),
        ]);
    }
}
