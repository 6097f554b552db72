mod shapes;
mod wrong_solvers;

use crate::exercise::Code;

pub static CODE: Code = Code {
    tiny: Some(shapes::tiny),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    mistakes: wrong_solvers::MISTAKES,
    ..Code::NONE
};
