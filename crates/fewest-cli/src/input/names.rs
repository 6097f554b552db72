//! Parsers for the names and numbers that options take.

use std::{
    num::{IntErrorKind, NonZeroU64, ParseIntError},
    str::FromStr,
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fewest::{
    Kind, Method, Rules,
    text::Format,
    value_jumps::{self, Link},
};

use crate::failure::Failure;

/// What the name of a puzzle, or of one of its follow-ups, stands for.
#[derive(Clone, Copy)]
pub struct PuzzleName {
    pub rules: Rules,
    /// For a follow-up that asks for the number of routes: the modulus that it asks for.
    pub count_modulo: Option<NonZeroU64>,
}

impl PuzzleName {
    /// The puzzle, for a command whose answer is the fewest moves.
    pub fn asking_for_moves(self) -> Result<Kind, Failure> {
        match self.count_modulo {
            None => Ok(self.rules.kind()),
            Some(_) => Err(Failure::refused(
                "count-jumps asks for the number of shortest routes, and not for the fewest moves\n\
                 help: use `fewest count count-jumps`",
            )),
        }
    }
}

pub fn puzzle_parser() -> impl TypedValueParser<Value = PuzzleName> {
    let usual = value_jumps::Rules::default();
    let follow_ups = [
        (
            "multiple-jumps",
            "value-jumps with --link multiple",
            usual.with_link(Link::Multiple),
            None,
        ),
        (
            "equal-jumps",
            "value-jumps with --no-steps",
            usual.without_steps(),
            None,
        ),
        (
            "count-jumps",
            "for count: value-jumps with --modulo 1000000007",
            usual,
            NonZeroU64::new(1_000_000_007),
        ),
    ];
    let kinds = Kind::ALL.iter().map(|kind| {
        let aliases = kind.aliases();
        PossibleValue::new(kind.name())
            .aliases(aliases)
            .help(format!("also {}", aliases.join(", ")))
    });
    let names = kinds.chain(follow_ups.map(|(name, help, ..)| PossibleValue::new(name).help(help)));
    PossibleValuesParser::new(names).try_map(move |name| {
        let (rules, count_modulo) = match follow_ups.iter().find(|follow_up| follow_up.0 == name) {
            Some(&(_, _, rules, count_modulo)) => (Rules::ValueJumps(rules), count_modulo),
            None => (Rules::standard(name.parse()?), None),
        };
        Ok::<_, fewest::Error>(PuzzleName {
            rules,
            count_modulo,
        })
    })
}

pub fn method_parser() -> impl TypedValueParser<Value = Method> {
    let names = Method::ALL.iter().map(|method| {
        let kinds = Kind::ALL
            .iter()
            .filter(|kind| kind.methods().contains(method));
        let kinds: Vec<&str> = kinds.map(|kind| kind.name()).collect();
        PossibleValue::new(method.name()).help(format!("for {}", kinds.join(", ")))
    });
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| Format::from_name(&name).ok_or("no such format"))
}

pub fn link_parser() -> impl TypedValueParser<Value = Link> {
    PossibleValuesParser::new(Link::ALL.iter().map(|link| link.name()))
        .try_map(|name| Link::from_name(&name).ok_or("no such link"))
}

/// A parser for a positive number, which answers zero or less with `why`.
pub fn at_least_one<T: FromStr<Err = ParseIntError>>(
    why: &'static str,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        text.parse().map_err(|error: ParseIntError| {
            if *error.kind() == IntErrorKind::PosOverflow {
                format!("it must fit in {} bits", 8 * size_of::<T>())
            } else if text.parse::<i128>().is_ok() {
                format!("{why}, so it must be 1 or more")
            } else {
                "it must be a whole number in plain digits".to_owned()
            }
        })
    }
}
