//! The options that change a puzzle's rules.

use std::num::NonZeroU32;

use fewest::{RuleOptions, value_jumps::Link};

use super::names::{at_least_one, link_parser};

#[derive(clap::Args)]
pub struct RuleArgs {
    /// value-jumps: which other values a jump may land on [default: equal]
    #[arg(long, value_parser = link_parser(), help_heading = "Rules")]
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

impl RuleArgs {
    pub fn options(&self) -> RuleOptions {
        RuleOptions {
            die: self.die,
            off_board: self.off_board,
            link: self.link,
            no_steps: self.no_steps,
        }
    }
}
