//! A solution's syntax tree, in terms that hold for every language.

mod calls;
mod expressions;
mod node;
mod statements;
mod variables;

use std::ops::Range;

pub use calls::Call;
pub use expressions::Binding;
pub use node::Node;
pub use statements::Gap;
use tree_sitter::{Parser, Tree};
pub use variables::{Class, Variable};

use super::grammar::{Grammar, Role};

pub struct Syntax {
    pub grammar: &'static Grammar,
    pub text: String,
    tree: Tree,
}

impl Syntax {
    pub fn parse(grammar: &'static Grammar, text: &str) -> Self {
        // It costs little to make, and in a browser it cannot be shared.
        let mut parser = Parser::new();
        parser
            .set_language(&(grammar.parser)())
            .expect("the grammars are built with this tree-sitter");
        let tree = match grammar.disguise {
            Some((plain, disguised)) => parser.parse(text.replace(plain, disguised), None),
            None => parser.parse(text, None),
        };
        Self {
            grammar,
            text: text.to_owned(),
            tree: tree.expect("the parser has a language and no time limit"),
        }
    }

    /// The spaces at the start of the line that has this byte.
    pub fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.text[..at].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The text with spaces in place of its comments.
    pub fn without_comments(&self) -> String {
        let mut text = self.text.clone();
        for node in self.root().walk(|_| true) {
            if node.is_comment() {
                blank(&mut text, node.range());
            }
        }
        text
    }

    /// The first node at the top level that only tries the solution out, and the like after it.
    pub fn drivers(&self, entries: &[String]) -> Vec<Node<'_>> {
        let is_entry = |callee: &str| entries.iter().any(|entry| callee.ends_with(entry));
        let calls_an_entry =
            |node: &Node| node.is(Role::Call) && node.text().split('(').any(is_entry);
        let top_level = self.root().parts().into_iter();
        top_level
            .filter(|node| !node.holds(Role::Function))
            .skip_while(|node| !node.below().iter().any(calls_an_entry))
            .collect()
    }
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
