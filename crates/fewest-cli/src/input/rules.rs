//! The options that change a puzzle's rules.

use std::num::NonZeroU32;

use fewest::{Error, Rules, value_jumps};

use super::names::at_least_one;

#[derive(clap::Args)]
pub struct RuleArgs {
    /// value-jumps: which other values a jump may land on [default: equal]
    #[arg(long, help_heading = "Rules")]
    link: Option<Link>,

    /// value-jumps: no steps to i-1 or i+1
    #[arg(long, help_heading = "Rules")]
    no_steps: bool,

    /// chutes: advance 1 to N tiles a turn [default: 6]
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "Rules"
    )]
    #[arg(value_parser = at_least_one::<NonZeroU32>("a die has at least one face"))]
    die: Option<NonZeroU32>,

    /// chutes: start before tile 1, as the boxed game does
    #[arg(long, help_heading = "Rules")]
    off_board: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Link {
    Equal,
    Multiple,
}

impl RuleArgs {
    /// `rules` with these options, each of which must apply to their puzzle.
    pub fn apply(&self, mut rules: Rules) -> Result<Rules, Error> {
        if let Some(link) = self.link {
            rules = rules.with_link(match link {
                Link::Equal => value_jumps::Link::Equal,
                Link::Multiple => value_jumps::Link::Multiple,
            })?;
        }
        if self.no_steps {
            rules = rules.without_steps()?;
        }
        if let Some(faces) = self.die {
            rules = rules.with_die(faces)?;
        }
        if self.off_board {
            rules = rules.off_board()?;
        }
        Ok(rules)
    }
}
