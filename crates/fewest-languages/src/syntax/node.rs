//! A node that knows its own text and role, and the ways from it to the others.

use std::{fmt, iter, ops::Range};

use super::{Role, Syntax, encloses};
use crate::edit::Splice;

/// It displays as its text.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub syntax: &'a Syntax,
    /// The parser's own.
    pub raw: tree_sitter::Node<'a>,
}

impl Syntax {
    pub fn root(&self) -> Node<'_> {
        let raw = self.tree.root_node();
        Node { syntax: self, raw }
    }

    /// The smallest node that has these bytes.
    pub fn node_at(&self, Range { start, end }: Range<usize>) -> Option<Node<'_>> {
        let root = self.root();
        Some(root.other(root.raw.named_descendant_for_byte_range(start, end)?))
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl<'a> Node<'a> {
    fn other(self, raw: tree_sitter::Node<'a>) -> Self {
        let raw = self.inside_wrapper(raw).unwrap_or(raw);
        Self { raw, ..self }
    }

    fn inside_wrapper(self, raw: tree_sitter::Node<'a>) -> Option<tree_sitter::Node<'a>> {
        let mut wrappers = self.syntax.grammar.wrappers.iter();
        let is_wrapper = wrappers.any(|&kind| kind == raw.kind()) && raw.child_count() == 1;
        is_wrapper.then(|| raw.child(0))?
    }

    pub fn kind(self) -> &'a str {
        self.raw.kind()
    }

    pub fn start(self) -> usize {
        self.raw.start_byte()
    }

    pub fn end(self) -> usize {
        self.raw.end_byte()
    }

    pub fn range(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    pub fn replaced_by(self, text: impl ToString) -> Splice {
        Splice::of(self.range(), text.to_string())
    }

    pub fn role(self) -> Option<Role> {
        (self.syntax.grammar.role)(self.kind()).filter(|_| self.raw.is_named())
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == Some(role)
    }

    pub fn is_any(self, roles: &[Role]) -> bool {
        self.role().is_some_and(|role| roles.contains(&role))
    }

    pub(super) fn is_comment(self) -> bool {
        self.kind().ends_with("comment")
    }

    /// Whether the parser could not follow some of it.
    pub fn has_error(self) -> bool {
        self.raw.has_error()
    }

    pub fn encloses(self, inner: Node) -> bool {
        encloses(&self.range(), &inner.range())
    }

    pub fn parent(self) -> Option<Self> {
        let mut raw = self.raw.parent()?;
        if self.inside_wrapper(raw).is_some() {
            raw = raw.parent()?;
        }
        Some(Self { raw, ..self })
    }

    /// Whether the node's parent has one of these roles.
    pub fn is_under(self, roles: &[Role]) -> bool {
        self.parent().is_some_and(|parent| parent.is_any(roles))
    }

    /// The node, then its parent, and so on.
    pub fn upwards(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| node.parent())
    }

    /// The nearest node with one of these roles, from this one upwards.
    pub fn around(self, roles: &[Role]) -> Option<Self> {
        self.upwards().find(|outer| outer.is_any(roles))
    }

    /// The function that the node is, or is in.
    pub fn function(self) -> Option<Self> {
        self.around(&[Role::Function])
    }

    pub fn previous(self) -> Option<Self> {
        Some(self.other(self.raw.prev_named_sibling()?))
    }

    /// The nodes before it under its parent, from the nearest, less comments.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        iter::successors(self.previous(), |it| it.previous()).filter(|it| !it.is_comment())
    }

    pub fn next(self) -> Option<Self> {
        Some(self.other(self.raw.next_named_sibling()?))
    }

    /// With the tokens and comments among them.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.children(&mut cursor);
        children.map(|child| self.other(child)).collect()
    }

    /// The named children, less comments.
    pub fn parts(self) -> Vec<Self> {
        let mut children = self.children();
        children.retain(|child| child.raw.is_named() && !child.is_comment());
        children
    }

    pub fn field(self, name: &str) -> Option<Self> {
        Some(self.other(self.raw.child_by_field_name(name)?))
    }

    /// The child in the first of these fields that the node has.
    pub fn first_field(self, names: &[&str]) -> Option<Self> {
        names.iter().find_map(|name| self.field(name))
    }

    /// Each child in a field that may have several.
    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.children_by_field_name(name, &mut cursor);
        children.map(|child| self.other(child)).collect()
    }

    /// Whether the node is one of these fields of its parent.
    pub fn is_field(self, names: &[&str]) -> bool {
        self.parent()
            .is_some_and(|parent| names.iter().any(|name| parent.fields(name).contains(&self)))
    }

    /// The node and all below it in the order of the text, less any that `enter` refuses and what
    /// is below those.
    pub fn walk(self, enter: impl Fn(Self) -> bool) -> Vec<Self> {
        let (mut found, mut cursor) = (Vec::new(), self.raw.walk());
        loop {
            let node = self.other(cursor.node());
            let is_entered = node.raw.is_named() && enter(node);
            found.extend((is_entered && node.raw == cursor.node()).then_some(node));
            if is_entered && cursor.goto_first_child() {
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return found;
                }
            }
        }
    }

    pub fn below(self) -> Vec<Self> {
        self.walk(|inner| !inner.is(Role::Ignored))
    }

    pub fn holds(self, role: Role) -> bool {
        self.below().iter().any(|inner| inner.is(role))
    }

    /// In C and C++: the node, its declarator, and each that is inside that, down to the name.
    pub fn declarators(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |outer| outer.field("declarator"))
    }

    /// The name of a function, or of the variable that it is put in.
    pub fn name(self) -> Option<&'a str> {
        let holders = ["name", "declarator", "pattern", "left"];
        let holder = || self.parent()?.first_field(&holders);
        let holder = || holder().filter(|holder| holder.kind().ends_with("identifier"));
        let name = self.field("name").or_else(holder);
        name.or(self.declarators().skip(1).last()).map(Self::text)
    }
}
