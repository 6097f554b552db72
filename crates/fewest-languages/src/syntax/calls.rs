//! A call, as what is called on what.

use super::{Gap, Node, Role, Variable};

/// The methods that take from a queue, in lower case, in any of the languages.
const TAKERS: &str = "pop popleft poll shift front top dequeue pop_front remove heappop";

pub struct Call<'a> {
    /// What stands before the dot, if it is of a method.
    pub receiver: Option<Node<'a>>,
    /// Without its module, class or receiver.
    pub name: &'a str,
    pub arguments: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn call(self) -> Option<Call<'a>> {
        let callee = self
            .is(Role::Call)
            .then(|| self.first_field(&["function", "name"]))??;
        let receiver = match callee.is(Role::Member) {
            true => callee.parts().first().copied(),
            false => self.field("object"),
        };
        let list = self.field("arguments")?;
        Some(Call {
            receiver,
            name: callee.text().rsplit(['.', ':', '>']).next()?.trim(),
            arguments: match list.is(Role::Commas) {
                true => list.parts(),
                false => vec![list],
            },
        })
    }

    /// The calls within this function, and in no other that it holds, of the function itself.
    pub fn recursive_calls(self) -> Vec<Self> {
        let (name, mut calls) = (self.name(), self.below());
        let is_own = |receiver: Node| ["self", "this", "Solution"].contains(&receiver.text());
        calls.retain(|node| {
            let is_it = |call: Call| Some(call.name) == name && call.receiver.is_none_or(is_own);
            node.call().is_some_and(is_it) && node.function() == Some(self)
        });
        calls
    }

    /// The first statement of a recursive function that may call it again. A call that gets there
    /// has passed the guards, and was not answered from a memo.
    pub fn first_recursive_statement(self) -> Option<Self> {
        let calls = self.recursive_calls();
        let holds_all = |node: &Node| calls.iter().all(|call| node.encloses(*call));
        let mut outers: Vec<_> = calls.first()?.upwards().collect();
        outers.truncate(outers.iter().position(|outer| *outer == self)?);
        let mut statements = outers
            .into_iter()
            .rev()
            .filter(|node| node.is_under(&[Role::Block]));
        let first = statements.next()?;
        let is_guard = |outer: &Node| outer.core().is(Role::If);
        let deeper = |outer: Self, inner: Self| match inner.parent() {
            Some(block) if is_guard(&outer) && holds_all(&block) => Ok(inner),
            _ => Err(outer),
        };
        let (Ok(found) | Err(found)) = statements.try_fold(first, deeper);
        Some(found)
    }

    /// Of a loop that takes from a queue: where a pass has done so, and the variables that then
    /// hold what it took.
    pub fn taking<'v>(
        self,
        variables: &'v [Variable<'a>],
    ) -> Option<(Gap<'a>, Vec<&'v Variable<'a>>)> {
        let body = self.field("body").filter(|body| body.is(Role::Block))?;
        let takes = |inner: &Node| {
            let is_taker = |name: &str| TAKERS.split(' ').any(|it| it.eq_ignore_ascii_case(name));
            let has_no_key = |call: &Call| match call.arguments[..] {
                [only] => only.text() == "0" || call.name == "heappop",
                ref others => others.is_empty(),
            };
            let is_next =
                inner.is(Role::Index) && inner.text().ends_with("++]") && !inner.is_target();
            inner.around(&[Role::Loop]) == Some(self)
                && (inner
                    .call()
                    .is_some_and(|call| is_taker(call.name) && has_no_key(&call))
                    || inner.text().ends_with("[1:]")
                    || is_next)
        };
        let taken = self.below().into_iter().rfind(takes)?.end();
        let is_search = |inner: &Node| inner.holds(Role::Loop) || inner.holds(Role::If);
        let mut gaps = body.gaps();
        let gap =
            gaps.find(|gap| gap.at() >= taken && gap.after.as_ref().is_some_and(is_search))?;
        let mut names = self.below();
        names.retain(|name| name.start() < gap.at());
        let is_set_by = |own: &Variable, name: &Node| {
            *name == own.node || name.text() == own.name && name.is_target()
        };
        let holds_it = |own: &&Variable| {
            own.is_visible(gap.at()) && names.iter().any(|name| is_set_by(own, name))
        };
        Some((gap, variables.iter().filter(holds_it).collect()))
    }

    /// From 1.
    pub fn line(self) -> usize {
        self.raw.start_position().row + 1
    }
}
