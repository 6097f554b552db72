//! The public error: place, cause and remedy.

mod excerpt;
mod fault;

use std::{fmt, ops::Range};

pub use fault::Fault;

use self::excerpt::{Excerpt, Place};
use super::Reading;
use crate::{Setting, setting::Namer};

/// Why a text or a case was refused, or one of the [`notes`](super::Reading::notes) on reading it.
///
/// It displays as at most four lines, however long the offending line is: the place and the
/// cause, the text with the place marked, and the remedy. Control characters are shown as escapes.
///
/// ```
/// use fewest::{Kind, Rules, text};
///
/// let rules = Rules::standard(Kind::ValueJumps);
/// let error = text::read("[1, 2]\n[10, 2O]", rules, &text::Options::default()).unwrap_err();
/// assert_eq!(error.kind(), text::ErrorKind::Number);
/// assert_eq!(error.case(), Some(2));
/// assert_eq!(error.line_and_column(), Some((2, 6)));
/// assert!(error.to_string().starts_with("case 2, line 2, column 6: `2O` is not a number"));
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug, Default)]
struct Details {
    fault: Fault,
    /// The offending text, unless the fault is with the text as a whole.
    bytes: Option<Range<usize>>,
    case: Option<usize>,
    excerpt: Option<Excerpt>,
}

/// What sort of thing is wrong with a text. See [`Error`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Something is not a whole number in range.
    Number,
    /// Brackets, comments or other text cannot be made sense of.
    Syntax,
    /// The numbers make neither one array nor one square grid.
    Shape,
    /// A count disagrees with what follows it.
    Count,
    /// Two readings fit.
    Ambiguous,
    /// The [`Options`](super::Options) do not suit the puzzle or the text.
    Options,
    /// The text is past a limit.
    TooLarge,
    /// The numbers were read, but break a rule of the puzzle: see [`Error::puzzle_error`].
    Puzzle,
}

/// Gives each error the number of its case and its place, in one pass over the text.
pub fn locate(text: &str, Reading { cases, notes }: &mut Reading) {
    let (several, mut errors) = (cases.len() > 1, Vec::from_iter(notes));
    for (case, number) in cases.iter_mut().zip(1..) {
        if let Err(error) = case {
            error.0.case = several.then_some(number);
            errors.push(error);
        }
    }
    errors.sort_by_key(|error| error.bytes().map(|bytes| bytes.start));
    let mut place = Place::default();
    for error in errors {
        error.0.excerpt = error.bytes().map(|bytes| place.excerpt(text, bytes));
    }
}

impl Error {
    pub(super) fn fault(&self) -> &Fault {
        &self.0.fault
    }

    pub(super) fn bytes(&self) -> Option<Range<usize>> {
        self.0.bytes.clone()
    }

    pub(super) fn is_past_a_limit(&self) -> bool {
        self.kind() == ErrorKind::TooLarge
    }

    /// What sort of thing is wrong. See [`Error`] for an example.
    pub fn kind(&self) -> ErrorKind {
        self.0.fault.kind()
    }

    /// The number of the bad case, from 1, if the text holds several. See [`Error`] for an example.
    pub fn case(&self) -> Option<usize> {
        self.0.case
    }

    /// Where the fault is, both from 1, unless it is with the text as a whole. Columns count
    /// characters. See [`Error`] for an example.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        let excerpt = self.0.excerpt.as_ref()?;
        Some((excerpt.line, excerpt.column))
    }

    /// The rule that the numbers break, for [`ErrorKind::Puzzle`].
    ///
    /// ```
    /// use fewest::{Kind, Rules, text};
    ///
    /// let rules = Rules::standard(Kind::Chutes);
    /// let error = text::read("[[-1,-1],[-1,17]]", rules, &Default::default()).unwrap_err();
    /// assert!(error.puzzle_error().is_some());
    /// assert_eq!(error.line_and_column(), Some((1, 14)));
    /// ```
    pub fn puzzle_error(&self) -> Option<&crate::Error> {
        match &self.0.fault {
            Fault::Puzzle(error) => Some(error),
            _ => None,
        }
    }

    /// The message, with each setting called what `name` calls it. See [`Setting`] for an example.
    pub fn worded(&self, name: impl Fn(Setting) -> String) -> String {
        match self.problem_and_remedy(&name) {
            (problem, remedy) if remedy.is_empty() => problem,
            (problem, remedy) => format!("{problem}\nhelp: {remedy}"),
        }
    }

    /// The message less its `help:` line, for a front end that lacks the settings which that names.
    ///
    /// ```
    /// use fewest::{Kind, Rules, text};
    ///
    /// let error = text::read("4 -> 14", Rules::standard(Kind::Chutes), &Default::default()).unwrap_err();
    /// assert!(error.to_string().starts_with(&format!("{}\nhelp: ", error.without_help())));
    /// ```
    pub fn without_help(&self) -> String {
        self.problem_and_remedy(&|setting| setting.to_string()).0
    }

    fn problem_and_remedy(&self, name: Namer) -> (String, String) {
        let excerpt = self.0.excerpt.as_ref();
        let quoted = excerpt.map_or("", |excerpt| &excerpt.quoted);
        let (mut problem, remedy) = self.fault().describe(quoted, name);
        if let Some(at) = excerpt {
            let (line, column) = (at.line, at.column);
            problem = format!("line {line}, column {column}: {problem}\n{}", at.marked);
        }
        if let Some(case) = self.0.case {
            let mark = if excerpt.is_some() { ',' } else { ':' };
            problem = format!("case {case}{mark} {problem}");
        }
        (problem, remedy)
    }

    /// The settings that the message mentions. See [`Setting`] for an example.
    pub fn settings(&self) -> Vec<Setting> {
        Setting::named_by(|name| self.worded(name))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|setting| setting.to_string()))
    }
}

impl std::error::Error for Error {}
