//! Which variables a step can read, and what they are called there.

use super::{Stepping, is_function, owner};
use crate::{
    grammar::{Role, fill, mentions},
    syntax::{Class, Node, Syntax, Variable},
};

/// The code grows with the number of variables at each step.
const MOST_SHOWN: usize = 48;

pub struct Shown<'a> {
    /// The same for one variable at every step.
    pub index: usize,
    /// The name where it is introduced.
    pub node: Node<'a>,
    pub label: String,
    pub expression: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Home {
    Local,
    Field,
    Global,
}

pub struct Scope<'a> {
    words: &'static Stepping,
    variables: Vec<Variable<'a>>,
    /// For each variable, the first bytes of the names that stand for it, in order.
    uses: Vec<Vec<usize>>,
    /// The first assignment to each name that is never declared.
    undeclared: Vec<Node<'a>>,
}

impl<'a> Scope<'a> {
    pub fn new(syntax: &'a Syntax, words: &'static Stepping) -> Self {
        let mut variables = syntax.variables();
        variables.retain(|it| !is_in_a_prototype(it));
        let (mut uses, mut undeclared) = (vec![Vec::new(); variables.len()], Vec::<Node>::new());
        for name in syntax.root().walk(|_| true) {
            if !name.is(Role::Name) {
                continue;
            }
            // Some languages let a function use a global that comes after it.
            let is_meant = |it: &Variable| it.name == name.text() && it.node != name;
            let is_global = |it: &Variable| is_meant(it) && owner(it.node).is_none();
            let later = || variables.iter().position(is_global);
            if variables.iter().any(|it| it.node == name) {
                continue;
            } else if let Some(index) = name.resolve(&variables).or_else(later) {
                uses[index].push(name.start());
            } else if words.is_dynamic
                && name.is_target()
                && undeclared.iter().all(|it| it.text() != name.text())
            {
                undeclared.push(name);
            }
        }
        Self {
            words,
            variables,
            uses,
            undeclared,
        }
    }

    pub fn next_use(&self, index: usize, at: usize) -> Option<usize> {
        self.uses.get(index)?.iter().copied().find(|&it| it >= at)
    }

    /// Just before the node: the locals, then the fields, then the globals.
    pub fn at(&self, function: Node<'a>, node: Node<'a>) -> Vec<Shown<'a>> {
        let (mut shown, count) = (Vec::new(), self.variables.len());
        let mut add = |home, index, node, label: &str, expression: &str| {
            let (label, expression) = (label.to_owned(), expression.to_owned());
            let it = Shown {
                index,
                node,
                label,
                expression,
            };
            shown.push((home, it));
        };
        for (index, variable) in self.variables.iter().enumerate() {
            let Variable { name, .. } = *variable;
            match self.home(index, function, node) {
                Some(Home::Field) => {
                    let (label, field) = (format!("this.{name}"), fill(self.words.field, &[name]));
                    let is_reached = !is_nested(function);
                    let expression = if is_reached { &field } else { name };
                    add(Home::Field, index, variable.node, &label, expression);
                }
                Some(home) => add(home, index, variable.node, name, name),
                None => {}
            }
        }
        if let Some(receiver) = self.receiver(function) {
            add(Home::Field, count, function, receiver, receiver);
        }
        for (index, &name) in (count + 1..).zip(&self.undeclared) {
            add(Home::Global, index, name, name.text(), name.text());
        }
        shown.sort_by_key(|(home, _)| *home);
        shown.truncate(MOST_SHOWN);
        shown.into_iter().map(|(_, it)| it).collect()
    }

    /// The object of a method, where its fields are not declared beside that.
    fn receiver(&self, function: Node) -> Option<&'static str> {
        let parameters = function.field("parameters").map(Node::parts);
        let is_self = |it: &Node| it.kind() == "self_parameter";
        let mut functions = function.upwards().filter(|it| is_function(*it));
        let method = functions.find(|it| it.kind() != "arrow_function");
        match method?.kind() {
            "method_definition" => Some("this"),
            _ => parameters?.iter().any(is_self).then_some("self"),
        }
    }

    /// Nothing if the variable is not to be shown just before the node.
    fn home(&self, index: usize, function: Node, node: Node) -> Option<Home> {
        let (variable, at) = (&self.variables[index], node.start());
        if variable.class == Class::Function {
            return None;
        }
        let is_used = self.uses[index]
            .iter()
            .any(|at| function.range().contains(at));
        let is_hidden = |other: &Variable| {
            other.name == variable.name
                && other.is_visible(at)
                && (other.visible.start, other.node.start())
                    > (variable.visible.start, variable.node.start())
        };
        let is_hidden = self.variables.iter().any(is_hidden);
        let class = variable.binder.around(&[Role::Scope, Role::Function]);
        let is_seen = variable.is_visible(at);
        let (home, is_shown) = match class {
            Some(class) if class.is(Role::Scope) => {
                let is_own = function.around(&[Role::Scope]) == Some(class);
                let declaration = variable.binder.around(&[Role::Declaration])?;
                let is_shared = is_static(declaration, variable.node);
                let body = function.field("body")?;
                let is_reached = is_own && !is_nested(function) && !is_static(function, body);
                match is_shared {
                    true => (Home::Global, is_seen && !is_hidden && (is_own || is_used)),
                    false => (Home::Field, is_reached || is_seen && is_used && !is_hidden),
                }
            }
            // A closure has what it captures.
            Some(_) => {
                let is_near = owner(variable.node) == Some(function) || is_used;
                let has_value = self.is_set(index, node) && !self.may_dangle(index, at);
                (Home::Local, is_seen && !is_hidden && is_near && has_value)
            }
            None => {
                let is_local = |it: &Variable| it.name == variable.name && it != variable;
                let mut others = self.variables.iter().filter(|it| it.is_visible(at));
                (Home::Global, (is_seen || is_used) && !others.any(is_local))
            }
        };
        is_shown.then_some(home)
    }

    /// Whether it surely has a value just before the node.
    fn is_set(&self, index: usize, node: Node) -> bool {
        let variable = &self.variables[index];
        if !(self.words.starts_unset)(variable) || !lacks_value(variable.node) {
            return true;
        }
        let uses = &self.uses[index];
        let is_after_a_use = |inner: Node| match inner.parent() {
            Some(outer) if outer.is_any(&[Role::If, Role::Loop]) => heads(uses, outer),
            _ => inner.earlier().any(|before| sets(uses, before)),
        };
        let mut outer = node.upwards().take_while(|it| !it.encloses(variable.node));
        outer.any(is_after_a_use)
    }

    /// A reference in C++ may outlive what it refers to, once it has been used for the last time.
    fn may_dangle(&self, index: usize, at: usize) -> bool {
        let variable = &self.variables[index];
        let mut declarators = variable.node.upwards().take(3);
        declarators.any(|it| it.kind() == "reference_declarator")
            && variable.binder.is(Role::Declaration)
            && self.next_use(index, at).is_none()
    }
}

fn is_nested(function: Node) -> bool {
    let outer = function.parent();
    let outer = outer.and_then(|it| it.around(&[Role::Function, Role::Scope]));
    outer.is_some_and(|it| it.is(Role::Function))
}

/// By what the declaration says before this part of it.
fn is_static(declaration: Node, part: Node) -> bool {
    let lead = &declaration.text()[..part.start() - declaration.start()];
    let words = lead.split('(').next().unwrap_or(lead);
    let is_constant = declaration.is(Role::Declaration) && mentions(words, "const") > 0;
    mentions(words, "static") > 0 || is_constant
}

fn is_in_a_prototype(variable: &Variable) -> bool {
    let limits = [Role::Function, Role::Block, Role::Scope, Role::Declaration];
    let outer = variable.binder.around(&limits);
    variable.binder.kind().contains("parameter") && !outer.is_some_and(|it| it.is(Role::Function))
}

/// Whether the name is in a declaration that gives it no value.
fn lacks_value(name: Node) -> bool {
    for outer in name.upwards() {
        let gives = outer.children().iter().any(|it| it.kind().ends_with('='));
        if gives || outer.field("value").is_some() || outer.is_any(&[Role::Loop, Role::Function]) {
            return false;
        } else if outer.is(Role::Declaration) {
            return true;
        }
    }
    false
}

/// Whether what comes before the body of an `if` or a loop has one of the uses.
fn heads(uses: &[usize], outer: Node) -> bool {
    let body = outer.first_field(&["update", "consequence", "body"]);
    let head = outer.start()..body.unwrap_or(outer).start();
    uses.iter().any(|at| head.contains(at))
}

/// Whether every way through the statement has one of the uses. To read a variable takes a value,
/// so any use shows that it has one.
fn sets(uses: &[usize], statement: Node) -> bool {
    let core = statement.core();
    let is_settled = |branch: Option<Node>| {
        branch.is_some_and(|it| sets(uses, it) || it.statements().iter().any(|it| it.leaves()))
    };
    match core.role() {
        Some(Role::If) => {
            let branches = ["consequence", "alternative"].map(|name| core.field(name));
            heads(uses, core) || branches.into_iter().all(is_settled)
        }
        Some(Role::Loop) => heads(uses, core),
        _ if core.is(Role::Block) || core.kind() == "else_clause" => {
            core.parts().into_iter().any(|inner| sets(uses, inner))
        }
        _ => uses.iter().any(|at| core.range().contains(at)),
    }
}
