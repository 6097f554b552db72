//! The `[[parameters]]` tables.

use heck::ToSnakeCase;
use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

use super::{Checked, check_name, fault};
use crate::{
    Type,
    signature::{Bound, Parameter, Span},
    text::{grouped, pattern},
};

/// The Rust harness has a signature for each number of parameters up to this.
const MOST_PARAMETERS: usize = 8;

/// Numbers and characters in one input. The suite holds a few dozen of that size.
const MOST_CELLS: i64 = 1_000_000;

/// A list of any length, for a plainer message than serde's about one of the wrong length.
type Pair = Option<Spanned<Vec<Value>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Declared {
    name: Spanned<String>,
    #[serde(rename = "type")]
    kind: Type,
    values: Pair,
    length: Pair,
    width: Pair,
    alphabet: Option<Spanned<String>>,
    first: Option<Spanned<Value>>,
    distinct: Option<Spanned<bool>>,
    sorted: Option<Spanned<bool>>,
    not_in: Option<Spanned<String>>,
}

pub fn check(all: &[Spanned<Declared>]) -> Checked<Vec<Parameter>> {
    let (mut parameters, mut cells) = (Vec::new(), 0);
    for declared in all.iter().map(Spanned::get_ref) {
        if parameters.len() == MOST_PARAMETERS {
            let message = format!("a function has at most {MOST_PARAMETERS} parameters");
            return fault(&declared.name, message);
        }
        declared.add_to(&mut parameters)?;
        let Parameter { length, width, .. } = &parameters[parameters.len() - 1];
        cells = length
            .most()
            .saturating_mul(width.most().max(1))
            .saturating_add(cells);
        if let Some(length) = declared.length.as_ref().filter(|_| cells > MOST_CELLS) {
            let most = grouped(MOST_CELLS);
            return fault(
                length,
                format!("an input holds at most {most} numbers and characters; lower this"),
            );
        }
    }
    Ok(parameters)
}

impl Declared {
    /// The parameter joins the list part-way, so that its bounds can speak of its own length.
    fn add_to(&self, known: &mut Vec<Parameter>) -> Checked<()> {
        use Type::{Grid, Int, Ints, String, Strings};

        let name = check_name(&self.name)?;
        if known
            .iter()
            .any(|other| other.name.to_snake_case() == name.to_snake_case())
        {
            return fault(
                &self.name,
                format!("two parameters are called `{name}`; rename one"),
            );
        }
        let own = known.len();
        let lists = [Ints, Strings];
        let is_set = |flag: Option<&Spanned<bool>>| flag.is_some_and(|flag| *flag.get_ref());
        known.push(Parameter {
            name: name.to_owned(),
            kind: self.kind,
            values: Span::default(),
            length: self.span(
                "length",
                &self.length,
                &[String, Ints, Strings, Grid],
                known,
            )?,
            width: Span::default(),
            alphabet: alphabet(self.key("alphabet", &self.alphabet, &[String, Strings])?)?,
            first: None,
            distinct: is_set(self.key("distinct", &self.distinct, &lists)?),
            sorted: is_set(self.key("sorted", &self.sorted, &lists)?),
            not_in: None,
        });
        known[own].width = self.span("width", &self.width, &[Strings, Grid], known)?;
        let sees_itself = usize::from(self.kind.has_length());
        known[own].values = self.span(
            "values",
            &self.values,
            &[Int, Ints, Grid],
            &known[..own + sees_itself],
        )?;
        if let Some(first) = self.key("first", &self.first, &[Ints, String])? {
            known[own].first = Some(first_element(first, &known[own])?);
        }
        if let Some(other) = self.key("not_in", &self.not_in, &[Int, String])? {
            let list = if self.kind == Int { Ints } else { Strings };
            let is_named =
                |earlier: &Parameter| earlier.name == *other.get_ref() && earlier.kind == list;
            known[own].not_in = known.iter().position(is_named);
            if known[own].not_in.is_none() {
                return fault(other, format!("name an earlier parameter of type {list}"));
            }
        }
        Ok(())
    }

    /// The key's value, if it is given and is one that this type has.
    fn key<'a, T>(
        &self,
        key: &str,
        value: &'a Option<Spanned<T>>,
        types: &[Type],
    ) -> Checked<Option<&'a Spanned<T>>> {
        match value {
            Some(value) if !types.contains(&self.kind) => fault(
                value,
                format!(
                    "a parameter of type {} has no `{key}`; remove this line",
                    self.kind
                ),
            ),
            value => Ok(value.as_ref()),
        }
    }

    fn span(&self, key: &str, pair: &Pair, types: &[Type], known: &[Parameter]) -> Checked<Span> {
        let example = format!("{key} = [1, 100]");
        let pair = match self.key(key, pair, types)? {
            Some(pair) => pair,
            None if types.contains(&self.kind) => {
                let message = format!(
                    "`{}` needs its `{key}`; add a line such as {example}",
                    self.name
                );
                return fault(&self.name, message);
            }
            None => return Ok(Span::default()),
        };
        let [low, high] = &pair.get_ref()[..] else {
            return fault(
                pair,
                format!("give the least and the greatest, as in {example}"),
            );
        };
        let bound = |value| bound(value, known).or_else(|cause| fault(pair, cause));
        let span = Span {
            low: bound(low)?,
            high: bound(high)?,
        };
        let floor = if key == "values" { i32::MIN.into() } else { 0 };
        if span.least() > span.most() {
            fault(
                pair,
                format!(
                    "{} is more than {}; put the least first",
                    span.low, span.high
                ),
            )
        } else if span.least() < floor || span.most() > i32::MAX.into() {
            fault(
                pair,
                format!(
                    "keep `{key}` between {} and {}",
                    grouped(floor),
                    grouped(i32::MAX)
                ),
            )
        } else {
            Ok(span)
        }
    }
}

fn bound(value: &Value, known: &[Parameter]) -> Result<Bound, String> {
    if let Some(number) = value.as_i64() {
        return Ok(Bound::fixed(number));
    }
    let form = pattern(r"^\s*(?:len\(\s*(\w+)\s*\)|([A-Za-z]\w*))\s*(?:([+-])\s*(\d{1,10}))?\s*$");
    let found = value.as_str().and_then(|text| form.captures(text)).ok_or_else(|| {
        format!("{value} is not a bound; write a whole number, or in quotes \"n\", \"len(arr)\" or \"len(arr) - 1\"")
    })?;
    let part = |group| found.get(group).map_or("", |part| part.as_str());
    let (name, is_length) = ([part(1), part(2)].concat(), found.get(1).is_some());
    let index = known.iter().position(|other| other.name == name);
    let index = index.ok_or_else(|| {
        format!("`{name}` is not an earlier parameter; declare it above this one")
    })?;
    let (span, written) = match &known[index] {
        sized if sized.kind.has_length() && is_length => (&sized.length, format!("len({name})")),
        number if number.kind == Type::Int && !is_length => (&number.values, name),
        other => {
            return Err(format!(
                "`{name}` has type {}; use an int by its name, and an array or string as len({name})",
                other.kind
            ));
        }
    };
    let offset = [part(3), part(4)].concat().parse().unwrap_or(0);
    Ok(Bound {
        relative_to: Some((index, written)),
        offset,
        extremes: (span.least() + offset, span.most() + offset),
    })
}

fn alphabet(given: Option<&Spanned<String>>) -> Checked<Vec<u8>> {
    let Some(given) = given else {
        return Ok((b'a'..=b'z').collect());
    };
    let letters = given.get_ref().as_bytes();
    let is_fit = |(at, letter): (usize, &u8)| {
        (b' '..=b'~').contains(letter) && !letters[..at].contains(letter)
    };
    if letters.is_empty() || !letters.iter().enumerate().all(is_fit) {
        return fault(
            given,
            "list each allowed character once, from printable ASCII, as in alphabet = \"01\"",
        );
    }
    Ok(letters.to_vec())
}

fn first_element(first: &Spanned<Value>, of: &Parameter) -> Checked<i32> {
    let element = if of.kind == Type::String {
        let text = first.get_ref().to_string();
        let text = first.get_ref().as_str().unwrap_or(&text);
        of.alphabet
            .iter()
            .position(|&letter| [letter] == text.as_bytes())
            .map(|place| place as i64)
    } else {
        first
            .get_ref()
            .as_i64()
            .filter(|value| (of.values.least()..=of.values.most()).contains(value))
    };
    element.map_or_else(
        || fault(first, "give one of the allowed values or characters"),
        |value| Ok(value as i32),
    )
}
