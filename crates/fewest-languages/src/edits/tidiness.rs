//! A right solution reads each of its variables. So an edit that gives an idle one a use is likelier
//! to mend the cause, and one that leaves a variable idle is likelier to be a patch over it.

use super::{Class, Edit, Node, Role, Solution, Variable, mentions};
use crate::syntax::encloses;

const WEIGHT: u32 = 6;

/// A use for an idle variable is never likelier than this.
const LEAST_COST: u32 = 10;

impl<'a> Solution<'a> {
    /// For each variable, the names that read it.
    pub(super) fn find_reads(&self) -> Vec<Vec<Node<'a>>> {
        let mut reads = vec![Vec::new(); self.variables.len()];
        for name in self
            .with_role(&[Role::Name])
            .filter(|name| !name.is_target())
        {
            if let Some(&variable) = self.meanings.get(&name.range()) {
                reads[variable].push(name);
            }
        }
        reads
    }

    /// The variables that nothing reads, less those that are there only because the language wants them.
    pub(super) fn idle(&self) -> impl Iterator<Item = &Variable<'a>> {
        let unread = self
            .variables
            .iter()
            .zip(&self.reads)
            .filter(|(_, reads)| reads.is_empty());
        unread.map(|(variable, _)| variable).filter(|own| {
            let is_for_show = own.name.starts_with('_')
                || own.is_parameter && own.name.ends_with("Size")
                || own.binder.is(Role::Loop) && !own.node.is_under(&[Role::Commas]);
            // A field is read through its object.
            !is_for_show
                && !self.moduli.contains(own)
                && own.class != Class::Function
                && own.node.function().is_some()
                && self.nodes.contains(&own.node)
        })
    }
}

pub fn weigh(solution: &Solution, edits: &mut [Edit]) {
    let idle: Vec<_> = solution.idle().collect();
    for Edit { splices, cost, .. } in edits {
        let names = |own: &Variable| {
            splices
                .iter()
                .any(|splice| mentions(&splice.text, own.name) > 0)
        };
        let was_named = |own: &Variable| {
            splices
                .iter()
                .any(|splice| mentions(&solution.syntax.text[splice.range.clone()], own.name) > 0)
        };
        let is_replaced = |name: &Node| {
            splices
                .iter()
                .any(|splice| encloses(&splice.range, &name.range()))
        };
        let loses_its_use = |(own, reads): (&Variable, &Vec<Node>)| {
            !reads.is_empty() && reads.iter().all(is_replaced) && !names(own)
        };
        if solution
            .variables
            .iter()
            .zip(&solution.reads)
            .any(loses_its_use)
        {
            *cost += WEIGHT;
        } else if idle.iter().any(|own| names(own) && !was_named(own)) {
            *cost = (cost.saturating_sub(WEIGHT)).max(LEAST_COST).min(*cost);
        }
    }
}
