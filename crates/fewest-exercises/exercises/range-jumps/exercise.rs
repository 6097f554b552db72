pub mod properties;
mod shapes;
mod wrong_solvers;

use crate::code::Code;

const LONGEST_REACH: usize = 1000;

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: wrong_solvers::MISTAKES,
    properties: properties::PROPERTIES,
    ..Code::NONE
};
