//! Which values are of one sort, such as places or counts. Those that the code assigns to each other,
//! compares, or looks up in the same table are kin. New code seldom mixes two sorts.

use std::collections::HashMap;

use super::{Binding, Node, Role, Solution, roles::measured};

/// A sort is named by a path: a variable's name, with `[]` for what it holds and `#` for its keys.
#[derive(Default)]
pub struct Kinship(HashMap<String, usize>);

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Kin,
    /// The code says nothing of one of them.
    Unknown,
    Apart,
}

impl Kinship {
    pub fn of(solution: &Solution) -> Self {
        let mut kinship = Self::default();
        for variable in &solution.variables {
            let is_one_of_several = variable.node.is_under(&[Role::Commas]);
            let Some(value) = variable.value().filter(|_| !is_one_of_several) else {
                continue;
            };
            let own = Some(variable.name.to_owned());
            let is_walked =
                variable.binder.is(Role::Loop) || variable.binder.kind().ends_with("_clause");
            match ends_of_range(value) {
                Some(ends) => ends
                    .into_iter()
                    .for_each(|end| kinship.join(own.clone(), path(end))),
                None if is_walked => kinship.join(own, held(value)),
                None => kinship.join(own, path(value)),
            }
        }
        for &node in &solution.nodes {
            kinship.learn(solution, node);
        }
        kinship
    }

    fn learn(&mut self, solution: &Solution, node: Node) -> Option<()> {
        match node.role()? {
            Role::Index => self.join(keys(*node.parts().first()?), path(node.index()?)),
            Role::Assignment => {
                let [target, value] = node.sides()?;
                self.join(path(target), path(value));
            }
            Role::Binary if node.operator().ends_with("in") => {
                let [item, whole] = node.sides()?;
                self.join(path(item), held(whole));
            }
            Role::Binary if node.binding() == Binding::Comparison => {
                for pair in node.parts().windows(2) {
                    self.join(path(pair[0]), path(pair[1]));
                }
            }
            Role::Call => {
                let call = node.call()?;
                let parameters = solution.parameters_of(call.name);
                for (parameter, argument) in parameters.iter().zip(&call.arguments) {
                    self.join(Some(parameter.name.to_owned()), path(*argument));
                }
                match (call.receiver, &call.arguments[..]) {
                    (_, &[one, other]) if is_extreme(call.name) => {
                        self.join(path(one), path(other))
                    }
                    (Some(whole), &[item]) if parameters.is_empty() => {
                        self.join(held(whole), path(item))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Some(())
    }

    fn join(&mut self, one: Option<String>, other: Option<String>) {
        let (Some(one), Some(other)) = (one, other) else {
            return;
        };
        if one == other {
            return;
        }
        let [kept, merged] = [one, other].map(|path| {
            let new = self.0.len();
            *self.0.entry(path).or_insert(new)
        });
        for sort in self.0.values_mut().filter(|sort| **sort == merged) {
            *sort = kept;
        }
    }

    pub fn between(&self, one: &str, other: &str) -> Relation {
        match (self.0.get(one), self.0.get(other)) {
            (Some(one), Some(other)) if one == other => Relation::Kin,
            (Some(_), Some(_)) => Relation::Apart,
            _ => Relation::Unknown,
        }
    }

    /// What it adds to an edit's cost to use the one as the other.
    pub fn doubt(&self, one: &str, other: &str) -> u32 {
        match self.between(one, other) {
            Relation::Kin => 0,
            Relation::Unknown => 1,
            Relation::Apart => 5,
        }
    }
}

/// The sort of the node's value.
pub fn path(node: Node) -> Option<String> {
    if let Some(whole) = measured(node) {
        return keys(whole);
    }
    let parts = node.parts();
    match node.role()? {
        Role::Name | Role::Member => Some(node.text().to_owned()),
        Role::Index => held(*parts.first()?),
        Role::Cast => path(node.field("value")?),
        Role::Parentheses | Role::Unary => path(*parts.first()?),
        Role::Binary if node.binding() == Binding::Sum => parts.into_iter().find_map(path),
        Role::Call => match node.call()? {
            call if is_extreme(call.name) => call.arguments.into_iter().find_map(path),
            call if call.name == "unwrap" => path(call.receiver?),
            call => held(call.receiver?),
        },
        _ => None,
    }
}

fn held(whole: Node) -> Option<String> {
    Some(path(whole)? + "[]")
}

fn keys(whole: Node) -> Option<String> {
    Some(path(whole)? + "#")
}

fn is_extreme(function: &str) -> bool {
    ["min", "max"].contains(&&*function.to_lowercase())
}

fn ends_of_range(node: Node<'_>) -> Option<Vec<Node<'_>>> {
    match node.call() {
        Some(call) if call.name == "range" => Some(call.arguments.into_iter().take(2).collect()),
        _ => (node.kind() == "range_expression").then(|| node.parts()),
    }
}
