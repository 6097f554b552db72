//! New code, made from the solution's own: its statements with another variable, its sizes and its
//! sentinels.

use std::collections::BTreeSet;

use super::{Gap, Node, Role, Solution, Splice, Variable};
use crate::{edit::apply_within, grammar::fill};
use fewest_exercises::{Type, text::pattern};

/// A value that new code at some place could be about.
pub struct Key<'s, 'a> {
    pub text: String,
    pub variable: Option<&'s Variable<'a>>,
    /// What it adds to an edit's cost.
    pub doubt: u32,
}

fn has_any(node: Node, words: &[&str]) -> bool {
    words.iter().any(|word| node.text().contains(word))
}

impl<'a> Solution<'a> {
    /// Gives each use of a variable within the node another text.
    pub(super) fn renamed(&self, node: Node, variable: &Variable, text: &str) -> Vec<Splice> {
        let mut uses = node.below();
        uses.retain(|&name| self.refers_to(name, variable));
        uses.iter().map(|name| name.replaced_by(text)).collect()
    }

    /// The node's text with `value` for one of its variables, in each way that can stand at `at`.
    /// `like` is the variable that `value` names, if it is no literal.
    pub(super) fn about(
        &self,
        node: Node,
        value: &str,
        like: Option<&Variable>,
        at: usize,
    ) -> Vec<String> {
        let used = self.used_by(node);
        let replaceable = used.iter().filter(|&own| {
            let fits = match like {
                Some(like) => like.is_like(own),
                None => own.is_scalar() || value.starts_with(['"', '\'']),
            };
            let is_a_clash = own.name != value && used.iter().any(|other| other.name == value);
            let mut others = used.iter().filter(|&other| other != own);
            fits && !is_a_clash && own.changes && others.all(|other| self.can_name(other, at))
        });
        let renamings = replaceable.map(|own| self.renamed(node, own, value));
        renamings
            .filter_map(|splices| apply_within(&self.syntax.text, node.range(), &splices))
            .collect()
    }

    /// The entry point's parameters that can be named here, with their types.
    pub(super) fn inputs(&self, at: usize) -> impl Iterator<Item = (&Variable<'a>, Type)> {
        let inputs = self.parameters.iter().map(|&index| &self.variables[index]);
        let inputs = inputs.filter(move |own| own.is_visible(at));
        let parameters = self.signature.parameters.iter();
        inputs.zip(parameters.map(|parameter| parameter.kind))
    }

    /// The ways to say how long the input is.
    pub(super) fn sizes(&self, at: usize) -> Vec<String> {
        let measures = |value| {
            has_any(value, &["len(", ".length", ".size(", ".Length", ".Count"])
                && !has_any(value, &["-"])
        };
        let named = self.scalars(at).filter(|own| {
            let is_named_so = ["n", "N", "size"].contains(&own.name) && own.is_parameter;
            is_named_so || !own.changes && own.value().is_some_and(measures)
        });
        let mut sizes: Vec<_> = named.map(Variable::to_string).collect();
        let measurable = self.inputs(at).find(|(_, kind)| kind.has_length());
        if let (true, Some((input, kind))) = (sizes.is_empty(), measurable) {
            let length = self.words.lengths[usize::from(kind == Type::String)];
            sizes.push(fill(length, &[input.name]));
        }
        sizes
    }

    pub(super) fn cell(&self, table: &Variable, index: &Variable) -> String {
        format!("{table}[{}]", self.as_index(index))
    }

    pub(super) fn as_index(&self, index: &Variable) -> String {
        let cast = self.as_kind(index, Some("usize"));
        cast.trim_matches(['(', ')']).to_owned()
    }

    /// The values that stand for "nothing yet" in a table or a variable: those that it starts with.
    pub(super) fn sentinels(&self, variable: &Variable<'a>) -> BTreeSet<&'a str> {
        let index = self.variables.iter().position(|own| own == variable);
        index.map_or_else(BTreeSet::new, |index| self.sentinels[index].clone())
    }

    pub(super) fn find_sentinels(&self, variable: &Variable<'a>) -> BTreeSet<&'a str> {
        let fills = self.statements().filter(|&node| {
            has_any(node, &["fill", "memset", "assign", "resize"])
                && !node.holds(Role::Block)
                && self.used_by(node).contains(&variable)
        });
        let infinity =
            pattern(r#"^(float\(.inf.\)|(\w+(\.|::))*(inf|Infinity|None|MAX\w*|\w+_MAX))$"#);
        let is_number = |node: Node| node.integer().is_some() || infinity.is_match(node.text());
        let is_constant = |named: &Variable| {
            let is_named_so = named.name.contains(char::is_uppercase) || named.name == "inf";
            is_named_so && !named.changes && named.is_scalar()
        };
        let is_sentinel = |&node: &Node| {
            let is_literal = is_number(node) && node.integer() != Some(1) || node.is(Role::Truth);
            (is_literal || self.variable(node).is_some_and(is_constant))
                && !node.parent().is_some_and(is_number)
        };
        let sources = variable.value().into_iter().chain(fills);
        let nodes = sources.flat_map(|source| source.walk(|_| true));
        nodes.filter(is_sentinel).map(Node::text).collect()
    }

    /// What a search is likely to start from, or to end at.
    pub(super) fn starts(&self, at: usize) -> Vec<(&str, Option<&Variable<'a>>)> {
        let texts = self.with_role(&[Role::Text]).map(Node::text);
        let codes = texts.filter(|code| code.len() > "'0'".len() && self.takes_strings());
        let first_tile = (self.signature.types() == "int[][]").then_some("1");
        let literals = BTreeSet::from_iter(codes).into_iter().chain(["0"]);
        let literals = literals.chain(first_tile).map(|literal| (literal, None));
        let is_whole = |own: &Variable| {
            let may_be_text = self.takes_strings() && !own.kind_has("<") && !own.kind_has("[");
            own.is_scalar() || own.is_collection() && !own.is_indexed && may_be_text
        };
        let fixed = self.visible(at).filter(|own| !own.changes && is_whole(own));
        literals
            .chain(fixed.map(|own| (own.name, Some(own))))
            .collect()
    }

    /// Whether the node may run many times in a call of the solution.
    pub(super) fn is_repeated(&self, node: Node) -> bool {
        node.is_in_loop() || node.function().is_some_and(|own| !self.is_entry(Some(own)))
    }

    /// The innermost loop or function round the gap.
    pub(super) fn turn<'n>(&self, gap: Gap<'n>) -> Node<'n> {
        let outer = gap
            .body
            .parent()
            .and_then(|outer| outer.around(&[Role::Loop, Role::Function]));
        outer.unwrap_or(gap.body)
    }

    /// The positions that this turn of a loop or this call deals with, and ahead of a search its ends.
    pub(super) fn at_hand(&self, gap: Gap) -> Vec<Key<'_, 'a>> {
        let (at, turn, mut keys) = (gap.at(), self.turn(gap), Vec::new());
        let searches = |next: &Node| {
            next.start() >= at && (next.holds(Role::Loop) || next.returned().is_some())
        };
        if gap.body.is_under(&[Role::Function]) && gap.body.statements().iter().any(searches) {
            for (text, variable) in self.starts(at) {
                let (text, doubt) = (text.to_owned(), u32::from(variable.is_some()));
                keys.push(Key {
                    text,
                    variable,
                    doubt,
                });
            }
            let last = self
                .sizes(at)
                .into_iter()
                .take(1)
                .map(|size| format!("{size} - 1"));
            keys.extend(last.map(|text| Key {
                text,
                variable: None,
                doubt: 2,
            }));
        }
        let is_whole = |own: &&Variable| {
            own.is_scalar()
                || own.is_collection() && self.takes_strings() && own.binder.is_in_loop()
        };
        for own in self
            .visible(at)
            .filter(|own| own.changes && self.is_repeated(gap.body))
            .filter(is_whole)
        {
            let doubt = if turn.encloses(own.node) { 0 } else { 3 };
            keys.push(Key {
                text: own.to_string(),
                variable: Some(own),
                doubt,
            });
        }
        keys
    }

    /// The `return` statements that could stand at this byte of the node's function, each with
    /// what it adds to an edit's cost. There is at least one.
    pub(super) fn returns_at(&self, node: Node, at: usize) -> Vec<(u32, String)> {
        let (words, function) = (self.words, node.function());
        let owners = [Role::Declaration, Role::Assignment, Role::Function];
        let own = self
            .statements()
            .filter(|node| node.around(&owners) == function);
        let own: Vec<_> = own.filter_map(Node::returned).collect();
        let gives_a_truth = match self.is_entry(function) {
            true => self.signature.returns == Type::Bool,
            false if own.is_empty() => return vec![(0, format!("return{}", words.end))],
            false => own.iter().any(|value| value.is_a_truth()),
        };
        let mut values = match gives_a_truth {
            true => vec![(0, words.truths[0]), (2, words.truths[1])],
            false => vec![(0, "-1"), (4, "0")],
        };
        for value in own {
            let is_new = values.iter().all(|known| known.1 != value.text());
            if is_new && self.can_stand_at(value, at) && !value.holds(Role::Call) {
                values.push((5, value.text()));
            }
        }
        let statement = |(cost, value)| (cost, format!("return {value}{}", words.end));
        values.into_iter().map(statement).collect()
    }
}
