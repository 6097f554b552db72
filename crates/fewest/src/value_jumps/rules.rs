//! The rule options of value jumps.

/// Which other indices a value jumps to.
///
/// ```
/// use fewest::{Puzzle, value_jumps::{Link, Rules, Values}};
///
/// let rules = Rules::default().with_link(Link::Multiple);
/// assert_eq!(Values::new(vec![3, 5, 7, -12], rules)?.fewest_moves(), Some(1));
/// assert_eq!(Values::new(vec![-12, 5, 7, 3], rules)?.fewest_moves(), Some(3));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Link {
    /// Those that hold the same value.
    #[default]
    Equal,
    /// Those that hold an integer multiple of the value. Signs do not matter, 0 is a multiple of
    /// every value, and only 0 is a multiple of 0.
    ///
    /// Solving takes O(n) time: it factors each distinct value once at most. Counting and listing
    /// spend on a value v at most the lesser of the number of distinct values and the largest
    /// value divided by v.
    Multiple,
}

impl Link {
    /// Every link.
    pub const ALL: &[Self] = &[Self::Equal, Self::Multiple];

    /// `equal` or `multiple`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Equal => "equal",
            Self::Multiple => "multiple",
        }
    }

    /// The link that has this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|link| link.name() == name)
    }

    /// Whether a jump leads from the one value to the other.
    pub(crate) fn joins(self, from: i32, to: i32) -> bool {
        match self {
            Self::Equal => from == to,
            Self::Multiple => to.unsigned_abs().is_multiple_of(from.unsigned_abs()),
        }
    }
}

/// The moves of value jumps. By default: steps to both neighbours, and jumps to equal values.
///
/// ```
/// use fewest::value_jumps::{Link, Rules};
///
/// let rules = Rules::default().with_link(Link::Multiple).without_steps();
/// assert_eq!((rules.link(), rules.has_steps()), (Link::Multiple, false));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    link: Link,
    no_steps: bool,
}

impl Rules {
    /// Jumps follow this link.
    #[must_use]
    pub fn with_link(self, link: Link) -> Self {
        Self { link, ..self }
    }

    /// No moves to `i - 1` or `i + 1`, unless the link allows them. Solving then takes O(1) time.
    #[must_use]
    pub fn without_steps(self) -> Self {
        Self {
            no_steps: true,
            ..self
        }
    }

    /// The link that jumps follow.
    pub fn link(self) -> Link {
        self.link
    }

    /// Whether a move may go to `i - 1` or `i + 1` whatever their values.
    pub fn has_steps(self) -> bool {
        !self.no_steps
    }
}
