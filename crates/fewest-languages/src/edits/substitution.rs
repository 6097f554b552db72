//! New code, made from the solution's own: its statements with another variable, its sizes and its
//! sentinels.

use std::collections::BTreeSet;

use super::{Class, Node, Role, Solution, Splice, Variable};
use crate::{edit::apply_within, grammar::fill};
use fewest_exercises::{Type, text::pattern};

/// The literal for a character of a string.
pub fn letter(solution: &Solution, character: &str) -> String {
    fill(solution.words.letter[1], &[character])
}

impl<'a> Solution<'a> {
    /// Gives each use of a variable within the node another text.
    pub(super) fn renamed(&self, node: Node<'a>, variable: &Variable, text: &str) -> Vec<Splice> {
        let is_a_use = |name: &Node<'a>| self.refers_to(*name, variable);
        let uses = self.syntax.below(node).into_iter().filter(is_a_use);
        uses.map(|name| Splice::of(name, text)).collect()
    }

    /// The node's text with `value` for one of its variables, in each way that can stand at `at`.
    /// `like` is the variable that `value` names, if it is no literal.
    pub(super) fn about(
        &self,
        node: Node<'a>,
        value: &str,
        like: Option<&Variable>,
        at: usize,
    ) -> Vec<String> {
        let used = self.used_by(node);
        let is_replaceable = |variable: &&&Variable| {
            let fits = like.map_or(
                variable.class == Class::Scalar || value.starts_with(['"', '\'']),
                |like| like.is_like(variable),
            );
            let is_container = variable.class == Class::Collection && !variable.changes;
            let is_a_clash = variable.name != value && used.iter().any(|other| other.name == value);
            fits && !is_container
                && !is_a_clash
                && variable.changes
                && used
                    .iter()
                    .all(|other| other.node == variable.node || self.can_name(other, at))
        };
        let replaced = |variable: &&Variable| {
            apply_within(
                self.syntax.text,
                node.byte_range(),
                &self.renamed(node, variable, value),
            )
        };
        used.iter()
            .filter(is_replaceable)
            .filter_map(replaced)
            .collect()
    }

    /// The entry point's parameters that can be named here, with their types.
    pub(super) fn inputs(&self, at: usize) -> Vec<(&Variable<'a>, Type)> {
        let is_input = |variable: &&Variable<'a>| {
            variable.is_parameter
                && variable.is_visible(at)
                && self
                    .function_of(variable.node)
                    .is_some_and(|function| self.is_entry(function))
        };
        let parameters = self.signature.parameters.iter();
        let types = parameters.map(|parameter| parameter.kind);
        self.variables.iter().filter(is_input).zip(types).collect()
    }

    /// The ways to say how long the input is.
    pub(super) fn sizes(&self, at: usize) -> Vec<String> {
        let measures = |text: &str| {
            ["len(", ".length", ".size("]
                .iter()
                .any(|word| text.contains(word))
                && !text.contains('-')
        };
        let is_size = |variable: &&Variable<'a>| {
            let is_named_so = ["n", "N", "size"].contains(&variable.name) && variable.is_parameter;
            is_named_so
                || !variable.changes
                    && variable
                        .value()
                        .is_some_and(|value| measures(self.syntax.of(value)))
        };
        let named = self.visible_of(Class::Scalar, at).filter(is_size);
        let mut sizes: Vec<_> = named.map(|size| size.name.to_owned()).collect();
        if sizes.is_empty() {
            let inputs = self
                .inputs(at)
                .into_iter()
                .find(|(_, kind)| kind.has_length());
            sizes.extend(inputs.map(|(input, kind)| {
                fill(
                    self.words.lengths[usize::from(kind == Type::String)],
                    &[input.name],
                )
            }));
        }
        sizes
    }

    pub(super) fn cell(&self, table: &Variable, index: &Variable) -> String {
        format!("{}[{}]", table.name, self.as_index(index))
    }

    pub(super) fn as_index(&self, index: &Variable) -> String {
        self.as_kind(index, Some("usize"))
            .trim_matches(['(', ')'])
            .to_owned()
    }

    /// The values that stand for "nothing yet" in a table or a variable: those that it starts with.
    pub(super) fn sentinels(&self, variable: &Variable<'a>) -> BTreeSet<String> {
        let syntax = self.syntax;
        let fills = self.statements().filter(|node| {
            let text = syntax.of(*node);
            !syntax.holds(*node, Role::Block)
                && ["fill", "memset", "assign", "resize"]
                    .iter()
                    .any(|word| text.contains(word))
                && self.uses(*node, variable)
        });
        let infinity =
            pattern(r#"^(float\(.inf.\)|(\w+(\.|::))*(inf|Infinity|None|MAX\w*|\w+_MAX))$"#);
        let is_sentinel = |node: &Node<'a>| {
            let is_constant = self.variable(*node).is_some_and(|named| {
                !named.changes
                    && named.class == Class::Scalar
                    && named.name.chars().any(char::is_uppercase) | (named.name == "inf")
            });
            let is_whole = node.parent().is_none_or(|parent| {
                syntax.integer(parent).is_none() && !infinity.is_match(syntax.of(parent))
            });
            let is_literal = syntax.integer(*node).is_some_and(|value| value != 1)
                || syntax.is(*node, &[Role::Truth]);
            is_whole && (is_constant || is_literal || infinity.is_match(syntax.of(*node)))
        };
        let sources = variable.value().into_iter().chain(fills);
        let nodes = sources.flat_map(|source| syntax.walk(source, |_| true));
        nodes
            .filter(is_sentinel)
            .map(|node| syntax.of(node).to_owned())
            .collect()
    }

    /// What a search is likely to start from, or to end at.
    pub(super) fn starts(&self, at: usize) -> Vec<(String, Option<&Variable<'a>>)> {
        let mut starts = Vec::new();
        if self.signature.types().contains("string[]") {
            let texts = self
                .with_role(&[Role::Text])
                .map(|node| self.syntax.of(node));
            let codes: BTreeSet<_> = texts.filter(|code| code.len() > "'0'".len()).collect();
            starts.extend(codes.into_iter().map(|code| (code.to_owned(), None)));
        }
        starts.push(("0".to_owned(), None));
        if self.signature.types() == "int[][]" {
            starts.push(("1".to_owned(), None));
        }
        let is_fixed = |variable: &&Variable| {
            !variable.changes
                && variable.class != Class::Flag
                && (variable.class == Class::Scalar || !variable.is_indexed)
        };
        starts.extend(
            self.visible(at)
                .filter(is_fixed)
                .map(|variable| (variable.name.to_owned(), Some(variable))),
        );
        starts
    }

    /// The `return` statements that could stand at this byte of the node's function, each with
    /// what it adds to an edit's cost.
    pub(super) fn returns_at(&self, node: Node<'a>, at: usize) -> Vec<(u32, String)> {
        let (syntax, words) = (self.syntax, self.words);
        let function = self.function_of(node);
        let own = self
            .statements()
            .filter(|node| self.function_of(*node) == function);
        let is_a_result = |node: &Node<'a>| {
            let owners = [Role::Declaration, Role::Assignment, Role::Function];
            syntax.around(*node, &owners) == function
        };
        let own: Vec<_> = own
            .filter(is_a_result)
            .filter_map(|node| syntax.returned(node))
            .collect();
        let is_entry = function.is_some_and(|function| self.is_entry(function));
        let gives_a_truth = match is_entry {
            true => self.signature.returns == Type::Bool,
            false => own.iter().any(|value| syntax.is(*value, &[Role::Truth])),
        };
        let mut values: Vec<(u32, &str)> = match (gives_a_truth, own.is_empty() && !is_entry) {
            (_, true) => return vec![(0, format!("return{}", words.end))],
            (true, _) => vec![(0, words.truths[0]), (2, words.truths[1])],
            (false, _) => vec![(0, "-1"), (4, "0")],
        };
        for value in own
            .into_iter()
            .filter(|value| self.can_stand_at(*value, at) && !syntax.holds(*value, Role::Call))
        {
            if values.iter().all(|known| known.1 != syntax.of(value)) {
                values.push((5, syntax.of(value)));
            }
        }
        let statement = |(cost, value)| (cost, format!("return {value}{}", words.end));
        values.into_iter().map(statement).collect()
    }
}
