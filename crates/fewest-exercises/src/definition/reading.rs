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
                    puzzles.map_err(|error| Error::UnreadableInput(self.worded(&error)))?;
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
        notes.iter().map(|note| self.worded(note)).collect()
    }

    /// How to read a text of which only this exercise's answer is wanted.
    pub fn reading_options(&self) -> text::Options {
        text::Options::default().asking(if self.counts_routes() {
            Question::RouteCount
        } else {
            Question::FewestMoves
        })
    }

    /// The reader's message for someone who can change the text, but has no format, tile count or
    /// rules to choose.
    pub fn worded(&self, error: &text::Error) -> String {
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
