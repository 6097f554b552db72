//! A function that the solution has, and never calls.

use super::{Edits, Gap, Node, Role, Solution, mentions};
use crate::edit::apply_within;

const COST: u32 = 20;

pub fn add(solution: &Solution, edits: &mut Edits) {
    let is_uncalled = |name: &&str| {
        let is_an_entry = solution.entries.iter().any(|entry| name.ends_with(entry));
        mentions(&solution.syntax.text, name) == 1
            && !is_an_entry
            && !name.eq_ignore_ascii_case("main")
            && !name.starts_with("__")
    };
    for name in solution.functions.iter().copied().filter(is_uncalled) {
        let count = solution.parameters_of(name).len();
        for &gap in &solution.gaps {
            for call in like_others(solution, gap, name)
                .into_iter()
                .chain(afresh(solution, gap, name, count))
            {
                edits.insert(COST, gap, &format!("{call}{}", solution.words.end));
            }
        }
    }
}

/// As another of its functions is called, perhaps with a variable that nothing reads.
fn like_others(solution: &Solution, gap: Gap, name: &str) -> Vec<String> {
    let mut calls = Vec::new();
    for node in solution.with_role(&[Role::Call]) {
        let is_own = |other: &&str| {
            solution.functions.contains(other) && solution.can_stand_at(node, gap.at())
        };
        let Some(other) = node.call().map(|call| call.name).filter(is_own) else {
            continue;
        };
        let mut renamings = vec![Vec::new()];
        for idle in solution.idle().filter(|idle| idle.is_visible(gap.at())) {
            let alike = solution
                .used_by(node)
                .into_iter()
                .filter(|own| own.is_like(idle));
            renamings.extend(alike.map(|own| solution.renamed(node, own, idle.name)));
        }
        let texts = renamings
            .iter()
            .filter_map(|splices| apply_within(&solution.syntax.text, node.range(), splices));
        calls.extend(texts.map(|text| text.replacen(&format!("{other}("), &format!("{name}("), 1)));
    }
    calls
}

/// With the values that are at hand.
fn afresh(solution: &Solution, gap: Gap, name: &str, count: usize) -> Vec<String> {
    let keys = solution.at_hand(gap);
    let keys = keys.iter().map(|key| key.text.as_str());
    let lists: Vec<String> = match count {
        0 => vec![String::new()],
        1 => keys.map(str::to_owned).collect(),
        2 => keys
            .clone()
            .flat_map(|one| keys.clone().map(move |other| format!("{one}, {other}")))
            .collect(),
        _ => Vec::new(),
    };
    let is_in_a_class = gap
        .body
        .function()
        .is_some_and(|own: Node| own.around(&[Role::Scope]).is_some());
    let has_self = solution.syntax.text.contains(&format!("{name}(self"));
    let receiver = if is_in_a_class && has_self {
        "self."
    } else {
        ""
    };
    lists
        .iter()
        .map(|list| format!("{receiver}{name}({list})"))
        .collect()
}
