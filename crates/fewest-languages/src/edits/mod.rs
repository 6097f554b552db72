//! Every small edit of a solution that is worth a try, the cheapest first.

mod additions;
mod arithmetic;
mod conditions;
mod guards;
mod mirrors;
mod moves;
mod parts;
mod questions;
mod rewrites;
mod substitution;
mod tokens;

use std::collections::HashSet;

use super::{
    edit::{Edit, Shape, Splice, apply},
    grammar::{Role, Words, mentions},
    syntax::{Binding, Class, Gap, Node, Syntax, Variable},
};
use fewest_exercises::{Type, signature::Signature, text::pattern};

/// What the edits are made from.
pub struct Solution<'a> {
    syntax: Syntax<'a>,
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
    fn add(&mut self, cost: u32, shape: Shape, splices: impl Into<Vec<Splice>>) {
        self.0.push(Edit {
            splices: splices.into(),
            cost,
            shape,
        });
    }

    fn replace(&mut self, cost: u32, node: Node, text: impl Into<String>) {
        self.add(cost, Shape::Whole, [Splice::of(node, text)]);
    }
}

impl<'a> Solution<'a> {
    pub fn new(
        syntax: Syntax<'a>,
        variables: Vec<Variable<'a>>,
        signature: &'a Signature,
        entries: &'a [String],
    ) -> Self {
        let drivers = syntax.drivers(entries);
        let prints = pattern(
            r#"^(print|console\.|System\.(out|err)|(std::)?(cout|cerr|printf|ios|cin)|sys\.setrec|["'])"#,
        );
        let is_unused = |name: &str| {
            let is_called_unasked = name.starts_with("__")
                || name.starts_with("operator")
                || [
                    "constructor",
                    "cmp",
                    "partial_cmp",
                    "compareTo",
                    "equals",
                    "hashCode",
                ]
                .contains(&name);
            name == "main"
                || !is_called_unasked
                    && !entries.iter().any(|entry| name.ends_with(entry))
                    && mentions(syntax.text, name) == 1
        };
        let nodes = syntax.walk(syntax.root, |node| match syntax.role(node) {
            Some(Role::Ignored) => false,
            Some(Role::Function) => !syntax.name_of_function(node).is_some_and(is_unused),
            Some(Role::Statement) if prints.is_match(syntax.of(node)) => false,
            _ => !drivers.contains(&node),
        });
        let is_body = |node: &&Node<'a>| {
            let is_chained = syntax.is(**node, &[Role::If]);
            let is_code = node
                .parent()
                .is_some_and(|parent| !syntax.is(parent, &[Role::Scope]));
            syntax.is(**node, &[Role::Block]) && is_code
                || syntax.is_bare_body(**node) && !is_chained
        };
        let mut solution = Self {
            syntax,
            words: &syntax.grammar.words,
            signature,
            entries,
            variables,
            gaps: nodes
                .iter()
                .filter(is_body)
                .flat_map(|body| syntax.gaps(*body))
                .collect(),
            nodes,
        };
        solution.classify_inputs();
        solution
    }

    /// An array that is only ever passed on does not show by its use that it is one.
    fn classify_inputs(&mut self) {
        let starts = self
            .with_role(&[Role::Function])
            .filter_map(|function| function.child_by_field_name("body"));
        let inputs = starts.flat_map(|body| self.inputs(body.start_byte()));
        let arrays = inputs.filter(|(_, kind)| matches!(kind, Type::List(_)));
        let arrays: Vec<_> = arrays.map(|(array, _)| array.node).collect();
        for variable in &mut self.variables {
            if arrays.contains(&variable.node) {
                variable.class = Class::Collection;
            }
        }
    }

    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = Edits::default();
        for add in [
            rewrites::add,
            tokens::add,
            arithmetic::add,
            parts::add,
            conditions::add,
            moves::add,
            mirrors::add,
            guards::add,
            additions::add,
        ] {
            add(self, &mut edits);
        }
        let Edits(mut edits) = edits;
        edits.sort_by_key(|edit| edit.cost);
        let mut seen = HashSet::from([self.syntax.text.to_owned()]);
        edits.retain(|edit| {
            apply(self.syntax.text, &edit.splices).is_some_and(|code| seen.insert(code))
        });
        edits
    }

    fn with_role(&self, roles: &'static [Role]) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.nodes.iter().copied();
        nodes.filter(|node| self.syntax.is(*node, roles))
    }

    fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.nodes.iter().copied();
        nodes.filter(|node| self.syntax.is_statement(*node))
    }

    fn variable(&self, name: Node<'a>) -> Option<&Variable<'a>> {
        let is_name = self.syntax.is(name, &[Role::Name]);
        let index = is_name.then(|| self.syntax.resolve(&self.variables, name))??;
        Some(&self.variables[index])
    }

    fn refers_to(&self, name: Node<'a>, variable: &Variable) -> bool {
        self.variable(name).map(|named| named.node) == Some(variable.node)
    }

    /// The variables that can be named at this byte.
    fn visible(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> + Clone {
        let all = self.variables.iter().enumerate();
        all.filter(move |&(index, variable)| {
            let hides = |later: &Variable| later.name == variable.name && later.is_visible(at);
            variable.is_visible(at)
                && variable.class != Class::Function
                && !self.variables[index + 1..].iter().any(hides)
        })
        .map(|(_, variable)| variable)
    }

    fn visible_of(&self, class: Class, at: usize) -> impl Iterator<Item = &Variable<'a>> + Clone {
        self.visible(at)
            .filter(move |variable| variable.class == class)
    }

    /// The variables that the node uses, each once, less those that it introduces.
    fn used_by(&self, node: Node<'a>) -> Vec<&Variable<'a>> {
        let mut used: Vec<&Variable> = Vec::new();
        for name in self.syntax.below(node) {
            if let Some(variable) = self.variable(name)
                && !node.byte_range().contains(&variable.node.start_byte())
                && !used.iter().any(|known| known.node == variable.node)
            {
                used.push(variable);
            }
        }
        used
    }

    fn uses(&self, node: Node<'a>, variable: &Variable) -> bool {
        let used = self.used_by(node);
        used.iter().any(|used| used.node == variable.node)
    }

    fn introduced_by(&self, node: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let is_within =
            move |variable: &&Variable| node.byte_range().contains(&variable.node.start_byte());
        self.variables.iter().filter(is_within)
    }

    /// Whether all that the node uses can be named at this byte.
    fn can_stand_at(&self, node: Node<'a>, at: usize) -> bool {
        self.used_by(node)
            .iter()
            .all(|used| self.can_name(used, at))
    }

    fn can_name(&self, used: &Variable, at: usize) -> bool {
        used.class == Class::Function || self.visible(at).any(|other| other.name == used.name)
    }

    fn function_of(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.syntax.around(node, &[Role::Function])
    }

    fn is_entry(&self, function: Node<'a>) -> bool {
        let name = self.syntax.name_of_function(function);
        name.is_some_and(|name| self.entries.iter().any(|entry| name.ends_with(entry)))
    }

    fn is_directly_in_entry(&self, gap: Gap<'a>) -> bool {
        gap.body.parent().is_some_and(|owner| self.is_entry(owner))
    }

    /// The variable's name, cast where the language will not mix it with a number of that type.
    fn as_kind(&self, variable: &Variable, kind: Option<&str>) -> String {
        let own = variable
            .kind
            .as_deref()
            .filter(|_| self.syntax.grammar.has_tail_values);
        let name = match own {
            Some(own) if own.starts_with('&') => format!("*{}", variable.name),
            _ => variable.name.to_owned(),
        };
        match (own, kind) {
            (Some(own), Some(kind))
                if own.trim_start_matches('&') != kind.trim_start_matches('&') =>
            {
                format!("({name} as {})", kind.trim_start_matches('&'))
            }
            _ => name,
        }
    }

    fn replace_fitted(
        &self,
        edits: &mut Edits,
        cost: u32,
        node: Node<'a>,
        text: &str,
        binding: Binding,
    ) {
        edits.replace(cost, node, self.syntax.fitted(node, text, binding));
    }

    /// Puts a part of the node in its place.
    fn keep_only(&self, edits: &mut Edits, cost: u32, node: Node<'a>, part: Node<'a>) {
        let (text, binding) = (self.syntax.of(part), self.syntax.binding(part));
        self.replace_fitted(edits, cost, node, text, binding);
    }

    fn exchange(&self, edits: &mut Edits, cost: u32, one: Node<'a>, other: Node<'a>) {
        let put = |place, node| Splice::of(place, self.syntax.of(node));
        edits.add(cost, Shape::Whole, [put(one, other), put(other, one)]);
    }

    fn insert(&self, edits: &mut Edits, cost: u32, gap: Gap<'a>, statement: &str) {
        let splice = self.syntax.insertion(gap, statement);
        edits.add(cost, Shape::Statements, [splice]);
    }
}
