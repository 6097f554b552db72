//! Text is read right, or refused with its place and cause.

mod accepted;
mod batches;
mod chute_lists;
mod code;
mod columns;
mod large;
mod pages;
mod refused;
mod round_trip;
mod spoilt;
mod two_readings;

use fewest::{
    AnyPuzzle, Kind, Rules,
    text::{self, Options},
};

fn read(kind: Kind, input: &str, options: &Options) -> Result<Vec<AnyPuzzle>, text::Error> {
    text::read(input, Rules::standard(kind), options)
}

/// What a text gives, in short: each case's numbers or chutes, `!` for a bad one, `?` for a note.
fn summary(kind: Kind, input: &str, options: &Options) -> String {
    let reading = text::read_cases(input, Rules::standard(kind), options);
    let case = |case: &Result<AnyPuzzle, _>| match case {
        Ok(AnyPuzzle::Chutes(board)) => format!("{:?}", Vec::from_iter(board.chutes())),
        Ok(array) => format!("{:?}", numbers_of(array)),
        Err(_) => "!".to_owned(),
    };
    let cases: String = reading.cases.iter().map(case).collect();
    cases.replace(' ', "") + if reading.notes.is_empty() { "" } else { "?" }
}

/// Reports every input whose [`summary`] is another, and not only the first.
#[track_caller]
fn all_give(kind: Kind, options: &Options, expected: &str, inputs: &[&str]) {
    let mut wrong = String::new();
    for input in inputs
        .iter()
        .filter(|input| summary(kind, input, options) != expected)
    {
        let reading = text::read_cases(input, Rules::standard(kind), options);
        let errors = reading.cases.iter().filter_map(|case| case.as_ref().err());
        let said = errors
            .chain(&reading.notes)
            .next()
            .map(text::Error::without_help);
        wrong += &format!(
            "{input:?} gave {}: {}\n",
            summary(kind, input, options),
            said.unwrap_or_default()
        );
    }
    assert!(wrong.is_empty(), "expected {expected}, but\n{wrong}");
}

/// Reports every input that is not refused with a message that holds `cause`.
#[track_caller]
fn all_say(kind: Kind, options: &Options, cause: &str, inputs: &[&str]) {
    let mut wrong = String::new();
    for input in inputs {
        match read(kind, input, options) {
            Err(error) if error.to_string().contains(cause) => {}
            Err(error) => wrong += &format!("{input:?} gave {}\n", error.without_help()),
            Ok(_) => wrong += &format!("{input:?} gave {}\n", summary(kind, input, options)),
        }
    }
    assert!(wrong.is_empty(), "expected {cause:?}, but\n{wrong}");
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
