//! What a page's constraints add to the examples, and take from them.

use super::{
    Doubt, Draft,
    conditions::{self, Condition},
    stated::{self, Constraints},
};
use crate::signature::rules::{
    graph::Trait,
    rule::{Place, Rule},
};

impl Draft {
    /// What the page says is past doubt, and what it would have said is chance.
    pub(super) fn weigh(&mut self, constraints: &Constraints) {
        // No hearing could show this, if the right solution has no answer where there is no route.
        let is_apart = constraints.names(Trait::Connected) == Some(false);
        self.assumptions.retain(|each| {
            !(is_apart
                && matches!(&each.rule, Some(Rule::Graph(it)) if it.is == [Trait::Connected]))
        });
        // A list that is all known would have named the condition.
        for each in &mut self.assumptions {
            if let Some(Rule::Graph(graph)) = &each.rule
                && let Some(is_named) = graph.is.last().and_then(|&is| constraints.names(is))
            {
                each.doubt = if is_named {
                    Doubt::None
                } else {
                    Doubt::Unstated
                };
                continue;
            }
            let is_first = matches!(
                each.rule,
                Some(Rule::Fixed {
                    at: Place::First,
                    ..
                })
            );
            if is_first && self.samples.0[each.parameter].stated.has_fixed_first {
                each.doubt = Doubt::None;
            }
            let is_unstated = match &each.rule {
                None | Some(Rule::Within { .. }) => false,
                Some(
                    rule @ Rule::Fixed {
                        at: Place::Border, ..
                    },
                ) if constraints.is_silent_on(rule) => true,
                Some(rule) => {
                    each.doubt != Doubt::None
                        && (constraints.is_all_known || constraints.is_silent_on(rule))
                }
            };
            if is_unstated {
                each.doubt = Doubt::Unstated;
            }
        }
    }

    pub(super) fn read_conditions(&mut self, page: &str) {
        let conditions = conditions::read(page, &self.samples);
        let formulas = conditions
            .iter()
            .flat_map(|it| it.formulas.iter().flatten());
        let unfitted = self.keep_to(&Vec::from_iter(formulas));
        let is_unread = |it: &&Condition| match &it.formulas {
            Some(formulas) => formulas.iter().any(|it| unfitted.contains(&it)),
            None => !stated::is_a_listing(&it.line),
        };
        let unread = conditions.iter().filter(is_unread);
        self.unread = unread.map(|it| it.line.clone()).collect();
    }
}
