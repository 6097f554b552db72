//! One wrong token: an operator, a literal or a name.

use std::collections::BTreeSet;

use super::{Binding, Class, Edits, Node, Role, Shape, Solution, Splice, Variable};
use crate::{grammar::fill, syntax::is_field};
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

pub fn add(solution: &Solution, edits: &mut Edits) {
    let syntax = solution.syntax;
    for node in solution.with_role(&[Role::Binary, Role::Assignment, Role::Update]) {
        operators(solution, edits, node);
    }
    let is_whole = |node: &Node| {
        node.parent()
            .is_none_or(|parent| syntax.integer(parent).is_none())
    };
    let integers: Vec<_> = solution
        .with_role(&[Role::Number, Role::Unary])
        .filter(is_whole)
        .filter(|node| !is_field(*node, &["field"]))
        .filter_map(|node| Some((node, syntax.integer(node)?)))
        .collect();
    let values: BTreeSet<_> = integers.iter().map(|&(_, value)| value).collect();
    for &(node, value) in &integers {
        integer(solution, edits, node, value, &values);
    }
    repeated_integers(edits, &integers, &values);
    for node in solution.with_role(&[Role::Truth]) {
        let [no, yes] = solution.words.truths;
        edits.replace(10, node, if syntax.of(node) == no { yes } else { no });
    }
    texts(solution, edits);
    for node in solution.with_role(&[Role::Name]) {
        name(solution, edits, node);
    }
    for node in solution.with_role(&[Role::Jump]) {
        jump(solution, edits, node);
    }
}

fn operators<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let (syntax, words) = (solution.syntax, solution.words);
    for token in syntax.operators(node) {
        let own = syntax.of(token).replace("===", "==").replace("!==", "!=");
        let row = OPERATORS
            .iter()
            .find(|row| row.split(' ').next() == Some(&own));
        let is_first_value = solution.introduced_by(node).next().is_some();
        for (rank, other) in (0..).zip(row.into_iter().flat_map(|row| row.split(' ').skip(1))) {
            let other = match other {
                "==" => words.equals,
                "!=" => words.differs,
                "/" if syntax.grammar.is_indented => "//",
                _ if own == "=" && is_first_value => continue,
                _ => other,
            };
            let mut splices = vec![Splice::of(token, other)];
            // Rust would take the `<` after a cast for the start of a type's parameters.
            if let Some([left, _]) = syntax.sides(node)
                && other.starts_with('<')
                && syntax.of(left).contains(" as ")
            {
                splices.push(Splice::of(left, format!("({})", syntax.of(left))));
            }
            let cost = if own == "=" { 17 } else { 10 } + (4 * rank).min(7);
            edits.add(cost, Shape::Whole, splices);
        }
        let is_statement = syntax.is_under(node, &[Role::Statement]);
        match own.as_str() {
            "==" if is_statement => edits.replace(8, token, "="),
            "=" if syntax.is_tested(node) => edits.replace(8, token, words.equals),
            "++" | "--" if !is_statement && !is_field(node, &["update", "increment"]) => {
                let target = syntax.of(node).trim_matches(['+', '-']);
                edits.replace(11, node, format!("{own}{target}"));
                edits.replace(11, node, format!("{target}{own}"));
                solution.replace_fitted(
                    edits,
                    13,
                    node,
                    &format!("{target} {} 1", &own[..1]),
                    Binding::Sum,
                );
            }
            _ => {}
        }
    }
}

fn integer<'a>(
    solution: &Solution<'a>,
    edits: &mut Edits,
    node: Node<'a>,
    value: i64,
    others: &BTreeSet<i64>,
) {
    let mut offer = |cost, other: i64| {
        let binding = if other < 0 {
            Binding::Prefix
        } else {
            Binding::Atom
        };
        solution.replace_fitted(edits, cost, node, &other.to_string(), binding);
    };
    let value = value.clamp(i32::MIN.into(), i32::MAX.into());
    // `- 1` is better dropped than made `- 0`.
    let is_term = solution.syntax.is_term(node);
    for (cost, other) in [
        (11, value + 1),
        (11, value - 1),
        (14, 0),
        (14, 1),
        (14, -1),
        (17, -value),
    ] {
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
    let is_an_end = node
        .parent()
        .is_some_and(|parent| parent.kind() == "range_expression");
    let converted = |number| {
        fill(
            if is_an_end {
                solution.words.converted
            } else {
                "$1"
            },
            &[number],
        )
    };
    if !is_term {
        offer(24, 1_000_000_000);
        edits.replace(18, node, converted(solution.words.infinity));
    }
    for variable in solution.visible_of(Class::Scalar, node.start_byte()) {
        edits.replace(
            if is_term { 26 } else { 22 },
            node,
            converted(variable.name),
        );
    }
}

/// A bound that is written out in several places is wrong in them all.
fn repeated_integers(edits: &mut Edits, integers: &[(Node, i64)], values: &BTreeSet<i64>) {
    for &bound in values.range(LARGE..1 << 30) {
        let near = integers
            .iter()
            .filter(|(_, value)| value.abs_diff(bound) <= 1);
        for (cost, factor) in [(15, 2), (16, 3), (17, 10)] {
            let raised = |&(node, value): &(Node, i64)| {
                Splice::of(node, (value + bound * (factor - 1)).to_string())
            };
            edits.add(
                cost,
                Shape::Whole,
                near.clone().map(raised).collect::<Vec<_>>(),
            );
        }
    }
}

/// Characters and strings, such as `'0'`.
fn texts(solution: &Solution, edits: &mut Edits) {
    let syntax = solution.syntax;
    let letter = pattern(r#"^(b?['"])(\d)(['"])$"#);
    let all: BTreeSet<_> = solution
        .with_role(&[Role::Text])
        .map(|node| syntax.of(node))
        .collect();
    for node in solution.with_role(&[Role::Text]) {
        if let Some(found) = letter.captures(syntax.of(node)) {
            for digit in ["0", "1", "9"] {
                edits.replace(11, node, format!("{}{digit}{}", &found[1], &found[3]));
            }
            edits.replace(16, node, &found[2]);
        }
        let length = node.byte_range().len();
        for other in all.iter().filter(|text| text.len() == length) {
            edits.replace(18, node, *other);
        }
    }
    // A character that is compared with the number, and not the digit.
    let has_texts = solution.signature.types().contains("string");
    for node in solution
        .with_role(&[Role::Number])
        .filter(|node| has_texts && node.byte_range().len() == 1)
    {
        edits.replace(
            12,
            node,
            super::substitution::letter(solution, syntax.of(node)),
        );
    }
}

fn name<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let syntax = solution.syntax;
    let Some(own) = solution.variable(node) else {
        return;
    };
    let is_counted = node.parent().is_some_and(|parent| {
        syntax.is(parent, &[Role::Index, Role::Update])
            || syntax.binding(parent) >= Binding::Sum && syntax.is(parent, &[Role::Binary])
    });
    let is_used_whole = !syntax.is_object(node) && !is_counted;
    let is_untyped = |variable: &Variable| variable.kind.is_none() && variable.class != Class::Flag;
    for other in solution.visible(node.start_byte()) {
        if other.is_like(own) {
            edits.replace(
                if own.class == Class::Collection {
                    17
                } else {
                    15
                },
                node,
                other.name,
            );
        } else if own.class == Class::Scalar
            && other.class == Class::Scalar
            && !syntax.is_target(node)
        {
            edits.replace(21, node, solution.as_kind(other, own.kind.as_deref()));
        } else if is_untyped(own)
            && is_untyped(other)
            && is_used_whole
            && solution.signature.types() != "int[]"
        {
            // A string or a tuple is a collection or not by how it happens to be used.
            edits.replace(27, node, other.name);
        }
    }
    if own.class == Class::Flag && !syntax.is_target(node) && !syntax.is_tested(node) {
        for truth in solution.words.truths {
            edits.replace(18, node, truth);
        }
        edits.replace(18, node, solution.negated(node));
    }
    if own.class == Class::Scalar && !syntax.is_target(node) {
        // A term is better dropped than made 0.
        let is_term = syntax.is_term(node);
        for (cost, value) in [(24, "0"), (25, "1")].into_iter().skip(is_term.into()) {
            edits.replace(cost, node, value);
        }
    }
}

fn jump<'a>(solution: &Solution<'a>, edits: &mut Edits, node: Node<'a>) {
    let own = solution.syntax.of(node);
    let end = if own.ends_with(';') { ";" } else { "" };
    let other = if own.starts_with("break") {
        "continue"
    } else {
        "break"
    };
    edits.replace(11, node, format!("{other}{end}"));
    for (cost, exit) in solution.returns_at(node, node.start_byte()) {
        edits.replace(
            17 + cost,
            node,
            format!("{}{end}", exit.trim_end_matches(';')),
        );
    }
}
