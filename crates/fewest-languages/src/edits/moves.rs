//! Statements that belong somewhere else, or nowhere.

use super::{Edits, Gap, Node, Role, Shape, Solution};
use crate::syntax::{encloses, upwards};

pub fn add(solution: &Solution, edits: &mut Edits) {
    let syntax = solution.syntax;
    for statement in solution.statements() {
        let is_chained = syntax.is_bare_body(statement) && syntax.is(statement, &[Role::If]);
        if syntax.is_tail(statement) || is_chained || syntax.holds(statement, Role::Function) {
            continue;
        }
        let is_declaration = syntax.is(statement, &[Role::Declaration]);
        let is_last_word = syntax.leaves(statement)
            && !syntax.is_in_loop(statement)
            && upwards(statement).nth(2) == solution.function_of(statement);
        if is_last_word {
            continue;
        }
        if !is_declaration {
            edits.add(21, Shape::Statements, [syntax.removal(statement)]);
        }
        if syntax.is(syntax.core(statement), &[Role::Return]) && syntax.is_in_loop(statement) {
            for (cost, jump) in [(15, "continue"), (16, "break")] {
                edits.replace(cost, statement, format!("{jump}{}", solution.words.end));
            }
        }
        for &gap in solution
            .gaps
            .iter()
            .filter(|gap| can_move(solution, statement, **gap))
        {
            let splices = [
                syntax.removal(statement),
                syntax.insertion(gap, &syntax.lifted(statement)),
            ];
            let shape = if is_declaration {
                Shape::Whole
            } else {
                Shape::Statements
            };
            edits.add(
                17 + distance(solution, statement, gap).min(12),
                shape,
                splices,
            );
        }
        shadowing(solution, edits, statement);
        in_twos(solution, edits, statement);
    }
}

/// Two statements that belong in the block before them, or after the one that they end.
fn in_twos<'a>(solution: &Solution<'a>, edits: &mut Edits, first: Node<'a>) {
    let syntax = solution.syntax;
    let is_plain = |node: &Node<'a>| {
        syntax.is_statement(*node)
            && !syntax.is(*node, &[Role::Declaration, Role::Ignored])
            && !syntax.is_tail(*node)
    };
    let Some(second) = first
        .next_named_sibling()
        .filter(|next| is_plain(next) && is_plain(&first))
    else {
        return;
    };
    let is_beside = |gap: &&Gap<'a>| {
        let leaves_its_block = gap
            .before
            .is_some_and(|before| encloses(&before.byte_range(), &second.byte_range()));
        let enters_one = gap.after.is_none()
            && first
                .prev_named_sibling()
                .is_some_and(|previous| encloses(&previous.byte_range(), &gap.body.byte_range()));
        (leaves_its_block && second.next_named_sibling().is_none() || enters_one)
            && [first, second]
                .iter()
                .all(|node| can_move(solution, *node, **gap))
    };
    for &gap in solution.gaps.iter().filter(is_beside) {
        let both = format!("{}\n{}", syntax.lifted(first), syntax.lifted(second));
        let splices = [
            syntax.removal(first),
            syntax.removal(second),
            syntax.insertion(gap, &both),
        ];
        edits.add(25 + distance(solution, first, gap), Shape::Whole, splices);
    }
}

fn can_move<'a>(solution: &Solution<'a>, statement: Node<'a>, gap: Gap<'a>) -> bool {
    let syntax = solution.syntax;
    let is_near = solution.function_of(statement) == solution.function_of(gap.body);
    let stays = [gap.before, gap.after].contains(&Some(statement))
        || encloses(&statement.byte_range(), &gap.body.byte_range());
    let is_cut_off = syntax.leaves(statement) && gap.after.is_some();
    let is_stranded = syntax.holds(statement, Role::Jump)
        && !syntax.holds(statement, Role::Loop)
        && !syntax.is_in_loop(gap.body);
    // What it introduces still has to reach every use.
    let reach = gap.at()..if syntax.grammar.is_indented {
        usize::MAX
    } else {
        gap.body.end_byte()
    };
    let strands_a_use = solution.with_role(&[Role::Name]).any(|name| {
        let is_its = |variable: &super::Variable| {
            encloses(&statement.byte_range(), &variable.node.byte_range())
        };
        !encloses(&statement.byte_range(), &name.byte_range())
            && !reach.contains(&name.start_byte())
            && solution
                .introduced_by(statement)
                .any(|own| own.name == syntax.of(name))
            && solution.variable(name).is_some_and(is_its)
    });
    is_near
        && !stays
        && !is_cut_off
        && !is_stranded
        && !strands_a_use
        && solution.can_stand_at(statement, gap.at())
}

/// The blocks that are left or entered, and the statements that are passed.
fn distance<'a>(solution: &Solution<'a>, statement: Node<'a>, gap: Gap<'a>) -> u32 {
    let blocks = |node| {
        upwards(node)
            .filter(|outer| solution.syntax.is(*outer, &[Role::Block]))
            .collect::<Vec<_>>()
    };
    let (from, to) = (blocks(statement), blocks(gap.body));
    let shared = from.iter().filter(|block| to.contains(block)).count();
    let between = statement.end_byte().min(gap.at())..statement.start_byte().max(gap.at());
    let passed = solution
        .statements()
        .filter(|node| encloses(&between, &node.byte_range()))
        .count();
    (from.len() + to.len() - 2 * shared + passed.div_ceil(2)) as u32
}

/// A declaration that hides the variable which it was meant to set.
fn shadowing<'a>(solution: &Solution<'a>, edits: &mut Edits, statement: Node<'a>) {
    let syntax = solution.syntax;
    if !syntax.is(statement, &[Role::Declaration]) {
        return;
    }
    for variable in solution.introduced_by(statement).take(1) {
        if let Some(value) = variable.value()
            && solution
                .visible(statement.start_byte())
                .any(|other| other.name == variable.name && other.node != variable.node)
        {
            edits.replace(
                12,
                statement,
                format!("{} = {};", variable.name, syntax.of(value)),
            );
        }
    }
}
