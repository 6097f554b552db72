//! Every small edit of a solution that is worth a try, the cheapest first.

mod additions;
mod arithmetic;
mod borrowed;
mod conditions;
mod guards;
mod memory;
mod mirrors;
mod moves;
mod names;
mod parts;
mod questions;
mod rewrites;
mod roles;
mod substitution;
mod tokens;
mod translation;

use std::collections::HashSet;

use super::{
    edit::{Edit, Shape, Splice, apply},
    grammar::{Grammar, Role, Words, mentions},
    syntax::{Binding, Class, Gap, Node, Syntax, Variable},
};
use fewest_exercises::{Type, signature::Signature, text::pattern};

/// What the edits are made from.
pub struct Solution<'a> {
    syntax: &'a Syntax,
    grammar: &'static Grammar,
    words: &'static Words,
    signature: &'a Signature,
    entries: &'a [String],
    variables: Vec<Variable<'a>>,
    /// Those that can matter to an answer: none in a driver, a print or an unused function.
    nodes: Vec<Node<'a>>,
    gaps: Vec<Gap<'a>>,
}

#[derive(Default)]
struct Edits(Vec<Edit>);

impl Edits {
    fn add(&mut self, cost: u32, shape: Shape, splices: impl IntoIterator<Item = Splice>) {
        self.0.push(Edit {
            splices: splices.into_iter().collect(),
            cost,
            shape,
        });
    }

    fn replace(&mut self, cost: u32, node: Node, text: impl ToString) {
        self.add(cost, Shape::Whole, [node.replaced_by(text)]);
    }

    /// Replaces the node, with parentheses where text of this binding needs them.
    fn fit(&mut self, cost: u32, node: Node, text: &str, binding: Binding) {
        self.replace(cost, node, node.fitted(text, binding));
    }

    /// Puts a part of the node in its place.
    fn keep_only(&mut self, cost: u32, node: Node, part: Node) {
        self.fit(cost, node, part.text(), part.binding());
    }

    fn exchange(&mut self, cost: u32, one: Node, other: Node) {
        let splices = [one.replaced_by(other), other.replaced_by(one)];
        self.add(cost, Shape::Whole, splices);
    }

    fn insert(&mut self, cost: u32, gap: Gap, statement: &str) {
        self.add(cost, Shape::Statements, [gap.insertion(statement)]);
    }
}

impl<'a> Solution<'a> {
    pub fn new(
        syntax: &'a Syntax,
        variables: Vec<Variable<'a>>,
        signature: &'a Signature,
        entries: &'a [String],
    ) -> Self {
        let drivers = syntax.drivers(entries);
        let prints = pattern(
            r#"^(print|[cC]onsole\.|fmt\.|System\.(out|err)|(std::)?(cout|cerr|printf|ios|cin)|sys\.setrec|["'])"#,
        );
        let called_unasked = pattern(
            "^(__|operator|(?i:constructor|cmp|partial_cmp|compareTo|equals|(get)?hashCode|len|less|swap|push|pop)$)",
        );
        let is_unused = |name: &str| {
            name.eq_ignore_ascii_case("main")
                || !called_unasked.is_match(name)
                    && !entries.iter().any(|entry| name.ends_with(entry))
                    && mentions(&syntax.text, name) == 1
        };
        let nodes = syntax.root().walk(|node| match node.role() {
            Some(Role::Ignored) => false,
            Some(Role::Function) => !node.name().is_some_and(is_unused),
            Some(Role::Statement) if prints.is_match(node.text()) => false,
            _ => !drivers.contains(&node),
        });
        let bodies = nodes.iter().filter(|node| {
            let is_chained = node.is(Role::If);
            node.is(Role::Block) && !node.is_under(&[Role::Scope])
                || node.is_bare_body() && !is_chained
        });
        let mut solution = Self {
            syntax,
            grammar: syntax.grammar,
            words: &syntax.grammar.words,
            signature,
            entries,
            variables,
            gaps: bodies.flat_map(|body| body.gaps()).collect(),
            nodes,
        };
        solution.classify_inputs();
        solution
    }

    /// An array that is only ever passed on does not show by its use that it is one.
    fn classify_inputs(&mut self) {
        let arrays: Vec<_> = self
            .with_role(&[Role::Function])
            .filter_map(|function| function.field("body"))
            .flat_map(|body| self.inputs(body.start()))
            .filter(|(_, kind)| matches!(kind, Type::List(_)))
            .map(|(array, _)| array.node)
            .collect();
        for variable in &mut self.variables {
            if arrays.contains(&variable.node) {
                variable.class = Class::Collection;
            }
        }
    }

    /// `right` is a solution to the same problem, in any language, to take ingredients from.
    pub fn edits(&self, right: Option<&Solution>) -> Vec<Edit> {
        let mut edits = Edits::default();
        rewrites::add(self, &mut edits);
        tokens::add(self, &mut edits);
        arithmetic::add(self, &mut edits);
        parts::add(self, &mut edits);
        conditions::add(self, &mut edits);
        moves::add(self, &mut edits);
        mirrors::add(self, &mut edits);
        guards::add(self, &mut edits);
        additions::add(self, &mut edits);
        names::add(self, &mut edits);
        memory::add(self, &mut edits);
        if let Some(right) = right {
            borrowed::add(self, right, &mut edits);
        }
        let (Edits(mut edits), text) = (edits, &self.syntax.text);
        edits.retain(|edit| !conditions::compares_with_itself(self, edit));
        edits.sort_by_key(|edit| edit.cost);
        let mut seen = HashSet::from([text.clone()]);
        edits.retain(|edit| apply(text, &edit.splices).is_some_and(|code| seen.insert(code)));
        edits
    }

    fn with_role(&self, roles: &'static [Role]) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|node| node.is_any(roles))
    }

    fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.nodes.iter().copied();
        nodes.filter(|node| node.is_statement())
    }

    fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        Some(&self.variables[name.resolve(&self.variables)?])
    }

    fn refers_to(&self, name: Node, variable: &Variable) -> bool {
        self.variable(name) == Some(variable)
    }

    /// The variables that can be named at this byte.
    fn visible(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        let all = self.variables.iter().enumerate();
        all.filter(move |&(index, variable)| {
            let hides = |later: &Variable| later.name == variable.name && later.is_visible(at);
            variable.is_visible(at)
                && variable.class != Class::Function
                && !self.variables[index + 1..].iter().any(hides)
        })
        .map(|(_, variable)| variable)
    }

    fn scalars(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.visible(at).filter(|variable| variable.is_scalar())
    }

    fn collections(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.visible(at).filter(|variable| variable.is_collection())
    }

    /// The variables that the node uses, each once, less those that it introduces.
    fn used_by(&self, node: Node) -> Vec<&Variable<'a>> {
        let mut used = Vec::new();
        for name in node.below() {
            if let Some(variable) = self.variable(name)
                && !node.encloses(variable.node)
                && !used.contains(&variable)
            {
                used.push(variable);
            }
        }
        used
    }

    fn introduced_by(&self, node: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let variables = self.variables.iter();
        variables.filter(move |variable| node.encloses(variable.node))
    }

    fn introduces_any(&self, node: Node) -> bool {
        self.introduced_by(node).next().is_some()
    }

    /// Whether all that the node uses can be named at this byte.
    fn can_stand_at(&self, node: Node, at: usize) -> bool {
        let used = self.used_by(node);
        used.iter().all(|used| self.can_name(used, at))
    }

    fn can_name(&self, used: &Variable, at: usize) -> bool {
        used.class == Class::Function || self.visible(at).any(|other| other.name == used.name)
    }

    fn is_entry(&self, function: Option<Node>) -> bool {
        let name = function.and_then(Node::name);
        name.is_some_and(|name| self.entries.iter().any(|entry| name.ends_with(entry)))
    }

    fn takes_strings(&self) -> bool {
        self.signature.types().contains("string[]")
    }

    /// The variable's name, cast where the language will not mix it with a number of that type.
    fn as_kind(&self, variable: &Variable, kind: Option<&str>) -> String {
        let name = variable.name;
        let (Some(own), true) = (&variable.kind, self.grammar.has_tail_values) else {
            return name.to_owned();
        };
        let star = if own.starts_with('&') { "*" } else { "" };
        match kind.map(|kind| kind.trim_start_matches('&')) {
            Some(kind) if kind != own.trim_start_matches('&') => {
                format!("({star}{name} as {kind})")
            }
            _ => format!("{star}{name}"),
        }
    }
}
