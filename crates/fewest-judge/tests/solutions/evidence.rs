//! What every report has to get right, whatever its verdict.

use fewest_judge::{Cancel, Input, Report, Submission, Verdict};

use super::judge;

pub fn assert_as_marked(report: &Report, source: &str) {
    let json = serde_json::to_value(report).unwrap();
    if let Some(index) = source.lines().position(|line| line.ends_with("<- here")) {
        assert_eq!(json["line"], index + 1);
    }
    let expected: Vec<_> = source
        .lines()
        .filter_map(|line| line.split_once("expect: "))
        .collect();
    for (_, text) in &expected {
        assert!(json.to_string().contains(text), "the report lacks `{text}`");
    }
    for (_, text) in source.lines().filter_map(|line| line.split_once(" not: ")) {
        assert!(!json.to_string().contains(text), "the report has `{text}`");
    }
    for mistake in &report.mistakes {
        assert!(expected.iter().any(|(_, text)| text == mistake));
    }
    assert!(report.printed.len() < 20_000);
}

/// A wrong answer's input is within the limits, fails when run again, and stops failing when any
/// one element or chute is taken away.
pub fn assert_sound(submission: &Submission, report: &Report) {
    assert_eq!(
        report.mistakes.first().map(String::as_str),
        report.verdict.mistake()
    );
    let Verdict::WrongAnswer {
        input,
        expected,
        actual,
        minimal,
        ..
    } = &report.verdict
    else {
        return;
    };
    let answer = |input: &Input| judge().answer(&report.exercise, input, &Cancel::new());
    assert_eq!(answer(input).unwrap(), *expected);
    assert_ne!(actual, expected);
    assert!(report.passed < report.cases);
    if report.verdict.mistake() == Some("state-between-calls") || input.positions() > 400 {
        return;
    }
    assert!(minimal);
    let mut inputs = vec![input.clone()];
    inputs.extend(with_one_removed(input));
    inputs.retain(|input| answer(input).is_ok());
    let calls = judge()
        .run(submission, &inputs, &Cancel::new())
        .unwrap()
        .calls;
    assert_eq!(calls[0].actual.as_ref(), Some(actual));
    for call in &calls[1..] {
        assert!(
            call.passed || call.actual.is_none(),
            "{} fails too",
            call.input
        );
    }
}

fn with_one_removed(input: &Input) -> Vec<Input> {
    let mut smaller = Vec::new();
    match input {
        Input::Array(array) => smaller.extend(
            (0..array.len())
                .map(|index| Input::Array([&array[..index], &array[index + 1..]].concat())),
        ),
        Input::Grid(rows) => {
            let cells = |row: usize| (0..rows[row].len()).map(move |column| (row, column));
            for (row, column) in (0..rows.len()).flat_map(cells) {
                let mut rows = rows.clone();
                if std::mem::replace(&mut rows[row][column], -1) != -1 {
                    smaller.push(Input::Grid(rows));
                }
            }
        }
        Input::Named(named) => {
            for (index, (_, argument)) in named.iter().enumerate() {
                for shorter in with_one_removed(argument) {
                    let mut named = named.clone();
                    named[index].1 = shorter;
                    smaller.push(Input::Named(named));
                }
            }
        }
        Input::Text(text) => smaller
            .extend((0..text.len()).map(|at| Input::Text([&text[..at], &text[at + 1..]].concat()))),
        Input::Texts(texts) => smaller.extend(
            (0..texts.len()).map(|at| Input::Texts([&texts[..at], &texts[at + 1..]].concat())),
        ),
        _ => {}
    }
    smaller
}
