//! The file that a learner starts from.

use std::path::{Component, Path, PathBuf};

use super::identify::header;
use crate::{Exercise, Language, Type, language::Case};

/// The function to fill in, with names that the language allows.
pub struct Stub {
    pub function: String,
    pub parameters: Vec<(String, Type)>,
    pub returns: Type,
}

impl Stub {
    /// The parameters, each as `declare(name, type)` writes it, with commas between.
    pub fn list(&self, declare: impl Fn(&str, Type) -> String) -> String {
        let declared = self
            .parameters
            .iter()
            .map(|(name, kind)| declare(name, *kind));
        declared.collect::<Vec<_>>().join(", ")
    }
}

impl Exercise {
    /// A header that names the exercise, and an entry point that compiles but is wrong.
    pub fn starter(self, language: Language) -> String {
        self.starter_under(&self.header_from(Path::new(".")), language)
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
        self.worksheet_in(Path::new("."), language)
    }

    /// The [`worksheet`](Self::worksheet) for a file in this folder. The header of a loaded
    /// exercise holds the path from there to the exercise.
    pub fn worksheet_in(self, folder: &Path, language: Language) -> String {
        let mut paragraphs = vec![
            self.header_from(folder),
            self.title().to_owned(),
            self.statement().trim_end().to_owned(),
            self.limits().join("\n"),
        ];
        paragraphs.extend(self.examples().iter().map(|example| {
            let (input, answer) = (&example.input, &example.answer);
            format!("Example: {input} gives {answer}.\n{}", example.explanation)
                .trim_end()
                .to_owned()
        }));
        self.starter_under(&paragraphs.join("\n\n"), language)
    }

    /// The entry point alone.
    pub(crate) fn stub(self, language: Language) -> String {
        let runner = language.0;
        let functions = runner.cases[0];
        let parameters = match functions {
            Case::Pascal => Case::Camel,
            same => same,
        };
        let allowed = |name: String| {
            let is_keyword = runner.keywords.split_whitespace().any(|it| it == name);
            if is_keyword { name + "_" } else { name }
        };
        (runner.stub)(&Stub {
            function: allowed(functions.of(&self.0.entries[0].name)),
            parameters: self
                .parameters()
                .map(|(name, kind)| (allowed(parameters.of(name)), kind))
                .collect(),
            returns: self.returns(),
        })
    }

    fn header_from(self, folder: &Path) -> String {
        header(
            &self
                .folder()
                .map_or(self.name().to_owned(), |own| path_between(folder, own)),
        )
    }

    fn starter_under(self, comment: &str, language: Language) -> String {
        let marker = language.0.comment;
        let line = |line| format!("{marker} {}", inert(line)).trim_end().to_owned() + "\n";
        let comment: String = comment.lines().map(line).collect();
        format!("{comment}\n{}", self.stub(language))
    }
}

/// A line of an author's text that cannot leave its comment. C++ joins the next line to one that
/// ends in a backslash, Java reads `\u000a` as a line break, JavaScript has line breaks of its
/// own, and the judge itself reads editors' markers.
fn inert(line: &str) -> String {
    let is_break = |it: char| it.is_control() || "\u{2028}\u{2029}".contains(it);
    let is_direction = |it: char| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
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

/// The way from one folder to another, starting with a dot, and with slashes on every system.
fn path_between(from: &Path, to: &Path) -> String {
    let [from, to] =
        [from, to].map(|path| dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned()));
    let shared = from
        .components()
        .zip(to.components())
        .take_while(|(a, b)| a == b)
        .count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(to.components().skip(shared)).collect();
    let dot = if way.starts_with("..") || way.has_root() {
        ""
    } else {
        "./"
    };
    format!(
        "{dot}{}",
        way.to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/")
    )
}
