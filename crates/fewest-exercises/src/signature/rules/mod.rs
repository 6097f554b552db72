//! Limits that tie cells or arguments together. Unlike a `valid` file they need no toolchain, and
//! an input that breaks one can be mended.

pub mod cells;
pub mod formula;
pub mod graph;
mod mend;
pub mod rule;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use fastrand::Rng;

use super::{Parameter, Signature};
use crate::Input;
use cells::{Measure, Scope, argument, cells};
use mend::Mender;
use rule::Rule;

impl Signature {
    pub(crate) fn scope<'a>(&'a self, arguments: impl IntoIterator<Item = &'a Input>) -> Scope<'a> {
        Scope(self.names().zip(arguments).collect())
    }

    fn ruled(&self) -> impl Iterator<Item = (usize, &Parameter)> {
        let parameters = self.parameters.iter().enumerate();
        parameters.filter(|(_, parameter)| !parameter.rules.is_empty())
    }

    pub(super) fn keeps_rules(&self, arguments: &[&Input]) -> Result<(), String> {
        for (index, Parameter { name, rules, .. }) in self.ruled() {
            let (scope, rows) = (
                self.scope(arguments.iter().copied()),
                cells(arguments[index]),
            );
            if let Some(broken) = rules.iter().find(|rule| !rule.holds(name, &rows, &scope)) {
                let sentence = broken.sentence(name);
                return Err(format!(
                    "it breaks the rule \"{}\"",
                    sentence.trim_end_matches('.')
                ));
            }
        }
        Ok(())
    }

    /// Whether a rule of some list has this number in a bound.
    pub(super) fn bounds_a_rule(&self, index: usize) -> bool {
        let base = Some((Measure::Itself, self.parameters[index].name.clone()));
        let lists = self.ruled().filter(|(_, each)| each.kind.has_length());
        let mut limits = lists
            .flat_map(|(_, list)| &list.rules)
            .flat_map(Rule::limits);
        limits.any(|limit| limit.base == base)
    }

    /// Mends what breaks a rule, as far as it can, and alike for the same arguments.
    pub(super) fn mend(&self, arguments: &mut [Input]) {
        if self.ruled().next().is_some() {
            let all = arguments.iter().flat_map(cells).flatten();
            let seed = all.fold(0, |seed: u64, cell| {
                seed.wrapping_mul(31).wrapping_add_signed(cell)
            });
            self.impose(arguments, &mut Rng::with_seed(seed), false);
        }
    }

    /// Graphs in arguments that `are_fresh` from a draw are drawn again, as graphs.
    pub(super) fn impose(&self, arguments: &mut [Input], rng: &mut Rng, are_fresh: bool) {
        for (index, parameter) in self.ruled() {
            let mut rows = cells(&arguments[index]);
            let is_length_tied = self.is_length_tied(index);
            for rule in &parameter.rules {
                let scope = &self.scope(&*arguments);
                if let (Rule::Graph(graph), true) = (rule, are_fresh)
                    && let Some(graph) = graph.on(scope.range(&graph.vertices))
                {
                    let most = parameter.length.most() as usize;
                    let wanted = is_length_tied.then_some(rows.len());
                    graph.redraw(&mut rows, wanted, most, rng);
                } else if rule.holds(&parameter.name, &rows, scope) {
                    continue;
                } else {
                    Mender {
                        parameter,
                        scope,
                        is_length_tied,
                        rng,
                    }
                    .mend(rule, &mut rows);
                }
                let mut seen = HashSet::new();
                rows.retain(|row| !parameter.distinct || seen.insert(row.clone()));
                if parameter.sorted {
                    rows.sort_unstable();
                }
                arguments[index] = argument(parameter.kind, &rows);
            }
        }
    }

    /// Whether a list of edges can have no other number of rows.
    fn is_length_tied(&self, index: usize) -> bool {
        let Parameter {
            name,
            length,
            rules,
            ragged,
            ..
        } = &self.parameters[index];
        let follows = |later: &Parameter| {
            later.length.low.depends_on(index) || later.values.low.depends_on(index)
        };
        let mut limits = rules.iter().flat_map(Rule::limits);
        !ragged
            && (length.low == length.high
                || limits.any(|limit| limit.name() == Some(name))
                || self.parameters.iter().any(follows))
    }
}
