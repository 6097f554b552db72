//! What an exercise says about its states, so that a search of them can be drawn and told.

use super::diagram::{Cell, Face, Role};

/// States are numbers of the exercise's choosing.
pub trait Space {
    fn words(&self) -> Words;

    /// Where each move leads, even if that is [blocked](Role::Blocked).
    fn moves(&self, from: usize) -> Vec<usize>;

    fn role(&self, _state: usize) -> Role {
        Role::Plain
    }

    /// `from` is the state that it was first reached from, if the picture may show that.
    fn face(&self, state: usize, from: Option<usize>) -> Face;

    /// A few characters, such as "3".
    fn name(&self, state: usize) -> String {
        state.to_string()
    }

    /// The state in a sentence, such as "index 3".
    fn phrase(&self, state: usize) -> String {
        format!("{} {}", self.words().state, self.name(state))
    }

    /// Goes before "leads to", as "a jump of 3" does.
    fn how(&self, from: usize, to: usize) -> String;

    fn cell(&self, state: usize, from: Option<usize>) -> Cell {
        Cell {
            name: self.name(state),
            face: self.face(state, from),
            role: self.role(state),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Words {
    /// What one state is called, and several.
    pub state: &'static str,
    pub states: &'static str,
    /// Completes "for each ...", in the pseudocode.
    pub moves: &'static str,
    /// Completes "it is ...", of a blocked state. Empty if none can be.
    pub blocked: &'static str,
}

/// With a capital letter.
pub fn opening(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}
