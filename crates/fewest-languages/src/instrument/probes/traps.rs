//! Probes on comparisons that may not mean what they say, and on the ends of functions.

use super::{Placing, Sight, Wrap};
use crate::{
    grammar::Role,
    syntax::{Binding, Node, Variable},
};

pub fn place(placing: &mut Placing, node: Node) {
    if node.is(Role::Function) {
        end(placing, node);
    } else if node.binding() == Binding::Comparison {
        comparison(placing, node);
    }
}

fn comparison(placing: &mut Placing, node: Node) -> Option<()> {
    let (grammar, operator, [left, right]) =
        (placing.syntax.grammar, node.operator(), node.sides()?);
    let is_surely_a_number = |side: Node| {
        let is_unboxed = |own: &Variable| {
            let declaration = own
                .binder
                .around(&[Role::Declaration])
                .unwrap_or(own.binder);
            declaration.text().starts_with("int ")
        };
        side.binding() < Binding::Atom || placing.variable(side).is_some_and(is_unboxed)
    };
    let is_null = |side: Node| ["null", "None", "undefined"].contains(&side.text());
    let is_digit = |side: Node| side.is(Role::Number) && side.text().len() == 1;
    let has_no_types = grammar.switch.is_none();
    let may_mislead = match [left, right].map(is_digit) {
        // A character of a string, where the digit was meant.
        [false, true] => has_no_types && left.is(Role::Index) && operator.contains("="),
        [true, _] => false,
        _ => grammar.probing.identity.contains(&operator),
    };
    let is_equality = !operator.contains(['<', '>']);
    let is_clear = |side: Node| is_null(side) || is_surely_a_number(side) || side.is(Role::Truth);
    if may_mislead && is_equality && !is_clear(left) && !is_clear(right) {
        let is_negated = operator.starts_with('!') || operator == "is not";
        placing.add_round(
            Sight::Compared { is_negated },
            node,
            node.text(),
            &[left, right, node],
        );
    }
    Some(())
}

fn end(placing: &mut Placing, function: Node) -> Option<()> {
    let grammar = placing.syntax.grammar;
    let body = function.field("body").filter(|body| body.is(Role::Block))?;
    let last = body.statements().pop().filter(|last| !last.leaves())?;
    let is_entry = placing.is_entry(function);
    let returns_a_value = |node: &Node| {
        node.is(Role::Return) && node.returned().is_some() && node.function() == Some(function)
    };
    if grammar.probing.nothing.is_none() || !is_entry && !body.below().iter().any(returns_a_value) {
        return None;
    }
    let wrap = Wrap {
        range: last.range(),
        before: String::new(),
        after: placing.parting(last) + &placing.showing(&[]),
    };
    let name = function.name()?;
    placing.add(Sight::FellOff { is_entry }, function, name, &[], vec![wrap]);
    // The last line of its code, where the next statement would go.
    let code = last.walk(|node| !node.is(Role::Ignored));
    placing.points.last_mut()?.line = code.iter().map(|node| node.line()).max()?;
    Some(())
}
