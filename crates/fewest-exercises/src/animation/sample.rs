//! Which states of each level are drawn, where a level may have hundreds.

use super::search::{Finding, Search};

/// For each level, up to `most` states in the order in which they were met: the one on `route`,
/// and an even share of what the drawn states of the level before found. So each has its parent.
pub fn drawn(search: &Search, route: &[usize], most: usize) -> Vec<Vec<usize>> {
    let mut levels = vec![vec![route[0]]];
    for level in 1..search.levels.len() {
        let mut met = Vec::new();
        for &from in &levels[level - 1] {
            let findings = search.findings(from).iter();
            let firsts = findings.filter(|(_, finding)| *finding != Finding::Again);
            for (nth, &(state, finding)) in firsts.enumerate() {
                // A few obstacles show why the route bends. More would crowd out the level.
                let turn = if finding == Finding::Blocked {
                    nth / 4
                } else {
                    nth
                };
                let is_on_route = route.get(level) == Some(&state);
                met.push((!is_on_route, turn, met.len(), state));
            }
        }
        met.sort_unstable();
        met.truncate(most);
        met.sort_unstable_by_key(|&(_, _, order, _)| order);
        levels.push(met.into_iter().map(|(.., state)| state).collect());
    }
    levels
}
