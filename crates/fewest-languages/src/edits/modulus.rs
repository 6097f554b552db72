//! A count that is not reduced by the modulus.

use super::{Binding, Edits, Node, Role, Solution, Variable};
use fewest_exercises::text::pattern;

/// A number as large as this, and not round, is no bound.
fn is_a_modulus(value: Node) -> bool {
    let is_written_out = |number: i64| {
        (100_000_000..2_000_000_000).contains(&number) && number % 10 > 1 && number % 10 < 9
    };
    value.integer().is_some_and(is_written_out)
        || pattern(r"^\(?(\(\w+\) ?)?(1e9|10 ?\*\* ?9) ?\+ ?[79]\b|^1[0_']{8,}[79](\D\w*)?$")
            .is_match(value.text())
}

pub fn is_one(variable: &Variable) -> bool {
    !variable.changes
        && (variable.value().is_some_and(is_a_modulus)
            || ["mod", "modulus", "modulo"].contains(&&*variable.name.to_lowercase()))
}

/// `right` gives the number, where the solution has lost it with its only use.
pub fn add(solution: &Solution, right: Option<&Solution>, edits: &mut Edits) {
    let written = |of: &Solution| {
        of.with_role(&[Role::Number])
            .filter(|node| is_a_modulus(*node))
            .find_map(Node::integer)
    };
    let number = written(solution).or_else(|| written(right?));
    for &node in &solution.nodes {
        let named = solution
            .moduli
            .iter()
            .find(|own| own.is_visible(node.start()));
        let Some(modulus) = named
            .map(Variable::to_string)
            .or(number.map(|number| number.to_string()))
        else {
            continue;
        };
        let reduced = |value: Node| format!("{} % {modulus}", value.operand(Binding::Prefix));
        match (node.sides(), node.operator()) {
            (Some([total, more]), operator @ ("+=" | "*=")) => {
                let more = more.operand(if operator == "+=" {
                    Binding::Sum
                } else {
                    Binding::Prefix
                });
                edits.replace(
                    15,
                    node,
                    format!("{total} = ({total} {} {more}) % {modulus}", &operator[..1]),
                );
            }
            (Some([cell, value]), "=")
                if cell.is(Role::Index) && !value.is_literal() && value.operator() != "%" =>
            {
                edits.replace(16, value, reduced(value));
            }
            (Some([_, term]), "+" | "*")
                if !term.is_literal() && !node.wrapped().is_under(&[Role::Binary, Role::Index]) =>
            {
                edits.replace(17, node, reduced(node));
            }
            _ => {}
        }
        if let Some(result) = node
            .returned()
            .filter(|result| node.is_statement() && !result.is_literal())
        {
            edits.replace(20, result, reduced(result));
        }
    }
}
