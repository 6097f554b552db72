//! A parameter's `rules`, which may name any of the other parameters.

use toml::Spanned;

use super::{Checked, fault};
use crate::{
    Type,
    signature::{
        Parameter,
        rules::{
            cells::{Measure, Symbol},
            rule::Rule,
        },
    },
};

pub fn check(rule: &Spanned<Rule>, own: &Parameter, all: &[Parameter]) -> Checked<()> {
    fits(rule.get_ref(), own, all).or_else(|cause| fault(rule, cause))
}

fn fits(rule: &Rule, own: &Parameter, all: &[Parameter]) -> Result<(), String> {
    let kind_of = |name: &str| {
        let found = all.iter().find(|other| other.name == name);
        found
            .map(|other| other.kind)
            .ok_or_else(|| format!("there is no parameter `{name}`"))
    };
    for (how, name) in rule.limits().iter().filter_map(|limit| limit.base.as_ref()) {
        let kind = kind_of(name)?;
        let is_measurable = match how {
            Measure::Itself => kind.is_integer(),
            Measure::Length => kind.has_length(),
            Measure::Width | Measure::Cells => matches!(kind.rank(), 1 | 2),
        };
        if !is_measurable {
            return Err(format!(
                "`{name}` has type {kind}; use an int by its name, and an array as len({name})"
            ));
        }
    }
    if let Rule::Holds(formula) = rule {
        formula.check(|name| kind_of(name).ok())?;
    }
    let is_allowed = |symbol: &Symbol| match *symbol {
        Symbol::Letter(letter) => {
            own.kind.leaf() == Type::Char && own.alphabet.iter().any(|&own| letter == own.into())
        }
        Symbol::Number(number) => {
            own.kind.leaf().is_integer()
                && (own.values.least()..=own.values.most()).contains(&number)
        }
    };
    if let Some(stray) = rule.symbols().iter().find(|symbol| !is_allowed(symbol)) {
        return Err(format!(
            "{stray} is not one of the values or characters of `{}`",
            own.name
        ));
    }
    let (kind, other) = (own.kind, rule.other().map(kind_of).transpose()?);
    let has_numbers = kind.leaf().is_integer();
    let has_cells = |kind: Type| matches!(kind.rank(), 1 | 2);
    let applies = match rule {
        Rule::Graph(_) => has_numbers && kind.rank() == 2,
        Rule::Within { .. } => has_numbers,
        Rule::Only(_) | Rule::Holds(_) => kind.rank() < 3,
        Rule::PermutationFrom(_) | Rule::DistinctInRows | Rule::DistinctBut(_) => {
            has_numbers && has_cells(kind)
        }
        Rule::PointsAt { .. } => has_numbers && has_cells(kind) && other.is_some_and(has_cells),
        Rule::AsWideAs(_) => has_cells(kind) && other.is_some_and(has_cells),
        Rule::AnagramOf(_) => has_cells(kind) && other == Some(kind),
        Rule::ApartFrom(_) => kind.rank() < 3 && (other == Some(kind) || other == kind.list()),
        Rule::Among(_) => kind.rank() < 3 && other == kind.list(),
        _ => has_cells(kind),
    };
    let with = other.map(|other| format!(", with one of type {other}"));
    applies.then_some(()).ok_or_else(|| {
        format!(
            "a parameter of type {kind} cannot have this rule{}",
            with.unwrap_or_default()
        )
    })
}
