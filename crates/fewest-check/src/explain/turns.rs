//! A search turn by turn: which state it takes from its queue, and which it then puts in.

use std::collections::HashMap;

/// A state by its numbers and words, whatever holds those.
pub type Key = Vec<String>;

pub fn key<'a>(parts: impl IntoIterator<Item = &'a String>) -> Key {
    let is_between = |sign: char| sign.is_ascii_whitespace() || ",\"()[]{}".contains(sign);
    let words = parts.into_iter().flat_map(|part| part.split(is_between));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

#[derive(Default)]
pub struct Turns {
    /// In order. The first is the start.
    taken: Vec<Key>,
    /// How many had been taken when each was first put in.
    put: HashMap<Key, usize>,
}

impl Turns {
    /// Nothing if it was never put in, since the variables then hold something else.
    pub fn take(&mut self, state: Key) -> Option<()> {
        if self.taken.is_empty() {
            self.put.insert(state.clone(), 0);
        }
        self.put
            .contains_key(&state)
            .then(|| self.taken.push(state))
    }

    pub fn put(&mut self, state: Key) {
        self.put.entry(state).or_insert(self.taken.len());
    }

    /// Whether the turn of the one went by, and another began, before the other was put in.
    pub fn passes_over(&self, from: &Key, to: &Key) -> bool {
        let Some(turn) = self.taken.iter().position(|own| own == from) else {
            return false;
        };
        turn + 1 < self.taken.len() && self.put.get(to).is_none_or(|&taken| taken > turn + 1)
    }

    /// From the start to the last state that was taken.
    pub fn route(&self) -> Vec<&Key> {
        let parent = |state: &&Key| self.taken.get(self.put[*state].checked_sub(1)?);
        let mut route: Vec<_> = std::iter::successors(self.taken.last(), parent).collect();
        route.reverse();
        route
    }
}

#[test]
fn a_state_that_comes_late_was_passed_over() {
    let (state, mut turns) = (|name: &str| vec![name.to_owned()], Turns::default());
    for (taken, put) in [("a", "b"), ("b", "c"), ("c", "d")] {
        turns.take(state(taken)).unwrap();
        turns.put(state(put));
    }
    let passes_over = |from, to| turns.passes_over(&state(from), &state(to));
    assert!(passes_over("a", "c") && passes_over("b", "z"));
    assert!(!passes_over("a", "b") && !passes_over("b", "a") && !passes_over("c", "z"));
    assert_eq!(turns.route(), [&state("a"), &state("b"), &state("c")]);
    assert_eq!(turns.take(state("z")), None);
}
