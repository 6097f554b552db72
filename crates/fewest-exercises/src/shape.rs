//! Families of inputs, and what the crafted ones are written with.

use std::time::Duration;

use fastrand::Rng;

pub use crate::chance::between;
use crate::{
    Input,
    signature::{Signature, random::Style},
};

pub const SEED: u64 = 0x0fe3_e570;

/// A family of inputs.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Completes "Too slow on ...".
    pub name: &'static str,
    pub maker: Maker,
    pub turn: Option<Turn>,
    /// The mistake, by name and explanation, that is slow here and not on the earlier shapes.
    pub exposes: Option<(&'static str, &'static str)>,
    /// A shorter limit for a language without an optimiser. It suits a shape on which only such a
    /// language leaves room between the right methods and the refused ones.
    pub interpreted_limit: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Maker {
    /// Makes an input of about this many positions, for any number from 1.
    Crafted(fn(&mut Rng, usize) -> Input),
    Typed(Style),
}

/// A shape that is hard from the start may be easy for a search that begins at the goal, or at
/// both ends. A turn makes it hard for those too.
#[derive(Clone, Copy)]
pub enum Turn {
    Mirrored(Mirror),
    BothEnds(Mirror),
}

/// Gives the input in which a search from the goal meets what one from the start does in this.
pub type Mirror = fn(&Input) -> Input;

/// The shapes that any signature has.
pub const TYPED: &[Shape] = &[
    Shape::typed("random values", Style::Uniform),
    Shape::typed("small values", Style::Small),
    Shape::typed("a few different values", Style::Few),
    Shape::typed("often the least value", Style::MostlyLeast(2)),
    Shape::typed("mostly the least value", Style::MostlyLeast(6)),
    Shape::typed("mostly the greatest value", Style::MostlyGreatest(4)),
    Shape::typed("runs of equal values", Style::Runs),
    Shape::typed("rising values", Style::Rising),
    Shape::typed("falling values", Style::Falling),
    Shape::typed("the least value throughout", Style::Least),
    Shape::typed("the greatest value throughout", Style::Greatest),
];

impl Shape {
    pub const fn new(name: &'static str, generate: fn(&mut Rng, usize) -> Input) -> Self {
        Self::made_by(name, Maker::Crafted(generate))
    }

    pub const fn interpreted_limit(self, limit: Duration) -> Self {
        Self {
            interpreted_limit: Some(limit),
            ..self
        }
    }

    /// This shape with its start and its goal exchanged.
    pub const fn mirrored(self, name: &'static str, mirror: Mirror) -> Self {
        let turn = Some(Turn::Mirrored(mirror));
        Self { name, turn, ..self }
    }

    /// An array of this shape at half the size, followed by its image. The `mirror` must leave no
    /// short cut from one to the other.
    pub const fn at_both_ends(self, name: &'static str, mirror: Mirror) -> Self {
        let turn = Some(Turn::BothEnds(mirror));
        Self { name, turn, ..self }
    }

    pub const fn typed(name: &'static str, style: Style) -> Self {
        Self::made_by(name, Maker::Typed(style))
    }

    const fn made_by(name: &'static str, maker: Maker) -> Self {
        Self {
            name,
            maker,
            turn: None,
            exposes: None,
            interpreted_limit: None,
        }
    }

    pub fn draw(&self, signature: &Signature, rng: &mut Rng, positions: usize) -> Option<Input> {
        let mut make = |positions| match self.maker {
            Maker::Crafted(generate) => Some(generate(rng, positions)),
            Maker::Typed(style) => signature.draw(rng, style, positions),
        };
        match self.turn {
            None => make(positions),
            Some(Turn::Mirrored(mirror)) => Some(mirror(&make(positions)?)),
            Some(Turn::BothEnds(mirror)) => {
                let half = make((positions / 2).max(1))?;
                Some(Input::Array([half.array(), mirror(&half).array()].concat()))
            }
        }
    }

    /// The same input for the same size, if that is within the limits.
    pub fn at(&self, signature: &Signature, positions: usize) -> Option<Input> {
        let input = self.draw(signature, &mut Rng::with_seed(SEED), positions.max(1));
        input.filter(|input| signature.admit(input).is_ok())
    }
}

/// Every array of up to `longest` elements in which `next` offers each element, given those
/// before it.
pub fn every_array(longest: usize, next: impl Fn(&[i32]) -> Vec<i32>) -> Vec<Input> {
    let mut arrays = vec![Vec::new()];
    let mut extended = 0;
    while let Some(prefix) = arrays
        .get(extended)
        .filter(|array| array.len() < longest)
        .cloned()
    {
        arrays.extend(
            next(&prefix)
                .into_iter()
                .map(|last| [&prefix[..], &[last]].concat()),
        );
        extended += 1;
    }
    arrays.into_iter().skip(1).map(Input::Array).collect()
}
