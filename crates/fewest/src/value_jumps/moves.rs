//! Value jumps as windows: the nodes are the indices sorted by value, so a group of equal values
//! is one window.

use std::ops::Range;

use super::{Link, Values, multiples::Multiples};
use crate::{Route, routes::Moves};

pub(super) struct ByValue<'a> {
    values: &'a Values,
    /// For each node, its group in the high half and its index in the low half.
    nodes: Vec<u64>,
    node_of_index: Vec<u32>,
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
        let mut nodes: Vec<u64> = keyed
            .map(|(&value, index)| u64::from(key(value)) << 32 | u64::from(index))
            .collect();
        nodes.sort_unstable();

        let mut node_of_index = vec![0; nodes.len()];
        let (mut keys, mut group_bounds) = (Vec::new(), Vec::new());
        for (node, entry) in (0..).zip(&mut nodes) {
            let (key, index) = ((*entry >> 32) as u32, *entry as u32);
            if keys.last() != Some(&key) {
                keys.push(key);
                group_bounds.push(node);
            }
            *entry = (keys.len() as u64 - 1) << 32 | u64::from(index);
            node_of_index[index as usize] = node;
        }
        group_bounds.push(nodes.len() as u32);
        let multiples = (link == Link::Multiple).then(|| Multiples::new(keys));
        Self {
            values,
            nodes,
            node_of_index,
            group_bounds,
            multiples,
        }
    }

    fn group(&self, node: u32) -> usize {
        (self.nodes[node as usize] >> 32) as usize
    }

    fn index(&self, node: u32) -> u32 {
        self.nodes[node as usize] as u32
    }
}

impl Moves for ByValue<'_> {
    fn nodes(&self) -> usize {
        self.nodes.len()
    }

    fn start(&self) -> u32 {
        self.node_of_index[0]
    }

    fn is_goal(&self, node: u32) -> bool {
        node == self.node_of_index[self.values.last()]
    }

    fn windows(&self, node: u32, report: &mut dyn FnMut(Range<u32>)) {
        let group = self.group(node);
        let mut report_group =
            |group: usize| report(self.group_bounds[group]..self.group_bounds[group + 1]);
        match &self.multiples {
            Some(multiples) => multiples.of(group, report_group),
            None => report_group(group),
        }
    }

    fn steps(&self, node: u32) -> [Option<u32>; 2] {
        let (values, link) = (self.values.as_slice(), self.values.rules.link());
        let from = self.index(node) as usize;
        // A neighbour that a jump also reaches is one move, and its window has it already.
        let unlinked = |&to: &usize| !link.joins(values[from], values[to]);
        self.values
            .neighbours(from)
            .map(|to| to.filter(unlinked).map(|to| self.node_of_index[to]))
    }

    fn share_windows(&self, one: u32, other: u32) -> bool {
        self.group(one) == self.group(other)
    }

    fn windows_are_transitive(&self) -> bool {
        true
    }

    fn rank(&self, node: u32) -> u32 {
        self.index(node)
    }

    fn route(&self, nodes: &[u32]) -> Route {
        Route::of_jumps(nodes.iter().map(|&node| self.index(node)).collect())
    }
}
