//! What the search asks of the groups of equal values, however they were found.

use super::indices::Indices;

pub(super) trait Groups {
    /// The indices in this word that are known to have no equal value.
    fn unique(&self, _word: usize) -> u64 {
        0
    }

    /// The groups of these indices, in the word below theirs, in their own and in the one above, if
    /// that is known to be all of them.
    fn around(&self, _indices: Indices) -> Option<[u64; 3]> {
        None
    }

    /// Gives each member of the group at least once, until `each` fails.
    fn members<E>(&self, index: usize, each: impl FnMut(Indices) -> Result<(), E>)
    -> Result<(), E>;
}
