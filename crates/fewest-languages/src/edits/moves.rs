//! Statements that belong somewhere else, or nowhere.

use std::collections::HashSet;

use super::{
    Edits, Gap, Node, Role, Shape, Solution, Variable,
    places::{Effects, Places},
};
use crate::syntax::encloses;

pub fn add(solution: &Solution, places: &Places, edits: &mut Edits) {
    for statement in solution.statements() {
        let is_chained = statement.is_bare_body() && statement.is(Role::If);
        let is_last_word = statement.leaves()
            && !statement.is_in_loop()
            && statement.upwards().nth(2) == statement.function();
        // A function that is only passed on, as to a sort, goes with its statement.
        let is_named = |node: &Node| {
            node.is(Role::Function)
                && !node.is_under(&[Role::Commas, Role::Call])
                && node.name().is_some()
        };
        let defines = statement.below().iter().any(is_named);
        if statement.is_tail() || is_chained || defines || is_last_word {
            continue;
        }
        let shape = if statement.is(Role::Declaration) {
            shadowing(solution, edits, statement);
            Shape::Whole
        } else {
            edits.add(21, Shape::Statements, [statement.removal()]);
            Shape::Statements
        };
        if statement.core().is(Role::Return) && statement.is_in_loop() {
            edits.replace(15, statement, format!("continue{}", solution.words.end));
            edits.replace(16, statement, format!("break{}", solution.words.end));
        }
        let gaps = solution.gaps.iter().copied().enumerate();
        let reached = gaps
            .clone()
            .filter(|(_, gap)| can_move(solution, statement, *gap));
        let mut reached: Vec<_> = reached
            .map(|(nth, gap)| (distance(solution, statement, gap), nth))
            .collect();
        reached.sort_unstable();
        // A move within its own run of places changes nothing, and of any other the nearest will do.
        let effects = Effects::of(solution, statement);
        let run = |nth| places.run(nth, &effects, Some(statement));
        let own = gaps.filter(|(_, gap)| gap.after == Some(statement));
        let mut runs: HashSet<_> = own.map(|(nth, _)| run(nth)).collect();
        for (distance, nth) in reached
            .into_iter()
            .filter(|&(_, nth)| runs.insert(run(nth)))
        {
            let splices = [
                statement.removal(),
                solution.gaps[nth].insertion(&statement.lifted()),
            ];
            edits.add(17 + distance.min(12), shape, splices);
        }
        in_twos(solution, edits, statement);
    }
}

/// Two statements that belong in the block before them, or after the one that they end.
fn in_twos(solution: &Solution, edits: &mut Edits, first: Node) {
    let is_plain = |node: Node| {
        node.is_statement() && !node.is_any(&[Role::Declaration, Role::Ignored]) && !node.is_tail()
    };
    let Some(second) = first
        .next()
        .filter(|&next| is_plain(next) && is_plain(first))
    else {
        return;
    };
    for &gap in &solution.gaps {
        let leaves_its_block =
            second.next().is_none() && gap.before.is_some_and(|block| block.encloses(second));
        let enters_one = gap.after.is_none()
            && first
                .previous()
                .is_some_and(|block| block.encloses(gap.body));
        if (leaves_its_block || enters_one)
            && can_move(solution, first, gap)
            && can_move(solution, second, gap)
        {
            let both = format!("{}\n{}", first.lifted(), second.lifted());
            let splices = [first.removal(), second.removal(), gap.insertion(&both)];
            edits.add(25 + distance(solution, first, gap), Shape::Whole, splices);
        }
    }
}

fn can_move(solution: &Solution, statement: Node, gap: Gap) -> bool {
    let stays = gap.is_beside(statement) || statement.encloses(gap.body);
    let is_cut_off = statement.leaves() && gap.after.is_some();
    let is_stranded =
        statement.holds(Role::Jump) && !statement.holds(Role::Loop) && !gap.body.is_in_loop();
    // What it introduces still has to reach every use.
    let is_stranded_use = |name: Node| {
        let is_its = |own: &Variable| own.name == name.text() && solution.refers_to(name, own);
        let is_reached = gap.at() <= name.start()
            && (solution.grammar.is_indented || name.start() < gap.body.end());
        !statement.encloses(name) && !is_reached && solution.introduced_by(statement).any(is_its)
    };
    statement.function() == gap.body.function()
        && !(stays || is_cut_off || is_stranded)
        && !solution.with_role(&[Role::Name]).any(is_stranded_use)
        && solution.can_stand_at(statement, gap.at())
}

/// The blocks that are left or entered, and the statements that are passed.
fn distance(solution: &Solution, statement: Node, gap: Gap) -> u32 {
    let [from, to] = [statement, gap.body]
        .map(|node| Vec::from_iter(node.upwards().filter(|outer| outer.is(Role::Block))));
    let shared = from.iter().filter(|block| to.contains(block)).count();
    let between = statement.end().min(gap.at())..statement.start().max(gap.at());
    let is_passed = |node: &Node| encloses(&between, &node.range());
    let passed = solution.statements().filter(is_passed).count();
    (from.len() + to.len() - 2 * shared + passed.div_ceil(2)) as u32
}

/// A declaration that hides the variable which it was meant to set.
fn shadowing(solution: &Solution, edits: &mut Edits, declaration: Node) {
    let mut others = solution.visible(declaration.start());
    if let Some(variable) = solution.introduced_by(declaration).next()
        && let Some(value) = variable.value()
        && others.any(|other| other.name == variable.name && other != variable)
    {
        edits.replace(12, declaration, format!("{variable} = {value};"));
    }
}
