//! The file that a learner starts from.

use fewest_exercises::{Definition, Exercise};

use crate::{
    Language,
    dialect::{Case, Stub},
    identify::header,
};

impl Language {
    /// A header, and an entry point that compiles but is wrong. The header refers to the exercise
    /// by `reference`, which is the name of a built-in one, or the path from the file to a teacher's.
    pub fn starter(self, exercise: &Exercise, reference: &str) -> String {
        self.starter_under(&header(reference), exercise)
    }

    /// The [`starter`](Self::starter) with the statement, limits and examples in its comment.
    pub fn worksheet(self, exercise: &Exercise, reference: &str) -> String {
        let mut paragraphs = vec![
            header(reference),
            exercise.title.clone(),
            exercise.statement().trim_end().to_owned(),
            exercise.limits().join("\n"),
        ];
        paragraphs.extend(exercise.examples().iter().map(|example| {
            let (input, answer) = (&example.input, &example.expected);
            format!("Example: {input} gives {answer}.\n{}", example.explanation)
                .trim_end()
                .to_owned()
        }));
        self.starter_under(&paragraphs.join("\n\n"), exercise)
    }

    /// The entry point alone.
    pub fn stub(self, exercise: &Definition) -> String {
        let dialect = self.dialect();
        let functions = dialect.cases[0];
        let parameters = match functions {
            Case::Pascal => Case::Camel,
            same => same,
        };
        let allowed = |name: String| {
            let is_keyword = dialect.keywords.split_whitespace().any(|word| word == name);
            if is_keyword { name + "_" } else { name }
        };
        (dialect.stub)(&Stub {
            function: allowed(functions.of(&exercise.entries[0].name)),
            parameters: exercise
                .parameters()
                .map(|(name, kind)| (allowed(parameters.of(name)), kind))
                .collect(),
            returns: exercise.signature.returns,
        })
    }

    fn starter_under(self, comment: &str, exercise: &Definition) -> String {
        let marker = self.dialect().comment;
        let line = |line| format!("{marker} {}", inert(line)).trim_end().to_owned() + "\n";
        let comment: String = comment.lines().map(line).collect();
        format!("{comment}\n{}", self.stub(exercise))
    }
}

/// A line of an author's text that cannot leave its comment. C++ joins the next line to one that
/// ends in a backslash, Java reads `\u000a` as a line break, JavaScript has line breaks of its
/// own, and the judge itself reads editors' markers.
fn inert(line: &str) -> String {
    let is_break = |c: char| c.is_control() || "\u{2028}\u{2029}".contains(c);
    let is_direction = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = line
        .replace(is_break, " ")
        .replace(is_direction, "")
        .replace("\\u", "\\ u");
    let line = line
        .replace("@lc code", "@ lc code")
        .replace("submit region", "submit-region");
    if line.trim_end().ends_with('\\') {
        line + " ."
    } else {
        line
    }
}
