//! Parsers for the names and numbers that options take.

use std::{
    num::{IntErrorKind, ParseIntError},
    str::FromStr,
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fewest::{Kind, Method, text::Format};

pub fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let names = Kind::ALL.iter().map(|kind| {
        let aliases = kind.aliases();
        PossibleValue::new(kind.name())
            .aliases(aliases)
            .help(format!("also {}", aliases.join(", ")))
    });
    PossibleValuesParser::new(names).try_map(|name| name.parse())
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
