//! One wrong token: an operator, a literal or a name.

use std::collections::BTreeSet;

use super::{
    Binding, Class, Edits, Node, Role, Shape, Solution, Variable, conditions::negated,
    kinship::Relation, roles::measured,
};
use crate::grammar::fill;
use fewest_exercises::text::pattern;

/// Each operator, then the likeliest to have been meant, then the others.
const OPERATORS: [&str; 29] = [
    "< <= > >= == !=",
    "<= < >= > == !=",
    "> >= < <= == !=",
    ">= > <= < == !=",
    "== != >= <= > <",
    "!= == < > <= >=",
    "&& ||",
    "|| &&",
    "and or",
    "or and",
    "+ - *",
    "- +",
    "* + /",
    "/ % *",
    "// % *",
    "% / &",
    "& | ^",
    "| ^ &",
    "^ | & <<",
    "<< >>",
    ">> <<",
    "** <<",
    "= += -= |= ^=",
    "+= = -= ^= |=",
    "-= += =",
    "|= ^= = &=",
    "^= |= = &=",
    "++ --",
    "-- ++",
];

/// A literal from here up is a bound or a sentinel, and its exact value seldom matters.
const LARGE: i64 = 100;

const LONGEST_ARRAY: i64 = 200_000;

pub fn add(solution: &Solution, edits: &mut Edits) {
    for node in solution.with_role(&[Role::Binary, Role::Assignment, Role::Update]) {
        operators(solution, edits, node);
    }
    let integers: Vec<_> = solution
        .with_role(&[Role::Number, Role::Unary])
        .filter(|node| {
            node.parent().and_then(Node::integer).is_none() && !node.is_field(&["field"])
        })
        .filter_map(|node| Some((node, node.integer()?)))
        .collect();
    let values: BTreeSet<_> = integers.iter().map(|&(_, value)| value).collect();
    for &found in &integers {
        integer(solution, edits, found, &values);
    }
    repeated_integers(edits, &integers, &values);
    for node in solution.with_role(&[Role::Truth]) {
        let [no, yes] = solution.words.truths;
        edits.replace(10, node, if node.text() == no { yes } else { no });
    }
    texts(solution, edits);
    for node in solution.with_role(&[Role::Name]) {
        name(solution, edits, node);
    }
    for node in solution.with_role(&[Role::Jump]) {
        jump(solution, edits, node);
    }
}

fn operators(solution: &Solution, edits: &mut Edits, node: Node) {
    let words = solution.words;
    for token in node.operators() {
        let own = token.text().replace("===", "==").replace("!==", "!=");
        let mut rows = OPERATORS.iter().map(|row| row.split(' '));
        let others = rows.find_map(|mut row| (row.next()? == own).then_some(row));
        for (rank, other) in (0..).zip(others.into_iter().flatten()) {
            let other = match other {
                "==" => words.equals,
                "!=" => words.differs,
                "/" if solution.grammar.is_indented => "//",
                _ if own == "=" && solution.introduces_any(node) => continue,
                _ => other,
            };
            let mut splices = vec![token.replaced_by(other)];
            // Rust would take the `<` after a cast for the start of a type's parameters.
            if let Some([left, _]) = node.sides()
                && other.starts_with('<')
                && left.text().contains(" as ")
            {
                splices.push(left.replaced_by(format!("({left})")));
            }
            let is_backwards = other.starts_with('-') && is_a_count(node);
            let least = if is_backwards {
                22
            } else if own == "=" {
                17
            } else {
                10
            };
            let cost = least + (4 * rank).min(7);
            edits.add(cost, Shape::Whole, splices);
        }
        let is_statement = node.is_under(&[Role::Statement, Role::Block]);
        match own.as_str() {
            "==" if is_statement => edits.replace(8, token, "="),
            "=" if node.is_tested() => edits.replace(8, token, words.equals),
            "++" | "--" if !is_statement && !node.is_field(&["update", "increment"]) => {
                let target = node.text().trim_matches(['+', '-']);
                edits.replace(11, node, format!("{own}{target}"));
                edits.replace(11, node, format!("{target}{own}"));
                edits.fit(13, node, &format!("{target} {} 1", &own[..1]), Binding::Sum);
            }
            _ => {}
        }
    }
}

/// Nobody counts down by mistake, though that may make up for a comparison that is the wrong way round.
fn is_a_count(node: Node) -> bool {
    let parts = node.parts();
    let is_by_one = node.is(Role::Update) || parts.last().and_then(|by| by.integer()) == Some(1);
    let is_a_tally = |first: &Node| {
        first.unwrapped().holds(Role::Call) || first.is(Role::Index) && !node.is(Role::Binary)
    };
    is_by_one && parts.first().is_some_and(is_a_tally) && measured(parts[0]).is_none()
}

/// Whether the literal is the size of an array, itself or as a constant.
fn is_a_length(solution: &Solution, node: Node) -> bool {
    let is_one = |node: Node| {
        let mut outers = node.upwards();
        outers.any(|outer| {
            outer.is_field(&["size", "length"]) || outer.kind() == "template_argument_list"
        })
    };
    let is_its_value =
        |own: &&Variable| !own.changes && own.value().is_some_and(|value| value.encloses(node));
    let sizes = |constant: &Variable| {
        let mut mentions = solution.syntax.root().walk(|_| true).into_iter();
        mentions.any(|name| name.text() == constant.name && is_one(name))
    };
    is_one(node)
        || solution.grammar.switch.is_some()
            && solution.variables.iter().filter(is_its_value).any(sizes)
}

fn integer(
    solution: &Solution,
    edits: &mut Edits,
    (node, value): (Node, i64),
    others: &BTreeSet<i64>,
) {
    // All the alternatives in a function share its frame, which one huge array would overflow.
    let is_a_length = is_a_length(solution, node);
    let mut offer = |cost, other: i64| match other {
        ..=0 | LONGEST_ARRAY.. if is_a_length => {}
        ..0 => edits.fit(cost, node, &other.to_string(), Binding::Prefix),
        _ => edits.replace(cost, node, other),
    };
    let value = value.clamp(i32::MIN.into(), i32::MAX.into());
    // `- 1` is better dropped than made `- 0`.
    let is_term = node.is_term();
    let counts = |own: &Variable| {
        let steps = |name: Node| {
            name.parent()
                .is_some_and(|step| ["++", "+="].contains(&step.operator()))
        };
        let mut names = solution.with_role(&[Role::Name]);
        !own.binder.is_under(&[Role::Loop])
            && names.any(|name| solution.refers_to(name, own) && name.is_target() && steps(name))
    };
    let starts_a_count = value == 0
        && solution
            .variables
            .iter()
            .any(|own| own.value() == Some(node) && counts(own));
    let (near, usual) = (
        [(11, value + 1), (11, value - 1)],
        [(14, 0), (14, 1), (14, -1)],
    );
    for (cost, other) in near.into_iter().chain(usual).chain([(17, -value)]) {
        // A count is seldom meant to start anywhere but at 0, though that may make up for a wrong step.
        let cost = match other {
            0 => cost,
            1 if starts_a_count => cost + 6,
            _ if starts_a_count => cost + 11,
            _ => cost,
        };
        if !is_term || other > 0 {
            offer(cost, other);
        }
    }
    for &other in others {
        offer(if other.abs() > 1 { 20 } else { 30 }, other);
    }
    if value >= LARGE {
        for (cost, factor) in [(12, 2), (13, 3), (14, 10), (16, 100)] {
            offer(cost, value * factor);
        }
    }
    // The ends of a range give each other their type.
    let converted = |number: &str| match node.parent().map(Node::kind) {
        Some("range_expression") => fill(solution.words.converted, &[number]),
        _ => number.to_owned(),
    };
    if !is_term && !is_a_length {
        // In a comparison these take a bound away, so any edit that mends it comes first.
        let is_a_bound = node.upwards().any(|it| it.binding() == Binding::Comparison);
        let delay = if is_a_bound { 20 } else { 0 };
        offer(24 + delay, 1_000_000_000);
        edits.replace(18 + delay, node, converted(solution.words.infinity));
    }
    let cost = if is_term { 26 } else { 22 };
    for variable in solution.scalars(node.start()) {
        edits.replace(cost, node, converted(variable.name));
    }
}

/// A bound that is written out in several places is wrong in them all.
fn repeated_integers(edits: &mut Edits, integers: &[(Node, i64)], values: &BTreeSet<i64>) {
    for &bound in values.range(LARGE..1 << 30) {
        for (cost, factor) in [(15, 2), (16, 3), (17, 10)] {
            let near = integers.iter().filter(|other| other.1.abs_diff(bound) <= 1);
            let raised = near.map(|(node, value)| node.replaced_by(value + bound * (factor - 1)));
            edits.add(cost, Shape::Whole, raised);
        }
    }
}

/// Characters and strings, such as `'0'`.
fn texts(solution: &Solution, edits: &mut Edits) {
    let letter = pattern(r#"^(b?['"])(\d)(['"])$"#);
    let all: BTreeSet<_> = solution.with_role(&[Role::Text]).map(Node::text).collect();
    for node in solution.with_role(&[Role::Text]) {
        if let Some(found) = letter.captures(node.text()) {
            for digit in ["0", "1", "9"] {
                edits.replace(11, node, format!("{}{digit}{}", &found[1], &found[3]));
            }
            edits.replace(16, node, &found[2]);
        }
        for other in all.iter().filter(|text| text.len() == node.text().len()) {
            edits.replace(18, node, other);
        }
    }
    // A character that is compared with the number, and not the digit.
    let has_texts = solution.signature.types().contains("string");
    for node in solution.with_role(&[Role::Number]) {
        if has_texts && node.text().len() == 1 {
            edits.replace(12, node, solution.words.character(node.text()));
        }
    }
}

fn name(solution: &Solution, edits: &mut Edits, node: Node) {
    let Some(own) = solution.variable(node) else {
        return;
    };
    let is_counted = node.parent().is_some_and(|parent| {
        parent.is_any(&[Role::Index, Role::Update])
            || parent.binding() >= Binding::Sum && parent.is(Role::Binary)
    });
    // A string or a tuple is a collection or not by how it happens to be used.
    let may_be_either = !node.is_object() && !is_counted && solution.signature.types() != "int[]";
    let is_untyped = |variable: &Variable| variable.kind.is_none() && variable.class != Class::Flag;
    let is_a_number = own.is_scalar() && !node.is_target();
    for other in solution.visible(node.start()) {
        if other.is_like(own) {
            let is_apart = solution.kinship.between(own.name, other.name) == Relation::Apart;
            let is_further = own.is_collection() || is_apart || own.changes && !other.changes;
            edits.replace(if is_further { 17 } else { 15 }, node, other);
        } else if is_a_number && other.is_scalar() {
            edits.replace(21, node, solution.as_kind(other, own.kind.as_deref()));
        } else if may_be_either && is_untyped(own) && is_untyped(other) {
            edits.replace(27, node, other);
        }
    }
    if own.class == Class::Flag && !node.is_target() && !node.is_tested() {
        for truth in solution.words.truths {
            edits.replace(18, node, truth);
        }
        edits.replace(18, node, negated(solution, node));
    }
    if is_a_number {
        // A term is better dropped than made 0.
        if !node.is_term() {
            edits.replace(24, node, "0");
        }
        edits.replace(25, node, "1");
    }
}

fn jump(solution: &Solution, edits: &mut Edits, node: Node) {
    let end = if node.text().ends_with(';') { ";" } else { "" };
    let is_break = node.text().starts_with("break");
    let other = if is_break { "continue" } else { "break" };
    edits.replace(11, node, format!("{other}{end}"));
    for (cost, exit) in solution.returns_at(node, node.start()) {
        let exit = exit.trim_end_matches(';');
        edits.replace(17 + cost, node, format!("{exit}{end}"));
    }
}
