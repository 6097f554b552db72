//! A condition as a problem's page writes it, such as `0 <= edges[i][0] < edges[i][1] < n`.
//! An index that is no parameter is a counter, and the condition holds for each of its values.

mod mend;
mod parse;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::cells::Scope;
use crate::{Input, Type};

/// It holds if any of its chains does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Formula {
    pub text: String,
    chains: Vec<Vec<Comparison>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Comparison {
    sides: [Term; 2],
    /// Whether it holds if the left side is less, equal and greater.
    allows: [bool; 3],
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Number(i64),
    Value(Part),
    Length(Part),
    Sum(Part),
    Operation(Operator, Box<[Term; 2]>),
}

/// An argument, something in it, or a counter.
#[derive(Clone, Debug, PartialEq)]
struct Part {
    name: String,
    indices: Vec<Term>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
    Power,
    Least,
    Greatest,
}

/// An argument of any type. A character is its code.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Tree {
    Leaf(i64),
    List(Vec<Tree>),
}

/// What the names of a formula stand for.
struct Values<'a>(Vec<(&'a str, Tree)>);

impl From<Formula> for String {
    fn from(formula: Formula) -> Self {
        formula.text
    }
}

impl Tree {
    fn new(value: &Input) -> Self {
        match value.is_list() || matches!(value, Input::Text(_)) {
            true => Self::List(value.items().iter().map(Self::new).collect()),
            false => Self::Leaf(value.letter().map_or(value.number(), |it| it as i64)),
        }
    }

    fn items(&self) -> &[Self] {
        match self {
            Self::Leaf(_) => &[],
            Self::List(items) => items,
        }
    }

    fn sum(&self) -> i64 {
        match self {
            Self::Leaf(number) => *number,
            Self::List(items) => items.iter().map(Self::sum).fold(0, i64::saturating_add),
        }
    }
}

impl Operator {
    fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Plus => left.checked_add(right),
            Self::Minus => left.checked_sub(right),
            Self::Times => left.checked_mul(right),
            Self::Over => left.checked_div(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Least => Some(left.min(right)),
            Self::Greatest => Some(left.max(right)),
        }
    }
}

impl Term {
    /// It and all the terms in it.
    fn walk(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Operation(_, operands) => &operands[..],
            _ => self.part().map_or(&[][..], |part| &part.indices),
        };
        let inner = inner.iter().flat_map(Self::walk);
        [self].into_iter().chain(inner).collect()
    }

    fn part(&self) -> Option<&Part> {
        match self {
            Self::Value(part) | Self::Length(part) | Self::Sum(part) => Some(part),
            Self::Number(_) | Self::Operation(..) => None,
        }
    }

    fn name(&self) -> Option<&str> {
        match self {
            Self::Value(part) if part.indices.is_empty() => Some(&part.name),
            _ => None,
        }
    }
}

impl Values<'_> {
    fn get(&self, name: &str) -> Option<&Tree> {
        let found = self.0.iter().find(|(own, _)| *own == name);
        found.map(|(_, tree)| tree)
    }

    fn index(&self, term: &Term) -> Option<usize> {
        self.number(term)?.try_into().ok()
    }

    fn at(&self, name: &str, indices: &[Term]) -> Option<&Tree> {
        let mut indices = indices.iter();
        indices.try_fold(self.get(name)?, |tree, index| {
            tree.items().get(self.index(index)?)
        })
    }

    /// Nothing if it looks past the end of a list, or has no value in 64 bits.
    fn number(&self, term: &Term) -> Option<i64> {
        match term {
            Term::Number(number) => Some(*number),
            Term::Value(part) | Term::Sum(part) => Some(self.at(&part.name, &part.indices)?.sum()),
            Term::Length(part) => Some(self.at(&part.name, &part.indices)?.items().len() as i64),
            Term::Operation(operator, operands) => {
                operator.apply(self.number(&operands[0])?, self.number(&operands[1])?)
            }
        }
    }

    /// Nothing is asked of what is not there, such as the element after the last.
    fn keep(&self, Comparison { sides, allows }: &Comparison) -> bool {
        let order = || match sides {
            [Term::Value(left), Term::Value(right)] if allows[0] == allows[2] => {
                let [left, right] = [left, right].map(|it| self.at(&it.name, &it.indices));
                Some(1 + usize::from(left? != right?))
            }
            [left, right] => {
                Some((1 + self.number(left)?.cmp(&self.number(right)?) as i8) as usize)
            }
        };
        order().is_none_or(|order| allows[order])
    }
}

/// The value of a term that has no names, such as `2^31 - 1`.
pub fn constant(term: &str) -> Option<i64> {
    let formula = Formula::try_from(format!("{term} < 0")).ok()?;
    Values(Vec::new()).number(&formula.chains[0][0].sides[0])
}

impl Formula {
    fn terms(&self) -> impl Iterator<Item = &Term> {
        let sides = self.chains.iter().flatten().flat_map(|it| &it.sides);
        sides.flat_map(Term::walk)
    }

    /// Of parameters and of counters.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.terms().filter_map(Term::part).map(|part| &*part.name)
    }

    /// The list that the counters run over. One list has them all, so no formula is quadratic.
    fn leader(&self, is_parameter: impl Fn(&str) -> bool) -> Option<&Part> {
        let counters = Vec::from_iter(self.names().filter(|name| !is_parameter(name)));
        let has_all = |part: &&Part| {
            let own = Vec::from_iter(part.indices.iter().filter_map(Term::name));
            is_parameter(&part.name) && counters.iter().all(|it| own.contains(it))
        };
        self.terms().filter_map(Term::part).find(has_all)
    }

    /// Says what is wrong with it, for parameters of these types.
    pub fn check(&self, kind_of: impl Fn(&str) -> Option<Type>) -> Result<(), String> {
        if self.leader(|name| kind_of(name).is_some()).is_none() {
            return Err(match self.names().find(|name| kind_of(name).is_none()) {
                Some(name) => format!(
                    "`{name}` is no parameter, and no one list has it and the other counters as indices"
                ),
                None => "it names no parameter".to_owned(),
            });
        }
        let rank = |part: &Part| {
            let rank = kind_of(&part.name).map_or(0, Type::rank);
            rank.checked_sub(part.indices.len())
        };
        let comparisons = self.chains.iter().flatten();
        let compared_whole = comparisons.filter(|it| match &it.sides {
            [Term::Value(left), Term::Value(right)] => {
                it.allows[0] == it.allows[2] && rank(left) == rank(right)
            }
            _ => false,
        });
        let compared_whole = Vec::from_iter(compared_whole.flat_map(|it| &it.sides));
        self.terms().try_for_each(|term| {
            let Some(part @ Part { name, .. }) = term.part() else {
                return Ok(());
            };
            let is_whole = compared_whole.iter().any(|&it| std::ptr::eq(it, term));
            match (term, rank(part)) {
                (_, None) => Err(format!("`{name}` has too many indices")),
                (Term::Value(_), Some(1..)) if !is_whole => {
                    Err(format!("`{name}` needs another index, to be a number"))
                }
                (Term::Length(_) | Term::Sum(_), Some(0)) => Err(format!(
                    "only a list has a length or a sum, and this part of `{name}` is none"
                )),
                _ => Ok(()),
            }
        })
    }

    fn values<'a>(&'a self, scope: &Scope<'a>) -> Values<'a> {
        let is_named = |(name, _): &&(&str, &Input)| self.names().any(|own| own == *name);
        let named = scope.0.iter().filter(is_named);
        Values(named.map(|&(name, it)| (name, Tree::new(it))).collect())
    }

    fn is_kept_by(&self, values: &Values) -> bool {
        let mut chains = self.chains.iter();
        chains.any(|chain| chain.iter().all(|it| values.keep(it)))
    }

    pub fn holds(&self, scope: &Scope) -> bool {
        let ask = &mut |values: &mut Values| match self.is_kept_by(values) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        self.count(&mut self.values(scope), ask).is_continue()
    }

    /// Gives the counters each of their values in turn.
    fn count<'a>(&'a self, values: &mut Values<'a>, each: Each) -> ControlFlow<()> {
        match self.leader(|name| values.get(name).is_some()) {
            Some(leader) => count_from(leader, 0, values, each),
            None => each(values),
        }
    }
}

type Each<'a> = &'a mut dyn FnMut(&mut Values) -> ControlFlow<()>;

fn count_from<'a>(
    leader: &'a Part,
    level: usize,
    values: &mut Values<'a>,
    each: Each,
) -> ControlFlow<()> {
    let Some(index) = leader.indices.get(level) else {
        return each(values);
    };
    let Some(counter) = index.name().filter(|name| values.get(name).is_none()) else {
        return count_from(leader, level + 1, values, each);
    };
    let list = values.at(&leader.name, &leader.indices[..level]);
    (0..list.map_or(0, |list| list.items().len())).try_for_each(|at| {
        values.0.push((counter, Tree::Leaf(at as i64)));
        let flow = count_from(leader, level + 1, values, each);
        values.0.pop();
        flow
    })
}
