//! A missing statement that is like one of the solution's own: the same again, or the same for
//! another value.

use super::{Binding, Edits, Gap, Node, Role, Solution, Splice};
use crate::edit::apply_within;

/// A longer statement is not copied.
const MOST_LINES: usize = 8;

pub fn add(solution: &Solution, edits: &mut Edits) {
    let is_short = |node: &Node| node.text().lines().count() <= MOST_LINES;
    let patterns: Vec<_> = solution
        .statements()
        .filter(is_short)
        .filter(|node| !node.holds(Role::Function))
        .collect();
    for &gap in &solution.gaps {
        let (keys, function) = (solution.at_hand(gap), gap.body.function());
        for &pattern in &patterns {
            // The stores have the plain assignments.
            if pattern.is_step()
                && (pattern.holds(Role::Call)
                    || pattern.core().below()[1..]
                        .iter()
                        .any(|node| node.is(Role::Update)))
            {
                for key in &keys {
                    for text in solution.about(pattern, &key.text, key.variable, gap.at()) {
                        edits.insert(27 + key.doubt, gap, &text);
                    }
                }
            }
            if pattern.is_step() && keys.iter().any(|key| key.text == "0") {
                at_the_start(solution, edits, gap, pattern);
            }
            if pattern.function() == function {
                again(solution, edits, gap, pattern);
            }
        }
    }
    for &pattern in &patterns {
        for_an_idle_variable(solution, edits, pattern);
        for_zero(solution, edits, pattern);
    }
}

fn again(solution: &Solution, edits: &mut Edits, gap: Gap, pattern: Node) {
    let is_a_guard = pattern.core().is(Role::If) && pattern.text().lines().count() <= 3;
    let is_stranded = pattern.holds(Role::Jump) && !gap.body.is_in_loop();
    if !(is_a_guard || pattern.is_step())
        || is_stranded
        || !solution.can_stand_at(pattern, gap.at())
    {
        return;
    }
    if !gap.is_beside(pattern) {
        // Backtracking takes a step back after the call that went on from it.
        let recurs = |before: Node| {
            let calls = gap.body.function().map(Node::recursive_calls);
            calls.is_some_and(|calls| calls.iter().any(|call| before.encloses(*call)))
        };
        let undoes = pattern.is_step()
            && pattern.parent() == Some(gap.body)
            && pattern.end() < gap.at()
            && gap.before.is_some_and(recurs);
        edits.insert(if undoes { 17 } else { 31 }, gap, &pattern.lifted());
    }
    // What is done to each neighbour may be due to the cell itself.
    if pattern.is_step() && gap.after.is_some_and(|next| next.encloses(pattern)) {
        let offset = |sum: Node| {
            let [base, by] = sum.sides().filter(|_| sum.binding() == Binding::Sum)?;
            (by.is_literal() || solution.variable(by).is_some_and(|own| !own.changes))
                .then(|| sum.replaced_by(base))
        };
        for splice in pattern.below().into_iter().filter_map(offset) {
            insert(solution, edits, 24, gap, pattern, &[splice]);
        }
    }
}

/// What is done for each place and count may be due for the first, where they are all 0.
fn at_the_start(solution: &Solution, edits: &mut Edits, gap: Gap, pattern: Node) {
    let mut lost = solution.used_by(pattern);
    lost.retain(|own| !solution.can_name(own, gap.at()));
    let is_changed = |part: Node| part.is_term() || part.is(Role::Name) && part.is_target();
    if !lost.is_empty()
        && lost.iter().all(|own| own.is_scalar())
        && !pattern.below().into_iter().any(is_changed)
    {
        let zeroed: Vec<_> = lost
            .iter()
            .flat_map(|own| solution.renamed(pattern, own, "0"))
            .collect();
        insert(solution, edits, 27, gap, pattern, &zeroed);
    }
}

/// A variable that nothing reads was meant for a statement like another, often its opposite: the
/// one opens a range, and the other closes it.
fn for_an_idle_variable(solution: &Solution, edits: &mut Edits, pattern: Node) -> Option<()> {
    let gap = solution
        .gaps
        .iter()
        .find(|gap| gap.before == Some(pattern))?;
    let opposite = |node: Node| {
        let token = node.operators().next()?;
        let (_, other) = [("++", "--"), ("--", "++"), ("+=", "-="), ("-=", "+=")]
            .into_iter()
            .find(|pair| pair.0 == token.text())?;
        Some(token.replaced_by(other))
    };
    let turned: Vec<_> = pattern.below().into_iter().filter_map(opposite).collect();
    for idle in solution.idle().filter(|own| own.is_visible(gap.at())) {
        let used = solution.used_by(pattern);
        for own in used
            .iter()
            .filter(|own| own.is_like(idle) && own.changes == idle.changes)
        {
            for text in [
                idle.to_string(),
                format!("{idle} + 1"),
                format!("{idle} - 1"),
            ] {
                let renamed = solution.renamed(pattern, own, &text);
                insert(solution, edits, 26, *gap, pattern, &renamed);
                insert(
                    solution,
                    edits,
                    26,
                    *gap,
                    pattern,
                    &[renamed, turned.clone()].concat(),
                );
            }
        }
    }
    Some(())
}

/// What a loop does for each number may be due for 0 as well, where the loop does not come by it.
fn for_zero(solution: &Solution, edits: &mut Edits, pattern: Node) -> Option<()> {
    let inner = pattern
        .parent()?
        .around(&[Role::Loop, Role::Function])
        .filter(|inner| inner.is(Role::Loop) && inner.is_in_loop())?;
    let body = inner.field("body")?;
    let counter = solution
        .introduced_by(inner)
        .find(|own| own.is_scalar() && own.node.end() <= body.start())?;
    let zeroed = solution.renamed(pattern, counter, "0");
    let statements = body.statements();
    if zeroed.is_empty()
        || statements.first() != Some(&pattern)
        || body.text().lines().count() > MOST_LINES
    {
        return None;
    }
    let mut lines = Vec::new();
    for statement in statements {
        let text = apply_within(
            &solution.syntax.text,
            statement.range(),
            &solution.renamed(statement, counter, "0"),
        )?;
        lines.push(lifted(statement, &text));
    }
    let outer = inner.parent()?.around(&[Role::Loop])?.field("body")?;
    let others: Vec<_> = solution
        .used_by(body)
        .into_iter()
        .filter(|own| *own != counter)
        .collect();
    for gap in solution
        .gaps
        .iter()
        .filter(|gap| gap.body == outer && gap.at() <= inner.start())
    {
        if others.iter().all(|own| solution.can_name(own, gap.at())) {
            edits.insert(25, *gap, &lines.join("\n"));
        }
    }
    Some(())
}

fn insert(
    solution: &Solution,
    edits: &mut Edits,
    cost: u32,
    gap: Gap,
    pattern: Node,
    splices: &[Splice],
) {
    if let Some(text) = apply_within(&solution.syntax.text, pattern.range(), splices) {
        edits.insert(cost, gap, &lifted(pattern, &text));
    }
}

/// As [`Node::lifted`], for a changed text of the statement.
fn lifted(statement: Node, text: &str) -> String {
    text.replace(
        &format!("\n{}", statement.syntax.indent(statement.start())),
        "\n",
    )
}
