//! Many edits make a loop endless. So every turn of a loop and every call burns a unit of fuel,
//! which ends such a loop in microseconds, and at the same point on any machine.

use crate::{
    edit::{Splice, apply},
    grammar::Role,
    syntax::{Node, Syntax, blank},
};

/// The code with its ticks, on the same lines if it is compiled, and without its driver.
pub fn metered(syntax: Syntax, entries: &[String]) -> String {
    let mut text = syntax.text.to_owned();
    let drivers = match syntax.grammar.switch {
        Some(_) => Vec::new(),
        None => syntax.drivers(entries),
    };
    drivers
        .iter()
        .for_each(|driver| blank(&mut text, driver.byte_range()));
    let mut splices = Vec::new();
    for node in syntax.walk(syntax.root, |node| !drivers.contains(&node)) {
        if let (Some(Role::Loop | Role::Function), Some(body)) =
            (syntax.role(node), node.child_by_field_name("body"))
        {
            let add = if syntax.grammar.is_indented {
                indented
            } else {
                braced
            };
            add(syntax, node, body, &mut splices);
        }
    }
    apply(&text, &splices).expect("insertions never overlap")
}

fn indented<'a>(syntax: Syntax<'a>, node: Node<'a>, body: Node<'a>, splices: &mut Vec<Splice>) {
    let tick = syntax.grammar.tick;
    let mut surround = |inner: Node, before: &str| {
        splices.extend([
            Splice::at(inner.start_byte(), before),
            Splice::at(inner.end_byte(), "))"),
        ]);
    };
    if let Some(condition) = node.child_by_field_name("condition") {
        surround(condition, &format!("{tick} and (("));
    } else if let Some(items) = node.child_by_field_name("right") {
        surround(items, "fewest_ticking((");
    } else if let (true, Some(&gap)) = (syntax.is(body, &[Role::Block]), syntax.gaps(body).first())
    {
        splices.push(syntax.insertion(gap, tick));
    }
}

fn braced<'a>(syntax: Syntax<'a>, node: Node<'a>, body: Node<'a>, splices: &mut Vec<Splice>) {
    let tick = syntax.grammar.tick;
    let header = &syntax.text[node.start_byte()..body.start_byte()];
    let is_loop = syntax.is(node, &[Role::Loop]);
    if !is_loop && (header.contains("constexpr") || header.contains("const fn")) {
        return;
    }
    if syntax.is(body, &[Role::Block]) {
        splices.push(Splice::at(body.start_byte() + 1, format!("{tick};")));
        let has_value = node
            .child_by_field_name("type")
            .is_some_and(|kind| !is_loop && syntax.of(kind) != "void");
        let switch = syntax.grammar.switch.as_ref();
        let around = switch.and_then(|switch| switch.body);
        if let Some([before, after]) = around.filter(|_| has_value) {
            splices.extend([
                Splice::at(body.start_byte() + 1, before),
                Splice::at(body.end_byte() - 1, after),
            ]);
        }
    } else if is_loop {
        splices.extend([
            Splice::at(body.start_byte(), format!("{{{tick};")),
            Splice::at(body.end_byte(), "}"),
        ]);
    }
}
