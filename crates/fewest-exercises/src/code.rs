//! The part of a built-in exercise that is written in Rust.

use crate::{
    Answer, Input,
    animation::Animation,
    mistake::{KEPT_STATE, Mistake},
    move_graph::MoveGraph,
    property::Property,
    shape::Shape,
};

/// What a built-in exercise adds in Rust, because data cannot say it.
#[derive(Clone, Copy)]
pub struct Code {
    /// The right answer, so that no model has to be run for it.
    pub solve: Option<fn(&Input) -> Answer>,
    /// Every input below some size, in place of those that follow from the types.
    pub tiny: Option<fn() -> Vec<Input>>,
    /// Shapes for the random cases.
    pub shapes: &'static [Shape],
    /// Shapes that also run at the largest size, against the clock, in this order.
    pub timed: &'static [Shape],
    /// Lists of shapes that run only at the largest size, against the clock, after the timed ones:
    /// those that are turned round, and those that come up to a bound. A new one changes no other case.
    pub extremes: &'static [&'static [Shape]],
    /// Where two match, the earlier is named.
    pub mistakes: &'static [Mistake],
    /// What failures may share, besides what follows from the signature.
    pub properties: &'static [Property],
    /// Its moves, if they run along a line and it is not one of the library's puzzles.
    pub move_graph: Option<fn(&Input) -> MoveGraph>,
    /// Its search of a small input, if it is not one of the library's puzzles.
    pub animation: Option<fn(&Input) -> Animation>,
}

impl Code {
    pub const NONE: Self = Self {
        solve: None,
        tiny: None,
        shapes: &[],
        timed: &[],
        extremes: &[],
        mistakes: &[],
        properties: &[],
        move_graph: None,
        animation: None,
    };

    /// Every shape that runs against the clock, in order.
    pub fn raced(&self) -> impl Iterator<Item = &'static Shape> + use<> {
        self.timed
            .iter()
            .chain(self.extremes.iter().copied().flatten())
    }

    /// The short names of the mistakes that the judge can recognise.
    pub fn known_mistakes(&self) -> impl Iterator<Item = &'static str> {
        let by_time = self.timed.iter().filter_map(|shape| Some(shape.exposes?.0));
        let by_answers = self.mistakes.iter().map(|mistake| mistake.name);
        by_answers.chain(by_time).chain([KEPT_STATE])
    }
}
