//! A puzzle's kind and rule options as one value.

use std::num::NonZeroU32;

use crate::{Error, Kind, Setting, chutes, value_jumps};

/// A kind of puzzle with its rule options, for programs that choose them at run time.
///
/// Each option fails with [`Error::RuleDoesNotApply`] on a puzzle that does not have it.
///
/// ```
/// use fewest::{Kind, Rules, value_jumps::Link};
///
/// let rules = Rules::standard(Kind::ValueJumps).with_link(Link::Multiple)?.without_steps()?;
/// assert_eq!(rules.kind(), Kind::ValueJumps);
/// assert!(rules.off_board().is_err());
/// assert!(Rules::standard(Kind::Chutes).with_die(20.try_into().unwrap()).is_ok());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A chute board, with its die and start.
    Chutes(chutes::Rules),
    /// Value jumps, with their link and steps.
    ValueJumps(value_jumps::Rules),
    /// Range jumps, which have no options.
    RangeJumps,
}

/// Departures from a puzzle's usual rules, as a command line, a form or a file states them.
///
/// ```
/// use fewest::{Kind, RuleOptions, Rules};
///
/// let options = RuleOptions { off_board: true, ..RuleOptions::default() };
/// let rules = Rules::standard(Kind::Chutes);
/// assert_eq!(rules.with(options)?, rules.off_board()?);
/// assert!(Rules::standard(Kind::RangeJumps).with(options).is_err());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleOptions {
    /// For [`Rules::with_die`].
    pub die: Option<NonZeroU32>,
    /// For [`Rules::off_board`].
    pub off_board: bool,
    /// For [`Rules::with_link`].
    pub link: Option<value_jumps::Link>,
    /// For [`Rules::without_steps`].
    pub no_steps: bool,
}

impl Rules {
    /// The usual rules of a puzzle.
    pub fn standard(kind: Kind) -> Self {
        match kind {
            Kind::Chutes => Self::Chutes(chutes::Rules::default()),
            Kind::ValueJumps => Self::ValueJumps(value_jumps::Rules::default()),
            Kind::RangeJumps => Self::RangeJumps,
        }
    }

    /// The puzzle that these rules are for.
    pub fn kind(self) -> Kind {
        match self {
            Self::Chutes(_) => Kind::Chutes,
            Self::ValueJumps(_) => Kind::ValueJumps,
            Self::RangeJumps => Kind::RangeJumps,
        }
    }

    /// Applies [`chutes::Rules::with_die`], or fails on another puzzle.
    pub fn with_die(self, faces: NonZeroU32) -> Result<Self, Error> {
        match self {
            Self::Chutes(rules) => Ok(Self::Chutes(rules.with_die(faces))),
            _ => Err(self.refuse(Setting::Die, Kind::Chutes)),
        }
    }

    /// Applies [`chutes::Rules::off_board`], or fails on another puzzle.
    pub fn off_board(self) -> Result<Self, Error> {
        match self {
            Self::Chutes(rules) => Ok(Self::Chutes(rules.off_board())),
            _ => Err(self.refuse(Setting::OffBoard, Kind::Chutes)),
        }
    }

    /// Applies [`value_jumps::Rules::with_link`], or fails on another puzzle.
    pub fn with_link(self, link: value_jumps::Link) -> Result<Self, Error> {
        match self {
            Self::ValueJumps(rules) => Ok(Self::ValueJumps(rules.with_link(link))),
            _ => Err(self.refuse(Setting::Link, Kind::ValueJumps)),
        }
    }

    /// Applies [`value_jumps::Rules::without_steps`], or fails on another puzzle.
    pub fn without_steps(self) -> Result<Self, Error> {
        match self {
            Self::ValueJumps(rules) => Ok(Self::ValueJumps(rules.without_steps())),
            _ => Err(self.refuse(Setting::NoSteps, Kind::ValueJumps)),
        }
    }

    /// Applies each option that is set. [`RuleOptions`] has an example.
    pub fn with(mut self, options: RuleOptions) -> Result<Self, Error> {
        if let Some(faces) = options.die {
            self = self.with_die(faces)?;
        }
        if options.off_board {
            self = self.off_board()?;
        }
        if let Some(link) = options.link {
            self = self.with_link(link)?;
        }
        if options.no_steps {
            self = self.without_steps()?;
        }
        Ok(self)
    }

    fn refuse(self, option: Setting, owner: Kind) -> Error {
        Error::RuleDoesNotApply {
            option,
            owner,
            kind: self.kind(),
        }
    }
}
