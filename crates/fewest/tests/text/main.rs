//! Text is read right, or refused with its place and cause.

mod accepted;
mod large;
mod refused;
mod round_trip;

use fewest::{
    AnyPuzzle, Kind, Rules,
    text::{self, Options},
};

fn read(kind: Kind, input: &str, options: &Options) -> Result<Vec<AnyPuzzle>, text::Error> {
    text::read(input, Rules::standard(kind), options)
}

/// The numbers of each case, a grid's row by row.
fn numbers(kind: Kind, input: &str, options: &Options) -> Vec<Vec<i64>> {
    let cases = read(kind, input, options).unwrap_or_else(|error| panic!("{input:.300?}\n{error}"));
    cases.iter().map(numbers_of).collect()
}

fn numbers_of(case: &AnyPuzzle) -> Vec<i64> {
    match case {
        AnyPuzzle::Chutes(board) => board
            .to_grid()
            .unwrap()
            .concat()
            .into_iter()
            .map(i64::from)
            .collect(),
        AnyPuzzle::ValueJumps(values) => values.as_slice().iter().map(|&v| v.into()).collect(),
        AnyPuzzle::RangeJumps(reaches) => reaches.as_slice().iter().map(|&v| v.into()).collect(),
        _ => unreachable!(),
    }
}
