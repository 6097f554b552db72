//! A small part of one solution, in the language and the names of another.

use super::{Binding, Node, Role, Solution, roles::measured};
use crate::grammar::fill;

pub struct Translation<'a> {
    pub into: &'a Solution<'a>,
    /// What each name becomes.
    pub name: &'a dyn Fn(Node) -> Option<String>,
}

impl Translation<'_> {
    /// Nothing if it has more than numbers, truths, cells and lengths in it.
    pub fn expression(&self, node: Node) -> Option<String> {
        let words = self.into.words;
        let operand = |part: Node, needed: Binding| {
            let text = self.expression(part)?;
            Some(if part.unwrapped().binding() < needed {
                format!("({text})")
            } else {
                text
            })
        };
        if let Some(whole) = measured(node) {
            return Some(fill(words.lengths[0], &[&self.expression(whole)?]));
        }
        Some(match (node.role()?, &node.parts()[..]) {
            _ if node.integer().is_some() => node.integer()?.to_string(),
            (Role::Name, _) => (self.name)(node)?,
            (Role::Truth, _) => {
                words.truths[usize::from(node.text().eq_ignore_ascii_case("true"))].to_owned()
            }
            (Role::Parentheses, &[inner]) => self.expression(inner)?,
            (Role::Cast, _) => self.expression(node.field("value")?)?,
            (Role::Index, &[table, _]) => {
                format!(
                    "{}[{}]",
                    self.expression(table)?,
                    self.expression(node.index()?)?
                )
            }
            (Role::Unary, &[inner]) if node.is_negation() => {
                words.negated(&operand(inner, Binding::Prefix)?)
            }
            (Role::Unary, &[inner]) if node.operator() == "-" => {
                format!("-{}", operand(inner, Binding::Atom)?)
            }
            (Role::Binary, &[left, right]) => {
                let (operator, binding) = (self.operator(node.operator())?, node.binding());
                let is_ordered = ["-", "/", "//", "%"].contains(&operator);
                let tighter = if is_ordered { Binding::Prefix } else { binding };
                format!(
                    "{} {operator} {}",
                    operand(left, binding)?,
                    operand(right, tighter)?
                )
            }
            (Role::Call, _) => {
                let call = node.call()?;
                let template = match &*call.name.to_lowercase() {
                    "max" => words.extremes[0],
                    "min" => words.extremes[1],
                    _ => return None,
                };
                let is_value = |it: &Node| (self.name)(*it).is_some();
                let values = call
                    .receiver
                    .filter(is_value)
                    .into_iter()
                    .chain(call.arguments);
                let values: Vec<_> = values
                    .map(|it| self.expression(it))
                    .collect::<Option<_>>()?;
                let [one, other] = &values[..] else {
                    return None;
                };
                fill(template, &[one, other])
            }
            _ => return None,
        })
    }

    /// An assignment, a way out, or one of those under a condition.
    pub fn statement(&self, node: Node) -> Option<String> {
        let (words, core) = (self.into.words, node.core());
        let text = match core.role()? {
            _ if node.returned().is_some() => {
                format!("return {}", self.expression(node.returned()?)?)
            }
            Role::Jump => core.text().trim_end_matches(';').to_owned(),
            Role::Assignment => {
                let [target, value] = core.sides()?.map(|side| self.expression(side));
                format!("{} {} {}", target?, core.operator(), value?)
            }
            Role::Update if core.text().contains("++") => {
                return Some(fill(
                    words.increment,
                    &[&self.expression(*core.parts().first()?)?],
                ));
            }
            Role::If if core.field("alternative").is_none() => {
                let [only] = core.field("consequence")?.statements().try_into().ok()?;
                let only = Some(only).filter(|only| !only.holds(Role::If))?;
                return Some(
                    words.guarded(&self.expression(core.condition()?)?, &self.statement(only)?),
                );
            }
            _ => return None,
        };
        Some(text + words.end)
    }

    fn operator<'o>(&self, operator: &'o str) -> Option<&'o str> {
        let words = self.into.words;
        Some(match (Binding::of(operator), operator) {
            (Binding::And, _) => words.and,
            (Binding::Or, _) => words.or,
            (_, "==" | "===") => words.equals,
            (_, "!=" | "!==") => words.differs,
            (_, "/" | "//") if self.into.grammar.is_indented => "//",
            (_, "//") => "/",
            (_, "in" | "not in") if !self.into.grammar.is_indented => return None,
            _ => operator,
        })
    }
}
