//! The exercises. Each is one folder here, and one line in each of these lists.

#[path = "chutes/exercise.rs"]
mod chutes;
#[path = "count-jumps/exercise.rs"]
mod count_jumps;
#[path = "equal-jumps/exercise.rs"]
mod equal_jumps;
#[path = "multiple-jumps/exercise.rs"]
mod multiple_jumps;
#[path = "range-jumps/exercise.rs"]
mod range_jumps;
#[path = "value-jumps/exercise.rs"]
mod value_jumps;

pub static ALL: &[&crate::exercise::Definition] = &[
    &chutes::EXERCISE,
    &value_jumps::EXERCISE,
    &range_jumps::EXERCISE,
    &multiple_jumps::EXERCISE,
    &equal_jumps::EXERCISE,
    &count_jumps::EXERCISE,
];
