//! What part a variable plays, so that two solutions' variables can be paired whatever their names.

use std::collections::BTreeSet;

use super::{Binding, Node, Role, Solution, Variable};

#[derive(PartialEq)]
pub enum Part {
    /// The entry point's parameter at this place.
    Input(usize),
    /// The length of that parameter.
    Size(usize),
    /// How it starts and is used, in words that no language owns.
    Other(BTreeSet<String>),
}

impl Part {
    /// From 0 to 100, or nothing if the one could not stand for the other.
    pub fn likeness(&self, other: &Self) -> Option<usize> {
        match (self, other) {
            (Self::Other(own), Self::Other(other)) => {
                Some(100 * own.intersection(other).count() / own.union(other).count().max(1))
            }
            _ => (self == other).then_some(100),
        }
    }
}

impl Solution<'_> {
    pub(super) fn part(&self, variable: &Variable) -> Part {
        let size_of = |value| self.place_of(self.variable(measured(value)?)?);
        let size = variable
            .value()
            .filter(|_| !variable.changes)
            .and_then(size_of);
        let own = self
            .place_of(variable)
            .map(Part::Input)
            .or(size.map(Part::Size));
        own.unwrap_or_else(|| {
            let uses = self
                .with_role(&[Role::Name])
                .filter(|&name| self.refers_to(name, variable));
            let start = match variable.value() {
                _ if variable.binder.is(Role::Loop) || variable.binder.is_under(&[Role::Loop]) => {
                    "counts".to_owned()
                }
                value => format!(
                    "starts as {}",
                    value.map_or(String::new(), |it| self.sketch(it))
                ),
            };
            let place = format!("in a loop: {}", variable.binder.is_in_loop());
            Part::Other(
                uses.filter_map(|name| self.use_of(name))
                    .chain([start, place])
                    .collect(),
            )
        })
    }

    /// A helper's parameter that has the name of the entry point's stands for the same.
    fn place_of(&self, variable: &Variable) -> Option<usize> {
        let entry = self
            .with_role(&[Role::Function])
            .find(|it| self.is_entry(Some(*it)))?;
        let mut inputs = self.inputs(entry.field("body")?.start() + 1);
        inputs.position(|(input, _)| input.name == variable.name && variable.is_parameter)
    }

    fn use_of(&self, name: Node) -> Option<String> {
        let parent = name.wrapped().parent()?;
        let other = parent
            .parts()
            .into_iter()
            .find(|part| *part != name.wrapped());
        let other = other.map_or(String::new(), |other| self.sketch(other));
        let side = if parent.start() == name.start() {
            "first"
        } else {
            "last"
        };
        Some(match (parent.role()?, parent.binding()) {
            (Role::Update, _) => "+= 1".to_owned(),
            (Role::Assignment, _) if name.is_target() => format!("{} {other}", parent.operator()),
            (_, Binding::Comparison) => format!("compared with {other}"),
            (Role::Binary, _) => format!("{} {other}", parent.operator()),
            (Role::Index, _) => format!("{side} in an index with {other}"),
            (role, _) => format!("{role:?}"),
        })
    }

    fn sketch(&self, node: Node) -> String {
        match self.variable(node).and_then(|own| self.place_of(own)) {
            Some(place) => format!("input {place}"),
            None if node.is_literal() => node.text().to_lowercase(),
            None if measured(node).is_some() => "a length".to_owned(),
            None => format!("{:?}", node.role()),
        }
    }
}

/// What the node gives the length of.
pub fn measured(node: Node<'_>) -> Option<Node<'_>> {
    let is_length =
        |name: &str| ["len", "length", "size", "count"].contains(&&*name.to_lowercase());
    if let Some(call) = node.call().filter(|call| is_length(call.name)) {
        return match (call.receiver, &call.arguments[..]) {
            (Some(whole), []) | (None, &[whole]) => Some(whole),
            _ => None,
        };
    }
    match node.parts()[..] {
        [whole, member] if node.is(Role::Member) && is_length(member.text()) => Some(whole),
        _ => None,
    }
}
