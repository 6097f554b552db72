//! The code with a step before each statement, which tells the judge of the variables in scope.
//!
//! The story is the one that Python tells: a line is one step however many statements it has, and a
//! loop's line comes before its first pass and after each one.

mod scope;
#[cfg(test)]
mod tests;

use std::{collections::HashSet, ops::Range};

use fewest_exercises::text::pattern;
use serde::Deserialize;
use serde_json::Value;

use super::wraps::{Wrap, wrapped};
use crate::{
    grammar::{Role, fill},
    syntax::{Node, Syntax, Variable},
};
use scope::Scope;

/// How a language says the parts of a step. `$1` is the variable that stands for the call.
pub struct Stepping {
    /// What opens a function's body, and what closes it.
    pub call: [&'static str; 2],
    /// What comes before the variables at site `$2`, and after them.
    pub step: [&'static str; 2],
    /// The statement that shows an expression, given the name in its declaration.
    pub show: fn(Node, &str) -> String,
    /// The field `$1` of the object that a method is called on.
    pub field: &'static str,
    /// What goes before a loop's body, so that a step after it is not refused as unreachable.
    pub pass: &'static str,
    /// Whether it has no value to show, if its declaration gives it none.
    pub starts_unset: fn(&Variable) -> bool,
    /// Any name can be read, and need not be declared.
    pub is_dynamic: bool,
    /// What has to be put into the declaration of a type, and where, for its values to be shown.
    pub describe: fn(Node) -> Option<(usize, String)>,
    /// From what the printer sent to the value.
    pub read: fn(Value) -> Value,
    /// Finds each line that the errors point at, where the search's pattern would not do.
    pub error_line: Option<&'static str>,
}

impl Stepping {
    pub const USUAL: Self = Self {
        call: ["", ""],
        step: ["", ""],
        show: |_, _| String::new(),
        field: "this.$1",
        pass: "",
        starts_unset: |_| true,
        is_dynamic: false,
        describe: |_| None,
        read: |value| value,
        error_line: None,
    };
}

/// What is known of a step before it runs.
#[derive(Clone, Debug, Deserialize)]
pub struct Site {
    pub line: usize,
    pub function: String,
    /// Of the values that it sends.
    pub names: Vec<String>,
}

pub struct Stepped {
    pub code: String,
    pub sites: Vec<Site>,
}

/// Makes the code, less whatever the compiler has refused.
pub struct Stepper<'a> {
    syntax: &'a Syntax,
    words: &'static Stepping,
    scope: Scope<'a>,
    /// Variables, each with the bytes at which it cannot be read, as when it has been moved.
    unreadable: Vec<(usize, Range<usize>)>,
    /// The functions and types that stay as they are, by their first bytes.
    untouched: HashSet<usize>,
}

/// The parts of one version of the code.
#[derive(Default)]
struct Draft {
    wraps: Vec<Wrap>,
    sites: Vec<Site>,
}

impl Draft {
    fn wrap(&mut self, range: Range<usize>, before: String, after: String) {
        self.wraps.push(Wrap {
            range,
            before,
            after,
        });
    }
}

impl<'a> Stepper<'a> {
    pub fn new(syntax: &'a Syntax, words: &'static Stepping) -> Self {
        Self {
            syntax,
            words,
            scope: Scope::new(syntax, words),
            unreadable: Vec::new(),
            untouched: HashSet::new(),
        }
    }

    pub fn stepped(&self) -> Stepped {
        let mut draft = Draft::default();
        for node in self.syntax.root().walk(|_| true) {
            if let Some(function) = node.parent().and_then(owner)
                && self.is_traced(function)
            {
                self.add_steps(&mut draft, function, node);
            }
            if is_function(node) && self.is_traced(node) {
                self.add_call(&mut draft, node);
            } else if let Some((at, text)) = (self.words.describe)(node)
                && !self.untouched.contains(&node.start())
            {
                draft.wrap(at..at, mark(&[node.start()]) + &text, String::new());
            }
        }
        Stepped {
            code: wrapped(&self.syntax.text, draft.wraps.iter()),
            sites: draft.sites,
        }
    }

    /// Leaves out what these errors are about from now on. Returns whether that is anything new.
    pub fn yield_to(&mut self, errors: &str, code: &str) -> bool {
        let switch = self.syntax.grammar.switch.as_ref();
        let Some(error_line) = (self.words.error_line).or(switch.map(|it| it.error_line)) else {
            return false;
        };
        let marked = pattern(r"/\*fewest ([\d ]+)\*/");
        let numbers = |line| {
            let found = marked.captures(line)?;
            Some(Vec::from_iter(found[1].split(' ').flat_map(str::parse)))
        };
        let marks: Vec<Option<Vec<usize>>> = code.lines().map(numbers).collect();
        let (error_line, known) = (pattern(error_line), self.unreadable.len());
        let lines = error_line.captures_iter(errors);
        let lines = lines.filter_map(|found| found[1].parse::<usize>().ok()?.checked_sub(1));
        let lines: Vec<_> = lines.filter(|&line| line < marks.len()).collect();
        for &line in &lines {
            if let Some(&[variable, from, to]) = marks[line].as_deref() {
                self.unreadable.push((variable, from..to + 1));
            }
        }
        let culprit = |&line: &usize| {
            let mut above = marks[..=line].iter().rev().flatten();
            above.find(|mark| mark.len() == 1).map(|mark| mark[0])
        };
        self.unreadable.len() > known
            || (lines.iter().filter_map(culprit)).any(|start| self.untouched.insert(start))
    }

    fn is_traced(&self, function: Node) -> bool {
        let Some(body) = function.field("body") else {
            return false;
        };
        let header = &self.syntax.text[function.start()..body.start()];
        let is_constant = ["constexpr", "consteval", "const fn"];
        // A short function that is handed to another is part of that one's step.
        let stands_alone = function.name().is_some() || function.parent().and_then(owner).is_none();
        (has_braces(body) || has_arrow(body) || self.words.is_dynamic && stands_alone)
            && !is_constant.iter().any(|word| header.contains(word))
            && !self.untouched.contains(&function.start())
    }

    fn add_call(&self, draft: &mut Draft, function: Node<'a>) {
        let Some(body) = function.field("body") else {
            return;
        };
        let [opening, closing] = self.words.call.map(|it| fill(it, &[&call_of(function)]));
        let opening = mark(&[function.start()]) + &opening;
        if has_braces(body) {
            let first = body.parts().into_iter().take_while(|it| has_to_lead(*it));
            let start = first.last().map_or(body.start() + 1, Node::end);
            draft.wrap(start..body.end() - 1, opening, closing);
            return;
        }
        let line = body
            .parts()
            .first()
            .filter(|_| has_arrow(body))
            .unwrap_or(&body)
            .line();
        let opening = format!(
            "{{{opening}{}",
            self.step(draft, function, body, line, None)
        );
        if has_arrow(body) {
            let kind = function.first_field(&["returns", "type"]);
            let gives = kind
                .filter(|it| it.text() != "void")
                .map_or("", |_| "return");
            draft.wrap(body.start()..function.end(), opening + gives, closing + "}");
            draft.wrap(body.start()..body.start() + 2, "/*".into(), "*/ ".into());
        } else {
            draft.wrap(body.range(), opening + "return (", format!(");{closing}}}"));
        }
    }

    fn add_steps(&self, draft: &mut Draft, function: Node<'a>, node: Node<'a>) {
        let looping = node.parent().filter(|it| it.is(Role::Loop));
        if let Some(looping) = looping.filter(|it| it.field("body") == Some(node))
            && (has_braces(node) || !node.has_error())
        {
            let step = self.step(draft, function, node, loop_line(looping), Some(node));
            let before = format!("{{{}", self.words.pass);
            draft.wrap(node.range(), before, format!(";{step}}}"));
        }
        let is_bare = (node.is_bare_body() || is_chained(node)) && !node.has_error();
        if (is_bare || is_listed(node)) && has_a_step(node) {
            let step = self.step(draft, function, node, node.line(), None);
            match is_bare {
                true => draft.wrap(node.range(), format!("{{{step}"), "}".into()),
                false => draft.wrap(node.range(), step, String::new()),
            }
        }
        if let Some(looping) = continued(node)
            && let Some(body) = looping.field("body")
        {
            let step = self.step(draft, function, node, loop_line(looping), Some(body));
            draft.wrap(node.range(), format!("{{{step}"), "}".into());
        }
    }

    /// The step before the node, or with a loop's body the one that ends a pass through that.
    fn step(
        &self,
        draft: &mut Draft,
        function: Node<'a>,
        node: Node<'a>,
        line: usize,
        left: Option<Node>,
    ) -> String {
        let at = match left == Some(node) {
            true => node.end(),
            false => node.start(),
        };
        let mut shown = self.scope.at(function, node);
        shown.retain(|it| {
            let is_barred = |(own, bytes): &(_, Range<_>)| *own == it.index && bytes.contains(&at);
            !left.is_some_and(|body| body.encloses(it.node))
                && !self.unreadable.iter().any(is_barred)
        });
        let operands = [&*call_of(function), &draft.sites.len().to_string()];
        let [mut text, closing] = self.words.step.map(|it| fill(it, &operands));
        let block = node.parent().and_then(|it| it.around(&[Role::Block]));
        let end = block.unwrap_or(function).end();
        // Each has a line to itself, so that an error tells which is at fault.
        for it in &shown {
            let until = self.scope.next_use(it.index, at).unwrap_or(end).min(end);
            let statement = (self.words.show)(it.node, &it.expression);
            text += &format!("\n {}{statement}", mark(&[it.index, at, until]));
        }
        draft.sites.push(Site {
            line,
            function: name_of(function),
            names: shown.into_iter().map(|it| it.label).collect(),
        });
        format!("{text}\n {}{closing}\n ", mark(&[function.start()]))
    }
}

/// Of a function or a type, or of a variable and the bytes to leave it out in.
fn mark(numbers: &[usize]) -> String {
    let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
    format!("/*fewest {}*/", numbers.join(" "))
}

fn call_of(function: Node) -> String {
    format!("fewest{}", function.start())
}

fn has_braces(body: Node) -> bool {
    body.is(Role::Block) || body.kind() == "constructor_body"
}

/// As a method of C# may have, in place of a block.
fn has_arrow(body: Node) -> bool {
    body.kind() == "arrow_expression_clause"
}

/// In C and C++, a macro for a loop is parsed as a definition.
fn is_function(node: Node) -> bool {
    node.is(Role::Function)
        && !(node.kind() == "function_definition" && node.is_under(&[Role::Block]))
}

/// The function that the node is, or is in.
fn owner(node: Node) -> Option<Node> {
    node.upwards().find(|outer| is_function(*outer))
}

fn name_of(function: Node) -> String {
    let name = match function.name() {
        Some("constructor") => function.upwards().nth(2).and_then(Node::name),
        name => name,
    };
    let name = name.and_then(|name| name.split('(').next()?.rsplit([':', '&']).next());
    name.unwrap_or("<lambda>").trim().to_owned()
}

/// Such as `super(…)` and `"use strict"`.
fn has_to_lead(statement: Node) -> bool {
    statement.kind() == "explicit_constructor_invocation"
        || statement.core() != statement && statement.core().is(Role::Text)
}

/// The `if` of an `else if`.
fn is_chained(node: Node) -> bool {
    let is_under_else = node.parent().is_some_and(|it| it.kind() == "else_clause");
    node.is(Role::If) && (is_under_else || node.is_field(&["alternative"]))
}

/// Whether it is one of a row of statements, so that another can go before it.
fn is_listed(node: Node) -> bool {
    const CASES: [&str; 7] = [
        "case_statement",
        "default_case",
        "expression_case",
        "switch_block_statement_group",
        "switch_case",
        "switch_default",
        "switch_section",
    ];
    let is_statement = node.kind().ends_with("statement") || node.is(Role::Declaration);
    let is_row = |row: Node| has_braces(row) || is_statement && CASES.contains(&row.kind());
    // What the parser could not follow may be a macro that the statement belongs to.
    let is_tied = |before: Node| before.has_error() || before.kind() == "attribute_item";
    node.parent().is_some_and(is_row)
        && !CASES.contains(&node.kind())
        && !node.earlier().next().is_some_and(is_tied)
}

fn has_a_step(statement: Node) -> bool {
    let kind = statement.kind();
    let is_silent = ["do_statement", "empty_statement", "label", "ERROR"].contains(&kind)
        || kind.starts_with("preproc")
        || kind.ends_with("comment")
        || statement.is(Role::Block)
        || has_to_lead(statement);
    let before = statement.earlier().next().filter(|_| is_listed(statement));
    let before = before.filter(|it| it.kind().ends_with("statement") || it.is(Role::Declaration));
    let above = statement.upwards().skip(1);
    let header = || {
        let mut above = above.take_while(|it| !is_function(*it));
        above.find(|it| it.is_any(&[Role::If, Role::Loop]) && it.kind() != "do_statement")
    };
    let shares_line = (before.or_else(header)).is_some_and(|it| it.line() == statement.line());
    !(statement.only_declares() || is_silent || shares_line)
}

fn loop_line(looping: Node) -> usize {
    let test = looping.field("condition");
    let test = test.filter(|_| looping.kind() == "do_statement");
    test.unwrap_or(looping).line()
}

/// The loop that the node goes on with, if it is a `continue`.
fn continued(node: Node) -> Option<Node> {
    let label = node.text().strip_prefix("continue");
    let label = label.filter(|_| node.is(Role::Jump))?;
    let label = label.trim_matches([' ', ';']);
    let is_meant = |looping: &Node| {
        let labelled = looping
            .parent()
            .filter(|it| it.kind() == "labeled_statement");
        let own = labelled.unwrap_or(*looping).text().split(':').next();
        label.is_empty() || own.is_some_and(|own| own.trim() == label)
    };
    (node.upwards().filter(|it| it.is(Role::Loop))).find(is_meant)
}
