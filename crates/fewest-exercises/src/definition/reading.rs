//! Inputs as people type or paste them.

use fewest::{
    Setting,
    text::{self, Format, Question},
};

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
                let puzzles = text::read(text, rules, &self.reading_options());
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

    /// The one input in a text, for a trace or an animation.
    pub fn read_one_input(&self, text: &str) -> Result<Input, Error> {
        match <[Input; 1]>::try_from(self.read_inputs(text)?) {
            Ok([input]) => Ok(input),
            Err(all) => Err(Error::UnreadableInput(format!(
                "it has {} cases; give one at a time",
                all.len()
            ))),
        }
    }

    /// What [`read_inputs`](Self::read_inputs) doubts in a text that it reads all the same, in a
    /// few lines each.
    ///
    /// ```
    /// let exercise: fewest_exercises::Exercise = "range-jumps".parse()?;
    /// assert!(exercise.reading_notes("Monday\n2\n3")[0].contains("read as a header"));
    /// assert!(exercise.reading_notes("[0,2,3]").is_empty());
    /// # Ok::<(), fewest_exercises::Error>(())
    /// ```
    pub fn reading_notes(&self, text: &str) -> Vec<String> {
        let notes = |rules| text::read_cases(text, rules, &self.reading_options()).notes;
        let notes = self.puzzle_rules().map(notes).unwrap_or_default();
        notes.iter().map(|note| self.remedied(note)).collect()
    }

    /// How to read a text of which only this exercise's answer is wanted.
    fn reading_options(&self) -> text::Options {
        text::Options::default().asking(if self.counts_routes() {
            Question::RouteCount
        } else {
            Question::FewestMoves
        })
    }

    /// The reader's message for someone who can change the text, but has no format, tile count or
    /// rules to choose.
    fn remedied(&self, error: &text::Error) -> String {
        if let Some(fewest::Error::ChuteOnFirstTile { to }) = error.puzzle_error() {
            let case = error.case().map(|case| format!("case {case}: "));
            return format!(
                "{}the first tile has a chute, 1 -> {to}, but the counter starts there; \
                 write -1 in the bottom left cell",
                case.unwrap_or_default()
            );
        }
        if error
            .settings()
            .into_iter()
            .all(|setting| edit_for(setting).is_some())
        {
            return error.worded(|setting| edit_for(setting).unwrap_or_default().to_owned());
        }
        let example = self.stated_examples.first();
        let example = example.map(|example| format!(", as in {}", example.input));
        format!(
            "{}\nhelp: write each case in brackets{}",
            error.without_help(),
            example.unwrap_or_default()
        )
    }
}

/// The change to the text that does what a setting would.
fn edit_for(setting: Setting) -> Option<&'static str> {
    match setting {
        Setting::Header | Setting::Format(Format::Counted) => {
            Some("the text without its first line")
        }
        Setting::Format(Format::Table) => Some("brackets round the values"),
        _ => None,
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
    fn each_of_two_readings_has_an_edit_as_its_remedy() {
        for column in ["2\n4\n5", "0\n4\n5"] {
            let refusal = read("value-jumps", column).unwrap_err();
            assert!(refusal.contains("the text without its first line if it is"));
            assert!(refusal.contains("brackets round the values if it is a value"));
        }
    }

    #[test]
    fn a_remedy_names_no_setting() {
        for (exercise, text, cause) in [
            ("chutes", "4 -> 14", "a list of chutes"),
            ("chutes", "4 14\n17 7\n9 31", "not square"),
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
