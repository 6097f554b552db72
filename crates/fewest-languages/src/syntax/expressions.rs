//! Operators, conditions, and where parentheses are needed.

use super::{Node, Role, Syntax, is_field};

/// How tightly an expression holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// Also the operators on bits, whose place differs between languages.
    Loose,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Prefix,
    Atom,
}

impl Binding {
    pub fn of(operator: &str) -> Self {
        match operator {
            "or" | "||" => Self::Or,
            "and" | "&&" => Self::And,
            "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==" | "in" | "not in" | "is"
            | "is not" => Self::Comparison,
            "+" | "-" => Self::Sum,
            "*" | "/" | "//" | "%" => Self::Product,
            _ => Self::Loose,
        }
    }
}

impl<'a> Syntax<'a> {
    /// The operator tokens of a binary expression, an assignment or the like. Python can chain them.
    pub fn operators(self, node: Node<'a>) -> Vec<Node<'a>> {
        let mut cursor = node.walk();
        node.children(&mut cursor)
            .filter(|child| !child.is_named())
            .collect()
    }

    pub fn operator(self, node: Node<'a>) -> &'a str {
        self.operators(node)
            .first()
            .map_or("", |token| self.of(*token))
    }

    /// The two sides of a binary expression or an assignment.
    pub fn sides(self, node: Node<'a>) -> Option<[Node<'a>; 2]> {
        let has_sides = self.is(node, &[Role::Binary, Role::Assignment]);
        self.parts(node).try_into().ok().filter(|_| has_sides)
    }

    pub fn binding(self, node: Node<'a>) -> Binding {
        match self.role(node) {
            Some(Role::Binary) => Binding::of(self.operator(node)),
            Some(Role::Unary) if self.operator(node) == "not" => Binding::Not,
            Some(Role::Unary | Role::Cast | Role::Update) => Binding::Prefix,
            Some(Role::Assignment | Role::Conditional | Role::Function | Role::If) => {
                Binding::Loose
            }
            _ => Binding::Atom,
        }
    }

    /// The node's text, as an operand that has to hold together this tightly.
    pub fn operand(self, node: Node<'a>, needed: Binding) -> String {
        enclosed(self.of(node), self.binding(node) < needed)
    }

    /// New text for the node's place.
    pub fn fitted(self, node: Node<'a>, text: &str, binding: Binding) -> String {
        let Some(parent) = node.parent() else {
            return text.to_owned();
        };
        let is_first = parent.start_byte() == node.start_byte();
        let is_too_loose = match (self.role(parent), self.binding(parent)) {
            (Some(Role::Binary), Binding::Loose) => binding < Binding::Prefix,
            (Some(Role::Binary), outer @ (Binding::Or | Binding::And)) => binding < outer,
            (Some(Role::Binary), outer) => binding < outer || binding == outer && !is_first,
            (Some(Role::Unary | Role::Cast), outer) => binding < outer,
            (Some(Role::Member | Role::Index | Role::Call), _) => {
                is_first && binding < Binding::Atom
            }
            _ => false,
        };
        enclosed(text, is_too_loose)
    }

    pub fn unwrapped(self, node: Node<'a>) -> Node<'a> {
        match self.parts(node)[..] {
            [inner] if self.is(node, &[Role::Parentheses]) => self.unwrapped(inner),
            _ => node,
        }
    }

    /// The node with any parentheses that are round it.
    pub fn wrapped(self, node: Node<'a>) -> Node<'a> {
        match node.parent() {
            Some(parent) if self.is(parent, &[Role::Parentheses]) => self.wrapped(parent),
            _ => node,
        }
    }

    /// What an `if`, a loop or a conditional expression tests, if that is a plain truth value.
    pub fn condition(self, node: Node<'a>) -> Option<Node<'a>> {
        let condition = self.unwrapped(node.child_by_field_name("condition")?);
        let is_plain = !condition.kind().starts_with("let_")
            && !self.is(condition, &[Role::Truth, Role::Parentheses])
            && self.of(condition) != ";";
        is_plain.then_some(condition)
    }

    pub fn is_logic(self, node: Node<'a>) -> bool {
        matches!(self.binding(node), Binding::Or | Binding::And) || self.is_negation(node)
    }

    pub fn is_negation(self, node: Node<'a>) -> bool {
        self.is(node, &[Role::Unary]) && ["!", "not"].contains(&self.operator(node))
    }

    /// Whether only the node's truth is asked for.
    pub fn is_tested(self, node: Node<'a>) -> bool {
        let node = self.wrapped(node);
        let is_a_test = is_field(node, &["condition"])
            || node.parent().is_some_and(|parent| self.is_logic(parent));
        is_a_test && !node.kind().starts_with("let_")
    }

    pub fn is_term(self, node: Node<'a>) -> bool {
        node.parent().map(|parent| self.binding(parent)) == Some(Binding::Sum)
    }

    /// Whether the node is what is indexed, called, or asked for a member.
    pub fn is_object(self, node: Node<'a>) -> bool {
        node.parent().is_some_and(|parent| {
            self.is(parent, &[Role::Index, Role::Member, Role::Call])
                && parent.start_byte() == node.start_byte()
        })
    }

    /// Whether the node is assigned to, or stepped by `++` or `--`.
    pub fn is_target(self, node: Node<'a>) -> bool {
        node.parent().is_some_and(|parent| match self.role(parent) {
            Some(Role::Assignment) => parent.start_byte() == node.start_byte(),
            Some(Role::Update) => true,
            Some(Role::Commas) => self.is_target(parent),
            _ => false,
        })
    }

    /// The two parts of `object[index]`.
    pub fn indexing(self, node: Node<'a>) -> Option<[Node<'a>; 2]> {
        let [object, index] = self.parts(node).try_into().ok()?;
        let index = match self.parts(index)[..] {
            [inner] if self.of(index).starts_with('[') => inner,
            _ => index,
        };
        self.is(node, &[Role::Index]).then_some([object, index])
    }

    /// The value of an integer literal, with or without a minus sign.
    pub fn integer(self, node: Node<'a>) -> Option<i64> {
        let text = self.of(node).replace(['_', '\''], "");
        let float = || {
            text.parse::<f64>()
                .ok()
                .filter(|float| float.fract() == 0.0 && text.contains('e'))
        };
        let value = text.parse().ok().or_else(|| Some(float()? as i64));
        value.filter(|_| self.is(node, &[Role::Number, Role::Unary]))
    }
}

fn enclosed(text: &str, is_needed: bool) -> String {
    if is_needed {
        format!("({text})")
    } else {
        text.to_owned()
    }
}
