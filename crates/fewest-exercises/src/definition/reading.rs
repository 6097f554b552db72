//! Inputs as people type or paste them.

use fewest::text;

use super::Definition;
use crate::{Error, Input};

impl Definition {
    /// The inputs in a text that someone typed or pasted. A library puzzle is read in every form
    /// that `fewest::text::read` knows. Other arguments are JSON values, in order or after their
    /// names: `[4,2,0] 1`, `arr = [4,2,0], start = 1`, or an object.
    ///
    /// # Errors
    ///
    /// [`Error::UnreadableInput`] or [`Error::OutsideLimits`], with the value at fault.
    pub fn read_inputs(&self, text: &str) -> Result<Vec<Input>, Error> {
        let inputs: Vec<_> = match self.puzzle_rules() {
            Some(rules) => {
                let puzzles = text::read(text, rules, &text::Options::default());
                let puzzles =
                    puzzles.map_err(|error| Error::UnreadableInput(self.remedied(&error)))?;
                puzzles.iter().map(|puzzle| self.input(puzzle)).collect()
            }
            None => {
                let inputs = self.signature.read(text).map_err(Error::UnreadableInput)?;
                inputs.iter().map(|input| self.admit(input)).collect()
            }
        };
        let several = inputs.len() > 1;
        let numbered = |(input, number)| match input {
            Err(Error::OutsideLimits(cause)) if several => {
                Err(Error::OutsideLimits(format!("in case {number}, {cause}")))
            }
            input => input,
        };
        inputs.into_iter().zip(1..).map(numbered).collect()
    }

    /// The one input in a text, for a trace.
    pub fn read_one_input(&self, text: &str) -> Result<Input, Error> {
        match <[Input; 1]>::try_from(self.read_inputs(text)?) {
            Ok([input]) => Ok(input),
            Err(all) => Err(Error::UnreadableInput(format!(
                "it has {} cases; step through one at a time",
                all.len()
            ))),
        }
    }

    /// An exercise's input has no format, tile count or rules to set, so a remedy that needs one
    /// gives way to a literal.
    fn remedied(&self, error: &text::Error) -> String {
        if let Some(fewest::Error::ChuteOnFirstTile { to }) = error.puzzle_error() {
            let case = error.case().map(|case| format!("case {case}: "));
            return format!(
                "{}the first tile has a chute, 1 -> {to}, but the counter starts there; \
                 write -1 in the bottom left cell",
                case.unwrap_or_default()
            );
        }
        if error.settings().is_empty() {
            return error.to_string();
        }
        let first = self.stated_examples.first();
        let example = first.map(|example| format!(", as in {}", example.input));
        format!(
            "{}\nhelp: write each case in brackets{}",
            error.without_help(),
            example.unwrap_or_default()
        )
    }

    /// Where [`read_inputs`](Self::read_inputs) chooses between two readings of a text, the one
    /// that it takes, in a few lines each.
    ///
    /// ```
    /// let exercise: fewest_exercises::Exercise = "range-jumps".parse()?;
    /// assert!(exercise.reading_notes("0\n2\n3")[0].contains("read as the first value"));
    /// assert!(exercise.reading_notes("[0,2,3]").is_empty());
    /// # Ok::<(), fewest_exercises::Error>(())
    /// ```
    pub fn reading_notes(&self, text: &str) -> Vec<String> {
        let notes = |rules| text::read_cases(text, rules, &text::Options::default()).notes;
        let notes = self.puzzle_rules().map(notes).unwrap_or_default();
        // Their remedies name options that an exercise's input does not have.
        let told = |note: &text::Error| {
            format!(
                "{}\nhelp: to say what you mean, write each case in brackets",
                note.without_help()
            )
        };
        notes.iter().map(told).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::Exercise;

    fn read(exercise: &str, text: &str) -> Result<(), String> {
        let read = exercise.parse::<Exercise>().unwrap().read_one_input(text);
        read.map(drop).map_err(|error| error.to_string())
    }

    #[test]
    fn a_remedy_names_no_setting() {
        for (exercise, text, cause) in [
            ("chutes", "4 -> 14", "a list of chutes"),
            ("chutes", "4 14\n17 7\n9 31", "not square"),
            ("value-jumps", "2\n4\n5", "may be the first value"),
        ] {
            let refusal = read(exercise, text).unwrap_err();
            let (problem, example) = refusal
                .split_once("\nhelp: write each case in brackets, as in ")
                .unwrap();
            assert!(
                problem.contains(cause) && !problem.contains("help:"),
                "{refusal}"
            );
            assert_eq!(read(exercise, example), Ok(()));
        }
        for (exercise, text, remedy) in [
            (
                "chutes",
                "[[-1,-1],[3,-1]]",
                "write -1 in the bottom left cell",
            ),
            ("range-jumps", "[1, 2.5]", "whole numbers only"),
            ("range-jumps", "[1] [2]", "one at a time"),
        ] {
            assert!(read(exercise, text).unwrap_err().ends_with(remedy));
        }
    }
}
