mod shapes;
mod wrong_solvers;

use crate::{Answer, animation::Positions, code::Code, move_graph::MoveGraph};

pub static CODE: Code = Code {
    solve: Some(|input| Answer::Bool(can_finish(input.argument(0).array()))),
    shapes: shapes::RANDOM,
    timed: shapes::TIMED,
    extremes: &[shapes::TURNED],
    mistakes: wrong_solvers::MISTAKES,
    properties: super::range_jumps::properties::PROPERTIES,
    move_graph: Some(|input| MoveGraph::of_reaches(input.array())),
    animation: Some(|input| {
        let about = "A jump goes right, by at most the value that it starts on.";
        Positions::new(MoveGraph::of_reaches(input.array()), input)
            .reaching("the last index", about)
    }),
    ..Code::NONE
};

/// Works from the right, keeping the leftmost index that leads to the last.
fn can_finish(reaches: &[i32]) -> bool {
    let mut goal = reaches.len() - 1;
    for (index, &reach) in reaches.iter().enumerate().rev() {
        if index + reach as usize >= goal {
            goal = index;
        }
    }
    goal == 0
}
