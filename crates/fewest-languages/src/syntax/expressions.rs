//! Operators, conditions, and where parentheses are needed.

use super::{Node, Role};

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

impl<'a> Node<'a> {
    /// The operator tokens of a binary expression, an assignment or the like. Python can chain them.
    pub fn operators(self) -> impl Iterator<Item = Self> {
        let children = self.children().into_iter();
        children.filter(|child| !child.raw.is_named())
    }

    pub fn operator(self) -> &'a str {
        self.operators().next().map_or("", Self::text)
    }

    /// The two sides of a binary expression or an assignment.
    pub fn sides(self) -> Option<[Self; 2]> {
        let has_sides = self.is_any(&[Role::Binary, Role::Assignment]);
        self.parts().try_into().ok().filter(|_| has_sides)
    }

    pub fn binding(self) -> Binding {
        match self.role() {
            Some(Role::Binary) => Binding::of(self.operator()),
            Some(Role::Unary) if self.operator() == "not" => Binding::Not,
            Some(Role::Unary | Role::Cast | Role::Update) => Binding::Prefix,
            Some(Role::Assignment | Role::Conditional | Role::Function | Role::If) => {
                Binding::Loose
            }
            _ => Binding::Atom,
        }
    }

    /// The node's text, as an operand that has to hold together this tightly.
    pub fn operand(self, needed: Binding) -> String {
        enclosed(self.text(), self.binding() < needed)
    }

    /// New text for the node's place.
    pub fn fitted(self, text: &str, binding: Binding) -> String {
        let is_too_loose = self.parent().is_some_and(|parent| {
            let is_first = parent.start() == self.start();
            match (parent.role(), parent.binding()) {
                (Some(Role::Binary), Binding::Loose) => binding < Binding::Prefix,
                (Some(Role::Binary), outer @ (Binding::Or | Binding::And)) => binding < outer,
                (Some(Role::Binary), outer) => binding < outer || binding == outer && !is_first,
                (Some(Role::Unary | Role::Cast), outer) => binding < outer,
                _ => self.is_object() && binding < Binding::Atom,
            }
        });
        enclosed(text, is_too_loose)
    }

    pub fn unwrapped(self) -> Self {
        match self.parts()[..] {
            [inner] if self.is(Role::Parentheses) => inner.unwrapped(),
            _ => self,
        }
    }

    /// The node with any parentheses that are round it.
    pub fn wrapped(self) -> Self {
        match self.parent() {
            Some(parent) if parent.is(Role::Parentheses) => parent.wrapped(),
            _ => self,
        }
    }

    /// What an `if`, a loop or a conditional expression tests, if that is a plain truth value.
    pub fn condition(self) -> Option<Self> {
        let after_for = || match self.parts()[..] {
            [clause, _] if clause.kind().ends_with("_clause") => clause.field("condition"),
            [condition, _] if self.is(Role::Loop) => Some(condition),
            _ => None,
        };
        let after_for = || {
            self.syntax
                .grammar
                .has_unwritten_semicolons()
                .then(after_for)?
        };
        let condition = self.field("condition").or_else(after_for)?.unwrapped();
        let is_plain = !condition.kind().starts_with("let_")
            && !condition.is_any(&[Role::Truth, Role::Parentheses])
            && condition.text() != ";";
        is_plain.then_some(condition)
    }

    pub fn is_logic(self) -> bool {
        matches!(self.binding(), Binding::Or | Binding::And) || self.is_negation()
    }

    /// Whether its form shows that it is true or false.
    pub fn is_a_truth(self) -> bool {
        self.is(Role::Truth) || self.is_logic() || self.binding() == Binding::Comparison
    }

    pub fn is_negation(self) -> bool {
        self.is(Role::Unary) && ["!", "not"].contains(&self.operator())
    }

    /// Whether only the node's truth is asked for.
    pub fn is_tested(self) -> bool {
        let node = self.wrapped();
        let is_a_test = node.is_field(&["condition"]) || node.parent().is_some_and(Self::is_logic);
        is_a_test && !node.kind().starts_with("let_")
    }

    pub fn is_term(self) -> bool {
        self.parent().map(Self::binding) == Some(Binding::Sum)
    }

    /// Whether the node is what is indexed, called, or asked for a member.
    pub fn is_object(self) -> bool {
        self.parent().is_some_and(|parent| {
            parent.is_any(&[Role::Index, Role::Member, Role::Call])
                && parent.start() == self.start()
        })
    }

    /// Whether the node is assigned to, or stepped by `++` or `--`.
    pub fn is_target(self) -> bool {
        self.parent().is_some_and(|parent| match parent.role() {
            Some(Role::Assignment) => parent.start() == self.start(),
            Some(Role::Update) => true,
            Some(Role::Unary) => ["++", "--"].contains(&parent.operator()),
            Some(Role::Commas) => parent.is_target(),
            _ => false,
        })
    }

    /// What a declaration, or one declarator of it, gives its variable.
    pub fn first_value(self) -> Option<Self> {
        let is_unlabelled = self.kind() == "variable_declarator" && self.operator() == "=";
        let unlabelled = || self.parts().pop().filter(|_| is_unlabelled);
        self.first_field(&["value", "right", "default_value"])
            .or_else(unlabelled)
    }

    /// The `index` of `object[index]`.
    pub fn index(self) -> Option<Self> {
        let [_, index] = self.parts().try_into().ok()?;
        match index.parts()[..] {
            [inner] if index.text().starts_with('[') => Some(inner),
            _ => Some(index),
        }
    }

    /// The value of an integer literal, with or without a minus sign.
    pub fn integer(self) -> Option<i64> {
        if !self.is_any(&[Role::Number, Role::Unary]) {
            return None;
        }
        let text = self.text().replace(['_', '\''], "");
        let is_whole = |float: &f64| float.fract() == 0.0 && text.contains('e');
        let in_exponent_form = || Some(text.parse().ok().filter(is_whole)? as i64);
        text.parse().ok().or_else(in_exponent_form)
    }

    /// Whether the node is an integer literal or a truth value.
    pub fn is_literal(self) -> bool {
        self.integer().is_some() || self.is(Role::Truth)
    }
}

fn enclosed(text: &str, is_needed: bool) -> String {
    if is_needed {
        format!("({text})")
    } else {
        text.to_owned()
    }
}
