//! Statements, and the gaps between them where another could go.

use super::{Node, Role, Syntax};
use crate::edit::Splice;

impl<'a> Node<'a> {
    /// The statements of a block, or of a body that is one statement.
    pub fn statements(self) -> Vec<Self> {
        match self.role() {
            Some(Role::Block) => self.parts(),
            _ => vec![self],
        }
    }

    /// Whether the node is the whole body of an `if`, an `else` or a loop, with no braces.
    pub fn is_bare_body(self) -> bool {
        let is_body = self.parent().is_some_and(|parent| {
            parent.kind() == "else_clause"
                || parent.is_any(&[Role::If, Role::Loop])
                    && self.is_field(&["body", "consequence", "alternative"])
        });
        is_body
            && self.text().ends_with([';', '}'])
                | self.is_any(&[Role::Statement, Role::Return, Role::Jump])
            && !self.is(Role::Block)
            && self.kind() != "else_clause"
            && !self.syntax.grammar.is_indented
            && !self.syntax.grammar.has_tail_values
    }

    pub fn is_statement(self) -> bool {
        self.is_under(&[Role::Block]) || self.is_bare_body()
    }

    /// The expression that a statement consists of, or else the statement.
    pub fn core(self) -> Self {
        match self.parts()[..] {
            [inner] if self.is(Role::Statement) => inner,
            _ => self,
        }
    }

    /// Whether the statement gives a name to a type, a function or the like, and runs nothing.
    pub fn only_declares(self) -> bool {
        let ends = ["_declaration", "_definition", "_item", "_specifier"];
        !self.is(Role::Declaration) && ends.iter().any(|end| self.kind().ends_with(end))
            || self.is(Role::Function) && !self.is_tail()
    }

    /// Whether nothing after the statement would run.
    pub fn leaves(self) -> bool {
        self.core().is_any(&[Role::Return, Role::Jump])
    }

    /// Whether the statement is an assignment, a call or an update that is there for its effect.
    pub fn is_step(self) -> bool {
        let roles = [Role::Assignment, Role::Call, Role::Update];
        self.core().is_any(&roles) && !self.is_tail()
    }

    /// Whether the statement gives its block's value, as the last one can in Rust.
    pub fn is_tail(self) -> bool {
        let is_tail_of = |block: Self| {
            block.is(Role::Block)
                && block.parts().last() == Some(&self)
                && !self.text().ends_with(';')
                && (!self.text().ends_with('}') || block.has_value())
        };
        self.syntax.grammar.has_tail_values && self.parent().is_some_and(is_tail_of)
    }

    /// Whether the block's value is used.
    fn has_value(self) -> bool {
        let decision = |outer: Self| match outer.role() {
            Some(Role::Function) => Some(outer.field("return_type").is_some()),
            Some(Role::Loop) => Some(false),
            Some(Role::Declaration | Role::Assignment) => Some(true),
            _ => outer.is_statement().then(|| outer.is_tail()),
        };
        self.upwards().skip(1).find_map(decision) == Some(true)
    }

    /// The value of a `return`, or a function's last expression where that is its value.
    pub fn returned(self) -> Option<Self> {
        let core = self.core();
        if core.is(Role::Return) {
            return core.parts().first().copied();
        }
        let is_a_value = self.is_tail() && !self.text().ends_with('}');
        (is_a_value && !core.is_any(&[Role::Assignment, Role::Jump])).then_some(core)
    }

    /// Those of a body that can be reached.
    pub fn gaps(self) -> impl Iterator<Item = Gap<'a>> {
        let statements = self.statements();
        let gaps = (0..=statements.len()).map(move |index| Gap {
            body: self,
            before: index.checked_sub(1).map(|at| statements[at]),
            after: statements.get(index).copied(),
        });
        let ends = |statement: Self| statement.leaves() || statement.is_tail();
        gaps.take_while(move |gap| !gap.before.is_some_and(ends))
    }

    /// Whether a `break` or a `continue` could stand here.
    pub fn is_in_loop(self) -> bool {
        let owner = |parent: Self| parent.around(&[Role::Loop, Role::Function])?.role();
        self.parent().and_then(owner) == Some(Role::Loop)
    }

    /// A statement's text, with its later lines indented as if it began at the margin.
    pub fn lifted(self) -> String {
        let indent = format!("\n{}", self.syntax.indent(self.start()));
        self.text().replace(&indent, "\n")
    }

    /// Takes a statement out, and leaves its block whole.
    pub fn removal(self) -> Splice {
        let is_alone = self.parent().is_some_and(|block| block.parts().len() == 1);
        self.replaced_by(match self.syntax.grammar.is_indented {
            true if is_alone => "pass",
            false if self.is_bare_body() => "{}",
            _ => "",
        })
    }
}

impl Syntax {
    /// Text that begins at the margin, for the line that has this byte.
    pub fn lowered(&self, text: &str, at: usize) -> String {
        let lines = self.text.lines();
        let mut indents = lines.map(|line| &line[..line.len() - line.trim_start().len()]);
        let step = indents.find(|indent| indent.len() > 1 || *indent == "\t");
        text.replace("\n\t", &format!("\n{}", step.unwrap_or("    ")))
            .replace('\n', &format!("\n{}", self.indent(at)))
    }
}

/// A place for a statement.
#[derive(Clone, Copy)]
pub struct Gap<'a> {
    /// A block, or the lone statement of a body that has no braces.
    pub body: Node<'a>,
    pub before: Option<Node<'a>>,
    pub after: Option<Node<'a>>,
}

impl Gap<'_> {
    pub fn at(self) -> usize {
        let start = self.after.map_or(self.body.start() + 1, Node::start);
        self.before.map_or(start, Node::end)
    }

    pub fn is_beside(self, statement: Node) -> bool {
        [self.before, self.after].contains(&Some(statement))
    }

    /// Puts a statement here, laid out as its neighbours are.
    pub fn insertion(self, statement: &str) -> Splice {
        let Self { body, before, .. } = self;
        let ending = |node: Node| {
            if node.text().ends_with([';', '}']) {
                ""
            } else {
                ";"
            }
        };
        if !body.is(Role::Block) {
            return body.replaced_by(match before {
                Some(_) => format!("{{ {body}{} {statement} }}", ending(body)),
                None => format!("{{ {statement} {body}{} }}", ending(body)),
            });
        }
        let Some(start) = before.or(self.after).map(Node::start) else {
            return Splice::at(self.at(), format!(" {statement} "));
        };
        let syntax = body.syntax;
        let new_line = format!("\n{}", syntax.indent(start));
        let starts_its_line = syntax.text[..start].ends_with(&new_line);
        let parting = match (starts_its_line, syntax.grammar.is_indented) {
            (true, _) => new_line,
            (false, true) => "; ".to_owned(),
            // JavaScript lets a line end a statement.
            (false, false) => format!("{} ", before.map_or("", ending)),
        };
        let text = syntax.lowered(statement, start);
        let Some(end) = before.map(Node::end) else {
            return Splice::at(start, text + &parting);
        };
        // A comment at the end of the line stays with the statement that it is about.
        let rest = syntax.text[end..].lines().next().unwrap_or_default();
        let begins_with = |mark| rest.trim_start().starts_with(mark);
        let is_comment = starts_its_line && (begins_with("//") || begins_with("#"));
        let at = end + if is_comment { rest.len() } else { 0 };
        Splice::at(at, parting + &text)
    }
}
