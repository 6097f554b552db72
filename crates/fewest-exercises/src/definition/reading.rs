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
                let puzzles = puzzles.map_err(|error| Error::UnreadableInput(error.to_string()))?;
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
