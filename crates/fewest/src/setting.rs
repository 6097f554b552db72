//! The choices that a refusal may ask its reader to change.

use std::fmt;

use crate::{Method, text::Format};

/// A choice that a caller makes, and that a remedy may ask to change.
///
/// Only a front end knows whether that choice is a flag, a field or a keyword. So each error has a
/// method `worded`, which asks for the name of every setting that it mentions, and a method
/// `settings`, which lists them. A name is a noun phrase: it follows "use" or "leave out".
/// Displaying an error, or a setting, uses the library's own terms.
///
/// ```
/// use fewest::{Kind, Rules, Setting, text};
///
/// let error = text::read("4 -> 14", Rules::standard(Kind::Chutes), &Default::default()).unwrap_err();
/// assert_eq!(error.settings(), [Setting::Tiles]);
/// assert!(error.to_string().ends_with("give it with a tile count"));
///
/// let field = |setting| match setting {
///     Setting::Tiles => "the Tiles field".to_owned(),
///     other => other.to_string(),
/// };
/// assert!(error.worded(field).ends_with("give it with the Tiles field"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The size of a board that is given as a list of chutes.
    Tiles,
    /// Reading the text in this layout.
    Format(Format),
    /// Leaving out the first line of the text.
    Header,
    /// Searching by this method.
    Method(Method),
    /// The number of faces on the die.
    Die,
    /// Starting before tile 1.
    OffBoard,
    /// Which values a jump may land on.
    Link,
    /// Leaving out the steps to neighbours.
    NoSteps,
    /// Counting routes modulo a number.
    Modulo,
    /// Asking for a route, and not for the search that finds it.
    Route,
}

impl Setting {
    /// The settings whose names `word` asks for, each once.
    pub(crate) fn named_by(word: impl FnOnce(Namer) -> String) -> Vec<Self> {
        let named = std::cell::RefCell::new(Vec::new());
        word(&|setting| {
            if !named.borrow().contains(&setting) {
                named.borrow_mut().push(setting);
            }
            String::new()
        });
        named.into_inner()
    }
}

/// What a front end calls each setting.
pub(crate) type Namer<'a> = &'a dyn Fn(Setting) -> String;

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tiles => f.write_str("a tile count"),
            Self::Format(format) => write!(f, "the format {format}"),
            Self::Header => f.write_str("the header option"),
            Self::Method(method) => write!(f, "the method {method}"),
            Self::Die => f.write_str("the die"),
            Self::OffBoard => f.write_str("the off-board start"),
            Self::Link => f.write_str("the link"),
            Self::NoSteps => f.write_str("jumping without steps"),
            Self::Modulo => f.write_str("a modulus"),
            Self::Route => f.write_str("the solver"),
        }
    }
}
