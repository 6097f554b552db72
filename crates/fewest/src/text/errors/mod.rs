//! The public error: place, cause and remedy.

mod excerpt;
mod fault;

use std::fmt;

pub use fault::{Fault, Outcome, Problem};

use self::excerpt::{Excerpt, Place};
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

#[derive(Debug)]
struct Details {
    fault: Fault,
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

impl Error {
    /// Finds the place of each problem, which comes with the number of its case.
    pub(super) fn locate(text: &str, problems: Vec<(Problem, Option<usize>)>) -> Vec<Self> {
        let (mut order, mut place) = (
            Vec::from_iter(problems.into_iter().enumerate()),
            Place::default(),
        );
        order.sort_by_key(|(_, (problem, _))| problem.bytes.as_ref().map(|bytes| bytes.start));
        let locate = |(index, (Problem { fault, bytes }, case))| {
            let excerpt = bytes.map(|bytes| Excerpt::new(text, bytes, &mut place));
            (
                index,
                Self(Box::new(Details {
                    fault,
                    case,
                    excerpt,
                })),
            )
        };
        let errors: std::collections::BTreeMap<usize, Self> =
            order.into_iter().map(locate).collect();
        errors.into_values().collect()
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
        let Details {
            fault,
            case,
            excerpt,
        } = &*self.0;
        let (cause, remedy) = fault.describe(excerpt.as_ref().map_or("", |e| &e.quoted), name);
        let mut message = match (case, excerpt) {
            (Some(case), Some(_)) => format!("case {case}, "),
            (Some(case), None) => format!("case {case}: "),
            (None, _) => String::new(),
        };
        message += &match excerpt {
            Some(e) => format!("line {}, column {}: {cause}\n{e}", e.line, e.column),
            None => cause,
        };
        (message, remedy)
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
