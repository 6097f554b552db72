//! The file that a learner starts from.

use crate::{Exercise, Language, identify::header};

impl Exercise {
    /// A header that names the exercise, and an entry point that compiles but is wrong.
    pub fn starter(self, language: Language) -> String {
        self.starter_under(&header(self), language)
    }

    /// The [`starter`](Self::starter) with the statement, limits and examples in its comment.
    ///
    /// ```
    /// let exercise: fewest_judge::Exercise = "chutes".parse()?;
    /// let file = exercise.worksheet("java".parse()?);
    /// assert!(file.starts_with("// fewest v1: chutes\n"));
    /// assert!(file.contains("// The board is n by n"));
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn worksheet(self, language: Language) -> String {
        let mut paragraphs = vec![
            header(self),
            self.title().to_owned(),
            self.statement().trim_end().to_owned(),
            self.limits().join("\n"),
        ];
        paragraphs.extend(self.examples().iter().map(|example| {
            let (input, expected) = (&example.input, example.expected);
            format!(
                "Example: {input} gives {expected}.\n{}",
                example.explanation
            )
        }));
        self.starter_under(&paragraphs.join("\n\n"), language)
    }

    fn starter_under(self, comment: &str, language: Language) -> String {
        let marker = language.0.comment;
        let line = |line| format!("{marker} {line}").trim_end().to_owned() + "\n";
        let comment: String = comment.lines().map(line).collect();
        format!(
            "{comment}\n{}",
            self.code("starter", language).unwrap_or_default()
        )
    }
}
