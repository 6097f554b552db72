//! The parts of an expression: in the wrong order, one too many, or one too few.

use super::{Binding, Class, Edits, Node, Role, Shape, Solution, arithmetic::is_number};
use fewest_exercises::text::pattern;

pub fn add(solution: &Solution, edits: &mut Edits) {
    for node in solution.with_role(&[Role::Commas]) {
        list(solution, edits, node);
    }
    for node in solution.with_role(&[
        Role::Index,
        Role::Call,
        Role::Unary,
        Role::Parentheses,
        Role::Conditional,
    ]) {
        unwrap(solution, edits, node);
    }
    for node in solution.with_role(&[
        Role::Index,
        Role::Binary,
        Role::Declaration,
        Role::Statement,
    ]) {
        exchange_names(solution, edits, node);
    }
}

/// Items in the wrong order, or one too few among the steps to the neighbours.
fn list<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    let items = syntax.parts(node);
    for pair in items.windows(2) {
        solution.exchange(edits, 16, pair[0], pair[1]);
    }
    let (Some(&last), false) = (
        items.last(),
        node.kind().contains("argument") || syntax.of(node).contains(';'),
    ) else {
        return;
    };
    let numbers = pattern(r"-?\d+");
    let own = syntax.of(last);
    let more: Vec<String> = match numbers.find_iter(own).count() {
        2 if syntax.is(last, &[Role::Commas]) => {
            let rest: Vec<_> = numbers.split(own).collect();
            let step = |(down, across)| format!("{}{down}{}{across}{}", rest[0], rest[1], rest[2]);
            [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)].map(step).into()
        }
        1 if syntax.integer(last).is_some() => ["0", "1", "-1", "6"].map(str::to_owned).into(),
        _ if syntax.binding(last) == Binding::Sum => {
            let flip = |item: &Node| {
                let own = syntax.of(*item);
                if own.contains('+') {
                    own.replacen('+', "-", 1)
                } else {
                    own.replacen('-', "+", 1)
                }
            };
            items.iter().map(flip).collect()
        }
        _ => Vec::new(),
    };
    for item in more
        .iter()
        .filter(|item| items.iter().all(|own| syntax.of(*own) != *item))
    {
        edits.replace(22, last, format!("{own}, {item}"));
    }
}

/// One layer too many: a look-up, a call, a sign or a pair of parentheses.
fn unwrap<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    let parts = syntax.parts(node);
    match syntax.role(node) {
        Some(Role::Index) if is_number(solution, node) => {
            if let Some([_, index]) = syntax.indexing(node) {
                solution.keep_only(edits, 21, node, index);
            }
        }
        Some(Role::Call) if !syntax.is_under(node, &[Role::Statement]) => {
            let receiver = parts
                .first()
                .filter(|callee| syntax.is(**callee, &[Role::Member]))
                .filter(|callee| !syntax.of(**callee).ends_with("size"))
                .and_then(|callee| callee.named_child(0));
            let arguments = parts.last().map_or(Vec::new(), |list| syntax.parts(*list));
            for part in arguments.into_iter().chain(receiver) {
                solution.keep_only(edits, 23, node, part);
            }
        }
        Some(Role::Unary) if syntax.operator(node) == "-" => {
            parts
                .into_iter()
                .for_each(|part| solution.keep_only(edits, 15, node, part));
        }
        Some(Role::Parentheses) if syntax.is_under(node, &[Role::Binary, Role::Unary]) => {
            edits.replace(17, node, syntax.of(syntax.unwrapped(node)));
        }
        Some(Role::Conditional) => {
            let [one, other] = match (&parts[..], syntax.grammar.is_indented) {
                (&[one, _, other], true) | (&[_, one, other], false) => [one, other],
                _ => return,
            };
            solution.exchange(edits, 13, one, other);
            [one, other]
                .into_iter()
                .for_each(|part| solution.keep_only(edits, 21, node, part));
        }
        _ => {}
    }
}

/// Two names the wrong way round, such as a row and a column, or one wrong name used throughout.
fn exchange_names<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    if syntax.holds(node, Role::Block) {
        return;
    }
    let used = solution.used_by(node);
    for (index, one) in used
        .iter()
        .enumerate()
        .filter(|(_, one)| one.class == Class::Scalar)
    {
        for other in used[..index].iter().filter(|other| other.is_like(one)) {
            let mut splices = solution.renamed(node, one, other.name);
            splices.extend(solution.renamed(node, other, one.name));
            edits.add(19, Shape::Whole, splices);
        }
        for other in solution
            .visible(node.start_byte())
            .filter(|other| other.is_like(one))
        {
            edits.add(23, Shape::Whole, solution.renamed(node, one, other.name));
        }
    }
}
