//! Variables: where each can be used, and roughly what it holds.

use std::ops::Range;

use super::{Node, Role, Syntax, first_field, is_field, upwards};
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

impl<'a> Variable<'a> {
    /// What it is first given.
    pub fn value(&self) -> Option<Node<'a>> {
        let fields = ["value", "right", "default_value"];
        let mut owners = self.node.parent().into_iter().chain([self.binder]);
        owners.find_map(|owner| first_field(owner, &fields))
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
            plain
                if plain.starts_with(|c: char| c.is_ascii_lowercase())
                    && plain != "str"
                    && !plain.contains([' ', ':']) =>
            {
                Class::Scalar
            }
            _ => Class::Collection,
        };
        self.kind = Some(kind.to_owned());
    }
}

impl<'a> Syntax<'a> {
    /// In the order of the text.
    pub fn variables(self) -> Vec<Variable<'a>> {
        let nodes = self.walk(self.root, |_| true);
        let mut variables: Vec<Variable> = Vec::new();
        for &binder in &nodes {
            for node in self.names_bound_by(binder) {
                let (name, at) = (self.of(node), node.start_byte());
                let visible = self.reach(binder);
                // In Python, only the first assignment in a function introduces the name.
                let is_known = |known: &Variable| {
                    known.node == node
                        || self.grammar.is_indented
                            && known.name == name
                            && known.visible.end == visible.end
                };
                if !["self", "_"].contains(&name) && !variables.iter().any(is_known) {
                    let outer = self.around(binder, &[Role::Function, Role::Block, Role::Scope]);
                    let declaration = self.around(binder, &[Role::Declaration]).unwrap_or(binder);
                    let lead = &self.text[declaration.start_byte()..at];
                    variables.push(Variable {
                        name,
                        node,
                        binder,
                        visible,
                        class: Class::Scalar,
                        kind: self.declared_type(node),
                        is_parameter: outer.is_some_and(|node| self.is(node, &[Role::Function])),
                        is_assignable: (self.grammar.is_assignable)(lead),
                        changes: self.is_in_loop(binder) || self.is(binder, &[Role::Loop]),
                        is_indexed: false,
                    });
                }
            }
        }
        for variable in &mut variables {
            self.classify_by_declaration(variable);
        }
        for &node in nodes.iter().filter(|node| self.is(**node, &[Role::Name])) {
            if let Some(index) = self.resolve(&variables, node) {
                self.classify_by_use(&mut variables[index], node);
            }
        }
        variables
    }

    /// Which of the variables a name stands for.
    pub fn resolve(self, variables: &[Variable], name: Node<'a>) -> Option<usize> {
        let is_member = self.is_under(name, &[Role::Member, Role::Call])
            && is_field(name, &["attribute", "field", "name"]);
        let is_meant =
            |own: &Variable| own.name == self.of(name) && own.is_visible(name.start_byte());
        let is_introduced = variables.iter().any(|own| own.node.id() == name.id());
        variables
            .iter()
            .rposition(is_meant)
            .filter(|_| !is_member && !is_introduced)
    }

    fn names_bound_by(self, binder: Node<'a>) -> Vec<Node<'a>> {
        let binders = self.grammar.binders.iter();
        let fields = binders.filter(|(kind, _)| *kind == binder.kind() && binder.is_named());
        let patterns = fields.flat_map(|&(_, field)| match field {
            "" => vec![binder],
            _ => binder
                .children_by_field_name(field, &mut binder.walk())
                .collect(),
        });
        let names = |pattern: Node<'a>| {
            self.walk(pattern, |node| {
                !self.is(node, &[Role::Index, Role::Member])
                    && (node == pattern || !is_field(node, &USING_FIELDS))
            })
        };
        let is_name = |node: &Node| {
            (self.is(*node, &[Role::Name])
                || ["field_identifier", "shorthand_property_identifier_pattern"]
                    .contains(&node.kind()))
                && node.parent().is_some_and(|parent| {
                    parent.kind() != "function_declarator"
                        || self.around(parent, &[Role::Block]).is_some()
                })
                && self.of(*node) != "None"
        };
        patterns.flat_map(names).filter(is_name).collect()
    }

    /// The bytes in which what the binder introduces can be used.
    fn reach(self, binder: Node<'a>) -> Range<usize> {
        let limits: &[Role] = match self.grammar.is_indented {
            true => &[Role::Function, Role::Scope],
            false => &[
                Role::Function,
                Role::Scope,
                Role::Block,
                Role::Loop,
                Role::If,
            ],
        };
        let scope = self.around(binder, limits).unwrap_or(self.root);
        let body = binder
            .child_by_field_name("body")
            .map(|body| body.start_byte());
        let start = match self.role(scope) {
            Some(Role::Scope) => scope.start_byte(),
            _ => body.unwrap_or(binder.end_byte()),
        };
        let end = scope
            .child_by_field_name("consequence")
            .unwrap_or(scope)
            .end_byte();
        // A gap just after a closing brace is outside.
        start..end - usize::from(!self.grammar.is_indented).min(end)
    }

    fn declared_type(self, name: Node<'a>) -> Option<String> {
        let mut owners = upwards(name)
            .take(4)
            .take_while(|node| !self.is(*node, &[Role::Block, Role::Function]));
        let owner = owners.find(|node| node.child_by_field_name("type").is_some())?;
        let declared = self.of(owner.child_by_field_name("type")?);
        let is_array = self.text[name.end_byte()..].starts_with('[');
        let declared: String = declared.replace("std::", "").split_whitespace().collect();
        let integers = [
            "int",
            "long",
            "longlong",
            "short",
            "size_t",
            "unsigned",
            "unsignedint",
            "Integer",
            "Long",
        ];
        match declared.as_str() {
            _ if self.grammar.is_indented || self.grammar.has_tail_values => None,
            "auto" | "var" => None,
            _ if is_array => Some(declared + "[]"),
            integer if integers.contains(&integer) => Some("int".to_owned()),
            _ => Some(declared),
        }
    }

    fn classify_by_declaration(self, variable: &mut Variable<'a>) {
        let value = variable.value().filter(|value| {
            !self.is(variable.binder, &[Role::Loop]) && variable.node.parent() == value.parent()
        });
        let is_built = |value| {
            pattern(r"^([\[{]|new |(\w+\.)?(set|deque|list|\w*dict)\(|Array)")
                .is_match(self.of(value))
        };
        let kind = variable.kind.as_deref().unwrap_or_default();
        variable.class = match value {
            Some(value) if self.is(value, &[Role::Function]) => Class::Function,
            Some(value) if self.is(value, &[Role::Truth]) => Class::Flag,
            Some(value) if is_built(value) => Class::Collection,
            _ if kind.contains(['<', '[']) => Class::Collection,
            _ if kind.starts_with("bool") => Class::Flag,
            _ => Class::Scalar,
        };
        // A function's own calls give its parameters new values.
        let function = self.around(variable.binder, &[Role::Function]);
        let name = function.and_then(|node| self.name_of_function(node));
        variable.changes |= variable.is_parameter
            && name.is_none_or(|name| self.text.matches(&format!("{name}(")).count() > 1);
    }

    fn classify_by_use(self, variable: &mut Variable<'a>, name: Node<'a>) {
        variable.changes |= self.is_target(name);
        let Some(parent) = name.parent() else { return };
        let is_searched = self.is(parent, &[Role::Binary])
            && self.operator(parent).ends_with("in")
            && parent.end_byte() == name.end_byte();
        let is_measured = self.text[..name.start_byte()].ends_with("len(");
        let is_walked = self.is(parent, &[Role::Loop]) && is_field(name, &["right", "value"]);
        if is_field(name, &["function"]) {
            variable.class = Class::Function;
        } else if variable.kind.as_deref() != Some("int")
            && (self.is_object(name) || is_searched || is_measured || is_walked)
        {
            variable.class = Class::Collection;
            variable.is_indexed |= self.is(parent, &[Role::Index]);
        }
    }
}
