//! A solution's syntax tree, in terms that hold for every language.

mod expressions;
mod statements;
mod variables;

use std::{collections::HashMap, iter, ops::Range};

pub use expressions::Binding;
pub use statements::Gap;
pub use tree_sitter::Node;
use tree_sitter::{Parser, Tree};
pub use variables::{Class, Variable};

use super::grammar::{Grammar, Role};

/// Parses one language, as often as is needed.
pub struct Reader {
    grammar: &'static Grammar,
    roles: HashMap<&'static str, Role>,
}

impl Reader {
    pub fn new(grammar: &'static Grammar) -> Self {
        let kinds = |&(role, kinds): &(Role, &'static str)| {
            kinds.split_whitespace().zip(iter::repeat(role))
        };
        Self {
            grammar,
            roles: grammar.roles.iter().flat_map(kinds).collect(),
        }
    }

    pub fn parse(&self, text: &str) -> Tree {
        // It costs little to make, and in a browser it cannot be shared.
        let mut parser = Parser::new();
        parser
            .set_language(&(self.grammar.parser)())
            .expect("the grammars are built with this tree-sitter");
        let tree = match self.grammar.disguise {
            Some((plain, disguised)) => parser.parse(text.replace(plain, disguised), None),
            None => parser.parse(text, None),
        };
        tree.expect("the parser has a language and no time limit")
    }

    pub fn view<'a>(&'a self, tree: &'a Tree, text: &'a str) -> Syntax<'a> {
        Syntax {
            grammar: self.grammar,
            text,
            root: tree.root_node(),
            roles: &self.roles,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    pub grammar: &'static Grammar,
    pub text: &'a str,
    pub root: Node<'a>,
    roles: &'a HashMap<&'static str, Role>,
}

impl<'a> Syntax<'a> {
    pub fn role(self, node: Node) -> Option<Role> {
        self.roles
            .get(node.kind())
            .copied()
            .filter(|_| node.is_named())
    }

    pub fn is(self, node: Node, roles: &[Role]) -> bool {
        self.role(node).is_some_and(|role| roles.contains(&role))
    }

    /// Whether the node's parent has one of these roles.
    pub fn is_under(self, node: Node, roles: &[Role]) -> bool {
        node.parent().is_some_and(|parent| self.is(parent, roles))
    }

    pub fn of(self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The named children, less comments.
    pub fn parts(self, node: Node<'a>) -> Vec<Node<'a>> {
        let mut cursor = node.walk();
        let children = node.named_children(&mut cursor);
        children.filter(|child| !is_comment(*child)).collect()
    }

    /// The node and all below it in the order of the text, less any that `enter` refuses and what
    /// is below those.
    pub fn walk(self, node: Node<'a>, enter: impl Fn(Node<'a>) -> bool) -> Vec<Node<'a>> {
        let (mut found, mut cursor) = (Vec::new(), node.walk());
        loop {
            let is_entered = cursor.node().is_named() && enter(cursor.node());
            found.extend(is_entered.then(|| cursor.node()));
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

    pub fn below(self, node: Node<'a>) -> Vec<Node<'a>> {
        self.walk(node, |inner| !self.is(inner, &[Role::Ignored]))
    }

    pub fn holds(self, node: Node<'a>, role: Role) -> bool {
        self.below(node).iter().any(|&node| self.is(node, &[role]))
    }

    /// The nearest node with one of these roles, from this one upwards.
    pub fn around(self, node: Node<'a>, roles: &[Role]) -> Option<Node<'a>> {
        upwards(node).find(|outer| self.is(*outer, roles))
    }

    /// The spaces at the start of the line that has this byte.
    pub fn indent(self, at: usize) -> &'a str {
        let line = &self.text[self.text[..at].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The text with spaces in place of its comments.
    pub fn without_comments(self) -> String {
        let mut text = self.text.to_owned();
        for node in self.walk(self.root, |_| true) {
            if is_comment(node) {
                blank(&mut text, node.byte_range());
            }
        }
        text
    }

    /// The first node at the top level that only tries the solution out, and the like after it.
    pub fn drivers(self, entries: &[String]) -> Vec<Node<'a>> {
        let calls_an_entry = |node: &Node<'a>| {
            let names = |call: Node| {
                self.of(call)
                    .split('(')
                    .any(|callee| entries.iter().any(|entry| callee.ends_with(entry)))
            };
            let mut nodes = self.below(*node).into_iter();
            nodes.any(|inner| self.is(inner, &[Role::Call]) && names(inner))
        };
        let top_level = self.parts(self.root).into_iter();
        top_level
            .filter(|node| !self.holds(*node, Role::Function))
            .skip_while(|node| !calls_an_entry(node))
            .collect()
    }

    /// The name of a function, or of the variable that it is put in.
    pub fn name_of_function(self, function: Node<'a>) -> Option<&'a str> {
        let declarators = iter::successors(function.child_by_field_name("declarator"), |node| {
            node.child_by_field_name("declarator")
        });
        let named = function
            .child_by_field_name("name")
            .or_else(|| function.parent()?.child_by_field_name("name"))
            .or(declarators.last());
        named.map(|node| self.of(node))
    }
}

/// The node, then its parent, and so on.
pub fn upwards(node: Node) -> impl Iterator<Item = Node> {
    iter::successors(Some(node), Node::parent)
}

/// Whether the node is one of these fields of its parent.
pub fn is_field(node: Node, fields: &[&str]) -> bool {
    let is_in = |parent: Node, field| {
        let mut cursor = parent.walk();
        let mut children = parent.children_by_field_name(field, &mut cursor);
        children.any(|child| child == node)
    };
    node.parent()
        .is_some_and(|parent| fields.iter().any(|field| is_in(parent, field)))
}

/// The child in the first of these fields that the node has.
pub fn first_field<'a>(node: Node<'a>, fields: &[&str]) -> Option<Node<'a>> {
    fields
        .iter()
        .find_map(|name| node.child_by_field_name(name))
}

pub fn encloses(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Turns all but the line breaks into spaces, byte for byte.
pub fn blank(text: &mut String, range: Range<usize>) {
    let space = |byte| if byte == b'\n' { '\n' } else { ' ' };
    let spaces: String = text[range.clone()].bytes().map(space).collect();
    text.replace_range(range, &spaces);
}

fn is_comment(node: Node) -> bool {
    node.kind().ends_with("comment")
}
