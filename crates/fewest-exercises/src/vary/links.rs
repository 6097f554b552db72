//! A graph from a start to a goal, written in whichever way the argument can hold one: as edges,
//! lists of neighbours, a matrix, pointers, or words that differ by a letter.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::{
    draft::{Draft, Range, within},
    genes::{Gene, Genes},
    maze::Palette,
    table::{self, Axis, Form, Table, is_narrow, is_text},
    tweak::step,
};
use crate::{
    chance::{below, shuffle},
    signature::rules::graph::Rows,
};

/// Which earlier node each hangs from.
#[derive(Clone, Copy)]
enum Skeleton {
    Path,
    Recent,
    Any,
    Halves,
    Star,
}

/// The links that there is room for besides.
#[derive(Clone, Copy)]
enum Extras {
    None,
    Shortest,
    Forward,
    Backward,
    Any,
}

#[derive(Clone, Copy)]
enum Ending {
    Reached,
    Cut,
    Ring,
}

#[derive(Clone, Copy)]
enum Order {
    Kept,
    Reversed,
    Shuffled,
}

impl Order {
    fn apply<T>(genes: Genes, gene: Gene, items: &mut [T], rng: &mut Rng) {
        match genes.choose(
            gene,
            &[Self::Kept, Self::Reversed, Self::Shuffled, Self::Shuffled],
        ) {
            Self::Kept => {}
            Self::Reversed => items.reverse(),
            Self::Shuffled => shuffle(rng, items),
        }
    }
}

fn parent(genes: Genes, node: usize, rng: &mut Rng) -> usize {
    use Skeleton::*;
    match genes.choose(
        Gene::Skeleton,
        &[Path, Path, Path, Path, Recent, Any, Halves, Star],
    ) {
        Path => node - 1,
        Recent => node - 1 - below(rng, node.min(3)),
        Any => below(rng, node),
        Halves => (node - 1) / 2,
        Star => 0,
    }
}

/// About `count` links among the nodes, of which the first is the start and the last the goal.
fn graph(genes: Genes, nodes: usize, count: usize, rng: &mut Rng) -> Vec<(usize, usize)> {
    use {Ending::*, Extras::*};
    let ending = genes.choose(
        Gene::Ending,
        &[Reached, Reached, Reached, Reached, Cut, Ring],
    );
    let joined = if let Cut = ending { nodes - 1 } else { nodes };
    let mut links: Vec<_> = (1..joined)
        .map(|node| (parent(genes, node, rng), node))
        .collect();
    if let Ring = ending {
        links.push((nodes - 1, 0));
    }
    let room = count
        .min(joined.saturating_mul(joined) / 2)
        .saturating_sub(links.len());
    let shortest = (2..joined).flat_map(|gap| (gap..joined).map(move |to| (to - gap, to)));
    let drawn = std::iter::repeat_with(|| (below(rng, joined), below(rng, joined))).take(room);
    match genes.choose(
        Gene::Extras,
        &[None, Shortest, Shortest, Forward, Backward, Any],
    ) {
        None => {}
        Shortest => links.extend(shortest.take(room)),
        Forward => links.extend(drawn.map(|(a, b)| (a.min(b), a.max(b)))),
        Backward => links.extend(drawn.map(|(a, b)| (a.max(b), a.min(b)))),
        Any => links.extend(drawn),
    }
    let backward_share = genes.choose(Gene::Direction, &[0, 0, 0, 0, 2, 1]);
    for link in links.iter_mut().filter(|_| rng.u8(..2) < backward_share) {
        *link = (link.1, link.0);
    }
    Order::apply(genes, Gene::Order, &mut links, rng);
    links
}

/// Returns the start and the goal, as the other arguments would hold them.
pub fn write(
    draft: &mut Draft,
    index: usize,
    genes: Genes,
    palette: &Palette,
    rng: &mut Rng,
) -> Option<[Vec<i64>; 2]> {
    let (parameter, form) = (draft.parameter(index), draft.form(index));
    let (range, weights) = (draft.widest_nodes(index), draft.widest_values(index));
    let is_square = draft.is_square(index);
    let table = &mut draft.tables[index];
    let (length, cells) = (table.size(form.main_axis()), table.cells());
    if length < 2 || cells < length {
        return None;
    }
    if form == Form::Rows && is_text(parameter) && !is_square {
        return Some(words(table, &range, genes, rng));
    }
    let is_lists = match table::graph(parameter) {
        Some(graph) => graph.rows == Rows::Neighbours,
        None => {
            parameter.ragged
                && parameter.width.least() < 2
                && genes.choose(Gene::Shift, &[true, true, true, false])
        }
    };
    let is_edges = form == Form::Rows && !is_square && !is_lists;
    let labels = range
        .end()
        .saturating_sub(*range.start())
        .saturating_add(1)
        .min(1 << 20) as usize;
    let nodes = match is_edges {
        true => labels.min(
            genes.choose(
                Gene::Density,
                &[
                    length,
                    length,
                    length / 2,
                    length / 4,
                    length / 8,
                    (2 * length).isqrt(),
                ],
            ) + 1,
        ),
        false => length,
    };
    if nodes < 2 || is_edges && !is_narrow(parameter) && !parameter.ragged {
        return None;
    }
    let count = if is_edges {
        length
    } else {
        cells.min(nodes * genes.choose(Gene::Density, &[1, 2, 3, 1 << 10]))
    };
    let links = graph(genes, nodes, count, rng);
    let mut places: Vec<_> = (0..nodes).collect();
    let fixed = genes.choose(Gene::Goal, &[1, 1, 1, 0]);
    Order::apply(genes, Gene::Labels, &mut places[fixed..nodes - fixed], rng);
    let first = if is_edges {
        within(0, &range).min(range.end() + 1 - nodes as i64)
    } else {
        0
    };
    let label = |node: usize| first + places[node] as i64;
    // A weight that is bounded as the nodes are must not add to their number.
    let is_shared = parameter.values.high.relative_to.is_some();
    let heaviest = if is_shared {
        first + nodes as i64 - 1
    } else {
        *weights.end()
    };
    let mut weight = |from: usize, to: usize| {
        let gap = from.abs_diff(to) as i64;
        let drawn = rng.i64(within(0, &weights).min(heaviest)..=heaviest);
        // With the gap, all ways tie. With its square, the way of most links is the lightest.
        let even = genes.choose(Gene::Floor, &[1, gap]);
        genes
            .choose(Gene::Weights, &[even, gap * gap, drawn, heaviest])
            .min(heaviest)
    };
    let (width, rows) = (table.size(Axis::Across), &mut table.0);
    if is_edges {
        let width = if parameter.ragged { 2 } else { width };
        let row = |(from, to)| {
            let weights = (2..width).map(|_| weight(from, to));
            [label(from), label(to)]
                .into_iter()
                .chain(weights)
                .collect()
        };
        *rows = links.into_iter().map(row).collect();
    } else if is_lists {
        *rows = vec![Vec::new(); nodes];
        links
            .into_iter()
            .for_each(|(from, to)| rows[places[from]].push(label(to)));
    } else if form == Form::Rows {
        *rows = vec![vec![palette.wall; nodes]; nodes];
        let is_mutual = genes.choose(Gene::Shift, &[true, true, false]);
        for (from, to) in links {
            rows[places[from]][places[to]] = palette.floor;
            if is_mutual {
                rows[places[to]][places[from]] = palette.floor;
            }
        }
    } else {
        rows[0].fill(palette.floor);
        let is_relative = genes.choose(Gene::Shift, &[false, true]);
        for (from, to) in links {
            rows[0][places[from]] = if is_relative {
                (label(to) - label(from)).abs()
            } else {
                label(to)
            };
        }
    }
    Some([vec![label(0)], vec![label(nodes - 1)]])
}

fn words(Table(rows): &mut Table, letters: &Range, genes: Genes, rng: &mut Rng) -> [Vec<i64>; 2] {
    let is_stepwise = genes.choose(Gene::Weights, &[false, false, true]);
    let mut words = vec![rows[0].clone()];
    let mut seen = FxHashSet::from_iter(words.clone());
    // The letter that changes moves along, so that few words are a short cut.
    for turn in 0..8 * rows.len() {
        let mut word = words[parent(genes, words.len(), rng)].clone();
        let at = turn % word.len();
        word[at] = if is_stepwise {
            step(word[at], letters, rng)
        } else {
            rng.i64(letters.clone())
        };
        if seen.insert(word.clone()) {
            words.push(word);
        }
        if words.len() == rows.len() {
            break;
        }
    }
    let ends = [words[0].clone(), words[words.len() - 1].clone()];
    if genes.choose(Gene::Ending, &[false, false, false, false, true, false]) && words.len() > 3 {
        words.remove(words.len() - 2);
    }
    if genes.choose(Gene::Start, &[true, false]) {
        words.remove(0);
    }
    Order::apply(genes, Gene::Order, &mut words, rng);
    *rows = words;
    ends
}
