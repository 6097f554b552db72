//! The text of "My own input", as cases of an exercise.

use fewest::text;
use fewest_judge::{Exercise, Input};

/// Each case of a run is shown in full, and may take seconds.
const MOST_CASES: usize = 20;

/// The cases, or why they cannot be run, in the page's terms.
pub(super) fn read(exercise: &Exercise, text: &str) -> Result<Vec<Input>, String> {
    let Some(rules) = exercise.puzzle_rules() else {
        let inputs = exercise.read_inputs(text).map_err(|it| it.to_string())?;
        return few_enough(inputs);
    };
    let puzzles = text::read(text, rules, &exercise.reading_options())
        .map_err(|error| exercise.worded(&error))
        .and_then(few_enough)?;
    let cases = puzzles.len();
    let input = |(puzzle, number)| {
        exercise.input(puzzle).map_err(|error| match cases {
            1 => error.to_string(),
            _ => format!("case {number}: {error}"),
        })
    };
    puzzles.iter().zip(1..).map(input).collect()
}

fn few_enough<Case>(cases: Vec<Case>) -> Result<Vec<Case>, String> {
    match cases.len() {
        ..=MOST_CASES => Ok(cases),
        count => Err(format!(
            "the input has {count} cases; run at most {MOST_CASES} at a time"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(exercise: &str, text: &str) -> String {
        read(&exercise.parse().unwrap(), text).unwrap_err()
    }

    #[test]
    fn a_remedy_needs_no_field_but_the_box() {
        for (exercise, text, cause) in [
            ("chutes", "4 -> 14", "a list of chutes"),
            ("chutes", "4 14\n17 7\n9 31", "not square"),
        ] {
            let refusal = refusal(exercise, text);
            let (problem, example) = refusal
                .split_once("\nhelp: write each case in brackets, as in ")
                .unwrap();
            assert!(problem.contains(cause), "{refusal}");
            assert!(!problem.contains("help:"), "{refusal}");
            assert!(read(&exercise.parse().unwrap(), example).is_ok());
        }
        let refusal = refusal("chutes", "[[-1,-1],[3,-1]]");
        assert!(refusal.ends_with("write -1 in the bottom left cell"));
    }

    #[test]
    fn each_of_two_readings_has_a_remedy_in_the_box() {
        for column in ["2\n4\n5", "0\n4\n5"] {
            let refusal = refusal("value-jumps", column);
            assert!(
                refusal.contains("the text without its first line if it is"),
                "{refusal}"
            );
            assert!(
                refusal.contains("brackets round the values if it is a value"),
                "{refusal}"
            );
        }
    }

    #[test]
    fn a_remedy_that_needs_no_setting_is_the_readers_own() {
        assert!(refusal("range-jumps", "[1, 2.5]").ends_with("whole numbers only"));
    }
}
