//! Value jumps as windows: the nodes are the indices sorted by value, so a group of equal values
//! is one window.

use std::ops::Range;

use super::{Link, Values, multiples::Multiples};
use crate::{Route, routes::Moves};

pub(super) struct ByValue<'a> {
    values: &'a Values,
    index_of_node: Vec<u32>,
    node_of_index: Vec<u32>,
    group_of_node: Vec<u32>,
    /// Group `g` is the nodes `group_bounds[g]..group_bounds[g + 1]`.
    group_bounds: Vec<u32>,
    multiples: Option<Multiples>,
}

impl<'a> ByValue<'a> {
    pub(super) fn new(values: &'a Values) -> Self {
        let link = values.rules.link();
        let key = |value: i32| match link {
            Link::Equal => value.cast_unsigned(),
            Link::Multiple => value.unsigned_abs(),
        };
        let keyed = values.as_slice().iter().zip(0u32..);
        let mut sorted: Vec<u64> = keyed
            .map(|(&value, index)| u64::from(key(value)) << 32 | u64::from(index))
            .collect();
        sorted.sort_unstable();

        let index_of_node: Vec<u32> = sorted.iter().map(|&entry| entry as u32).collect();
        let mut group_of_node = Vec::with_capacity(sorted.len());
        let (mut keys, mut group_bounds) = (Vec::new(), vec![0]);
        for (group, members) in (0..).zip(sorted.chunk_by(|one, other| one >> 32 == other >> 32)) {
            keys.push((members[0] >> 32) as u32);
            group_of_node.extend(members.iter().map(|_| group));
            group_bounds.push(group_of_node.len() as u32);
        }
        drop(sorted);

        let mut node_of_index = vec![0; index_of_node.len()];
        for (node, &index) in (0..).zip(&index_of_node) {
            node_of_index[index as usize] = node;
        }
        let multiples = (link == Link::Multiple).then(|| Multiples::new(keys));
        Self {
            values,
            index_of_node,
            node_of_index,
            group_of_node,
            group_bounds,
            multiples,
        }
    }
}

impl Moves for ByValue<'_> {
    fn nodes(&self) -> usize {
        self.index_of_node.len()
    }

    fn start(&self) -> u32 {
        self.node_of_index[0]
    }

    fn is_goal(&self, node: u32) -> bool {
        node == self.node_of_index[self.values.last()]
    }

    fn windows(&self, node: u32, report: &mut dyn FnMut(Range<u32>)) {
        let group = self.group_of_node[node as usize] as usize;
        let mut report_group =
            |group: usize| report(self.group_bounds[group]..self.group_bounds[group + 1]);
        match &self.multiples {
            Some(multiples) => multiples.of(group, report_group),
            None => report_group(group),
        }
    }

    fn steps(&self, node: u32) -> [Option<u32>; 2] {
        let (values, link) = (self.values.as_slice(), self.values.rules.link());
        let from = self.index_of_node[node as usize] as usize;
        // A neighbour that a jump also reaches is one move, and its window has it already.
        let unlinked = |&to: &usize| !link.joins(values[from], values[to]);
        self.values
            .neighbours(from)
            .map(|to| to.filter(unlinked).map(|to| self.node_of_index[to]))
    }

    fn share_windows(&self, one: u32, other: u32) -> bool {
        self.group_of_node[one as usize] == self.group_of_node[other as usize]
    }

    fn windows_are_transitive(&self) -> bool {
        true
    }

    fn rank(&self, node: u32) -> u32 {
        self.index_of_node[node as usize]
    }

    fn route(&self, nodes: &[u32]) -> Route {
        Route::of_jumps(
            nodes
                .iter()
                .map(|&node| self.index_of_node[node as usize])
                .collect(),
        )
    }
}
