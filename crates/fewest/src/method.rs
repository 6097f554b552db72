//! The ways to solve a puzzle.

use std::{fmt, str::FromStr};

use crate::Error;

/// A way to solve a puzzle. All give the same number of moves; their routes may differ.
///
/// [`Kind::methods`](crate::Kind::methods) lists those of each puzzle. A method parses from its
/// name, and fails with [`Error::UnknownMethod`].
///
/// ```
/// use fewest::Method;
///
/// assert_eq!("forward-dp".parse(), Ok(Method::ForwardDp));
/// assert_eq!(Method::default().name(), "fast");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The tuned solver. It takes any input.
    #[default]
    Fast,
    /// Breadth-first search. It looks at each move once.
    Bfs,
    /// Sweeps over every move until no cost falls. There can be a sweep for each position.
    Relaxation,
    /// One pass that tracks the farthest index in reach.
    Greedy,
    /// The cost of reaching each index, from the first. Takes the sum of the reaches.
    ForwardDp,
    /// The cost of finishing from each index, from the last. Takes the sum of the reaches.
    BackwardDp,
    /// Every sequence of jumps. Takes exponential time.
    BruteForce,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Fast,
        Self::Bfs,
        Self::Relaxation,
        Self::Greedy,
        Self::ForwardDp,
        Self::BackwardDp,
        Self::BruteForce,
    ];

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Bfs => "bfs",
            Self::Relaxation => "relaxation",
            Self::Greedy => "greedy",
            Self::ForwardDp => "forward-dp",
            Self::BackwardDp => "backward-dp",
            Self::BruteForce => "brute-force",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL
            .iter()
            .copied()
            .find(|method| method.name() == name);
        found.ok_or_else(|| Error::UnknownMethod {
            name: name.to_owned(),
        })
    }
}
