//! Statements, and the gaps between them where another could go.

use super::{Node, Role, Syntax, is_field, upwards};
use crate::edit::Splice;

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
        let start = self
            .after
            .map_or(self.body.start_byte() + 1, |next| next.start_byte());
        self.before.map_or(start, |before| before.end_byte())
    }
}

impl<'a> Syntax<'a> {
    /// The statements of a block, or of a body that is one statement.
    pub fn statements(self, body: Node<'a>) -> Vec<Node<'a>> {
        if self.is(body, &[Role::Block]) {
            self.parts(body)
        } else {
            vec![body]
        }
    }

    /// Whether the node is the whole body of an `if`, an `else` or a loop, with no braces.
    pub fn is_bare_body(self, node: Node<'a>) -> bool {
        let is_body = node.parent().is_some_and(|parent| {
            parent.kind() == "else_clause"
                || self.is(parent, &[Role::If, Role::Loop])
                    && is_field(node, &["body", "consequence", "alternative"])
        });
        is_body
            && self.of(node).ends_with([';', '}'])
                | self.is(node, &[Role::Statement, Role::Return, Role::Jump])
            && !self.is(node, &[Role::Block])
            && node.kind() != "else_clause"
            && !self.grammar.is_indented
            && !self.grammar.has_tail_values
    }

    pub fn is_statement(self, node: Node<'a>) -> bool {
        self.is_under(node, &[Role::Block]) || self.is_bare_body(node)
    }

    /// The expression that a statement consists of, or else the statement.
    pub fn core(self, statement: Node<'a>) -> Node<'a> {
        match self.parts(statement)[..] {
            [inner] if self.is(statement, &[Role::Statement]) => inner,
            _ => statement,
        }
    }

    /// Whether nothing after the statement would run.
    pub fn leaves(self, statement: Node<'a>) -> bool {
        self.is(self.core(statement), &[Role::Return, Role::Jump])
    }

    /// Whether the statement is an assignment, a call or an update that is there for its effect.
    pub fn is_step(self, statement: Node<'a>) -> bool {
        let roles = [Role::Assignment, Role::Call, Role::Update];
        self.is(self.core(statement), &roles) && !self.is_tail(statement)
    }

    /// Whether the statement gives its block's value, as the last one can in Rust.
    pub fn is_tail(self, statement: Node<'a>) -> bool {
        let Some(block) = statement.parent() else {
            return false;
        };
        self.grammar.has_tail_values
            && self.is(block, &[Role::Block])
            && self.parts(block).last() == Some(&statement)
            && !self.of(statement).ends_with(';')
            && (!self.of(statement).ends_with('}') || self.has_value(block))
    }

    fn has_value(self, block: Node<'a>) -> bool {
        let decides = |node: &Node<'a>| {
            self.is(
                *node,
                &[
                    Role::Function,
                    Role::Loop,
                    Role::Declaration,
                    Role::Assignment,
                ],
            ) || self.is_statement(*node)
        };
        upwards(block)
            .skip(1)
            .find(decides)
            .is_some_and(|node| match self.role(node) {
                Some(Role::Function) => node.child_by_field_name("return_type").is_some(),
                Some(Role::Loop) => false,
                Some(Role::Declaration | Role::Assignment) => true,
                _ => self.is_tail(node),
            })
    }

    /// The value of a `return`, or a function's last expression where that is its value.
    pub fn returned(self, statement: Node<'a>) -> Option<Node<'a>> {
        let core = self.core(statement);
        if self.is(core, &[Role::Return]) {
            return self.parts(core).first().copied();
        }
        let is_a_value = self.is_tail(statement) && !self.of(statement).ends_with('}');
        (is_a_value && !self.is(core, &[Role::Assignment, Role::Jump])).then_some(core)
    }

    pub fn gaps(self, body: Node<'a>) -> Vec<Gap<'a>> {
        let statements = self.statements(body);
        let gap = |index: usize| Gap {
            body,
            before: index.checked_sub(1).map(|at| statements[at]),
            after: statements.get(index).copied(),
        };
        let is_reached = |gap: &Gap<'a>| {
            gap.before
                .is_none_or(|before| !self.leaves(before) && !self.is_tail(before))
        };
        (0..=statements.len())
            .map(gap)
            .take_while(is_reached)
            .collect()
    }

    /// Whether a `break` or a `continue` could stand here.
    pub fn is_in_loop(self, node: Node<'a>) -> bool {
        let outer = node
            .parent()
            .and_then(|parent| self.around(parent, &[Role::Loop, Role::Function]));
        outer.is_some_and(|node| self.is(node, &[Role::Loop]))
    }

    /// A statement's text, with its later lines indented as if it began at the margin.
    pub fn lifted(self, statement: Node<'a>) -> String {
        let indent = format!("\n{}", self.indent(statement.start_byte()));
        self.of(statement).replace(&indent, "\n")
    }

    /// Text that begins at the margin, for the line that has this byte.
    pub fn lowered(self, text: &str, at: usize) -> String {
        let is_indent = |indent: &&str| !indent.is_empty();
        let lines = self.text.lines();
        let indents = lines.map(|line| &line[..line.len() - line.trim_start().len()]);
        let step = indents
            .filter(is_indent)
            .find(|indent| indent.len() > 1 || *indent == "\t");
        text.replace("\n\t", &format!("\n{}", step.unwrap_or("    ")))
            .replace('\n', &format!("\n{}", self.indent(at)))
    }

    /// Puts a statement into a gap, laid out as its neighbours are.
    pub fn insertion(self, gap: Gap<'a>, statement: &str) -> Splice {
        if !self.is(gap.body, &[Role::Block]) {
            return self.braced(gap, statement);
        }
        let Some(neighbour) = gap.before.or(gap.after) else {
            return Splice::at(gap.at(), format!(" {statement} "));
        };
        let start = neighbour.start_byte();
        let (text, indent) = (self.lowered(statement, start), self.indent(start));
        let starts_its_line = self.text[..start].ends_with(&format!("\n{indent}"));
        let parting = match (starts_its_line, self.grammar.is_indented) {
            (true, _) => format!("\n{indent}"),
            (false, true) => "; ".to_owned(),
            (false, false) => " ".to_owned(),
        };
        let Some(before) = gap.before else {
            return Splice::at(start, text + &parting);
        };
        // A comment at the end of the line stays with the statement that it is about.
        let rest = self.text[before.end_byte()..]
            .lines()
            .next()
            .unwrap_or_default();
        let is_comment = starts_its_line
            && ["//", "#"]
                .iter()
                .any(|mark| rest.trim_start().starts_with(mark));
        let at = before.end_byte() + if is_comment { rest.len() } else { 0 };
        // JavaScript lets a line end a statement.
        let is_unended =
            !starts_its_line && !self.grammar.is_indented && !self.of(before).ends_with([';', '}']);
        Splice::at(
            at,
            format!("{}{parting}{text}", if is_unended { ";" } else { "" }),
        )
    }

    fn braced(self, gap: Gap<'a>, statement: &str) -> Splice {
        let own = self.of(gap.body);
        let own = if own.ends_with([';', '}']) {
            own.to_owned()
        } else {
            format!("{own};")
        };
        let [first, second] = if gap.before.is_some() {
            [&own, statement]
        } else {
            [statement, &own]
        };
        Splice::of(gap.body, format!("{{ {first} {second} }}"))
    }

    /// Takes a statement out, and leaves its block whole.
    pub fn removal(self, statement: Node<'a>) -> Splice {
        let is_alone = statement
            .parent()
            .is_some_and(|parent| self.parts(parent).len() == 1);
        let filler = match self.grammar.is_indented {
            true if is_alone => "pass",
            false if self.is_bare_body(statement) => "{}",
            _ => "",
        };
        Splice::of(statement, filler)
    }
}
