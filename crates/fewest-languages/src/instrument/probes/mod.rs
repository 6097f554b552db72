//! Probes, which tell the judge what a solution does as it runs, and change nothing else.
//!
//! Each is a call of the language's [`see`](crate::grammar::Probing::see), round a value or as a
//! statement. In a compiled language the code keeps its lines, so that a probe which the compiler
//! refuses can be left out.

mod collections;
mod flow;
mod traps;

use std::ops::Range;

use super::wraps::{Wrap, wrapped};
use crate::{
    grammar::Role,
    syntax::{Node, Syntax, Variable},
};

/// A site is its point's index times this, plus the index of its part.
pub const MOST_PARTS: usize = 8;

/// A place in the code at which some values are seen together.
pub struct Point {
    pub sight: Sight,
    pub line: usize,
    /// Of the function, variable or collection that it is about, or the text of a comparison.
    pub name: String,
    /// The text of each value.
    pub parts: Vec<String>,
    /// The pass of the nearest loop round it, by its index.
    pub within: Option<usize>,
    wraps: Vec<Wrap>,
    lines: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// A pass of a loop begins, with the variables of its condition.
    Pass,
    /// A recursive function has got past its guards, with its arguments.
    Call,
    /// A state is put in a collection. `is_taken` if the code also takes things out of that.
    Put { is_taken: bool },
    /// A state has been taken from a queue, into these variables.
    Taken,
    /// A number has been assigned in a loop.
    Assigned,
    /// A library does work for each item of a sequence. The verb says what, such as "copies".
    Scan(&'static str),
    /// Two values, and the result of asking whether they are equal or, if `is_negated`, not.
    Compared { is_negated: bool },
    /// A function that is meant to give a value reaches its end.
    FellOff { is_entry: bool },
}

pub struct Probes {
    code: String,
    pub points: Vec<Point>,
}

struct Placing<'a> {
    syntax: &'a Syntax,
    variables: Vec<Variable<'a>>,
    entries: &'a [String],
    points: Vec<Point>,
    /// Each loop so far, with its point.
    loops: Vec<(Node<'a>, usize)>,
}

impl Probes {
    /// Assignments are many, so they get probes only if it `follows_numbers`.
    pub fn new(syntax: &Syntax, entries: &[String], follows_numbers: bool) -> Self {
        let mut placing = Placing {
            syntax,
            variables: syntax.variables(),
            entries,
            points: Vec::new(),
            loops: Vec::new(),
        };
        let is_main = |node: Node| node.is(Role::Function) && node.name() == Some("main");
        let nodes = syntax
            .root()
            .walk(|node| !node.is(Role::Ignored) && !is_main(node));
        for node in nodes.into_iter().filter(|node| node.function().is_some()) {
            flow::place(&mut placing, node);
            if follows_numbers && node.is_statement() && node.is_in_loop() {
                flow::assigned(&mut placing, node);
            }
            if follows_numbers && node.is(Role::Loop) {
                flow::taken(&mut placing, node);
            }
            collections::place(&mut placing, node);
            traps::place(&mut placing, node);
        }
        Self {
            code: syntax.text.clone(),
            points: placing.points,
        }
    }

    /// The code with its probes.
    pub fn render(&self) -> String {
        wrapped(
            &self.code,
            self.points.iter().flat_map(|point| &point.wraps),
        )
    }

    /// Leaves out the probes on these lines, or only those that are no loop's if there are any.
    /// Returns whether there were any at all.
    pub fn leave_out(&mut self, lines: &[usize]) -> bool {
        let mut has_left_out = false;
        for line in lines {
            let on_it = self.points.iter_mut();
            let mut on_it: Vec<_> = on_it
                .filter(|point| point.lines.contains(line) && !point.wraps.is_empty())
                .collect();
            if on_it.iter().any(|point| point.sight != Sight::Pass) {
                on_it.retain(|point| point.sight != Sight::Pass);
            }
            has_left_out |= !on_it.is_empty();
            on_it.into_iter().for_each(|point| point.wraps.clear());
        }
        has_left_out
    }
}

impl<'a> Placing<'a> {
    fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        Some(&self.variables[name.resolve(&self.variables)?])
    }

    fn is_entry(&self, function: Node) -> bool {
        let is_it = |name: &str| self.entries.iter().any(|entry| entry == name);
        function.name().is_some_and(is_it)
    }

    /// The site of a part of the next point.
    fn site(&self, part: usize) -> usize {
        self.points.len() * MOST_PARTS + part
    }

    fn add(&mut self, sight: Sight, node: Node, name: &str, parts: &[&str], wraps: Vec<Wrap>) {
        let line_of = |at: usize| self.syntax.text[..at].matches('\n').count() + 1;
        let changed = wraps.iter().flat_map(|wrap| {
            let ends = [
                (wrap.range.start, &wrap.before),
                (wrap.range.end, &wrap.after),
            ];
            ends.map(|(at, text)| text.contains('(').then(|| line_of(at)))
        });
        let changed: Vec<_> = changed.flatten().collect();
        let mut loops = self.loops.iter().rev();
        let is_round = |outer: &Node| outer.encloses(node) && outer.function() == node.function();
        self.points.push(Point {
            sight,
            line: node.line(),
            name: name.to_owned(),
            parts: parts.iter().map(ToString::to_string).collect(),
            within: loops
                .find(|(outer, _)| is_round(outer))
                .map(|&(_, pass)| pass),
            lines: *changed.iter().min().unwrap_or(&0)..changed.iter().max().unwrap_or(&0) + 1,
            wraps,
        });
    }

    /// A point whose values are seen where they stand.
    fn add_round(&mut self, sight: Sight, node: Node, name: &str, values: &[Node]) {
        let see = self.syntax.grammar.probing.see;
        let wrap = |(part, value): (usize, &Node)| Wrap {
            range: value.range(),
            before: format!("{see}({}, ", self.site(part)),
            after: ")".to_owned(),
        };
        let mut wraps: Vec<_> = values.iter().enumerate().map(wrap).collect();
        // A comparison's result comes last, and goes round its sides.
        wraps.sort_by_key(|wrap| std::cmp::Reverse(wrap.range.len()));
        let parts: Vec<_> = values.iter().map(|value| value.text()).collect();
        self.add(sight, node, name, &parts, wraps);
    }

    /// Statements that show these variables to the next point, or just that it was reached.
    fn showing(&self, names: &[&str]) -> String {
        let probing = &self.syntax.grammar.probing;
        let names = if names.is_empty() { &["0"] } else { names };
        let show = |(part, name)| {
            format!(
                "{}({}, {}{name})",
                probing.see,
                self.site(part),
                probing.lend
            )
        };
        Vec::from_iter(names.iter().enumerate().map(show)).join("; ")
    }

    /// What parts a statement from another that is put beside this one.
    fn parting(&self, statement: Node) -> String {
        let new_line = format!("\n{}", self.syntax.indent(statement.start()));
        match self.syntax.text[..statement.start()].ends_with(&new_line) {
            true if self.syntax.grammar.is_indented => new_line,
            _ => "; ".to_owned(),
        }
    }

    /// Puts statements before a statement, or first in a body.
    fn ahead_of(&self, node: Node, statements: &str) -> Wrap {
        let (range, before, after) = match node.is(Role::Block) {
            true if !self.syntax.grammar.is_indented => (
                node.start() + 1..node.end() - 1,
                format!("{statements};"),
                "",
            ),
            false if node.is_bare_body() => (node.range(), format!("{{{statements};"), "}"),
            _ => (
                node.range(),
                format!("{statements}{}", self.parting(node)),
                "",
            ),
        };
        let after = after.to_owned();
        Wrap {
            range,
            before,
            after,
        }
    }
}
