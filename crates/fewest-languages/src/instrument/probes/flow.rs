//! Probes on loops, recursion, and the numbers that change in them.

use super::{MOST_PARTS, Placing, Sight, Wrap};
use crate::{
    grammar::Role,
    syntax::{Class, Node, Variable},
};

pub fn place<'a>(placing: &mut Placing<'a>, node: Node<'a>) {
    match node.role() {
        Some(Role::Loop) => pass(placing, node),
        Some(Role::Function) => call(placing, node),
        _ => None,
    };
}

fn pass<'a>(placing: &mut Placing<'a>, node: Node<'a>) -> Option<()> {
    let body = node.field("body").filter(|body| body.text() != ";")?;
    let mut watched = Vec::new();
    for name in node.condition().iter().flat_map(|test| test.below()) {
        let is_watched = |own: &Variable| own.changes && own.class == Class::Scalar;
        if placing.variable(name).is_some_and(is_watched) && !watched.contains(&name.text()) {
            watched.push(name.text());
        }
    }
    watched.truncate(MOST_PARTS);
    let wrap = placing.ahead_of(body, &placing.showing(&watched));
    placing.add(Sight::Pass, node, "", &watched, vec![wrap]);
    placing.loops.push((node, placing.points.len() - 1));
    Some(())
}

pub fn taken<'a>(placing: &mut Placing<'a>, node: Node<'a>) -> Option<()> {
    let (gap, state) = node.taking(&placing.variables)?;
    // What the loop itself declares counts the passes, unless it is what is taken.
    let is_taken = |own: &&&Variable| !(node.start()..gap.body.start()).contains(&own.node.start());
    let state = state
        .iter()
        .filter(|own| gap.before.is_none() || is_taken(own));
    let names: Vec<_> = state.map(|own| own.name).take(MOST_PARTS).collect();
    let wrap = placing.ahead_of(gap.after?, &placing.showing(&names));
    placing.add(Sight::Taken, gap.after?, "", &names, vec![wrap]);
    Some(())
}

/// Only an argument that some recursive call changes is part of the state.
fn call(placing: &mut Placing, function: Node) -> Option<()> {
    let (statement, calls) = (
        function.first_recursive_statement()?,
        function.recursive_calls(),
    );
    let is_passed_on = |name: &str| {
        let has_it = |call: &Node| {
            let arguments = call.call().map(|call| call.arguments).unwrap_or_default();
            let mut texts = arguments.iter().map(|argument| argument.text());
            texts.any(|text| text.trim_start_matches("&mut ").trim_start_matches('&') == name)
        };
        calls.iter().all(has_it)
    };
    let parameters = placing.variables.iter().filter(|own| {
        own.is_parameter && own.node.function() == Some(function) && !is_passed_on(own.name)
    });
    let names: Vec<_> = parameters.map(|own| own.name).take(MOST_PARTS).collect();
    let wrap = placing.ahead_of(statement, &placing.showing(&names));
    placing.add(Sight::Call, function, function.name()?, &names, vec![wrap]);
    Some(())
}

/// Only a variable that outlives the pass can walk a puzzle.
pub fn assigned(placing: &mut Placing, statement: Node) -> Option<()> {
    let assignment = Some(statement.core()).filter(|core| core.is(Role::Assignment))?;
    let [target, value] = assignment.sides()?;
    let variable = placing.variable(target)?;
    let is_counted = assignment.operator() != "=" && value.integer().is_some();
    if !variable.is_scalar() || variable.binder.is_in_loop() || is_counted || statement.is_tail() {
        return None;
    }
    let showing = placing.showing(&[target.text()]);
    let parting = if statement.text().ends_with(';') {
        ""
    } else {
        ";"
    };
    let (before, end) = match statement.is_bare_body() {
        true => ("{", ";}"),
        false => ("", placing.syntax.grammar.words.end),
    };
    let wrap = Wrap {
        range: statement.range(),
        before: before.to_owned(),
        after: format!("{parting} {showing}{end}"),
    };
    placing.add(
        Sight::Assigned,
        statement,
        target.text(),
        &[target.text()],
        vec![wrap],
    );
    Some(())
}
