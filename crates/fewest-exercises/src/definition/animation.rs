//! The exercises that the library's methods cannot play, and that have an animation of their own.

use super::Definition;
use crate::{
    Input,
    animation::{Animation, Positions},
};

impl Definition {
    /// Whether it has an [`animation`](Self::animation) for each small input.
    pub fn is_animated(&self) -> bool {
        self.counts_routes() || self.puzzle.is_none() && self.code.animation.is_some()
    }

    /// The search that answers a [small](Input::is_small) input within the limits.
    pub fn animation(&self, input: &Input) -> Option<Animation> {
        if !input.is_small() {
            return None;
        }
        let Some(puzzle) = self.puzzle else {
            return self.code.animation.map(|animation| animation(input));
        };
        let (modulus, (name, _)) = (puzzle.count_modulo?, self.parameters().next()?);
        Some(Positions::new(self.move_graph(input)?, input).counting(name, modulus))
    }
}
