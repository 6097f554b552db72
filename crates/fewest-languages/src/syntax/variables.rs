//! Variables: where each can be used, and roughly what it holds.

use std::{collections::HashSet, fmt, ops::Range};

use super::{Node, Role, Syntax};
use fewest_exercises::text::pattern;

/// Fields of a declaration that use names, and do not introduce them.
const USING_FIELDS: [&str; 7] = [
    "value",
    "default_value",
    "size",
    "type",
    "right",
    "parameters",
    "condition",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A number, or anything else that is only ever used whole.
    Scalar,
    Flag,
    /// Something that is indexed, or has methods.
    Collection,
    Function,
}

/// It displays as its name.
#[derive(Clone)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// The name where it is introduced.
    pub node: Node<'a>,
    /// The declaration, parameter or loop that introduces it.
    pub binder: Node<'a>,
    pub visible: Range<usize>,
    pub class: Class,
    /// As it is declared or inferred. All that is known of some integers is `int`.
    pub kind: Option<String>,
    pub is_parameter: bool,
    pub is_assignable: bool,
    /// It can have more than one value in a call of the solution.
    pub changes: bool,
    pub is_indexed: bool,
}

impl PartialEq for Variable<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl fmt::Display for Variable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl<'a> Variable<'a> {
    pub fn is_scalar(&self) -> bool {
        self.class == Class::Scalar
    }

    pub fn is_collection(&self) -> bool {
        self.class == Class::Collection
    }

    /// What it is first given.
    pub fn value(&self) -> Option<Node<'a>> {
        let mut owners = self.node.parent().into_iter().chain([self.binder]);
        owners.find_map(Node::first_value)
    }

    pub fn kind_has(&self, part: &str) -> bool {
        self.kind.as_ref().is_some_and(|kind| kind.contains(part))
    }

    pub fn is_visible(&self, at: usize) -> bool {
        self.visible.start <= at && at <= self.visible.end
    }

    /// Whether the one could stand where the other does, as far as is known.
    pub fn is_like(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (Some(own), Some(other)) => own == other,
            _ => self.class == other.class,
        }
    }

    /// Takes in a type that the compiler has inferred.
    pub fn learn(&mut self, kind: &str) {
        self.class = match kind.trim_start_matches('&') {
            "bool" => Class::Flag,
            plain if plain.contains("closure") => Class::Function,
            plain if plain == "str" || plain.contains([' ', ':']) => Class::Collection,
            plain if plain.starts_with(|c: char| c.is_ascii_lowercase()) => Class::Scalar,
            _ => Class::Collection,
        };
        self.kind = Some(kind.to_owned());
    }

    fn classify_by_declaration(&mut self) {
        let is_own =
            |value: &Node| !self.binder.is(Role::Loop) && self.node.parent() == value.parent();
        let built = pattern(r"^([\[{]|new |(\w+\.)?(set|deque|list|\w*dict|make)\(|map\[|Array)");
        let kind = self.kind.as_deref().unwrap_or_default();
        self.class = match self.value().filter(is_own) {
            Some(value) if value.is(Role::Function) => Class::Function,
            Some(value) if value.is(Role::Truth) => Class::Flag,
            Some(value) if built.is_match(value.text()) => Class::Collection,
            _ if kind.contains(['<', '[']) => Class::Collection,
            _ if kind.starts_with("bool") => Class::Flag,
            _ => Class::Scalar,
        };
        // A function's own calls give its parameters new values.
        let is_called = |name| self.node.syntax.text.matches(&format!("{name}(")).count() > 1;
        let function = self.binder.function().and_then(Node::name);
        self.changes |= self.is_parameter && function.is_none_or(is_called);
    }

    fn classify_by_use(&mut self, name: Node) {
        self.changes |= name.is_target();
        let Some(parent) = name.parent() else { return };
        let is_searched = parent.is(Role::Binary)
            && parent.operator().ends_with("in")
            && parent.end() == name.end();
        let is_measured = name.syntax.text[..name.start()].ends_with("len(");
        let is_walked = parent.is(Role::Loop) && name.is_field(&["right", "value"]);
        if name.is_field(&["function"]) {
            self.class = Class::Function;
        } else if self.kind.as_deref() != Some("int")
            && (name.is_object() || is_searched || is_measured || is_walked)
        {
            self.class = Class::Collection;
            self.is_indexed |= parent.is(Role::Index);
        }
    }
}

impl Syntax {
    /// How many variables there are whose value nothing uses.
    pub fn unread_variables(&self) -> usize {
        let (variables, mut reads) = (self.variables(), self.root().below());
        reads.retain(|name| !name.is_target());
        let read: HashSet<_> = reads
            .iter()
            .filter_map(|name| name.resolve(&variables))
            .collect();
        variables.len() - read.len()
    }

    /// In the order of the text.
    pub fn variables(&self) -> Vec<Variable<'_>> {
        let nodes = self.root().walk(|_| true);
        let mut variables: Vec<Variable> = Vec::new();
        for &binder in &nodes {
            for node in names_bound_by(binder) {
                let (name, visible) = (node.text(), reach(binder));
                // In Python, only the first assignment in a function introduces the name.
                let is_known = |known: &Variable| {
                    let is_namesake = known.name == name && known.visible.end == visible.end;
                    known.node == node || self.grammar.is_indented && is_namesake
                };
                if ["self", "_"].contains(&name) || variables.iter().any(is_known) {
                    continue;
                }
                let outer = binder.around(&[Role::Function, Role::Block, Role::Scope]);
                let declaration = binder.around(&[Role::Declaration]).unwrap_or(binder);
                let lead = &self.text[declaration.start()..node.start()];
                variables.push(Variable {
                    name,
                    node,
                    binder,
                    visible,
                    class: Class::Scalar,
                    kind: declared_type(node),
                    is_parameter: outer.is_some_and(|node| node.is(Role::Function)),
                    is_assignable: (self.grammar.is_assignable)(lead),
                    changes: binder.is_in_loop() || binder.is(Role::Loop),
                    is_indexed: false,
                });
            }
        }
        variables
            .iter_mut()
            .for_each(Variable::classify_by_declaration);
        for node in nodes {
            if let Some(index) = node.resolve(&variables) {
                variables[index].classify_by_use(node);
            }
        }
        variables
    }
}

impl Node<'_> {
    /// Which of the variables the node stands for, if it is a name.
    pub fn resolve(self, variables: &[Variable]) -> Option<usize> {
        let is_a_use = self.is(Role::Name)
            && !variables.iter().any(|own| own.node == self)
            && !(self.is_under(&[Role::Member, Role::Call])
                && self.is_field(&["attribute", "field", "name"]));
        let is_meant = |own: &Variable| own.name == self.text() && own.is_visible(self.start());
        is_a_use.then(|| variables.iter().rposition(is_meant))?
    }
}

fn names_bound_by<'a>(binder: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let binders = binder.syntax.grammar.binders.iter();
    let fields = binders.filter(move |(kind, _)| *kind == binder.kind());
    let patterns = fields.flat_map(move |&(_, field)| match field {
        "" => vec![binder],
        _ => binder.fields(field),
    });
    let names = |pattern: Node<'a>| {
        pattern.walk(|node| {
            !node.is_any(&[Role::Index, Role::Member])
                && (node == pattern || !node.is_field(&USING_FIELDS))
        })
    };
    patterns.flat_map(names).filter(|node| {
        let kinds = ["field_identifier", "shorthand_property_identifier_pattern"];
        let is_no_function = |parent: Node| {
            parent.kind() != "function_declarator" || parent.around(&[Role::Block]).is_some()
        };
        (node.is(Role::Name) || kinds.contains(&node.kind()))
            && node.parent().is_some_and(is_no_function)
            && node.text() != "None"
    })
}

/// The bytes in which what the binder introduces can be used.
fn reach(binder: Node) -> Range<usize> {
    let has_braces = !binder.syntax.grammar.is_indented;
    let is_limit = |outer: &Node| {
        outer.is_any(&[Role::Function, Role::Scope])
            || has_braces && outer.is_any(&[Role::Block, Role::Loop, Role::If])
    };
    let scope = binder.upwards().find(is_limit);
    let scope = scope.unwrap_or(binder.syntax.root());
    let start = match scope.role() {
        Some(Role::Scope) => scope.start(),
        _ => binder.field("body").map_or(binder.end(), Node::start),
    };
    let end = scope.field("consequence").unwrap_or(scope).end();
    // A gap just after a closing brace is outside.
    start..end.saturating_sub(has_braces.into())
}

fn declared_type(name: Node) -> Option<String> {
    let is_within = |node: &Node| !node.is_any(&[Role::Block, Role::Function]);
    let mut owners = name.upwards().take(4).take_while(is_within);
    let declared = owners.find_map(|owner| owner.field("type"))?.text();
    let declared: String = declared.replace("std::", "").split_whitespace().collect();
    let grammar = name.syntax.grammar;
    match declared.as_str() {
        _ if grammar.is_indented || grammar.has_tail_values => None,
        "auto" | "var" => None,
        _ if name.syntax.text[name.end()..].starts_with('[') => Some(declared + "[]"),
        _ if name.parent()?.kind() == "pointer_declarator" => Some(declared + "[]"),
        "int" | "long" | "longlong" | "short" | "size_t" | "unsigned" | "unsignedint"
        | "Integer" | "Long" => Some("int".to_owned()),
        _ => Some(declared),
    }
}

#[test]
fn a_variable_that_is_only_counted_up_is_unread() {
    let python = "python".parse::<crate::Language>().unwrap().grammar();
    let unread = |result| {
        let code = format!(
            "def f(a):\n    turns = 0\n    for row in a:\n        turns += row\n    return {result}"
        );
        Syntax::parse(python, &code).unread_variables()
    };
    assert_eq!([unread("turns + 1"), unread("row")], [0, 1]);
}
