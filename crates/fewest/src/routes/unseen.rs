//! The nodes that a search has not reached, as a set that skips long gaps at once.

/// A tree of bit sets: a bit in one layer says that a word of the layer below is not empty.
pub(super) struct Unseen {
    layers: Vec<Vec<u64>>,
}

impl Unseen {
    /// Holds every node below `nodes`, and some beyond, so that a next member always exists.
    pub(super) fn all(nodes: usize) -> Self {
        let mut words = nodes / 64 + 1;
        let mut layers = vec![vec![u64::MAX; words]];
        while words > 1 {
            words = words / 64 + 1;
            layers.push(vec![u64::MAX; words]);
        }
        Self { layers }
    }

    /// Removes a node, and says whether it was there.
    pub(super) fn take(&mut self, node: u32) -> bool {
        let mut at = node as usize;
        let present = self.layers[0][at / 64] >> (at % 64) & 1 == 1;
        for layer in &mut self.layers {
            layer[at / 64] &= !(1 << (at % 64));
            at /= 64;
            if layer[at] != 0 {
                break;
            }
        }
        present
    }

    /// The least member that is `node` or more.
    pub(super) fn first_from(&self, node: u32) -> u32 {
        let (mut at, mut height) = (node as usize, 0);
        loop {
            let rest = self.layers[height][at / 64] >> (at % 64);
            if rest != 0 {
                at += rest.trailing_zeros() as usize;
                break;
            }
            (at, height) = (at / 64 + 1, height + 1);
        }
        for layer in self.layers[..height].iter().rev() {
            at = at * 64 + layer[at].trailing_zeros() as usize;
        }
        at as u32
    }
}
