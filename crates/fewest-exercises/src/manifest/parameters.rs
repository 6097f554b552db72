//! The `[[parameters]]` tables.

use heck::ToSnakeCase;
use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

use super::{Checked, check_name, fault, rules};
use crate::{
    Type,
    signature::{Bound, Parameter, Span, rules::rule::Rule},
    text::{grouped, pattern},
};

/// The Rust harness has a signature for each number of parameters up to this, and a checker's two more.
const MOST_PARAMETERS: usize = 8;

/// Numbers and characters in one input. The suite holds a few dozen of that size.
const MOST_CELLS: i64 = 1_000_000;

/// The greatest `long` argument, which is the greatest integer that JavaScript holds exactly.
const MOST_LONG: i64 = (1 << 53) - 1;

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
    characters: Pair,
    ragged: Option<Spanned<bool>>,
    alphabet: Option<Spanned<String>>,
    also_accepts: Option<Spanned<String>>,
    first: Option<Spanned<Value>>,
    distinct: Option<Spanned<bool>>,
    sorted: Option<Spanned<bool>>,
    not_in: Option<Spanned<String>>,
    #[serde(default)]
    rules: Vec<Spanned<Rule>>,
}

/// `stated` has the arguments of each example and case.
pub fn check(all: &[Spanned<Declared>], stated: &[&[Value]]) -> Checked<Vec<Parameter>> {
    let (mut parameters, mut cells) = (Vec::new(), 0);
    for declared in all.iter().map(Spanned::get_ref) {
        if parameters.len() == MOST_PARAMETERS {
            let message = format!("a function has at most {MOST_PARAMETERS} parameters");
            return fault(&declared.name, message);
        }
        declared.add_to(&mut parameters)?;
        let own = parameters.len() - 1;
        let parameter = &mut parameters[own];
        // Before there was a key for it, strings of different lengths only had to be shown.
        if declared.ragged.is_none() && parameter.kind == Type::STRINGS {
            let mut lists = stated.iter().filter_map(|case| case.get(own)?.as_array());
            let width = |text: &Value| text.as_str().map(str::len);
            parameter.ragged = lists.any(|all| all.iter().any(|one| width(one) != width(&all[0])));
        }
        let letters = match parameter.kind.rank() {
            _ if parameter.cap_on_cells().is_some() => 1,
            rank if rank > parameter.kind.depth() && rank > 1 => parameter.size(rank - 1).most(),
            _ => 1,
        };
        let positions = (parameter.most_positions() as i64).max(parameter.length.most());
        cells = positions
            .saturating_mul(letters.max(1))
            .saturating_add(cells);
        if let Some(length) = declared.length.as_ref().filter(|_| cells > MOST_CELLS) {
            let most = grouped(MOST_CELLS);
            return fault(
                length,
                format!("an input holds at most {most} numbers and characters; lower this"),
            );
        }
    }
    for (declared, own) in all.iter().zip(&parameters) {
        for rule in &declared.get_ref().rules {
            rules::check(rule, own, &parameters)?;
        }
    }
    Ok(parameters)
}

impl Declared {
    /// The parameter joins the list part-way, so that its bounds can speak of its own length.
    fn add_to(&self, known: &mut Vec<Parameter>) -> Checked<()> {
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
        let (kind, rank) = (self.kind, self.kind.rank());
        let is_list = kind.depth() > 0;
        let is_set = |flag: Option<&Spanned<bool>>| flag.is_some_and(|flag| *flag.get_ref());
        known.push(Parameter {
            name: name.to_owned(),
            kind: self.kind,
            values: Span::default(),
            length: self.span("length", &self.length, rank > 0, known)?,
            width: Span::default(),
            characters: Span::default(),
            ragged: is_set(self.key("ragged", &self.ragged, rank > 1)?),
            alphabet: alphabet(self.key("alphabet", &self.alphabet, kind.leaf() == Type::Char)?)?,
            also_accepts: match self.key(
                "also_accepts",
                &self.also_accepts,
                kind.leaf() == Type::Char,
            )? {
                None => Vec::new(),
                given => alphabet(given)?,
            },
            first: None,
            distinct: is_set(self.key("distinct", &self.distinct, is_list)?),
            sorted: is_set(self.key("sorted", &self.sorted, is_list)?),
            not_in: None,
            rules: self
                .rules
                .iter()
                .map(|rule| rule.get_ref().clone())
                .collect(),
        });
        known[own].width = self.span("width", &self.width, rank > 1, known)?;
        known[own].characters = self.span("characters", &self.characters, rank > 2, known)?;
        let seen = &known[..own + usize::from(kind.has_length())];
        known[own].values = self.span("values", &self.values, kind.leaf().is_integer(), seen)?;
        if let Some(first) = self.key("first", &self.first, rank == 1)? {
            known[own].first = Some(first_element(first, &known[own])?);
        }
        if let Some(other) = self.key("not_in", &self.not_in, !is_list)? {
            let is_named = |earlier: &Parameter| {
                earlier.name == *other.get_ref() && Some(earlier.kind) == kind.list()
            };
            known[own].not_in = known.iter().position(is_named);
            if known[own].not_in.is_none() {
                return fault(other, format!("name an earlier parameter of type {kind}[]"));
            }
        }
        Ok(())
    }

    /// The key's value, if it is given and is one that this type has.
    fn key<'a, T>(
        &self,
        key: &str,
        value: &'a Option<Spanned<T>>,
        applies: bool,
    ) -> Checked<Option<&'a Spanned<T>>> {
        match value {
            Some(value) if !applies => fault(
                value,
                format!(
                    "a parameter of type {} has no `{key}`; remove this line",
                    self.kind
                ),
            ),
            value => Ok(value.as_ref()),
        }
    }

    fn span(&self, key: &str, pair: &Pair, applies: bool, known: &[Parameter]) -> Checked<Span> {
        let example = format!("{key} = [1, 100]");
        let pair = match self.key(key, pair, applies)? {
            Some(pair) => pair,
            None if applies => {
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
        let (floor, ceiling, hint) = match (key, self.kind.leaf()) {
            ("values", Type::Long) => (-MOST_LONG, MOST_LONG, ", which JavaScript holds exactly"),
            ("values", _) => (i32::MIN.into(), i32::MAX.into(), ", or use the type `long`"),
            _ => (0, i32::MAX.into(), ""),
        };
        if span.least() > span.most() {
            fault(
                pair,
                format!(
                    "{} is more than {}; put the least first",
                    span.low, span.high
                ),
            )
        } else if span.least() < floor || span.most() > ceiling {
            fault(
                pair,
                format!(
                    "keep `{key}` between {} and {}{hint}",
                    grouped(floor),
                    grouped(ceiling)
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
        number if number.kind.is_integer() && !is_length => (&number.values, name),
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
    let spell_out = |range: &regex_lite::Captures| {
        let ends = range[0].as_bytes();
        (ends[0]..=ends[2]).map(char::from).collect::<String>()
    };
    let ranges = pattern("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]");
    let falls = |range: regex_lite::Match| range.as_str()[..1] > range.as_str()[2..];
    if ranges.find_iter(given.get_ref()).any(falls) {
        return fault(
            given,
            "a range has to rise, as a-z does; put a `-` that is a character last",
        );
    }
    let letters = ranges.replace_all(given.get_ref(), spell_out);
    let letters = letters.as_bytes();
    let is_fit = |(at, letter): (usize, &u8)| {
        (b' '..=b'~').contains(letter) && !letters[..at].contains(letter)
    };
    if letters.is_empty() || !letters.iter().enumerate().all(is_fit) {
        return fault(
            given,
            "list each allowed character once, from printable ASCII, as in alphabet = \"01\" or \"a-z0-9\"",
        );
    }
    Ok(letters.to_vec())
}

fn first_element(first: &Spanned<Value>, of: &Parameter) -> Checked<i64> {
    let element = if of.kind.leaf() == Type::Char {
        let text = first.get_ref().to_string();
        let text = first.get_ref().as_str().unwrap_or(&text);
        of.alphabet
            .iter()
            .position(|&letter| [letter] == text.as_bytes())
            .map(|place| place as i64)
    } else if of.kind.leaf() == Type::Bool {
        first.get_ref().as_bool().map(i64::from)
    } else {
        first
            .get_ref()
            .as_i64()
            .filter(|value| (of.values.least()..=of.values.most()).contains(value))
    };
    element.map_or_else(
        || fault(first, "give one of the allowed values or characters"),
        Ok,
    )
}
