//! Numbers that are a little wrong: off by one, short of a term, or grouped amiss.

use fewest_exercises::Type;

use super::{Binding, Edits, Node, Role, Solution, Variable, kinship::path};
use crate::grammar::fill;

pub fn add(solution: &Solution, edits: &mut Edits) {
    for &node in solution
        .nodes
        .iter()
        .filter(|&&node| is_number(solution, node))
    {
        nudge(solution, edits, node);
        if is_whole_value(node) {
            extend(solution, edits, node);
        }
    }
    for node in solution.with_role(&[Role::Binary]) {
        binary(edits, node);
    }
    for node in solution.with_role(&[Role::Assignment]) {
        keep_the_best(solution, edits, node);
    }
}

/// Whether the node's value is read, and may well be a number.
pub fn is_number(solution: &Solution, node: Node) -> bool {
    let may_be_one = match node.role() {
        Some(Role::Name) => solution.variable(node).is_some_and(Variable::is_scalar),
        Some(Role::Index) => path(node.parts()[0]).is_none_or(|table| solution.is_flat(&table)),
        Some(Role::Member | Role::Cast) => true,
        Some(Role::Call) => !node.text().starts_with("range("),
        Some(Role::Binary) => !node.is_logic() && node.binding() != Binding::Comparison,
        _ => false,
    };
    let is_filled_with_it = |variable: &Variable| {
        variable.value() == Some(node)
            && (!variable.is_scalar() || variable.node.parent() != node.wrapped().parent())
    };
    let has_another_use = node.is_object() || node.is_target() || node.is_tested();
    may_be_one
        && !has_another_use
        && !node.wrapped().is_under(&[Role::Statement, Role::Loop])
        && !solution.variables.iter().any(is_filled_with_it)
}

/// Whether it is no mere term of a sum or a product.
fn is_whole_value(node: Node) -> bool {
    let node = node.wrapped();
    node.parent().is_none_or(|outer| {
        let is_arithmetic =
            outer.is_any(&[Role::Binary, Role::Cast]) && outer.binding() >= Binding::Sum;
        let divides = ["%", "/", "//"].contains(&outer.operator());
        !is_arithmetic || divides && outer.start() == node.start()
    })
}

fn nudge(solution: &Solution, edits: &mut Edits, node: Node) {
    let ends_in_a_literal = node.binding() == Binding::Sum
        && node
            .sides()
            .and_then(|[_, right]| right.integer())
            .is_some();
    if !node.is_term() && !ends_in_a_literal {
        let own = node.operand(Binding::Sum);
        // A variable is named for a plain quantity, and the 1 belongs where that is used.
        let values = node
            .wrapped()
            .parent()
            .filter(|list| list.kind() == "expression_list");
        let is_named = |own: &Variable| own.value() == values.or(Some(node.wrapped()));
        let cost = if solution.variables.iter().any(is_named) {
            17
        } else {
            16
        };
        edits.fit(cost, node, &format!("{own} + 1"), Binding::Sum);
        edits.fit(cost, node, &format!("{own} - 1"), Binding::Sum);
    }
    // A place that stands for what is at it.
    if let Some(index) = solution.variable(node).filter(|index| index.changes) {
        let tables = solution.collections(node.start());
        for table in tables.filter(|table| table.is_indexed && solution.is_flat(table.name)) {
            let doubt = solution.kinship.doubt(index.name, &format!("{table}#"));
            edits.replace(25 + doubt, node, solution.cell(table, index));
        }
    } else if node.is(Role::Member) && solution.used_by(node).iter().any(|own| own.changes) {
        for (input, _) in solution
            .inputs(node.start())
            .filter(|(input, _)| input.is_indexed)
        {
            edits.replace(27, node, format!("{input}[{node}]"));
        }
    }
}

fn extend(solution: &Solution, edits: &mut Edits, node: Node) {
    let (words, [greater, lesser]) = (solution.words, solution.words.extremes);
    let (own, at) = (node.operand(Binding::Sum), node.start());
    let is_name = node.is(Role::Name);
    let is_given = node.is_field(&["value", "right"]) && !node.is_under(&[Role::Binary]);
    let cost = if is_given { 24 } else { 28 } + if is_name { 5 } else { 0 };
    for other in solution.scalars(at) {
        let is_its_index = node.text().contains(&format!("[{other}]"));
        let cost = if is_its_index { 17 } else { cost };
        edits.fit(cost, node, &format!("{other} + {own}"), Binding::Sum);
        if other.kind.as_deref() == Some("usize") {
            edits.fit(cost, node, &format!("{other} as i32 + {own}"), Binding::Sum);
        }
        if !is_name && !other.changes {
            edits.fit(cost + 6, node, &format!("{own} + {other}"), Binding::Sum);
        }
    }
    for size in solution.sizes(at) {
        let (product, last) = (node.operand(Binding::Product), format!("{size} - 1"));
        // Whether a row is odd depends on the end from which it is counted.
        let takes_parity = |outer: Node| {
            outer.start() == node.start() && outer.text().replace(' ', "").ends_with("%2")
        };
        let from_the_end = if node.parent().is_some_and(takes_parity) {
            19
        } else {
            cost + 1
        };
        edits.fit(
            from_the_end,
            node,
            &format!("{last} - {product}"),
            Binding::Sum,
        );
        edits.replace(cost + 2, node, fill(lesser, &[node.text(), &last]));
        edits.replace(cost + 2, node, fill(lesser, &[node.text(), &size]));
        if is_name {
            edits.fit(26, node, &format!("{own} * {size}"), Binding::Product);
        }
    }
    if !is_name {
        edits.replace(cost + 2, node, fill(greater, &[node.text(), "0"]));
        edits.replace(cost + 4, node, fill(words.absolute, &[node.text()]));
        if solution.takes_strings() {
            edits.fit(cost, node, &format!("({own} + 10) % 10"), Binding::Product);
        }
    }
    // A ceiling that is worked out from the input, and is too low.
    let is_fixed = solution.used_by(node).iter().all(|used| !used.changes);
    if is_fixed && solution.inputs(at).any(|(_, kind)| kind == Type::Int) {
        let cost = if is_given { 21 } else { 30 };
        edits.fit(cost, node, &format!("{own} + 10000"), Binding::Sum);
    }
    // Another value of the solution's own, such as the cell that was meant.
    for other in solution.with_role(&[Role::Index]) {
        if is_given && is_number(solution, other) && solution.can_stand_at(other, at) {
            edits.replace(31, node, other);
        }
    }
    for other in solution.scalars(at).filter(|_| !is_name) {
        edits.replace(cost + 1, node, other);
    }
}

fn binary<'a>(edits: &mut Edits, node: Node<'a>) {
    let (operator, binding) = (node.operator(), node.binding());
    let Some([left, right]) = node.sides().filter(|_| binding != Binding::Comparison) else {
        return;
    };
    if binding == Binding::Sum && right.integer() == Some(1) {
        edits.keep_only(11, node, left);
    } else {
        edits.keep_only(18, node, left);
        edits.keep_only(18, node, right);
    }
    if ["-", "/", "//", "%", "<<", ">>"].contains(&operator) {
        let [first, second] = [right, left].map(|side| side.operand(Binding::Prefix));
        edits.replace(17, node, format!("{first} {operator} {second}"));
    }
    // The remainder of a negative number is negative in most languages.
    if operator == "%" {
        let dividend = left.unwrapped().operand(Binding::Sum);
        edits.replace(13, node, format!("({dividend} + {right}) % {right}"));
    }
    // Grouped the other way.
    let sides = |side: Node<'a>| side.sides().filter(|_| side.is_logic() == node.is_logic());
    if let (Some([first, second]), inner) = (sides(right), right.operator()) {
        let regrouped = format!("({left} {operator} {first}) {inner} {second}");
        edits.replace(15, node, regrouped);
    }
    if let (Some([first, second]), inner) = (sides(left), left.operator()) {
        let regrouped = format!("{first} {inner} ({second} {operator} {right})");
        edits.replace(15, node, regrouped);
    }
}

/// A value that overwrites a better one.
fn keep_the_best(solution: &Solution, edits: &mut Edits, node: Node) {
    if let Some([target, value]) = node.sides()
        && !solution.introduces_any(node)
        && node.operator() == "="
    {
        if is_number(solution, value) {
            for extreme in solution.words.extremes {
                edits.replace(18, value, fill(extreme, &[target.text(), value.text()]));
            }
        }
        if !value.is_any(&[Role::Truth, Role::Number]) && solution.signature.returns == Type::Bool {
            edits.replace(24, value, format!("{target} {} {value}", solution.words.or));
        }
        if value.is_any(&[Role::Name, Role::Index]) {
            edits.exchange(22, target, value);
        }
    }
}
