//! The parts of an expression: in the wrong order, one too many, or one too few.

use std::collections::HashSet;

use super::{
    Binding, Edits, Node, Role, Shape, Solution, Variable, arithmetic::is_number, mentions,
};
use fewest_exercises::text::pattern;

pub fn add(solution: &Solution, edits: &mut Edits) {
    for node in solution.with_role(&[Role::Commas]) {
        list(edits, node);
    }
    for &node in &solution.nodes {
        unwrap(solution, edits, node);
    }
    work_out(solution, edits);
    let roles = &[
        Role::Index,
        Role::Binary,
        Role::Declaration,
        Role::Statement,
    ];
    for node in solution
        .with_role(roles)
        .filter(|node| !node.holds(Role::Block))
    {
        exchange_names(solution, edits, node);
    }
}

/// Items in the wrong order, or one too few among the steps to the neighbours.
fn list(edits: &mut Edits, node: Node) {
    let items = node.parts();
    for pair in items
        .windows(2)
        .filter(|pair| !pair[1].text().ends_with("..."))
    {
        edits.exchange(16, pair[0], pair[1]);
    }
    let can_grow = !node.kind().contains("argument") && !node.text().contains(';');
    let Some(&last) = items.last().filter(|_| can_grow) else {
        return;
    };
    let flipped = |item: &Node| match item.text() {
        sum if sum.contains('+') => sum.replacen('+', "-", 1),
        other => other.replacen('-', "+", 1),
    };
    let between_numbers: Vec<_> = pattern(r"-?\d+").split(last.text()).collect();
    let more: Vec<String> = match between_numbers[..] {
        [open, comma, close] if last.is(Role::Commas) => {
            let step = |(down, across)| format!("{open}{down}{comma}{across}{close}");
            [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)].map(step).into()
        }
        [_, _] if last.integer().is_some() => ["0", "1", "-1", "6"].map(str::to_owned).into(),
        _ if last.binding() == Binding::Sum => items.iter().map(flipped).collect(),
        _ => Vec::new(),
    };
    for item in more {
        if items.iter().all(|own| own.text() != item) {
            edits.replace(22, last, format!("{last}, {item}"));
        }
    }
}

/// A cell or a variable that is read where one of the solution's own functions should be asked.
fn work_out(solution: &Solution, edits: &mut Edits) {
    let functions = &solution.functions;
    let with_last_argument = |node| {
        let call = Node::call(node).filter(|call| functions.contains(&call.name))?;
        Some((node, *call.arguments.last()?))
    };
    let calls: Vec<_> = solution
        .with_role(&[Role::Call])
        .filter_map(with_last_argument)
        .collect();
    let mut forms = HashSet::new();
    for (call, last) in calls {
        let code = &solution.syntax.text;
        let [before, after] =
            [call.start()..last.start(), last.end()..call.end()].map(|part| &code[part]);
        if call.is_under(&[Role::Statement]) || !forms.insert((before, after)) {
            continue;
        }
        let mut others = solution.used_by(call);
        others.retain(|own| mentions(before, own.name) > 0);
        let is_in_reach = |value: &Node| {
            // What is lent in one function may be a loan already in another.
            let can_lend = !before.contains('&') || value.function() == call.function();
            can_lend
                && others
                    .iter()
                    .all(|own| solution.can_name(own, value.start()))
        };
        let values = solution.with_role(&[Role::Index, Role::Name]);
        for value in values.filter(|value| is_number(solution, *value) && is_in_reach(value)) {
            if let Some(index) = value.index().filter(|_| value.is(Role::Index)) {
                edits.replace(18, value, format!("{before}{index}{after}"));
            }
            if solution.used_by(value).iter().any(|own| own.changes) {
                edits.replace(22, value, format!("{before}{value}{after}"));
            }
        }
    }
}

/// One layer too many: a look-up, a call, a sign or a pair of parentheses.
fn unwrap(solution: &Solution, edits: &mut Edits, node: Node) {
    let parts = node.parts();
    let (cost, kept) = match node.role() {
        Some(Role::Index) if is_number(solution, node) => (21, Vec::from_iter(node.index())),
        Some(Role::Call) if !node.is_under(&[Role::Statement]) => {
            let is_method =
                |callee: &&Node| callee.is(Role::Member) && !callee.text().ends_with("size");
            let mut kept = parts.last().map_or(Vec::new(), |list| list.parts());
            let method = parts.first().filter(is_method);
            let receiver = method.and_then(|method| method.parts().first().copied());
            kept.extend(receiver.filter(|receiver| !solution.used_by(*receiver).is_empty()));
            (23, kept)
        }
        Some(Role::Unary) if node.operator() == "-" => (15, parts),
        Some(Role::Parentheses) if node.is_under(&[Role::Binary, Role::Unary]) => {
            return edits.replace(17, node, node.unwrapped());
        }
        Some(Role::Conditional) => match (&parts[..], solution.grammar.is_indented) {
            (&[one, _, other], true) | (&[_, one, other], false) => {
                edits.exchange(13, one, other);
                (21, vec![one, other])
            }
            _ => return,
        },
        _ => return,
    };
    for part in kept {
        edits.keep_only(cost, node, part);
    }
}

/// Two names the wrong way round, such as a row and a column, or one wrong name used throughout.
fn exchange_names(solution: &Solution, edits: &mut Edits, node: Node) {
    let used = solution.used_by(node);
    for (index, one) in used.iter().enumerate().filter(|(_, one)| one.is_scalar()) {
        let is_alike = |other: &&Variable| other.is_like(one);
        for other in used[..index].iter().copied().filter(is_alike) {
            let mut splices = solution.renamed(node, one, other.name);
            splices.extend(solution.renamed(node, other, one.name));
            edits.add(18, Shape::Whole, splices);
        }
        for other in solution.visible(node.start()).filter(is_alike) {
            let cost = 22 + solution.kinship.doubt(one.name, other.name);
            edits.add(cost, Shape::Whole, solution.renamed(node, one, other.name));
        }
    }
}
