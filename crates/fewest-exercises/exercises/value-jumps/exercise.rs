pub mod layouts;
mod properties;
pub mod shapes;
mod wrong_solvers;

use crate::code::Code;

pub const LARGEST: i32 = 100_000_000;

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::TURNED, shapes::ROUTES],
    mistakes: wrong_solvers::MISTAKES,
    properties: properties::PROPERTIES,
    ..Code::NONE
};
