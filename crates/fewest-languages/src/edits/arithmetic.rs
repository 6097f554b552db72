//! Numbers that are a little wrong: off by one, short of a term, or grouped amiss.

use super::{Binding, Class, Edits, Node, Role, Solution};
use crate::{grammar::fill, syntax::is_field};

pub fn add(solution: &Solution, edits: &mut Edits) {
    for node in solution
        .nodes
        .iter()
        .copied()
        .filter(|node| is_number(solution, *node))
    {
        nudge(solution, edits, node);
        if is_whole_value(solution, node) {
            extend(solution, edits, node);
        }
    }
    for node in solution.with_role(&[Role::Binary]) {
        binary(solution, edits, node);
    }
    for node in solution.with_role(&[Role::Assignment]) {
        keep_the_best(solution, edits, node);
    }
}

/// Whether the node's value is read, and may well be a number.
pub fn is_number<'a>(solution: &Solution<'a>, node: Node<'a>) -> bool {
    let syntax = solution.syntax;
    let Some(parent) = syntax.wrapped(node).parent() else {
        return false;
    };
    let may_be_one = match syntax.role(node) {
        Some(Role::Name) => solution
            .variable(node)
            .is_some_and(|variable| variable.class == Class::Scalar),
        Some(Role::Index | Role::Member | Role::Cast) => true,
        Some(Role::Call) => !syntax.of(node).starts_with("range("),
        Some(Role::Binary) => !syntax.is_logic(node) && syntax.binding(node) != Binding::Comparison,
        _ => false,
    };
    let fills_a_collection = || {
        let mut variables = solution.variables.iter();
        variables.any(|variable| {
            variable.value() == Some(node)
                && (variable.class != Class::Scalar || variable.node.parent() != Some(parent))
        })
    };
    may_be_one
        && !(syntax.is_object(node) || syntax.is_target(node) || syntax.is_tested(node))
        && !(syntax.is(parent, &[Role::Statement, Role::Loop]) || fills_a_collection())
}

/// Whether it is no mere term of a sum or a product.
fn is_whole_value<'a>(solution: &Solution<'a>, node: Node<'a>) -> bool {
    let syntax = solution.syntax;
    let is_arithmetic =
        |node| syntax.is(node, &[Role::Binary, Role::Cast]) && syntax.binding(node) >= Binding::Sum;
    let wrapped = syntax.wrapped(node);
    let is_dividend = |outer: Node<'a>| {
        ["%", "/", "//"].contains(&syntax.operator(outer))
            && outer.start_byte() == wrapped.start_byte()
    };
    wrapped
        .parent()
        .is_none_or(|parent| !is_arithmetic(parent) || is_dividend(parent))
}

fn nudge<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    let ends_in_a_literal = syntax.binding(node) == Binding::Sum
        && syntax
            .sides(node)
            .is_some_and(|[_, right]| syntax.integer(right).is_some());
    if !syntax.is_term(node) && !ends_in_a_literal {
        let own = syntax.operand(node, Binding::Sum);
        for step in ["+ 1", "- 1"] {
            solution.replace_fitted(edits, 16, node, &format!("{own} {step}"), Binding::Sum);
        }
    }
    // A place that stands for what is at it.
    if let Some(index) = solution.variable(node).filter(|index| index.changes) {
        let tables = solution.visible_of(Class::Collection, node.start_byte());
        for table in tables.filter(|table| table.is_indexed) {
            edits.replace(27, node, solution.cell(table, index));
        }
    }
}

fn extend<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let (syntax, words) = (solution.syntax, solution.words);
    let (own, at) = (syntax.operand(node, Binding::Sum), node.start_byte());
    let as_sum = |text: String| syntax.fitted(node, &text, Binding::Sum);
    let as_product = |text: String| syntax.fitted(node, &text, Binding::Product);
    let is_name = syntax.is(node, &[Role::Name]);
    let is_given = is_field(node, &["value", "right"]) && !syntax.is_under(node, &[Role::Binary]);
    let cost = if is_given { 24 } else { 28 } + if is_name { 5 } else { 0 };
    for variable in solution.visible_of(Class::Scalar, at) {
        let is_its_index = syntax.of(node).contains(&format!("[{}]", variable.name));
        let cost = if is_its_index { 17 } else { cost };
        let name = variable.name;
        edits.replace(cost, node, as_sum(format!("{name} + {own}")));
        if variable.kind.as_deref() == Some("usize") {
            edits.replace(cost, node, as_sum(format!("{name} as i32 + {own}")));
        }
        if !is_name && !variable.changes {
            edits.replace(cost + 6, node, as_sum(format!("{own} + {name}")));
        }
    }
    for size in solution.sizes(at) {
        let (product, last) = (
            syntax.operand(node, Binding::Product),
            format!("{size} - 1"),
        );
        edits.replace(cost + 1, node, as_sum(format!("{last} - {product}")));
        for limit in [&last, &size] {
            let limited = fill(words.extremes[1], &[syntax.of(node), limit]);
            edits.replace(cost + 2, node, limited);
        }
        if is_name {
            edits.replace(26, node, as_product(format!("{own} * {size}")));
        }
    }
    if !is_name {
        edits.replace(
            cost + 2,
            node,
            fill(words.extremes[0], &[syntax.of(node), "0"]),
        );
        edits.replace(cost + 4, node, fill(words.absolute, &[syntax.of(node)]));
        if solution.signature.types().contains("string[]") {
            edits.replace(cost, node, as_product(format!("({own} + 10) % 10")));
        }
    }
    // A ceiling that is worked out from the input, and is too low.
    let is_fixed = solution.used_by(node).iter().all(|used| !used.changes);
    if is_fixed
        && solution
            .inputs(at)
            .iter()
            .any(|(_, kind)| *kind == fewest_exercises::Type::Int)
    {
        let cost = if is_given { 21 } else { 30 };
        edits.replace(cost, node, as_sum(format!("{own} + 10000")));
    }
    // Another value of the solution's own, such as the cell that was meant.
    for other in solution
        .with_role(&[Role::Index])
        .filter(|other| is_number(solution, *other))
    {
        if is_given && solution.can_stand_at(other, at) {
            edits.replace(31, node, syntax.of(other));
        }
    }
    for variable in solution.visible_of(Class::Scalar, at).filter(|_| !is_name) {
        edits.replace(cost + 1, node, variable.name);
    }
}

fn binary<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    let Some([left, right]) = syntax.sides(node) else {
        return;
    };
    let (operator, binding) = (syntax.operator(node), syntax.binding(node));
    if binding != Binding::Comparison {
        let is_off_by_one = binding == Binding::Sum && syntax.integer(right) == Some(1);
        solution.keep_only(edits, if is_off_by_one { 11 } else { 18 }, node, left);
        if !is_off_by_one {
            solution.keep_only(edits, 18, node, right);
        }
    }
    let (own_left, own_right) = (syntax.of(left), syntax.of(right));
    if ["-", "/", "//", "%", "<<", ">>"].contains(&operator) {
        let [first, second] = [right, left].map(|side| syntax.operand(side, Binding::Prefix));
        edits.replace(17, node, format!("{first} {operator} {second}"));
    }
    // The remainder of a negative number is negative in most languages.
    if operator == "%" {
        let dividend = syntax.operand(syntax.unwrapped(left), Binding::Sum);
        edits.replace(
            13,
            node,
            format!("({dividend} + {own_right}) % {own_right}"),
        );
    }
    // Grouped the other way.
    if let Some([first, second]) = syntax.sides(right) {
        let [first, inner, second] = [syntax.of(first), syntax.operator(right), syntax.of(second)];
        if binding != Binding::Comparison {
            edits.replace(
                15,
                node,
                format!("({own_left} {operator} {first}) {inner} {second}"),
            );
        }
    }
    if let Some([first, second]) = syntax.sides(left) {
        let [first, inner, second] = [syntax.of(first), syntax.operator(left), syntax.of(second)];
        if binding != Binding::Comparison {
            edits.replace(
                15,
                node,
                format!("{first} {inner} ({second} {operator} {own_right})"),
            );
        }
    }
}

/// A value that overwrites a better one.
fn keep_the_best<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    if let Some([target, value]) = syntax.sides(node)
        && solution.introduced_by(node).next().is_none()
        && syntax.operator(node) == "="
    {
        let [own_target, own_value] = [target, value].map(|side| syntax.of(side));
        if is_number(solution, value) {
            for extreme in solution.words.extremes {
                edits.replace(18, value, fill(extreme, &[own_target, own_value]));
            }
        }
        if !syntax.is(value, &[Role::Truth, Role::Number])
            && solution.signature.returns == fewest_exercises::Type::Bool
        {
            edits.replace(
                24,
                value,
                format!("{own_target} {} {own_value}", solution.words.or),
            );
        }
        if syntax.is(value, &[Role::Name, Role::Index]) {
            solution.exchange(edits, 22, target, value);
        }
    }
}
