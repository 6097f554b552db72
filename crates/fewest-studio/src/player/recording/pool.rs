//! A list in which equal items share one place.

use std::{collections::HashMap, hash::Hash};

pub(super) struct Pool<Item> {
    places: HashMap<Item, usize>,
}

impl<Item: Eq + Hash> Pool<Item> {
    pub(super) fn new() -> Self {
        let places = HashMap::new();
        Self { places }
    }

    /// The place of each item. One that is new goes at the end.
    pub(super) fn places(&mut self, items: impl Iterator<Item = Item>) -> Vec<usize> {
        let place = |item| {
            let next = self.places.len();
            *self.places.entry(item).or_insert(next)
        };
        items.map(place).collect()
    }

    pub(super) fn into_items(self) -> Vec<Item> {
        let mut placed: Vec<_> = self.places.into_iter().collect();
        placed.sort_unstable_by_key(|&(_, place)| place);
        placed.into_iter().map(|(item, _)| item).collect()
    }
}
