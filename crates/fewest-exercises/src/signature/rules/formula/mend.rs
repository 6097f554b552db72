//! Changing one argument so that a formula holds.

use std::{collections::HashSet, ops::ControlFlow, ops::RangeInclusive};

use fastrand::Rng;

use super::{Comparison, Formula, Part, Term, Tree, Values};
use crate::signature::{
    Parameter,
    rules::cells::{Cells, Scope},
};

/// Draws for each item that a list lacks, which is enough to find the last of many distinct ones.
const DRAWS: usize = 20;

/// What the parameter's other limits allow in a column.
type Range<'a> = &'a dyn Fn(Option<usize>) -> RangeInclusive<i64>;

struct Mending<'a> {
    formula: &'a Formula,
    parameter: &'a Parameter,
    range: Range<'a>,
    rng: &'a mut Rng,
}

impl Formula {
    /// Mends the cells of the parameter's argument, as far as it can.
    pub fn mend(
        &self,
        parameter: &Parameter,
        rows: &mut Cells,
        scope: &Scope,
        range: Range,
        rng: &mut Rng,
    ) {
        let mut values = self.values(scope);
        let mut mending = Mending {
            formula: self,
            parameter,
            range,
            rng,
        };
        _ = self.count(&mut values, &mut |values| mending.mend(values));
        let Some(own) = values.get(&parameter.name) else {
            return;
        };
        let row = |row: &Tree| Vec::from_iter(row.items().iter().map(Tree::sum));
        *rows = match parameter.kind.rank() {
            0 => vec![vec![own.sum()]],
            1 => vec![row(own)],
            _ => own.items().iter().map(row).collect(),
        };
    }
}

impl Values<'_> {
    fn at_mut(&mut self, part: &Part) -> Option<&mut Tree> {
        let path: Option<Vec<_>> = part.indices.iter().map(|it| self.index(it)).collect();
        let (_, whole) = self.0.iter_mut().find(|(name, _)| *name == part.name)?;
        path?.into_iter().try_fold(whole, |tree, at| match tree {
            Tree::Leaf(_) => None,
            Tree::List(items) => items.get_mut(at),
        })
    }

    fn set(&mut self, part: &Part, number: i64) {
        if let Some(leaf @ Tree::Leaf(_)) = self.at_mut(part) {
            *leaf = Tree::Leaf(number);
        }
    }

    /// The value of a term at which the two sides meet, if their gap moves evenly with it.
    fn meeting(&self, comparison: &Comparison, term: &Term) -> Option<i64> {
        let now = self.number(term)?;
        let gap = |value| {
            let [left, right] = comparison.sides.each_ref().map(|it| it.with(term, value));
            self.number(&left)?.checked_sub(self.number(&right)?)
        };
        let slope = gap(now.checked_add(1)?)?.checked_sub(gap(now)?)?;
        now.checked_sub(gap(now)?.checked_div(slope).unwrap_or(0))
    }
}

impl Term {
    fn with(&self, old: &Self, new: i64) -> Self {
        match self {
            _ if self == old => Self::Number(new),
            Self::Operation(operator, operands) => {
                let operands = operands.each_ref().map(|it| it.with(old, new));
                Self::Operation(*operator, operands.into())
            }
            _ => self.clone(),
        }
    }
}

impl Mending<'_> {
    /// Stops at the first place that it cannot mend.
    fn mend(&mut self, values: &mut Values) -> ControlFlow<()> {
        // The chains before the last say where it does not apply.
        for comparison in self.formula.chains.last().into_iter().flatten() {
            if !self.formula.is_kept_by(values) && !values.keep(comparison) {
                self.meet(comparison, values);
            }
        }
        match self.formula.is_kept_by(values) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    }

    fn meet(&mut self, comparison: &Comparison, values: &mut Values) {
        let name = &self.parameter.name;
        let is_own = |term: &&Term| term.part().is_some_and(|part| part.name == *name);
        let terms = comparison.sides.iter().flat_map(Term::walk);
        let terms = Vec::from_iter(terms.filter(is_own));
        // A swap keeps the numbers that were drawn, and so keeps a graph.
        if let [one @ Term::Value(first), other @ Term::Value(second)] = terms[..]
            && let (Some(one), Some(other)) = (values.number(one), values.number(other))
        {
            values.set(first, other);
            values.set(second, one);
        }
        for term in terms {
            let (false, Some(meeting)) =
                (values.keep(comparison), values.meeting(comparison, term))
            else {
                continue;
            };
            let range = match term {
                Term::Value(part) => {
                    (self.range)(part.indices.last().and_then(|it| values.index(it)))
                }
                Term::Length(part) => {
                    let span = self.parameter.size(part.indices.len());
                    span.least()..=span.most()
                }
                _ => continue,
            };
            // Many that are too great should not all become the greatest.
            let is_a_cell = matches!(term, Term::Value(part) if !part.indices.is_empty());
            let lower = self.rng.i64(meeting.min(*range.start())..=meeting);
            let near = [0, -1, 1].map(|step| meeting.saturating_add(step));
            let fits = |&value: &i64| {
                let sides = comparison.sides.each_ref().map(|it| it.with(term, value));
                range.contains(&value)
                    && values.keep(&Comparison {
                        sides,
                        ..*comparison
                    })
            };
            match (
                term,
                is_a_cell
                    .then_some(lower)
                    .into_iter()
                    .chain(near)
                    .find(fits),
            ) {
                (Term::Value(part), Some(value)) => values.set(part, value),
                (Term::Length(part), Some(length)) => self.resize(part, length as usize, values),
                _ => {}
            }
        }
    }

    /// Cuts a list short, or adds items like its last.
    fn resize(&mut self, part: &Part, length: usize, values: &mut Values) {
        let Some(Tree::List(items)) = values.at_mut(part) else {
            return;
        };
        let is_distinct = self.parameter.distinct && part.indices.is_empty();
        let mut seen = HashSet::new();
        items.retain(|item| !is_distinct || seen.insert(item.clone()));
        let model = items.last().cloned();
        let drawn = (0..DRAWS * length).filter_map(|_| Some(self.like(model.as_ref()?, None)));
        let new = drawn.filter(|item| !is_distinct || seen.insert(item.clone()));
        *items = items.drain(..).chain(new).take(length).collect();
    }

    fn like(&mut self, model: &Tree, column: Option<usize>) -> Tree {
        match (model, (self.range)(column)) {
            (Tree::List(cells), _) => {
                let cells = cells.iter().enumerate();
                Tree::List(cells.map(|(at, it)| self.like(it, Some(at))).collect())
            }
            (_, range) if self.parameter.kind.leaf().is_integer() && !range.is_empty() => {
                Tree::Leaf(self.rng.i64(range))
            }
            _ => model.clone(),
        }
    }
}
